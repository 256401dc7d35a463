"""Small signs of how far something has come, and of which way it lies."""

import math
from collections.abc import Iterable

import numpy as np

from fabrik.view import palette
from fabrik.view.palette import Colour
from fabrik.view.ui.canvas import Canvas


def draw_ring(
    canvas: Canvas, centre: tuple[float, float], radius: float, share: float, colour: Colour
) -> None:
    """A track, filled clockwise from the top."""
    canvas.disc(centre, radius + 6, palette.PLATE, 0.6, outline=12)
    angles = np.linspace(0, math.tau * share, math.ceil(share * 48) + 1)
    points = np.stack([np.sin(angles), np.cos(angles)], axis=1) * radius + centre
    canvas.lines(points[:-1], points[1:], colour, 7)


def draw_bearing(
    canvas: Canvas,
    centre: tuple[float, float],
    angle: float,
    reach: float,
    strokes: Iterable[tuple[float, float]],
    width: float,
) -> None:
    """An arrow whose tip is at `reach` from the centre. Each stroke leaves it by a turn and a length."""
    x, y = centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)
    for turn, length in strokes:
        end = x + length * math.cos(angle + turn), y + length * math.sin(angle + turn)
        canvas.line((x, y), end, palette.USABLE, width)
