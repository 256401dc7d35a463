"""Cutting a long text into pages of a few lines, where a reader would pause."""

import math
import re
from bisect import bisect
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
    tried = _worth_trying(breaks, ending)
    best = {0: (0.0, 0)}  # for each stop at which a page can end: the cost so far, and that page's start
    for start in filter(best.__contains__, range(breaks.last)):
        reached = start
        for line in range(most_lines):
            before, reached = reached, breaks.line_from(reached, breaks.width)
            ends = tried[bisect(tried, before) : bisect(tried, reached)]
            for end in ends or [reached] * (reached > before):
                length = breaks.length(start, end)
                cost = _PAGE + ending[end] + _THIRD_LINE * (line > 1) + max(1 - length / full, 0) ** 2
                cost += _SCRAP * (length < shortest or end == start + 1)
                best[end] = min(best.get(end, (math.inf, 0)), (best[start][0] + cost, start))
    starts = [best[breaks.last][1]]
    while starts[-1]:
        starts.append(best[starts[-1]][1])
    return [breaks.stops[start] for start in reversed(starts)]


def _worth_trying(breaks: LineBreaks, ending: list[float]) -> list[int]:
    """Every pause, and between those a stop now and then. Chinese has one at every letter."""
    tried = [0]
    for stop in range(1, breaks.last + 1):
        if ending[stop] < _MID_CLAUSE or breaks.length(tried[-1], stop) > breaks.width / 8:
            tried.append(stop)
    return tried


def _pauses(text: str) -> dict[int, float]:
    # A line end in a subtitle file is for its looks, and ends no sentence.
    ends = accumulate(map(len, SentenceBreaker(text.replace("\n", " "), "und")), initial=0)
    titles = {found.end() for found in _TITLE.finditer(text) if found[0][0].isupper()}
    sentences = {end: 0.0 for end in ends if end not in titles}
    return {found.end(): _MID_SENTENCE for found in _CLAUSE.finditer(text)} | sentences | {len(text): 0.0}
