import json

import pytest

from tests.large_games import side_jobs

THING = [{"name": "dial", "role": "mark", "position": [0, 0, 6]}]


def test_it_turns_a_dial_to_the_one_setting_that_leads_on(scene):
    story = """
        vars: {at: {start: 5, max: 9}}
        states:
          tuning:
            while:
              - prompt: {at: dial, text: Up, event: up}
              - prompt: {at: dial, text: Down, event: down}
              - prompt: {at: dial, text: Listen, event: listen}
            on:
              up: {do: [add: {at: 2}]}
              down: {do: [add: {at: -3}]}
              listen: [{to: end, if: {is: {at: 4}}}, {do: [set: {at: 5}]}]
          end: {final: true}
        """
    game = scene(THING, story)
    assert game.run.until(lambda: game.finished)


def test_it_answers_questions_in_the_order_that_opens_the_way(scene):
    story = """
        facts: {friends: false}
        states:
          talking:
            while: [ask: {options: [insult, praise, {borrow: {if: friends}}]}]
            on:
              chose.insult: {to: talking, do: [set: {friends: false}]}
              chose.praise: {to: talking, do: [set: {friends: true}]}
              chose.borrow: end
          end: {final: true}
        """
    game = scene([], story)
    assert game.run.until(lambda: game.finished)
    assert [each.event for each in game.run.changes] == ["chose.praise", "chose.borrow"]


def test_it_waits_for_the_moment_at_which_a_press_counts(scene):
    story = """
        states:
          playing:
            while: [prompt: {at: dial, text: Now, event: now}]
            on: {now: playing}
            states:
              red: {after: {7: green}}
              green: {after: {1: red}, on: {now: /end}}
          end: {final: true}
        """
    game = scene(THING, story)
    assert game.run.until(lambda: game.finished)
    assert game.world.seconds < 17


def test_a_long_wait_is_not_taken_for_being_stuck(scene):
    game = scene([], "states: {night: {after: {620: end}}, end: {final: true}}")
    assert game.run.until(lambda: game.finished)


@pytest.mark.parametrize(("style", "finished"), [("direct", False), ("thorough", True)])
def test_only_the_thorough_style_does_the_jobs_that_the_story_does_not_need(
    command, tmp_path, style, finished
):
    folder = side_jobs(tmp_path / "game", 3)
    report = json.loads(command("simulate", "--content", folder, "--style", style, "--json").stdout)
    assert report["finished"]
    assert report["jobs"] == dict.fromkeys(["job_0", "job_1", "job_2"], finished)


def test_a_story_with_a_goal_and_no_end_is_finished_at_its_goal(scene):
    game = scene([], "goal: free\nstates: {held: {after: {2: free}}, free: }")
    assert not game.run.until(lambda: False)
    assert (game.run.finished, game.is_in("game:free"), game.world.seconds < 3) == (True, True, True)


@pytest.mark.parametrize("size", [[12, 2, 4], [3, 2, 9]], ids=["wide", "long"])
def test_it_goes_round_a_zone_that_would_set_it_back(scene, size):
    story = """
        states:
          fetching: {while: [prompt: {at: dial, text: Fill, event: filled}], on: {filled: carrying}}
          carrying:
            while: [zone: mud, zone: house]
            on: {zone.entered.mud: fetching, zone.entered.house: end}
          end: {final: true}
        """
    zones = [
        {"name": "mud", "role": "zone", "shape": "box", "position": [0, 0, 14], "scale": size},
        {"name": "house", "role": "zone", "shape": "box", "position": [0, 0, 24], "scale": [3, 2, 3]},
    ]
    game = scene([*THING, *zones], story)
    assert game.run.until(lambda: game.finished)
    assert [each.event for each in game.run.changes if each.machine == "game"] == [
        "filled",
        "zone.entered.house",
    ]


def test_a_mission_that_a_job_runs_from_its_first_state_is_there_when_the_job_begins(scene):
    outer = b"states: {a: {while: [mission: inner], on: {mission: z}}, z: {final: true}}"
    inner = b"states: {a: {on: {unlock: b}}, b: {after: {2: z}}, z: {final: true}}"
    files = {"machines/missions/outer.yaml": outer, "machines/missions/inner.yaml": inner}
    story = "states: {a: {after: {1: b}}, b: {while: [job: outer], on: {job.done: z}}, z: {final: true}}"
    game = scene([], story, files)
    assert game.run.until(lambda: game.finished)
