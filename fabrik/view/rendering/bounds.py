"""Spheres and boxes round many things at once. Each is a middle, and then a radius or three half sizes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fabrik.content.models.mesh import Mesh
from fabrik.game.geometry import Vec
from fabrik.view.camera import Matrix, frustum_planes


def boxes_of(matrices: NDArray[np.float64], meshes: Sequence[Mesh]) -> NDArray[np.float64]:
    """A row for each copy, which holds all these shapes of it with room to sway in."""
    corners = np.array([each.bounds for each in meshes if len(each.triangles)] or [meshes[0].bounds])
    low, high = corners[:, 0].min(axis=0), corners[:, 1].max(axis=0)
    sway = 1.4 * max((each.sway * (high[1] - each.foot) for each in meshes[0].materials), default=0)
    halves = np.abs(matrices[:, :, :3]) @ ((high - low) / 2) + max(sway, 0)
    return np.column_stack([matrices @ np.append((low + high) / 2, 1), halves])


def distances_to(spheres: NDArray[np.float32], point: Vec) -> NDArray[np.float32]:
    offsets = spheres[:3] - np.array(point.xyz, np.float32)[:, None]
    offsets *= offsets
    return np.asarray(np.sqrt(offsets[0] + offsets[1] + offsets[2]))


def spheres_inside(matrix: Matrix, spheres: NDArray[np.float32], slack: float) -> NDArray[np.bool_]:
    planes = frustum_planes(matrix).astype(np.float32)
    limits = -slack - planes[:, 3:]
    planes[:, 3] = 1  # to add the radius
    return np.asarray((planes @ spheres > limits).all(axis=0))


def boxes_inside(matrix: Matrix, boxes: NDArray[np.float32], slack: float) -> NDArray[np.bool_]:
    planes = frustum_planes(matrix).astype(np.float32)
    reaches = np.hstack([planes[:, :3], np.abs(planes[:, :3])]) @ boxes
    return np.asarray((reaches > -slack - planes[:, 3:]).all(axis=0))
