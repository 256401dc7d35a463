"""Characters that cannot be seen, as web pages, word processors and some keyboards put them into text."""

import re
import unicodedata

SPACES = "\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
JOINERS = "\u200c\u200d"  # Persian and the scripts of India spell words with them
# These open a run of text in one direction, and these close it.
OPENERS, CLOSERS = "\u202a\u202b\u202d\u202e\u2066\u2067\u2068", "\u202c\u2069"
# They have no width, and spell nothing: hints for direction and for breaking lines.
MARKS = "\xad\u034f\u061c\u180e\u200b\u200e\u200f\u2060\u2061\u2062\u2063\u2064\ufeff" + OPENERS + CLOSERS
INVISIBLE = SPACES + JOINERS + MARKS

_MARK = re.compile(f"[{MARKS}]")
_JOINER = re.compile(f"[{JOINERS}\ufe0e\ufe0f]")
_NAMES = {"\u3000": "full-width space", "\ufeff": "byte-order mark"}


def without_marks(text: str) -> str:
    """Joiners go too if the rest is ASCII, where they spell nothing."""
    if text.isascii():
        return text
    text = _MARK.sub("", text)
    return bare if (bare := _JOINER.sub("", text)).isascii() else text


def character_name(character: str) -> str:
    name = _NAMES.get(character) or unicodedata.name(character).lower().replace("fullwidth", "full-width")
    return f"{'an' if name[0] in 'aeio' else 'a'} {name} (U+{ord(character):04X})"
