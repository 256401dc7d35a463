"""Clips and bones as values."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from math import radians

from mathutils import Euler, Quaternion, Vector

from recipes.kit.shape import Point

RATE = 30  # keys a second

Keys = Mapping[float, tuple[float, ...]]


@dataclass(frozen=True)
class Bone:
    """At rest no bone is turned, so its axes are the model's."""

    name: str
    parent: str | None
    position: Point  # in the model's space


@dataclass(frozen=True)
class Move:
    """A node or a bone, turned and shifted from its rest along its parent's axes. `size` replaces its own."""

    turn: Quaternion = field(default_factory=Quaternion)
    shift: Vector = field(default_factory=Vector)
    size: Point | None = None


Pose = Mapping[str, Move]


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float  # a whole number of keys
    pose_at: Callable[[float], Pose]
    every: int = 1  # a slow motion needs only one key in so many, which makes its file smaller


def cut(name: str, steps: Mapping[str, float], pose_at: Callable[[float], Pose]) -> list[Clip]:
    """One motion as a clip NAME_STEP for each step and its seconds, so each ends as the next begins."""

    def clip(step: str, start: float) -> Clip:
        return Clip(f"{name}_{step}", steps[step], lambda seconds: pose_at(start + seconds))

    return list(map(clip, steps, accumulate(steps.values(), initial=0.0)))


def turn(x: float = 0, y: float = 0, z: float = 0) -> Quaternion:
    """Degrees about Z (the top to the right), then X (the top forward), then Y (to the left)."""
    return Euler((radians(x), radians(y), radians(z)), "ZXY").to_quaternion()


def through(keys: Keys, seconds: float) -> tuple[float, ...]:
    """A smooth curve that never overshoots. It rests at its ends, where it turns and between equal keys."""
    times = sorted(keys)
    if not times[0] < seconds < times[-1]:
        return keys[times[0] if seconds <= times[0] else times[-1]]
    at = bisect_right(times, seconds) - 1
    span = times[at + 1] - times[at]
    t = (seconds - times[at]) / span

    def slope(index: int, axis: int) -> float:
        if index in (0, len(times) - 1):
            return 0.0
        before, after = (
            (keys[times[i + 1]][axis] - keys[times[i]][axis]) / (times[i + 1] - times[i])
            for i in (index - 1, index)
        )
        return 2 * before * after / (before + after) if before * after > 0 else 0.0

    return tuple(
        start
        + (end - start) * t * t * (3 - 2 * t)
        + span * t * (1 - t) * ((1 - t) * slope(at, axis) - t * slope(at + 1, axis))
        for axis, (start, end) in enumerate(zip(keys[times[at]], keys[times[at + 1]], strict=True))
    )
