"""Any turn, as a yaw and a tilt. A tilt is a level axis, as long as the radians by which it turns."""

import math

import numpy as np

from fabrik.content.models.poses import Array
from fabrik.game.geometry import Vec

_NOISE = 1e-5  # radians, which an exporter leaves on a node that was never turned


def tilted(point: Vec, tilt: Vec | None) -> Vec:
    if tilt is None or not (angle := tilt.length):
        return point
    axis = tilt * (1 / angle)
    across = axis.cross(point)
    return point + across * math.sin(angle) + axis.cross(across) * (1 - math.cos(angle))


def matrix_of_tilt(tilt: Vec | None) -> Array:
    return np.array([tilted(axis, tilt).xyz for axis in (Vec(1, 0, 0), Vec(0, 1, 0), Vec(0, 0, 1))], float).T


def yaw_and_tilt(rotation: Array) -> tuple[float, Vec | None]:
    """Of a 3×3 matrix. The tilt is applied first, and is None if the matrix leaves things upright."""
    up, ahead = (Vec(*rotation[:, axis].tolist()) for axis in (1, 2))
    angle = math.atan2(up.ground_length, up.y)
    after = Vec(angle, 0.0, 0.0).turned(up.yaw)
    yaw = tilted(ahead, after * -1).yaw
    return yaw if abs(yaw) > _NOISE else 0.0, after.turned(-yaw) if angle > _NOISE else None
