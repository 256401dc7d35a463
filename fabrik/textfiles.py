"""The one place where files are read and written."""

import codecs
import os
import unicodedata
from contextlib import suppress
from pathlib import Path

from fabrik.problems import refusal

MAX_BYTES = 256 * 2**20

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_bytes(file: Path, limit: int = MAX_BYTES) -> bytes:
    try:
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
    data = read_bytes(file, limit)
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    for encoding in marked[:1] or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return composed(text.replace("\r\n", "\n").replace("\r", "\n"))
    raise refusal("syntax", file, 1, "this is not text in a known encoding. Save it as UTF-8.")


def composed(text: str) -> str:
    """The same spelling for an accent, whether it was typed as one character or two."""
    return unicodedata.normalize("NFC", text)


def written_like(text: str, earlier: bytes) -> bytes:
    """As UTF-8, with the line ends and the byte-order mark of the file that it replaces."""
    mark = codecs.BOM_UTF8 if earlier.startswith(tuple(mark for mark, _ in _MARKS)) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r" in earlier else text).encode()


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
