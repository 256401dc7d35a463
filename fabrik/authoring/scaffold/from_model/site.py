"""A place for a new job near the spawn: in the same room, in view, and in nobody's way."""

import math
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise

from attrs import frozen

from fabrik.game.actors.player import unstuck
from fabrik.game.content import Content
from fabrik.game.geometry import Spot, Vec, facing, shortest_turn
from fabrik.game.level.colliders import HEAD_HEIGHT, STEP_HEIGHT
from fabrik.game.level.town import TERRAIN
from fabrik.game.world import Gait

OUT_OF_SIGHT = 100.0  # as a cost

_FURTHEST = 24.0  # metres
_DISTANCES = [0.9 * 1.12**step for step in range(30)]  # up to that, from the spawn to its edge
_BEARINGS = 48
_DOORWAY = 3.2  # metres wide at most
_SPARE = 0.3  # of the room that is left round what the machines use, which a full room may need
_LARGE = 40.0  # a placement as wide as the roads has no one place to keep away from


@frozen
class Site:
    feet: Vec
    yaw: float  # towards the player
    cost: float  # about as many metres of walking would be as bad


class SiteFinder:
    def __init__(self, content: Content) -> None:
        self._town = town = content.town
        start = unstuck(town, town.start, Gait())
        self._start = start.at_height(town.surface(start))
        self._heading = town.spawn.yaw if town.spawn else 0.0
        self._taken = [
            each for each in _taken(content) if (each.centre - start).ground_length < 2 * _FURTHEST
        ]
        used = (town.spot(name).centre for name in _used(content) if name in town.named)
        self._errands = [each for each in used if (each - start).ground_length < _FURTHEST]
        self._roads = [(Vec(*a), Vec(*b)) for road in town.roads for a, b in pairwise(road)]

    def best(self, radius: float, cameras: list[Vec], most: float) -> Site | None:
        """One that costs under `most`, for a thing that is looked at from those `cameras`."""
        waiting: list[tuple[float, int, Vec, Iterator[float]]] = []
        for distance in (radius + each for each in _DISTANCES):
            for turn in (math.tau * step / _BEARINGS for step in range(_BEARINGS)):
                aside = abs(shortest_turn(turn))
                is_ahead = distance * math.sin(min(aside, 1.5)) < radius + 0.6  # where the story may lead
                cost = abs(distance - radius - 3.0) * 0.5 + abs(aside - 0.5) + 2 * is_ahead
                point = self._start + facing(self._heading + turn) * distance
                point = Vec(round(point.x, 1), self._start.y, round(point.z, 1))
                heappush(waiting, (cost, len(waiting), point, self._costs(point, radius, cameras)))
        while waiting[0][0] < most:  # only the best so far is looked at more closely
            cost, order, point, costs = heappop(waiting)
            if (more := next(costs, None)) is None:
                return Site(point.at_height(self._floor(point)), (self._start - point).yaw, cost)
            heappush(waiting, (cost + more, order, point, costs))
        return None

    def _costs(self, point: Vec, radius: float, cameras: list[Vec]) -> Iterator[float]:
        """The quickest to work out come first. Behind a wall, it is for the proof to find a way there."""
        is_walled_off = self._is_blocked(self._start, point, 0.05, above=1.4)
        yield OUT_OF_SIGHT * is_walled_off
        gap = min(((point - it.centre).ground_length - it.radius for it in self._taken), default=math.inf)
        yield math.inf if gap < radius - _SPARE else 4 * max(radius + 1.2 - gap, 0.0)
        yield math.inf if self._is_blocked(point, point, radius + 0.05) else 0.0
        eyes = (point + each.turned((self._start - point).yaw) for each in cameras)
        yield 20.0 * any(self._is_blocked(point, each, 0.15, above=1.0) for each in eyes)
        yield sum(1.2 for step in range(1, 7) if self._is_blocked(point, point, radius + 0.3 * step))
        yield 6.0 * any(_off(point, *leg) < radius + 2.5 for leg in self._roads)
        yield 3.0 * any(_off(point, self._start, each) < radius + 0.3 for each in self._errands)
        rim = [point + facing(math.tau * step / 8) * radius for step in range(8)]
        if not all(self._town.admits(each, 0.0) and not self._town.depth(each.x, each.z) for each in rim):
            yield math.inf
        floors = [self._floor(each) for each in (point, *rim)]
        yield 15 * (max(floors) - min(floors)) / max(radius, 1.0) + abs(floors[0] - self._start.y)
        ring = [point + facing(math.tau * step / 16) * (radius + 0.6) for step in range(17)]
        is_open = [not self._is_blocked(each, each, 0.4) for each in ring]
        yield 30.0 * (sum(a and not b for a, b in pairwise(is_open)) > 1)  # it would part two ways
        yield from () if is_walled_off else self._costs_of_the_way(point)

    def _costs_of_the_way(self, point: Vec) -> Iterator[float]:
        start, town = self._start, self._town
        yield 5.0 * self._is_blocked(start, point, 0.25)
        steps = math.ceil((point - start).ground_length / 0.3)
        way = [start.towards(point, step / steps) for step in range(steps + 1)]
        if not all(town.admits(each.at_height(self._floor(each)), 0.3) for each in way):
            yield math.inf
        own = set(town.obstacles.zones_at(start))
        yield 8.0 * any(not own.issuperset(town.obstacles.zones_at(each)) for each in way)
        across = facing((point - start).yaw + math.pi / 2)
        widths = [self._width(each, across) for each in way]
        yield 40.0 * (min(widths) < min(_DOORWAY, widths[-1] - 0.8))  # it is in another room

    def _width(self, point: Vec, across: Vec) -> float:
        """Between the walls to the left and the right."""
        steps = (0.4, 0.8, 1.2, 1.6, 2.2, 3.0)
        if not self._is_blocked(point - across * steps[-1], point + across * steps[-1], 0.16, above=1.4):
            return math.inf
        walls = (
            (it for it in steps if self._is_blocked(point, point + across * (it * sign), 0.16, above=1.4))
            for sign in (1, -1)
        )
        return sum(next(each, math.inf) for each in walls)

    def _floor(self, point: Vec) -> float:
        return round(self._town.surface(point.at_height(self._town.ground(point))), 3)

    def _is_blocked(self, start: Vec, end: Vec, radius: float, above: float = STEP_HEIGHT) -> bool:
        ground, touched = self._town.ground(end), self._town.obstacles.along(start, end, radius)
        return any(each.top > ground + above and each.bottom < ground + HEAD_HEIGHT for each in touched)


