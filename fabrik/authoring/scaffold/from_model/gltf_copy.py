"""A glTF and the files that it links to, as one .glb that can be added to."""

import json
import struct
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote

import numpy as np
from attrs import define
from PIL import Image

from fabrik.content.gltf.accessors import Accessors
from fabrik.content.gltf.document import read_document, read_gltf
from fabrik.content.gltf.loader import read_model
from fabrik.content.gltf.rigs import name_or
from fabrik.content.models.material import Texture
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.content.models.textures import faults_of
from fabrik.problems import ContentError
from fabrik.textfiles import drafted, read_bytes

Entry = dict[str, Any]


@define
class GltfCopy:
    source: Path
    document: Entry
    numbers: bytearray
    notes: list[str]  # what was done to it, for the designer
    is_as_given: bool = True

    @classmethod
    def of(cls, file: Path) -> "GltfCopy":
        """The file must have been read as a model, so that what it draws is known to be sound."""
        accessors, document = Accessors(read_gltf(file), file), read_document(file)[0]
        self = cls(file, document, bytearray(), [], read_bytes(file).startswith(b"glTF"))
        buffers = document.get("buffers") or []
        self.is_as_given &= all("uri" not in each for each in buffers)
        for index, view in enumerate(document.get("bufferViews") or ()):
            view |= self._stored(accessors.viewed(index))
        for index, image in enumerate(document.get("images") or ()):
            self._take_image(index, image, accessors)
        return self

    @property
    def nodes(self) -> list[Entry]:
        return list(self.document["nodes"])

    @property
    def scene(self) -> Entry:
        """The one that is drawn."""
        document = self.document
        if not document.get("scenes"):
            children = {child for node in self.nodes for child in node.get("children") or ()}
            document["scenes"] = [{"nodes": [at for at in range(len(self.nodes)) if at not in children]}]
        if document.get("scene") is None:
            document["scene"] = next(at for at, each in enumerate(document["scenes"]) if each.get("nodes"))
        scene: Entry = document["scenes"][int(document["scene"])]
        return scene

    @property
    def names(self) -> list[str]:
        """Of its nodes, as the game knows them."""
        return [name_or(node.get("name"), f"node_{at}") for at, node in enumerate(self.nodes)]

    def changed(self, note: str = "") -> None:
        self.is_as_given = False
        self.notes += [note] * bool(note)

    def add(self, kind: str, entry: Entry) -> int:
        self.changed()
        self.document[kind] = [*(self.document.get(kind) or ()), entry]
        return len(self.document[kind]) - 1

    def add_mesh(self, mesh: Mesh) -> int:
        """Only its shape and its colours."""
        attributes = {}
        for name, values in (("POSITION", mesh.positions), ("COLOR_0", mesh.colours[:, :3])):
            rows = values[mesh.triangles.ravel()].astype("<f4")
            view = self.add("bufferViews", self._stored(rows.tobytes()))
            accessor = {"bufferView": view, "componentType": 5126, "count": len(rows), "type": "VEC3"}
            bounds = {"min": np.min(rows, axis=0).tolist(), "max": np.max(rows, axis=0).tolist()}
            attributes[name] = self.add("accessors", accessor | bounds)
        return self.add("meshes", {"primitives": [{"attributes": attributes}]})

    def glb(self) -> bytes:
        """A .glb that needs nothing done to it is copied byte for byte."""
        if self.is_as_given:
            return read_bytes(self.source)
        numbers = bytes(self.numbers) + bytes(-len(self.numbers) % 4)
        described = json.dumps(self.document | {"buffers": [{"byteLength": len(numbers)}]}).encode()
        described += b" " * (-len(described) % 4)
        header = struct.pack("<4sII", b"glTF", 2, 28 + len(described) + len(numbers))
        chunks = ((described, b"JSON"), (numbers, b"BIN\0"))
        return header + b"".join(struct.pack("<I4s", len(data), kind) + data for data, kind in chunks)

    def model(self) -> Model:
        with drafted({self.source: self.glb()}):
            return read_model(self.source, self.source.stem)

    def _stored(self, data: bytes | memoryview) -> Entry:
        self.numbers += bytes(-len(self.numbers) % 4)
        view = {"buffer": 0, "byteOffset": len(self.numbers), "byteLength": len(data)}
        self.numbers += data
        return view

    def _take_image(self, index: int, image: Entry, accessors: Accessors) -> None:
        """One that is missing or damaged becomes plain white, which is how the game would draw it."""
        uri, data = image.get("uri"), b""
        name = f"'{unquote(uri)}'" if uri and not uri.lower().startswith("data:") else f"number {index}"
        places = [uri, PureWindowsPath(uri).name] if uri else []  # a path may be of the modeller's machine
        for place in places:
            with suppress(ContentError):
                data = data or accessors.linked(place)
        data = data if uri else bytes(accessors.viewed(image["bufferView"]))
        faults = faults_of(Texture(f"the texture {name}", self.source, lambda: data))
        if errors := [each for each in faults if each.severity == "error"]:
            raise ContentError(errors)
        if faults:
            self.changed(
                f"The texture {name} is damaged, or is not beside the model, so the copy is without it."
            )
            Image.new("RGB", (1, 1), "white").save(white := BytesIO(), "PNG")
            data = white.getvalue()
        if uri or faults:
            image.pop("uri", None)
            image["bufferView"] = self.add("bufferViews", self._stored(data))
            image["mimeType"] = Image.open(BytesIO(data)).get_format_mimetype()
