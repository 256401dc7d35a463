import gc
import os
import shutil
import weakref

import pytest

from fabrik.authoring.hot_reload import Reloader
from fabrik.authoring.scaffold.new_mission import add_mission
from tests.places import JAPANESE
from tests.playing import Playing
from tests.quests import CLOCK

GAME, REPAIR = "machines/game.yaml", "machines/repair.yaml"


@pytest.fixture
def watched(at, copy):
    def watched(state):
        game = at(state, copy.load())
        return game, Reloader(game, game.content)

    return watched


def test_an_edit_changes_the_running_game_and_a_broken_one_does_not(watched, copy):
    game, reloader = watched("part[relay]:held")
    assert not reloader.poll()

    copy.edit(REPAIR, "text: stow_the_broken", "text: Tidy up")
    assert reloader.poll()
    assert (game.sight.objective.text, game.sight.aim.held, reloader.problems) == (
        "Tidy up",
        "pylon/relay",
        [],
    )
    digest = game.digest()

    copy.edit(REPAIR, "{install: reassembling}", "{install: reasembling}")
    assert reloader.poll()
    assert (reloader.refused, [each.code for each in reloader.problems]) == (True, ["unknown-target"])
    assert game.digest() == digest
    game.play_until("pylon:reassembling")

    copy.edit(REPAIR, "reasembling", "reassembling")
    assert reloader.poll()
    assert (reloader.refused, reloader.problems) == (False, [])


def test_a_state_that_is_renamed_goes_on_under_its_new_name(watched, copy):
    game, reloader = watched("pylon:diagnosing")
    copy.edit(REPAIR, "scan.fault: diagnosing", "scan.fault: telling")
    copy.edit(REPAIR, "          diagnosing:", "          telling:")
    reloader.poll()
    assert (game.active["pylon"], game.lines) == (["focused.scanning.telling"], ["pylon_relay"])


def test_a_reordered_story_rolls_one_mission_back_and_starts_the_other(watched, copy):
    game, reloader = watched("ebike:repairing")
    copy.edit(GAME, "mission: ebike", "mission: PYLON")
    copy.edit(GAME, "mission: pylon", "mission: ebike")
    copy.edit(GAME, "PYLON", "pylon")
    reloader.poll()
    assert (game.active["ebike"], game.active["pylon"]) == (["locked"], ["waiting"])
    game.play_until("pylon:inspected")


def test_a_soft_lock_is_played_and_shown_but_an_endless_loop_is_refused(watched, copy):
    game, reloader = watched("ebike:waiting")
    copy.edit(REPAIR, "case.opened: focused, ", "")
    reloader.poll()
    assert not reloader.refused
    assert "soft-lock" in {problem.code for problem in reloader.problems}
    copy.edit(REPAIR, "  waiting:\n", "  waiting:\n    always: waiting\n")
    reloader.poll()
    assert reloader.refused
    game.play_until("ebike:inspected")


def test_a_mission_added_with_its_place_on_the_map_is_reloaded(watched, copy):
    game, reloader = watched("ebike:done")
    add_mission(copy.folder, "kiosk", "ebike")
    reloader.poll()
    game.play_until("game:to_kiosk")
    assert game.sight.objective.text == "Go to the kiosk"


def test_a_reload_of_the_map_lets_go_of_the_old_town(watched, copy):
    game, reloader = watched("game:under_way")
    game.wait(1, forward=1)
    old = [weakref.ref(each) for each in (game.content.town, game.content.assets)]
    os.utime(copy.folder / "assets/map.json")
    assert reloader.poll()
    game.run = None  # autoplay knows the town too, and the window makes it anew
    game.listeners.clear()
    gc.collect()
    assert [each() for each in old] == [None, None]


def test_facts_and_jobs_stay_as_they_are_through_a_reload(quests):
    game = quests.play("clock:wind", "+2", "radio:fix", "dusk")
    reloader = Reloader(game, game.content)
    quests.replace("mended", "repaired")
    assert (reloader.poll(), reloader.refused) == (True, False)
    assert game.world.facts == {"repaired": 1, "dark": True}
    assert (game.state_of("radio"), game.machines.is_paused("radio")) == ("warming", True)
    assert game.go("dawn", "+2").world.facts["repaired"] == 4


def test_a_guard_that_an_edit_makes_true_of_a_fact_is_taken_at_once(quests):
    game = quests.play("clock:wind", "+2", "dusk")
    reloader = Reloader(game, game.content)
    quests.edit(GAME, "on: {dawn: morning, leave: end}", "always: {to: end, if: {at_least: {mended: 1}}}")
    reloader.poll()
    assert game.finished


def test_an_edit_that_has_machines_undo_each_others_facts_is_refused(quests):
    game = quests.play("+1")
    reloader, digest = Reloader(game, game.content), game.digest()
    quests.edit(GAME, "states:", "always: {if: dark, do: [set: {dark: false}]}\nstates:")
    quests.edit(CLOCK, "states:", "always: {if: {not: dark}, do: [set: {dark: true}]}\nstates:")
    reloader.poll()
    assert (reloader.refused, {each.code for each in reloader.problems}) == (True, {"endless-loop"})
    assert game.digest() == digest


def test_a_font_that_is_added_is_taken_in(copy):
    game = Playing(copy.load())
    reloader, town = Reloader(game, game.content), game.content.town
    assert game.content.assets.fonts.missing("茶") == "茶"
    (copy.folder / "assets/fonts").mkdir()
    shutil.copy(JAPANESE, copy.folder / "assets/fonts")
    assert reloader.poll()
    assert game.content.assets.fonts.missing("茶") == ""
    assert game.content.town is not town, "which is what has the window draw afresh"
