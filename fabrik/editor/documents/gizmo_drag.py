"""One drag of a gizmo. It shows in the viewport as it goes, and reaches the map as one step when it ends."""

import math

import numpy as np

from fabrik.content.map.reader import composed_matrices
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.picking import surface_under
from fabrik.editor.documents.world_transforms import MARKER, Array, WorldTransforms, numbers_of
from fabrik.game.geometry import Vec

SMALLEST = 0.001  # a scale of zero could never be dragged back
_SUNK = 0.25  # metres: a thing that is less deep in a table or a floor is dropped onto that


class GizmoDrag:
    def __init__(self, world: WorldTransforms, nodes: list[Node], *, grounded: bool = False) -> None:
        """With `grounded`, what moves sideways keeps its height over the terrain. Markers stay on it."""
        self._world, self._nodes, self._at = world, nodes, numbers_of(nodes)
        self._start = self._now = world.transforms[self._at]
        self._positions, self._angles, self._scales = np.hsplit(self._start, 3)  # at the start
        self._markers = world.model[self._at] == MARKER
        self._grounded = grounded | self._markers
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
        """Onto what is under each, the lowest first. None lands on a smaller thing that stands on it."""
        world, self._now, self._verb = self._world, self._start.copy(), "Drop"
        for index in np.lexsort((-world.spheres[3, self._at], self._start[:, 1])).tolist():
            at, foot = self._at[index : index + 1], Vec(*self._positions[index].tolist())
            if self._markers[index]:
                self._now[index, 1] = world.ground(foot)
                continue
            carried = (world.transforms[:, 1] > foot.y - 1e-3) & (world.spheres[3] <= world.spheres[3, at])
            self._now[index, 1] = surface_under(world, foot, _SUNK, np.flatnonzero(carried))
            world.show_at(at, self._now[index : index + 1])

    def commit(self) -> None:
        self.cancel()
        self._world.document.place(self._nodes, self._now.tolist(), self._verb)

    def cancel(self) -> None:
        self._world.show_at(self._at, self._start)

    def _show(self, verb: str, positions: Array, angles: Array, scales: Array) -> None:
        self._verb, self._now = verb, np.hstack([positions, angles, scales])
        sideways = np.abs(positions - self._positions)[:, ::2].max(axis=1) > 1e-4
        for index in np.flatnonzero(self._grounded & sideways).tolist():
            was, now = (self._world.terrain.height(*it[index, ::2]) for it in (self._positions, positions))
            if now is not None and self._markers[index]:
                self._now[index, 1] = now
            elif now is not None and was is not None:
                self._now[index, 1] += now - was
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
