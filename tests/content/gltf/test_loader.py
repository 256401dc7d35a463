"""glTF 2.0 by its specification. Most files are other ways to write one rectangle, 2 m by 3 m."""

import json
import unicodedata
from urllib.parse import quote

import numpy as np
import pytest

from fabrik.authoring.inspection import inspect
from fabrik.content.gltf.loader import read_model
from fabrik.game.geometry import Vec
from fabrik.problems import ContentError
from tests.formats import oversize
from tests.gltf import Gltf, compressed, glb, unlit, uri

CORNERS = np.array([(0, 0, 0), (2, 0, 0), (2, 3, 0), (0, 3, 0)])
ORDER = np.array([0, 1, 2, 0, 2, 3])
COMPONENTS = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}


class File:
    def __init__(self, **node):
        self.numbers, self.primitive, self.node = b"", {"attributes": {}}, {"mesh": 0} | node
        self.document = {
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [self.node],
            "meshes": [{"primitives": [self.primitive]}],
            "accessors": [],
            "bufferViews": [],
        }

    def view(self, data, **more):
        views = self.document["bufferViews"]
        views.append({"buffer": 0, "byteOffset": len(self.numbers), "byteLength": len(data)} | more)
        self.numbers += data + bytes(-len(data) % 4)
        return len(views) - 1

    def accessor(self, values, kind="f4", **more):
        values = np.asarray(values)
        shape = f"VEC{values.shape[1]}" if values.ndim > 1 else "SCALAR"
        view = self.view(values.astype(f"<{kind}").tobytes())
        described = {
            "bufferView": view,
            "componentType": COMPONENTS[kind],
            "count": len(values),
            "type": shape,
        }
        self.document["accessors"].append({k: v for k, v in (described | more).items() if v is not None})
        return len(self.document["accessors"]) - 1

    def having(self, attribute, values, kind="f4", **more):
        self.primitive["attributes"][attribute] = self.accessor(values, kind, **more)
        return self

    def indexed(self, order=ORDER, kind="u2", **primitive):
        self.primitive |= {"indices": self.accessor(order, kind)} | primitive
        return self

    def changed(self, **document):
        self.document |= document
        return self

    def text(self, link=None):
        buffers = [{"byteLength": len(self.numbers), "uri": link or uri(self.numbers)}]
        return json.dumps(self.document | {"buffers": buffers}).encode()

    def binary(self):
        return glb(self.document | {"buffers": [{"byteLength": len(self.numbers)}]}, self.numbers)


def plain(corners=CORNERS, **node):
    return File(**node).having("POSITION", corners).indexed()


def interleaved():
    """The last element ends before its stride does."""
    file = File()
    rows = np.hstack([np.full((4, 2), 9), CORNERS, np.full((4, 1), 9)]).astype("<f4").tobytes()[:-4]
    file.view(bytes(12))
    return file.having("POSITION", CORNERS, bufferView=file.view(rows, byteStride=24), byteOffset=8).indexed()


def sparse(base, **more):
    file = File()
    indices = {"bufferView": file.view(bytes([9, 1, 2, 3])), "byteOffset": 1, "componentType": 5121}
    values = {"bufferView": file.view(CORNERS[1:].astype("<f4").tobytes())}
    overlay = {"count": 3, "indices": indices, "values": values}
    return file.having("POSITION", base, sparse=overlay, **more).indexed()


def normalised(kind):
    unit = np.sign(CORNERS) * np.iinfo(kind).max
    file = File(scale=[2, 3, 1]).changed(extensionsRequired=["KHR_mesh_quantization"])
    return file.having("POSITION", unit, kind, normalized=True).indexed()


def morphed():
    file = plain(CORNERS / 2, weights=[0.25])
    file.primitive["targets"] = [{"POSITION": file.accessor(CORNERS * 2)}]
    return file


def with_lines():
    file = plain()
    lines = {"attributes": {"POSITION": file.accessor(CORNERS * 9)}}
    file.document["meshes"][0]["primitives"] += [lines | {"mode": mode} for mode in range(4)]
    return file


def instanced(file, stated=None, **attributes):
    """With a `stated` count, the attributes have no data."""
    more = {"count": stated, "bufferView": None} if stated else {}
    named = {name: file.accessor(rows, **more) for name, rows in attributes.items()}
    file.node["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": named}}
    return file.changed(extensionsRequired=["EXT_mesh_gpu_instancing"])


