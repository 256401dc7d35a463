"""Finding a way round obstacles. A player sees the walls, so autoplay may know them too."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fabrik.game.geometry import Vec, facing
from fabrik.game.obstacles import HEAD_HEIGHT, STEP_HEIGHT, Collider
from fabrik.game.town import Town

_CLEARANCE = 0.5
_MARGIN = 8.0  # of open ground round the outermost obstacle
_MOST_CELLS = 1_000_000
_LOOK_AHEAD = (24, 16, 10, 6, 3, 1)  # cells
_FAR = np.iinfo(np.int32).max


class Routes:
    """The way from a place depends on that place and the goal alone, so a restored game walks the same."""

    def __init__(self, town: Town) -> None:
        self._town = town
        self._fields: dict[tuple[int, int], NDArray[np.int32]] = {}
        self._blocking = {each for each in town.obstacles.colliders.values() if self._blocks(each)}
        corners = np.array([(0, 0), *(corner for each in self._blocking for corner in each.outline)])
        self._low = corners.min(axis=0) - _MARGIN
        size = corners.max(axis=0) + _MARGIN - self._low
        self._cell = max(0.5, math.sqrt(size.prod() / _MOST_CELLS))
        self._columns, self._rows = np.ceil(size / self._cell).astype(int).tolist()

    def next_point(self, feet: Vec, goal: Vec, short_by: float) -> Vec:
        """Where to head, to come within `short_by` of a goal. With a clear way, it is the goal itself."""
        offset = (goal - feet).at_height(0)
        if self._is_clear(feet, feet + offset.at_most(max(offset.length - short_by, 0.0))):
            return goal
        steps, rows = self._field(goal), self._rows
        cell = self._index(feet)
        around = [rows, -rows, 1, -1, rows + 1, rows - 1, 1 - rows, -1 - rows]
        if steps[cell] == _FAR:  # brushing a wall
            near = sorted(
                (cell + a + b for a in (0, *around) for b in around),
                key=lambda at: ((self._point(at) - feet).ground_length, at),
            )
            cell = next((at for at in near if steps[at] < _FAR), cell)
        path = [cell]
        while len(path) <= _LOOK_AHEAD[0] and 0 < steps[path[-1]] < _FAR:
            path.append(min((path[-1] + step for step in around), key=steps.item))
        if len(path) == 1:
            return goal
        points = (self._point(path[min(ahead, len(path) - 1)]) for ahead in _LOOK_AHEAD)
        return next((point for point in points if self._is_clear(feet, point)), self._point(path[1]))

    def leads(self, start: Vec, goal: Vec) -> bool:
        """Whether there is any way from beside `start` to the goal."""
        steps, beside = self._field(goal), (start + facing(turn) * 4 for turn in range(6))
        return any(steps[self._index(point)] < _FAR for point in beside)

    def _blocks(self, collider: Collider) -> bool:
        ground = self._town.ground(Vec(collider.outline[0][0], collider.bottom, collider.outline[0][1]))
        return collider.top > ground + STEP_HEIGHT * 0.7 and collider.bottom < ground + HEAD_HEIGHT + 0.5

    def _is_clear(self, start: Vec, end: Vec) -> bool:
        return self._blocking.isdisjoint(self._town.obstacles.along(start, end, _CLEARANCE - 0.16))

    def _index(self, point: Vec) -> int:
        column = min(max(int((point.x - self._low[0]) / self._cell), 3), self._columns - 4)
        row = min(max(int((point.z - self._low[1]) / self._cell), 3), self._rows - 4)
        return int(column * self._rows + row)

    def _point(self, index: int) -> Vec:
        column, row = divmod(index, self._rows)
        x, z = self._low.tolist()
        return Vec(x + (column + 0.5) * self._cell, 0.0, z + (row + 0.5) * self._cell)

    @cached_property
    def _open(self) -> NDArray[np.bool_]:
        grid = np.zeros((self._columns, self._rows), bool)
        grid[1:-1, 1:-1] = True
        for collider in self._blocking:
            outline = (np.array(collider.outline) - self._low) / self._cell - 0.5
            reach = _CLEARANCE / self._cell
            (x0, z0), (x1, z1) = (
                np.ceil(outline.min(axis=0) - reach),
                np.floor(outline.max(axis=0) + reach) + 1,
            )
            xs, zs = np.ogrid[int(x0) : int(x1), int(z0) : int(z1)]
            inside = np.ones((xs.size, zs.size), bool)
            for (ax, az), (bx, bz) in zip(outline, np.roll(outline, -1, axis=0), strict=True):
                inside &= (bz - az) * (xs - ax) - (bx - ax) * (zs - az) <= reach * math.hypot(
                    bx - ax, bz - az
                )
            grid[int(x0) : int(x1), int(z0) : int(z1)] &= ~inside
        return grid.ravel()

    def _field(self, goal: Vec) -> NDArray[np.int32]:
        """Each cell's count of steps to the goal, spreading as an octagon to come near true distance."""
        key = round(goal.x), round(goal.z)
        if key not in self._fields:
            if len(self._fields) > 8:
                self._fields.clear()
            cells = np.flatnonzero(self._open)
            columns, rows = np.divmod(cells, self._rows)
            centre = divmod(self._index(Vec(key[0], 0.0, key[1])), self._rows)
            away = np.hypot(columns - centre[0], rows - centre[1]) * self._cell
            front = cells[away <= max(away.min() + 1.0, 2.0)]  # the goal itself is often solid
            steps = np.full(self._open.size, _FAR, np.int32)
            straight = np.array([1, -1, self._rows, -self._rows])
            diagonal = np.concatenate([straight, straight[:2] + self._rows, straight[:2] - self._rows])
            count = 0
            while front.size:
                steps[front] = count
                count += 1
                beside = (front[:, None] + (diagonal if count % 2 else straight)).ravel()
                front = np.unique(beside[self._open[beside] & (steps[beside] == _FAR)])
            self._fields[key] = steps
        return self._fields[key]
