"""Which way the roads lead from one spot to another."""

from functools import cache
from heapq import heappop, heappush
from math import dist

from recipes.town import plan
from recipes.town.geometry import Spot, bearing

AHEAD = 16  # metres along the way, to the spot that is pointed at
_JOINED = 2.5  # the longest step from one point of a road to another
_TOLLS = {plan.FARM: 30, plan.SQUARE: 4}  # what a metre there counts for, since neither is a short cut


@cache
def _points() -> list[Spot]:
    return [spot for road in plan.ROADS for spot, _ in road.stations(1.5)]


@cache
def _ways_to(goal: Spot) -> dict[Spot, tuple[float, Spot]]:
    """For each point of the roads, how far is left, and the next point."""
    ways: dict[Spot, tuple[float, Spot]] = {}
    waiting = [(0.0, min(_points(), key=lambda spot: dist(spot, goal)), goal)]
    while waiting:
        left, spot, onward = heappop(waiting)
        if spot not in ways:
            ways[spot] = left, onward
            toll = next((toll for at, toll in _TOLLS.items() if at != goal and dist(spot, at) < 5), 1)
            for other in _points():
                if (metres := dist(spot, other)) < _JOINED:
                    heappush(waiting, (left + metres * toll, other, spot))
    return ways


def way_to(goal: Spot, start: Spot) -> float:
    """The yaw in which to set out."""
    ways = _ways_to(goal)
    spot = min(ways, key=lambda spot: ways[spot][0] + 3 * dist(spot, start))
    while spot != goal and dist(spot, start) < AHEAD:
        spot = ways[spot][1]
    return bearing(start, spot)
