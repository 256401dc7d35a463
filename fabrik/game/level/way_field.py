"""The way that a player is shown to a place: round walls, water and shut gates, and by road where that helps.

No rule reads it. It is worked out a little at a time, so that no frame waits for it.
"""

import math
from collections.abc import Iterator
from itertools import islice, pairwise

import numpy as np
from numpy.typing import NDArray

from fabrik.content.caches import content_cache
from fabrik.game.geometry import Blocker, Vec
from fabrik.game.level.colliders import STEP_HEIGHT, Outline
from fabrik.game.level.nav_grid import CLEARANCE, NavGrid
from fabrik.game.level.pathfinding import is_in_the_way
from fabrik.game.level.roads import roads_of
from fabrik.game.level.town import Town

Costs = NDArray[np.float32]  # of a metre in each cell

_ROUGH = 2.5  # metres of the chosen road that one across country is worth,
_BYWAY = 1.3  # one of another road,
_SHUT = 500.0  # and one through a gate that will not open
_VERGE = 0.9  # metres at each side of a road that the way keeps off
_BAND = 2.0  # metres of cost that are spread from together
_WALLS_AT_ONCE = 8


class WayField:
    def __init__(self, whole: Town, town: Town, barred: tuple[Blocker, ...], start: Vec, goal: Vec) -> None:
        """`town` is the view of the `whole` one in which the player is.

        It favours the roads that the rider's map shows from `start`, so that the two agree.
        """
        self.goal, self.surroundings = goal, (town, barred)
        self._grid = grid = open_ground(whole)[0]
        self._cost = np.full(grid.open.size, np.inf, np.float32)
        self._metres, self._onward = np.zeros_like(self._cost), np.full(grid.open.size, -1, np.int32)
        self._settled = -1.0
        self._work = self._spreading(_laying(whole, town), barred, roads_of(whole).route(start, goal, barred))

    def reaches(self, feet: Vec, effort: int) -> bool | None:
        """None if it cannot tell yet, after so many more pieces of work, each of about a fifth of a ms."""
        cells = self._grid.around(self._grid.index(feet), 1.0)[0]
        while self._cost[cells].min() > self._settled and effort:
            self._settled, effort = next(self._work, math.inf), effort - 1
        least = self._cost[cells].min()
        return bool(least < math.inf) if least <= self._settled else None

    def way_from(self, feet: Vec, metres: float) -> tuple[list[Vec], float]:
        """From a place that it `reaches`: the points of its first so many metres, and its whole length."""
        grid = self._grid
        cells = grid.around(grid.index(feet), 1.0)[0]
        cells = cells[self._cost[cells] < math.inf].tolist()
        cell = min(cells, key=lambda each: (grid.point(each) - feet).ground_length)
        whole, points = self._metres.item(cell), []
        while cell >= 0 and whole - self._metres.item(cell) <= metres:
            points.append(grid.point(cell))
            cell = self._onward.item(cell)
        return points, whole

    def _spreading(
        self, laying: "_Laying", barred: tuple[Blocker, ...], route: Iterator[Vec]
    ) -> Iterator[float]:
        """Yields the cost up to which it is final."""
        for _ in laying.work:
            yield -1.0
        grid, cost, weights = self._grid, self._cost, laying.costs.copy()
        chosen = np.zeros((grid.columns, grid.rows), bool)
        for start, end in pairwise([*route][:-1]):
            grid.fill(chosen, _strip(start, end, 1.5), 0.5, True)
        weights[chosen.ravel() & (weights < _ROUGH)] = 1.0
        for gate in barred:
            shut = np.zeros((grid.columns, grid.rows), bool)
            grid.fill(shut, _strip(gate.start, gate.end, CLEARANCE), 0.1, True)
            weights[shut.ravel()] += _SHUT
        front, away = grid.around(grid.index(self.goal), 8.0)  # the goal itself is often solid
        front, away = front[weights[front] < math.inf], away[weights[front] < math.inf]
        nearest = away <= away.min(initial=math.inf) + 1.0
        front = front[nearest]
        cost[front] = self._metres[front] = away[nearest]
        steps = np.array([x * grid.rows + z for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z])
        lengths = np.where(np.isin(np.abs(steps), (1, grid.rows)), 1, 2**0.5).astype(np.float32) * grid.cell
        while front.size:
            costs = cost[front]
            yield (least := costs.min().item())
            is_due = costs <= least + _BAND
            due = front[is_due]
            beside = due[:, None] + steps
            offers = costs[is_due, None] + weights[beside] * lengths
            which, how = np.nonzero(offers < cost[beside] - 0.01)
            order = np.argsort(-offers[which, how])  # of several for one cell, the last is kept
            which, how = which[order], how[order]
            better = beside[which, how]
            cost[better], self._onward[better] = offers[which, how], due[which]
            self._metres[better] = self._metres[due[which]] + lengths[how]
            front = np.sort(np.concatenate([front[~is_due], better]))
            front = front[np.diff(front, prepend=-1) > 0]


