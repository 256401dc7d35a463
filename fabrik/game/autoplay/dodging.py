"""Getting past people and parked vehicles.

One that stands in the open is stepped round on the way. One that may close a way is planned for.
"""

import math
from collections.abc import Sequence

from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.game.geometry import Blocker, Vec, clamp, facing, shortest_turn
from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.town import Town
from fabrik.game.world import Gait

_GRAIN = 0.25  # metres to which a blocker is rounded, so that one who walks is not planned for on every tick
_BERTH = 0.15
_FORESIGHT = 5.0


def chokes(town: Town, gait: Gait, blockers: Sequence[Blocker]) -> tuple[Blocker, ...]:
    """Those that there may be no room to pass on some side, rounded."""
    ends = tuple(
        (_rounded(each.start), _rounded(each.end), each.radius, each.height)
        for each in blockers
        if not each.wall
    )
    return _chokes(town, gait.radius, gait.eye_height, ends)


def dodged(town: Town, gait: Gait, blockers: Sequence[Blocker], feet: Vec, point: Vec) -> Vec:
    """Where to head in place of `point`, to pass the nearest blocker that is on the way to it."""
    way = (point - feet).at_most(_FORESIGHT)
    near = (each for each in blockers if not each.wall and abs(each.start.y - feet.y) <= each.height)
    for gap, each in sorted(((_gap(each, feet), each) for each in near), key=lambda pair: pair[0]):
        if gap > _FORESIGHT or not way.length:
            break
        reach = each.radius + gait.radius
        if _gap(each, point) > gait.radius and _crosses(each, feet, way, reach):
            turns = sorted(_tangents(each, feet, way.yaw, reach + _BERTH), key=abs)
            sides = (feet + facing(way.yaw + turn) * max(gap, 0.6) for turn in turns)
            return next(
                (side for side in sides if _is_open(town, gait.radius, gait.eye_height, feet, side)), point
            )
    return point


def _rounded(point: Vec) -> Vec:
    return Vec(*(round(each / _GRAIN) * _GRAIN for each in point.xyz))


@content_cache(8)
def _chokes(
    town: Town, radius: float, height: float, shapes: tuple[tuple[Vec, Vec, float, float], ...]
) -> tuple[Blocker, ...]:
    blockers = [Blocker("", *shape) for shape in shapes]
    room = 2 * (radius + _BERTH)

    def is_crowded(one: Blocker) -> bool:
        others = (each for each in blockers if each is not one)
        pairs = (pair for each in others for pair in ((one, each), (each, one)))
        return any(_gap(a, end) - b.radius < room for a, b in pairs for end in (b.start, b.end))

    return tuple(
        evolve(each, radius=each.radius + _GRAIN / 2)
        for each in blockers
        if _is_hemmed_in(town, each, room, height) or is_crowded(each)
    )


@content_cache(256)
def _is_hemmed_in(town: Town, blocker: Blocker, room: float, height: float) -> bool:
    start, end, metres = blocker.start, blocker.end, blocker.radius + room
    ring = (each + facing(turn * math.tau / 8) * metres for each in (start, end) for turn in range(8))
    touched = town.obstacles.along(start, end, metres)
    return any(
        each.top > start.y + STEP_HEIGHT and each.bottom < start.y + height for each in touched
    ) or not all(town.admits(point, 0.1) for point in ring)


def _gap(blocker: Blocker, point: Vec) -> float:
    """Metres over the ground from its side."""
    axis, offset = (blocker.end - blocker.start).at_height(0), (point - blocker.start).at_height(0)
    return (offset - axis * clamp(offset.dot(axis) / max(axis.dot(axis), 1e-9), 0, 1)).length - blocker.radius


def _crosses(blocker: Blocker, feet: Vec, way: Vec, reach: float) -> bool:
    """Whether a straight way comes nearer to it than it starts, and too near."""
    limit = min(reach - blocker.radius + _BERTH / 2, _gap(blocker, feet) - 0.01)
    count = math.ceil(way.length / _GRAIN)
    return any(_gap(blocker, feet + way * (each / count)) < limit for each in range(1, count + 1))


def _tangents(blocker: Blocker, feet: Vec, yaw: float, reach: float) -> tuple[float, float]:
    """The turns from `yaw` that just clear it, to each side."""
    middle = shortest_turn((blocker.start.towards(blocker.end, 0.5) - feet).yaw - yaw)
    turns = [
        middle
        + shortest_turn(offset.yaw - yaw - middle)
        + side * math.asin(min(reach / max(offset.ground_length, 1e-6), 1))
        for offset in (blocker.start - feet, blocker.end - feet)
        for side in (-1, 1)
    ]
    return min(turns), max(turns)


def _is_open(town: Town, radius: float, height: float, feet: Vec, point: Vec) -> bool:
    touched = town.obstacles.along(feet, point, radius - 0.1)
    walled = any(each.top > feet.y + STEP_HEIGHT and each.bottom < feet.y + height for each in touched)
    return not walled and town.admits(point, radius)
