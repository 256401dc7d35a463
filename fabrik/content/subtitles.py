"""SRT files. A cue is found by its written number, and its times count from the start of its own clip."""

import re
from pathlib import Path

from attrs import frozen

from fabrik.problems import refusal
from fabrik.textfiles import read_text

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


def read_subtitles(file: Path) -> dict[int, Cue]:
    lines = [line.strip() for line in read_text(file).split("\n")]
    timed = [at for at, line in enumerate(lines) if "-->" in line]
    starts = [at - 1 if at and _NUMBER.fullmatch(lines[at - 1]) else at for at in timed]
    for at, line in enumerate(lines[: starts[0] if starts else None]):
        if line:
            raise refusal(
                "syntax", file, at + 1, f"a cue starts with its number, then times such as {_EXAMPLE}."
            )
    cues: dict[int, Cue] = {}
    index = 0
    for start, at, end in zip(starts, timed, [*starts[1:], len(lines)], strict=False):
        times = _TIMES.fullmatch(lines[at])
        if not times:
            raise refusal("syntax", file, at + 1, f"these times cannot be read. Write them as {_EXAMPLE}.")
        index = int(lines[start]) if start < at else index + 1
        if index in cues:
            raise refusal(
                "duplicate-key", file, start + 1, f"there are two cues numbered {index}. Renumber one."
            )
        text = "\n".join(line for line in lines[at + 1 : end] if line)
        cues[index] = Cue(index, _seconds(*times.groups("0")[:4]), _seconds(*times.groups("0")[4:]), text)
    return cues


def _seconds(hours: str, minutes: str, seconds: str, fraction: str) -> float:
    return float(f"{int(hours) * 3600 + int(minutes) * 60 + int(seconds)}.{fraction}")
