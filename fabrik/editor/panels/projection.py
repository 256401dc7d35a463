"""Between the world and the viewport's rectangle of the window."""

from functools import cached_property
from itertools import starmap

import numpy as np
from attrs import frozen
from imgui_bundle import ImVec2, ImVec2Like, imgui
from numpy.typing import NDArray

from fabrik.editor.documents.world_transforms import Array
from fabrik.game.geometry import Vec, through_view
from fabrik.view.camera import NEAR, Camera


@frozen(eq=False)
class Projection:
    camera: Camera
    corner: tuple[float, float]  # the top left

    @cached_property
    def middle(self) -> Array:
        return np.asarray(np.add(self.corner, np.divide(self.camera.size, 2)))

    def ray(self, point: ImVec2) -> Vec:
        x, y = ((np.array([point.x, point.y]) - self.middle) / self.camera.focal).tolist()
        return through_view(self.camera.yaw, self.camera.pitch, x, -y)

    def project(self, points: Array) -> tuple[Array, Array]:
        """Where each is in the window, and its depth."""
        seen = points @ self.camera.view[:3, :3].T + self.camera.view[:3, 3]
        depths = -seen[..., 2]
        scales = self.camera.focal / np.maximum(depths, NEAR)[..., None]
        return seen[..., :2] * scales * (1, -1) + self.middle, depths

    def holds(self, spots: Array, depths: Array) -> NDArray[np.bool_]:
        inside = (np.abs(spots - self.middle) < np.divide(self.camera.size, 2)).all(axis=-1)
        return np.asarray(inside & (depths > NEAR))

    def draw_segments(self, ends: Array, colour: int, width: float) -> None:
        """n × 2 × 3. They are cut where they pass behind the eye."""
        depths = self.project(ends)[1]
        ends, depths = ends[ahead := depths.max(axis=1) > NEAR], depths[ahead]
        shares = np.maximum(NEAR - depths, 0) / np.maximum(np.ptp(depths, axis=1, keepdims=True), 1e-9)
        spots = self.project(ends + (ends[:, ::-1] - ends) * shares[..., None])[0]
        line = imgui.get_window_draw_list().add_line
        for x0, y0, x1, y1 in spots.reshape(-1, 4).tolist():
            line(ImVec2(x0, y0), ImVec2(x1, y1), colour, width)

    def draw_path(self, points: Array, colour: int, width: float) -> None:
        spots, depths = self.project(points)
        if depths.min() <= NEAR:
            self.draw_segments(np.stack([points[:-1], points[1:]], axis=1), colour, width)
        else:
            draw_polyline(spots, colour, width)


def draw_polyline(spots: Array, colour: int, width: float) -> None:
    points: list[ImVec2Like] = list(starmap(ImVec2, spots.tolist()))
    imgui.get_window_draw_list().add_polyline(points, colour, flags=0, thickness=width)
