"""Cheaper ways to draw a mesh: simpler at a distance, and in tiles that are culled one by one."""

import math
from typing import Any

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from fabrik.content.models.mesh import Mesh

_HEAVY = 1000  # triangles, above which a model with no simpler shapes of its own is given some
_CELLS = (48, 16)  # across the model, at each level
_UNSEEN = 250.0  # at this many times its size, a cell is about two pixels of a 720-line frame


def automatic_lods(mesh: Mesh) -> list[tuple[float, Mesh]]:
    """Each with the distance from which it is drawn."""
    levels, size, triangles = [], math.dist(*mesh.bounds), len(mesh.triangles)
    for cells in _CELLS if triangles > _HEAVY and size > 0 else ():
        simpler = clustered(mesh, size / cells)
        if 0 < len(simpler.triangles) < triangles * 0.7:
            levels.append((size / cells * _UNSEEN, simpler))
            triangles = len(simpler.triangles)
    return levels


def clustered(mesh: Mesh, cell: float, lumps: NDArray[np.int64] | int = 0) -> Mesh:
    """The vertices in each cell of a grid move to their mean, and the triangles that collapse are dropped.

    Those of different `lumps` stay apart, so that print does not sink into what it is printed on.
    """
    x, y, z = ((mesh.positions - mesh.bounds[0]) / cell).astype(np.int64).T
    _, cells, counts = np.unique(
        (lumps << 42) + (x << 28) + (y << 14) + z, return_inverse=True, return_counts=True
    )
    means = np.stack([np.bincount(cells, axis) / counts for axis in mesh.positions.T], axis=1)
    a, b, c = cells[mesh.triangles].T
    kept = mesh.triangles[(a != b) & (b != c) & (c != a)]
    return evolve(mesh, positions=means[cells].astype(np.float32)).only(kept)


def lumps_of(mesh: Mesh) -> NDArray[np.int64]:
    """For each vertex, a number that it shares with all that triangles join it to."""
    points = points_of(mesh)
    corners, lumps = points[mesh.triangles.T], np.arange(len(points))
    while (ends := lumps[corners]).size and (ends != (least := ends.min(axis=0))).any():
        np.minimum.at(lumps, ends.ravel(), np.tile(least, 3))
        lumps = lumps[lumps][lumps]
    return np.asarray(lumps[points])


def points_of(mesh: Mesh) -> NDArray[np.intp]:
    """For each vertex, a number that it shares with those at the same point."""
    keys = mesh.positions.round(4) @ np.array([1, np.pi * 1e2, np.e * 1e5])
    return np.asarray(np.unique(keys, return_inverse=True)[1])


def tiles_of(mesh: Mesh, most: int) -> list[Mesh]:
    """From halving the mesh along its longest side again and again."""
    centres = mesh.positions.T[:, mesh.triangles.T].sum(axis=1)

    def halves(triangles: NDArray[Any]) -> list[Mesh]:
        if len(triangles) <= most:
            return [mesh.only(mesh.triangles[triangles])]
        axes, middle = centres.take(triangles, axis=1), len(triangles) // 2
        order = triangles[np.argpartition(axes[np.ptp(axes, axis=1).argmax()], middle)]
        return halves(order[:middle]) + halves(order[middle:])

    return halves(np.arange(len(mesh.triangles)))


def shared_among(tiles: list[Mesh], mesh: Mesh) -> list[Mesh]:
    """For each tile, the triangles of another mesh that are nearest to it."""
    if len(tiles) == 1:
        return [mesh]
    middles = np.array([np.mean(tile.bounds, axis=0) for tile in tiles])
    nearest = np.linalg.norm(mesh.positions[mesh.triangles[:, :1]] - middles, axis=2).argmin(axis=1)
    return [mesh.only(mesh.triangles[nearest == at]) for at in range(len(tiles))]
