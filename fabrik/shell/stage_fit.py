"""How the close-up's stage fits in a window: whole, in the middle, and clear of the subtitles."""

import math

from fabrik.game.close_up import stage

_LINES = 720  # of a window that is at least 4:3, in the units of the interface


def subtitle_band(subtitle_size: int) -> float:
    """The height that a speaker's name and two lines take, in the units of the interface."""
    return 28 + 0.69 * max(subtitle_size, 100)


def stage_share(shape: float, subtitle_size: int) -> float:
    """The stage's height, as a share of that of a window whose width over its height is `shape`."""
    half = _LINES * max(4 / 3 / shape, 1.0) / 2
    return min(shape / stage.WIDE, (1 - subtitle_band(subtitle_size) / half) / stage.FOOT, 1.0)


def close_up_field(shape: float, subtitle_size: int) -> float:
    """Radians from the window's top to its bottom."""
    return 2 * math.atan(stage.HALF / stage_share(shape, subtitle_size))
