"""The player's hands, drawn as gloves that follow all 21 landmarks."""

from pyglet import gl

from fabrik.game.sight import Sight
from fabrik.shell.hand_pointing import Glove
from fabrik.view import palette
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import one_quad
from fabrik.view.ui.canvas import Canvas

_PALM = 62  # its length on the canvas, however far the player sits from the camera
_CUFF = 0.45  # palms, by which the cloth may stand out from the landmarks
_SOLID, _OVER_A_THING = 0.88, 0.6
_CLOSE_UP, _CLOSE_OVER_A_THING = 0.6, 0.4  # where small print must be read through it


class Gloves:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._program, self._quad = canvas, Program("glove"), one_quad()

    def draw(self, gloves: list[Glove], sight: Sight) -> None:
        canvas = self._canvas
        palm, (width, height) = _PALM * canvas.scale, canvas.pixels
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        for glove in gloves:
            half = (glove.seen.reach + _CUFF) * palm
            area = width * (glove.x + 1) / 2, height * (glove.y + 1) / 2, half, half
            pointer = sight.aim.pointers.get(glove.seen.side)
            opacity = _OVER_A_THING if pointer and (pointer.aimed or pointer.held) else _SOLID
            if close_up := sight.at_a_device:
                opacity = _CLOSE_OVER_A_THING if close_up.aimed or close_up.carrying else _CLOSE_UP
            trim = palette.REPAIRED if glove.seen.fist else palette.USABLE
            self._program.use(screen=canvas.pixels, area=area, palm=(palm,), trim=(*trim, opacity))
            self._program.list_of_points("points", glove.seen.outline)
            self._quad.draw()
