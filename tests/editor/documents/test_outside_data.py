"""The content of the original game, which has neither its models nor its sounds here."""

import json

import pytest

from fabrik.editor.documents.checker import problems_of
from fabrik.editor.documents.map_tree import text_of, walk
from fabrik.editor.documents.saving import save
from tests.editor.folders import bytes_in, changed_lines, opened
from tests.places import OUTSIDE_DATA, needs_outside_data

pytestmark = needs_outside_data


@pytest.fixture
def original(tmp_path):
    for name, data in bytes_in(OUTSIDE_DATA / "la-fabrik").items():
        (tmp_path / "public" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "public" / name).write_bytes(data)
    return tmp_path / "public"


def test_it_opens_whole_and_a_move_changes_only_its_own_line(original):
    project, before = opened(original), bytes_in(original)
    placements = [node for node in walk(project.map.roots) if node.is_placement]
    assert (len(placements), len(project.dialogue.lines)) == (2484, 26)
    assert text_of(project.map.state).encode() == before["map.json"]
    assert (save(project), bytes_in(original)) == ([], before)

    placed = placements[1000].placed
    project.map.place([placements[1000]], [(1, 2, 3, *placed.rotation, *placed.scale)])
    save(project)
    after = bytes_in(original)
    assert list(changed_lines(before.pop("map.json"), after.pop("map.json")).values()) == [
        b'"position": [1, 2, 3],'
    ]
    assert after == before


def test_its_missing_sounds_are_the_problems_that_check_finds(original, command):
    problems = problems_of(opened(original).paths, {})
    assert sum("has no clip" in each.message for each in problems) == 26
    checked = json.loads(command("check", original, "--json").stdout)["problems"]
    assert sorted((each["line"], each["severity"]) for each in checked) == sorted(
        (each.line, each.severity) for each in problems
    )


def test_the_flat_map_opens(original):
    project = opened(original / "map-flat.json")
    assert sum(node.is_placement for node in project.map.roots) == len(json.loads(project.map.text))
    assert text_of(project.map.state).encode() == project.map.file.read_bytes()