class _Laying:
    """The costs of one view of a town, which are whole once its `work` has been gone through."""

    def __init__(self, whole: Town, town: Town) -> None:
        grid, costs = open_ground(whole)
        self.costs = costs.copy()
        self.work = self._walls(grid, town)

    def _walls(self, grid: NavGrid, town: Town) -> Iterator[None]:
        costs, walls = self.costs.reshape(grid.columns, grid.rows), []
        for count, each in enumerate(town.obstacles.colliders.values()):
            banks = (Vec(x, each.bottom, z) for x, z in each.outline)
            if _is_over_water(town, each.outline) and each.top <= max(map(town.ground, banks)) + STEP_HEIGHT:
                grid.fill(costs, each.outline, 0.0, _ROUGH)  # a deck
            elif is_in_the_way(town, each):
                walls.append(each.outline)
            if count % (4 * _WALLS_AT_ONCE) == 0:
                yield
        for count, outline in enumerate(walls):
            grid.fill(costs, outline, CLEARANCE - 0.1, math.inf)
            if count % _WALLS_AT_ONCE == 0:
                yield
        costs[[0, -1]] = costs[:, [0, -1]] = math.inf


_laying = content_cache(2)(_Laying)


def prepare(whole: Town, town: Town, effort: int) -> None:
    """Do some of the work that every way through this view of a town will need."""
    for _ in islice(_laying(whole, town).work, effort):
        pass


@content_cache(2)
def open_ground(town: Town) -> tuple[NavGrid, Costs]:
    """With no walls. A road over water is taken to be on a bridge."""
    named = ((nodes[0].position[0], nodes[0].position[2]) for nodes in town.named.values())
    roads = [[Vec(*point) for point in road] for road in town.roads]
    corners = [corner for outline in town.obstacles.limits for corner in outline] or [
        (town.start.x, town.start.z),
        *named,
        *(corner for each in town.obstacles.colliders.values() for corner in each.outline),
        *((point.x, point.z) for road in roads for point in road),
        *((x, z) for pool in town.pools for x, z in pool),
    ]
    grid = NavGrid(town, (), tuple(corners))
    costs = np.where(grid.open, _ROUGH, np.inf).astype(np.float32)
    for road, width in zip(roads, town.road_widths, strict=True):
        for start, end in pairwise(road):
            strip = _strip(start, end, max(width / 2 - _VERGE, grid.cell))
            grid.fill(costs.reshape(grid.columns, grid.rows), strip, 0.2, _BYWAY)
    return grid, costs


def _strip(start: Vec, end: Vec, half: float) -> Outline:
    aside = Vec(half, 0.0, 0.0).turned((end - start).yaw)
    return tuple((each.x, each.z) for each in (start + aside, end + aside, end - aside, start - aside))


def _is_over_water(town: Town, outline: Outline) -> bool:
    x, z = (sum(axis) / len(axis) for axis in zip(*outline, strict=True))
    return town.depth(x, z) > 0
