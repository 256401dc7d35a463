"""Quads that a vertex shader places."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from fabrik.view.gpu.objects import new, upload


class Quads:
    """Drawn for each row of an array. Attribute 0 is the corner, and the quad's number within its row."""

    def __init__(self, width: int, quads: int = 1) -> None:
        """`width` is how many vec4 make up a row, and `quads` how many it has."""
        self._array, self._rows = new("vao", self), new("buffer", self)
        self._indices, self._count = 6 * quads, 0
        corners = [(x, y, number) for number in range(quads) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        indices = np.arange(quads)[:, None] * 4 + (0, 1, 2, 0, 2, 3)
        gl.glBindVertexArray(self._array)
        upload(gl.GL_ELEMENT_ARRAY_BUFFER, new("buffer", self), indices.astype(np.uint32))
        upload(gl.GL_ARRAY_BUFFER, new("buffer", self), np.array(corners, np.float32))
        gl.glEnableVertexAttribArray(0)
        gl.glVertexAttribPointer(0, 3, gl.GL_FLOAT, gl.GL_FALSE, 0, 0)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._rows)
        for index in range(width):
            gl.glEnableVertexAttribArray(1 + index)
            gl.glVertexAttribPointer(1 + index, 4, gl.GL_FLOAT, gl.GL_FALSE, 16 * width, 16 * index)
            gl.glVertexAttribDivisor(1 + index, 1)
        gl.glBindVertexArray(0)

    def load(self, rows: NDArray[Any]) -> None:
        self._count = len(rows)
        upload(gl.GL_ARRAY_BUFFER, self._rows, rows.astype(np.float32, copy=False), gl.GL_STREAM_DRAW)

    def draw(self) -> None:
        if self._count:
            gl.glBindVertexArray(self._array)
            gl.glDrawElementsInstanced(gl.GL_TRIANGLES, self._indices, gl.GL_UNSIGNED_INT, None, self._count)


def one_quad() -> Quads:
    """For a shader that places it by uniforms."""
    quad = Quads(1)
    quad.load(np.zeros((1, 4)))
    return quad
