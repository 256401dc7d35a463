import json
from collections import defaultdict
from itertools import pairwise

import pytest

from fabrik.game.autoplay.stopwatch import Stopwatch
from tests.playing import Playing


def seconds_of(game):
    return game.run.stopwatch.report()["seconds"]


def kinds_by_state(game, machine, until):
    """What the ticks in each state of a machine counted as."""
    game.run.timed()
    kinds = defaultdict(list)
    while not game.is_in(until):
        before = seconds_of(game)
        game.run.tick()
        (kind,) = (kind for kind, total in seconds_of(game).items() if total != before[kind])
        for name in game.active[machine][0].split("."):
            kinds[name].append(kind)
    return kinds


def test_only_the_time_with_something_to_use_is_work(radio):
    game = Playing(radio.content)
    kinds = kinds_by_state(game, "radio", "radio:complete")
    assert set(kinds["waiting"]) == {"travelling"}
    assert {*kinds["fragmented"], *kinds["scanning"], *kinds["done"]} == {"watching"}
    going_in, coming_alive = kinds["at_work"][2:45], kinds["at_work"][-100:]
    assert {*going_in, *coming_alive} == {"watching"}
    assert set(kinds["at_work"][55:-115]) == {"working"}
    gestures = game.run.stopwatch.report()["gestures"]
    assert (gestures["turn"], gestures["swing"], gestures["slide"]) == (4, 2, 2)
    assert gestures["carry"] >= 4


def test_carrying_parts_is_work_and_each_that_arrives_is_a_gesture(at):
    game = at("pylon:scanning")
    kinds = kinds_by_state(game, "pylon", "pylon:reassembling")
    assert (set(kinds["scanning"]), set(kinds["repairing"])) == ({"watching"}, {"working"})
    assert game.run.stopwatch.report()["gestures"] == {"carry": 4}


def test_a_question_that_waits_is_talking(scene):
    game = scene([], "states: {a: {while: [ask: {options: [tea]}], on: {chose: b}}, b: {final: true}}")
    game.run.timed()
    game.wait(2)
    assert seconds_of(game) == {"working": 0, "talking": 2, "travelling": 0, "watching": 0}


def test_each_tick_of_a_skipped_cinematic_is_watching(content):
    game = Playing(content)
    game.run.timed()
    game.skip_cinematics()
    assert game.world.seconds > 2
    assert seconds_of(game)["watching"] == pytest.approx(game.world.seconds, abs=0.02)


@pytest.mark.parametrize(
    "saved", [None, [], {"ticks": {"working": -1}}, {"ticks": {"working": 10**9}}, {"ticks": {"dozing": 1}}]
)
def test_the_time_before_a_save_with_no_sound_counts_is_travelling(game, saved):
    game.restore(game.snapshot() | {"stopwatch": saved})
    seconds = Stopwatch(game, lambda: None).report()["seconds"]
    assert seconds["travelling"] == sum(seconds.values()) == pytest.approx(game.world.seconds)


def test_a_run_reports_the_same_when_it_is_saved_and_loaded_or_begins_at_a_state(command, radio):
    def report(*words):
        done = json.loads(command("simulate", "--content", radio.folder, "--json", *words).stdout)
        assert sum(done["seconds"].values()) == pytest.approx(done["game_seconds"])
        return done["seconds"], done["gestures"]

    whole = report("--stop-at", 24)
    assert whole[0]["working"] > 3
    report("--at", "radio:scanning", "--stop-at", 20, "--save", "a.json")
    assert report("--load", "a.json", "--stop-at", 24) == whole


def test_the_direct_style_takes_a_persons_time_between_actions(radio):
    game, presses, releases, objectives = Playing(radio.content), [], [], []
    while not game.finished:
        was_down = game.world.use_was_down
        game.run.tick()
        if game.world.use_was_down != was_down:
            (releases if was_down else presses).append(game.world.seconds)
            objectives += [game.sight.objective_seconds] * (not was_down)
    assert min(press - release for release, press in zip(releases, presses[1:], strict=False)) >= 0.4
    assert min(each for each in objectives if each) >= 0.8
    at_work = [later - sooner for sooner, later in pairwise(presses[4:])]
    assert sum(at_work) / len(at_work) < 3
