"""The height of the ground, read from the terrain's own triangles."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fabrik.game.geometry import Vec

_CELL, _BLOCK = 4.0, 8  # metres, and cells along a side
_EDGE = 1e-6
_OVER = 1 + 3 * _EDGE


class Terrain:
    def __init__(self, triangles: NDArray[np.float64] | None = None) -> None:
        """`triangles` is n × 3 corners × xyz, in world space. With none, the ground is flat and endless."""
        self.triangles = triangles
        self._cells: dict[tuple[int, int], list[tuple[float, ...]]] = {}
        self._blocks: dict[tuple[int, int], Terrain] = {}
        # A tick asks for the same few points again and again.
        self.height = lru_cache(maxsize=32)(self._height)
        if triangles is not None:
            self._low, self._high = triangles.min(axis=1).T.copy(), triangles.max(axis=1).T.copy()

    def within(self, point: Vec, metres: float) -> NDArray[np.float64] | None:
        """The triangles that meet a square about a point."""
        return (
            None
            if self.triangles is None
            else self.triangles[self._meet(point.x - metres, point.z - metres, 2 * metres)]
        )

    def _meet(self, x: float, z: float, side: float) -> NDArray[np.bool_]:
        low, high = self._low, self._high
        return np.asarray((low[0] <= x + side) & (high[0] >= x) & (low[2] <= z + side) & (high[2] >= z))

    def _height(self, x: float, z: float) -> float | None:
        """The highest surface at a point, or None beyond the edge of the world."""
        if self.triangles is None:
            return 0.0
        cell = math.floor(x / _CELL), math.floor(z / _CELL)
        if cell not in self._cells:
            self._cells[cell] = self._block_of(self.triangles, cell)._planes_in(
                cell[0] * _CELL, cell[1] * _CELL
            )
        best = None
        for ax, ay, az, ux, uz, vx, vz, rise_u, rise_v in self._cells[cell]:
            u = (x - ax) * ux + (z - az) * uz
            if -_EDGE <= u <= _OVER and (v := (x - ax) * vx + (z - az) * vz) >= -_EDGE and u + v <= 1 + _EDGE:
                y = ay + u * rise_u + v * rise_v
                best = y if best is None else max(best, y)
        return best

    def _block_of(self, triangles: NDArray[np.float64], cell: tuple[int, int]) -> "Terrain":
        """The part round a cell, so that each cell's triangles are not looked for among them all."""
        block, side = (cell[0] // _BLOCK, cell[1] // _BLOCK), _CELL * _BLOCK
        if block not in self._blocks:
            self._blocks[block] = Terrain(triangles[self._meet(block[0] * side, block[1] * side, side)])
        return self._blocks[block]

    def _planes_in(self, x: float, z: float) -> list[tuple[float, ...]]:
        """For each triangle over a cell: a corner, and what turns an offset from it into barycentrics."""
        assert self.triangles is not None
        planes: list[tuple[float, ...]] = []
        for (ax, ay, az), (bx, by, bz), (cx, cy, cz) in self.triangles[self._meet(x, z, _CELL)].tolist():
            area = (bx - ax) * (cz - az) - (cx - ax) * (bz - az)
            if abs(area) > 1e-9:
                to_uv = (cz - az) / area, (ax - cx) / area, (az - bz) / area, (bx - ax) / area
                planes.append((ax, ay, az, *to_uv, by - ay, cy - ay))
        return planes
