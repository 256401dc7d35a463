import difflib
import json

import pytest

from fabrik.authoring.scaffold.new_mission import add_mission
from fabrik.problems import ContentError
from tests.playing import Playing

GAME = "machines/game.yaml"


def files_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_comments_line_ends_and_the_rest_of_the_map_stay_as_they_were(copy):
    copy.edit(
        GAME,
        "    on: {mission.done: to_farm}\n",
        "    on:\n      mission.done:  # at last\n        to: to_farm  # to_farm\n\n  # The last walk.",
    )
    story, town = copy.folder / GAME, copy.folder / "assets/map.json"
    story.write_bytes(story.read_bytes().replace(b"\n", b"\r\n"))
    before = story.read_bytes().splitlines(), json.loads(town.read_bytes())
    story.symlink_to(story.rename(copy.folder / "story.yaml"))
    add_mission(copy.folder, "windmill", "pylon")

    after = story.read_bytes()
    assert story.is_symlink()
    assert after.count(b"\n") == after.count(b"\r\n")
    changes = list(difflib.ndiff([line.decode() for line in before[0]], after.decode().splitlines()))
    assert [line for line in changes if line.startswith("-")] == ["-         to: to_farm  # to_farm"]
    assert b"to: to_windmill  # to_farm" in after
    assert b"# The last walk.\r\n  to_farm:" in after
    assert json.loads(town.read_bytes())["children"][:-3] == before[1]["children"]


@pytest.mark.slow
def test_missions_can_be_added_after_each_other_under_any_name_on_free_ground(copy, at):
    for name, after in [("éolienne", "ebike"), ("12", "éolienne"), ("tree", "pylon")]:
        add_mission(copy.folder, name, after)
    game = Playing(copy.load())
    for name in ("éolienne", "12", "tree"):
        bench = game.content.benches[name]
        others = (node for node in game.content.assets.map.placements if node is not bench.placement)
        assert (
            min(
                abs(complex(*node.position[::2]) - complex(bench.origin.x, bench.origin.z)) for node in others
            )
            >= 8
        )
    game = at("ebike:done", game.content)
    game.play_until("12:waiting")
    assert game.is_in("éolienne:complete")
    at("pylon:packing", game.content).play_until("tree:inspected")


@pytest.mark.parametrize(
    ("name", "after", "words"),
    [
        ("ebike", "pylon", "taken"),
        ("Repair", "pylon", "taken"),
        ("intro", "pylon", "taken"),
        ("mill", "pilon", "'pylon'"),
    ],
)
def test_a_refusal_changes_nothing(copy, name, after, words):
    before = files_of(copy.folder)
    with pytest.raises(ContentError, match=words):
        add_mission(copy.folder, name, after)
    assert files_of(copy.folder) == before


def test_a_mission_that_would_not_be_proven_is_taken_back(copy):
    copy.edit("machines/repair.yaml", "  fixed_line: null\n", "  fixed_line: null\n  mood: null\n")
    for mission in ("ebike", "pylon"):
        copy.edit(f"machines/missions/{mission}.yaml", "with:\n", "with:\n  mood: calm\n")
    before = files_of(copy.folder)
    with pytest.raises(ContentError, match="nothing was written"):
        add_mission(copy.folder, "windmill", "pylon")
    assert files_of(copy.folder) == before


def test_a_game_that_was_not_proven_before_is_not_called_so(copy):
    copy.edit(GAME, "    on: {mission.done: fetching}\n", "")
    assert add_mission(copy.folder, "NEXT_mill", "pylon")[1] is False


def test_a_mission_after_a_devices_starts_with_that_device(radio_copy, command):
    assert command("new", "mission", "wireless", "--after", "radio", cwd=radio_copy.folder).returncode == 0
    bench = radio_copy.load().benches["wireless"]
    assert [name for (name,) in bench.deals] == list(bench.layout.device.faults)
