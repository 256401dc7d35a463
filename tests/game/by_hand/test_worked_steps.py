import json

import pytest

from fabrik.game.bodies import step_of
from fabrik.game.input import Hand
from tests.game.proof.judging import errors_in
from tests.playing import Playing

PLAYED = "perform: {interaction: haul, at: pylon, look: 5}"
WORKED = "perform_by_hand: {interaction: haul, at: pylon, steps: [heave], lead_in: 0.2}"


@pytest.fixture
def hauling(at, copy):
    copy.edit("machines/game.yaml", PLAYED, WORKED)
    game = at("game:hauling", copy.load())
    game.wait_until(lambda: game.sight.control)
    game.wait(0.5)
    return game


def seconds(game):
    """Into the heave: of the player, the electrician and the pylon."""
    bodies = game.world.player.body, game.world.people["electrician"]
    assert [step_of(each) for each in bodies] == ["heave"] * 2
    return [*(each.motion.seconds for each in bodies), game.world.poses["pylon"][-1].seconds]


def pull(game):
    """Half of the way."""
    game.wait(0.05, use=True)
    game.wait(0.5, use=True, pitch=-0.006)


def test_everyone_waits_for_the_player_follows_their_hand_and_sags_back(hauling):
    hauling.wait(3)
    assert seconds(hauling) == pytest.approx([0.2] * 3)
    pull(hauling)
    hauling.wait(1, use=True)
    assert seconds(hauling) == pytest.approx([0.7] * 3, abs=0.02)
    hauling.wait(0.3, use=True, pitch=0.006)
    hauling.wait(1)
    assert (seconds(hauling), hauling.sight.control.ready) == (pytest.approx([0.2] * 3), True)


FIST = [{"hands": (Hand("left", 0, -tick / 60, fist=True),)} for tick in range(40)]


@pytest.mark.parametrize(
    "ticks",
    [[{"use": True}], [{"use": True, "pitch": -0.01}] * 45, [{"use": True, "forward": -1}] * 45, FIST],
    ids=["press", "mouse", "stick", "fist"],
)
def test_a_heave_is_one_gesture(hauling, ticks):
    gestures, events = [], hauling.events_of("game")
    hauling.after_each_tick.append(lambda: gestures.extend(hauling.gestures))
    for controls in ticks:
        hauling.wait(0, **controls)
    hauling.wait_until(lambda: hauling.is_in("game:pylon"))
    assert (gestures, events[0], hauling.world.hand_on) == (["slide"], "perform.worked.heave", None)


def test_a_save_in_the_middle_of_a_heave_goes_on_exactly(hauling):
    pull(hauling)
    other = Playing(hauling.content)
    other.restore(json.loads(json.dumps(hauling.snapshot())))
    for each in hauling, other:
        each.wait(0.1, use=True, pitch=-0.004)
        each.wait(1)
    assert other.digest() == hauling.digest()


def test_autoplay_hauls_in_the_first_person_and_the_view_is_then_given_back(hauling):
    hauling.world.player.third_person = True
    hauling.wait(0.1)
    assert not hauling.world.player.third_person
    hauling.play_until("game:pylon")
    assert hauling.world.player.third_person


def test_a_step_that_the_interaction_lacks_is_an_error(copy):
    copy.edit("machines/game.yaml", PLAYED, WORKED.replace("[heave]", "[heav]"))
    (error,) = errors_in(copy.folder)
    assert error.line == copy.line_of("machines/game.yaml", "perform_by_hand")
    assert "has no step 'heav' that ends. Did you mean 'heave'?" in error.message
