"""Getting past people and parked vehicles.

One that walks, or stands in the open, is stepped round on the way. One that may close a way is planned for.
"""

import math
from collections.abc import Callable, Sequence

from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.game.geometry import Blocker, Vec, clamp, facing, shortest_turn
from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.town import Town
from fabrik.game.world import Gait

_GRAIN = (
    0.25  # metres to which a blocker is rounded, so that one which sways is not planned for on every tick
)
_BERTH, _CLOSE, _FORESIGHT = 0.15, 0.6, 5.0  # metres: that are left, that are near, and that are looked ahead


def chokes(town: Town, gait: Gait, blockers: Sequence[Blocker]) -> tuple[Blocker, ...]:
    """Those that there may be no room to pass on some side, rounded."""
    standing = tuple([each for each in blockers if not (each.wall or each.walking)])
    return _chokes(town, gait.radius, gait.eye_height, standing)


def dodged(
    town: Town,
    gait: Gait,
    blockers: Sequence[Blocker],
    feet: Vec,
    point: Vec,
    further_on: Callable[[float], Vec],
) -> Vec:
    """Where to head in place of `point`, to pass the nearest blocker that is on the way to it."""
    close = (each for each in blockers if not each.wall and _may_be_near(each, feet))
    level = (each for each in close if abs(each.start.y - feet.y) <= each.height)
    gaps = ((_gap(each, feet), each) for each in level)
    near = sorted((pair for pair in gaps if pair[0] < _FORESIGHT), key=lambda pair: pair[0])
    # Where room is short the way has been planned round it, and brushing past does no harm.
    berths = [(gap, each, -_BERTH if chokes(town, gait, [each]) else _BERTH / 2) for gap, each in near]
    for gap, each, berth in berths[:1]:
        if gap < gait.radius + _CLOSE and (berth > 0 or _crosses(each, feet, point, gait.radius + berth)):
            point = _past(town, gait, each, feet, point, further_on)
    for gap, each, berth in berths:
        if _gap(each, point) > gait.radius + _BERTH and _crosses(each, feet, point, gait.radius + berth):
            yaws = _tangents(each, feet, point, each.radius + gait.radius + _BERTH)
            sides = (feet + facing(yaw) * max(gap, _CLOSE) for yaw in yaws)
            return next((side for side in sides if _is_open(town, gait, feet, side)), point)
    return point


def _may_be_near(blocker: Blocker, feet: Vec) -> bool:
    size = blocker.start.ground_distance(blocker.end) + blocker.radius
    return blocker.start.ground_distance(feet) < _FORESIGHT + size


def _rounded(point: Vec) -> Vec:
    return Vec(*(round(each / _GRAIN) * _GRAIN for each in point.xyz))


@content_cache(32)
def _chokes(town: Town, radius: float, height: float, standing: tuple[Blocker, ...]) -> tuple[Blocker, ...]:
    blockers = [Blocker("", _rounded(it.start), _rounded(it.end), it.radius, it.height) for it in standing]
    room = 2 * radius + _CLOSE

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


def _past(
    town: Town, gait: Gait, blocker: Blocker, feet: Vec, point: Vec, further_on: Callable[[float], Vec]
) -> Vec:
    """A point of the way that is beyond a blocker. The next corner may be one that it stands on."""
    most = (blocker.end - blocker.start).length + 2 * (gait.radius + _CLOSE)
    later = [
        each
        for share in (1, 0.7, 0.4)
        if _gap(blocker, each := further_on(most * share)) > gait.radius + _BERTH
    ]
    otherwise = later[-1] if later and _gap(blocker, point) <= gait.radius else point
    return next((each for each in later if _is_open(town, gait, feet, each)), otherwise)


def _crosses(blocker: Blocker, feet: Vec, point: Vec, metres: float) -> bool:
    """Whether a straight way comes within some metres of it, and nearer than it starts."""
    way, limit = (point - feet).at_most(_FORESIGHT), min(metres, _gap(blocker, feet) - 0.01)
    count = math.ceil(way.length / _GRAIN)
    return any(_gap(blocker, feet + way * (each / count)) < limit for each in range(1, count + 1))


def _tangents(blocker: Blocker, feet: Vec, point: Vec, reach: float) -> list[float]:
    """The yaws that just clear it on each side, the shorter way to `point` first.

    By the smaller turn instead, each step to one side would make the other look better.
    """
    middle = blocker.start.towards(blocker.end, 0.5)
    ways = []
    for side in (-1, 1):
        turn, first = _clearing(blocker, feet, reach, side)
        back, last = _clearing(blocker, point, reach, -side)
        out, home = (middle - feet).yaw + side * turn, (middle - point).yaw - side * back + math.pi
        bend = (side * (out - home) + math.pi / 2) % math.tau - math.pi / 2
        straight = (
            math.sqrt(max(each.ground_length**2 - reach**2, 0)) for each in (first - feet, last - point)
        )
        ways.append((sum(straight) + (last - first).ground_length + bend * reach, out))
    return [yaw for _, yaw in sorted(ways)]


def _clearing(blocker: Blocker, point: Vec, reach: float, side: int) -> tuple[float, Vec]:
    """How far from its middle one must look to see past it on one side, and the end that is passed."""
    middle = (blocker.start.towards(blocker.end, 0.5) - point).yaw

    def turn(end: Vec) -> float:
        offset = end - point
        return side * shortest_turn(offset.yaw - middle) + math.asin(reach / max(offset.ground_length, reach))

    end = max(blocker.start, blocker.end, key=turn)
    return turn(end), end


def _is_open(town: Town, gait: Gait, feet: Vec, point: Vec) -> bool:
    """Whether a straight way meets no wall, no edge and no deep water."""
    touched, head = town.obstacles.along(feet, point, gait.radius - 0.1), feet.y + gait.eye_height
    count, raised = (
        math.ceil(min((point - feet).length, _FORESIGHT) / _CLOSE),
        feet.y > town.ground(feet) + STEP_HEIGHT,
    )
    along = [feet + (point - feet).at_most(_CLOSE * (each + 1)) for each in range(count)]
    # Downhill, what is a step from here is a wall by the time that one is there.
    lowest = feet.y if raised or not touched else min([feet.y, *map(town.ground, along)])
    if any(each.top > lowest + STEP_HEIGHT and each.bottom < head for each in touched):
        return False
    floors = (town.obstacles.floor_under(each, gait.radius, town.ground(each)) for each in along)
    return all(town.admits(each, gait.radius) for each in along) and not (
        raised and min(floors, default=feet.y) < feet.y - STEP_HEIGHT
    )
