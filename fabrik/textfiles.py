"""The one place where files are read and written."""

import os
import re
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from fabrik.decoding import text_of
from fabrik.paths import found, leads_out
from fabrik.problems import refusal

MAX_BYTES = 256 * 2**20

_PLACEHOLDERS = {
    "a Git LFS pointer": (rb"version https://(git-lfs|hawser)\.", "git lfs pull"),
    "a git-annex pointer": (rb"[./]*(git/)?annex/objects/", "git annex get"),
}
_CONFLICT = re.compile(r"^<{7} .*$", re.MULTILINE)

_drafts: dict[Path, bytes | None] = {}


@contextmanager
def drafted(drafts: Mapping[Path, bytes | None]) -> Iterator[None]:
    """Meanwhile, these are read in place of what is on disk. None is a file that is not there."""
    before = dict(_drafts)
    _drafts.update({_key(file): data for file, data in drafts.items()})
    try:
        yield
    finally:
        _drafts.clear()
        _drafts.update(before)


def exists(file: Path) -> bool:
    """Unlike `Path.exists`, it has an answer for any name."""
    return _drafts[_key(file)] is not None if _is_draft(file) else os.path.exists(file)  # noqa: PTH110


def files_in(folder: Path, *, deep: bool) -> list[Path]:
    top, on_disk = _key(folder), folder.rglob("*") if deep else folder.glob("*")
    new = (
        folder / each.relative_to(top) for each in _drafts if top in (each.parents if deep else [each.parent])
    )
    return sorted(file for file in {*on_disk, *new} if not _is_draft(file) or exists(file))


def _key(file: Path) -> Path:
    return Path(os.path.realpath(file))


def _is_draft(file: Path) -> bool:
    return bool(_drafts) and _key(file) in _drafts


def read_bytes(file: Path, limit: int = MAX_BYTES) -> bytes:
    data = stored_bytes(file, limit)
    for what, (opening, command) in _PLACEHOLDERS.items():
        if re.match(opening, data[:80].removeprefix(b"\xef\xbb\xbf")):
            message = f"this is {what}, a placeholder left by large-file storage. Run `{command}`."
            raise refusal("missing-content", file, 1, message)
    return data


def stored_bytes(file: Path, limit: int = MAX_BYTES) -> bytes:
    """Whatever they are."""
    try:
        if leads_out(file):
            message = "this is a link that leads outside the content folder. Put a copy in its place."
            raise refusal("bad-value", file, 1, message)
        if _is_draft(file):
            if (draft := _drafts[_key(file)]) is None:
                raise FileNotFoundError
            return draft
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device might never end
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
            raise refusal("missing-content", file, 1, f"this is {what}, not a file. Check its path.")
        if status.st_size > limit:
            raise refusal(
                "too-large", file, 1, f"the file is over the limit of {limit // 2**20} MB. Split it."
            )
        return file.read_bytes()
    except (FileNotFoundError, ValueError):
        near = found(file.parent, file.name).name
        fix = "Check its path." if near == file.name else f"Rename {near}, whose spelling differs."
        raise refusal("missing-content", file, 1, f"there is no such file. {fix}") from None
    except OSError as error:
        message = f"the file cannot be read ({error.strerror}). Check its path and its permissions."
        raise refusal("missing-content", file, 1, message) from None


def read_text(file: Path, limit: int = MAX_BYTES) -> str:
    """A file's text, with plain line ends and composed accents, whichever editor saved it."""
    text = text_of(read_bytes(file, limit), file)
    if "\n>>>>>>> " in text and (mark := _CONFLICT.search(text)):
        message = "Git has left a merge conflict here. Keep one side, and remove the lines of <, = and >."
        raise refusal("syntax", file, text.count("\n", 0, mark.start()) + 1, message)
    return text


def write_atomically(file: Path, data: bytes) -> None:
    """Replace a file whole or not at all."""
    draft = file.parent / f".{file.name}.{os.getpid()}.tmp"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(OSError):
                shutil.copymode(file, draft)
            draft.replace(file)
            _sync_folder(file.parent)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        message = f"the file cannot be written ({error.strerror}). Choose another place."
        raise refusal("bad-value", file, 1, message) from None


def _sync_folder(folder: Path) -> None:
    """Or a power cut could undo the rename. Windows, and some file systems, have no way to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
