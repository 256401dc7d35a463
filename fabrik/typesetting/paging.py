"""Cutting a long text into pages of a few lines, where a reader would pause."""

import math
import re
from itertools import accumulate

from icu4py.breakers import SentenceBreaker

from fabrik.typesetting.line_breaks import LineBreaks

_CLAUSE = re.compile(r"[,;:…—–、，；：،؛·][\s\"'”’»)」』）]*")
_TITLE = re.compile(r"\b(\w{1,2}|Mrs|Mme|Prof)\.\s+")  # as Dr. or J., whose full stop ends no sentence

# What each is worth avoiding.
_PAGE, _THIRD_LINE, _MID_SENTENCE, _MID_CLAUSE, _SCRAP = 1.0, 0.7, 2.0, 5.0, 12.0
_SHORTEST = 8.0  # font sizes: about three words


def page_starts(text: str, breaks: LineBreaks, most_lines: int) -> list[int]:
    """The places in the text. Of all the ways to cut it, this has the least that is worth avoiding."""
    if len(breaks.filled(breaks.width)) - 1 <= most_lines:
        return [0]
    pauses = _pauses(text)
    ending = [pauses.get(stop, _MID_CLAUSE) for stop in breaks.stops]
    full, shortest = breaks.width * min(most_lines, 2), min(_SHORTEST, breaks.width / 2)
    best = [(0.0, breaks.last)] * len(breaks.stops)  # from each stop on: the cost, and its first page's end
    for start in reversed(range(breaks.last)):
        best[start], reached = (math.inf, start), start
        for line in range(most_lines):
            ends = range(reached + 1, (reached := breaks.line_from(reached, breaks.width)) + 1)
            for end in ends:
                length = breaks.length(start, end)
                cost = _PAGE + ending[end] + _THIRD_LINE * (line > 1) + max(1 - length / full, 0) ** 2
                cost += _SCRAP * (length < shortest or end == start + 1)
                best[start] = min(best[start], (cost + best[end][0], end))
    starts = [0]
    while (end := best[starts[-1]][1]) < breaks.last:
        starts.append(end)
    return [breaks.stops[start] for start in starts]


def _pauses(text: str) -> dict[int, float]:
    # A line end in a subtitle file is for its looks, and ends no sentence.
    ends = accumulate(map(len, SentenceBreaker(text.replace("\n", " "), "und")), initial=0)
    titles = {found.end() for found in _TITLE.finditer(text) if found[0][0].isupper()}
    sentences = {end: 0.0 for end in ends if end not in titles}
    return {found.end(): _MID_SENTENCE for found in _CLAUSE.finditer(text)} | sentences | {len(text): 0.0}
