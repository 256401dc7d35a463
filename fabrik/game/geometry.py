"""Points, directions and easing. Y is up, and yaw θ faces (sin θ, cos θ) in (x, z)."""

from __future__ import annotations

import math

from attrs import define


# Never changed, but a frozen class takes twice as long to make, and a tick makes dozens.
@define(unsafe_hash=True)
class Vec:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        (a, b, c), (x, y, z) = self.xyz, other.xyz
        return Vec(b * z - c * y, c * x - a * z, a * y - b * x)

    @property
    def xyz(self) -> tuple[float, float, float]:
        return self.x, self.y, self.z

    @property
    def length(self) -> float:
        return math.hypot(self.x, self.y, self.z)

    @property
    def ground_length(self) -> float:
        return math.hypot(self.x, self.z)

    @property
    def yaw(self) -> float:
        return math.atan2(self.x, self.z)

    @property
    def pitch(self) -> float:
        return math.atan2(self.y, self.ground_length)

    def ground_distance(self, other: Vec) -> float:
        return math.hypot(self.x - other.x, self.z - other.z)

    def raised(self, height: float) -> Vec:
        return Vec(self.x, self.y + height, self.z)

    def at_height(self, y: float) -> Vec:
        return Vec(self.x, y, self.z)

    def at_most(self, length: float) -> Vec:
        return self * (length / self.length) if self.length > length else self

    def towards(self, other: Vec, share: float) -> Vec:
        x, y, z = self.x, self.y, self.z
        return Vec(x + (other.x - x) * share, y + (other.y - y) * share, z + (other.z - z) * share)

    def turned(self, yaw: float) -> Vec:
        sin, cos = math.sin(yaw), math.cos(yaw)
        return Vec(self.x * cos + self.z * sin, self.y, self.z * cos - self.x * sin)

    def tipped(self, angle: float) -> Vec:
        """Turned about X: the top comes forward."""
        sin, cos = math.sin(angle), math.cos(angle)
        return Vec(self.x, self.y * cos - self.z * sin, self.y * sin + self.z * cos)


def facing(yaw: float, pitch: float = 0.0) -> Vec:
    level = math.cos(pitch)
    return Vec(math.sin(yaw) * level, math.sin(pitch), math.cos(yaw) * level)


def through_view(yaw: float, pitch: float, across: float, up: float) -> Vec:
    """The direction of a point that is so far right of and above the middle of a view, at one metre."""
    ray = facing(yaw, pitch) + facing(yaw - math.pi / 2) * across + facing(yaw, pitch + math.pi / 2) * up
    return ray * (1 / ray.length)


def in_view(yaw: float, pitch: float, offset: Vec) -> tuple[float, float]:
    """The reverse of `through_view`."""
    depth = max(offset.dot(facing(yaw, pitch)), 0.1)
    return offset.dot(facing(yaw - math.pi / 2)) / depth, offset.dot(facing(yaw, pitch + math.pi / 2)) / depth


@define(unsafe_hash=True)  # as a Vec is
class Spot:
    """Something to aim at: a ball, stretched up and down by `stretch`."""

    centre: Vec
    radius: float = 0.5
    stretch: float = 0.0

    @property
    def top(self) -> Vec:
        return self.centre.raised(self.stretch + self.radius)

    @property
    def best_seen_from(self) -> float:
        """Metres over the ground at which all of it is in view. Of something tall, the foot is enough."""
        return min(2.2 * (self.radius + self.stretch) - 0.3, self.radius + 5.4)

    def seen_along(self, eye: Vec, ray: Vec) -> tuple[float, float]:
        """How far along a ray its core is nearest, and by how much the ray misses it there."""
        offset = self.centre - eye
        if self.stretch:
            ahead = (offset.x * ray.x + offset.z * ray.z) / max(1 - ray.y * ray.y, 1e-6)
            offset = offset.raised(clamp(ahead * ray.y - offset.y, -self.stretch, self.stretch))
        depth = max(offset.dot(ray), 0.0)
        return depth, (offset - ray * depth).length

    def distance_from(self, point: Vec) -> float:
        centre = self.centre
        aside, over = (
            math.hypot(centre.x - point.x, centre.z - point.z),
            abs(centre.y - point.y) - self.stretch,
        )
        return math.hypot(aside, over if over > 0 else 0.0) - self.radius


@define(unsafe_hash=True)
class WorldBox:
    """Square to the world's axes."""

    low: Vec
    high: Vec

    def met_at(self, eye: Vec, ray: Vec, margin: float) -> float | None:
        """How far along a ray it comes within `margin` of this. None if it misses, or starts that near."""
        enters, leaves = -math.inf, math.inf
        for low, high, start, step in zip(self.low.xyz, self.high.xyz, eye.xyz, ray.xyz, strict=True):
            ends = [(each - start) / (step or 1e-9) for each in (low - margin, high + margin)]
            enters, leaves = max(enters, min(ends)), min(leaves, max(ends))
        return enters if 0 < enters <= leaves else None


def clamp(value: float, low: float, high: float) -> float:
    value = low if value < low else value  # quicker than `min` and `max`
    return high if value > high else value


def shortest_turn(angle: float) -> float:
    return math.remainder(angle, math.tau)


def blend(start: float, end: float, share: float) -> float:
    return end if share == 1 else start + (end - start) * share


def blend_turn(start: float, end: float, share: float) -> float:
    return start + shortest_turn(end - start) * share


def nearer(value: float, wished: float, step: float) -> float:
    return clamp(wished, value - step, value + step)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def expo_out(share: float) -> float:
    return (1 - math.pow(2, -10 * share)) / (1 - 2**-10)


def expo_in(share: float) -> float:
    return 1 - expo_out(1 - share)


@define(unsafe_hash=True)  # never changed, but a tick makes several
class Blocker:
    """An upright capsule."""

    key: str
    start: Vec
    end: Vec
    radius: float
    height: float
    wall: bool = False  # there is no going round it
    walking: bool = False  # it will soon be somewhere else
