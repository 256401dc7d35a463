import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabrik.content.map.reader import read_map
from fabrik.editor.documents.gizmo_drag import GizmoDrag, angles_of, rotations_of
from fabrik.editor.documents.map_edits import new_node
from fabrik.editor.documents.map_tree import node_at, text_of, walk
from fabrik.editor.documents.picking import pick
from fabrik.editor.documents.saving import save
from fabrik.editor.documents.tree_rows import TreeRows
from fabrik.editor.documents.world_transforms import WorldTransforms, targets_of
from fabrik.game.geometry import Vec
from fabrik.problems import ContentError
from tests.editor.folders import LAYOUTS, NODES, changed_lines, fill, opened
from tests.gltf import Gltf

DOWN = Vec(0, -1, 0)


def one(project, name):
    return project.map.named(name)[0]


def about_y(angle):
    return rotations_of(np.array([[0, 0, 0, 0, angle, 0]]))[0]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "nodes", [NODES, NODES["children"], [], {"name": "alone"}], ids=["root", "list", "empty", "one"]
)
def test_any_layout_is_held_exactly_and_takes_a_new_node(tmp_path, layout, nodes):
    project = opened(fill(tmp_path, layout, nodes))
    before = read_map(project.map.file)
    assert text_of(project.map.state) == LAYOUTS[layout](nodes)
    project.map.add(new_node("rock", (1, 2, 3)))
    save(project)
    after = read_map(project.map.file)
    assert (after.nodes, after.placements[-1].position) == (before.nodes + 1, (1, 2, 3))


def test_a_move_rewrites_only_the_numbers_that_changed(project):
    project.map.place([one(project, "tree")], [(1.5, 0, 7.123456, 0, 2.6, 0, 1, 1, 1)])
    assert list(changed_lines(project.map.saved, project.map.text).values()) == ["7.1235"]


def test_a_node_with_no_transform_gains_only_the_key_that_it_needs(project):
    project.map.place([well := one(project, "well")], [(0, 0, 0, 0, 1, 0, 1, 1, 1)])
    assert well.value == {"name": "well", "rotation": [0, 1, 0]}


@pytest.mark.parametrize(
    "keys",
    [
        {"matrix": [0, 0, -2, 0, 0, 2, 0, 0, 2, 0, 0, 0, 12, 0, -7, 1]},
        {"x": 12, "z": -7, "quaternion": [0, 0.7071, 0, 0.7071], "scale": 2},
        {"position": {"x": 12, "y": 0, "z": -7}, "rotation": [0, 0.7071, 0, 0.7071], "scaling": [2, 2, 2]},
    ],
)
def test_a_node_in_another_tools_keys_is_moved_saved_and_put_back(tmp_path, keys):
    project = opened(fill(tmp_path, nodes=[keys | {"name": "tree", "uuid": 7}]))
    before = project.map.text
    (drag := GizmoDrag(WorldTransforms(project.map, project.model_cache), [one(project, "tree")])).shift(
        np.eye(3)[0]
    )
    drag.commit()
    save(project)
    town = read_map(project.map.file)
    (tree,) = town.placements
    assert [*tree.position, *tree.rotation, *tree.scale] == pytest.approx(
        [13, 0, -7, 0, math.pi / 2, 0, 2, 2, 2]
    )
    assert (set(tree.source.value), town.lint()) == ({"name", "uuid", "position", "rotation", "scale"}, [])
    project.history.undo()
    assert project.map.text == before


def test_moving_a_node_leaves_those_inside_it_where_they_were(tmp_path):
    nodes = [{"name": "well", "children": [{"name": "tree", "translation": [1, 0, 2]}]}]
    project = opened(fill(tmp_path, nodes=nodes))
    project.map.place([one(project, "well")], [(5, 0, 0, 0, 0, 0, 1, 1, 1)])
    save(project)
    assert [each.position for each in read_map(project.map.file).placements] == [(5, 0, 0), (1, 0, 2)]


def test_a_road_takes_its_points_along(project):
    project.map.place([lane := one(project, "lane")], [(0, 0, 5, 0, math.pi / 2, 0, 1, 1, 1)])
    assert lane.placed.points == ((0, 0, 5), (0, 0, -5))


def test_a_copy_never_takes_the_name_that_machines_know_its_original_by(project):
    copies = project.map.duplicate([one(project, name) for name in ("spare", "well", "yard", "tree")])
    assert {copy.title for copy in copies} == {"spare_2 (crate)", "well_2 (well)", "yard_2", "tree"}
    save(project)
    named = read_map(project.map.file).named
    assert [len(named[name]) for name in ("spare", "well", "yard", "tree")] == [1, 1, 1, 3]


def test_a_new_node_joins_the_group_of_the_selection(project):
    empty = next(node for node in walk(project.map.roots) if node.name == "empty")
    assert project.map.add(new_node("rock", (0, 0, 0)), one(project, "tree")).parent.name == "wood"
    project.map.add(new_node("mark", (0, 0, 0), "site"), empty)
    assert json.loads(project.map.text)["children"][-1]["children"][0]["role"] == "site"


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda it, well: it.set([well], "id", "spare"), "used twice"),
        (lambda it, well: it.set([well], "name", ""), "needs a name"),
        (lambda it, well: it.place([well], [(math.nan,) * 9]), "three numbers"),
        (lambda it, well: it.delete([well, *it.roots]), "one root"),
    ],
)
def test_an_impossible_edit_is_refused_and_leaves_nothing_behind(project, edit, reason):
    with pytest.raises(ContentError, match=reason):
        edit(project.map, one(project, "well"))
    assert not project.unsaved
    assert not project.history.done


