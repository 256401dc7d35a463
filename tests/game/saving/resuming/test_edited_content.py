import json
import math

import pytest

from fabrik.authoring.hot_reload import Reloader
from fabrik.game.input import Input
from fabrik.game.verb import Activity
from fabrik.game.world import Seat
from tests.game.saving.hurrying import Hurrying

GAME, REPAIR, MAP = "machines/game.yaml", "machines/repair.yaml", "assets/map.json"
PYLON = "machines/missions/pylon.yaml"


def seats(game, mission):
    return {name: part.seat and part.seat.kind for name, part in game.world.repairs[mission].parts.items()}


@pytest.mark.parametrize("name", ["waiting", "focused", "stowed", "fitted", "complete"])
def test_a_renamed_state_goes_on_as_if_it_had_not_been(update, content, name):
    before = Hurrying(content, update.save(f"pylon:{name}"))
    update.rename_step(name, "renamed")
    game = update.resume(f"pylon:{name}")
    assert game.active["pylon"] == [path.replace(name, "renamed") for path in before.active["pylon"]]
    assert (game.detours, game.sight.objective, game.lines) == ([], before.sight.objective, before.lines)
    game.wait(1)
    before.wait(1)
    assert game.snapshot()["world"] == before.snapshot()["world"]


def test_a_renamed_chapter_keeps_its_mission_under_way(update):
    update.replace(GAME, "  pylon:", "  climbing:", "/pylon", "/climbing", "title.pylon", "Dusk")
    game = update.resume("pylon:ready")
    assert (game.active["game"], game.is_in("pylon:ready"), game.detours) == (["climbing"], True, [])
    assert game.world.chapter == "Dusk"


@pytest.mark.parametrize(("was", "now"), [("", "outage"), ("was: [older, fetching]", "elsewhere")])
def test_was_names_a_state_that_nothing_else_would_give_away(update, was, now):
    update.replace(GAME, "done: fetching", "done: outage", "if: has_key", "do: [log: x]")
    update.replace_state("fetching", "outage", f"  elsewhere: {{after: {{9: outage}}, {was}}}")
    game = update.resume("game:fetching")
    assert (game.active["game"], bool(game.detours)) == ([now], not was)


def test_a_state_that_is_gone_gives_way_to_what_stands_in_its_place(update):
    update.replace(GAME, "ended: to_pylon", "ended: pylon")
    update.replace_state("to_pylon", "pylon")
    game = update.resume("game:to_pylon")
    assert [str(each) for each in game.detours] == [
        "the saved state game:to_pylon does not exist any more, so play resumes from game:pylon."
    ]
    assert (game.active["pylon"], game.lines) == (["waiting"], ["pylon_found"])


def test_an_outcome_that_is_spent_and_has_become_the_way_on_comes_again(update):
    save = update.save("game:to_pylon", -1)
    assert save["machines"][0]["snapshot"]["activities"]["game:to_pylon/say"]["spent"]
    update.replace(GAME, "zone.entered.pylon_yard:", "audio.ended:")
    game = update.play(save)
    assert (game.active["game"], game.lines, len(game.detours)) == (["to_pylon"], ["go_to_pylon"], 1)
    game.play_until("game:raising")


def test_a_step_back_over_a_finished_repair_skips_it_and_keeps_what_it_did(update):
    update.replace(GAME, "has_key: false", "has_key: false, oil: null", "if: has_key", "if: oil")
    update.replace(
        GAME,
        "has_key: true}, hide: box]}}",
        "oil: thin}]}}\n    after: {60: {to: outage, do: [set: {oil: thick}]}}",
    )
    game = update.resume("game:watering")
    assert (game.active["game"], game.mended) == (["fetching"], {"ebike", "pylon"})
    game = update.play(game.snapshot())
    assert (game.finishes(), game.played & {"ebike", "pylon"}, game.world.town.value("power").end) == (
        True,
        set(),
        True,
    )


def test_a_story_that_means_to_play_a_mission_twice_still_does_after_an_edit(update):
    update.replace(GAME, "mission: pylon", "mission: ebike")
    game = update.resume("ebike:done")
    game.play_until("game:fetching")
    update.replace(GAME, "text: Fetch", "text: Bring")
    game = update.play(game.snapshot())
    game.play_until("game:pylon")
    assert game.active["ebike"] == ["waiting"]


@pytest.mark.parametrize("state", ["pylon:fitting", "game:watering"])
def test_a_renamed_mission_keeps_its_repair(update, content, state):
    before = Hurrying(content, update.save(state))
    (update.folder / PYLON).rename(update.folder / "machines/missions/tower.yaml")
    update.replace(GAME, "mission: pylon", "mission: tower")
    game = update.resume(state)
    assert (game.active["tower"], seats(game, "tower")) == (before.active["pylon"], seats(before, "pylon"))
    assert (game.active["case[tower]"], game.detours) == (before.active["case[pylon]"], [])


@pytest.mark.parametrize(("was", "finished"), [("", False), ("was: pylon\n", True)])
def test_another_mission_is_taken_for_a_finished_one_only_if_it_says_so(update, was, finished):
    (update.folder / PYLON).unlink()
    values = "{object: pylon, broken: [node: transformer], spares: [], fixed_line: all_fixed}"
    update.write("machines/missions/tower.yaml", f"{was}use: repair\nwith: {values}")
    update.replace(GAME, "mission: pylon", "mission: tower")
    assert ("tower" in update.resume("game:watering").mended) == finished


