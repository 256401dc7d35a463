"""Edits that would leave a save short of the end, in a game that a new player can finish."""

import json

import pytest

from fabrik.authoring.hot_reload import Reloader
from fabrik.charts.proof.search import Limit
from fabrik.game.proof.verdict import prove_game
from tests.quests import GAME, Quests

_STORY = """
    facts: {key: false, side: null, mended: {max: 99}}
    vars: {ready: false}
    states:
      home:
        entry: [log: home]
        while: [ask: {options: [left, right]}]
        on:
          chose.left: {to: shed, do: [log: left]}
          chose.right: {to: shed, do: [log: right]}
      shed:
        while: [mission: pump]
        on: {mission.done: market}
      market:
        while: [JOBS, ask: {options: [leave]}]
        always: {to: road, if: {at_least: {mended: 99}}}
        on: {chose.leave: road}
      road:
        while: [ask: {options: [walk]}]
        on: {chose.walk: bridge}
      bridge:
        while: [ask: {options: [cross]}]
        on: {chose.cross: {to: end}}
      end: {final: true}
"""
_TASK = """
    inputs: [unlock]
    states:
      locked: {on: {unlock: broken}}
      broken:
        entry: [log: begun]
        while: [ask: {options: [open]}]
        on: {chose.open: opened}
      opened:
        while: [ask: {options: [mend]}]
        on: {chose.mend: {to: done}}
      done: {final: true, entry: [log: over]}
"""
_LEAVE = "\n    on: {chose.leave: road}"
JOBS = "radio", "clock", "lamp"
MARKET = "chose.left", "pump:chose.open", "pump:chose.mend"
ROAD = *MARKET, "chose.leave"


class Village(Quests):
    def __init__(self, folder, jobs=JOBS):
        self.folder, self.jobs = folder, jobs
        self.write(GAME, _STORY.replace("JOBS", ", ".join(f"job: {name}" for name in jobs)))
        for name in ("pump", *jobs):
            self.write(f"machines/missions/{name}.yaml", _TASK)

    def play(self, *steps):
        game = super().play()
        for step in steps:
            choose(game, step)
        return game

    def edit_tasks(self, names, old, new):
        for name in names:
            self.edit(f"machines/missions/{name}.yaml", old, new)

    def require(self, guard):
        self.edit(GAME, "{to: end}", f"{{to: end, if: {guard}}}")

    def stay_at_the_market_until(self, count):
        self.edit(GAME, ", ask: {options: [leave]}", "")
        self.edit(GAME, f"mended: 99}}}}}}{_LEAVE}", f"mended: {count}}}}}}}")

    def resume(self, game):
        assert not [each for each in prove_game(self.load()).problems if each.severity == "error"]
        return super().resume(game)


def choose(game, step):
    """As the `ask` would, which is then spent."""
    name, _, event = step.rpartition(":")
    machine = game.machines[name or "game"]
    (asking,) = (each for each in machine.activities.running if event in each.outcomes)
    asking.spent = True
    machine.send(event, asking.state)
    game.wait(0.05)


def doing(*jobs):
    return [f"{job}:chose.{step}" for job in jobs for step in ("open", "mend")]


def finishes(game):
    """With nothing that was finished begun again."""
    finished = {each.name for each in game.machines if each.finished}
    game.play_to_the_end()
    return finished.isdisjoint(change.machine for change in game.run.changes)


@pytest.fixture
def village(tmp_path):
    return Village(tmp_path)


@pytest.mark.parametrize("name", ["key", "ready"], ids=["fact", "var"])
def test_what_a_passed_chapter_has_come_to_set_is_given_and_nobody_steps_back(village, name):
    game = village.play(*ROAD)
    village.edit(GAME, "log: home", f"set: {{{name}: true}}")
    village.require(name)
    game = village.resume(game)
    assert (game.state_of("game"), list(map(str, game.detours))) == (
        "road",
        [f"the end cannot be reached as the game was saved, so {name} is true, as in a new game."],
    )
    assert finishes(game)


def test_only_what_the_end_needs_is_given(village):
    game = village.play(*ROAD)
    village.edit(GAME, "log: home", "set: {key: true, ready: true, side: left}")
    village.require("{any: [key, ready]}")
    game = village.resume(game)
    assert (game.world.facts["key"] + game.machines["game"].vars["ready"], game.world.facts["side"]) == (
        1,
        None,
    )


def test_a_value_that_has_become_a_trap_is_as_a_new_game_would_have_it(village):
    village.edit(GAME, "log: home", "set: {key: true}")
    game = village.play(*ROAD)
    village.edit(GAME, "entry: [set: {key: true}]", "")
    village.edit(GAME, "end: {final: true}", "end: {final: true, entry: [set: {key: true}]}")
    village.require("{not: key}")
    game = village.resume(game)
    assert (game.state_of("game"), game.world.facts["key"]) == ("road", False)


