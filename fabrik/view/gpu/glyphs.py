"""Text as quads: each glyph is drawn once into an atlas, and words are laid out from those."""

import math
from collections.abc import Iterator
from functools import cache

import font_source_sans_pro
import numpy as np
from attrs import frozen
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from pyglet import gl

from fabrik.content.texts import MOST_LETTERS
from fabrik.invisible_characters import JOINERS, MARKS
from fabrik.view.gpu.textures import GpuTexture
from fabrik.view.palette import Colour

_LINE, _ASCENT = 1.26, 0.985  # in font sizes
_PHASES = 3  # places within a pixel at which a glyph may start
_EM = 1000
_UNDRAWN = str.maketrans("", "", MARKS + JOINERS)  # the font would draw a box for each


@cache
def font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    file = font_source_sans_pro.font_files_ttf["SourceSansProBold" if bold else "SourceSansPro"]
    return ImageFont.truetype(file, pixels, layout_engine=ImageFont.Layout.BASIC)


@cache
def _advance(letter: str, bold: bool) -> float:
    """In font sizes, and so not rounded to the pixels of a small font."""
    return font(_EM, bold).getlength(letter) / _EM


@frozen
class TextLayout:
    rows: NDArray[np.float32]  # as shaders/canvas.vert reads them, from the top left
    width: float
    height: float


class GlyphAtlas:
    def __init__(self, side: int) -> None:
        self.atlas = GpuTexture((side, side), gl.GL_R8)
        self._side = side
        self._places: dict[tuple[str, int, bool, int], tuple[float, ...]] = {}
        self._x = self._y = self._row_height = 0

    @property
    def is_crowded(self) -> bool:
        return self._y > self._side * 0.7

    def laid_out(
        self, text: str, pixels: int, colour: Colour, bold: bool, wrap: float | None, *, ragged: bool = False
    ) -> TextLayout:
        """Lines are centred on one another, or if `ragged` start level. A word that fits on none is split."""

        def width_of(line: str) -> float:
            return sum(_advance(letter, bold) for letter in line) * pixels

        def pieces_of(word: str) -> Iterator[str]:
            start, width = 0, 0.0
            for at, letter in enumerate(word if wrap else ""):
                width += width_of(letter)
                if wrap and width > wrap and at > start:
                    yield word[start:at]
                    start, width = at, width_of(letter)
            yield word[start:]

        text = text.translate(_UNDRAWN)
        text = text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"
        lines: list[str] = []
        for paragraph in text.split("\n") if wrap else [text.replace("\n", " ")]:
            first, *others = (each for word in paragraph.split(" ") for each in pieces_of(word))
            lines.append(first)
            for word in others:
                if wrap and width_of(f"{lines[-1]} {word}") > wrap:
                    lines.append(word)
                else:
                    lines[-1] += f" {word}"
        width, rows = max(map(width_of, lines)), []
        for number, line in enumerate(lines):
            x, y = (
                0.0 if ragged else (width - width_of(line)) / 2,
                -round((number * _LINE + _ASCENT) * pixels),
            )
            for letter in line:
                whole, phase = divmod(round(x * _PHASES), _PHASES)
                across, up, *rest = self._place(letter, pixels, bold, phase)
                rows.append((whole + across, y + up, *rest, 0, 1, *colour, 1))
                x += _advance(letter, bold) * pixels
        return TextLayout(np.array(rows, np.float32).reshape(-1, 12), width, len(lines) * _LINE * pixels)

    def _place(self, letter: str, pixels: int, bold: bool, phase: int) -> tuple[float, ...]:
        """Its centre from the pen, its half size, and its corner in the atlas."""
        key = letter, pixels, bold, phase
        if key not in self._places:
            left, top, right, bottom = map(math.ceil, font(pixels, bold).getbbox(letter, anchor="ls"))
            width, height = right - left + 1, max(bottom - top, 1)
            image = Image.new("L", (width, height))
            ImageDraw.Draw(image).text((phase / _PHASES - left, -top), letter, 255, font(pixels, bold), "ls")
            if self._x + width > self._side:
                self._x, self._y, self._row_height = 0, self._y + self._row_height, 0
            fits = self._x + width <= self._side and self._y + height <= self._side
            if fits:
                self.atlas.write(self._x, self._y, np.asarray(image))
            centre = left + width / 2, -top - height / 2
            self._places[key] = *centre, width / 2 * fits, height / 2, self._x, self._y
            self._x, self._row_height = self._x + width, max(self._row_height, height)
        return self._places[key]
