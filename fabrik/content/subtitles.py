"""SRT files. A cue is found by its written number, and its times count from the start of its own clip."""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import frozen

from fabrik.problems import Problem, refusal
from fabrik.textfiles import read_text

MAX_BYTES = 16 * 2**20
UNWRITTEN = "…?"  # the words of a cue that the editor has just made

_TIME = r"(?:(\d{1,3}):)?(\d{1,2}):(\d{1,2})(?:[,.] ?(\d{1,9})|:(\d{3}))?(?![\d:.,])"
_ARROW = r"(?:[-–—]{1,3} ?>|→)"  # a word processor turns two hyphens into a dash
TIMES = re.compile(rf"{_TIME}\s*{_ARROW}\s*{_TIME}")
_TIMED = re.compile(rf"(?:(\d{{1,9}})\s+)?{TIMES.pattern}(?:\s.*)?")
# A line that was meant as times, however badly it is written.
_TIMELIKE = re.compile(
    rf"[-\d\s]{{0,12}}\d:\d[\d:;.,]{{0,16}}\s*(?:{_ARROW}|\D{{1,6}}\d+:\d+:\d)|\S{{0,16}}\s*-->\s*\d+:\d+:"
)
_NUMBER = re.compile(r"#?([0-9]{1,9})[.)]?")
_EXAMPLE = "00:00:01,500 --> 00:00:04,000"

_BREAK = re.compile(r"(?i:<br ?/?>)|\\N")
_STYLE = re.compile(
    r"</?(?:[ibus]|em|strong|font|span|c)(?:[\s.][^<>]{0,200})?>|\{\\[^{}]{0,200}\}|\{/?[ibus]\}|\{y:[ibus,]+\}",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|#0?39);")


@frozen
class Cue:
    index: int
    start: float
    end: float
    text: str


@frozen
class Block:
    """A cue, and where it is written. Lines count from 0."""

    cue: Cue
    first: int
    times: int
    end: int  # after its last words
    written: str  # its words, with their styling


def read_subtitles(file: Path) -> dict[int, Cue]:
    return {index: block.cue for index, block in read_blocks(file).items()}


def read_blocks(file: Path) -> dict[int, Block]:
    lines = [line.strip() for line in read_text(file, MAX_BYTES).split("\n")]
    timed = [at for at, line in enumerate(lines) if ":" in line and is_times(line)]
    numbered = bool(timed) and any(map(_NUMBER.fullmatch, lines[: timed[0]]))
    starts = [_start_of(lines, at, numbered=numbered) for at in timed]
    for at, line in enumerate(lines[: starts[0] if starts else None]):
        if line and not (line.startswith("WEBVTT") and at == 0):
            raise refusal(
                "syntax", file, at + 1, f"a cue starts with its number, then times such as {_EXAMPLE}."
            )
    blocks: dict[int, Block] = {}
    index = 0
    for start, at, end in zip(starts, timed, [*starts[1:], len(lines)], strict=False):
        times = _TIMED.fullmatch(lines[at])
        if not times:
            raise refusal("syntax", file, at + 1, f"these times cannot be read. Write them as {_EXAMPLE}.")
        index = int(times[1] or (lines[start].strip("#.)") if start < at else index + 1))
        if index in blocks:
            raise refusal(
                "duplicate-key", file, start + 1, f"there are two cues numbered {index}. Renumber one."
            )
        worded = [each for each in range(at + 1, end) if lines[each]]
        for each in worded[1:]:
            if not lines[each - 1] and lines[each].isdecimal():
                remark = (
                    f"cue {lines[each]} has no times that can be read. Write them under it, as {_EXAMPLE}."
                )
                raise refusal("syntax", file, each + 1, remark)
        written = "\n".join(lines[each] for each in worded)
        cue = Cue(index, _seconds(*times.groups()[1:6]), _seconds(*times.groups()[6:]), unstyled(written))
        blocks[index] = Block(cue, start, at, max(worded, default=at) + 1, written)
    return blocks


def is_times(line: str) -> bool:
    return bool(_TIMED.fullmatch(line) or _TIMELIKE.match(line))


def _start_of(lines: list[str], times: int, *, numbered: bool) -> int:
    """The line of a cue's number, or else that of its times. A number may also be the last cue's words."""
    above = next((at for at in range(times - 1, -1, -1) if lines[at]), None)
    if above is None or not _NUMBER.fullmatch(lines[above]):
        return times
    apart = above == 0 or not lines[above - 1]
    return above if apart or (numbered and above == times - 1) else times


def unstyled(words: str) -> str:
    """Only tags that subtitle tools write are taken out, so `<radio>` and `a < b` stay."""
    bare = _STYLE.sub("", _BREAK.sub("\n", words))
    lines = _ENTITY.sub(lambda found: html.unescape(found[0]), bare).split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


def faults_of(file: Path, blocks: Iterable[Block]) -> Iterator[Problem]:
    """What the game reads without complaint, and shows badly."""
    for block in blocks:
        cue = block.cue
        if cue.end <= cue.start:
            remark = f"cue {cue.index} does not end after it starts. Change its times."
            yield Problem("bad-value", file, block.times + 1, remark, "warning")
        if not cue.text or cue.text == UNWRITTEN:
            remark = f"cue {cue.index} has no words yet. Write them under its times."
            yield Problem("missing-content", file, block.times + 1, remark, "warning")


def _seconds(
    hours: str | None, minutes: str, seconds: str, fraction: str | None, thousandths: str | None
) -> float:
    whole = int(hours or 0) * 3600 + int(minutes) * 60 + int(seconds)
    return float(f"{whole}.{fraction or thousandths or 0}")
