"""The numbers inside a glTF file. pygltflib parses the description, and leaves these to us."""

import struct
from base64 import b64decode
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from attrs import Factory, define
from numpy.typing import NDArray

from fabrik.textfiles import read_bytes

MAX_COUNT = 20_000_000
# What is raised where a file contradicts itself.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OSError, RecursionError, struct.error)

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


@define
class Accessors:
    gltf: Any
    folder: Path
    _buffers: dict[int, bytes] = Factory(dict)

    def read(self, index: int) -> NDArray[Any]:
        """An accessor's values, one row each."""
        accessor = self.gltf.accessors[index]
        if accessor.count > MAX_COUNT:
            raise ValueError(f"an accessor has over {MAX_COUNT:,} values")
        kind, shape = np.dtype(_COMPONENTS[accessor.componentType]), (accessor.count, _WIDTHS[accessor.type])
        values = np.zeros(shape, kind) if accessor.bufferView is None else self._view(accessor, kind, shape)
        if sparse := accessor.sparse:
            rows = self._view(
                sparse.indices, np.dtype(_COMPONENTS[sparse.indices.componentType]), (sparse.count, 1)
            )
            values[rows[:, 0]] = self._view(sparse.values, kind, (sparse.count, shape[1]))
        if accessor.normalized and kind.kind != "f":
            return np.asarray(np.maximum(values / np.iinfo(kind).max, -1.0))
        return values

    def viewed(self, index: int) -> memoryview:
        """The bytes of a buffer view."""
        view = self.gltf.bufferViews[index]
        if view.buffer not in self._buffers:
            uri = self.gltf.buffers[view.buffer].uri
            self._buffers[view.buffer] = self.gltf.binary_blob() if uri is None else self.linked(uri)
        start = view.byteOffset or 0
        return memoryview(self._buffers[view.buffer])[start : start + view.byteLength]

    def linked(self, uri: str) -> bytes:
        if uri.startswith("data:"):
            return b64decode(uri.partition(",")[2])
        if (file := (self.folder / unquote(uri)).resolve()).is_relative_to(self.folder.resolve()):
            return read_bytes(file)
        raise ValueError(f"{uri} is outside the model's folder")

    def _view(self, user: Any, kind: np.dtype[Any], shape: tuple[int, int]) -> NDArray[Any]:
        stride = self.gltf.bufferViews[user.bufferView].byteStride or kind.itemsize * shape[1]
        data = self.viewed(user.bufferView)
        return np.ndarray(shape, kind, data, user.byteOffset or 0, (stride, kind.itemsize)).copy()
