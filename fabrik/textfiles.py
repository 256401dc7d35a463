"""The one place where files are read and written."""

import codecs
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from difflib import SequenceMatcher
from pathlib import Path

from fabrik.problems import refusal

MAX_BYTES = 256 * 2**20

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")

_drafts: dict[Path, bytes | None] = {}


@contextmanager
def drafted(drafts: Mapping[Path, bytes | None]) -> Iterator[None]:
    """Meanwhile, these are read in place of what is on disk. None is a file that is not there."""
    before = dict(_drafts)
    _drafts.update({file.resolve(): data for file, data in drafts.items()})
    try:
        yield
    finally:
        _drafts.clear()
        _drafts.update(before)


def exists(file: Path) -> bool:
    return _drafts[file.resolve()] is not None if _is_draft(file) else file.exists()


def files_in(folder: Path, *, deep: bool) -> list[Path]:
    top, on_disk = folder.resolve(), folder.rglob("*") if deep else folder.glob("*")
    new = (
        folder / each.relative_to(top) for each in _drafts if top in (each.parents if deep else [each.parent])
    )
    return sorted(file for file in {*on_disk, *new} if not _is_draft(file) or exists(file))


def _is_draft(file: Path) -> bool:
    return bool(_drafts) and file.resolve() in _drafts


def read_bytes(file: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if _is_draft(file):
            if (draft := _drafts[file.resolve()]) is None:
                raise FileNotFoundError
            return draft
        if file.stat().st_size > limit:
            raise refusal("too-large", file, 1, f"the file is over {limit // 2**20} MB. Split it.")
        return file.read_bytes()
    except FileNotFoundError:
        raise refusal("missing-content", file, 1, "there is no such file. Check its path.") from None
    except OSError as error:
        message = f"the file cannot be read ({error.strerror}). Check its path and its permissions."
        raise refusal("missing-content", file, 1, message) from None


def read_text(file: Path, limit: int = MAX_BYTES) -> str:
    """A file's text, with plain line ends and composed accents, whichever editor saved it."""
    return text_of(read_bytes(file, limit), file)


def text_of(data: bytes, file: Path) -> str:
    if (decoded := _decoded(data)) is None:
        raise refusal("syntax", file, 1, "this is not text in a known encoding. Save it as UTF-8.")
    return _plain(decoded[2])


def _decoded(data: bytes) -> tuple[bytes, str, str] | None:
    """The byte-order mark, the encoding and the text."""
    marked = [(mark, encoding) for mark, encoding in _MARKS if data.startswith(mark)]
    for mark, encoding in marked[:1] or [(b"", "utf-8"), (b"", "cp1252")]:
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data[len(mark) :].decode(encoding)):
                return mark, encoding, text
    return None


def _plain(text: str) -> str:
    return composed(text.replace("\r\n", "\n").replace("\r", "\n"))


def composed(text: str) -> str:
    """The same spelling for an accent, whether it was typed as one character or two."""
    return unicodedata.normalize("NFC", text)


def written_like(text: str, earlier: bytes) -> bytes:
    """In the encoding of the file that it replaces, if that can hold it. Unchanged lines keep their bytes."""
    mark, encoding, raw = _decoded(earlier) or (b"", "utf-8", "")
    both = raw.count("\r\n")
    ends = {"\n": raw.count("\n") - both, "\r\n": both, "\r": raw.count("\r") - both}
    end = max(ends, key=ends.__getitem__)
    uniform = _plain(raw).replace("\n", end) == raw
    written = text.replace("\n", end) if uniform else _over(text, raw, end)
    with suppress(UnicodeEncodeError):
        data = mark + written.encode(encoding)
        if _decoded(data) == (mark, encoding, written):  # or a reader would take it for another encoding
            return data
    return written.encode(errors="replace")


def _over(text: str, raw: str, end: str) -> str:
    """For a file with several kinds of line end, or with decomposed accents."""
    kept, new = _LINE.findall(raw), _LINE.findall(text)
    old, lines = [_plain(line) for line in kept], [line.replace("\n", end) for line in new]
    first = alike(old, new)
    last = alike(old[first:][::-1], new[first:][::-1])
    blocks = [(0, 0, first), (len(old) - last, len(new) - last, last)]
    if len(old) == len(new):
        blocks += [(at, at, 1) for at in range(first, len(old) - last) if old[at] == new[at]]
    else:
        middle = SequenceMatcher(None, old[first : len(old) - last], new[first : len(new) - last])
        blocks += [(first + a, first + b, count) for a, b, count in middle.get_matching_blocks()]
    for a, b, count in blocks:
        lines[b : b + count] = kept[a : a + count]
    joined = "".join(lines)
    return joined if _plain(joined) == text else text.replace("\n", end)  # a lone CR may have met an LF


def alike(one: Sequence[str], other: Sequence[str]) -> int:
    """How many lines or letters they begin with in common."""
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))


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
