"""The proof's work follows what bears on the end. It is counted in situations, which no clock can upset."""

import pytest

from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.game.proof.verdict import prove_game
from tests.large_games import pickups, side_jobs, some_of, write_game


def proven(folder):
    verdict = prove_game(load_content(folder))
    assert [each for each in verdict.problems if each.severity == "error"] == []
    return list(verdict.situations.values())


@pytest.mark.parametrize("kind", ["timed", "pressed", "unlike"])
def test_any_twelve_of_thirty_jobs_are_thirteen_situations(tmp_path, kind):
    assert proven(some_of(tmp_path, 12, 30, kind))[0] == 13


@pytest.mark.parametrize(
    "written", [{"kind": "gated"}, {"counted_by": "the story"}, {"run_by": "a state"}], ids=str
)
def test_however_they_are_written_some_of_many_jobs_are_proven_and_played(tmp_path, written):
    folder = some_of(tmp_path, 6, 16, **written)
    assert max(proven(folder)) < 200
    game = GameManager(load_content(folder))
    assert Run(game).until(lambda: game.finished)


def test_too_few_of_many_jobs_is_a_soft_lock_and_not_a_limit(tmp_path):
    (error,) = (
        each
        for each in prove_game(load_content(some_of(tmp_path, 31, 30))).problems
        if each.severity == "error"
    )
    assert (error.code, "since mended stays 30" in error.message) == ("soft-lock", True)


@pytest.mark.parametrize(("wanted", "situations"), [("none", 2), ("half", 21), ("all", 41), ("each", 41)])
def test_pickups_count_only_by_how_many_are_taken(tmp_path, wanted, situations):
    assert proven(pickups(tmp_path, 40, wanted)) == [situations]


def test_side_jobs_add_up_and_do_not_multiply(tmp_path):
    few, many = (sum(proven(side_jobs(tmp_path / str(count), count))) for count in (3, 30))
    assert many <= 10 * few


def asking_jobs(folder, reward_for_no):
    def final(reward):
        return {"final": True, "entry": [{"add": {"mended": reward}}]}

    asking = {"while": [{"ask": {"options": ["yes", "no"]}}], "on": {"chose.yes": "a", "chose.no": "b"}}
    job = {
        "states": {
            "locked": {"on": {"unlock": "asking"}},
            "asking": asking,
            "a": final(1),
            "b": final(reward_for_no),
        }
    }
    jobs = {f"job_{number}": job for number in range(20)}
    states = {"errands": {"always": {"to": "end", "if": {"at_least": {"mended": 8}}}}, "end": {"final": True}}
    story = {"facts": {"mended": {"max": 20}}, "while": [{"job": name} for name in jobs], "states": states}
    return write_game(folder, story, jobs)


def test_many_jobs_that_can_each_end_in_two_ways_count_only_by_their_number(tmp_path):
    assert proven(asking_jobs(tmp_path, 2))[0] < 50


def test_to_refuse_too_many_jobs_is_a_soft_lock_with_a_shortest_trace(tmp_path):
    error, *_ = prove_game(load_content(asking_jobs(tmp_path, 0))).problems
    assert error.code == "soft-lock"
    assert [step.partition(":")[2] for step in error.trace] == ["chose.no"] * 13


def test_pickups_that_tell_their_parent_by_an_event_count_only_by_their_number(tmp_path):
    def pickup(number):
        there = {"while": [{"prompt": {"at": f"thing_{number}", "text": "Take", "event": f"took.{number}"}}]}
        return {"states": {"there": there | {"on": {f"took.{number}": "taken"}}, "taken": {}}}

    playing = {
        "parallel": True,
        "states": {f"pickup_{number}": pickup(number) for number in range(24)},
        "on": {"took": {"do": [{"add": {"found": 1}}]}},
        "always": {"to": "end", "if": {"at_least": {"found": 12}}},
    }
    story = {"vars": {"found": {"max": 24}}, "states": {"playing": playing, "end": {"final": True}}}
    assert proven(write_game(tmp_path, story, places=24)) == [13]


def test_a_game_that_leaves_time_for_any_walk_is_proven_and_played(tmp_path):
    def job(number):
        shut = {"while": [{"prompt": {"at": f"thing_{number}", "text": "Knock", "event": "knocked"}}]}
        states = {
            "locked": {"on": {"unlock": "shut"}},
            "shut": shut | {"on": {"knocked": {"to": "in", "if": "day"}}},
        }
        return {"states": states | {"in": {"final": True, "entry": [{"add": {"visits": 1}}]}}}

    hours = {
        "night": {"entry": [{"set": {"day": False}}], "after": {20: "day"}},
        "day": {"entry": [{"set": {"day": True}}], "after": {1: "night"}},
    }
    town = {"states": hours, "always": {"to": "end", "if": {"at_least": {"visits": 4}}}}
    jobs = {f"job_{number}": job(number) for number in range(4)}
    story = {"facts": {"day": False, "visits": {"max": 4}}, "while": [{"job": name} for name in jobs]}
    folder = write_game(tmp_path, story | {"states": {"town": town, "end": {"final": True}}}, jobs, 4)
    proven(folder)
    game = GameManager(load_content(folder))
    assert Run(game).until(lambda: game.finished)


def test_a_mission_that_has_ended_before_its_region_began_does_not_stand_for_one_that_ends_in_it(tmp_path):
    def mission(fact):
        asking = {"while": [{"ask": {"options": ["yes", "no"]}}], "on": {"chose.yes": "a", "chose.no": "b"}}
        ends = {"a": {"final": True, "entry": [{"set": {fact: True}}]}, "b": {"final": True}}
        return {"states": {"asking": asking} | ends}

    def region(name):
        return {"states": {"run": {"while": [{"mission": name}], "on": {"mission.done": "end"}}, "end": {}}}

    both = {"parallel": True, "states": {name: region(name) for name in "xy"}}
    states = {
        "first": {"while": [{"ask": {"options": ["go"]}}], "on": {"chose": "both"}},
        "both": both | {"always": {"to": "end", "if": {"all": ["x", "y"]}}},
        "end": {"final": True},
    }
    story = {"facts": {"x": False, "y": False}, "states": states}
    problems = prove_game(
        load_content(write_game(tmp_path, story, {name: mission(name) for name in "xy"}))
    ).problems
    assert {each.code for each in problems if each.severity == "error"} == {"soft-lock"}
