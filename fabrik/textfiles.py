"""The one place where files are read and written."""

import errno
import os
import re
import shutil
import stat
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path

from fabrik.paths import entries_of, find_path, leads_out, real_path
from fabrik.problems import refusal
from fabrik.text_encoding import text_of

MAX_BYTES = 256 * 2**20

_PLACEHOLDERS = {
    "a Git LFS pointer": (rb"version https://(git-lfs|hawser)\.", "git lfs pull"),
    "a git-annex pointer": (rb"[./]*(git/)?annex/objects/", "git annex get"),
}
_CONFLICT = re.compile(r"^<{7} .*$", re.MULTILINE)

_drafts: dict[Path, bytes | None] = {}
_count = count()


@contextmanager
def drafted(drafts: Mapping[Path, bytes | None]) -> Iterator[None]:
    """Meanwhile, these are read in place of what is on disk. None is a file that is not there."""
    before = dict(_drafts)
    _drafts.update({real_path(file): data for file, data in drafts.items()})
    try:
        yield
    finally:
        _drafts.clear()
        _drafts.update(before)


def exists(file: Path) -> bool:
    """Unlike `Path.exists`, it has an answer for any name."""
    return _drafts[real_path(file)] is not None if _is_draft(file) else os.path.exists(file)  # noqa: PTH110


def files_in(folder: Path, *, deep: bool) -> list[Path]:
    top, on_disk = real_path(folder), folder.rglob("*") if deep else folder.glob("*")
    inside = (each for each in _drafts if top in (each.parents if deep else [each.parent]))
    new = (folder / each.relative_to(top) for each in inside)
    return sorted(file for file in {*on_disk, *new} if not _is_draft(file) or exists(file))


def folders_in(folder: Path) -> list[Path]:
    """Those on disk, and those that only a draft is in."""
    top = real_path(folder)
    new = (
        folder / it.parent.name
        for it, data in _drafts.items()
        if it.parent.parent == top and data is not None
    )
    return sorted({*filter(Path.is_dir, entries_of(folder)), *new})


def drafted_entries(folder: Path) -> list[Path]:
    """Its files and folders as they would be if the drafts were written."""
    entries, top = set(entries_of(folder)), real_path(folder)
    for file, data in _drafts.items():
        if top in file.parents and data is not None:
            entries.add(folder / file.relative_to(top).parts[0])
        elif file.parent == top:
            entries.discard(folder / file.name)
    return sorted(entries)


def _is_draft(file: Path) -> bool:
    return bool(_drafts) and real_path(file) in _drafts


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
            if (draft := _drafts[real_path(file)]) is None:
                raise FileNotFoundError
            return draft
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device might never end
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
            raise refusal("missing-content", file, 1, f"this is {what}, not a file. Check its path.")
        if status.st_size > limit:
            message = f"the file is over the limit of {limit // 2**20} MB. Split it."
            raise refusal("too-large", file, 1, message)
        return file.read_bytes()
    except (FileNotFoundError, ValueError):
        near = find_path(file.parent, file.name).name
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


def check_writable(file: Path) -> None:
    """Raises `ContentError` if it is already plain that writing would fail."""
    with _writing(file):
        real = real_path(file)
        with suppress(FileNotFoundError):
            mode = file.stat().st_mode  # which fails for a loop of links, and for a file in place of a folder
            if stat.S_ISDIR(mode):
                raise refusal("bad-value", file, 1, "this is a folder, not a file. Name a file.")
            if not os.access(file, os.W_OK):
                message = "the file is read-only. Make it writable, or choose another place."
                raise refusal("bad-value", file, 1, message)
            if not stat.S_ISREG(mode):
                return
        if not os.access(next(filter(Path.exists, real.parents), real.parent), os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def write_atomically(file: Path, data: bytes) -> None:
    """Replace a file whole or not at all. Its links, its mode and its owner stay."""
    write_together({file: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Replace all the files, in order, or none. Each is on the disk as a draft before the first changes."""
    for file in files:
        check_writable(file)
    with ExitStack() as tidy, ExitStack() as undo:
        drafts = {}
        for file, data in files.items():
            with _writing(file):
                if file.exists() and not file.is_file():  # a pipe or a device is written to, never replaced
                    file.write_bytes(data)
                    continue
                real = real_path(file)
                for folder in reversed([each for each in real.parents if not each.exists()]):
                    folder.mkdir(exist_ok=True)
                    tidy.callback(_quietly, folder.rmdir)  # which does nothing once a file is in it
                drafts[file] = draft = real.parent / f".{real.name[:60]}.{os.getpid()}.{next(_count)}.tmp"
                tidy.callback(_quietly, draft.unlink)
                _write_draft(draft, data, real)
        for file, draft in drafts.items():
            with _writing(file):
                real = real_path(file)
                before = real.read_bytes() if real.exists() else None
                if before is not None and real.stat().st_nlink > 1:  # a rename would part its hard links
                    undo.callback(_quietly, partial(_overwrite, real, before))
                    _overwrite(real, files[file])
                else:
                    draft.replace(real)
                    back = real.unlink if before is None else partial(_overwrite, real, before)
                    undo.callback(_quietly, back)
                    _sync_folder(real.parent)
        undo.pop_all()


def remove(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        message = f"the file cannot be removed ({error.strerror}). Check its folder's permissions."
        raise refusal("bad-value", file, 1, message) from None


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"the file cannot be written ({error.strerror}). Choose another place."
        raise refusal("bad-value", file, 1, message) from None


def _quietly(job: Callable[[], object]) -> None:
    with suppress(OSError):
        job()


def _write_draft(draft: Path, data: bytes, like: Path) -> None:
    with draft.open("wb") as stream:
        with suppress(OSError):
            shutil.copystat(like, draft)
            if hasattr(os, "chown"):
                os.chown(draft, like.stat().st_uid, like.stat().st_gid)
        stream.write(data)
        stream.flush()
        os.utime(draft)
        os.fsync(stream.fileno())


def _overwrite(file: Path, data: bytes) -> None:
    with file.open("r+b") as stream:
        stream.write(data)
        stream.truncate()
        os.fsync(stream.fileno())


def _sync_folder(folder: Path) -> None:
    """Or a power cut could undo the rename. Windows, and some file systems, have no way to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