def test_a_finished_mission_that_is_taken_out_and_put_back_is_still_finished(update):
    mission = (update.folder / PYLON).rename(update.folder / "pylon.txt")
    update.replace(GAME, ", mission: pylon]\n    on: {mission.done:", "]\n    after: {1:")
    meanwhile = update.resume("game:watering").snapshot()
    mission.rename(update.folder / PYLON)
    game = update.play(meanwhile)
    assert (game.mended, seats(game, "pylon")["cable_16a"]) == ({"ebike", "pylon"}, "socket")


def test_a_finished_mission_stays_finished_when_a_step_is_added_after_its_end(update):
    update.replace(REPAIR, "complete: {final: true}", "complete: {after: {900: over}}\n  over: {final: true}")
    assert update.resume("game:fetching").active["ebike"] == ["over"]


@pytest.mark.parametrize(("state", "added"), [("pylon:ready", "socket"), ("game:watering", "slot")])
def test_only_the_parts_that_changed_start_again_and_none_of_a_finished_repair(update, content, state, added):
    before = seats(Hurrying(content, update.save(state)), "pylon")
    update.replace(PYLON, "broken:\n", "broken:\n    - {node: transformer}\n", "cable_16a", "cooling_core")
    game = update.resume(state)
    assert before.pop("cable_16a") == "socket"
    assert seats(game, "pylon") == before | {"transformer": added, "cooling_core": "socket"}
    game.play_until("game:outro" if added == "slot" else "pylon:reassembling")


def test_a_region_that_is_added_hears_that_the_parts_are_in_place(update):
    added = "          tidy:\n            states: {no: {on: {parts.stowed: yes}}, yes: }\n          target:\n"
    update.replace(REPAIR, "          target:\n", added)
    game = update.resume("pylon:ready")
    game.run.tick()
    assert game.is_in("pylon:tidy.yes")


def test_a_loose_part_is_not_left_behind_by_an_object_that_is_moved(update):
    game = update.resume("part[relay]:held", 1)
    for _ in range(30):
        game.tick(Input(use=True, yaw=0.1))
    game.wait(3)
    assert game.world.repairs["pylon"].parts["relay"].seat is None
    update.replace(MAP, "[18, 0, 8]", "[40, 0, 8]")
    game = update.play(game.snapshot())
    assert (game.world.repairs["pylon"].parts["relay"].seat or Seat("socket", "")).kind == "slot"
    game.play_until("pylon:reassembling")


def test_what_was_done_to_a_renamed_placement_stays_done(update):
    update.replace(MAP, '"box"', '"chest"', '"name": "ebike",', '"name": "ebike", "id": "cycle",')
    keys = "ride", "target", "at", "vehicle", "behold", "park"
    update.replace(GAME, "box", "chest", *(f"{key}: {name}" for key in keys for name in ("ebike", "cycle")))
    update.replace(GAME, "cycle_site", "ebike_site")
    update.replace("machines/missions/ebike.yaml", "object: ebike", "object: cycle")
    game = update.resume("game:to_pylon")
    assert (game.world.hidden, list(game.world.vehicles)) == (["chest"], ["cycle"])
    assert "ride[cycle]" in game.active


def test_any_interaction_machine_is_restored_whatever_it_is_about(update):
    update.write("machines/interactions/bell.yaml", "states: {a: {after: {1: b}}, b: {after: {9: a}}}")
    game = update.resume("game:fetching")
    owner = game.machines.running(Activity)[0]
    game.machines.spawn("bell", "tower", owner, subject="a bell")
    game.wait(2)
    assert update.play(game.snapshot()).active["bell[tower]"] == ["b"]


def test_keys_that_this_release_does_not_know_are_written_back(update):
    save = json.loads(json.dumps(update.save("game:fetching")))
    save["world"]["weather"], save["world"]["player"]["hat"], save["mod"] = {"rain": [1]}, "red", 2
    game = update.play(save)
    game.wait(0.1)
    again = game.snapshot()
    assert (again["world"]["weather"], again["world"]["player"]["hat"], again["mod"]) == (
        {"rain": [1]},
        "red",
        2,
    )


def test_hot_reload_steps_back_and_says_so_but_stays_in_a_dead_end(update):
    game = update.resume("game:to_pylon", -1)
    reloader = Reloader(game, game.content)
    update.replace(GAME, "zone.entered.pylon_yard:", "nothing.yet:")
    reloader.poll()
    assert ("resumed" not in {each.code for each in reloader.problems}, game.lines) == (True, [])
    update.replace(GAME, "nothing.yet:", "audio.ended:")
    reloader.poll()
    assert ([each.code for each in reloader.problems], game.lines) == (["resumed"], ["go_to_pylon"])


def test_a_player_whom_new_walls_shut_in_is_moved_out(update):
    save = update.save("game:to_pylon")
    x, _, z = save["world"]["player"]["feet"]
    walls = [
        {
            "name": "crates",
            "position": [x + across, 0, z + along],
            "scale": [6 - 2 * abs(across), 3, 6 - 2 * abs(along)],
        }
        for across, along in ((2.7, 0), (-2.7, 0), (0, 2.7), (0, -2.7))
    ]
    village = json.loads((update.folder / MAP).read_text())
    update.write(MAP, json.dumps(village | {"children": village["children"] + walls}))
    game = update.play(save)
    assert math.hypot(game.world.player.feet.x - x, game.world.player.feet.z - z) > 3
    game.play_until("game:raising")
