"""A glTF file as pygltflib's document, whichever container and suffix it has.

pygltflib's own `from_json` works out each field's type again for every object, at 3 ms an accessor.
"""

import struct
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_type_hints

from pygltflib import GLTF2, Attributes, Mesh, Node

from fabrik.content.json_parsing import data_of
from fabrik.text_encoding import text_of
from fabrik.textfiles import read_bytes, read_text

_LISTS = (
    "accessors animations bufferViews buffers images materials meshes nodes samplers scenes skins textures"
)
_OTHER_FORMATS = {b"BLENDER": "a Blender file", b"Kaydara FBX": "an FBX file", b"PK\3\4": "a zip archive"}


class TooLarge(Exception):
    """Its text completes "the model has"."""


class IndexedList(list[Any]):
    """A list that others point into. A plain one would count a negative index from its end."""

    name = "samplers"  # of a clip

    def __getitem__(self, index: Any) -> Any:
        if type(index) not in (int, float) or not 0 <= index < len(self) or index % 1:
            raise ValueError(f"'{self.name}' has no item {str(index)[:20]}")
        return super().__getitem__(int(index))


def whole(value: Any, name: str) -> int:
    """One that is left out is 0."""
    if value is not None and (type(value) not in (int, float) or not 0 <= value < 2**63 or value % 1):
        raise ValueError(f"'{name}' is not a whole number of 0 or more")
    return int(value or 0)


def read_document(file: Path) -> tuple[dict[str, Any], memoryview | None]:
    """As plain data, with the numbers that a .glb holds."""
    data, blob = read_bytes(file), None
    for opening, what in _OTHER_FORMATS.items():
        if data.startswith(opening):
            raise ValueError(f"it is {what}")
    if data.startswith(b"glTF"):
        described, blob = _chunks(memoryview(data))
        text = text_of(bytes(described).rstrip(b"\0"), file)
    else:
        text = read_text(file, len(data))
    value = data_of(file, text)
    if not isinstance(value, dict):
        raise ValueError("it holds no object")
    asset = value.get("asset") or {}
    for version in (asset.get("version", "2.0"), asset.get("minVersion", "2.0")):
        if str(version).partition(".")[0] != "2":
            raise ValueError(f"it is version {str(version)[:20]}")
    return value, blob


def read_gltf(file: Path) -> Any:
    value, blob = read_document(file)
    gltf = _filled(GLTF2, value)
    for name in _LISTS.split():
        listed = IndexedList(getattr(gltf, name) or ())
        listed.name = name
        setattr(gltf, name, listed)
    gltf.set_binary_blob(blob)
    return gltf


def _chunks(data: memoryview) -> tuple[memoryview, memoryview | None]:
    """The description and the numbers. Any later chunk is an extension's."""
    if len(data) < 20:
        raise ValueError("it is cut short")
    version, length, size, kind = struct.unpack_from("<III4s", data, 4)
    if version != 2:
        raise ValueError(f"it is version {version}")
    if length > len(data) or 20 + size > length or kind != b"JSON":
        raise ValueError("it is cut short, or was copied as text")
    if length < 28 + size:
        return data[20 : 20 + size], None
    more, kind = struct.unpack_from("<I4s", data, 20 + size)
    return data[20 : 20 + size], data[28 + size : 28 + size + more] if kind == b"BIN\0" else None


def _filled(kind: Any, value: Any) -> Any:
    if isinstance(value, list):
        return [_filled(kind, item) for item in value]
    if value is None:
        return None
    if not isinstance(value, dict):
        raise ValueError(f"one {kind.__name__} is not an object")
    fields = _fields_of(kind)
    known = {key: _filled(fields[key], v) if fields[key] else v for key, v in value.items() if key in fields}
    made = kind(**known)
    if kind in (Mesh, Node):  # which pygltflib does not give both
        made.weights = value.get("weights")
    return made


@cache
def _fields_of(kind: Any) -> dict[str, Any]:
    """For each field, the class of pygltflib's that it holds one or a list of, or None for plain data."""

    def held(hint: Any) -> Any:
        if hint is Attributes:
            return None
        return hint if is_dataclass(hint) else next(filter(None, map(held, get_args(hint))), None)

    return {name: held(hint) for name, hint in get_type_hints(kind).items()}
