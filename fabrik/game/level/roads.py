"""Finding a way along the map's roads, for autoplay and for the rider's map."""

import heapq
import math
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from fabrik.content.caches import content_cache
from fabrik.game.geometry import Blocker, Vec
from fabrik.game.level.town import Town

_JUNCTION = 4.5  # metres within which two roads meet
_AHEAD = 7.0  # how far off a rider looks
_TURNING_OFF = 20.0  # metres that a rider would go further, to keep to one road
_ROUGH = 2.0  # metres of road that one across country is worth
_BARRED = 1000.0  # and that a gate which will not open is

Barred = tuple[Blocker, ...]


class Roads:
    """Like a route on foot, the way depends on the place and the goal alone."""

    def __init__(self, town: Town) -> None:
        self._roads = town.roads
        self._points = np.array([point[::2] for road in town.roads for point in road]).reshape(-1, 2)
        self._heights = [point[1] for road in town.roads for point in road]
        self._ways: dict[tuple[int, int, Barred], tuple[NDArray[np.float64], list[int]]] = {}

    def route(self, at: Vec, goal: Vec, barred: Barred = ()) -> Iterator[Vec]:
        """The points of the roads that help, and then the goal."""
        if len(self._points):
            costs, onward = self._way_to(round(goal.x), round(goal.z), barred)
            totals = costs + np.hypot(*(self._points - (at.x, at.z)).T) * _ROUGH
            index = int(totals.argmin())
            if (goal - at).ground_length * _ROUGH + _toll(barred, at, goal) > totals[index]:
                while index >= 0:
                    yield self._point(index)
                    index = onward[index]
        yield goal

    def next_point(self, at: Vec, goal: Vec, barred: Barred = ()) -> Vec:
        """A little further along the route."""
        points = self.route(at, goal, barred)
        return next((point for point in points if (point - at).ground_length >= _AHEAD), goal)

    def _point(self, index: int) -> Vec:
        return Vec(self._points.item(index, 0), self._heights[index], self._points.item(index, 1))

    def _way_to(self, x: int, z: int, barred: Barred) -> tuple[NDArray[np.float64], list[int]]:
        """For each point, what the rest of the way costs, and the next point. That is -1 where it leaves."""
        if (x, z, barred) not in self._ways:
            costs, onward = np.full(len(self._points), math.inf), [-1] * len(self._points)
            leaving = (np.hypot(*(self._points - (x, z)).T) * _ROUGH).tolist()
            waiting = sorted((cost, index, -1) for index, cost in enumerate(leaving))
            while waiting:
                cost, index, following = heapq.heappop(waiting)
                if cost < costs[index]:
                    costs[index], onward[index] = cost, following
                    for other, step in self._links[index].items():
                        step += _toll(barred, self._point(index), self._point(other)) if barred else 0
                        heapq.heappush(waiting, (cost + step, other, index))
            self._ways = {(x, z, barred): (costs, onward)}
        return self._ways[x, z, barred]

    @cached_property
    def _links(self) -> list[dict[int, float]]:
        """For each point, what it costs to go to each of its neighbours."""
        links: list[dict[int, float]] = []
        for at in self._points:
            away = np.hypot(*(self._points - at).T)
            links.append(dict.fromkeys(np.flatnonzero(away < _JUNCTION).tolist(), _TURNING_OFF))
        for start, end in pairwise(accumulate(map(len, self._roads), initial=0)):
            for one, other in pairwise(range(start, end)):
                links[one][other] = links[other][one] = math.dist(self._points[one], self._points[other])
        return links


roads_of = content_cache(4)(Roads)


def crosses(gate: Blocker, start: Vec, end: Vec) -> bool:
    def parts(a: Vec, b: Vec, one: Vec, other: Vec) -> bool:
        return (b - a).cross(one - a).y * (b - a).cross(other - a).y <= 0

    return parts(start, end, gate.start, gate.end) and parts(gate.start, gate.end, start, end)


def _toll(barred: Barred, start: Vec, end: Vec) -> float:
    return _BARRED * sum(crosses(gate, start, end) for gate in barred)
