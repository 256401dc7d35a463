"""The sign of each kind of pin. They differ in shape as well as in colour."""

import cmath
import math

from fabrik.shell.notebook.pins import PinKind
from fabrik.view import palette
from fabrik.view.palette import rgb
from fabrik.view.ui.canvas import Canvas, StyledText
from fabrik.view.ui.close_up.glyphs import stroke, xy

RADIUS = 13

_PLAYER, _VEHICLE = rgb("#D8402F"), rgb("#1F8A8A")


def draw_pin(canvas: Canvas, kind: PinKind, at: complex, facing: complex = 1j) -> None:
    """A person's face is drawn apart, and this adds only the sign of their news."""
    match kind:
        case "player":
            canvas.disc(xy(at), RADIUS + 2, palette.PAPER)
            canvas.disc(xy(at), RADIUS, _PLAYER)
            way = cmath.rect(1, cmath.phase(facing))
            arrow = (8, -6 + 5.5j, -3, -6 - 5.5j, 8, -3)
            stroke(canvas, [at + way * each for each in arrow], palette.PAPER, 2.6)
        case "objective" | "job":
            side = 21 if kind == "objective" else 17
            canvas.box(xy(at), (side, side), palette.INK, corner=4, angle=math.pi / 4)
            fill = palette.USABLE if kind == "objective" else palette.PAPER
            canvas.box(xy(at), (side - 4, side - 4), fill, corner=2.5, angle=math.pi / 4)
            canvas.disc(xy(at), 3, palette.INK if kind == "objective" else palette.ACCENT)
        case "unfound":
            canvas.disc(xy(at), RADIUS - 2, palette.PAPER, 0.85)
            canvas.disc(xy(at), RADIUS - 2, palette.PENCIL, 0.8, outline=1.2)
            canvas.write(StyledText("?", 17, palette.PENCIL, bold=True), *xy(at), centred=True)
        case "mended":
            canvas.disc(xy(at), RADIUS - 3, palette.PAPER)
            canvas.disc(xy(at), RADIUS - 4.5, palette.TICKED)
            stroke(canvas, [at - 4, at - 1 - 3j, at + 4 + 3.5j], palette.PAPER, 2.2)
        case "vehicle":
            canvas.disc(xy(at), RADIUS + 1.5, palette.PAPER)
            canvas.disc(xy(at), RADIUS, _VEHICLE)
            for wheel in (-5.5, 5.5):
                canvas.disc(xy(at + wheel - 2j), 4.4, palette.PAPER, outline=1.4)
            frame = (-5.5 - 2j, -2 + 3j, 3.6 + 3j, -2j, -3 + 5j, -2j, 3.6 + 3j, 5.5 - 2j, 2.6 + 6j)
            stroke(canvas, [at + each for each in frame], palette.PAPER, 1.3)
        case "news":
            canvas.disc(xy(at), 8, palette.INK)
            canvas.disc(xy(at), 6.8, palette.USABLE)
            stroke(canvas, [at + 3.4j, at], palette.INK, 2)
            canvas.disc(xy(at - 3.4j), 1.2, palette.INK)
