"""Shader programs, from the files in view/shaders."""

import re
from pathlib import Path
from typing import Any

from pyglet import gl
from pyglet.graphics.shader import Shader

from fabrik.view.gpu.objects import owned

FRAME_BLOCK = 3  # pyglet binds its own block to 0
UNITS = {
    "shadows": 1,
    "ground_light": 2,
    "reflection": 3,
    "base_texture": 4,
    "glow_texture": 5,
    "skinning": 6,
}

_SHADERS = Path(__file__).parents[1] / "shaders"
_SETTERS: dict[int, Any] = {1: gl.glUniform1f, 2: gl.glUniform2f, 3: gl.glUniform3f, 4: gl.glUniform4f}


def _source(name: str) -> str:
    text = (_SHADERS / name).read_text("utf-8")
    return re.sub(r'^#include "(.+)"$', lambda found: _source(found[1]), text, flags=re.MULTILINE)


class Program:
    """NAME.vert and NAME.frag. Linked here, because pyglet's own ShaderProgram fails on a shadow sampler."""

    def __init__(self, name: str, **defines: int) -> None:
        head = "#version 330 core\n" + "".join(
            f"#define {key} {int(value)}\n" for key, value in defines.items()
        )
        self._id = owned("shader_program", gl.glCreateProgram(), self)
        shaders = (
            Shader(head + _source(f"{name}.vert"), "vertex"),
            Shader(head + _source(f"{name}.frag"), "fragment"),
        )
        for shader in shaders:
            gl.glAttachShader(self._id, shader.id)
        gl.glLinkProgram(self._id)
        linked = gl.GLint()
        gl.glGetProgramiv(self._id, gl.GL_LINK_STATUS, linked)
        if not linked.value:
            raise RuntimeError(f"the {name} shaders do not link")
        self._locations: dict[str, int] = {}
        gl.glUseProgram(self._id)
        for sampler, unit in UNITS.items():
            gl.glUniform1i(gl.glGetUniformLocation(self._id, sampler.encode()), unit)
        if (block := gl.glGetUniformBlockIndex(self._id, b"Frame")) != gl.GL_INVALID_INDEX:
            gl.glUniformBlockBinding(self._id, block, FRAME_BLOCK)

    def use(self, **uniforms: tuple[float, ...]) -> None:
        gl.glUseProgram(self._id)
        for name, numbers in uniforms.items():
            _SETTERS[len(numbers)](self._location(name), *numbers)

    def list_of_points(self, name: str, points: bytes) -> None:
        """Set an array of vec2 from their floats, while in use."""
        numbers = (gl.GLfloat * (len(points) // 4)).from_buffer_copy(points)
        gl.glUniform2fv(self._location(name), len(points) // 8, numbers)

    def _location(self, name: str) -> int:
        if name not in self._locations:
            self._locations[name] = gl.glGetUniformLocation(self._id, name.encode())
        return self._locations[name]
