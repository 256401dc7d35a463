"""A rider's small map: water, buildings and roads, with the route to the objective. Ahead is up."""

import math
from functools import cached_property
from itertools import pairwise

import numpy as np

from fabrik.game.geometry import Vec, clamp
from fabrik.game.level.roads import Roads
from fabrik.game.level.town import Town
from fabrik.game.sight import Sight
from fabrik.view import palette
from fabrik.view.palette import Colour, rgb
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, Points

_RADIUS = 88
_SCALE = 1.35  # units to a metre
_BEHIND = 22  # how far below the middle the rider is
_LAND, _WATER, _HOUSE, _ROAD = map(rgb, ("#2B4436", "#3F93A3", "#7A5A48", "#B5A686"))
_SOUNDING = 3.0  # metres between the strokes that fill a lake
_BUILDING = 4.5  # the least width and depth of one


class Minimap:
    def __init__(self, canvas: Canvas, town: Town) -> None:
        self._canvas, self._town = canvas, town
        self._roads = Roads(town)
        self._route: tuple[object, Points] = None, np.zeros((0, 2))

    def draw(self, sight: Sight, *, on_foot: bool = False) -> list[Area]:
        if not (sight.riding or on_foot):
            return []
        canvas = self._canvas
        x, y = middle = canvas.width - MARGIN - _RADIUS, MARGIN + _RADIUS
        sin, cos = math.sin(sight.yaw) * _SCALE, math.cos(sight.yaw) * _SCALE
        turn = np.array([(-cos, sin), (sin, cos)])

        def placed(points: Points) -> Points:
            return np.asarray((points - (sight.eye.x, sight.eye.z)) @ turn - (0, _BEHIND))

        def strokes(ends: Points, colour: Colour, width: float) -> None:
            starts, stops = _within(placed(ends), _RADIUS - width / 2)
            canvas.lines(starts + middle, stops + middle, colour, width)

        canvas.disc(middle, _RADIUS + 4, palette.PLATE, 0.85)
        canvas.disc(middle, _RADIUS, _LAND)
        for layer in self._layers:
            strokes(*layer)
        if marker := sight.objective.marker if sight.objective else None:
            route = np.vstack([(sight.eye.x, sight.eye.z), self._route_to(sight, marker.centre)])
            strokes(np.stack([route[:-1], route[1:]], axis=1), palette.USABLE, 4.5)
            goal = placed(route[-1])
            at = tuple(goal * min(_RADIUS / max(math.hypot(*goal), 1), 1) + middle)
            canvas.box(at, (18, 18), palette.PLATE, corner=4, angle=math.pi / 4)
            canvas.box(at, (12, 12), palette.USABLE, corner=2, angle=math.pi / 4)
        for colour, width in ((palette.PLATE, 9), (palette.PAPER, 4.5)):
            for side in (-6, 6):
                canvas.line((x, y - _BEHIND + 7), (x + side, y - _BEHIND - 6), colour, width)
        return [Area(x, y, 2 * _RADIUS + 8, 2 * _RADIUS + 8)]

    def _route_to(self, sight: Sight, goal: Vec) -> Points:
        key = round(sight.eye.x / 2), round(sight.eye.z / 2), goal, sight.barred
        if key != self._route[0]:
            points = list(self._roads.route(sight.eye, goal, sight.barred))
            ahead = next((at for at, point in enumerate(points) if (point - sight.eye).ground_length > 5), -1)
            self._route = key, np.array([(point.x, point.z) for point in points[ahead:]])
        return self._route[1]

    @cached_property
    def _layers(self) -> list[tuple[Points, Colour, float]]:
        """Strokes, each as its two ends in (x, z)."""
        roads: dict[float, list[Points]] = {}  # by their widths, to the metre, since each is a draw
        for road, width in zip(self._town.roads, self._town.road_widths, strict=True):
            ends = (np.array([a[::2], b[::2]]) for a, b in pairwise(road))
            roads.setdefault(clamp(round(width), 1, 50), []).extend(ends)
        layers = [(self._water(), _WATER, _SOUNDING * 2), (self._buildings(), _HOUSE, 6.0)]
        layers += [(ends, _ROAD, width) for width, ends in roads.items() if ends]
        return [
            (np.array(ends).reshape(-1, 2, 2), colour, metres * _SCALE) for ends, colour, metres in layers
        ]

    def _water(self) -> list[Points]:
        strokes = []
        for low, high in self._town.pools:
            step = max(_SOUNDING, (high - low).max() / 60)
            xs = np.arange(low[0], high[0], step)
            for z in np.arange(low[1], high[1], step).tolist():
                wet = [self._town.depth(x, z) > 0.3 for x in xs.tolist()]
                runs = np.flatnonzero(np.diff(np.array([False, *wet, False]))).reshape(-1, 2)
                strokes += [np.array([(xs[first], z), (xs[beyond - 1], z)]) for first, beyond in runs]
        return strokes

    def _buildings(self) -> list[Points]:
        """Each is a stroke along its longer side."""
        strokes = []
        for collider in self._town.obstacles.colliders.values():
            box = collider.shape.bb
            if (
                min(box.right - box.left, box.top - box.bottom, (collider.top - collider.bottom) * 1.5)
                > _BUILDING
            ):
                corners = np.array(collider.outline)
                sides = np.roll(corners, 1, axis=0) - corners
                longest = sides[np.hypot(*sides.T).argmax()]
                half = longest * max(0.5 - 3 / math.hypot(*longest), 0.01)
                strokes.append(np.array(box.center()) + np.array([half, -half]))
        return strokes


def _within(ends: Points, radius: float) -> tuple[Points, Points]:
    """What is inside a circle about the origin, of each stroke."""
    starts, ways = ends[:, 0], ends[:, 1] - ends[:, 0]
    squares = np.square(ways).sum(axis=1) + 1e-9
    nearest = -(starts * ways).sum(axis=1) / squares
    half = np.sqrt((nearest**2 - (np.square(starts).sum(axis=1) - radius**2) / squares).clip(0))
    first, last = (nearest - half).clip(0, 1), (nearest + half).clip(0, 1)
    kept = first < last
    return (starts + ways * first[:, None])[kept], (starts + ways * last[:, None])[kept]
