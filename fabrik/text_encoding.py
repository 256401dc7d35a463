"""Between a file's bytes and its text, whichever editor saved it."""

import codecs
import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path

import chardet

from fabrik.problems import refusal

_HALF = re.compile("[\ud800-\udfff]")
_LINE = re.compile(r"[^\r\n]*(?:\r\r\n|\r\n?|\n)|[^\r\n]+")


def text_of(data: bytes, file: Path) -> str:
    """With plain line ends and composed accents."""
    text = _decode(data)
    if text is None or "\0" in text:
        raise refusal("syntax", file, 1, "this is not text, or it is cut short. Save it again, as UTF-8.")
    return plain(text)


def _decode(data: bytes) -> str | None:
    encoding = chardet.detect(
        data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1, no_match_encoding=None
    )["encoding"]
    try:
        return data.decode(encoding) if encoding else None
    except UnicodeDecodeError:
        return None


def plain(text: str) -> str:
    """Files that were joined keep each one's byte-order mark, and DOS ends a file with Ctrl-Z."""
    lines = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return composed(lines.replace("\n\ufeff", "\n").lstrip("\ufeff").removesuffix("\x1a"))


def composed(text: str) -> str:
    """The same spelling for an accent, whether it was typed as one character or two."""
    return unicodedata.normalize("NFC", text)


def is_whole_text(text: str) -> bool:
    """An escape such as \\ud83d writes half a character, which nothing can print or save."""
    return text.isascii() or not _HALF.search(text)


def written_like(text: str, earlier: bytes) -> bytes:
    """As UTF-8, with the line ends of the file that it replaces, and its UTF-8 byte-order mark if any."""
    raw = _decode(earlier) or ""
    both = raw.count("\r\n")
    ends = {"\n": raw.count("\n") - both, "\r\n": both, "\r": raw.count("\r") - both}
    end = max(ends, key=ends.__getitem__)
    uniform = plain(raw).replace("\n", end) == raw
    written = text.replace("\n", end) if uniform else _over(text, raw, end)
    return written.encode("utf-8-sig" if earlier.startswith(codecs.BOM_UTF8) else "utf-8", "replace")


def _over(text: str, raw: str, end: str) -> str:
    """For a file with several kinds of line end, or with decomposed accents: its unchanged lines stay."""
    kept, new = _LINE.findall(raw), _LINE.findall(text)
    old, lines = [plain(line) for line in kept], [line.replace("\n", end) for line in new]
    first = common_prefix_length(old, new)
    last = common_prefix_length(old[first:][::-1], new[first:][::-1])
    blocks = [(0, 0, first), (len(old) - last, len(new) - last, last)]
    if len(old) == len(new):
        blocks += [(at, at, 1) for at in range(first, len(old) - last) if old[at] == new[at]]
    else:
        middle = SequenceMatcher(None, old[first : len(old) - last], new[first : len(new) - last])
        blocks += [(first + a, first + b, count) for a, b, count in middle.get_matching_blocks()]
    for a, b, count in blocks:
        lines[b : b + count] = kept[a : a + count]
    joined = "".join(lines)
    return joined if plain(joined) == text else text.replace("\n", end)  # a lone CR may have met an LF


def common_prefix_length(one: Sequence[str], other: Sequence[str]) -> int:
    """How many lines or letters they begin with in common."""
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))
