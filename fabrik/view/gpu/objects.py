"""Making OpenGL objects that go when their owner does."""

import weakref
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

Kind = Literal["buffer", "vao", "texture", "framebuffer", "renderbuffer"]

_MAKERS: dict[Kind, Any] = {
    "buffer": gl.glGenBuffers,
    "vao": gl.glGenVertexArrays,
    "texture": gl.glGenTextures,
    "framebuffer": gl.glGenFramebuffers,
    "renderbuffer": gl.glGenRenderbuffers,
}


def new(kind: Kind, owner: object) -> int:
    name = gl.GLuint()
    _MAKERS[kind](1, name)
    return owned(kind, name.value, owner)


def owned(kind: str, name: int, owner: object) -> int:
    weakref.finalize(owner, _delete, gl.current_context, kind, name).atexit = False
    return name


def _delete(context: Any, kind: str, name: int) -> None:
    if gl.current_context:  # or else its window has closed, and taken it along
        getattr(context, f"delete_{kind}")(name)  # which waits until that context is current


def upload(target: int, buffer: int, data: NDArray[Any], usage: int = gl.GL_STATIC_DRAW) -> None:
    gl.glBindBuffer(target, buffer)
    data = np.ascontiguousarray(data)
    gl.glBufferData(target, data.nbytes, data.ctypes.data, usage)
