import json

import numpy as np
import pytest

from fabrik.content.gltf.loader import read_model
from fabrik.game.content import load_content
from fabrik.problems import ContentError
from tests.gltf import uri

TRIANGLE = np.array([(0, 0, 0), (1, 0, 0), (0, 2, 0)], "<f4").tobytes()


def gltf(nodes, count=3, **more):
    return json.dumps(
        {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": nodes,
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "buffers": [{"byteLength": len(TRIANGLE), "uri": uri(TRIANGLE)}],
            "bufferViews": [{"buffer": 0, "byteLength": len(TRIANGLE)}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": count, "type": "VEC3"}],
        }
        | more
    )


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "model.gltf").write_text(text)
        return read_model(tmp_path / "model.gltf", "thing")

    return read


WRAPPED = [
    {"name": "Scene", "children": [1, 7]},
    {"name": "Moto", "children": [2], "translation": [0, 1, 0]},
    {"name": "Wrapper", "children": [3, 4]},
    {"name": "frame", "mesh": 0},
    {"name": "engine", "children": [5, 6], "translation": [3, 0, 0]},
    {"name": "block", "mesh": 0},
    {"name": "cooling_core", "mesh": 0, "translation": [0, 0, 1]},
    {"name": "placeholder_1", "translation": [1, 2, 3]},
]


def test_parts_are_the_modellers_groups_below_any_wrappers(read):
    model = read(gltf(WRAPPED))
    assert [part.name for part in model.parts] == ["frame", "engine"]
    assert [(node.name, node.origin) for node in model.placeholders] == [("placeholder_1", (1, 2, 3))]
    assert model.mesh.bounds == ((0, 1, 0), (4, 3, 1))


def test_a_broken_node_deep_in_a_group_explodes_as_a_piece_of_its_own(copy):
    (copy.folder / "assets/models/ebike/model.glb").unlink()
    (copy.folder / "assets/models/ebike/model.gltf").write_text(gltf(WRAPPED))
    pieces = load_content(copy.folder).benches["ebike"].pieces
    assert {piece.name: len(piece.mesh.triangles) for piece in pieces} == {
        "frame": 1,
        "engine": 1,
        "cooling_core": 1,
    }
    assert [piece.direction.length for piece in pieces] == pytest.approx([1, 1, 1])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (gltf([{"mesh": 0}], count=30), "not a sound glTF"),
        (gltf([{"children": [0]}]), "two parents"),
        (gltf([{"name": "empty"}]), "nothing to draw"),
        (gltf([{"mesh": 0}], extensionsRequired=["EXT_meshopt_compression"]), "EXT_meshopt_compression"),
        (gltf([{"mesh": 0}], buffers=[{"byteLength": 36, "uri": "../elsewhere.bin"}]), "outside"),
        ("[]", "not a sound glTF"),
    ],
)
def test_a_faulty_model_is_refused_by_name(read, text, words):
    with pytest.raises(ContentError, match=f"model.gltf.*{words}"):
        read(text)