@pytest.mark.parametrize(
    "text",
    [
        '[{"name": "a", "x": 1, "z": 1, "children": [\n{"name": "b"}]}]',
        "[1]",
        "3",
        '{"children": 3}',
        '[\n{"name": 4}]',
        '{"version": 9}',
        "[" * 900 + "]" * 900,
    ],
)
def test_a_map_that_the_game_refuses_is_refused_alike(tmp_path, text):
    (tmp_path / "map.json").write_text(text)
    with pytest.raises(ContentError) as editors:
        opened(tmp_path)
    with pytest.raises(ContentError) as games:
        read_map(tmp_path / "map.json")
    assert str(editors.value) == str(games.value)


def test_a_line_of_the_file_leads_to_its_node(project):
    for placed in read_map(project.map.file).placements:
        assert node_at(project.map.state, placed.source.line + 1).placed.position == placed.position


def test_a_drag_is_shown_at_once_and_is_one_step(project):
    world, tree = WorldTransforms(project.map, project.model_cache), one(project, "tree")
    drag = GizmoDrag(world, [tree])
    for metres in (0.3, 1.1, 2.2):
        drag.shift(np.array([metres, 0, 0]), grid=1)
    assert (world.middle([tree.number]).tolist(), project.unsaved) == ([4, 0, -2.25], [])
    drag.commit()
    assert (tree.placed.position, len(project.history.done)) == ((4, 0, -2.25), 1)


def test_a_group_turns_about_its_middle_and_a_yaw_stays_a_yaw(project):
    world = WorldTransforms(project.map, project.model_cache)
    trees = targets_of([one(project, "tree").parent])
    (drag := GizmoDrag(world, trees)).turn(about_y(math.pi))
    drag.commit()
    assert [tree.placed.position for tree in trees] == [(6, 0, 0), (1.5, 0, -2.25)]
    assert np.abs([tree.placed.rotation[::2] for tree in trees]).max() == 0
    assert math.cos(trees[0].placed.rotation[1]) == pytest.approx(-math.cos(2.6), abs=1e-4)


@settings(max_examples=60)
@given(*[st.tuples(*[st.one_of(st.floats(-7, 7), st.sampled_from([math.pi / 2, -math.pi / 2]))] * 3)] * 2)
def test_any_rotation_has_its_angles(angles, near):
    rotation = rotations_of(np.array([[0, 0, 0, *angles]]))
    found = angles_of(rotation, np.array([near]))
    assert rotations_of(np.hstack([[[0, 0, 0]], found])) == pytest.approx(rotation, abs=1e-4)


def test_what_moves_sideways_follows_the_terrain_even_after_that_has_moved(folder):
    Gltf().sheet([(-20, 0, 20), (20, 4, 20), (20, 4, -20), (-20, 0, -20)]).write(folder / "models/terrain")
    project = opened(folder)
    terrain, well = project.map.add(new_node("terrain", (0, 0, 0))), one(project, "well")
    world = WorldTransforms(project.map, project.model_cache)
    (drag := GizmoDrag(world, [well], grounded=True)).shift(np.array([10, 0, 0]))
    drag.commit()
    assert well.placed.position == (10, 1, 0)  # as far under it as it was
    project.map.place([terrain], [(0, 5, 0, 0, 0, 0, 1, 1, 1)])
    world.refresh()
    assert world.middle([one(project, "yard").number])[1] == pytest.approx(7)
    (drag := GizmoDrag(world, [well])).drop()
    drag.commit()
    assert well.placed.position == (10, 8, 0)


def test_a_ray_meets_the_nearest_triangle_and_not_a_box(tmp_path):
    """The arch's box holds the cube, which is seen through it."""
    arch = Gltf().floor(3, 1, translation=[-4, 0, 0]).floor(3, 1, translation=[4, 0, 0])
    arch.write(tmp_path / "models/arch")
    nodes = [{"name": "arch", "rotation": [0, math.pi / 2, 0], "scale": [-2, 1, 1]}, {"name": "cube"}]
    project = opened(fill(tmp_path, nodes=nodes))
    world = WorldTransforms(project.map, project.model_cache)

    def under(x, z):
        world.refresh()
        hit = pick(world, Vec(x, 10, z), DOWN)
        return hit.node and hit.node.name, round(hit.point.y, 3)

    assert [under(0, 0), under(0, 8), under(8, 0)] == [("cube", 0.5), ("arch", 3), (None, 0)]
    project.map.flag([one(project, "cube")], hidden=True)
    project.map.delete([one(project, "arch")])
    assert [under(0, 0), under(0, 8)] == [(None, 0), (None, 0)]
    project.history.undo()
    assert under(0, 8) == ("arch", 3)
    assert not project.unsaved


def test_a_model_that_is_exported_meanwhile_takes_its_cubes_place(project, folder):
    world = WorldTransforms(project.map, project.model_cache)
    Gltf().floor(2, 1).write(folder / "models/well")
    assert project.model_cache.poll()
    world.reload_models()
    world.refresh()
    assert pick(world, Vec(0.1, 10, 0), DOWN).point.y == pytest.approx(2)


def test_the_tree_unfolds_and_searches_without_case_or_accents(project):
    tree_rows = TreeRows(project.map)
    assert len(tree_rows.rows) == 7
    assert tree_rows.reveal(project.map.named("tree")[1]) == 3
    for search, titles in (
        ("SCENE", ["Scène"]),
        ("tree", ["tree"] * 2),
        ("zone ya", ["yard"]),
        ("spa", ["spare (crate)"]),
    ):
        tree_rows.search = search
        assert [node.title for node in tree_rows.rows] == titles
