"""The numbers inside a glTF file. pygltflib describes them, and leaves reading them to us."""

import struct
from base64 import b64decode
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, unquote_to_bytes

import numpy as np
from attrs import Factory, define
from numpy.typing import NDArray

from fabrik.content.gltf.document import TooLarge, whole
from fabrik.paths import Listing, listing_of, top_above, within
from fabrik.problems import refusal
from fabrik.textfiles import exists, read_bytes

MAX_COUNT = 20_000_000
MAX_NUMBERS = 150_000_000  # in all
MAX_BYTES = 512 * 2**20  # of all the buffers
# What is raised where a file contradicts itself.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError, struct.error)

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


def scaled(values: NDArray[Any]) -> NDArray[Any]:
    """Whole numbers as shares of the largest that their type holds."""
    if values.dtype.kind == "f":
        return values
    return np.asarray(np.maximum(values / np.iinfo(values.dtype).max, -1.0))


@define
class Accessors:
    gltf: Any
    file: Path
    _buffers: dict[int, bytes | memoryview] = Factory(dict)
    _read: dict[int, NDArray[Any]] = Factory(dict)
    _listing: Listing = Factory(lambda: cache(listing_of))
    _numbers: int = 0
    _bytes: int = 0

    def spend(self, numbers: int) -> None:
        """A small file can ask for the same numbers any number of times."""
        self._numbers += numbers
        if self._numbers > MAX_NUMBERS:
            raise TooLarge(f"more than the limit of {MAX_NUMBERS:,} numbers")

    def count(self, index: int) -> int:
        if (count := whole(self.gltf.accessors[index].count, "count")) > MAX_COUNT:
            raise TooLarge(f"an accessor of more than the limit of {MAX_COUNT:,} values")
        return count

    def read(self, index: int) -> NDArray[Any]:
        """An accessor's values, one row each. They are not to be changed."""
        accessor = self.gltf.accessors[index]
        if index not in self._read:
            if accessor.type not in _WIDTHS:
                raise ValueError(f"accessor {index} has a type that does not suit its use")
            kind, shape = _kind(accessor), (self.count(index), _WIDTHS[accessor.type])
            self.spend(shape[0] * shape[1])
            is_stored = accessor.bufferView is not None
            values = self._view(accessor, kind, shape) if is_stored else np.zeros(shape, kind)
            if sparse := accessor.sparse:
                values = self._overlaid(values.copy(), sparse)
            self._read[index] = scaled(values) if accessor.normalized else values
        return self._read[index]

    def viewed(self, index: int) -> memoryview:
        """The bytes of a buffer view."""
        view = self.gltf.bufferViews[index]
        start, length = whole(view.byteOffset, "byteOffset"), whole(view.byteLength, "byteLength")
        data = memoryview(self._buffer(view.buffer))[start : start + length]
        if len(data) < length:
            raise ValueError(f"buffer {view.buffer} is cut short")
        return data

    def linked(self, uri: str) -> bytes:
        if uri[:5].lower() == "data:":
            kind, _, data = uri.partition(",")
            raw = unquote_to_bytes(data)
            return b64decode(raw + b"==") if kind.lower().endswith("base64") else raw
        folder = self.file.parent
        top = top_above(self.file) or folder
        # Some exporters do not escape a name, and a name may hold a %.
        escaped, literal = (within(top, folder, each, self._listing) for each in (unquote(uri), uri))
        if escaped is None:
            remark = f"the model links to '{uri[:200]}', outside its content. Put that file beside it."
            raise refusal("bad-value", self.file, 1, remark)
        file = literal if literal and not exists(escaped) and exists(literal) else escaped
        if not exists(file):
            remark = f"the model needs '{unquote(uri)[:200]}', which is missing. Put that file beside it."
            raise refusal("missing-content", self.file, 1, remark)
        return read_bytes(file)

    def _buffer(self, index: int) -> bytes | memoryview:
        uri = self.gltf.buffers[index].uri
        if index not in self._buffers:
            data = self.linked(uri) if uri is not None else self.gltf.binary_blob() if index == 0 else None
            if data is None:
                raise ValueError(f"buffer {index} has no data")
            self._buffers[index] = data
            self._bytes += len(data)
            if self._bytes > MAX_BYTES:
                raise TooLarge(f"buffers of more than the limit of {MAX_BYTES // 2**20} MB")
        return self._buffers[index]

    def _overlaid(self, values: NDArray[Any], sparse: Any) -> NDArray[Any]:
        count = whole(sparse.count, "count")
        rows = self._view(sparse.indices, _kind(sparse.indices), (count, 1))[:, 0]
        if count > len(values) or rows.dtype.kind != "u" or (rows >= len(values)).any():
            raise ValueError("a sparse accessor names a value that it does not have")
        values[rows] = self._view(sparse.values, values.dtype, (count, values.shape[1]))
        return values

    def _view(self, user: Any, kind: np.dtype[Any], shape: tuple[int, int]) -> NDArray[Any]:
        size, start = kind.itemsize * shape[1], whole(user.byteOffset, "byteOffset")
        stride = whole(self.gltf.bufferViews[user.bufferView].byteStride, "byteStride") or size
        data = self.viewed(user.bufferView)
        if stride < size or start + max(stride * (shape[0] - 1) + size, 0) > len(data):
            raise ValueError(f"an accessor does not fit in buffer view {user.bufferView}")
        return np.ndarray(shape, kind, data, start, (stride, kind.itemsize))


def _kind(user: Any) -> np.dtype[Any]:
    if user.componentType not in _COMPONENTS:
        raise ValueError(f"glTF has no componentType {user.componentType}")
    return np.dtype(_COMPONENTS[user.componentType])