HIDDEN = {"KHR_node_visibility": {"visible": False}}
ELSEWHERE = {"mesh": 0, "translation": [9, 9, 9]}
QUARTER = [0, 0, 0.5**0.5, 0.5**0.5]
TURNED = CORNERS[:, [1, 0, 2]] * (1, -1, 1)
SAME = {
    "no indices": File().having("POSITION", CORNERS[ORDER]),
    **{f"indices of {k}": File().having("POSITION", CORNERS).indexed(kind=k) for k in ("u1", "u2", "u4")},
    **{
        f"quantised to {k}": File().having("POSITION", CORNERS, k).indexed() for k in ("i1", "u1", "i2", "u2")
    },
    **{f"normalised {kind}": normalised(kind) for kind in ("i1", "u1", "i2", "u2")},
    "a stride and offsets": interleaved(),
    "sparse": sparse(CORNERS * 7),
    "sparse over nothing": sparse(CORNERS, bufferView=None),
    "a strip": File().having("POSITION", CORNERS).indexed([1, 2, 0, 3], mode=5),
    "a fan": File().having("POSITION", CORNERS).indexed([0, 1, 2, 3], mode=6),
    "an unused vertex": plain(np.vstack([CORNERS, (9, 9, 9)])),
    "points and lines too": with_lines(),
    "normals in bytes": plain().having("NORMAL", [(0, 0, 127)] * 4, "i1", normalized=True),
    "a morph target": morphed(),
    "scaled, turned and moved": plain(
        (TURNED + np.array([0, 5, 0])) / (2, 1, 1), scale=[2, 1, 1], rotation=QUARTER, translation=[5, 0, 0]
    ),
    "a matrix": plain(TURNED - (0, 0, 4), matrix=[0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 4, 1]),
    "mirrored": File(scale=[-1, 1, 1]).having("POSITION", CORNERS * (-1, 1, 1)).indexed(ORDER[::-1]),
    "under a parent": plain(TURNED).changed(nodes=[{"rotation": QUARTER, "children": [1]}, {"mesh": 0}]),
    "the second scene": plain().changed(
        nodes=[ELSEWHERE, {"mesh": 0}], scenes=[{"nodes": [0]}, {"nodes": [1]}], scene=1
    ),
    "no default scene": plain().changed(
        nodes=[{"mesh": 0}, ELSEWHERE], scenes=[{}, {"nodes": [0]}, {"nodes": [1]}]
    ),
    "no scene": plain().changed(scenes=[]),
    "Blender's lights": plain().changed(extensionsRequired=["KHR_lights_punctual", "KHR_materials_specular"]),
    "a hidden node": plain().changed(
        nodes=[{"mesh": 0}, {"children": [2], "extensions": HIDDEN}, ELSEWHERE], scenes=[{"nodes": [0, 1]}]
    ),
    "an instance": instanced(
        plain((TURNED + np.array([0, 4, 0])) / (2, 1, 1), translation=[1, 0, 0]),
        TRANSLATION=[(3, 0, 0)],
        ROTATION=[QUARTER],
        SCALE=[(2, 1, 1)],
    ),
    "a mirrored instance": instanced(
        File().having("POSITION", CORNERS * (-1, 1, 1)).indexed(ORDER[::-1]), SCALE=[(-1, 1, 1)]
    ),
    "an optional extension": plain(extensions={"ACME_glitter": {}}).changed(extensionsUsed=["ACME_glitter"]),
}


@pytest.fixture
def written(tmp_path):
    return lambda data, name="model.gltf": oversize.written(tmp_path, name, data)


def assert_is_the_rectangle(file):
    mesh = read_model(file, "").mesh
    a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
    assert np.cross(b - a, c - a) == pytest.approx(np.array([(0, 0, 6)] * 2), abs=1e-4)
    assert mesh.normals[mesh.triangles.ravel()] == pytest.approx(np.array([(0, 0, 1)] * 6), abs=1e-4)
    assert inspect(file)["bounds"] == [pytest.approx(each, abs=1e-5) for each in ([0, 0, 0], [2, 3, 0])]


@pytest.mark.parametrize("way", SAME)
def test_each_way_of_writing_gives_the_same_rectangle(written, way):
    assert_is_the_rectangle(written(SAME[way].text()))
    assert_is_the_rectangle(written(SAME[way].binary(), "model.glb"))


def test_the_container_is_known_by_its_bytes(written):
    assert_is_the_rectangle(written(plain().binary(), "model.gltf"))
    assert_is_the_rectangle(written(plain().text(), "model.GLB"))


@pytest.mark.parametrize(
    ("link", "name"),
    [
        ("my%20wheel%231.bin", "my wheel#1.bin"),
        ("my wheel.bin", "my wheel.bin"),
        ("100%25.bin", "100%25.bin"),
        ("pyl%C3%B4ne.bin", unicodedata.normalize("NFD", "pylône.bin")),
        (".\\Data\\WHEEL.BIN", "data/wheel.bin"),
        ("data:," + quote(plain().numbers), "unused"),
    ],
)
def test_a_buffer_is_found_however_it_is_named(written, link, name):
    written(plain().numbers, name)
    assert_is_the_rectangle(written(plain().text(link)))


@pytest.mark.parametrize(("kind", "width"), [("u1", 3), ("u1", 4), ("u2", 4), ("f4", 3)])
def test_colours_of_each_type(written, kind, width):
    full = 1 if kind == "f4" else np.iinfo(kind).max
    colours = np.array([(1, 0.2, 0, 1)] * 4)[:, :width] * full
    file = plain().having("COLOR_0", colours, kind, normalized=kind != "f4").indexed(material=0)
    mesh = read_model(written(file.changed(materials=[unlit()]).text()), "").mesh
    assert mesh.colours[0].tolist() == pytest.approx([1, 0.2, 0, 1])


