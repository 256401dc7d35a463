"""From the world to the screen."""

import math
from functools import lru_cache

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from fabrik.game.geometry import Vec, shortest_turn

Matrix = NDArray[np.float64]

FIELD_OF_VIEW = math.radians(62)  # from top to bottom
NEAR, FAR = 0.15, 1500.0

# Left, bottom, right, top, near and far, as sums of a matrix's rows.
_SIDES = np.array(
    [(1, 0, 0, 1), (0, 1, 0, 1), (-1, 0, 0, 1), (0, -1, 0, 1), (0, 0, 1, 1), (0, 0, -1, 1)], float
)


def view_matrix(eye: Vec, yaw: float, pitch: float) -> Matrix:
    """A view matrix: its rows are right, up and backward."""
    sin, cos, rise, level = math.sin(yaw), math.cos(yaw), math.sin(pitch), math.cos(pitch)
    axes = (-cos, 0.0, sin), (-sin * rise, level, -cos * rise), (-sin * level, -rise, -cos * level)
    return np.array([*((x, y, z, -x * eye.x - y * eye.y - z * eye.z) for x, y, z in axes), (0, 0, 0, 1)])


def frustum_planes(matrix: Matrix) -> Matrix:
    """Six planes that face inward, each as a unit normal and an offset."""
    planes = _SIDES @ matrix
    return np.asarray(planes / np.sqrt(np.square(planes[:, :3]).sum(axis=1, keepdims=True)))


@lru_cache(maxsize=4)
def _projection(size: tuple[int, int], focal: float, margin: float) -> Matrix:
    # A turn moves the corners of the view further than it moves the middles of its sides.
    spare = margin * math.hypot(1, math.hypot(*size) / 2 / focal)
    zooms = [1 / math.tan(min(math.atan(side / 2 / focal) + spare, 1.57)) for side in size]
    projection = np.diag([*zooms, (FAR + NEAR) / (NEAR - FAR), 0])
    projection[2, 3], projection[3, 2] = 2 * FAR * NEAR / (NEAR - FAR), -1
    return projection


@frozen(eq=False)
class Camera:
    eye: Vec
    yaw: float
    pitch: float
    size: tuple[int, int]
    view: Matrix
    matrix: Matrix  # view, then projection
    focal: float  # pixels covered by one metre at one metre

    @classmethod
    def at(
        cls, eye: Vec, yaw: float, pitch: float, size: tuple[int, int], field: float = FIELD_OF_VIEW
    ) -> "Camera":
        view, focal = view_matrix(eye, yaw, pitch), size[1] / 2 / math.tan(field / 2)
        return cls(eye, yaw, pitch, size, view, _projection(size, focal, 0.0) @ view, focal)

    def is_near(self, other: "Camera", metres: float, radians: float) -> bool:
        turned = abs(shortest_turn(self.yaw - other.yaw)) + abs(self.pitch - other.pitch)
        return (
            (self.size, self.focal) == (other.size, other.focal)
            and turned <= radians
            and math.dist(self.eye.xyz, other.eye.xyz) <= metres
        )

    def widened(self, radians: float) -> "Camera":
        """One that sees all that this one would, if it turned by as much."""
        return (
            evolve(self, matrix=_projection(self.size, self.focal, radians) @ self.view) if radians else self
        )

    def mirrored(self, level: float, size: tuple[int, int]) -> "Camera":
        """What it sees in level water, drawn at another size."""
        flip = np.diag([1.0, -1.0, 1.0, 1.0])
        flip[1, 3] = 2 * level
        eye = self.eye.at_height(2 * level - self.eye.y)
        focal = self.focal * size[1] / self.size[1]
        return Camera(eye, self.yaw, -self.pitch, size, self.view @ flip, self.matrix @ flip, focal)

    def project(self, point: Vec) -> tuple[float, float, float]:
        """Pixels from the bottom left, and the depth. Behind the eye, only the side is right."""
        right, up, back, _ = (self.view @ (*point.xyz, 1)).tolist()
        scale = self.focal / max(-back, 0.01)
        return self.size[0] / 2 + right * scale, self.size[1] / 2 + up * scale, -back
