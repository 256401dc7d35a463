"""The view of the town, and how the mouse and the keys move its camera."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve
from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.editor.documents.picking import Hit, pick
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState, Tab
from fabrik.editor.panels.projection import Projection
from fabrik.editor.panels.scene import EditorScene, ViewportShot
from fabrik.game.geometry import Vec, clamp, facing
from fabrik.view.camera import Camera
from fabrik.view.gpu.textures import RenderTarget

Key = imgui.Key

_TURN = 0.005  # radians a pixel
_CLICK = 4.0  # pixels that a click may slip
_FLYING = (
    ((Key.w, Key.z, Key.up_arrow), (Key.s, Key.down_arrow)),
    ((Key.d, Key.right_arrow), (Key.a, Key.q, Key.left_arrow)),
    ((Key.space,), (Key.left_shift, Key.right_shift)),
)


class Viewport:
    def __init__(self, editor: EditorState, scene: EditorScene) -> None:
        self.scene, self._editor = scene, editor
        self.flying, self.speed = False, 14.0  # metres a second
        self.grid, self.spacing = True, 1.0
        self.hovered = False
        self.projection = self._projection_for(ImVec2(), ImVec2(64, 64))
        self._pressed: int | None = None  # the button that went down in it
        self._dragged = False
        self._hit: tuple[object, Hit | None] = None, None
        self._shot: ViewportShot | None = None

    @contextmanager
    def open(self, width: float = 0, height: float = 0, *, steered: bool = True) -> Iterator[Projection]:
        """Inside this, a panel draws over the town. Unless it is `steered`, the controls are off."""
        flags = widgets.BARE | imgui.WindowFlags_.no_scroll_with_mouse
        with imgui_ctx.begin_child("viewport", ImVec2(width, height), 0, flags):
            self.hovered = steered and imgui.is_window_hovered()
            if steered:
                self._steer()
            self.projection = self._projection_for(imgui.get_window_pos(), imgui.get_window_size())
            spacing = self.spacing if self.grid and steered else None
            self._shot = ViewportShot(
                self.projection.camera, self._editor.camera.target, spacing, self.ceiling
            )
            yield self.projection

    def show(self, window: RenderTarget) -> None:
        """Into the hole that the panels left for it in this frame, if they left one."""
        if shot := self._shot:
            camera = shot.camera
            left, top = self.projection.corner
            scale = imgui.get_io().display_framebuffer_scale.x
            size = round(camera.size[0] * scale), round(camera.size[1] * scale)
            shot = evolve(shot, camera=evolve(camera, size=size, focal=camera.focal * scale))
            self._shot = None
            corner = round(left * scale), window.size[1] - round(top * scale) - size[1]
            self.scene.show(shot, window, corner, busy=imgui.is_any_mouse_down())
            self._editor.animated |= not self.scene.is_settled

    @property
    def ceiling(self) -> float | None:
        """A cinematic is shown as the player will see it."""
        return self._editor.cut_away.ceiling if self._editor.tab == Tab.MAP else None

    @property
    def hit(self) -> Hit | None:
        """What is under the mouse."""
        mouse, world, camera = imgui.get_mouse_pos(), self._editor.world, self.projection.camera
        if self._hit[0] != (key := (mouse.x, mouse.y, camera.matrix.tobytes(), world.revision, self.ceiling)):
            self._hit = key, self._pick(camera.eye, self.projection.ray(mouse))
        return self._hit[1]

    @property
    def clicked(self) -> bool:
        return self._pressed == 0 and not self._dragged and imgui.is_mouse_released(0)

    def release_mouse(self) -> None:
        """The press that has just begun is someone else's."""
        self._pressed = None

    def focus(self) -> None:
        """Make what is in the middle of the view the point that the camera looks at."""
        view = self._editor.camera
        if hit := self._pick(view.eye, facing(view.yaw, view.pitch)):
            view.distance = max(hit.distance, 0.5)

    def draw_switches(self) -> None:
        imgui.same_line(0, 14)
        hint = "Fly (V): W A S D, Z Q S D or the arrows, Space up and Shift down. The wheel sets the speed."
        self.flying ^= widgets.button(f"{icons.FLY} Fly", hint, lit=self.flying) | self._editor.pressed(Key.v)
        self.grid ^= widgets.button(icons.GRID, "Show the grid", lit=self.grid, beside=True)

    def _pick(self, eye: Vec, ray: Vec) -> Hit | None:
        return pick(self._editor.world, eye, ray, self.scene.preset.detail, ceiling=self.ceiling)

    def _projection_for(self, corner: ImVec2, size: ImVec2) -> Projection:
        view, pixels = self._editor.camera, (max(round(size.x), 8), max(round(size.y), 8))
        return Projection(Camera.at(view.eye, view.yaw, view.pitch, pixels), (corner.x, corner.y))

    def _steer(self) -> None:
        view, io = self._editor.camera, imgui.get_io()
        held = self._pressed
        if held is None or not (imgui.is_mouse_down(held) or imgui.is_mouse_released(held)):
            self._pressed = None
        elif moved := self._drag(held):
            if held == 0 or (self.flying and held == 1):
                (view.look if self.flying else view.orbit)(moved.x * _TURN, -moved.y * _TURN)
            else:
                metres = view.distance / self.projection.camera.focal  # a pixel
                view.pan(-moved.x * metres, moved.y * metres)
        for button in range(3) if self.hovered else ():
            if imgui.is_mouse_clicked(button):
                self._pressed, self._dragged = button, False
        if self.hovered and io.mouse_wheel and self.flying:
            self.speed = clamp(self.speed * 1.3**io.mouse_wheel, 1, 200)
            self._editor.notify(f"Flying at {self.speed:.0f} m a second.")
        elif self.hovered and io.mouse_wheel:
            self.focus()
            view.zoom(0.82**io.mouse_wheel, self.hit.point if self.hit else view.target)
        if self.flying and not (self._editor.typing or io.key_ctrl or io.key_super):
            down = imgui.is_key_down
            pushes = [any(map(down, more)) - any(map(down, less)) for more, less in _FLYING]
            if any(pushes):
                view.fly(*(push * self.speed * min(io.delta_time, 0.1) for push in pushes))
                self._editor.animated = True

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
