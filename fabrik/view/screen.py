"""One whole frame: the world, and the interface over it."""

from pyglet import gl

from fabrik.game.content import Content
from fabrik.view.camera import Camera
from fabrik.view.canvas import Canvas
from fabrik.view.gpu.textures import Framebuffer, Target
from fabrik.view.hud import Hud
from fabrik.view.picture import Picture
from fabrik.view.posing import finished
from fabrik.view.presets import PRESETS, suited_to
from fabrik.view.world.renderer import Renderer


class Screen:
    def __init__(self, content: Content, language: str, graphics: str) -> None:
        """`graphics` is a preset's name, or `auto`."""
        self.preset = PRESETS[suited_to(gl.gl_info.get_renderer()) if graphics == "auto" else graphics]
        self._renderer = Renderer(content, self.preset)
        self._hud = Hud(Canvas(), content, language)
        self._multisampled: Framebuffer | None = None

    def draw(self, picture: Picture, target: Target, *, paused: bool = False, hud: bool = True) -> None:
        picture = finished(picture)
        sight, samples = picture.sight, self.preset.samples
        camera = Camera.at(sight.eye, sight.yaw, sight.pitch, target.size)
        if samples and not (self._multisampled and self._multisampled.size == target.size):
            self._multisampled = Framebuffer(target.size, samples)
        self._renderer.draw(picture, camera, self._multisampled or target)
        if self._multisampled:
            self._multisampled.copy_to(target)
        if hud:
            self._hud.draw(picture, camera, paused=paused)
