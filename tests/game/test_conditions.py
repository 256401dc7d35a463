"""The hour, the power and the crops, as machines set them."""

import json

import pytest

from fabrik.problems import ContentError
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
    assert game.world.town.wilt.at(game.world.seconds) == pytest.approx(0.25)


def test_asking_again_for_what_is_so_changes_nothing(scene):
    story = "states: {a: {entry: [time_of_day: {to: morning, seconds: 9}, power: {to: on, at: mill}]}}"
    game = scene([{"name": "mill", "role": "site"}], story)
    game.wait(1)
    assert hour(game) == 9.5
    assert game.world.town.power.front(game.world.seconds) == float("inf")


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
    assert other.world.town.power.front(other.world.seconds) == pytest.approx(20)


def test_a_time_that_does_not_exist_is_refused_with_those_that_do(scene):
    with pytest.raises(ContentError, match=r"game.yaml:1.*dawn, morning"):
        scene([], "states: {a: {entry: [time_of_day: teatime]}}")


def test_each_repair_changes_the_town(at):
    towns = [
        at(state).world.town for state in ("ebike:waiting", "pylon:waiting", "farm:waiting", "game:outro")
    ]
    assert [(town.power.on, town.wilt.end) for town in towns] == [(True, 1), (False, 1), (True, 1), (True, 0)]
