"""The view of the town, and how the mouse and the keys move its camera."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve
from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents.picking import Hit, pick
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk
from fabrik.editor.panels.lens import Lens
from fabrik.editor.panels.scene import Scene, Shot
from fabrik.game.geometry import clamp, facing
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import Target

Key = imgui.Key

_TURN = 0.005  # radians a pixel
_CLICK = 4.0  # pixels that a click may slip
_FLYING = (
    ((Key.w, Key.z, Key.up_arrow), (Key.s, Key.down_arrow)),
    ((Key.d, Key.right_arrow), (Key.a, Key.q, Key.left_arrow)),
    ((Key.space,), (Key.left_shift, Key.right_shift)),
)


class Viewport:
    def __init__(self, desk: Desk, scene: Scene) -> None:
        self.scene, self._desk = scene, desk
        self.flying, self.speed = False, 14.0  # metres a second
        self.grid, self.spacing = True, 1.0
        self.hovered = False
        self.lens = self._lens_for((0, 0), (64, 64))
        self._pressed: int | None = None  # the button that went down in it
        self._dragged = False
        self._hit: tuple[object, Hit | None] = None, None
        self._shot: Shot | None = None

    @contextmanager
    def open(self, width: float = 0, height: float = 0, *, steered: bool = True) -> Iterator[Lens]:
        """Inside this, a panel draws over the town. Unless it is `steered`, the controls are off."""
        flags = (
            imgui.WindowFlags_.no_background
            | imgui.WindowFlags_.no_scrollbar
            | imgui.WindowFlags_.no_scroll_with_mouse
        )
        imgui.begin_child("viewport", (width, height), 0, flags)
        corner, size = imgui.get_window_pos(), imgui.get_window_size()
        self.hovered = steered and imgui.is_window_hovered()
        if steered:
            self._steer()
        self.lens = self._lens_for((corner.x, corner.y), (max(round(size.x), 8), max(round(size.y), 8)))
        self._shot = Shot(
            self.lens.camera, self._desk.viewpoint.target, self.spacing if self.grid and steered else None
        )
        yield self.lens
        imgui.end_child()

    def show(self, window: Target) -> None:
        """Into the hole that the panels left for it in this frame, if they left one."""
        if shot := self._shot:
            camera, (left, top), scale = (
                shot.camera,
                self.lens.corner,
                imgui.get_io().display_framebuffer_scale.x,
            )
            size = round(camera.size[0] * scale), round(camera.size[1] * scale)
            shot, self._shot = (
                evolve(shot, camera=evolve(camera, size=size, focal=camera.focal * scale)),
                None,
            )
            corner = round(left * scale), window.size[1] - round(top * scale) - size[1]
            self.scene.show(shot, window, corner, busy=imgui.is_any_mouse_down())
            self._desk.animated |= not self.scene.is_settled

    @property
    def hit(self) -> Hit | None:
        """What is under the mouse."""
        mouse, survey = imgui.get_mouse_pos(), self._desk.survey
        if self._hit[0] != (key := (mouse.x, mouse.y, self.lens.camera.matrix.tobytes(), survey.revision)):
            self._hit = (
                key,
                pick(survey, self.lens.camera.eye, self.lens.ray(mouse), self.scene.preset.detail),
            )
        return self._hit[1]

    @property
    def clicked(self) -> bool:
        return self._pressed == 0 and not self._dragged and imgui.is_mouse_released(0)

    def yield_the_mouse(self) -> None:
        """The press that has just begun is someone else's."""
        self._pressed = None

    def focus(self) -> None:
        """Make what is in the middle of the view the point that the camera looks at."""
        view = self._desk.viewpoint
        if hit := pick(self._desk.survey, view.eye, facing(view.yaw, view.pitch), self.scene.preset.detail):
            view.distance = max(hit.distance, 0.5)

    def draw_switches(self) -> None:
        desk = self._desk
        hint = "Fly (V): W A S D, Z Q S D or the arrows, Space up and Shift down. The wheel sets the speed."
        self.flying ^= widgets.button(f"{icons.FLY} Fly", hint, lit=self.flying) | desk.pressed(Key.v)
        imgui.same_line()
        self.grid ^= widgets.button(icons.GRID, "Show the grid", lit=self.grid)

    def _lens_for(self, corner: tuple[float, float], size: tuple[int, int]) -> Lens:
        view = self._desk.viewpoint
        return Lens(Camera.at(view.eye, view.yaw, view.pitch, size), corner)

    def _steer(self) -> None:
        view, io = self._desk.viewpoint, imgui.get_io()
        if self._pressed is not None and not (
            imgui.is_mouse_down(self._pressed) or imgui.is_mouse_released(self._pressed)
        ):
            self._pressed = None
        if self._pressed is not None and (moved := self._drag(self._pressed)):
            if self._pressed == 0 or (self.flying and self._pressed == 1):
                (view.look if self.flying else view.orbit)(moved.x * _TURN, -moved.y * _TURN)
            else:
                view.pan(
                    -moved.x * view.distance / self.lens.camera.focal,
                    moved.y * view.distance / self.lens.camera.focal,
                )
        for button in range(3) if self.hovered else ():
            if imgui.is_mouse_clicked(button):
                self._pressed, self._dragged = button, False
        if self.hovered and io.mouse_wheel and self.flying:
            self.speed = clamp(self.speed * 1.3**io.mouse_wheel, 1, 200)
            self._desk.say(f"Flying at {self.speed:.0f} m a second.")
        elif self.hovered and io.mouse_wheel:
            self.focus()
            view.zoom(0.82**io.mouse_wheel, self.hit.point if self.hit else view.target)
        if self.flying and not (self._desk.typing or io.key_ctrl or io.key_super):
            pushes = [
                any(map(imgui.is_key_down, more)) - any(map(imgui.is_key_down, less))
                for more, less in _FLYING
            ]
            if any(pushes):
                view.fly(*(push * self.speed * min(io.delta_time, 0.1) for push in pushes))
                self._desk.animated = True

    def _drag(self, button: int) -> ImVec2 | None:
        """How far it has gone since the last frame, once it is more than a click."""
        if self._dragged:
            return imgui.get_io().mouse_delta
        whole = imgui.get_mouse_drag_delta(button, 0)
        if math.hypot(whole.x, whole.y) < _CLICK:
            return None
        self._dragged = True
        self.focus()
        return whole
