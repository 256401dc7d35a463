"""Making OpenGL objects that go when their owner does."""

import weakref
from typing import Any, Literal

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
    # pyglet puts the deletion off until the object's own context is current.
    weakref.finalize(owner, getattr(gl.current_context, f"delete_{kind}"), name).atexit = False
    return name


def upload(target: int, buffer: int, data: NDArray[Any], usage: int = gl.GL_STATIC_DRAW) -> None:
    gl.glBindBuffer(target, buffer)
    gl.glBufferData(target, data.nbytes, data.tobytes(), usage)
