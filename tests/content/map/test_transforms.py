"""Map nodes that are placed in another tool's way."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fabrik.content.json_file import parse_json
from fabrik.content.map.reader import composed_matrices, map_of, matrices_of
from fabrik.problems import ContentError

HERE, HALF = [12, 0, -7], 0.5**0.5
COLUMNS = [[0, 0, -2, 0], [0, 2, 0, 0], [2, 0, 0, 0], [*HERE, 1]]
ROWS = np.transpose(COLUMNS).tolist()
MATRIX = np.ravel(COLUMNS).tolist()
PLAIN = {"position": HERE, "rotation": [0, math.pi / 2, 0], "scale": [2, 2, 2]}


def read(*nodes):
    return map_of(parse_json(Path("map.json"), json.dumps([{"name": "tree"} | each for each in nodes])))


def but(part, **keys):
    return {key: value for key, value in PLAIN.items() if key != part} | keys


@pytest.mark.parametrize(
    "node",
    [
        *({"matrix": each} for each in (MATRIX, COLUMNS, ROWS, {"elements": MATRIX})),
        *({key: MATRIX} for key in ("matrixWorld", "matrix_world", "transform")),
        {"matrix": MATRIX, "position": HERE, "quaternion": [0, -HALF, 0, -HALF]},
        *(but("position", **{key: HERE}) for key in ("translation", "location", "pos", "localPosition")),
        but("position", x=12, y=0, z=-7),
        but("position", X=12, Z=-7),
        but("position", position={"x": 12, "y": 0, "z": -7, "isVector3": True}),
        *(but("rotation", **{key: [0, HALF, 0, HALF]}) for key in ("rotation", "quaternion")),
        but("rotation", rotation={"w": 0.71, "x": 0, "y": 0.71, "z": 0}),
        but("rotation", rotation=[0, math.pi / 2, 0, "YXZ"]),
        but("rotation", rotation={"_x": 0, "_y": math.pi / 2, "_z": 0, "_order": "XYZ"}),
        *(but("scale", scale=each) for each in (2, {"x": 2, "y": 2, "z": 2})),
        but("scale", scaling=[2, 2, 2]),
        PLAIN | {"x": 300, "y": 40, "location": "north field", "matrix": [1, 2], "yaw": 90},
    ],
    ids=json.dumps,
)
def test_each_way_of_writing_gives_the_same_place(node):
    town = read(node)
    assert matrices_of(town.placements)[0] == pytest.approx(np.array(ROWS[:3]), abs=1e-6)
    assert not town.lint()


@settings(max_examples=60)
@given(
    st.tuples(*[st.one_of(st.floats(-7, 7), st.sampled_from([math.pi / 2, -math.pi / 2]))] * 3),
    st.tuples(*[st.sampled_from([-3, 0.01, 1])] * 3),
)
def test_any_matrix_is_read_as_itself(angles, scale):
    matrix = composed_matrices(np.array([[*HERE, *angles, *scale]]))
    town = read({"matrix": np.vstack([matrix[0], (0, 0, 0, 1)]).T.ravel().tolist()})
    assert matrices_of(town.placements) == pytest.approx(matrix, abs=1e-5)


def test_a_large_turn_about_y_stays_only_that():
    (node,) = read({"quaternion": [0, math.sin(1.3), 0, math.cos(1.3)]}).placements
    assert node.rotation == pytest.approx((0, 2.6, 0))


@pytest.mark.parametrize(
    ("node", "words"),
    [
        ({"matrix": np.ravel(ROWS).tolist()}, "'matrix' .* column by column"),
        ({"matrix": [*COLUMNS[:3], [0, 0, 0, 1]]}, "'matrix' .* column by column"),
        ({"transform": MATRIX[:12]}, "'transform' .* 16 numbers"),
        ({"matrix": [1, *MATRIX[1:]]}, "'matrix' .* shears"),
        ({"transform": {"position": HERE}}, "'transform' .* Write \"position\""),
        ({"translation": [12, -7]}, "'translation' .* three numbers"),
        ({"location": "12, 0, -7"}, "'location' .* three numbers"),
        ({"x": 12, "y": -7}, "'x' .* with y up"),
        ({"pos_x": 12, "pos_z": -7}, "'pos_x'"),
        ({"matrix": MATRIX, "translation": [1, 2, 3]}, "'translation' and 'matrix' .* two positions"),
        ({"rotation": [0, 1, 0, 1.57]}, "'rotation' .* quaternion of length 1"),
        ({"rotation": {"x": 0, "y": 90, "z": 0}}, "not degrees"),
        ({"rotation": [1, 1, 0, "ZYX"]}, "order XYZ"),
        *(({key: 90}, f"'{key}' .* in radians") for key in ("yaw", "rotationY")),
        ({"rotation_quaternion": [HALF, 0, HALF, 0]}, "'rotation_quaternion'"),
        (PLAIN | {"children": [{"name": "b", "translation": HERE}]}, "inside 'tree'.* 'translation'"),
        ({"role": "group", "matrix": MATRIX, "children": [{"name": "b"}]}, "inside 'tree'.* 'matrix'"),
    ],
)
def test_what_is_ambiguous_is_refused_by_name(node, words):
    with pytest.raises(ContentError, match=f"map.json:1: .*{words}"):
        read(node)


def test_nesting_is_read_where_it_can_mean_only_one_thing():
    inside = [{"name": "a", "matrixWorld": MATRIX}, {"name": "b", "position": HERE}]
    still = {"role": "group", "translation": [0, 0, 0], "children": [{"name": "c", "matrix": MATRIX}]}
    town = read({"role": "group", "matrix": MATRIX, "children": inside}, still)
    assert [list(node.position) for node in town.placements] == [HERE] * 3


@pytest.mark.parametrize(
    ("node", "words"), [({"matrix": MATRIX}, "'matrix' disagrees"), ({"rotation": [0, 90, 0]}, "degrees")]
)
def test_the_maps_own_keys_count_as_they_are_written(node, words):
    town = read(node := {"position": [1, 2, 3]} | node)
    (tree,) = town.placements
    assert (tree.position, list(tree.rotation)) == ((1, 2, 3), node.get("rotation", [0, 0, 0]))
    assert [(each.severity, words in each.remark) for each in town.lint()] == [("warning", True)]
