"""The town as a grid of cells that are open or not, and each cell's distance from a goal."""

import math
from collections.abc import Collection
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fabrik.game.geometry import Vec
from fabrik.game.level.colliders import STEP_HEIGHT, Collider, Outline
from fabrik.game.level.town import Town

CLEARANCE = 0.5
UNREACHED = np.iinfo(np.int32).max

_MARGIN = 8.0  # of open ground round the outermost obstacle
_MOST_CELLS = 1_000_000
_PUDDLE = 0.1  # deeper water is walked round
_COARSE = 2  # cells between soundings


class NavGrid:
    """A cell's index is its column times `rows`, plus its row."""

    def __init__(
        self, town: Town, walls: Collection[Outline], window: Outline = (), decks: Collection[Collider] = ()
    ) -> None:
        """Given the corners of a `window`, it covers only that part of the town. `decks` lead over water."""
        self._town, self._walls, self._decks = town, walls, decks
        pools = (corner for pool in town.pools for corner in pool)
        corners = [*window] or [corner for outline in town.obstacles.limits for corner in outline]
        corners = corners or [(0, 0), *pools, *(corner for outline in walls for corner in outline)]
        self._low = np.min(corners, axis=0) - _MARGIN
        size = np.max(corners, axis=0) + _MARGIN - self._low
        self.cell = max(0.5, math.sqrt(size.prod() / _MOST_CELLS))
        self.columns, self.rows = np.ceil(size / self.cell).astype(int).tolist()

    def index(self, point: Vec) -> int:
        column = min(max(int((point.x - self._low[0]) / self.cell), 3), self.columns - 4)
        row = min(max(int((point.z - self._low[1]) / self.cell), 3), self.rows - 4)
        return int(column * self.rows + row)

    def point(self, index: int) -> Vec:
        column, row = divmod(index, self.rows)
        x, z = self._low.tolist()
        return Vec(x + (column + 0.5) * self.cell, 0.0, z + (row + 0.5) * self.cell)

    def around(self, index: int, metres: float) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The cells in a square about one, and their distances from it."""
        (column, row), reach = divmod(index, self.rows), math.ceil(metres / self.cell)
        columns = np.arange(max(column - reach, 0), min(column + reach + 1, self.columns))[:, None]
        rows = np.arange(max(row - reach, 0), min(row + reach + 1, self.rows))
        away = np.hypot(columns - column, rows - row) * self.cell
        return (columns * self.rows + rows).ravel(), away.ravel()

    @cached_property
    def wet(self) -> NDArray[np.bool_]:
        grid = np.zeros((self.columns, self.rows), bool)
        for low, high in self._town.pools:
            first, last = (divmod(self.index(Vec(x, 0.0, z)), self.rows) for x, z in (low, high))
            for column in range(first[0], last[0] + 1, _COARSE):
                for row in range(first[1], last[1] + 1, _COARSE):
                    point = self.point(column * self.rows + row)
                    if self._town.depth(point.x, point.z) > _PUDDLE:
                        grid[column - 1 : column + _COARSE, row - 1 : row + _COARSE] = True
        for deck in self._decks:  # where its edge is too high a step, it is as good as water
            rim = np.zeros_like(grid)
            self.fill(rim, deck.outline, 0.0, True)
            for index in np.flatnonzero(rim).tolist():
                grid.flat[index] |= self._town.ground(self.point(index)) < deck.top - STEP_HEIGHT
        for deck in self._decks:
            self.fill(grid, deck.outline, -CLEARANCE, False)
        return grid

    @cached_property
    def open(self) -> NDArray[np.bool_]:
        limits = self._town.obstacles.limits
        grid = np.full((self.columns, self.rows), not limits)
        for outline in limits:
            self.fill(grid, outline, -CLEARANCE, True)
        for outline in self._walls:
            self.fill(grid, outline, CLEARANCE, False)
        grid[[0, -1]] = grid[:, [0, -1]] = False
        return np.ravel(grid & ~self.wet)

    def fill(self, grid: NDArray[Any], outline: Outline, metres: float, value: float) -> None:
        """The cells of an outline that is grown by some metres."""
        (left, back), cell, reach = self._low.tolist(), self.cell, metres / self.cell
        points = [((x - left) / cell - 0.5, (z - back) / cell - 0.5) for x, z in outline]
        (x0, x1), (z0, z1) = (
            (max(math.ceil(min(axis) - reach), 0), max(math.floor(max(axis) + reach) + 1, 0))
            for axis in zip(*points, strict=True)
        )
        window = grid[x0:x1, z0:z1]
        if not window.size:
            return
        edges = [
            (ax, az, bx - ax, bz - az, reach * math.hypot(bx - ax, bz - az))
            for (ax, az), (bx, bz) in pairwise([*points, points[0]])
        ]
        ax, az, along_x, along_z, grown = np.array(edges).T[:, :, None, None]
        xs, zs = np.arange(x0, x0 + window.shape[0])[:, None], np.arange(z0, z0 + window.shape[1])
        window[(along_z * (xs - ax) <= along_x * (zs - az) + grown).all(axis=0)] = value


class DistanceField:
    """Each cell's count of steps to a goal. It spreads as an octagon, and only as far as it is asked to."""

    def __init__(self, grid: NavGrid, goal: Vec) -> None:
        self.steps = np.full(grid.open.size, UNREACHED, np.int32)
        self._untrodden = grid.open.copy()
        self._count = 0
        straight = np.array([1, -1, grid.rows, -grid.rows])
        self._moves = straight, np.concatenate([straight, straight[:2] + grid.rows, straight[:2] - grid.rows])
        self._front: NDArray[np.intp] = np.zeros(0, np.intp)
        for metres in (8.0, grid.cell * max(grid.columns, grid.rows)):  # the goal itself is often solid
            cells, away = grid.around(grid.index(goal), metres)
            cells, away = cells[grid.open[cells]], away[grid.open[cells]]
            if cells.size:
                self._front = cells[away <= max(away.min() + 1.0, 2.0)]
                break

    def reaches(self, cells: NDArray[np.intp]) -> bool:
        """Spread until one of some cells has its count, if any can."""
        while self._front.size and self.steps[cells].min(initial=UNREACHED) == UNREACHED:
            self.steps[self._front], self._untrodden[self._front] = self._count, False
            self._count += 1
            beside = (self._front[:, None] + self._moves[self._count % 2]).ravel()
            beside = np.sort(beside[self._untrodden[beside]])
            self._front = beside[np.diff(beside, prepend=-1) > 0]
        return bool(self.steps[cells].min(initial=UNREACHED) < UNREACHED)
