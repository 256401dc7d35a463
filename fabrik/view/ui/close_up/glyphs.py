"""Small signs, each of which differs from the others in shape as well as in colour."""

import cmath
from collections.abc import Sequence
from itertools import pairwise

from fabrik.game.close_up_sight import Measurement
from fabrik.game.device.flow import is_nominal
from fabrik.view import palette
from fabrik.view.palette import Colour
from fabrik.view.ui.canvas import Canvas, StyledText


def xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def is_good(reading: Measurement) -> bool:
    return is_nominal(reading.share)


def stroke(
    canvas: Canvas, points: Sequence[complex], colour: Colour, width: float, opacity: float = 1
) -> None:
    for start, end in pairwise(points):
        canvas.line(xy(start), xy(end), colour, width, opacity)


def arrowhead(tip: complex, way: complex, size: float) -> list[complex]:
    return [
        tip - cmath.rect(size, cmath.phase(way) + 0.65),
        tip,
        tip - cmath.rect(size, cmath.phase(way) - 0.65),
    ]


def draw_verdict(canvas: Canvas, at: complex, radius: float, reading: Measurement) -> None:
    """A tick in a disc, a cross in a square, a question where the fault may be earlier, or a dash if off."""
    if reading.idle:
        canvas.disc(xy(at), radius, palette.FADED)
        stroke(canvas, [at - 0.4 * radius, at + 0.4 * radius], palette.PLATE, 2.2)
    elif is_good(reading):
        canvas.disc(xy(at), radius, palette.REPAIRED)
        stroke(
            canvas, [at + radius * each for each in (-0.45, -0.12 - 0.35j, 0.45 + 0.35j)], palette.PLATE, 2.2
        )
    elif not reading.blames:
        canvas.box(xy(at), (radius * 1.7, radius * 1.7), palette.USABLE, corner=2, angle=cmath.pi / 4)
        canvas.write(StyledText("?", round(radius * 1.6), palette.PLATE, bold=True), *xy(at), centred=True)
    else:
        canvas.box(xy(at), (radius * 1.85, radius * 1.85), palette.BROKEN, corner=2)
        for arm in (0.38 + 0.38j, 0.38 - 0.38j):
            stroke(canvas, [at - arm * radius, at + arm * radius], palette.PAPER, 2.2)


def draw_test_point(
    canvas: Canvas, at: complex, number: int, reading: Measurement | None, radius: float
) -> None:
    """Its number, until it has been read. It is the same on the device and in the strip of the flow."""
    canvas.disc(xy(at), radius + 1.5, palette.PLATE)
    if reading:
        draw_verdict(canvas, at, radius, reading)
    else:
        canvas.disc(xy(at), radius, palette.SCANNER, outline=1.6)
        canvas.write(StyledText(str(number), 12, palette.SCANNER, bold=True), *xy(at), centred=True)


def draw_warning(canvas: Canvas, at: complex) -> None:
    """What the scan has found."""
    canvas.box(xy(at), (13, 13), palette.BROKEN, corner=2, angle=cmath.pi / 4)
    stroke(canvas, [at + 3.5j, at], palette.PAPER, 2.2)
    canvas.disc(xy(at - 3.8j), 1.3, palette.PAPER)


def draw_padlock(canvas: Canvas, at: complex) -> None:
    canvas.disc(xy(at + 3j), 5, palette.PAPER, outline=2)
    canvas.box(xy(at - 2.5j), (13, 10), palette.PAPER, corner=2)


def draw_cap(canvas: Canvas, key: str, left: float, y: float, colour: Colour = palette.USABLE) -> float:
    """A key's name in a frame. Returns its width."""
    width = cap_width(canvas, key)
    canvas.box((left + width / 2, y), (width, 19), colour, corner=4, outline=1.3)
    canvas.write(StyledText(key, 12, colour, bold=True), left + width / 2, y, centred=True)
    return width


def cap_width(canvas: Canvas, key: str) -> float:
    return max(canvas.measure(StyledText(key, 12, bold=True))[0] + 10, 19)