def test_a_new_way_out_for_those_without_a_fact_does_not_take_a_player_who_would_have_it(village):
    game = village.play(*ROAD)
    village.edit(GAME, "log: home", "set: {key: true}")
    village.edit(GAME, "  road:\n", "  jail:\n  road:\n    always: {to: jail, if: {not: key}}\n")
    assert village.resume(game).state_of("game") == "road"


@pytest.mark.parametrize(("right", "state", "side"), [("left", "road", "left"), ("right", "home", None)])
def test_a_fact_is_given_only_if_every_way_sets_it_alike_and_else_the_choice_is_made_again(
    village, right, state, side
):
    game = village.play(*ROAD)
    village.edit(GAME, "log: left", "set: {side: left}")
    village.edit(GAME, "log: right", f"set: {{side: {right}}}")
    village.require("side")
    game = village.resume(game)
    assert (game.state_of("game"), game.world.facts["side"]) == (state, side)
    assert finishes(game)


def test_a_choice_that_only_a_finished_job_offers_is_made_for_the_player(village):
    village.edit(GAME, "states:", "while: [job: radio]\nstates:")
    game = village.play(*doing("radio"), *ROAD)
    village.edit_tasks(["radio"], "[mend]", "[mend, bodge]")
    ways = "{to: done, do: [set: {side: left}]}, chose.bodge: {to: done, do: [set: {side: right}]}"
    village.edit_tasks(["radio"], "{to: done}", ways)
    village.edit(GAME, "on: {chose.cross: {to: end}}", "always: {to: end, if: side}")
    game = village.resume(game)
    assert (game.state_of("game"), game.state_of("radio")) == ("road", "done")
    assert game.world.facts["side"] in ("left", "right")


def test_a_door_that_a_passed_chapter_has_come_to_hide_is_hidden(village):
    ring = [(0, 4, 9, 1), (0, -4, 9, 1), (4, 0, 1, 9), (-4, 0, 1, 9)]
    walls = [
        {"name": "cube", "id": f"wall{number}", "position": [x, 2, z], "scale": [width, 4, depth]}
        for number, (x, z, width, depth) in enumerate(ring)
    ]
    yard = {"name": "yard", "role": "zone", "position": [0, 0, 9], "scale": [3, 3, 3]}
    village.write("assets/map.json", json.dumps([{"name": "start", "role": "spawn"}, yard, *walls]))
    game = village.play(*ROAD)
    village.edit(GAME, "log: home", "hide: wall0")
    village.edit(GAME, "ask: {options: [cross]}", "zone: yard")
    village.edit(GAME, "chose.cross", "zone.entered")
    game = village.resume(game)
    assert (game.state_of("game"), game.world.hidden) == ("road", ["wall0"])
    assert finishes(game)


@pytest.mark.parametrize(("count", "needed"), [(3, 2), (16, 10)])
def test_a_new_counter_has_what_the_finished_jobs_would_have_added(tmp_path, count, needed):
    village = Village(tmp_path, [f"job{number}" for number in range(count)])
    done = village.jobs[1 - needed :]
    game = village.play(*MARKET, *doing(*done), "job0:chose.open")
    village.edit_tasks(village.jobs, "log: over", "add: {mended: 1}")
    village.stay_at_the_market_until(needed + 1)
    game = village.resume(game)
    assert (game.state_of("game"), game.state_of("job0")) == ("market", "opened")
    assert game.world.facts["mended"] == len(done)
    assert finishes(game)


def test_a_job_that_is_half_done_has_what_its_passed_steps_would_have_added(village):
    game = village.play(*MARKET, "radio:chose.open")
    village.edit_tasks(JOBS, "  opened:\n", "  opened:\n    entry: [add: {mended: 1}]\n")
    village.stay_at_the_market_until(3)
    game = village.resume(game)
    assert (game.state_of("radio"), game.world.facts["mended"]) == ("opened", 1)


def test_a_count_that_is_raised_past_the_jobs_is_what_every_new_game_has_there(village):
    village.edit_tasks(JOBS, "log: over", "add: {mended: 1}")
    village.stay_at_the_market_until(2)
    game = village.play(*MARKET, *doing("radio", "lamp"))
    village.edit(GAME, "mended: 2", "mended: 3")
    village.require("{at_least: {mended: 3}}")
    game = village.resume(game)
    assert (game.state_of("game"), game.world.facts["mended"]) == ("road", 3)
    assert finishes(game)


