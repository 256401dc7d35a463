"""Where to stand, and where to look, to see a thing and the whole of what is beside it."""

import math
from functools import lru_cache

from fabrik.game.geometry import Spot, Vec, clamp, facing, in_view, shortest_turn

# From the middle of the usual view to its edges, at 4:3, less a margin.
_ACROSS, _UP = math.radians(36), math.radians(28)
_ROUND = [math.radians(degrees) for degrees in (90, 80, 70, 60)]  # from what is beside it
_OTHER_SIDE = math.radians(45)  # a player who is this far past what is beside it stays on that side
_STRIDE = 0.25  # metres between the distances that are tried
_CORNERS, _LOOSE = 1.3, 0.8  # a large thing's corners stick out of its spot, and a small one's is mostly air


def viewpoint(thing: Spot, beside: Spot, eye: Vec, furthest: float) -> tuple[float, float]:
    """As a bearing and a distance from the thing. What is beside it is mostly left on the right."""
    apart = beside.centre - thing.centre
    sizes = (thing.radius, thing.best_seen_from, beside.radius, apart.ground_length, furthest)
    turn, distance = _nearest(*(round(size, 1) for size in sizes))
    past = shortest_turn((eye - thing.centre).yaw - apart.yaw) > _OTHER_SIDE
    return apart.yaw + (turn if past else -turn), distance


@lru_cache(maxsize=64)
def _nearest(radius: float, least: float, other: float, apart: float, furthest: float) -> tuple[float, float]:
    """The nearest place from which neither hides the other and both are in view, or else the least bad."""
    thing, beside = Spot(Vec(), radius), Spot(Vec(0.0, 0.0, apart), other)

    def faults(place: tuple[float, float]) -> float:
        eye = facing(place[0]) * place[1]
        between = abs(shortest_turn((beside.centre - eye).yaw - (thing.centre - eye).yaw))
        half, other_half = _half_angle(thing, eye), _half_angle(beside, eye)
        hidden = _half_angle(Spot(Vec(), max(radius * _CORNERS - _LOOSE, 0.0)), eye) + other_half - between
        return 3 * max(hidden, 0.0) + max(half + between + other_half - 2 * _ACROSS, 0.0)

    least = min(least, furthest)
    distances = [least + _STRIDE * step for step in range(int((furthest - least) / _STRIDE) + 1)]
    return min(((turn, distance) for distance in distances for turn in _ROUND), key=faults)


def view_of(thing: Spot, beside: Spot, eye: Vec) -> tuple[float, float]:
    """The yaw and pitch that hold both. If none does, the thing is cut, and not what is beside it."""
    to_thing, to_other = thing.centre - eye, beside.centre - eye
    between = shortest_turn(to_other.yaw - to_thing.yaw)
    half, other_half = _half_angle(thing, eye), _half_angle(beside, eye)
    middle = (min(-half, between - other_half) + max(half, between + other_half)) / 2
    play = max(_ACROSS - other_half, 0.0)
    yaw = to_thing.yaw + clamp(middle, between - play, between + play)
    # Off to one side, a thing is further from the view's level than its own pitch says.
    level = math.atan(in_view(yaw, 0.0, to_other)[1])
    play = max(_UP - other_half / math.cos(to_other.yaw - yaw), 0.0)
    pitch = clamp(to_thing.pitch, level - play, level + play)
    return yaw, pitch


def _half_angle(spot: Spot, eye: Vec) -> float:
    return math.asin(spot.radius / max((spot.centre - eye).ground_length, spot.radius))
