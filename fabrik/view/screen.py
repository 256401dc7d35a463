"""One whole frame: the world, and the interface over it."""

import pyglet
from pyglet import gl

from fabrik.game.content import Content
from fabrik.view.camera import Camera
from fabrik.view.canvas import Canvas
from fabrik.view.gpu import Framebuffer
from fabrik.view.hud import Hud
from fabrik.view.picture import Picture
from fabrik.view.renderer import Renderer

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "basic render")


def is_software() -> bool:
    return any(name in gl.gl_info.get_renderer().lower() for name in _SOFTWARE)


class Screen:
    def __init__(
        self, window: pyglet.window.BaseWindow, content: Content, language: str, samples: int
    ) -> None:
        self._renderer = Renderer(content)
        self._hud = Hud(Canvas(window), content.assets, language)
        self._samples = samples
        self._buffers: list[Framebuffer] = []

    def draw(self, picture: Picture, size: tuple[int, int], *, paused: bool = False) -> Framebuffer:
        if not self._buffers or self._buffers[0].size != size:
            for buffer in self._buffers:
                buffer.delete()
            self._buffers = [
                Framebuffer(size, samples) for samples in sorted({self._samples, 0}, reverse=True)
            ]
        world, frame = self._buffers[0], self._buffers[-1]
        sight = picture.sight
        camera = Camera.at(sight.eye, sight.yaw, sight.pitch, size)
        self._renderer.draw(picture, camera, world)
        if world is not frame:
            world.copy_to(frame.id)
        self._hud.draw(picture, camera, paused=paused)
        return frame
