import pytest

from fabrik.migrations import Format, NewerVersionError
from tests.game.saving.hurrying import Hurrying


def as_version_1(snapshot):
    town = snapshot["world"]["town"]
    power = {"on": bool(town["values"]["power"]["end"]), "origin": None, "since": 0.0, "speed": 0.0}
    town = {"hour": town["hour"], "power": power, "wilt": {"start": 0.0, "end": 0.0}}
    return {"version": 1, "world": snapshot["world"] | {"town": town}, "machines": snapshot["machines"]}


def test_steps_run_in_order_from_the_version_that_was_stored():
    form = Format("list", (lambda data: data | {"a": [2]}, lambda data: data | {"a": [*data["a"], 3]}))
    assert [form.upgraded({"version": each, "a": []})["a"] for each in (1, 2, 3)] == [[2, 3], [3], []]
    with pytest.raises(NewerVersionError, match="this list is version 4, and this game reads 3"):
        form.upgraded({"version": 4})


def test_a_save_of_version_1_from_a_game_of_ones_own_is_unchanged_by_being_opened(content, saves):
    for snapshot, _, _ in saves[::11]:
        opened = Hurrying(content, as_version_1(snapshot)).snapshot()
        assert (as_version_1(opened), opened["outline"]) == (as_version_1(snapshot), snapshot["outline"])


@pytest.mark.parametrize("state", ["pylon:waiting", "pylon:ready", "game:watering"])
def test_a_save_of_version_1_from_a_game_of_ones_own_goes_on_after_renames(update, content, state):
    before = Hurrying(content, update.save(state))
    for old, new in (("waiting", "idle"), ("complete", "over"), ("stowed", "away")):
        update.rename_step(old, new)
    update.replace(
        "machines/game.yaml",
        "  pylon:",
        "  climbing:",
        "/pylon",
        "/climbing",
        "mission: pylon",
        "mission: tower",
    )
    (update.folder / "machines/missions/pylon.yaml").rename(update.folder / "machines/missions/tower.yaml")
    game = update.play(as_version_1(update.save(state)))
    game.wait(0.1)
    assert (game.sight.objective.text, len(game.mended)) == (before.sight.objective.text, len(before.mended))
    game.play_until("game:outro" if len(game.mended) == 2 else "tower:reassembling")


def test_a_mission_that_an_earlier_release_saved_as_locked_for_good_is_unlocked(content, at):
    save = as_version_1(at("ebike:waiting").snapshot())
    mission = next(each for each in save["machines"] if each["role"]["name"] == "ebike")
    mission["snapshot"] = {
        "active": ["locked"],
        "activities": {"ebike:/workpiece": {"spent": False, "progress": {}}},
    }
    assert Hurrying(content, save).active["ebike"] == ["waiting"]
