import gc
import os
import weakref

import pytest

from fabrik.game.authoring.mission import add_mission
from fabrik.game.content import load_content
from fabrik.game.debugging.debugger import Debugger
from fabrik.game.debugging.playground import Playground
from fabrik.game.debugging.reloading import Reloader
from tests.playing import Playing

GAME, REPAIR = "machines/game.yaml", "machines/repair.yaml"


@pytest.fixture
def debug(at, copy):
    def debug(state):
        game = at(state, load_content(copy.folder))
        return game, Debugger(game, Reloader(game, game.content))

    return debug


def test_an_edit_changes_the_running_game_and_a_broken_one_does_not(debug, copy):
    game, debugger = debug("part[relay]:held")
    reloader = debugger.reloader
    assert not reloader.poll()

    copy.edit(REPAIR, "text: stow_the_broken", "text: Tidy up")
    assert reloader.poll()
    assert (game.sight.objective.text, game.sight.held, reloader.problems) == ("Tidy up", "pylon/relay", [])
    digest = game.digest()

    copy.edit(REPAIR, "{install: reassembling}", "{install: reasembling}")
    assert reloader.poll()
    assert (reloader.refused, [each.code for each in reloader.problems]) == (True, ["unknown-target"])
    assert game.digest() == digest
    game.play_until("pylon:done")

    copy.edit(REPAIR, "reasembling", "reassembling")
    assert reloader.poll()
    assert (reloader.refused, reloader.problems) == (False, [])


def test_a_state_that_is_renamed_gives_way_to_the_nearest_that_is_left(debug, copy):
    game, debugger = debug("pylon:diagnosing")
    copy.edit(REPAIR, "scan.fault: diagnosing", "scan.fault: telling")
    copy.edit(REPAIR, "          diagnosing:", "          telling:")
    debugger.reloader.poll()
    assert (game.active["pylon"], game.lines) == (["focused.scanning.sweeping"], [])
    game.play_until("game:to_farm")


def test_a_reordered_story_rolls_one_mission_back_and_starts_the_other(debug, copy):
    game, debugger = debug("pylon:repairing")
    copy.edit(GAME, "mission: farm]", "mission: PYLON]")
    copy.edit(GAME, "mission: pylon\n", "mission: farm\n")
    copy.edit(GAME, "PYLON", "pylon")
    debugger.reloader.poll()
    assert (game.active["pylon"], game.active["farm"]) == (["locked"], ["waiting"])
    game.play_until("farm:inspected")


def test_a_soft_lock_is_played_and_shown_but_an_endless_loop_is_refused(debug, copy):
    game, debugger = debug("ebike:waiting")
    copy.edit(REPAIR, "case.opened: focused, ", "")
    debugger.reloader.poll()
    assert not debugger.reloader.refused
    assert "soft-lock" in {problem.code for problem in debugger.reloader.problems}
    copy.edit(REPAIR, "  waiting:\n", "  waiting:\n    always: waiting\n")
    debugger.reloader.poll()
    assert debugger.reloader.refused
    game.play_until("ebike:inspected")


def test_a_mission_added_with_its_place_on_the_map_is_reloaded(debug, copy):
    game, debugger = debug("ebike:done")
    add_mission(copy.folder, "kiosk", "ebike")
    debugger.reloader.poll()
    game.play_until("game:to_kiosk")
    assert game.sight.objective.text == "Go to the kiosk"


def test_a_reload_of_the_map_lets_go_of_the_old_town(debug, copy):
    game, debugger = debug("game:under_way")
    game.wait(1, forward=1)
    old = [weakref.ref(each) for each in (game.content.town, game.content.assets)]
    os.utime(copy.folder / "assets/map.json")
    assert debugger.reloader.poll()
    game.run = None  # autoplay knows the town too, and the window makes it anew
    game.listeners.clear()
    gc.collect()
    assert [each() for each in old] == [None, None]


def test_the_log_has_ignored_events_too(debug):
    _, debugger = debug("pylon:waiting")
    debugger.send("pylon", "sneeze")
    debugger.send("pylon", "object.inspected")
    steps = [(step.kind, step.event) for _, step in debugger.log if step.machine == "pylon"]
    assert steps == [("ignored", "sneeze"), ("moved", "object.inspected")]


def test_the_game_can_be_finished_after_a_jump_to_any_state(content, at):
    for state in (each for each in content.story_and_missions["farm"].states.values() if not each.children):
        game = at("farm:waiting")
        debugger = Debugger(game, Reloader(game, content))
        debugger.go_to_objective()
        debugger.jump("farm", state)
        if game.is_in("farm:locked"):
            debugger.roll_back("farm")
        game.play_until("game:outro" if state.path.startswith(("done", "complete")) else "farm:done")


def progress_of(game, mission):
    repair = game.world.repairs[mission]
    parts = {name: (part.seat, part.marked) for name, part in repair.parts.items()}
    return repair.spread, repair.scanned, parts, game.world.speech.said[mission]


@pytest.mark.parametrize("mission", ["ebike", "pylon"])
def test_a_jump_back_leaves_a_repair_as_it_was_on_first_coming_there(content, at, mission):
    for name in ("waiting", "inspected", "fragmented", "sweeping", "diagnosing", "repairing"):
        game, first = at(f"{mission}:reassembling"), at(f"{mission}:{name}")
        (state,) = content.story_and_missions[mission].matching(name)
        Debugger(game, Reloader(game, content)).jump(mission, state)
        assert progress_of(game, mission) == progress_of(first, mission), name
        assert game.lines[-1:] == first.lines[-1:] or name == "sweeping"
        assert game.machines[f"case[{mission}]"].vars == first.machines[f"case[{mission}]"].vars


def test_a_jump_within_a_step_keeps_its_progress_and_one_past_it_does_the_work(content, at):
    game, states = at("pylon:fitting"), content.story_and_missions["pylon"].states
    debugger, before = Debugger(game, Reloader(game, content)), progress_of(game, "pylon")
    debugger.jump("pylon", states["focused.repairing.hint.hinting"])
    assert progress_of(game, "pylon") == before
    debugger.jump("pylon", states["done"])
    spread, _, parts, _ = progress_of(game, "pylon")
    assert (spread, parts["relay"][0].kind, parts["panel_24v"][0].kind) == (0, "slot", "socket")


def test_a_rollback_plays_the_mission_again(debug):
    game, debugger = debug("pylon:ready")
    debugger.roll_back("pylon")
    assert (game.active["pylon"], game.lines) == (["waiting"], ["pylon_found"])
    game.play_until("game:to_farm")


def test_the_playground_is_flat_and_every_mission_can_be_played_in_it(content):
    game = Playing(Playground()(content))
    assert {bench.origin.y for bench in game.content.benches.values()} == {0}
    assert game.run.until(lambda: all(game.machines[name].finished for name in content.benches))