def test_where_new_games_differ_in_their_count_the_story_goes_back_to_the_jobs_that_are_left(village):
    village.edit_tasks(JOBS, "log: over", "add: {mended: 1}")
    game = village.play(*MARKET, *doing("radio"), "chose.leave")
    village.edit(
        GAME, ", ask: {options: [leave]}", ", ask: {options: [leave: {if: {at_least: {mended: 2}}}]}"
    )
    village.require("{at_least: {mended: 2}}")
    game = village.resume(game)
    assert (game.state_of("game"), game.state_of("radio"), game.world.facts["mended"]) == (
        "market",
        "done",
        1,
    )
    assert finishes(game)


def test_a_side_job_is_given_the_fact_that_it_has_come_to_need(village):
    game = village.play(*MARKET, "radio:chose.open")
    village.edit(GAME, "log: home", "set: {key: true}")
    village.edit_tasks(["radio"], "{to: done}", "{to: done, if: key}")
    game = village.resume(game)
    assert (game.state_of("radio"), game.world.facts["key"]) == ("opened", True)


def test_two_jobs_that_the_story_needs_each_step_back_and_the_story_stays(village):
    village.edit_tasks(JOBS, "log: over", "add: {mended: 1}")
    village.stay_at_the_market_until(3)
    game = village.play(*MARKET, *doing("lamp"), "radio:chose.open", "clock:chose.open")
    village.edit_tasks(JOBS, "chose.open: opened", "chose.open: done")
    village.edit_tasks(JOBS, "\n    on: {chose.mend: {to: done}}", "")
    game = village.resume(game)
    assert [game.state_of(name) for name in ("game", *JOBS)] == ["market", "broken", "broken", "done"]
    assert sorted(each.machine for each in game.detours) == ["clock", "radio"]
    assert finishes(game)


def test_a_finished_mission_that_is_passed_again_sets_its_facts_and_counts_once(village):
    village.edit_tasks(["pump"], "log: over", "add: {mended: 1}")
    game = village.play(*ROAD)
    village.edit_tasks(["pump"], "log: begun", "set: {key: true}")
    village.edit(GAME, "log: left", "set: {side: left}")
    village.edit(GAME, "log: right", "set: {side: right}")
    village.require("{all: [side, key, mended]}")
    game = village.resume(game)
    assert (game.state_of("game"), finishes(game), game.world.facts["mended"]) == ("home", True, 1)


def test_a_timer_that_would_now_ring_first_starts_again(village):
    timed = "    after: {10: LATE}\n    states: {a: {after: {5: b}}, b: {after: {WAIT: /bridge}}}\n  trap:\n"
    walk = "    while: [ask: {options: [walk]}]\n    on: {chose.walk: bridge}\n"
    village.edit(GAME, walk, before := timed.replace("LATE", "bridge").replace("WAIT", "8"))
    game = village.play(*ROAD).go("+9.4")
    village.edit(GAME, before, timed.replace("LATE", "trap").replace("WAIT", "3"))
    assert village.resume(game).go("+9").state_of("game") == "bridge"


def test_a_save_stays_as_it_is_if_no_new_game_could_be_finished_either(village):
    game = village.play(*ROAD)
    village.require("key")
    resumed = Quests.resume(village, game)
    assert (resumed.digest(), resumed.detours) == (game.digest(), [])


def test_a_question_that_passes_its_limit_counts_as_a_yes(village):
    game = village.play(*MARKET)
    village.edit(GAME, "log: home", "set: {key: true}")
    village.require("key")
    resumed = village.play()
    assert (resumed.restore(game.snapshot(), Limit(1)), resumed.world.facts["key"]) == ([], False)


def test_hot_reload_gives_what_a_load_would_and_reports_what_the_whole_game_lacks(village):
    game = village.play(*MARKET)
    reloader = Reloader(game, game.content)
    village.edit_tasks(["radio"], "{to: done}", "{to: done, if: key}")
    reloader.poll()
    assert (
        [each.code for each in reloader.problems if each.severity == "error"],
        game.world.facts["key"],
    ) == (
        ["soft-lock"],
        False,
    )
    village.edit(GAME, "log: home", "set: {key: true}")
    reloader.poll()
    assert ([each.code for each in reloader.problems], game.world.facts["key"]) == (["resumed"], True)


def test_under_unchanged_content_the_proof_is_not_asked(village):
    village.edit(GAME, "log: home", "set: {key: true}")
    village.require("key")
    game = village.play(*ROAD)
    game.world.facts["key"] = False
    resumed = village.resume(game)
    assert (resumed.digest(), resumed.detours) == (game.digest(), [])
