"""Text as quads: each glyph is drawn once into an atlas, which grows for as long as a frame needs more."""

import freetype
import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from fabrik.content.font_file import Face
from fabrik.content.fonts import FIRST
from fabrik.typesetting.typesetter import TextBlock
from fabrik.view.gpu.textures import GpuTexture
from fabrik.view.palette import Colour

_PHASES = 3  # places within a pixel at which a glyph may start
_UNTURNED = freetype.Matrix(0x10000, 0, 0, 0x10000)


class GlyphAtlas:
    def __init__(self, side: int) -> None:
        self.texture = GpuTexture((side, side), gl.GL_R8)
        self._greys = np.zeros((side, side), np.uint8)  # the same, to fill a taller texture from
        self._side = side
        self._places: dict[tuple[Face, int, int, int], tuple[float, ...]] = {}
        self._x = self._y = self._row_height = 0

    @property
    def is_crowded(self) -> bool:
        """It holds more than a screen could show, so most of that is no longer wanted."""
        return self._y > 1.5 * self._side

    def quads(self, block: TextBlock, pixels: int, colour: Colour) -> NDArray[np.float32]:
        """As shaders/canvas.vert reads them, from the block's top left."""
        rows = []
        for line in block.lines:
            x, y = line.left, -round(line.baseline * pixels)
            for glyph in line.glyphs:
                whole, phase = divmod(round((x + glyph.across) * pixels * _PHASES), _PHASES)
                if place := self._place(glyph.face, glyph.id, pixels, phase):
                    up = y + round(glyph.up * pixels)
                    rows.append((whole + place[0], up + place[1], *place[2:], 0, 1, *colour, 1))
                x += glyph.advance
        return np.array(rows, np.float32).reshape(-1, 12)

    def _place(self, face: Face, glyph: int, pixels: int, phase: int) -> tuple[float, ...]:
        """Its centre from the pen, its half size, and its corner in the atlas. Nothing if it has no ink."""
        key = face, glyph, pixels, phase
        if key not in self._places:
            greys, left, top = _rendered(*key)
            height, width = (greys := greys[: self._side, : self._side]).shape
            size = width / 2, height / 2
            self._places[key] = (
                (left + size[0], top - size[1], *size, *self._add(greys)) if greys.size else ()
            )
        return self._places[key]

    def _add(self, greys: NDArray[np.uint8]) -> tuple[int, int]:
        height, width = greys.shape
        if self._x + width > self._side:
            self._x, self._y, self._row_height = 0, self._y + self._row_height, 0
        x, y = self._x, self._y
        if y + height > len(self._greys):
            self._greys = np.pad(self._greys, ((0, self._side), (0, 0)))
            self.texture = GpuTexture((self._side, len(self._greys)), gl.GL_R8)
            self.texture.write(0, 0, self._greys)
        self._greys[y : y + height, x : x + width] = greys
        self.texture.write(x, y, greys)
        self._x, self._row_height = x + width, max(self._row_height, height)
        return x, y


def _rendered(face: Face, glyph: int, pixels: int, phase: int) -> tuple[NDArray[np.uint8], int, int]:
    """With its left and its top from the pen. Other fonts are hinted lightly, which keeps letters joined."""
    outlines, hinting = face.outlines, 0 if face.file in FIRST.values() else freetype.FT_LOAD_TARGET_LIGHT
    try:
        outlines.set_pixel_sizes(0, pixels)
        outlines.set_transform(_UNTURNED, freetype.Vector(64 * phase // _PHASES, 0))
        outlines.load_glyph(glyph, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_NO_BITMAP | hinting)
    except freetype.FT_Exception:  # one damaged outline in a font that is otherwise sound
        return np.zeros((0, 0), np.uint8), 0, 0
    slot = outlines.glyph
    greys = np.array(slot.bitmap.buffer, np.uint8).reshape(slot.bitmap.rows, slot.bitmap.pitch)
    return greys[:, : slot.bitmap.width], slot.bitmap_left, slot.bitmap_top