def _used(content: Content) -> set[str]:
    charts = content.story_and_missions.values()
    return {it.name for chart in charts for kind in ("placement", "place") for it in chart.references(kind)}


def _taken(content: Content) -> Iterator[Spot]:
    """By what has no collider, and by what the machines use, round which the player needs room."""
    town, used = content.town, _used(content)
    solid = {each.placement for each in town.obstacles.colliders.values()}
    for node in content.assets.map.placements:
        is_used = not used.isdisjoint((node.id, node.name))
        if node.name != TERRAIN and (is_used or node not in solid):
            model = town.models[node.name]
            low, high = (Vec(*(node.basis @ each + node.position).tolist()) for each in model.mesh.bounds)
            size = high - low
            if size.ground_length < _LARGE and (is_used or (abs(size.y) > 0.1 and size.ground_length < 5)):
                yield Spot(low.towards(high, 0.5), size.ground_length / 2 + (0.5 if is_used else _SPARE))
    yield from (Spot(town.footing(it), 0.5) for it in content.assets.map.markers if it.role == "site")
    yield from (Spot(each.origin, each.radius + 1.0) for each in content.benches.values())


def _off(point: Vec, start: Vec, end: Vec) -> float:
    """The metres from a point to a stretch of road."""
    way = (end - start).at_height(0.0)
    share = min(max((point - start).dot(way) / (way.dot(way) or 1.0), 0.0), 1.0)
    return (point - start.towards(end, share)).ground_length
