"""Which way each letter runs, by Unicode's bidirectional algorithm. An odd level runs from the right."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

from bidi import get_display

_LEVEL = re.compile(r"Level\(\n +(\d+)")
_FROM_THE_RIGHT = {"R", "AL"}
_TURNING = _FROM_THE_RIGHT | {"AN", "RLE", "RLO", "RLI"}


def starts_from_the_right(text: str, language_does: bool) -> bool:
    """As its language does, unless all its letters go the other way, as in a text not yet translated."""
    kinds = set(map(unicodedata.bidirectional, text))
    leftward, rightward = bool(kinds & _FROM_THE_RIGHT), "L" in kinds
    return language_does if leftward == rightward else leftward


def isolated(text: str, language_from_the_right: bool) -> str:
    """A value to put among other words. From the right, 9 V would otherwise be set as V 9."""
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if language_from_the_right else text


def levels_of(text: str, from_the_right: bool) -> list[int]:
    if not from_the_right and _TURNING.isdisjoint(map(unicodedata.bidirectional, text)):
        return [0] * len(text)
    # The library tells the levels only in this report, which has one for each byte of UTF-8.
    levels = _LEVEL.findall(get_display(text, base_dir="R" if from_the_right else "L", debug=True))
    starts = accumulate((len(letter.encode()) for letter in text), initial=0)
    return [int(levels[start]) for start, _ in zip(starts, text, strict=False)]


def from_left_to_right(levels: Sequence[int]) -> list[int]:
    """The order in which a line's runs, of these levels, are drawn."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        groups = groupby(order, [each >= level for each in levels].__getitem__)
        order = [at for turned, group in groups for at in list(group)[:: -1 if turned else 1]]
    return order
