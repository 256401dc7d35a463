"""One whole frame: the world, the interface over it, and any menu. It follows the settings as they change."""

import math
from functools import cached_property

from pyglet import gl

from fabrik.game.content import Content
from fabrik.game.geometry import blend
from fabrik.shell.choice_keys import ChoiceKeys
from fabrik.shell.choosing import Choosing
from fabrik.shell.controls import Controls
from fabrik.shell.hand_tracking import HandTracking
from fabrik.shell.key_names import KeyNames
from fabrik.shell.menu_pages import MenuPage
from fabrik.shell.notebook.spread import NotebookSpread
from fabrik.shell.page_turner import PageTurner
from fabrik.shell.settings import Settings
from fabrik.shell.stage_fit import close_up_field
from fabrik.typesetting.typesetter import typesetter_for
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import Framebuffer, RenderTarget
from fabrik.view.graphics_presets import PRESETS, Preset, preset_for
from fabrik.view.notebook.pages import NotebookView
from fabrik.view.rendering.placement_table import StaticScene
from fabrik.view.rendering.renderer import Renderer
from fabrik.view.scene.camera_modes import with_reduced_motion
from fabrik.view.scene.picture import Picture
from fabrik.view.scene.posing import posed_picture
from fabrik.view.scene.scan_view import field_for
from fabrik.view.ui.canvas import Canvas
from fabrik.view.ui.hud import Hud
from fabrik.view.ui.menus import MenuView
from fabrik.view.ui.toast import draw_toast
from fabrik.view.ui.webcam import WebcamView


class Screen:
    def __init__(
        self,
        content: Content,
        settings: Settings,
        key_names: KeyNames | None = None,
        tracking: HandTracking | None = None,
        choosing: Choosing | None = None,
        *,
        turner: PageTurner | None = None,
        live: bool = False,
    ) -> None:
        """One that is `live` takes longer over its first frame, so that no later one is held up."""
        self._content, self._settings, self._key_names = content, settings, key_names or KeyNames(settings)
        self._choosing = choosing or Choosing(ChoiceKeys(Controls(settings)))
        self._suited = preset_for(gl.gl_info.get_renderer())
        self._turner, self._typesetter = turner or PageTurner(), typesetter_for(content.assets.fonts, "en")
        self.canvas = Canvas(self._typesetter)
        self.menu = MenuView(self.canvas)
        self._webcam = WebcamView(self.canvas, tracking or HandTracking(settings))
        self.camera: Camera | None = None  # of the last frame
        self._with_hud = False  # in the last frame
        self._live = live
        self._behind: tuple[object, Framebuffer] | None = None  # the notebook
        self._build_renderer()
        self._build_hud()

    @cached_property
    def notebook(self) -> NotebookView:
        return NotebookView(self.canvas, self._content, self._key_names)

    def _wanted(self) -> Preset:
        return PRESETS.get(self._settings.graphics) or PRESETS[self._suited]

    def _build_renderer(self) -> None:
        self.preset, self._needs_warmup = self._wanted(), self._live
        self._renderer = Renderer(StaticScene.of(self._content), self.preset)
        self._multisampled: Framebuffer | None = None

    def _build_hud(self) -> None:
        self._language = self._settings.language
        self.hud = Hud(
            self.canvas, self._content, self._settings, self._key_names, self._choosing, self._turner
        )
        self._typesetter = typesetter_for(self._content.assets.fonts, self.hud.texts.language)

    def draw(
        self,
        picture: Picture,
        target: RenderTarget,
        *,
        hud: bool = True,
        offer: bool = False,
        toast: str = "",
        notebook_key: bool = False,
    ) -> None:
        """The `offer` is of hand tracking. With no `hud`, the `toast` is left to `draw_over`."""
        self._behind = None
        if self._wanted() is not self.preset:
            self._build_renderer()
        if self._settings.language != self._language:
            self._build_hud()
        picture = with_reduced_motion(picture) if self._settings.reduced_motion else picture
        picture = posed_picture(picture, self.preset.detail)
        sight, samples = picture.sight, self.preset.samples
        field = math.radians(self._settings.field_of_view)
        shape = target.size[0] / target.size[1]
        if picture.own_view and not sight.framing:
            field = max(field, field_for(picture.apart, shape))
        if sight.close_up and not sight.framing:
            near = close_up_field(shape, self._settings.subtitle_size)
            field = blend(field, near, sight.close_up.share)
        self.camera = camera = Camera.at(sight.eye, sight.yaw, sight.pitch, target.size, field)
        if samples and not (self._multisampled and self._multisampled.size == target.size):
            self._multisampled = Framebuffer(target.size, samples)
        if self._needs_warmup:
            self._renderer.warm_up(picture, camera, self._multisampled or target)
            self._needs_warmup = False
        self._renderer.draw(picture, camera, self._multisampled or target)
        if self._multisampled:
            self._multisampled.copy_to(target)
        self.canvas.begin(target.size, self._typesetter)
        self._with_hud = hud
        if not hud:
            return
        self._webcam.gloves(sight)
        tracking, is_near = self._webcam.tracking, bool(sight.at_a_device)
        sign = self._webcam.sign(
            self.hud.texts, with_picture=self._settings.hand_preview, at_the_foot=is_near
        )
        if is_near:
            self.hud.draw_close_up(picture, sign, toast, by_hand=bool(tracking.gloves), offer=offer)
        else:
            is_open = tracking.webcam.report.is_open
            self.hud.draw(
                picture, camera, sign, toast, tracking=is_open, offer=offer, notebook_key=notebook_key
            )

    def draw_notebook(self, spread: NotebookSpread, picture: Picture, target: RenderTarget) -> None:
        """The game stands still behind it, so that is drawn only once."""
        key = picture.sight.tick, target.size, self._settings.language
        if not self._behind or self._behind[0] != key:
            self.draw(picture, still := Framebuffer(target.size), hud=False)
            self.notebook.dim()
            self._behind = key, still
        self._behind[1].copy_to(target)
        self.canvas.begin(target.size, self._typesetter)
        self.notebook.draw(spread, target, self.hud.texts, self._settings.subtitle_size)

    def draw_over(self, page: MenuPage | None, toast: str) -> None:
        """Each is flushed alone, since a flush puts all its words over all its shapes."""
        if page:
            self.menu.draw(page)
            self.canvas.flush()
            if page.rows and page.rows[page.chosen].name.startswith("subtitle_"):
                self.hud.subtitles.draw_sample()
                self.canvas.flush()
            if area := self.menu.camera_area:
                self._webcam.panel(area, self.hud.texts)
        if toast and not self._with_hud:
            draw_toast(self.canvas, self.hud.texts[toast])
            self.canvas.flush()
        if not self._with_hud:
            self._webcam.sign(self.hud.texts)
            self.canvas.flush()
