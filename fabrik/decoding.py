"""Between a file's bytes and its text, whichever editor saved it."""

import codecs
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from fabrik.problems import refusal

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_HALF = re.compile("[\ud800-\udfff]")
_LINE = re.compile(r"[^\r\n]*(?:\r\r\n|\r\n?|\n)|[^\r\n]+")
# Almost any bytes can be read as Windows-1252. Other encodings then look like this, and no word does.
_GARBLED = re.compile(
    r"[ÂÃÅ][\xa1-\xbf‚ƒ„†‡ˆ‰Š‹ŒŽ‘’“”˜™š›œžŸ€](?<!Ã[»”’])|Ã\xa0|â€"  # UTF-8
    r"|(?<=[a-z])[Žˆ‚ƒ‰‡]|(?<=[a-z])[ŠÕ½¼¤¹³](?=[a-z])| ˆ "  # Mac Roman, DOS, Latin-9, Windows-1250
    r"|[À-ÖØ-öø-ÿ]{5}"  # another alphabet
)


def text_of(data: bytes, file: Path) -> str:
    """With plain line ends and composed accents."""
    if decoded := _decoded(data):
        return _plain(decoded[2])
    if data.startswith(tuple(mark for mark, _ in _MARKS[:-1])) or b"\0" in data:
        remark = "this is not text, or is cut short, or is UTF-16 with no byte-order mark"
        raise refusal("syntax", file, 1, f"{remark}. Save it as UTF-8.")
    before = data.decode(errors="replace").partition("\ufffd")[0]
    remark = "the encoding is neither UTF-8 nor Windows-1252, or is a mix of the two"
    raise refusal("syntax", file, _plain(before).count("\n") + 1, f"{remark}. Save the file as UTF-8.")


def _decoded(data: bytes) -> tuple[bytes, str, str] | None:
    """The byte-order mark, the encoding and the text."""
    marked = [(mark, encoding) for mark, encoding in _MARKS if data.startswith(mark)]
    for mark, encoding in marked[:1] or [(b"", "utf-8"), (b"", "cp1252")]:
        with suppress(UnicodeDecodeError):
            text = data[len(mark) :].decode(encoding)
            if "\0" not in text and not (encoding == "cp1252" and _GARBLED.search(text)):
                return mark, encoding, text
    return None


def _plain(text: str) -> str:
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
