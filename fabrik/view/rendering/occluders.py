"""What is sure to be hidden: whatever is behind a building's `core`, and the terrain under `paved` ground."""

from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.content.models.model import number_in, triple_in
from fabrik.game.geometry import Vec
from fabrik.view.camera import Camera
from fabrik.view.rendering.placement_table import ModelInstances

_NEAR = 60.0  # metres, beyond which a building hides too little to be asked
_CORNERS = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
_BANDS = 45  # into which the screen's rows are cut


class Occluders:
    """Only copies that stand upright count."""

    def __init__(self, all_copies: list[ModelInstances]) -> None:
        cores: list[tuple[float, ...]] = []
        self._discs: list[tuple[int, Vec, float]] = []
        for copies in all_copies:
            for node in (each for each in copies.model.root.walk() if {"core", "paved"} & each.extras.keys()):
                size, radius = (
                    np.abs(triple_in(node.extras, "core") or (0, 0, 0)),
                    number_in(node.extras, "paved"),
                )
                for number, matrix, at in zip(
                    copies.placements.tolist(), copies.matrices, copies.placed(node.origin), strict=True
                ):
                    scales = np.linalg.norm(matrix[:, :3], axis=0)
                    if scales.all() and matrix[1, 1] > 0.99999 * scales[1]:
                        axes = (matrix[::2, :3:2] / scales[::2]).T.ravel()
                        cores += [(number, *at, *(size * scales / 2), *axes)] * bool(size.all())
                        self._discs += [(number, Vec(*at.tolist()), radius * scales[::2].min())] * (
                            radius > 0
                        )
        self._cores = np.array(cores).reshape(-1, 11)

    def hide(self, boxes: NDArray[Any], eye: Vec, slack: float, gone: Collection[int]) -> NDArray[np.bool_]:
        """Whether each box is behind a core from everywhere within `slack` of the eye."""
        numbers, middles, halves, axes = np.split(self._cores, (1, 4, 7), axis=1)
        middles, halves = middles - eye.xyz, halves - slack
        away = np.hypot(middles[:, 0], middles[:, 2])
        used = (
            (away < _NEAR) & (away > np.hypot(halves[:, 0], halves[:, 2]) + slack) & (halves > 0).all(axis=1)
        )
        used &= ~(numbers == np.array(list(gone))).any(axis=1)
        middles, halves = middles[used], halves[used]
        # From the eye, a core is the wall that stands between its leftmost and its rightmost corner.
        ahead = middles[:, ::2]
        corners = ahead[:, None] + (_CORNERS * halves[:, None, ::2]) @ axes[used].reshape(-1, 2, 2)
        x, z = corners.T
        slopes = (ahead[:, 0] * z - ahead[:, 1] * x) / (ahead[:, 0] * x + ahead[:, 1] * z)
        wall = np.empty((4, len(ahead), 3))
        sides = np.array([slopes.argmin(axis=0), slopes.argmax(axis=0)])[[0, 1, 1, 0]]
        wall[:, :, ::2] = corners[np.arange(len(ahead)), sides]
        wall[:, :, 1] = middles[:, 1] + np.array([[-1], [-1], [1], [1]]) * halves[:, 1]
        # Five planes face into its shadow: one through each edge and the eye, and its own.
        edges = np.cross(wall[[1, 2, 3, 0]], wall)
        normals = np.concatenate([edges, edges.sum(axis=0, keepdims=True)])
        offsets = normals @ eye.xyz
        offsets[4] += (normals[4] * wall[0]).sum(axis=1)
        least = np.concatenate([normals, -np.abs(normals)], axis=2).reshape(-1, 6).astype(np.float32) @ boxes
        inside = least.reshape(5, len(ahead), boxes.shape[1]) > offsets[:, :, None]
        return np.asarray(inside.all(axis=0).any(axis=0))

    def paved_rows(self, camera: Camera, gone: Collection[int]) -> int:
        """How many rows at the foot of the screen have paving in front of the terrain, from side to side."""
        for number, centre, radius in self._discs:
            offset = camera.eye - centre
            if number not in gone and offset.y > 0 and offset.ground_length < radius:
                return _rows_within(camera, offset, radius)
        return 0


def _rows_within(camera: Camera, offset: Vec, radius: float) -> int:
    """A disc is convex, so a row is within it if both its ends are."""
    (width, height), (right, up, back) = camera.size, camera.view[:3, :3]
    rows = np.arange(_BANDS + 1) * height // _BANDS
    rays = (rows[:, None] - height / 2) * up - camera.focal * back + np.array([[right], [-right]]) * width / 2
    falls = -rays[:, :, 1:2]
    landings = np.array([offset.x, offset.z]) * falls + rays[:, :, ::2] * offset.y
    within = (np.linalg.norm(landings, axis=2) < radius * falls[:, :, 0]).all(axis=0)
    return int(rows[within].max()) if within[0] else 0
