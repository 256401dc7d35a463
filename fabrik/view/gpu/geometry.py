"""Many meshes in one pair of buffers, so that any number of them is drawn in one call."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from fabrik.view.gpu.objects import new, upload

# As shaders/placed.glsl reads them.
_FIELDS = [
    ("position", "f4", 4),
    ("normal", "i1", 4),
    ("colour", "u1", 4),
    ("glow", "u1", 4),
    ("uv", "f4", 4),
]
VERTEX = np.dtype(_FIELDS)
SKINNED_VERTEX = np.dtype([*_FIELDS, ("joints", "f4", 4), ("weights", "f4", 4)])
ROW = 20  # floats in an instance: a 3×4 matrix, a tint and a style

# The columns of a command, as OpenGL has them.
COUNT, COPIES, FIRST_INDEX, FIRST_VERTEX, FIRST_ROW = range(5)
Commands = NDArray[np.uint32]

_TYPES = {"f": gl.GL_FLOAT, "i": gl.GL_BYTE, "u": gl.GL_UNSIGNED_BYTE}
_ROW_LOCATION = 7


class Geometry:
    def __init__(self, vertices: NDArray[Any], indices: NDArray[np.uint32]) -> None:
        self._array, self._rows, self._orders = new("vao", self), new("buffer", self), new("buffer", self)
        self._indirect = gl.gl_info.have_version(4, 3)  # macOS stops at 4.1
        self._commands: Commands = np.zeros((0, 5), np.uint32)
        gl.glBindVertexArray(self._array)
        upload(gl.GL_ELEMENT_ARRAY_BUFFER, new("buffer", self), indices)
        upload(gl.GL_ARRAY_BUFFER, new("buffer", self), vertices)
        for location, (kind, offset, *_) in enumerate((vertices.dtype.fields or {}).values()):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(
                location, kind.shape[0], _TYPES[kind.base.kind], True, vertices.itemsize, offset
            )
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._rows)
        for location in range(_ROW_LOCATION, _ROW_LOCATION + ROW // 4):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribDivisor(location, 1)
        self._point_at(0)
        gl.glBindVertexArray(0)

    def load(self, rows: NDArray[np.float32], commands: Commands) -> None:
        gl.glBindVertexArray(self._array)
        if commands is not self._commands:
            self._commands = commands
            upload(gl.GL_ARRAY_BUFFER, self._rows, rows, gl.GL_STREAM_DRAW)
            upload(gl.GL_ARRAY_BUFFER, self._orders, commands, gl.GL_STREAM_DRAW)
        if self._indirect:
            gl.glBindBuffer(gl.GL_DRAW_INDIRECT_BUFFER, self._orders)
        else:
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._rows)

    def amend(self, rows: NDArray[np.float32], commands: Commands, changed: list[int]) -> None:
        """Some rows of a list have changed, and that list may be the one that is loaded."""
        if commands is self._commands and changed:
            span = rows[min(changed) : max(changed) + 1]
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._rows)
            gl.glBufferSubData(gl.GL_ARRAY_BUFFER, 4 * ROW * min(changed), span.nbytes, span.ctypes.data)

    def draw(self, start: int, end: int) -> None:
        """Some of the commands that were just loaded."""
        if end > len(self._commands):  # a warm-up asks for the first of a list that may be empty
            return
        if self._indirect:
            gl.glMultiDrawElementsIndirect(gl.GL_TRIANGLES, gl.GL_UNSIGNED_INT, 20 * start, end - start, 0)
            return
        for count, copies, first_index, first_vertex, first_row in self._commands[start:end].tolist():
            self._point_at(first_row)
            gl.glDrawElementsInstancedBaseVertex(
                gl.GL_TRIANGLES, count, gl.GL_UNSIGNED_INT, 4 * first_index, copies, first_vertex
            )

    def _point_at(self, row: int) -> None:
        for index in range(ROW // 4):
            gl.glVertexAttribPointer(
                _ROW_LOCATION + index, 4, gl.GL_FLOAT, False, 4 * ROW, 4 * ROW * row + 16 * index
            )
