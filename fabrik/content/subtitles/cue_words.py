"""A cue's words as they are shown, without the styling that subtitle tools write round them."""

import html
import re
from html.entities import html5

from fabrik.invisible_characters import CLOSERS, MARKS, OPENERS, SPACES, without_marks
from fabrik.text_encoding import composed

_BREAK = re.compile(r"(?i:<br ?/?>)|\\N")
_STYLE = re.compile(
    r"</?(?:[ibus]|em|strong|font|span|c|v|lang|ruby)(?:[\s.][^<>]{0,200})?>"
    r"|<rt>[^<>]{0,200}(?:</rt>)?|<[0-9:]{4,10}\.[0-9]{3}>"  # WebVTT's readings, and times of words
    r"|\{\\[^{}]{0,200}\}|\{/?[ibus]\}|\{y:[ibus,]+\}",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|(\w{2,32}));")
_RUN = re.compile(f"[{OPENERS}][^{OPENERS}{CLOSERS}]*[{CLOSERS}]")


def unstyled(words: str) -> str:
    """Only tags that subtitle tools write are taken out, so `<radio>` and `a < b` stay."""
    bare = _ENTITY.sub(_character, _STYLE.sub("", _BREAK.sub("\n", words)))
    return composed("\n".join(filter(None, map(_unwrapped, bare.split("\n")))))


def _character(entity: re.Match[str]) -> str:
    """Without its own check, `html.unescape` finds `&not` in `&notes;`."""
    return entity[0] if entity[1] and f"{entity[1]};" not in html5 else html.unescape(entity[0])


def _unwrapped(line: str) -> str:
    """Marks round a line go. Those inside it stay, unless it has no script that they could order."""
    if (plain := without_marks(line)).isascii():
        return plain.strip()
    start, end = len(line) - len(line.lstrip(f" \t{SPACES}{MARKS}")), len(line.rstrip(f" \t{SPACES}{MARKS}"))
    for run in _RUN.finditer(line):  # one round a part of the line keeps both its ends
        if (run.start() < start) != (run.end() > end) and without_marks(run[0]).strip():
            start, end = min(start, run.start()), max(end, run.end())
    return line[start:end].strip()
