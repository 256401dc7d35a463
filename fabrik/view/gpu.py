"""Thin wrappers on OpenGL 3.3: programs, instanced meshes and framebuffers."""

import ctypes
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet import gl
from pyglet.graphics.shader import Shader

from fabrik.content.model import Mesh

_SHADERS = Path(__file__).parent / "shaders"
_VECTORS: dict[int, Any] = {1: gl.glUniform1f, 2: gl.glUniform2f, 3: gl.glUniform3f, 4: gl.glUniform4f}


def _new(generate: Any) -> int:
    name = gl.GLuint()
    generate(1, ctypes.byref(name))
    return name.value


def _upload(target: int, buffer: int, data: NDArray[Any], usage: int = gl.GL_STATIC_DRAW) -> None:
    data = np.ascontiguousarray(data)
    gl.glBindBuffer(target, buffer)
    gl.glBufferData(target, data.nbytes, data.ctypes.data, usage)


class Program:
    """Linked here, because pyglet's own ShaderProgram fails on a shadow sampler."""

    def __init__(self, vertex: str, fragment: str, *included: str) -> None:
        def source(*names: str) -> str:
            return "\n".join(["#version 330 core", *((_SHADERS / name).read_text("utf-8") for name in names)])

        self._id = gl.glCreateProgram()
        shaders = Shader(source(vertex), "vertex"), Shader(source(*included, fragment), "fragment")
        for shader in shaders:
            gl.glAttachShader(self._id, shader.id)
        gl.glLinkProgram(self._id)
        linked = gl.GLint()
        gl.glGetProgramiv(self._id, gl.GL_LINK_STATUS, linked)
        if not linked.value:
            raise RuntimeError(f"{vertex} and {fragment} do not link")
        self._locations: dict[str, int] = {}

    def use(self, **uniforms: Any) -> None:
        """A uniform is a number, a sequence of up to four, or a 4×4 array."""
        gl.glUseProgram(self._id)
        for name, value in uniforms.items():
            if name not in self._locations:
                self._locations[name] = gl.glGetUniformLocation(self._id, name.encode())
            if isinstance(value, np.ndarray) and value.ndim == 2:
                matrix = (gl.GLfloat * 16)(*value.ravel().tolist())
                gl.glUniformMatrix4fv(self._locations[name], 1, gl.GL_TRUE, matrix)
            else:
                numbers = (value,) if isinstance(value, int | float) else value
                _VECTORS[len(numbers)](self._locations[name], *numbers)


class Instanced:
    """Triangles drawn once for each row of an array. Attributes are numbered in order, the vertex's first."""

    def __init__(self, attributes: list[NDArray[np.float32]], indices: NDArray[np.uint32], row: int) -> None:
        """`row` is how many vec4 make up one instance."""
        self._array, self._rows, self._count = _new(gl.glGenVertexArrays), _new(gl.glGenBuffers), indices.size
        gl.glBindVertexArray(self._array)
        for location, values in enumerate(attributes):
            _upload(gl.GL_ARRAY_BUFFER, _new(gl.glGenBuffers), values.astype(np.float32))
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, values.shape[1], gl.GL_FLOAT, gl.GL_FALSE, 0, 0)
        _upload(gl.GL_ELEMENT_ARRAY_BUFFER, _new(gl.glGenBuffers), indices.astype(np.uint32))
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._rows)
        for index in range(row):
            location = len(attributes) + index
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, 4, gl.GL_FLOAT, gl.GL_FALSE, 16 * row, 16 * index)
            gl.glVertexAttribDivisor(location, 1)
        gl.glBindVertexArray(0)

    def draw(self, rows: NDArray[Any]) -> None:
        if len(rows) and self._count:
            gl.glBindVertexArray(self._array)
            _upload(gl.GL_ARRAY_BUFFER, self._rows, rows.astype(np.float32, copy=False), gl.GL_STREAM_DRAW)
            gl.glDrawElementsInstanced(gl.GL_TRIANGLES, self._count, gl.GL_UNSIGNED_INT, None, len(rows))


def solid(mesh: Mesh) -> Instanced:
    """Each instance is a 3×4 matrix."""
    return Instanced([mesh.positions, mesh.normals, mesh.colours], mesh.triangles, 3)


def quad(row: int) -> Instanced:
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
    return Instanced([corners], np.array([0, 1, 2, 0, 2, 3], np.uint32), row)


class Framebuffer:
    def __init__(self, size: tuple[int, int], samples: int = 0) -> None:
        self.size = size
        self.id = _new(gl.glGenFramebuffers)
        self._buffers = []
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.id)
        for kind, slot in (
            (gl.GL_RGBA8, gl.GL_COLOR_ATTACHMENT0),
            (gl.GL_DEPTH_COMPONENT24, gl.GL_DEPTH_ATTACHMENT),
        ):
            self._buffers.append(_new(gl.glGenRenderbuffers))
            gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, self._buffers[-1])
            gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, samples, kind, *size)
            gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, slot, gl.GL_RENDERBUFFER, self._buffers[-1])

    def bind(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.id)
        gl.glViewport(0, 0, *self.size)

    def copy_to(self, target: int) -> None:
        """Resolves multisampling, and leaves `target` bound."""
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.id)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
        gl.glBlitFramebuffer(0, 0, *self.size, 0, 0, *self.size, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)

    def pixels(self) -> NDArray[np.uint8]:
        """RGB, bottom row first."""
        pixels = np.empty((self.size[1], self.size[0], 4), np.uint8)
        self.bind()
        gl.glReadPixels(0, 0, *self.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
        return pixels[:, :, :3]

    def delete(self) -> None:
        gl.glDeleteFramebuffers(1, gl.GLuint(self.id))
        gl.glDeleteRenderbuffers(2, (gl.GLuint * 2)(*self._buffers))


class DepthTexture:
    """A square shadow map, which filters its comparisons."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._texture, self._framebuffer = _new(gl.glGenTextures), _new(gl.glGenFramebuffers)
        self.sample()
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D,
            0,
            gl.GL_DEPTH_COMPONENT16,
            side,
            side,
            0,
            gl.GL_DEPTH_COMPONENT,
            gl.GL_FLOAT,
            None,
        )
        for name, value in (
            (gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR),
            (gl.GL_TEXTURE_MAG_FILTER, gl.GL_LINEAR),
            (gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE),
            (gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE),
            (gl.GL_TEXTURE_COMPARE_MODE, gl.GL_COMPARE_REF_TO_TEXTURE),
        ):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, name, value)
        self.bind()
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_DEPTH_ATTACHMENT, gl.GL_TEXTURE_2D, self._texture, 0
        )
        gl.glDrawBuffer(gl.GL_NONE)
        gl.glReadBuffer(gl.GL_NONE)

    def bind(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        gl.glViewport(0, 0, self._side, self._side)

    def sample(self) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
