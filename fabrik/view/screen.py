"""One whole frame: the world, the interface over it, and any menu. It follows the settings as they change."""

import math

from pyglet import gl

from fabrik.game.content import Content
from fabrik.shell.naming import Naming
from fabrik.shell.pages import Page
from fabrik.shell.settings import Settings
from fabrik.shell.tracking import Tracking
from fabrik.view.camera import Camera
from fabrik.view.canvas import Canvas
from fabrik.view.framings import calmed
from fabrik.view.gpu.textures import Framebuffer, Target
from fabrik.view.hud import Hud
from fabrik.view.menu import MenuView
from fabrik.view.picture import Picture
from fabrik.view.posing import finished
from fabrik.view.presets import PRESETS, Preset, suited_to
from fabrik.view.webcam import WebcamView
from fabrik.view.world.renderer import Renderer
from fabrik.view.world.stock import Setting


class Screen:
    def __init__(
        self,
        content: Content,
        settings: Settings,
        naming: Naming | None = None,
        tracking: Tracking | None = None,
        *,
        live: bool = False,
    ) -> None:
        """One that is `live` takes longer over its first frame, so that no later one is held up."""
        self._content, self._settings, self._naming = content, settings, naming or Naming(settings)
        self._suited = suited_to(gl.gl_info.get_renderer())
        self.canvas = Canvas()
        self.menu = MenuView(self.canvas)
        self._webcam = WebcamView(self.canvas, tracking or Tracking(settings))
        self.preset = self._wanted()
        self._renderer = Renderer(Setting.of(content), self.preset)
        self._language, self.hud = settings.language, self._new_hud()
        self._multisampled: Framebuffer | None = None
        self._live = self._unrehearsed = live
        self._with_hud = False  # in the last frame

    def draw(self, picture: Picture, target: Target, *, hud: bool = True) -> None:
        self._follow_the_settings()
        picture = finished(calmed(picture) if self._settings.reduced_motion else picture)
        sight, samples = picture.sight, self.preset.samples
        camera = Camera.at(
            sight.eye, sight.yaw, sight.pitch, target.size, math.radians(self._settings.field_of_view)
        )
        if samples and not (self._multisampled and self._multisampled.size == target.size):
            self._multisampled = Framebuffer(target.size, samples)
        if self._unrehearsed:
            self._renderer.rehearse(picture, camera, self._multisampled or target)
            self._unrehearsed = False
        self._renderer.draw(picture, camera, self._multisampled or target)
        if self._multisampled:
            self._multisampled.copy_to(target)
        self.canvas.begin(target.size)
        self._with_hud = hud
        if hud:
            self._webcam.gloves(sight)
            self._webcam.sign(self.hud.texts, with_picture=self._settings.hand_preview)
            self.hud.draw(picture, camera, tracking=self._webcam.tracking.webcam.report.is_open)

    def draw_over(self, page: Page | None, toast: str, *, offer: bool = False) -> None:
        """Each is flushed alone, since a flush puts all its words over all its shapes."""
        if page:
            self.menu.draw(page)
            self.canvas.flush()
            if page.rows and page.rows[page.chosen].name.startswith("subtitle_"):
                self.hud.captions.sample()
                self.canvas.flush()
            if area := self.menu.camera_area:
                self._webcam.panel(area, self.hud.texts)
        if offer:
            self.hud.offer()
            self.canvas.flush()
        if toast:
            self.menu.toast(toast)
            self.canvas.flush()
        if not self._with_hud:
            self._webcam.sign(self.hud.texts)
            self.canvas.flush()

    def _wanted(self) -> Preset:
        return PRESETS.get(self._settings.graphics) or PRESETS[self._suited]

    def _follow_the_settings(self) -> None:
        if self._wanted() is not self.preset:
            self.preset, self._multisampled = self._wanted(), None
            self._renderer, self._unrehearsed = Renderer(Setting.of(self._content), self.preset), self._live
        if self._settings.language != self._language:
            self._language, self.hud = self._settings.language, self._new_hud()

    def _new_hud(self) -> Hud:
        self.canvas.forget()
        return Hud(self.canvas, self._content, self._settings, self._naming)
