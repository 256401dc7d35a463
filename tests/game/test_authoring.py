import difflib
import json

import pytest

from fabrik.game.authoring.mission import add_mission
from fabrik.game.content import load_content
from fabrik.problems import ContentError
from tests.playing import Playing

GAME = "machines/game.yaml"


def files_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_comments_line_ends_and_the_rest_of_the_map_stay_as_they_were(copy):
    copy.edit(
        GAME,
        "    on: {mission.done: to_farm}\n",
        "    on:\n      mission.done:  # at last\n        to: to_farm  # to_farm\n\n  # The long walk.",
    )
    story, town = copy.folder / GAME, copy.folder / "assets/map.json"
    story.write_bytes(story.read_bytes().replace(b"\n", b"\r\n"))
    before = story.read_bytes().splitlines(), json.loads(town.read_bytes())
    add_mission(copy.folder, "windmill", "pylon")

    after = story.read_bytes()
    assert after.count(b"\n") == after.count(b"\r\n")
    changes = list(difflib.ndiff([line.decode() for line in before[0]], after.decode().splitlines()))
    assert [line for line in changes if line.startswith("-")] == ["-         to: to_farm  # to_farm"]
    assert b"to: to_windmill  # to_farm" in after
    assert b"# The long walk.\r\n  to_farm:" in after
    assert json.loads(town.read_bytes())["children"][:-3] == before[1]["children"]


def test_missions_can_be_added_after_each_other_under_any_name_on_free_ground(copy, at):
    for name, after in [("éolienne", "farm"), ("12", "éolienne"), ("tree", "ebike")]:
        add_mission(copy.folder, name, after)
    game = Playing(load_content(copy.folder))
    for name in ("éolienne", "12", "tree"):
        bench = game.content.benches[name]
        others = (node for node in game.content.assets.map.placements if node is not bench.placement)
        assert (
            min(
                abs(complex(*node.position[::2]) - complex(bench.origin.x, bench.origin.z)) for node in others
            )
            >= 8
        )
    for last, added, then in (("ebike", ["tree"], "to_gate"), ("farm", ["éolienne", "12"], "outro")):
        game = at(f"{last}:done", game.content)
        game.play_until(f"game:{then}")
        assert [change.machine for change in game.run.changes if change.active == ("complete",)] == [
            last,
            *added,
        ]


@pytest.mark.parametrize(
    ("name", "after", "words"),
    [
        ("farm", "pylon", "taken"),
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
    for mission in ("ebike", "pylon", "farm"):
        copy.edit(f"machines/missions/{mission}.yaml", "with:\n", "with:\n  mood: calm\n")
    before = files_of(copy.folder)
    with pytest.raises(ContentError, match="nothing was changed"):
        add_mission(copy.folder, "windmill", "pylon")
    assert files_of(copy.folder) == before


def test_a_game_that_was_not_proven_before_is_not_called_so(copy):
    copy.edit(GAME, "    on: {mission.done: outro}\n", "")
    assert add_mission(copy.folder, "NEXT_mill", "pylon")[1] is False
