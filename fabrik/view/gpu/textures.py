"""Images on the GPU, and the framebuffers that are drawn into."""

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from fabrik.view.gpu.objects import new
from fabrik.view.gpu.programs import UNITS

_CLAMPED = (gl.GL_CLAMP_TO_EDGE, gl.GL_CLAMP_TO_EDGE)


class GpuTexture:
    """A 2D texture."""

    def __init__(
        self,
        size: tuple[int, int],
        kind: int = gl.GL_RGBA8,
        pixels: NDArray[np.uint8] | None = None,
        *,
        wrap: tuple[int, int] = _CLAMPED,
        blocky: bool = False,
        mipmaps: bool = False,
    ) -> None:
        self.id = new("texture", self)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)
        depth = kind == gl.GL_DEPTH_COMPONENT16
        data = None if pixels is None else np.ascontiguousarray(pixels)
        layout = (gl.GL_DEPTH_COMPONENT, gl.GL_FLOAT) if depth else (gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, kind, *size, 0, *layout, None if data is None else data.ctypes.data
        )
        for name, value in (
            (gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_LINEAR if mipmaps else gl.GL_LINEAR),
            (gl.GL_TEXTURE_MAG_FILTER, gl.GL_NEAREST if blocky else gl.GL_LINEAR),
            (gl.GL_TEXTURE_WRAP_S, wrap[0]),
            (gl.GL_TEXTURE_WRAP_T, wrap[1]),
            (gl.GL_TEXTURE_COMPARE_MODE, gl.GL_COMPARE_REF_TO_TEXTURE if depth else gl.GL_NONE),
        ):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, name, value)
        if mipmaps:
            gl.glGenerateMipmap(gl.GL_TEXTURE_2D)

    def make_mipmaps(self) -> None:
        """Of what has been drawn into it."""
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_LINEAR)
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)

    def write(self, x: int, y: int, greys: NDArray[np.uint8]) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        height, width = greys.shape
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, x, y, width, height, gl.GL_RED, gl.GL_UNSIGNED_BYTE, greys.tobytes()
        )

    def show(self, size: tuple[int, int], pixels: bytes) -> None:
        """Become another image, of RGBA."""
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)

    def hold(self, numbers: NDArray[np.float32]) -> None:
        """Become rows × columns × 4 floats, for a shader to fetch one by one."""
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)
        rows, columns, _ = numbers.shape
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA32F, columns, rows, 0, gl.GL_RGBA, gl.GL_FLOAT, numbers.tobytes()
        )

    def bind(self, sampler: str) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + UNITS[sampler])
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.id)
        gl.glActiveTexture(gl.GL_TEXTURE0)  # where pyglet expects to find it


class RenderTarget:
    """Somewhere to draw. Number 0 is the window itself."""

    def __init__(self, size: tuple[int, int], number: int = 0) -> None:
        self.size = size
        self.id = number

    def bind(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.id)
        gl.glViewport(0, 0, *self.size)

    def copy_to(self, target: "RenderTarget", corner: tuple[int, int] = (0, 0)) -> None:
        """Resolves multisampling, and leaves `target` bound."""
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.id)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target.id)
        far = corner[0] + self.size[0], corner[1] + self.size[1]
        gl.glBlitFramebuffer(0, 0, *self.size, *corner, *far, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        target.bind()

    def pixels(self) -> NDArray[np.uint8]:
        """RGB, bottom row first."""
        pixels = np.empty((self.size[1], self.size[0], 4), np.uint8)
        self.bind()
        gl.glReadPixels(0, 0, *self.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
        return pixels[:, :, :3]


class Framebuffer(RenderTarget):
    """Colour and depth. With no multisampling, the colour can be read as a texture."""

    def __init__(self, size: tuple[int, int], samples: int = 0) -> None:
        super().__init__(size, new("framebuffer", self))
        self.bind()
        self._attach(gl.GL_DEPTH_ATTACHMENT, gl.GL_DEPTH_COMPONENT24, samples)
        if samples:
            self._attach(gl.GL_COLOR_ATTACHMENT0, gl.GL_RGBA8, samples)
        else:
            self.colour = GpuTexture(size)
            gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, self.colour.id, 0)

    def _attach(self, slot: int, kind: int, samples: int) -> None:
        buffer = new("renderbuffer", self)
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, buffer)
        gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, samples, kind, *self.size)
        gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, slot, gl.GL_RENDERBUFFER, buffer)


class DepthMap(RenderTarget):
    """A square of depths, whose texture filters its comparisons."""

    def __init__(self, side: int) -> None:
        super().__init__((side, side), new("framebuffer", self))
        self.depth = GpuTexture(self.size, gl.GL_DEPTH_COMPONENT16)
        self.bind()
        gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_DEPTH_ATTACHMENT, self.depth.id, 0)
        gl.glDrawBuffer(gl.GL_NONE)
        gl.glReadBuffer(gl.GL_NONE)

    def depths(self) -> NDArray[np.uint16]:
        """Bottom row first."""
        depths = np.empty(self.size, np.uint16)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.depth.id)
        gl.glGetTexImage(gl.GL_TEXTURE_2D, 0, gl.GL_DEPTH_COMPONENT, gl.GL_UNSIGNED_SHORT, depths.ctypes.data)
        return depths
