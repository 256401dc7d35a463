"""Flat drawing for the interface. A unit is a pixel of a 720-line window, from the bottom left."""

import math
from collections.abc import Callable, Hashable, Iterable
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from pyglet import gl

from fabrik.view import palette
from fabrik.view.gpu.glyphs import GlyphAtlas, TextLayout
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import Quads
from fabrik.view.palette import Colour

T = TypeVar("T")
P = ParamSpec("P")
Points = NDArray[np.float64]

MARGIN = 24
PLATE_OPACITY = 0.78

_KEPT = 500  # laid-out texts and panels


class StyledText(NamedTuple):
    text: str
    size: float = 18
    colour: Colour = palette.PAPER
    bold: bool = False
    wrap: float | None = None  # the width at which it breaks into lines, which are centred
    ragged: bool = False  # unless this has them start level


@frozen
class Area:
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "Area") -> bool:
        apart_x, apart_y = (self.width + other.width) / 2 + 2, (self.height + other.height) / 2 + 2
        return abs(self.x - other.x) < apart_x and abs(self.y - other.y) < apart_y


class Canvas:
    def __init__(self) -> None:
        self._program, self._quads, self._glyphs = Program("canvas"), Quads(3), GlyphAtlas(1)
        self._shapes: list[float] = []
        self._letters: list[NDArray[np.float32]] = []
        self._texts: dict[StyledText, TextLayout] = {}
        self._panels: dict[Hashable, tuple[list[float], list[NDArray[np.float32]], Any]] = {}
        self.pixels = (0, 0)
        self.scale = self.width = self.height = 1.0

    def begin(self, pixels: tuple[int, int]) -> None:
        fresh = pixels != self.pixels or self._glyphs.is_crowded
        if fresh:
            self.pixels = pixels
            self.scale = min(pixels[1] / 720, pixels[0] / 960)
            self.width, self.height = pixels[0] / self.scale, pixels[1] / self.scale
            self._glyphs = GlyphAtlas(min(round(1024 * max(self.scale, 1)), 8192))
        if fresh or len(self._texts) + len(self._panels) > _KEPT:
            self._texts.clear()
            self._panels.clear()

    def panel(self, key: Hashable, draw: Callable[[], T]) -> T:
        """Draw something once, and repeat it for as long as its key is the same."""
        if key in self._panels:
            self._shapes += self._panels[key][0]
            self._letters += self._panels[key][1]
        else:
            shapes, letters = len(self._shapes), len(self._letters)
            result = draw()
            self._panels[key] = self._shapes[shapes:], self._letters[letters:], result
        kept: T = self._panels[key][2]
        return kept

    def box(
        self,
        centre: tuple[float, float],
        size: tuple[float, float],
        colour: Colour = palette.PLATE,
        opacity: float = 1.0,
        *,
        corner: float = 8,
        outline: float = 0,
        angle: float = 0,
    ) -> None:
        scale, wide, high = self.scale, size[0] / 2 * self.scale, size[1] / 2 * self.scale
        self._shapes += centre[0] * scale, centre[1] * scale, wide, high, min(corner * scale, wide, high)
        self._shapes += outline * scale, angle, 0, *colour, opacity

    def disc(
        self,
        centre: tuple[float, float],
        radius: float,
        colour: Colour,
        opacity: float = 1.0,
        outline: float = 0,
    ) -> None:
        self.box(centre, (2 * radius, 2 * radius), colour, opacity, corner=radius, outline=outline)

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        colour: Colour,
        width: float,
        opacity: float = 1.0,
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        centre = start[0] + dx / 2, start[1] + dy / 2
        self.box(centre, (math.hypot(dx, dy) + width, width), colour, opacity, angle=math.atan2(dy, dx))

    def lines(self, starts: Points, ends: Points, colour: Colour, width: float) -> None:
        """Many at once, with round ends."""
        ways, rows = (ends - starts) * self.scale, np.empty((len(starts), 12))
        half = width / 2 * self.scale
        rows[:] = 0, 0, 0, half, half, 0, 0, 0, *colour, 1
        rows[:, :2] = (starts + ends) * (self.scale / 2)
        rows[:, 2], rows[:, 6] = np.hypot(*ways.T) / 2 + half, np.arctan2(ways[:, 1], ways[:, 0])
        self._shapes += rows.ravel().tolist()

    def ring(self, centre: tuple[float, float], radius: float, share: float, colour: Colour) -> None:
        """A track, filled clockwise from the top."""
        self.disc(centre, radius + 6, palette.PLATE, 0.6, outline=12)
        angles = np.linspace(0, math.tau * share, math.ceil(share * 48) + 1)
        points = np.stack([np.sin(angles), np.cos(angles)], axis=1) * radius + centre
        self.lines(points[:-1], points[1:], colour, 7)

    def arrow(
        self,
        centre: tuple[float, float],
        angle: float,
        reach: float,
        strokes: Iterable[tuple[float, float]],
        width: float,
    ) -> None:
        """Its tip is at `reach` from the centre. Each stroke leaves that by a turn, for a length."""
        x, y = centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)
        for turn, length in strokes:
            end = x + length * math.cos(angle + turn), y + length * math.sin(angle + turn)
            self.line((x, y), end, palette.USABLE, width)

    def plate(self, words: StyledText, x: float, y: float, padding: float) -> Area:
        """Words on a dark backing."""
        width, height = self.measure(words)
        area = Area(x, y, width + 2 * padding, height + padding / 2)
        self.box((x, y), (area.width, area.height), opacity=PLATE_OPACITY)
        self.write(words, x, y, centred=True)
        return area

    def measure(self, words: StyledText) -> tuple[float, float]:
        text = self._text(words)
        return text.width / self.scale, text.height / self.scale

    def write(
        self, words: StyledText, x: float, y: float, *, centred: bool = False, opacity: float = 1.0
    ) -> None:
        """`y` is the middle of the text, and `x` its left edge or its middle."""
        text, offset = self._text(words), np.zeros(12, np.float32)
        offset[0], offset[1] = (
            round(x * self.scale - text.width / 2 * centred),
            round(y * self.scale + text.height / 2),
        )
        offset[11] = opacity - 1
        self._letters.append(text.rows + offset)

    def flush(self) -> None:
        """Draw the shapes, then the texts over them."""
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._program.use(screen=self.pixels)
        self._glyphs.atlas.bind("base_texture")
        self._quads.load(np.concatenate([np.array(self._shapes, np.float32).reshape(-1, 12), *self._letters]))
        self._quads.draw()
        self._shapes.clear()
        self._letters.clear()

    def _text(self, words: StyledText) -> TextLayout:
        if words not in self._texts:
            pixels, wrap = max(round(words.size * self.scale), 1), words.wrap and words.wrap * self.scale
            self._texts[words] = self._glyphs.laid_out(
                words.text, pixels, words.colour, words.bold, wrap, ragged=words.ragged
            )
        return self._texts[words]


def cached_drawing(draw: Callable[Concatenate[Canvas, P], T]) -> Callable[Concatenate[Canvas, P], T]:
    """For what is seldom drawn with other arguments than in the last frame."""

    def repeat(canvas: Canvas, /, *args: P.args, **named: P.kwargs) -> T:
        return canvas.panel((draw, args, *named.items()), lambda: draw(canvas, *args, **named))

    return repeat
