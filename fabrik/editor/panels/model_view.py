"""A view of one model, which the mouse turns, pans and zooms."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.content.models.model import Model
from fabrik.editor.documents.world_transforms import Array
from fabrik.editor.panels import widgets
from fabrik.editor.panels.model_stage import PITCH, YAW, ModelStage, stage_camera, stage_matrix
from fabrik.editor.panels.projection import Projection
from fabrik.game.geometry import Vec, clamp, facing
from fabrik.view.gpu.textures import Framebuffer
from fabrik.view.graphics_presets import Preset
from fabrik.view.scene.prop import Prop

_TURN = 0.008  # radians a pixel
_CLICK = 4.0  # pixels that a click may slip
_STEEPEST = math.radians(89)


def draw_picture(picture: Framebuffer, corner: ImVec2, size: ImVec2) -> None:
    far, texture = ImVec2(corner.x + size.x, corner.y + size.y), imgui.ImTextureRef(picture.colour.id)
    imgui.get_window_draw_list().add_image(texture, corner, far, ImVec2(0, 1), ImVec2(1, 0))


class ModelView:
    def __init__(self, preset: Preset) -> None:
        self.yaw, self.pitch, self.zoom, self.target = YAW, PITCH, 1.0, Vec()
        self.hovered = self.clicked = self.dragged = False  # in this frame
        self._stage, self._samples = ModelStage(preset), preset.samples
        self._picture: Framebuffer | None = None
        self._drawn: object = None
        self._pressed: int | None = None  # the button that went down in it
        self.projection = Projection(stage_camera((8, 8)), (0, 0))

    def frame(self) -> None:
        self.yaw, self.pitch, self.zoom, self.target = YAW, PITCH, 1.0, Vec()

    @contextmanager
    def open(
        self, model: Model, props: list[Prop], width: float = 0, height: float = 0
    ) -> Iterator[Projection]:
        """Inside this, a panel draws over the model. The props and projection are in the stage's space."""
        flags = widgets.BARE | imgui.WindowFlags_.no_scroll_with_mouse
        with imgui_ctx.begin_child("model", ImVec2(width, height), 0, flags):
            self.hovered = imgui.is_window_hovered()
            self._steer()
            corner, size = imgui.get_window_pos(), imgui.get_window_size()
            points = max(round(size.x), 8), max(round(size.y), 8)
            camera = stage_camera(points, self.yaw, self.pitch, self.zoom, self.target)
            self.projection = Projection(camera, (corner.x, corner.y))
            draw_picture(self._picture_of(model, props, points), corner, size)
            yield self.projection

    def ray(self, model: Model) -> tuple[Array, Array]:
        """The mouse's, as an origin and a direction in the model's space."""
        origin = np.linalg.solve(stage_matrix(model), (*self.projection.camera.eye.xyz, 1))
        return origin[:3], np.array(self.projection.ray(imgui.get_mouse_pos()).xyz)

    def release_mouse(self) -> None:
        """The press that has just begun is someone else's."""
        self._pressed = None

    def _picture_of(self, model: Model, props: list[Prop], points: tuple[int, int]) -> Framebuffer:
        """It is drawn again only if the camera has moved, or `props` is another list."""
        scale = imgui.get_io().display_framebuffer_scale.x
        size = round(points[0] * scale), round(points[1] * scale)
        if not (self._picture and self._picture.size == size):
            self._picture = Framebuffer(size)
        if self._drawn != (wished := (size, self.yaw, self.pitch, self.zoom, self.target, props)):
            self._drawn, camera = wished, stage_camera(size, self.yaw, self.pitch, self.zoom, self.target)
            self._stage.draw(model, props, camera, self._picture, self._samples)
        return self._picture

    def _steer(self) -> None:
        io, held, camera = imgui.get_io(), self._pressed, self.projection.camera
        self.clicked = held == 0 and not self.dragged and imgui.is_mouse_released(0)
        if held is None or not imgui.is_mouse_down(held):
            self._pressed, self.dragged = None, False
        elif self.dragged or imgui.is_mouse_dragging(held, _CLICK):
            self.dragged, moved = True, io.mouse_delta
            if held == 0:
                self.yaw -= moved.x * _TURN
                self.pitch = clamp(self.pitch - moved.y * _TURN, -_STEEPEST, _STEEPEST)
            else:
                right, up = facing(self.yaw - math.pi / 2), facing(self.yaw, self.pitch + math.pi / 2)
                metres = (camera.eye - self.target).length / camera.focal  # a pixel
                self.target += (up * moved.y - right * moved.x) * metres
        if self.hovered:
            self._pressed = next((each for each in range(3) if imgui.is_mouse_clicked(each)), self._pressed)
            self.zoom = clamp(self.zoom * 1.2**io.mouse_wheel, 0.2, 20)
