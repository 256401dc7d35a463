import json
import math

import pytest

from fabrik.content.map.reader import read_map
from fabrik.problems import ContentError
from tests.places import OUTSIDE_DATA, needs_outside_data


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "map.json").write_text(text)
        return read_map(tmp_path / "map.json")

    return read


def test_groups_organise_meshes_are_pieces_and_transforms_are_never_composed(read):
    house = {"name": "house", "position": [1, 0, 0], "children": [{"name": "roof", "type": "Mesh"}]}
    children = [house, {"name": "rock", "type": "Mesh"}, {"name": "start", "role": "spawn"}]
    town = read(json.dumps({"name": "all", "role": "group", "position": [9, 9, 9], "children": children}))
    assert [(node.name, node.position) for node in town.placements] == [
        ("house", (1, 0, 0)),
        ("rock", (0, 0, 0)),
    ]
    assert (town.nodes, [marker.name for marker in town.markers]) == (5, ["start"])


def test_a_rotation_is_euler_xyz(read):
    (node,) = read(
        json.dumps([{"name": "a", "rotation": [math.pi / 2, math.pi / 2, 0], "scale": [2, 1, 1]}])
    ).placements
    assert (node.basis @ (1, 0, 0)).tolist() == pytest.approx([0, 2, 0])


@pytest.mark.parametrize(
    ("third_line", "words"),
    [
        ('{"name": "b", "position": [1, 2]}', "three numbers"),
        ('{"name": "b", "scale": [1, NaN, 1]}', "three numbers"),
        ('{"position": [1, 2, 3]}', "'name' is missing"),
        ('{"name": "b"},', "comma"),
        ("7", "an object"),
    ],
)
def test_a_fault_is_reported_on_its_line(read, third_line, words):
    with pytest.raises(ContentError, match=f"map.json:3:.*{words}"):
        read(f'[\n{{"name": "a", "children": [{{"name": "x"}}]}},\n{third_line}\n]')


@needs_outside_data
def test_the_original_games_map_reads():
    town = read_map(OUTSIDE_DATA / "la-fabrik/map.json")
    assert (town.nodes, len(town.placements)) == (5032, 2484)
