"""Measuring on the ground, as (x, z) in metres. North is -Z, and a yaw faces (sin yaw, cos yaw)."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import atan2, cos, dist, hypot, sin

from mathutils import noise

Spot = tuple[float, float]


def bearing(start: Spot, end: Spot) -> float:
    return atan2(end[0] - start[0], end[1] - start[1])


def step(spot: Spot, yaw: float, ahead: float, left: float = 0) -> Spot:
    return spot[0] + sin(yaw) * ahead + cos(yaw) * left, spot[1] + cos(yaw) * ahead - sin(yaw) * left


def between(start: Spot, end: Spot, amount: float) -> Spot:
    return start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount


def divided(start: Spot, end: Spot, gap: float) -> list[Spot]:
    """Spots about `gap` apart, from one end to the other."""
    count = max(1, round(dist(start, end) / gap))
    return [between(start, end, i / count) for i in range(count + 1)]


def ramp(value: float, start: float, end: float) -> float:
    """Ease from 0 at `start` to 1 at `end`."""
    t = min(1, max(0, (value - start) / (end - start)))
    return t * t * (3 - 2 * t)


def patches(spot: Spot, size: float, layer: int = 0) -> float:
    """Smooth noise, mostly within ±0.6, in patches about `size` across."""
    return float(noise.noise((spot[0] / size, spot[1] / size, layer * 7.3 + 0.5)))


@dataclass(frozen=True)
class Plot:
    """A rectangle, grown all round by `radius`. With no width or depth it is a disc."""

    centre: Spot
    width: float = 0
    depth: float = 0
    yaw: float = 0
    radius: float = 0

    def at(self, x: float, z: float) -> Spot:
        """A spot given in the frame of a model that stands on the plot."""
        return step(self.centre, self.yaw, z, x)

    def distance(self, spot: Spot) -> float:
        """How far a spot is outside. Inside, it is negative."""
        x, z = step((0, 0), -self.yaw, spot[1] - self.centre[1], spot[0] - self.centre[0])
        x, z = abs(x) - self.width / 2, abs(z) - self.depth / 2
        return hypot(max(x, 0), max(z, 0)) + min(max(x, z), 0) - self.radius

    def corners(self, margin: float = 0) -> list[Spot]:
        """Anticlockwise from above, beginning with the two at the front."""
        x, z = self.width / 2 + self.radius + margin, self.depth / 2 + self.radius + margin
        return [self.at(-x, z), self.at(x, z), self.at(x, -z), self.at(-x, -z)]

    def outline(self, gap: float, margin: float = 0) -> list[Spot]:
        corners = self.corners(margin)
        return [spot for a, b in pairwise([*corners, corners[0]]) for spot in divided(a, b, gap)[:-1]]


def strip(start: Spot, end: Spot, width: float) -> Plot:
    return Plot(between(start, end, 0.5), width, dist(start, end), bearing(start, end))


@dataclass(frozen=True)
class Road:
    name: str
    width: float
    bends: tuple[Spot, ...]
    paved: bool = False

    @cached_property
    def _legs(self) -> list[tuple[Spot, Spot, float]]:
        path = list(self.bends)
        for _ in range(5):
            path = [path[0], *(between(a, b, t) for a, b in pairwise(path) for t in (0.25, 0.75)), path[-1]]
        return [(a, b, dist(a, b)) for a, b in pairwise(path)]

    @cached_property
    def length(self) -> float:
        return sum(length for _, _, length in self._legs)

    def beside(self, metres: float, left: float = 0) -> tuple[Spot, float]:
        """The spot `left` of the rounded road at a distance along it, and the yaw of travel there."""
        for start, end, length in self._legs:
            if metres <= length:
                yaw = bearing(start, end)
                return step(start, yaw, metres, left), yaw
            metres -= length
        yaw = bearing(*self.bends[-2:])
        return step(self.bends[-1], yaw, metres, left), yaw

    def stations(self, gap: float = 3.5) -> list[tuple[Spot, float]]:
        count = round(self.length / gap)
        return [self.beside(self.length * i / count) for i in range(count + 1)]
