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
_TILE = 160  # triangles


def automatic_lods(mesh: Mesh) -> list[tuple[float, Mesh]]:
    """Each with the distance from which it is drawn."""
    levels, size, triangles = [], math.dist(*mesh.bounds), len(mesh.triangles)
    for cells in _CELLS if triangles > _HEAVY and size > 0 else ():
        simpler = _clustered(mesh, size / cells)
        if 0 < len(simpler.triangles) < triangles * 0.7:
            levels.append((size / cells * _UNSEEN, simpler))
            triangles = len(simpler.triangles)
    return levels


def _clustered(mesh: Mesh, cell: float) -> Mesh:
    """The vertices in each cell of a grid move to their mean, and the triangles that collapse are dropped."""
    x, y, z = ((mesh.positions - mesh.bounds[0]) / cell).astype(np.int64).T
    _, cells, counts = np.unique((x << 16) + (y << 8) + z, return_inverse=True, return_counts=True)
    means = np.stack([np.bincount(cells, axis) / counts for axis in mesh.positions.T], axis=1)
    a, b, c = cells[mesh.triangles].T
    kept = mesh.triangles[(a != b) & (b != c) & (c != a)]
    return evolve(mesh, positions=means[cells].astype(np.float32)).only(kept)


def tiles_of(mesh: Mesh) -> list[Mesh]:
    """From halving the mesh along its longest side again and again."""
    centres = mesh.positions.T[:, mesh.triangles.T].sum(axis=1)

    def halves(triangles: NDArray[Any]) -> list[Mesh]:
        if len(triangles) <= _TILE:
            return [mesh.only(mesh.triangles[triangles])]
        axes, middle = centres.take(triangles, axis=1), len(triangles) // 2
        order = triangles[np.argpartition(axes[np.ptp(axes, axis=1).argmax()], middle)]
        return halves(order[:middle]) + halves(order[middle:])

    return halves(np.arange(len(mesh.triangles)))
