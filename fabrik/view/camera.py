"""From the world to the screen."""

import math

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from fabrik.game.geometry import Vec, facing

Matrix = NDArray[np.float64]

FIELD_OF_VIEW = math.radians(62)  # from top to bottom
NEAR, FAR = 0.15, 1500.0


def looking(eye: Vec, yaw: float, pitch: float) -> Matrix:
    """A view matrix: its rows are right, up and backward."""
    axes = facing(yaw - math.pi / 2), facing(yaw, pitch + math.pi / 2), facing(yaw, pitch) * -1
    return np.array([*((*axis.xyz, -axis.dot(eye)) for axis in axes), (0, 0, 0, 1)])


def frustum_planes(matrix: Matrix) -> Matrix:
    """Six planes that face inward, each as a unit normal and an offset."""
    planes = np.concatenate([matrix[3] + matrix[:3], matrix[3] - matrix[:3]])
    return np.asarray(planes / np.linalg.norm(planes[:, :3], axis=1, keepdims=True))


@frozen(eq=False)
class Camera:
    eye: Vec
    size: tuple[int, int]
    view: Matrix
    matrix: Matrix  # view, then projection
    focal: float  # pixels covered by one metre at one metre

    @classmethod
    def at(cls, eye: Vec, yaw: float, pitch: float, size: tuple[int, int]) -> "Camera":
        zoom = 1 / math.tan(FIELD_OF_VIEW / 2)
        projection = np.diag([zoom * size[1] / size[0], zoom, (FAR + NEAR) / (NEAR - FAR), 0])
        projection[2, 3], projection[3, 2] = 2 * FAR * NEAR / (NEAR - FAR), -1
        view = looking(eye, yaw, pitch)
        return cls(eye, size, view, projection @ view, zoom * size[1] / 2)

    def mirrored(self, level: float, size: tuple[int, int]) -> "Camera":
        """What it sees in level water, drawn at another size."""
        flip = np.diag([1.0, -1.0, 1.0, 1.0])
        flip[1, 3] = 2 * level
        eye = self.eye.at_height(2 * level - self.eye.y)
        return Camera(eye, size, self.view @ flip, self.matrix @ flip, self.focal * size[1] / self.size[1])

    def project(self, point: Vec) -> tuple[float, float, float]:
        """Pixels from the bottom left, and the depth. Behind the eye, only the side is right."""
        right, up, back, _ = (self.view @ (*point.xyz, 1)).tolist()
        scale = self.focal / max(-back, 0.01)
        return self.size[0] / 2 + right * scale, self.size[1] / 2 + up * scale, -back
