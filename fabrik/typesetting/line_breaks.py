"""Where a text may be broken, by Unicode's rules as ICU has them, and how it then fills lines of a width."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise

from icu4py.breakers import LineBreaker

from fabrik.content.fonts import clusters_of, han_region
from fabrik.typesetting.shaping import ShapedText

Cutter = Callable[[str], Iterable[str]]

_HIRAGANA = re.compile("[ぁ-ゖ]")


def _phrases(text: str, language: str) -> list[str]:
    """ICU can take a verb's stem of one kana for a phrase, and part it from its ending, as in し|て."""
    phrases: list[str] = []
    for phrase in LineBreaker(text, f"{language}@lb=strict;lw=phrase"):
        if phrases and _HIRAGANA.fullmatch(phrases[-1]) and _HIRAGANA.match(phrase):
            phrases[-1] += phrase
        else:
            phrases.append(phrase)
    return phrases


class LineBreaks:
    """Its `stops` are the places in the text at which a line may start or end. Lines are given by those."""

    def __init__(self, shaped: ShapedText, width: float, language: str) -> None:
        self._shaped, self.width = shaped, width
        self.splits_a_word = False
        # Each cuts only what the one before left too wide. Japanese and Korean read best in whole phrases.
        region = han_region(language)[:2]
        cutters: list[Cutter] = [
            lambda text: _phrases(text, region or "und"),
            lambda text: LineBreaker(text.replace("\xa0", " "), f"{region or 'und'}@lb=strict"),
            clusters_of,
        ]
        self.stops = [0, *self._ends(0, len(shaped.text), cutters)]
        self._reaches = [shaped.reach(stop) for stop in self.stops]
        self._forced = [at for at, stop in enumerate(self.stops) if shaped.text[stop - 1 : stop] == "\n"]
        self.last = len(self.stops) - 1
        self._forced.append(self.last)

    def _ends(self, start: int, end: int, cutters: list[Cutter]) -> Iterator[int]:
        shaped = self._shaped
        self.splits_a_word |= len(cutters) == 1
        for first, last in pairwise(accumulate(map(len, cutters[0](shaped.text[start:end])), initial=start)):
            if cutters[1:] and shaped.reach(last) - shaped.offsets[first] > self.width:
                yield from self._ends(first, last, cutters[1:])
            elif last == end or not shaped.text[last].isspace() or "\n" in shaped.text[last - 1 : last]:
                yield last

    def length(self, start: int, end: int) -> float:
        return self._reaches[end] - self._shaped.offsets[self.stops[start]]

    def line_from(self, start: int, width: float) -> int:
        """The end of the longest that fits."""
        if start == self.last:
            return start
        forced = self._forced[bisect_left(self._forced, start + 1)]
        limit = self._shaped.offsets[self.stops[start]] + width
        return max(bisect_right(self._reaches, limit, start + 1, forced + 1) - 1, start + 1)

    def filled(self, width: float) -> list[int]:
        """The start of each line, and the end of the last."""
        found = [0]
        while found[-1] < self.last:
            found.append(self.line_from(found[-1], width))
        return found

    def balanced(self) -> list[int]:
        """As few lines as `filled` gives, of lengths as near alike as can be."""
        count, narrow, wide = len(self.filled(self.width)), 0.0, self.width
        while wide - narrow > 0.25:
            middle = (narrow + wide) / 2
            narrow, wide = (narrow, middle) if len(self.filled(middle)) <= count else (middle, wide)
        return self.filled(wide)
