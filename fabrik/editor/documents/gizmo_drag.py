"""One drag of a gizmo. It shows in the viewport as it goes, and reaches the map as one step when it ends."""

import math

import numpy as np

from fabrik.content.map.reader import composed_matrices
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.world_transforms import MARKER, Array, WorldTransforms, numbers_of
from fabrik.game.geometry import Vec

SMALLEST = 0.001  # a scale of zero could never be dragged back


class GizmoDrag:
    def __init__(self, world: WorldTransforms, nodes: list[Node], *, grounded: bool = False) -> None:
        """With `grounded`, whatever moves sideways comes down on the terrain. Markers always do."""
        self._world, self._nodes, self._at = world, nodes, numbers_of(nodes)
        self._start = self._now = world.transforms[self._at]
        self._positions, self._angles, self._scales = np.hsplit(self._start, 3)  # at the start
        self._grounded = grounded | (world.model[self._at] == MARKER)
        self._pivot = world.middle(self._at)
        self._verb = "Move"

    def shift(self, offset: Array, grid: float = 0.0) -> None:
        """With a grid, the pivot lands on it along each axis that has moved."""
        if grid:
            landed = np.round((self._pivot + offset) / grid) * grid - self._pivot
            offset = np.where(np.abs(offset) > 1e-4, landed, 0)
        self._show("Move", self._positions + offset, self._angles, self._scales)

    def turn(self, rotation: Array) -> None:
        """About the pivot."""
        angles = angles_of(rotation @ rotations_of(self._start), self._angles)
        positions = (self._positions - self._pivot) @ rotation.T + self._pivot
        self._show("Turn", positions if len(self._nodes) > 1 else self._positions, angles, self._scales)

    def stretch(self, factors: Array) -> None:
        """Along each node's own axes. If all three are alike, several nodes move apart too."""
        factors = np.maximum(factors, SMALLEST)
        apart = factors[0] - 1 if np.ptp(factors) < 1e-4 and len(self._nodes) > 1 else 0
        positions = self._positions + (self._positions - self._pivot) * apart
        self._show("Scale", positions, self._angles, self._scales * factors)

    def drop(self) -> None:
        self._now = self._start.copy()
        self._now[:, 1] = [self._world.ground(Vec(*row)) for row in self._now[:, :3].tolist()]
        self._verb = "Drop"

    def commit(self) -> None:
        self.cancel()
        self._world.document.place(self._nodes, self._now.tolist(), self._verb)

    def cancel(self) -> None:
        self._world.show_at(self._at, self._start)

    def _show(self, verb: str, positions: Array, angles: Array, scales: Array) -> None:
        self._verb, self._now = verb, np.hstack([positions, angles, scales])
        sideways = np.abs(positions - self._positions)[:, ::2].max(axis=1) > 1e-4
        for index in np.flatnonzero(self._grounded & sideways).tolist():
            self._now[index, 1] = self._world.ground(Vec(*positions[index].tolist()))
        self._world.show_at(self._at, self._now)


def rotations_of(transforms: Array) -> Array:
    unscaled = np.hstack([transforms[:, :6], np.ones((len(transforms), 3))])
    return composed_matrices(unscaled)[:, :, :3]


def angles_of(rotations: Array, near: Array) -> Array:
    """Of the Euler angles that give each rotation, those most like `near`: a turn about Y stays only that."""
    sine = rotations[:, 0, 2]
    level = np.hypot(rotations[:, 0, 0], rotations[:, 0, 1])
    x = np.arctan2(-rotations[:, 1, 2], rotations[:, 2, 2])
    z = np.arctan2(-rotations[:, 0, 1], rotations[:, 0, 0])
    locked = level < 1e-5  # then X and Z are one axis
    both = np.arctan2(rotations[:, 1, 0], rotations[:, 1, 1])
    z = np.where(locked, near[:, 2], z)
    one = np.column_stack([np.where(locked, (both - z) * np.sign(sine), x), np.arctan2(sine, level), z])
    ways = [(way - near + math.pi) % math.tau - math.pi for way in (one, one * (1, -1, 1) + math.pi)]
    tilts = [np.abs(way[:, ::2]).sum(axis=1, keepdims=True) for way in ways]
    return np.asarray(near + np.where(tilts[0] <= tilts[1], *ways))
