"""What a command may replace or remove: only what it wrote itself, and nobody has changed since.

It knows its own work by a stamp, which is a note that it puts inside each file.
"""

import hashlib
import os
import re
import stat
import struct
import zlib
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve, frozen

from fabrik.cli import CommandError
from fabrik.game.recording.recording_file import read_recording
from fabrik.problems import ContentError
from fabrik.textfiles import check_writable, stored_bytes, write_atomically

RECORDING = "recording"  # a kind that needs no stamp, since nobody edits one

_STAMP = re.compile(
    rb"Written by fabrik (?P<command>[a-z]+)(?: for (?P<name>[0-9a-f]{16}))?"
    rb"(?: from (?P<source>[0-9a-f]{16}))?, as [0-9a-f]{16}"
)
_PNG_HEADER, _JPEG_HEADER = 33, 20
_COMMENTS = {"po": b"# %s\n", "dot": b"// %s\n", "mermaid": b"  %%%% %s\n", "json": b'\n "comment": "%s",'}


class OverwriteError(CommandError):
    """Something of the user's is in the way, and nothing has been written."""


@frozen
class OutputFile:
    """Its stamp holds `command`, `name` and `source`."""

    file: Path
    kind: str  # png, jpeg, json, po, dot or mermaid. Any other gets an XML comment.
    command: str
    name: str = ""  # a hash of the name that the command gives the file in a folder, which no copy has
    source: str = ""  # a hash of what it was made from
    named: bool = True  # by the user. Where the command chose the name, a copy of another file is theirs.

    def found(self) -> "tuple[OutputFile | None, bool]":
        """The file that is there as its stamp describes it, and whether it is still as it was written."""
        try:
            if self.kind == RECORDING:
                read_recording(self.file)
                return self, True
            data = stored_bytes(self.file)
        except ContentError:
            return None, False
        if self.kind not in ("png", "jpeg"):
            data = data.replace(b"\r\n", b"\n")  # as Git may check it out on Windows
        if not (stamps := list(_STAMP.finditer(data))):
            return None, False
        stamp = stamps[
            0 if self.kind in ("png", "jpeg", "json", "po") else -1
        ]  # the user's text may quote one
        command, name, source = (part.decode() for part in stamp.groups(b""))
        found = evolve(self, command=command, name=name, source=source)
        return found, found.stamped(data.replace(self._comment(stamp[0]), b"", 1)) == data

    def objection(self) -> str | None:
        """Why what is there is the user's. Nothing is lost in an empty file, a pipe or a device."""
        if not os.path.isfile(self.file) or not (status := self.file.stat()).st_size:  # noqa: PTH113
            return None
        found, unchanged = self.found()
        if not found or found.command != self.command:
            return "is not a recording" if self.kind == RECORDING else "was not written by this command"
        if not unchanged:
            return "has been changed since it was written"
        if not self.named and found.name not in ("", self.name):
            return "is a copy of another file"
        return None if status.st_mode & stat.S_IWUSR else "is read-only"

    def stamped(self, body: bytes) -> bytes:
        parts = (("fabrik", self.command), ("for", self.name), ("from", self.source))
        words = " ".join(f"{word} {value}" for word, value in parts if value)
        at = {"png": _PNG_HEADER, "jpeg": _JPEG_HEADER, "json": 1, "po": 0}.get(self.kind, len(body))
        return body[:at] + self._comment(f"Written by {words}, as {hash_of(body)}".encode()) + body[at:]

    def write(self, body: bytes) -> None:
        write_atomically(self.file, self.stamped(body))

    def _comment(self, text: bytes) -> bytes:
        if self.kind == "png":
            chunk = b"tEXtComment\0" + text
            return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        if self.kind == "jpeg":
            return b"\xff\xfe" + struct.pack(">H", len(text) + 2) + text
        return _COMMENTS.get(self.kind, b"<!-- %s -->\n") % text


def hash_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def add_force(parser: ArgumentParser) -> None:
    about = "replace files that this command did not write, or that changed"
    parser.add_argument("--force", action="store_true", help=about)


def check_outputs(outputs: Iterable[OutputFile], *, force: bool, inputs: Iterable[Path] = ()) -> None:
    """Call it before anything is written, with all that is to be replaced or removed."""
    uses = {identity_of(file): f"{file}, which this command reads" for file in inputs}
    objections = []
    for output in outputs:
        file = output.file
        if use := uses.get(identity := identity_of(file)):
            raise OverwriteError(f"writing {file} would destroy {use}. Choose another name.")
        if not os.path.exists(file) or os.path.isfile(file):  # noqa: PTH110, PTH113  # which never raise
            uses[identity] = f"{file}, which this command writes too"
        check_writable(file)
        if not force and (objection := output.objection()):
            objections.append(f"{file} {objection}.")
    if objections:
        what = "it" if len(objections) == 1 else "them"
        fix = f"Nothing was written. Move {what}, write somewhere else, or give {what} up with --force."
        raise OverwriteError("\n  ".join([*objections, fix]))


def identity_of(file: Path) -> object:
    """The same for all the names of one file."""
    try:
        status = file.stat()
    except OSError:
        return os.path.realpath(file)
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(file)
