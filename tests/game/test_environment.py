"""The hour and the named values, as machines set them."""

import io
import json

import pytest
import soundfile

from fabrik.problems import ContentError
from tests.gltf import Gltf
from tests.playing import Playing


def hour(game):
    return game.world.town.hour.at(game.world.seconds)


def test_time_runs_forward_through_the_night(scene):
    story = "states: {a: {entry: [time_of_day: dusk, time_of_day: {to: dawn, seconds: 2}]}}"
    game = scene([], story)
    assert hour(game) == 19
    game.wait(1)
    assert hour(game) == pytest.approx(24.5)
    game.wait(2)
    assert hour(game) % 24 == 6


def test_a_change_goes_on_from_where_the_last_had_come_to(scene):
    game = scene(
        [],
        """
        states:
          dry: {entry: [crops: {to: wilted, seconds: 2}], after: {1: wet}}
          wet: {entry: [crops: {to: watered, seconds: 2}]}
        """,
    )
    game.wait(2)
    assert game.world.town.value("crops").at(game.world.seconds) == pytest.approx(0.75)


def test_asking_again_for_what_is_so_changes_nothing(scene):
    story = "states: {a: {entry: [time_of_day: {to: morning, seconds: 9}, power: {to: on, at: mill}]}}"
    game = scene([{"name": "mill", "role": "site"}], story)
    game.wait(1)
    assert hour(game) == 9.5
    assert game.world.town.value("power").front(game.world.seconds) == float("inf")


def test_a_change_that_is_under_way_survives_a_save(scene):
    story = (
        "states: {a: {entry: [time_of_day: {to: night, seconds: 4}, power: {to: off, at: mill, speed: 10}]}}"
    )
    game = scene([{"name": "mill", "role": "site"}], story)
    game.wait(1)
    other = Playing(game.content)
    other.restore(json.loads(json.dumps(game.snapshot())))
    other.wait(1)
    assert hour(other) == pytest.approx((9.5 + 23) / 2)
    assert other.world.town.value("power").front(other.world.seconds) == pytest.approx(20)


def test_an_ambience_and_a_gate_follow_a_value_of_ones_own(scene):
    story = """
        states:
          a:
            entry: [set_value: {name: steam, to: 1, seconds: 4}]
            while: [ambience: {name: hiss, when: steam}, gate: {target: door, runs_with: steam}]
        """
    with io.BytesIO() as data:
        soundfile.write(data, [0.0] * 800, 8000, format="WAV")
        files = {"assets/sounds/ambience/hiss.wav": data.getvalue()}
    nodes = [{"name": "door", "position": [0, 0, -3]}]
    game = scene(nodes, story, files, door=Gltf().pane(name="leaf", extras={"solid": False}))
    game.wait(1)
    assert ([each.volume for each in game.loops.values()], game.world.poses) == (
        [pytest.approx(0.16, abs=0.05)],
        {},
    )
    game.wait(3)
    assert ([each.volume for each in game.loops.values()], list(game.world.poses)) == ([1], ["door"])


def test_a_time_that_does_not_exist_is_refused_with_those_that_do(scene):
    with pytest.raises(ContentError, match=r"game.yaml:1.*dawn, morning"):
        scene([], "states: {a: {entry: [time_of_day: teatime]}}")
