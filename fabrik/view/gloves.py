"""The player's hands, drawn as gloves that follow all 21 landmarks."""

from array import array
from functools import lru_cache
from itertools import chain

from pyglet import gl

from fabrik.devices.hands.anatomy import palm_of
from fabrik.game.sight import Sight
from fabrik.shell.pointing import Glove
from fabrik.view import palette
from fabrik.view.canvas import Canvas
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import one_quad

_PALM = 62  # its length on the canvas, however far the player sits from the camera
_SOLID, _OVER_A_THING = 0.88, 0.6


class Gloves:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._program, self._quad = canvas, Program("glove"), one_quad()

    def draw(self, gloves: list[Glove], sight: Sight) -> None:
        canvas = self._canvas
        palm = _PALM * canvas.scale
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        for glove in gloves:
            points, area = _laid_out(glove, canvas.pixels, palm)
            pointer = sight.pointers.get(glove.seen.side)
            opacity = _OVER_A_THING if pointer and (pointer.aimed or pointer.held) else _SOLID
            trim = palette.REPAIRED if glove.seen.fist else palette.USABLE
            self._program.use(screen=canvas.pixels, area=area, palm=(palm,), trim=(*trim, opacity))
            self._program.list_of_points("points", points)
            self._quad.draw()


@lru_cache(maxsize=2)
def _laid_out(glove: Glove, screen: tuple[int, int], palm: float) -> tuple[bytes, tuple[float, ...]]:
    """Its landmarks in pixels, and the centre and half size of a box round them."""
    zoom, (x, y, _) = palm / max(glove.size, 1e-3), palm_of(glove.seen.points)
    across, up = screen[0] * (glove.x + 1) / 2, screen[1] * (glove.y + 1) / 2
    xs = [across + (x - point[0]) * glove.aspect * zoom for point in glove.seen.points]
    ys = [up + (y - point[1]) * zoom for point in glove.seen.points]
    ends = [(min(each), max(each)) for each in (xs, ys)]
    area = *((low + high) / 2 for low, high in ends), *((high - low) / 2 + palm * 0.45 for low, high in ends)
    return array("f", chain.from_iterable(zip(xs, ys, strict=True))).tobytes(), area
