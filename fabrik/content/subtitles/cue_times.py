"""The line of a cue that holds its times."""

import re
from pathlib import Path

from fabrik.problems import refusal

EXAMPLE = "00:00:01,500 --> 00:00:04,000"

_TIME = r"(?:(\d{1,3}):)?(\d{1,2}):(\d{1,2})(?:[,.،] ?(\d{1,9})|:(\d{3}))?(?![\d:.,])"
_ARROW = r"(?:[-–—]{1,3} ?>|→)"  # a word processor turns two hyphens into a dash
TIMES = re.compile(rf"{_TIME}\s*{_ARROW}\s*{_TIME}")
_TIMED = re.compile(rf"(?:(\d{{1,9}})\s+)?{TIMES.pattern}(\s.*)?")
# A line that was meant as times, however badly it is written.
_TIMELIKE = re.compile(
    rf"[-\d\s]{{0,12}}\d:\d[\d:;.,]{{0,16}}\s*(?:{_ARROW}|\D{{1,6}}\d+:\d+:\d)|\S{{0,16}}\s*-->\s*\d+:\d+:"
)
_SETTINGS = re.compile(r"(?:\s+(?:[XYxy][12]: ?\d+|\w+:\S+))*")  # SRT's position, or WebVTT's settings


def is_times(line: str) -> bool:
    return ":" in line and bool(_TIMED.fullmatch(line) or _TIMELIKE.match(line))


def read_times(line: str, file: Path, number: int) -> tuple[int | None, float, float]:
    """The cue's number if it is on this line, its start and its end. `number` is the line's."""
    found = _TIMED.fullmatch(line)
    if not found:
        raise refusal("syntax", file, number, f"these times cannot be read. Write them as {EXAMPLE}.")
    index, *parts, rest = found.groups("")
    if not _SETTINGS.fullmatch(rest):
        remark = f"'{rest.strip()[:60]}' follows the times on their line. Put the cue's words under them."
        raise refusal("syntax", file, number, remark)
    start, end = parts[:5], parts[5:]
    times = []
    for (hours, minutes, seconds, *fraction), across in ((start, end), (end, start)):
        own, other = "".join(fraction), "".join(across[3:])  # after a comma, or else after a colon
        whole = int(hours or 0) * 3600 + int(minutes) * 60 + int(seconds)
        if own == "1000" and (len(other) < 4 or other == own):  # a tool rounded 999.5 up, and did not carry
            whole, own = whole + 1, ""
        elif len(own) == 4 and len(other) == 3:
            remark = f"'{own}' could be milliseconds or a fraction. Write three digits, as in {EXAMPLE}."
            raise refusal("syntax", file, number, remark)
        times.append(float(f"{whole}.{own or 0}"))
    return int(index) if index else None, times[0], times[1]


def written_times(start: float, end: float, point: str) -> str:
    def clock(seconds: float) -> str:
        whole, thousandths = divmod(round(seconds * 1000), 1000)
        return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{point}{thousandths:03}"

    return f"{clock(start)} --> {clock(end)}"
