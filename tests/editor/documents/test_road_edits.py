import pytest

from fabrik.content.map.reader import read_map
from fabrik.editor.documents import road_edits
from fabrik.editor.documents.picking import pick
from fabrik.editor.documents.saving import save
from fabrik.editor.documents.world_transforms import WorldTransforms
from fabrik.game.geometry import Vec
from fabrik.problems import ContentError
from tests.editor.folders import LAYOUTS, changed_lines, fill, opened
from tests.gltf import Gltf


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_road_is_read_as_it_was_edited_and_keeps_two_points(tmp_path, layout):
    project = opened(fill(tmp_path, layout))
    town, (lane,) = project.map, project.map.named("lane")
    for index, point in ((1, (5, 0, 1)), (3, (14, 0, 0)), (0, (-3, 0, 0.456))):
        road_edits.insert_point(town, lane, index, point)
    road_edits.delete_point(town, lane, 3)
    road_edits.set_width(town, lane, 6)
    save(project)
    read = read_map(town.file).named["lane"][0]
    assert (read.points, read.width) == (((-3, 0, 0.46), (0, 0, 0), (5, 0, 1), (14, 0, 0)), 6)
    assert read.position == read.points[0]
    road_edits.delete_point(town, lane, 3)
    road_edits.delete_point(town, lane, 0)
    with pytest.raises(ContentError, match="at least two"):
        road_edits.delete_point(town, lane, 0)


def test_a_moved_point_changes_only_its_own_numbers(project):
    road_edits.move_point(project.map, project.map.named("lane")[0], 1, (10, 0, 2.5))
    assert list(changed_lines(project.map.saved, project.map.text).values()) == ["2.5"]


def test_a_road_with_no_points_takes_some_and_another_tools_are_left_alone(tmp_path):
    nodes = [{"name": "bare", "role": "road"}, {"name": "odd", "role": "road", "points": [{"x": 1}]}]
    town = opened(fill(tmp_path, nodes=nodes)).map
    bare, odd = town.roots
    road_edits.insert_point(town, bare, 0, (1, 2, 3))
    with pytest.raises(ContentError, match="cannot be read"):
        road_edits.insert_point(town, odd, 0, (1, 2, 3))
    assert (bare.value["points"], odd.value) == ([[1, 2, 3]], nodes[1])


def test_a_point_lands_on_the_ground_behind_a_building(tmp_path):
    Gltf().floor(-2, 50).write(tmp_path / "models/terrain")
    project = opened(fill(tmp_path, nodes=[{"name": "terrain"}, {"name": "barn"}]))
    world, ray = WorldTransforms(project.map, project.model_cache), (Vec(0, 9, 0), Vec(0, -1, 0))
    assert (pick(world, *ray).node.name, pick(world, *ray, only_ground=True).point) == ("barn", Vec(0, -2, 0))
