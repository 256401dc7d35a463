"""Small glTF models, written as a designer's exporter would."""

import base64
import json
from io import BytesIO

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

    def write(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "model.gltf").write_text(json.dumps(self.document))

    def _add(self, key, item):
        self.document[key].append(item)
        return len(self.document[key]) - 1

    def _accessor(self, values):
        data = values.astype("<f4").tobytes()
        buffer = self._add("buffers", {"byteLength": len(data), "uri": uri(data)})
        view = self._add("bufferViews", {"buffer": buffer, "byteLength": len(data)})
        kind = f"VEC{values.shape[1]}"
        return self._add(
            "accessors", {"bufferView": view, "componentType": 5126, "count": len(values), "type": kind}
        )
