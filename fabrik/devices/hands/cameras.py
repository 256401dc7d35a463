"""Which cameras there are, and why one will not open. Nothing here opens one."""

import os
import sys
from pathlib import Path

from fabrik.devices.hands.protocol import Source

DEVICES, DESCRIPTIONS = Path("/dev"), Path("/sys/class/video4linux")

_GUESSED = 4


def cameras() -> dict[int, str]:
    """Their names by number. Only Linux lists them: elsewhere the first few numbers are offered, unnamed."""
    if sys.platform != "linux":
        return dict.fromkeys(range(_GUESSED), "")
    numbers = sorted(int(file.name[5:]) for file in DEVICES.glob("video*") if file.name[5:].isdecimal())
    # A camera's further nodes carry data about its frames, and no picture.
    return {each: _about(each, "name") for each in numbers if _about(each, "index") in ("", "0")}


def chosen_or_first(chosen: int) -> int:
    """The chosen camera, or the first if that one is not there."""
    found = cameras()
    return chosen if chosen in found else next(iter(found), chosen)


def next_camera(chosen: int, step: int) -> int:
    numbers = list(cameras()) or [chosen]
    return numbers[(numbers.index(chosen_or_first(chosen)) + step) % len(numbers)]


def source_of(word: str) -> Source:
    """What `--camera` names: a number, or else a path. That is absolute, so that it is never a URL."""
    return int(word) if word.isascii() and word.isdecimal() and len(word) < 4 else str(Path(word).absolute())


def is_video(source: Source | None) -> bool:
    return isinstance(source, str) and os.path.isfile(source)  # noqa: PTH113  # which never raises


def why_unavailable(source: Source) -> str:
    """The name of the trouble."""
    if sys.platform != "linux":
        return "camera_unknown"
    device = DEVICES / f"video{source}" if isinstance(source, int) else Path(source)
    if not os.path.lexists(device):
        return "no_camera"
    return "camera_busy" if os.access(device, os.R_OK | os.W_OK) else "camera_refused"


def _about(number: int, what: str) -> str:
    try:
        return (DESCRIPTIONS / f"video{number}" / what).read_text("utf-8", "replace").strip()
    except OSError:
        return ""