def test_the_lowest_signed_value_is_minus_one(written):
    file = File().having("POSITION", np.sign(CORNERS) * -128, "i1", normalized=True).indexed()
    assert inspect(written(file.text()))["bounds"] == [[-1, -1, 0], [0, 0, 0]]


@pytest.mark.parametrize("options", [{"compression_level": 10}, {"preserve_order": True}])
def test_draco_is_decoded(written, options):
    mesh = read_model(written(glb(*compressed(**options))), "").mesh
    a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
    assert np.cross(b - a, c - a) == pytest.approx(np.array([(0, 0, 1)] * 12), abs=0.01)
    assert np.array(mesh.bounds) == pytest.approx(np.array([(0, 0, 0), (3, 2, 0)]), abs=0.01)
    assert mesh.colours[:, 0].min() > 0.5 and not mesh.colours[:, 1:3].any()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (plain().changed(extensionsRequired=["KHR_texture_basisu"]).text(), "needs KHR_texture_basisu"),
        (plain().changed(asset={"version": "1.0"}).text(), "version 1.0"),
        (plain().text("gone.bin"), "needs 'gone.bin', which is missing"),
        (plain().binary()[:-20], "cut short"),
        (plain(mesh=-1).text(), "'meshes' has no item -1"),
        (plain().indexed([0, 1, 4]).text(), "not a sound glTF"),
        (plain(CORNERS * np.nan).text(), "not a finite number"),
        (glb(compressed()[0], bytes(400)), "Draco data cannot be decoded"),
        (instanced(plain(), 10**7, SCALE=[(1, 1, 1)]).text(), "100,000 nodes and instances"),
        (instanced(plain().indexed([0] * 300), 10**5, SCALE=[(1, 1, 1)]).text(), "5,000,000 triangles"),
        (instanced(plain(), SCALE=CORNERS, ROTATION=[QUARTER]).text(), "not all the same attributes"),
        (instanced(plain(), SCALE=CORNERS * np.nan).text(), "instance's position is not a finite"),
        (b"BLENDER-v402", "a Blender file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_model_that_cannot_be_read_is_refused_by_its_cause(written, data, words):
    with pytest.raises(ContentError, match=f"model.gltf:1: .*{words}"):
        inspect(written(data))


def test_each_instance_is_counted_and_has_a_collider_of_its_own(scene):
    posts = Gltf().floor(9, 1).pane(scale=[2, 1, 1]).instanced(TRANSLATION=[(-4, 0, 0), (4, 0, 0)])
    town = scene([{"name": "posts"}], posts=posts).content.town
    mesh = town.models["posts"].mesh
    assert (len(mesh.triangles), mesh.bounds) == (6, ((-12, 0, -1), (12, 9, 1)))
    assert [town.obstacles.is_clear(Vec(x, 0, 0), 0.3) for x in (-8, 0, 8)] == [False, True, False]


def test_a_clip_may_name_its_node_by_a_pointer(tmp_path):
    model = Gltf().pane(name="door").clip("open", ("door", "translation", [0, 1], [(0, 0, 0), (2, 0, 0)]))
    pointer = {"KHR_animation_pointer": {"pointer": "/nodes/0/translation"}}
    model.document["animations"][0]["channels"][0]["target"] = {"path": "pointer", "extensions": pointer}
    model.write(tmp_path)
    rig = read_model(tmp_path / "model.gltf", "").rig
    assert rig.posed([(rig.animations["open"], 0.5)])[0, 0] == 1


def test_what_cannot_be_drawn_is_named(written, scene):
    inspect(written(with_lines().text()), (warnings := []).append)
    smile = Gltf().pane(name="face").clip("smile", ("face", "weights", [0, 1], [[0], [1]]))
    lines, shapes = (each.remark for each in warnings + scene([{"name": "face"}], face=smile).warnings)
    assert "points or lines" in lines and "shape keys" in shapes


def test_a_placeholder_for_a_buffer_is_named(written):
    written(b"version https://git-lfs.github.com/spec/v1\n", "model.bin")
    with pytest.raises(ContentError, match=r"model\.bin:1: .*Git LFS"):
        inspect(written(plain().text("model.bin")))


@pytest.mark.parametrize(("link", "words"), [("gone.png", "is missing"), (uri(b"GIF"), "is damaged")])
def test_a_model_is_read_without_a_bad_texture(tmp_path, link, words):
    pane, warnings = Gltf(textures=[{"source": 0}], images=[{"uri": link}]), []
    pane.pane(unlit(surface={"baseColorTexture": {"index": 0}})).write(tmp_path)
    assert inspect(tmp_path / "model.gltf", warnings.append)["triangles"] == 2
    assert [words in each.remark for each in warnings] == [True]
