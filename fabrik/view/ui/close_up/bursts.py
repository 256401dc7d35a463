"""A spark from what is live, a puff from what blows, and a shower from a device that comes alive."""

import cmath
import math

from fabrik.game.close_up import stage
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.game.geometry import ease_out
from fabrik.view import palette
from fabrik.view.palette import Colour
from fabrik.view.ui.canvas import Canvas
from fabrik.view.ui.close_up.glyphs import xy
from fabrik.view.ui.close_up.layout import StageLayout

_GOLDEN = math.pi * (3 - math.sqrt(5))  # an angle that never repeats
_SMOKE = palette.rgb("#7C808C")


def draw_bursts(canvas: Canvas, layout: StageLayout, close_up: CloseUpSight) -> None:
    for jolt, place in close_up.jolts:
        at, share = complex(*layout.at(stage.on_stage(place, 0.2))), jolt.share
        spread = 0.6 if jolt.still else ease_out(share)
        if jolt.kind == "puff":
            for index in range(9):
                drift = (cmath.rect(14 + 5 * index, index * _GOLDEN) + 50j * spread) * spread
                canvas.disc(xy(at + drift), 10 + (14 + 2 * index) * spread, _SMOKE, 0.6 * (1 - share))
        if jolt.kind in ("puff", "spark") and (age := share * (3 if jolt.kind == "puff" else 1)) < 1:
            _draw_rays(canvas, at, 0.6 if jolt.still else ease_out(age), 1 - age, palette.USABLE)
        if jolt.kind == "alive":
            _draw_shower(canvas, at, layout.unit, spread, math.sin(math.pi * share**0.5))


def _draw_rays(canvas: Canvas, at: complex, spread: float, opacity: float, colour: Colour) -> None:
    for index in range(11):
        way = cmath.rect(44 + 17 * (index % 3), index * _GOLDEN)
        canvas.line(xy(at + way * spread**2 * 0.8), xy(at + way * (0.2 + spread)), colour, 3, opacity)


def _draw_shower(canvas: Canvas, at: complex, unit: float, spread: float, opacity: float) -> None:
    """It keeps to a ring, since the device at work is what there is to see."""
    for index in range(36):
        way = cmath.rect(unit * (0.45 + (0.3 + 0.09 * (index % 6)) * spread), index * _GOLDEN)
        colour, size = (
            (palette.USABLE, palette.REPAIRED, palette.PAPER)[index % 3],
            (9 + 3 * (index % 4)) * opacity,
        )
        star = at + complex(way.real * 1.25, way.imag * 0.8)
        for arm in (size, size * 1j):
            canvas.line(xy(star - arm), xy(star + arm), colour, 3.5, opacity)
