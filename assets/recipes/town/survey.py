"""Keeps track of what stands where, so that nothing is placed in the way of something else."""

from math import dist, tau
from random import Random

from recipes.town import land, plan
from recipes.town.plan import Spot

MapNode = dict[str, object]

SITE_CLEARANCE = 12.5
# The player walks straight at the marker, so these lines are kept clear too.
BEELINES = [(plan.START, plan.SQUARE), (plan.SQUARE, plan.PYLON), (plan.PYLON, plan.FARM)]
WALKED_THROUGH = {"bush", "flowers", "grass", "wheat"}


def node(name: str, spot: Spot, y: float, yaw: float = 0, scale: float = 1) -> MapNode:
    return {
        "name": name,
        "type": "Object3D",
        "position": [round(spot[0], 2), round(y, 2), round(spot[1], 2)],
        "rotation": [0, round(yaw % tau, 3), 0],
        "scale": [round(scale, 2)] * 3,
    }


class Survey:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.districts: dict[str, list[MapNode]] = {}
        self._taken: list[tuple[Spot, float]] = [(plan.MEADOW, plan.MEADOW_RADIUS)]
        self._taken += [(site.spot, SITE_CLEARANCE) for site in plan.SITES]
        self._taken += [(spot, road.width / 2 + 0.2) for road in plan.ROADS for spot, _ in road.stations]
        self._beelines = [plan.between(a, b, i / 100) for a, b in BEELINES for i in range(101)]

    def put(self, district: str, model: str, spot: Spot, yaw: float, radius: float, scale: float = 1) -> None:
        """Place a model, and reserve the ground within `radius` of it."""
        self.districts.setdefault(district, []).append(node(model, spot, land.height(*spot), yaw, scale))
        self._taken.append((spot, radius * scale))

    def offer(
        self, district: str, model: str, spot: Spot, yaw: float, radius: float, scale: float = 1
    ) -> bool:
        """Place a model if there is room for it."""
        reach = radius * scale
        if any(dist(spot, other) < reach + room for other, room in self._taken):
            return False
        if any(field.distance(spot) < reach for field in plan.FIELDS):
            return False
        if model not in WALKED_THROUGH and any(dist(spot, other) < reach + 1.2 for other in self._beelines):
            return False
        self.put(district, model, spot, yaw, radius, scale)
        return True

    def scatter(
        self,
        district: str,
        model: str,
        count: int,
        centre: Spot,
        spread: float,
        radius: float,
        size: float = 1,
    ) -> None:
        """Place up to `count` copies of varied size and turn within `spread` of `centre`."""
        for _ in range(count * 12):
            spot = plan.step(centre, self.random.uniform(0, tau), spread * self.random.random() ** 0.5)
            scale = size * self.random.uniform(0.85, 1.3)
            count -= self.offer(district, model, spot, self.random.uniform(0, tau), radius, scale)
            if not count:
                return
