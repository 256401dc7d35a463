"""A game as its first snapshot and every input since, with checks that show where a replay parts from it."""

import gzip
import hashlib
import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import Factory, define, evolve

from fabrik.content.json_parsing import data_of
from fabrik.game.input import Input, packed
from fabrik.migrations import Data, Format
from fabrik.paths import find_path
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import read_bytes, stored_bytes, write_atomically


def _from_version_1(recording: Data) -> Data:
    """It ran no permit, a mission's outcome had no name, and the aim was exact."""
    columns, exact = recording.get("inputs"), packed(Input(exact_aim=True))
    if isinstance(columns, list) and len(columns) == _WIDTH and all(_is_column(it, it) for it in columns):
        inputs = [[each | bit for each in column] for column, bit in zip(columns, exact, strict=True)]
        recording = recording | {"inputs": inputs}
    return recording | {"unchecked": ["ride_permit"], "shortened": ["mission.done"]}


RECORDINGS = Format("recording", (_from_version_1,))  # its snapshot is a save, with a version of its own
SUFFIX = ".replay"
MAX_BYTES = 128 * 2**20  # unpacked

_KIND = "La Fabrik recording"
_WIDTH = len(packed(Input()))
_LARGEST = 2**31
# What the rules never read.
_UNREAD = (
    "recipes",
    "text",
    "subtitles",
    "music",
    "ambience",
    "effects",
    "schema.json",
    "menus.yaml",
    "settings.yaml",
    "notebook.yaml",
)


@define
class Recording:
    start: dict[str, Any]
    inputs: list[tuple[int, ...]] = Factory(list)
    pulses: list[int] = Factory(list)  # one byte after each input
    digests: list[str] = Factory(list)  # the start of one, after every so many inputs
    digest: str = ""  # at the end. A game that crashed has none.
    content: str = ""  # a fingerprint,
    content_name: str = ""  # and its folder's name
    playground: bool = False
    no_models: bool = False
    unchecked: list[str] = Factory(list)  # charts that it knows nothing of
    shortened: list[str] = Factory(list)  # events that it knows only by these first words


def fingerprint(folder: Path) -> str:
    total = hashlib.sha256()
    for file in sorted(file for top in ("machines", "assets") for file in find_path(folder, top).rglob("*")):
        names = file.relative_to(folder).parts
        if file.is_file() and not any(name in _UNREAD or name.startswith(".") for name in names):
            with suppress(ContentError):  # nor can the game read it
                total.update(
                    "/".join(names).encode(errors="replace") + hashlib.sha256(stored_bytes(file)).digest()
                )
    return total.hexdigest()[:16]


def write_recording(recording: Recording, file: Path, folder: Path) -> None:
    """Inputs go in columns, one for each field, which compress far better than rows."""
    recording = evolve(recording, content=fingerprint(folder), content_name=folder.name)
    data = {"kind": _KIND, "version": RECORDINGS.version}
    data |= {name: getattr(recording, name) for name in _FIELDS}
    data["inputs"] = list(zip(*recording.inputs, strict=True))
    write_atomically(file, gzip.compress(json.dumps(data, separators=(",", ":")).encode(), mtime=0))


def read_recording(file: Path) -> Recording:
    data = _unpacked(file)
    if not isinstance(data, dict) or data.get("kind") != _KIND or type(data.get("version")) is not int:
        message = "this is not a recording, or it is damaged. Name a file that --record wrote."
        raise refusal("bad-value", file, 1, message)
    try:
        data = RECORDINGS.upgraded(data)
    except ValueError as error:
        raise refusal("bad-value", file, 1, str(error)) from None
    if wrong := next((name for name, kind in _FIELDS.items() if not isinstance(data.get(name), kind)), None):
        raise refusal("bad-value", file, 1, f"this recording is damaged, in '{wrong}'. Use another.")
    columns = data["inputs"] or [[]] * _WIDTH
    if len(columns) != _WIDTH or not all(_is_column(each, columns[0]) for each in columns):
        raise refusal("bad-value", file, 1, "this recording is damaged, in 'inputs'. Use another.")
    data["inputs"] = list(zip(*columns, strict=True))
    return Recording(**{name: data[name] for name in _FIELDS})


def _unpacked(file: Path) -> Any:
    """None if it is not gzipped JSON."""
    unpacker = zlib.decompressobj(wbits=31)
    try:
        text = unpacker.decompress(read_bytes(file), MAX_BYTES + 1).decode("latin-1")  # we write only ASCII
    except zlib.error:
        return None
    if len(text) > MAX_BYTES:
        message = f"this unpacks to over the limit of {MAX_BYTES // 2**20} MB. Record a shorter game."
        raise refusal("too-large", file, 1, message)
    try:
        return data_of(file, text, most_values=MAX_BYTES) if unpacker.eof else None
    except ContentError as error:
        if error.problems[0].code == "too-large":
            raise
        return None


def _is_column(column: object, first: list[int]) -> bool:
    return (
        isinstance(column, list)
        and len(column) == len(first)
        and all(type(each) is int and abs(each) < _LARGEST for each in column)
    )


_FIELDS: dict[str, type] = {
    "content": str,
    "content_name": str,
    "playground": bool,
    "no_models": bool,
    "digest": str,
    "start": dict,
    "inputs": list,
    "pulses": list,
    "digests": list,
    "unchecked": list,
    "shortened": list,
}
