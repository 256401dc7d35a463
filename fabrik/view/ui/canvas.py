"""Flat drawing for the interface. A unit is a pixel of a 720-line window, from the bottom left."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from fabrik.typesetting.typesetter import TextBlock, Typesetter
from fabrik.view import palette
from fabrik.view.gpu.glyphs import GlyphAtlas
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import Quads
from fabrik.view.palette import Colour

T = TypeVar("T")
P = ParamSpec("P")
Points = NDArray[np.float64]
Letters = tuple[NDArray[np.float32], float]  # their quads, and the pixel at their middle

MARGIN = 24
PLATE_OPACITY = 0.78

_KEPT = 2000  # laid-out texts and panels


class StyledText(NamedTuple):
    text: str
    size: float = 18
    colour: Colour = palette.PAPER
    bold: bool = False
    wrap: float | None = None  # the width at which it breaks into lines, which are centred
    ragged: bool = False  # unless this has them start level, on the side where the language starts


class Canvas:
    def __init__(self, typesetter: Typesetter) -> None:
        self.typesetter = typesetter
        self._program, self._quads, self._glyphs = Program("canvas"), Quads(3), GlyphAtlas(1)
        self._shapes: list[float] = []
        self._letters: list[Letters] = []
        self._blocks: dict[StyledText, tuple[TextBlock, int]] = {}  # each with its size in pixels
        self._texts: dict[StyledText, NDArray[np.float32]] = {}
        self._panels: dict[Hashable, tuple[list[float], list[Letters], Any]] = {}
        self.pixels = (0, 0)
        self.scale = self.width = self.height = 1.0

    def begin(self, pixels: tuple[int, int], typesetter: Typesetter) -> None:
        fresh = pixels != self.pixels or typesetter is not self.typesetter or self._glyphs.is_crowded
        if fresh:
            self.pixels, self.typesetter = pixels, typesetter
            self.scale = min(pixels[1] / 720, pixels[0] / 960)
            self.width, self.height = pixels[0] / self.scale, pixels[1] / self.scale
            self._glyphs = GlyphAtlas(min(round(1024 * max(self.scale, 1)), 4096))
        if fresh or len(self._blocks) + len(self._panels) > _KEPT:
            self._blocks.clear()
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

    @contextmanager
    def mirrored(self, x: float) -> Iterator[None]:
        """In a language that runs from the right, what is drawn meanwhile changes sides round `x`."""
        shapes, letters, twice = len(self._shapes), len(self._letters), 2 * x * self.scale
        yield
        if self.typesetter.right_to_left:
            self._shapes[shapes::12] = [twice - each for each in self._shapes[shapes::12]]
            self._shapes[shapes + 6 :: 12] = [-angle for angle in self._shapes[shapes + 6 :: 12]]
            for at, (quads, middle) in enumerate(self._letters[letters:], letters):
                moved = quads.copy()
                moved[:, 0] += round(twice - 2 * middle)
                self._letters[at] = moved, twice - middle

    def mark(self) -> tuple[int, int]:
        """How much has been drawn. It holds until the next flush."""
        return len(self._shapes), len(self._letters)

    def erase_since(self, mark: tuple[int, int]) -> None:
        del self._shapes[mark[0] :], self._letters[mark[1] :]

    def move_since(self, mark: tuple[int, int], by: complex) -> None:
        """By whole pixels, so that letters stay sharp."""
        offset = np.zeros(12, np.float32)
        offset[:2] = pixels = round(by.real * self.scale), round(by.imag * self.scale)
        for first, step in enumerate(pixels, mark[0]):
            self._shapes[first::12] = [each + step for each in self._shapes[first::12]]
        self._letters[mark[1] :] = [(quads + offset, x + pixels[0]) for quads, x in self._letters[mark[1] :]]

    def side(self, x: float, round_x: float) -> float:
        """Where `mirrored` would put a thing, for one whose own shape must not be turned round."""
        return 2 * round_x - x if self.typesetter.right_to_left else x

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

    def measure(self, words: StyledText) -> tuple[float, float]:
        block, pixels = self._blocks.get(words) or self._set(words)
        return block.width * pixels / self.scale, block.height * pixels / self.scale

    def block(self, words: StyledText) -> TextBlock:
        return (self._blocks.get(words) or self._set(words))[0]

    def ems(self, width: float, size: float) -> float:
        """A width in font sizes, of letters that are a whole number of pixels high."""
        return width * self.scale / self._pixels(size)

    def write(
        self, words: StyledText, x: float, y: float, *, centred: bool = False, opacity: float = 1.0
    ) -> None:
        """`y` is the middle of the text, and `x` its left edge or its middle."""
        block, pixels = self._blocks.get(words) or self._set(words)
        if (quads := self._texts.get(words)) is None:
            quads = self._texts[words] = self._glyphs.quads(block, pixels, words.colour)
        half, offset = block.width * pixels / 2, np.zeros(12, np.float32)
        left = round(x * self.scale - half * centred)
        offset[0], offset[1], offset[11] = (
            left,
            round(y * self.scale + block.height * pixels / 2),
            opacity - 1,
        )
        self._letters.append((quads + offset, left + half))

    def flush(self) -> None:
        """Draw the shapes, then the texts over them."""
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._program.use(screen=self.pixels)
        self._glyphs.texture.bind("base_texture")
        shapes = np.array(self._shapes, np.float32).reshape(-1, 12)
        self._quads.load(np.concatenate([shapes, *(quads for quads, _ in self._letters)]))
        self._quads.draw()
        self._shapes.clear()
        self._letters.clear()

    def _pixels(self, size: float) -> int:
        return max(round(size * self.scale), 1)

    def _set(self, words: StyledText) -> tuple[TextBlock, int]:
        wrap = words.wrap and self.ems(words.wrap, words.size)
        block = self.typesetter.block(words.text, bold=words.bold, wrap=wrap, ragged=words.ragged)
        return self._blocks.setdefault(words, (block, self._pixels(words.size)))


def cached_drawing(draw: Callable[Concatenate[Canvas, P], T]) -> Callable[Concatenate[Canvas, P], T]:
    """For what is seldom drawn with other arguments than in the last frame."""

    def repeat(canvas: Canvas, /, *args: P.args, **named: P.kwargs) -> T:
        return canvas.panel((draw, args, *named.items()), lambda: draw(canvas, *args, **named))

    return repeat
