"""The arrow that shows how to move the control under the pointer: round, along, or to and fro."""

import cmath
import math

import numpy as np

from fabrik.game.close_up_sight import GesturePath, Hotspot
from fabrik.game.geometry import clamp
from fabrik.view import palette
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas
from fabrik.view.ui.close_up.glyphs import arrowhead
from fabrik.view.ui.close_up.layout import StageLayout

_LONGEST = 130  # of a path, after which the rest is plain


def arrow_of(layout: StageLayout, motion: GesturePath, hotspot: Hotspot) -> list[complex]:
    """Its points on the canvas, from tail to tip. A button has none."""
    area = layout.area_of(hotspot)
    if motion.gesture == "turn":
        radius = clamp(max(area.width, area.height) / 2 + 12, 30, 110)
        if hotspot.detail:  # on the knob, since its numbers are round it
            radius = clamp(min(area.width, area.height) * 0.36, 16, 110)
        way = math.copysign(1, motion.sweep * (motion.towards - motion.value))
        centre, start = (
            complex(*layout.at(motion.centre)),
            motion.sweep * motion.value + math.pi / 2 - 2 * way,
        )
        return [centre + cmath.rect(radius, start + way * step * 0.25) for step in range(17)]
    if motion.gesture == "rub":
        half = complex(min(area.width * 0.35, 46), min(area.height * 0.3, 24))
        strokes = (complex(half.real * (-1) ** step, half.imag * (1 - step / 2)) for step in range(5))
        return [complex(area.x, area.y) + each for each in strokes]
    if motion.gesture == "press" or abs(motion.towards - motion.value) < 0.02:
        return []
    values = np.linspace(motion.value, motion.towards, 13) * (len(motion.path) - 1)
    on_stage = np.interp(values, np.arange(len(motion.path)), np.array(motion.path)).tolist()
    points = [complex(*layout.at(each)) for each in on_stage]
    lengths = np.cumsum(np.abs(np.diff(points, prepend=points[0])))
    return points[: max(int((lengths <= _LONGEST).sum()), 2)]


def draw_arrow(canvas: Canvas, points: list[complex]) -> list[Area]:
    if len(points) < 2 or points[-1] == points[-2]:
        return []
    barb, tip, other = arrowhead(points[-1], points[-1] - points[-2], 12)
    starts, ends = (
        np.array(each).view(float).reshape(-1, 2)
        for each in ([*points[:-1], barb, other], [*points[1:], tip, tip])
    )
    canvas.lines(starts, ends, palette.PLATE, 6.5)
    canvas.lines(starts, ends, palette.PAPER, 3.2)
    low, high = starts.min(axis=0) - 6, starts.max(axis=0) + 6
    return [Area(*((low + high) / 2).tolist(), *(high - low).tolist())]
