"""The editor's camera. It orbits the point that it looks at, or flies."""

import math

import numpy as np
from attrs import define

from fabrik.editor.documents.world_transforms import Array
from fabrik.game.geometry import Vec, clamp, facing

_STEEPEST = math.radians(89)
_NEAREST, _AROUND, _FURTHEST = 0.5, 9.0, 1200.0


@define
class EditorCamera:
    eye: Vec = Vec(0.0, 20.0, 30.0)
    yaw: float = math.pi
    pitch: float = -0.6
    distance: float = 36.0  # to what it looks at

    @property
    def target(self) -> Vec:
        return self.eye + facing(self.yaw, self.pitch) * self.distance

    def look(self, right: float, up: float) -> None:
        self.yaw, self.pitch = self.yaw - right, clamp(self.pitch + up, -_STEEPEST, _STEEPEST)

    def orbit(self, right: float, up: float) -> None:
        target = self.target
        self.look(right, up)
        self.eye = target - facing(self.yaw, self.pitch) * self.distance

    def pan(self, right: float, up: float) -> None:
        self.eye += facing(self.yaw - math.pi / 2) * right + facing(self.yaw, self.pitch + math.pi / 2) * up

    def zoom(self, factor: float, point: Vec) -> None:
        """Towards a point, which stays where it is in the view."""
        away = max((self.eye - point).length, 1e-3)
        factor = clamp(away * factor, min(_NEAREST, away), max(_FURTHEST, away)) / away
        self.eye, self.distance = point.towards(self.eye, factor), max(self.distance * factor, _NEAREST)

    def fly(self, ahead: float, right: float, up: float) -> None:
        self.eye += (facing(self.yaw, self.pitch) * ahead + facing(self.yaw - math.pi / 2) * right).raised(up)

    def frame(self, points: Array, *, closely: bool = False, spare: float = 1.1) -> None:
        """From the same side, and from above. Unless it is `closely`, a small thing has its surroundings."""
        low, high = points.min(axis=0), points.max(axis=0)
        across = float(np.linalg.norm(high - low))
        least = clamp(across * 1.8, _NEAREST, _AROUND) if closely else _AROUND
        self.distance = clamp(across * spare, least, _FURTHEST)
        self.pitch = min(self.pitch, -0.45)
        self.eye = Vec(*((low + high) / 2).tolist()) - facing(self.yaw, self.pitch) * self.distance
