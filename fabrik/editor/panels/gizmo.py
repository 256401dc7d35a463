"""ImGuizmo's handles, as a change from where a drag began."""

import numpy as np
from imgui_bundle import imgui
from imgui_bundle.imguizmo import im_guizmo

from fabrik.editor.documents.world_transforms import Array
from fabrik.editor.panels.projection import Projection

MOVE, TURN, SCALE = im_guizmo.OPERATION.translate, im_guizmo.OPERATION.rotate, im_guizmo.OPERATION.scale

_SIZE = 110.0  # pixels
_STEPS = {TURN: 15.0, SCALE: 0.1}  # when it snaps: degrees, and a factor


class Gizmo:
    def __init__(self) -> None:
        self.is_held = self.is_hot = False
        self._start = self._now = np.eye(4)
        style = im_guizmo.get_style()
        style.translation_line_thickness = style.scale_line_thickness = style.rotation_line_thickness = 4
        style.translation_line_arrow_size, style.scale_line_circle_size = 9, 8
        im_guizmo.allow_axis_flip(False)

    def draw(
        self, projection: Projection, operation: im_guizmo.OPERATION, pivot: Array, axes: Array, *, snap: bool
    ) -> None:
        if not self.is_held:
            self._start = self._now = np.block([[axes, pivot[:, None]], [np.zeros(3), 1]])
        camera = projection.camera
        im_guizmo.set_drawlist()
        im_guizmo.set_rect(*projection.corner, *camera.size)
        im_guizmo.set_gizmo_size_clip_space(2 * _SIZE / camera.size[0])
        matrix, mode = _packed(self._now), im_guizmo.MODE.local
        steps = im_guizmo.Matrix3([_STEPS[operation]] * 3) if snap and operation in _STEPS else None
        to_clip = camera.matrix @ np.linalg.inv(camera.view)
        im_guizmo.manipulate(_packed(camera.view), _packed(to_clip), operation, mode, matrix, None, steps)
        self.is_held = im_guizmo.is_using()
        self.is_hot = self.is_held or (im_guizmo.is_over() and imgui.is_window_hovered())
        now, moved = np.array(matrix.values, float).reshape(4, 4).T, imgui.get_mouse_drag_delta(0, 2)
        if (moved.x or moved.y) and np.abs(now).max() < 1e6:  # a click is no drag, and nor is the horizon
            self._now = now

    def release(self) -> None:
        im_guizmo.enable(False)
        im_guizmo.enable(True)
        self.is_held = self.is_hot = False

    @property
    def has_moved(self) -> bool:
        return self._now is not self._start

    @property
    def offset(self) -> Array:
        offset = self._now[:3, 3] - self._start[:3, 3]
        return np.where(np.abs(offset) < 2e-3, 0, offset)  # it works in single precision

    @property
    def rotation(self) -> Array:
        left, _, right = np.linalg.svd(self._now[:3, :3] @ self._start[:3, :3].T)
        return np.asarray(left @ right)

    @property
    def factors(self) -> Array:
        return np.asarray(np.linalg.norm(self._now[:3, :3], axis=0).round(3))


def _packed(matrix: Array) -> im_guizmo.Matrix16:
    return im_guizmo.Matrix16(matrix.T.ravel().tolist())
