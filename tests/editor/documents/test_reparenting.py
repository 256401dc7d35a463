import json
from collections import Counter
from difflib import ndiff
from random import Random

import pytest

from fabrik.content.json_file import parse_json
from fabrik.content.map.reader import MAX_DEPTH, map_of
from fabrik.editor.documents.map_tree import walk
from fabrik.editor.documents.reparenting import group, reparent, shift, ungroup
from fabrik.problems import ContentError
from tests.editor.folders import LAYOUTS, NODES, fill, opened

OTHER_TOOLS = [
    {"name": "barn", "translation": [4, 0, 1], "children": [{"name": "roof", "type": "Mesh"}]},
    {"name": "moved", "role": "group", "position": [9, 0, 0], "children": []},
    {"name": "turned", "role": "group", "quaternion": [0, 0.7071, 0, 0.7071]},
    {"name": "rock", "type": "Mesh", "matrix": [0, 0, -2, 0, 0, 2, 0, 0, 2, 0, 0, 0, 12, 0, -7, 1]},
    {"name": "well", "children": None},
    {"name": "herd", "role": "group", "children": [{"name": "cow", "type": "Mesh", "x": 3, "z": 5}]},
    {"name": "gate", "role": "site", "location": {"x": 1, "y": 2, "z": 3}},
    {"name": "hut", "position": [1, 0, 1], "children": [{"name": "bits", "role": "group", "children": []}]},
]


def find(town, name):
    return next(node for node in walk(town.roots) if node.name == name)


def names(node):
    return [child.name for child in node.state.children]


def as_played(town):
    read = map_of(parse_json(town.file, town.text))
    return Counter(
        (each.name, each.role, *(round(n, 4) + 0 for n in (*each.position, *each.basis.ravel())))
        for each in (*read.placements, *read.markers)
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_random_moves_leave_the_town_as_it_was_and_undo_to_the_same_bytes(tmp_path, layout):
    project = opened(fill(tmp_path, layout, OTHER_TOOLS, lambda text: text.replace("\n", "\r\n").encode()))
    town, random = project.map, Random(layout)
    played, saved = as_played(town), [town.data]
    for _ in range(40):
        nodes = list(walk(town.roots))
        some, parent = random.sample(nodes, random.randint(1, 3)), random.choice([town.top, *nodes])
        try:
            moved = reparent(town, some, parent, random.choice([None, *parent.state.children]))
        except ContentError:
            moved = {}
        assert all(parent in moved[node].lineage() for node in some if moved)
        saved += [town.data] * bool(moved)
        assert (as_played(town), town.data, len(project.history.done)) == (played, saved[-1], len(saved) - 1)
    assert len(saved) > 15
    while project.history.undo():
        saved.pop()
        assert town.data == saved[-1]


@pytest.mark.parametrize("layout", ["spread", "tabs"])
def test_moved_lines_are_indented_as_if_they_had_been_written_there(tmp_path, layout):
    town = opened(fill(tmp_path, layout)).map
    reparent(town, [find(town, "crate"), find(town, "wood")], find(town, "empty"))
    assert town.text == LAYOUTS[layout](json.loads(town.text))
    assert names(find(town, "empty")) == ["wood", "crate"]


def test_only_the_line_of_the_moved_node_changes(tmp_path):
    rows = ",\n".join(f'  {{"name": "{name}", "translation": [1.50, 0, 2]}}' for name in "abcd")
    (tmp_path / "map.json").write_text(f"[\n{rows}\n]\n")
    town = opened(tmp_path).map
    shift(town, [find(town, "c")], -1)
    changes = [line for line in ndiff(town.saved.splitlines(), town.text.splitlines()) if line[0] in "+-"]
    assert (names(town.top), len(changes), changes[0][1:]) == (list("acbd"), 2, changes[1][1:])


def test_a_group_takes_the_place_of_its_first_and_gives_it_back(project):
    town = project.map
    town.flag([find(town, "well")], locked=True)
    made, _ = group(town, [find(town, "well"), find(town, "crate")])
    assert (names(town.top)[:3], names(made)) == (["wood", "group", "yard"], ["crate", "well"])
    assert find(town, "well").state.locked
    ungroup(town, [made])
    assert town.text == town.saved


def test_a_move_to_where_it_is_already_is_no_step(project):
    town = project.map
    shift(town, [find(town, "wood")], -1)
    reparent(town, [find(town, "well")], town.top, find(town, "well"))
    reparent(town, [find(town, "empty")], town.top)
    assert not project.history.done


def test_what_cannot_be_moved_says_why_and_changes_nothing(project):
    town = project.map
    tree = find(town, "tree")
    for nodes, parent, why in (
        ([find(town, "wood")], tree, "wood cannot go inside itself"),
        (tree.state.children, town.top, "a piece of the model of tree"),
        ([find(town, "well")], tree.state.children[0], "holds nothing"),
    ):
        with pytest.raises(ContentError, match=why):
            reparent(town, nodes, parent)
    with pytest.raises(ContentError, match="one root"):
        group(town, [town.top])
    assert (town.text, project.history.done) == (LAYOUTS["spread"](NODES), [])


def test_the_map_is_never_nested_deeper_than_the_game_reads(tmp_path):
    node = {"name": "last"}
    for _ in range(MAX_DEPTH - 1):
        node = {"name": "ring", "role": "group", "children": [node]}
    town = opened(fill(tmp_path, "minified", [node])).map
    with pytest.raises(ContentError, match="over the limit"):
        group(town, [find(town, "last")])
    assert town.text == town.saved
