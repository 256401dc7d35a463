"""Where the sites, roads and fields lie, as (x, z) in metres. A yaw faces (sin yaw, cos yaw)."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import atan2, cos, dist, hypot, sin

Spot = tuple[float, float]

STATION_GAP = 2.0


def bearing(start: Spot, end: Spot) -> float:
    return atan2(end[0] - start[0], end[1] - start[1])


def step(spot: Spot, yaw: float, ahead: float, left: float = 0) -> Spot:
    return spot[0] + sin(yaw) * ahead + cos(yaw) * left, spot[1] + cos(yaw) * ahead - sin(yaw) * left


def between(start: Spot, end: Spot, amount: float) -> Spot:
    return start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount


@dataclass(frozen=True)
class Road:
    name: str
    width: float
    bends: tuple[Spot, ...]

    @cached_property
    def stations(self) -> list[tuple[Spot, float]]:
        """Evenly spaced spots along the rounded road, each with the yaw of travel."""
        path = list(self.bends)
        for _ in range(5):
            path = [path[0], *(between(a, b, t) for a, b in pairwise(path) for t in (0.25, 0.75)), path[-1]]
        stations, ahead = [], 0.0
        for a, b in pairwise(path):
            while ahead < dist(a, b):
                stations.append((between(a, b, ahead / dist(a, b)), bearing(a, b)))
                ahead += STATION_GAP
            ahead -= dist(a, b)
        return [*stations, (path[-1], stations[-1][1])]

    def beside(self, metres: float, left: float = 0) -> tuple[Spot, float]:
        """The spot `left` of the road at a distance along it, and the yaw of travel there."""
        spot, yaw = self.stations[round(metres / STATION_GAP)]
        return step(spot, yaw, 0, left), yaw

    @property
    def length(self) -> float:
        return STATION_GAP * (len(self.stations) - 1)


@dataclass(frozen=True)
class Site:
    model: str
    marker: str
    zone: str
    level: float
    arrival: Road

    @property
    def spot(self) -> Spot:
        return self.arrival.bends[-1]

    @property
    def yaw(self) -> float:
        return bearing(self.spot, self.arrival.bends[-2])


@dataclass(frozen=True)
class Field:
    centre: Spot
    width: float
    depth: float

    def distance(self, spot: Spot) -> float:
        x, z = abs(spot[0] - self.centre[0]), abs(spot[1] - self.centre[1])
        return hypot(max(0, x - self.width / 2), max(0, z - self.depth / 2))


SQUARE, PYLON, FARM = (42.24, 34.65), (64.0, -66.0), (-24.0, 42.0)
MEADOW, MEADOW_RADIUS = (15.0, -12.0), 22.5
PLAZA_RADIUS, PAVING = 11.0, 0.07

LANE = Road("workshop_lane", 4.2, ((94, 141), (88, 128), (80, 112), (67, 98), (67, 76), (52, 56), SQUARE))
PYLON_ROAD = Road("pylon_road", 4.2, (SQUARE, (44, 15), (55, -4), (53, -27), (61, -46), PYLON))
FARM_ROAD = Road(
    "farm_road", 4.0, (PYLON, (47, -55), (24, -41), (0, -36), (-13, -16), (-10, 8), (-14, 25), FARM)
)
FARM_LANE = Road("farm_lane", 3.0, (SQUARE, (24, 38), (10, 34), (-6, 41), FARM))
ROADS = [LANE, PYLON_ROAD, FARM_ROAD, FARM_LANE]

SITES = [
    Site("ebike", "ebike_site", "square", 4.55, LANE),
    Site("pylon", "pylon_site", "pylon_yard", 0, PYLON_ROAD),
    Site("vertical_farm", "farm_site", "farm_yard", 0, FARM_ROAD),
]
FIELDS = [Field((-50, 53), 21, 27), Field((-31, 14), 18, 18)]

START, START_YAW = LANE.beside(10)
WORKSHOP = step(START, START_YAW, 19, -13)
WORKSHOP_YAW = bearing(WORKSHOP, step(START, START_YAW, 6, 2))
