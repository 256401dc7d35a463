"""Writing and pasting on the notebook's pages, from the side where the language starts."""

from typing import Literal

from attrs import frozen
from pyglet import gl

from fabrik.content.texts import Texts
from fabrik.view import palette
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import one_quad
from fabrik.view.gpu.textures import Framebuffer, RenderTarget
from fabrik.view.palette import Colour
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText
from fabrik.view.ui.fitting import boxed

_WHOLE = Area(0.5, 0.5, 1, 1)


@frozen
class NotebookHit:
    """Something that the mouse can press."""

    area: Area
    kind: Literal["tab", "row", "deed", "slider", "picture", "close"]
    index: int = 0


class Paper:
    target: RenderTarget
    texts: Texts

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.hits: list[NotebookHit] = []
        self.zoom = 1.0  # of its words
        self._program, self._quad = Program("pasted"), one_quad()

    def begin(self, target: RenderTarget, texts: Texts, zoom: float) -> None:
        self.target, self.texts, self.zoom, self.hits = target, texts, zoom, []

    def column(self, area: Area, start: float, width: float | None = None) -> Area:
        """A part of an area, from so far after its first edge. With no `width`, it is all the rest."""
        width = area.width - start if width is None else width
        x = self.canvas.side(area.x - area.width / 2 + start + width / 2, area.x)
        return Area(x, area.y, width, area.height)

    def fit(
        self, text: str, size: float, room: Area, colour: Colour = palette.INK, *, bold: bool = False
    ) -> StyledText:
        words = StyledText(text, round(size * self.zoom), colour, bold, ragged=True)
        return boxed(self.canvas, words, room.width, room.height)

    def write(
        self, text: str, size: float, room: Area, colour: Colour = palette.INK, *, bold: bool = False
    ) -> None:
        """Half way up its room."""
        self.put(self.fit(text, size, room, colour, bold=bold), room)

    def put(self, words: StyledText, room: Area) -> None:
        self.canvas.write(words, self.column(room, 0, self.canvas.measure(words)[0]).x, room.y, centred=True)

    def paragraph(
        self, text: str, size: float, room: Area, colour: Colour = palette.INK, *, bold: bool = False
    ) -> Area:
        """At the top of its room. Returns what is left under it."""
        words = self.fit(text, size, room, colour, bold=bold)
        if not text or (height := self.canvas.measure(words)[1]) > room.height:
            return room
        self.put(words, room.head(height))
        return room.below(height + 8)

    def box(
        self, area: Area, colour: Colour, opacity: float = 1.0, *, corner: float = 8, outline: float = 0
    ) -> None:
        size = area.width, area.height
        self.canvas.box((area.x, area.y), size, colour, opacity, corner=corner, outline=outline)

    def pixels(self, area: Area) -> tuple[int, int]:
        return max(round(area.width * self.canvas.scale), 1), max(round(area.height * self.canvas.scale), 1)

    def paste(
        self, sheet: Framebuffer, area: Area, part: Area = _WHOLE, *, corner: float = 0, fade: float = 0
    ) -> None:
        """Over all that has been drawn so far."""
        self.flush()
        scale, (wide, high) = self.canvas.scale, self.pixels(area)
        left, bottom = round(area.x * scale - wide / 2), round(area.y * scale - high / 2)
        self._program.use(
            screen=self.canvas.pixels,
            area=(left + wide / 2, bottom + high / 2, wide / 2, high / 2),
            part=(part.x, part.y, part.width / 2, part.height / 2),
            edge=(corner * scale, fade * scale),
        )
        sheet.colour.bind("base_texture")
        gl.glBlendFuncSeparate(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._quad.draw()

    def flush(self) -> None:
        self.target.bind()
        self.canvas.flush()
