"""Flat drawing for the interface. A unit is a pixel of a 720-line window, from the bottom left."""

import math

import font_source_sans_pro
import numpy as np
import pyglet
from attrs import frozen
from pyglet import gl
from pyglet.math import Mat4
from pyglet.text import Label

from fabrik.view import palette
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import Quads
from fabrik.view.palette import Colour

_FAMILY = "Source Sans Pro"
_KEPT = 300  # laid-out texts


@frozen
class Words:
    text: str
    size: float = 18
    colour: Colour = palette.PAPER
    bold: bool = False
    wrap: float | None = None  # the width at which it breaks into centred lines


class Canvas:
    def __init__(self, window: pyglet.window.BaseWindow) -> None:
        for style in ("SourceSansPro", "SourceSansProBold"):
            pyglet.font.add_file(font_source_sans_pro.font_files_ttf[style])
        self._window = window
        self._program = Program("shape")
        self._quad = Quads(3)
        self._shapes: list[tuple[float, ...]] = []
        self._texts: list[tuple[Label, tuple[int, int, int]]] = []
        self._labels: dict[Words, Label] = {}
        self._pixels = (0, 0)
        self.scale = self.width = self.height = 1.0

    def begin(self, pixels: tuple[int, int]) -> None:
        if pixels != self._pixels or len(self._labels) > _KEPT:
            for label in self._labels.values():
                label.delete()
            self._labels.clear()
        self._pixels = pixels
        self.scale = min(pixels[1] / 720, pixels[0] / 960)
        self.width, self.height = pixels[0] / self.scale, pixels[1] / self.scale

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
        lengths = (*centre, size[0] / 2, size[1] / 2, min(corner, size[0] / 2, size[1] / 2), outline)
        self._shapes.append((*(length * self.scale for length in lengths), angle, 0, *colour, opacity))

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

    def measure(self, words: Words) -> tuple[float, float]:
        label = self._label(words)
        return label.content_width / self.scale, label.content_height / self.scale

    def write(self, words: Words, x: float, y: float, *, centred: bool = False) -> None:
        """`y` is the middle of the text, and `x` its left edge or its middle."""
        label = self._label(words)
        left = x * self.scale - ((label.width or label.content_width) / 2 if centred else 0)
        self._texts.append((label, (round(left), round(y * self.scale + label.content_height / 2), 0)))

    def flush(self) -> None:
        """Draw the shapes, then the texts over them."""
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._program.use(screen=self._pixels)
        self._quad.draw(np.array(self._shapes, np.float32))
        self._window.projection = Mat4.orthogonal_projection(0, self._pixels[0], 0, self._pixels[1], -1, 1)
        for label, position in self._texts:
            if label.position != position:
                label.position = position
            label.draw()
        self._shapes.clear()
        self._texts.clear()

    def _label(self, words: Words) -> Label:
        if words not in self._labels:
            red, green, blue = (round(255 * share) for share in words.colour)
            self._labels[words] = Label(
                words.text,
                font_name=_FAMILY,
                font_size=max(round(words.size * self.scale), 1),
                weight="bold" if words.bold else "normal",
                color=(red, green, blue, 255),
                anchor_y="top",
                dpi=72,
                multiline=words.wrap is not None,
                width=round(words.wrap * self.scale) if words.wrap else None,
                align="center" if words.wrap else "left",
            )
        return self._labels[words]
