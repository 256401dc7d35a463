"""Small glTF models, written as a designer's exporter would."""

import base64
import json
import struct
from io import BytesIO

import DracoPy
import numpy as np
from PIL import Image


def uri(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def image(pixels, kind="PNG"):
    data = BytesIO()
    Image.fromarray(np.array(pixels, np.uint8).repeat(16, axis=0).repeat(16, axis=1)).save(data, kind)
    return data.getvalue()


def unlit(red=1, green=1, blue=1, alpha=1, **more):
    surface = {"baseColorFactor": [red, green, blue, alpha]} | more.pop("surface", {})
    return {"pbrMetallicRoughness": surface, "extensions": {"KHR_materials_unlit": {}}} | more


def glb(document, numbers):
    described = json.dumps(document).encode()
    described += b" " * (-len(described) % 4)
    chunks = (
        struct.pack("<I4s", len(data), kind) + data
        for kind, data in ((b"JSON", described), (b"BIN\0", numbers))
    )
    return b"glTF" + struct.pack("<II", 2, 28 + len(described) + len(numbers)) + b"".join(chunks)


def compressed(**options):
    """The document and the numbers of a red sheet, 3 m by 2 m in 12 triangles, as Draco packs it."""
    points = np.array([(x, y, 0) for x in range(4) for y in range(3)], np.float32)
    corners = np.array([3 * x + y for x in range(3) for y in range(2)])[:, None]
    faces = (corners + np.array([0, 3, 4, 0, 4, 1])).reshape(-1, 3)
    data = DracoPy.encode(points, faces, colors=np.tile(np.array([255, 0, 0], np.uint8), (12, 1)), **options)
    ids = [
        each["unique_id"]
        for each in sorted(DracoPy.decode(data).attributes, key=lambda a: a["attribute_type"])
    ]
    packed = {"bufferView": 0, "attributes": dict(zip(("POSITION", "COLOR_0"), ids, strict=True))}
    primitive = {"attributes": {"POSITION": 0, "COLOR_0": 1}, "indices": 2}
    return {
        "asset": {"version": "2.0"},
        "extensionsRequired": ["KHR_draco_mesh_compression"],
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [primitive | {"extensions": {"KHR_draco_mesh_compression": packed}}]}],
        "accessors": [
            {"componentType": 5126, "count": 12, "type": "VEC3"},
            {"componentType": 5121, "count": 12, "type": "VEC3", "normalized": True},
            {"componentType": 5123, "count": 36, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data)}],
    }, data


class Gltf:
    def __init__(self, **document):
        lists = ("nodes", "meshes", "materials", "accessors", "bufferViews", "buffers")
        self.document = {"asset": {"version": "2.0"}, "scenes": [{"nodes": []}]} | {key: [] for key in lists}
        self.document |= document

    def sheet(self, corners, material=None, colours=None, scene=0, **node):
        """Four corners, anticlockwise from the bottom left."""
        order = [0, 1, 2, 0, 2, 3]
        given = {"POSITION": corners, "TEXCOORD_0": [(0, 1), (1, 1), (1, 0), (0, 0)], "COLOR_0": colours}
        primitive = {"attributes": {k: self._accessor(np.array(v)[order]) for k, v in given.items() if v}}
        if material:
            primitive["material"] = self._add("materials", material)
        return self.node(scene, mesh=self._add("meshes", {"primitives": [primitive]}), **node)

    def pane(self, material=None, z=0, **more):
        """4 m square, standing on the ground and facing +Z."""
        return self.sheet([(-2, 0, z), (2, 0, z), (2, 4, z), (-2, 4, z)], material, **more)

    def floor(self, y, half, material=None, **more):
        return self.sheet(
            [(-half, y, half), (half, y, half), (half, y, -half), (-half, y, -half)], material, **more
        )

    def node(self, scene=0, **node):
        self.document["scenes"][scene]["nodes"].append(self._add("nodes", node))
        return self

    def bone(self, name, parent=None, **node):
        """Below the node of that name, or at the top."""
        if parent is None:
            return self.node(name=name, **node)
        child = self._add("nodes", {"name": name} | node)
        self.document["nodes"][self.number(parent)].setdefault("children", []).append(child)
        return self

    def number(self, name):
        return next(at for at, node in enumerate(self.document["nodes"]) if node.get("name") == name)

    def clip(self, name, *channels, interpolation="LINEAR"):
        """Each channel is a node's name, a property, times and values."""
        samplers = [
            {"input": self._accessor(np.array(times)[:, None]), "output": self._accessor(np.array(values))}
            | {"interpolation": interpolation}
            for _, _, times, values in channels
        ]
        targets = [{"node": self.number(node), "path": path} for node, path, _, _ in channels]
        moves = [{"sampler": at, "target": target} for at, target in enumerate(targets)]
        self.document.setdefault("animations", []).append(
            {"name": name, "samplers": samplers, "channels": moves}
        )
        return self

    def skinned(self, bones, weights):
        """Binds the last sheet to two bones on the origin, by the second's weight at each corner."""
        shares = np.array(weights)[[0, 1, 2, 0, 2, 3], None]
        attributes = self.document["meshes"][-1]["primitives"][0]["attributes"]
        attributes["JOINTS_0"] = self._accessor(np.tile((0, 1, 0, 0), (6, 1)), "<u2")
        attributes["WEIGHTS_0"] = self._accessor(np.hstack([1 - shares, shares, 0 * shares, 0 * shares]))
        self.document["nodes"][-1]["skin"] = 0
        self.document["skins"] = [{"joints": [self.number(bone) for bone in bones]}]
        return self

    def instanced(self, **attributes):
        """Draws the last sheet once for each row of the attributes."""
        named = {name: self._accessor(np.array(rows)) for name, rows in attributes.items()}
        self.document["nodes"][-1]["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": named}}
        return self

    def write(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "model.gltf").write_text(json.dumps(self.document))

    def _add(self, key, item):
        self.document[key].append(item)
        return len(self.document[key]) - 1

    def _accessor(self, values, numbers="<f4"):
        data = values.astype(numbers).tobytes()
        buffer = self._add("buffers", {"byteLength": len(data), "uri": uri(data)})
        view = self._add("bufferViews", {"buffer": buffer, "byteLength": len(data)})
        kind = f"VEC{values.shape[1]}" if values.shape[1] > 1 else "SCALAR"
        component = {"<f4": 5126, "<u2": 5123}[numbers]
        return self._add(
            "accessors", {"bufferView": view, "componentType": component, "count": len(values), "type": kind}
        )
