"""Devices as jobs: two at once, and one that the story takes away in the middle of a gesture."""

import json

import pytest

from fabrik.game.autoplay.run import Run
from fabrik.game.manager import GameManager
from tests.playing import Playing
from tests.sampling import mostly_slow

STORY = """
    inputs: [pause, go_on, take_back]
    while: [job: other]
    states:
      open:
        while: [%s: radio]
        on: {pause: shut, job.done.radio mission.done: the_end}
      shut: {on: {go_on: open}}
      the_end: {final: true}
"""


@pytest.fixture
def two_radios(radio_copy):
    def two_radios(verb="job"):
        second = (
            '{"name": "radio", "id": "other", "position": [2.5, 0, 0]},\n  {"name": "radio", "id": "radio",'
        )
        radio_copy.edit("assets/map.json", '{"name": "radio",', second)
        radio_copy.write("machines/game.yaml", STORY % verb)
        mission = "use: device_repair\nwith: {object: other, device: radio, faults: [dusty]}"
        radio_copy.write("machines/missions/other.yaml", mission)
        return Playing(radio_copy.load())

    return two_radios


def play_until_in_hand(game, kind):
    def is_moving():
        close_up = game.world.close_up
        return close_up and close_up.grasped and close_up.grasped.kind == kind and close_up.down

    assert game.run.until(lambda: game.is_in("radio:at_work") and is_moving() and game.world.tick % 60 == 0)


def loads_exactly(game):
    (twin := GameManager(game.content)).restore(json.loads(json.dumps(game.snapshot())))
    return twin.digest() == game.digest()


@pytest.mark.parametrize(
    ("verb", "kind"), mostly_slow([("job", "control"), ("job", "spare"), ("mission", "control")])
)
def test_a_repair_that_is_taken_away_in_the_middle_of_a_gesture_lets_go_and_can_be_finished(
    two_radios, verb, kind
):
    game = two_radios(verb)
    play_until_in_hand(game, kind)
    game.machines["game"].send("pause")
    for _ in range(6):
        game.wait(0.2, use=True)
        assert loads_exactly(game)
    assert game.world.close_up is None
    game.machines["game"].send("go_on")
    game.refresh()
    assert loads_exactly(game)
    game.wait(0.4)
    device, controls = game.devices["radio"].device, game.world.devices["radio"].controls
    for name, its in controls.items():
        assert its.value == device.controls[name].value_of(device.controls[name].stops.index(its.stop))
    game.play_to_the_end()


def test_a_save_at_one_device_is_not_disturbed_by_a_paused_job_that_was_left_in_close(two_radios):
    game = two_radios()
    play_until_in_hand(game, "control")
    game.machines["game"].send("pause")
    game.run = Run(game, style="thorough")
    assert game.run.until(lambda: game.is_in("other:at_work") and game.is_in("close_up[other]:working"))
    assert game.world.close_up.mission == "other" and loads_exactly(game)
    game.machines["game"].send("go_on")
    game.wait(0.2)
    assert game.sight.close_up.mission == "other" and game.is_in("close_up[radio]:away")
    assert game.run.until(lambda: game.finished and game.machines["other"].finished)
