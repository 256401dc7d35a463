"""Finding a way along the map's roads, for a rider."""

import heapq
import math
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from fabrik.game.geometry import Vec
from fabrik.game.town import Town

_JUNCTION = 4.5  # metres within which two roads meet
_AHEAD = 7.0  # how far off a rider looks
_TURNING_OFF = 20.0  # metres that a rider would go further, to keep to one road
_ROUGH = 2.0  # metres of road that one across country is worth


class Roads:
    """Like a route on foot, the way depends on the place and the goal alone."""

    def __init__(self, town: Town) -> None:
        self._roads = town.roads
        self._points = np.array([point[::2] for road in town.roads for point in road]).reshape(-1, 2)
        self._ways: dict[tuple[int, int], tuple[NDArray[np.float64], list[int]]] = {}

    def next_point(self, at: Vec, goal: Vec) -> Vec:
        """A little further along the road, or the goal itself if no road helps."""
        if not len(self._points):
            return goal
        costs, onward = self._way_to(round(goal.x), round(goal.z))
        away = np.hypot(*(self._points - (at.x, at.z)).T)
        index = int((costs + away * _ROUGH).argmin())
        if (goal - at).ground_length * _ROUGH <= costs[index] + away[index] * _ROUGH:
            return goal
        while index >= 0 and away[index] < _AHEAD:
            index = onward[index]
        return Vec(self._points.item(index, 0), at.y, self._points.item(index, 1)) if index >= 0 else goal

    def _way_to(self, x: int, z: int) -> tuple[NDArray[np.float64], list[int]]:
        """For each point, what the rest of the way costs, and the next point. That is -1 where it leaves."""
        if (x, z) not in self._ways:
            costs, onward = np.full(len(self._points), math.inf), [-1] * len(self._points)
            leaving = (np.hypot(*(self._points - (x, z)).T) * _ROUGH).tolist()
            waiting = sorted((cost, index, -1) for index, cost in enumerate(leaving))
            while waiting:
                cost, index, following = heapq.heappop(waiting)
                if cost < costs[index]:
                    costs[index], onward[index] = cost, following
                    for other, step in self._links[index].items():
                        heapq.heappush(waiting, (cost + step, other, index))
            self._ways = {(x, z): (costs, onward)}
        return self._ways[x, z]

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
