"""What the nine people of the shipped game say, and when."""

import pytest

from fabrik.game.geometry import Vec
from fabrik.game.narrative.jobs import listed_jobs
from tests.game.townsfolk.village import press, subtitle

JOBS = {
    "marthe": "bench",
    "bruno": "radio",
    "odile": "mixer",
    "noor": "clock",
    "pia": "music_box",
    "gus": "fountain",
    "yann": "jetty_lamp",
}


def learn(game, **facts):
    with game.machines.facts.held():
        for name, value in facts.items():
            game.machines.facts.set(name, value)
    game.wait(0.1)


def go_up_to(game, who):
    person = game.world.people[who]
    game.stand(person.feet + Vec(0, 0, 1.3).turned(person.yaw))
    game.wait(0.1)
    while game.lines:  # Marthe, on the radio
        game.wait(0, skip=True)
        game.wait(0.1)
    game.look_at(person.feet.raised(0.9))


def talk(game, who, answer=1):
    """One conversation, as its lines."""
    go_up_to(game, who)
    press(game)
    said = []
    while game.world.meeting:
        said.append(subtitle(game))
        assert len(said) < 10, said
        if game.sight.choice:
            game.wait(0, choose=answer)
            game.wait(0.3)
        else:
            press(game)
    return said


@pytest.fixture
def town(shipped):
    game = shipped.after_the_opening()
    learn(game, tools=True, story=1)
    return game


def test_each_owner_gives_their_job_within_six_lines_of_the_first_meeting(town):
    for who, job in JOBS.items():
        assert len(talk(town, who)) <= 6
        assert job in listed_jobs(town.world, town.machines)


@pytest.mark.parametrize(("answer", "reward"), [(1, "The darkest one is yours"), (2, "Your soft one")])
def test_the_thanks_remember_the_answer(town, answer, reward):
    talk(town, "odile", answer)
    learn(town, mixer_mended=True)
    assert talk(town, "odile")[-1].startswith(reward)


def test_a_complaint_that_was_left_half_heard_is_dropped_once_it_is_untrue(town):
    learn(town, tools=False)
    talk(town, "odile")
    learn(town, tools=True)
    press(town)
    assert "My mixer slips" in subtitle(town)
    town.stand(town.world.player.feet + Vec(0, 0, 12))
    learn(town, mixer_mended=True)
    assert talk(town, "odile")[0].startswith("Two hundred loaves")
