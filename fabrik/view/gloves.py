"""The player's hands, drawn as gloves that follow all 21 landmarks."""

import numpy as np
from pyglet import gl

from fabrik.devices.hands.anatomy import palm_of
from fabrik.game.sight import Sight
from fabrik.shell.pointing import Glove
from fabrik.view import palette
from fabrik.view.canvas import Canvas
from fabrik.view.gpu.programs import Program
from fabrik.view.gpu.quads import Quads

_PALM = 62  # its length on the canvas, however far the player sits from the camera
_SOLID, _OVER_A_THING = 0.88, 0.6


class Gloves:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._program, self._quads = canvas, Program("glove"), Quads(1)

    def draw(self, gloves: list[Glove], sight: Sight) -> None:
        canvas = self._canvas
        screen, palm = np.array(canvas.pixels), _PALM * canvas.scale
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        for glove in gloves:
            offsets = (np.array(glove.seen.points) - palm_of(glove.seen.points))[:, :2] * (-glove.aspect, -1)
            points = offsets * (palm / max(glove.size, 1e-3)) + screen * (glove.x + 1, glove.y + 1) / 2
            low, high = points.min(axis=0), points.max(axis=0)
            pointer = sight.pointers.get(glove.seen.side)
            opacity = _OVER_A_THING if pointer and (pointer.aimed or pointer.held) else _SOLID
            trim = palette.REPAIRED if glove.seen.fist else palette.USABLE
            self._program.use(screen=canvas.pixels, palm=(palm,), trim=(*trim, opacity))
            self._program.list_of_points("points", points)
            self._quads.load(np.concatenate([(low + high) / 2, (high - low) / 2 + palm * 0.45])[None])
            self._quads.draw()
