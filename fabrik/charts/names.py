"""Which characters a name may hold, and what becomes of those that cannot be seen."""

import re
import unicodedata

from fabrik.invisible_characters import INVISIBLE, JOINERS, MARKS, SPACES, character_name, without_marks

_GAP = SPACES + MARKS
# As a Chinese or Japanese keyboard types them, each with its fix.
_SIGNS = {"：": "Write a plain colon and a space.", "，": "Write a plain comma."}
_ODD = re.compile(f"[{_GAP}{''.join(_SIGNS)}]|(?<![^\0-\x7f])[{JOINERS}]")
# Where YAML needs a real space or a real sign, to see an indentation, a bracket or a comment.
_BREAKS_SCALAR = re.compile(f"^([{INVISIBLE}])[{INVISIBLE} ]*(?:[\\[{{\"'#*&|>]|- )|([{INVISIBLE}])#")
_BREAKS_KEY = re.compile(f"^[{MARKS}]*([{SPACES}])|^([{INVISIBLE}])+ ")
_BREAKS_PAIR = re.compile(f"^(?:-|[^:]*:)([{INVISIBLE}])")
_BREAKS_LINE = re.compile(
    f"(?:^|[-:,\\[\\]{{}}\"']) *([{INVISIBLE}])|([{_GAP}]) *(?:$|[#\\[{{\"'])"
    f"|(?:^|[\\[{{,])[- ]*[\\w.-]+(：)|(，) *[\\w.-]+:"
)


def is_state_name(text: str) -> bool:
    fits = all(c in "_-" or c in JOINERS or unicodedata.category(c)[0] in "LMN" for c in text)
    return fits and bool(text.strip(JOINERS))


def as_seen(text: str, *, quoted: bool, is_key: bool) -> str:
    """A name or a number is what it looks like. A sentence keeps its marks, which lay it out."""
    gap = "" if quoted else f" {SPACES}"
    name = without_marks(text).strip(gap)
    is_name = is_key or name.isascii() or is_state_name(re.sub("[$/.]", "", name))
    return name if is_name else text.strip(gap)


def fault_in_scalar(text: str, *, is_key: bool, follows_key: bool) -> str:
    """For unquoted text that has swallowed some of YAML's structure. `follows_key`: on the same line."""
    found = _BREAKS_SCALAR.search(text)
    found = found or (_BREAKS_KEY.search(text) if is_key else None)
    return _retype(found or (None if follows_key else _BREAKS_PAIR.search(text)))


def fault_in_line(line: str) -> str:
    """For a line that YAML could not read."""
    return "" if line.isascii() else _retype(_BREAKS_LINE.search(line[:1000]))


def remark_on(message: str) -> str:
    """A sentence to add to a message that quotes a character which is not what it looks like."""
    found = _ODD.search(message)
    return f" It holds {character_name(found[0])}." if found else ""


def _retype(found: re.Match[str] | None) -> str:
    if not found:
        return ""
    character = next(filter(None, found.groups()))
    fix = "Type a plain space in its place." if character in SPACES else _SIGNS.get(character, "Remove it.")
    return f"this line holds {character_name(character)}, which YAML takes for a letter. {fix}"
