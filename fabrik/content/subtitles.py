"""SRT files. A cue is found by its written number, and its times count from the start of its own clip."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import frozen

from fabrik.problems import Problem, refusal
from fabrik.textfiles import read_text

UNWRITTEN = "…?"  # the words of a cue that the editor has just made

_TIME = r"(\d{1,3}):(\d{1,2}):(\d{1,2})(?:[,.](\d{1,6}))?"
_TIMES = re.compile(rf"{_TIME}\s*-->\s*{_TIME}(?:\s.*)?")
_NUMBER = re.compile(r"[0-9]{1,9}")
_EXAMPLE = "00:00:01,500 --> 00:00:04,000"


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


def read_subtitles(file: Path) -> dict[int, Cue]:
    return {index: block.cue for index, block in blocks_of(file, read_text(file)).items()}


def blocks_of(file: Path, text: str) -> dict[int, Block]:
    lines = [line.strip() for line in text.split("\n")]
    timed = [at for at, line in enumerate(lines) if "-->" in line]
    starts = [at - 1 if at and _NUMBER.fullmatch(lines[at - 1]) else at for at in timed]
    for at, line in enumerate(lines[: starts[0] if starts else None]):
        if line:
            raise refusal(
                "syntax", file, at + 1, f"a cue starts with its number, then times such as {_EXAMPLE}."
            )
    blocks: dict[int, Block] = {}
    index = 0
    for start, at, end in zip(starts, timed, [*starts[1:], len(lines)], strict=False):
        times = _TIMES.fullmatch(lines[at])
        if not times:
            raise refusal("syntax", file, at + 1, f"these times cannot be read. Write them as {_EXAMPLE}.")
        index = int(lines[start]) if start < at else index + 1
        if index in blocks:
            raise refusal(
                "duplicate-key", file, start + 1, f"there are two cues numbered {index}. Renumber one."
            )
        worded = [each for each in range(at + 1, end) if lines[each]]
        seconds = _seconds(*times.groups("0")[:4]), _seconds(*times.groups("0")[4:])
        cue = Cue(index, *seconds, "\n".join(lines[each] for each in worded))
        blocks[index] = Block(cue, start, at, max(worded, default=at) + 1)
    return blocks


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


def _seconds(hours: str, minutes: str, seconds: str, fraction: str) -> float:
    return float(f"{int(hours) * 3600 + int(minutes) * 60 + int(seconds)}.{fraction}")
