"""Obstacles that move: people, vehicles and gates. They give way before a wall, so none wedges anyone."""

import math
from collections.abc import Callable, Iterable

from fabrik.game.geometry import Blocker, Vec, clamp, facing, shortest_turn

_BERTH = 0.6  # metres left between a blocker and the middle of one who goes round it
_FORESIGHT = 8.0


def push_from(blockers: Iterable[Blocker], feet: Vec, radius: float) -> Vec | None:
    """The way out of the first that a disc is in."""
    for each in blockers:
        start, end = each.start, each.end
        reach = each.radius + radius + abs(end.x - start.x) + abs(end.z - start.z)
        if (
            abs(feet.x - start.x) > reach
            or abs(feet.z - start.z) > reach
            or abs(feet.y - start.y) > each.height
        ):
            continue
        axis, offset = (end - start).at_height(0), (feet - start).at_height(0)
        away = offset - axis * clamp(offset.dot(axis) / max(axis.dot(axis), 1e-9), 0, 1)
        if (depth := each.radius + radius - away.length) > 1e-4:
            return facing(away.yaw) * depth
    return None


def detour(
    blockers: Iterable[Blocker], feet: Vec, point: Vec, goal: Vec, is_clear: Callable[[Vec, Vec], bool]
) -> Vec:
    """Where to head in place of `point`, to pass whatever is on the way to it. One at the goal is met."""
    way = (point - feet).at_height(0)
    for each in blockers:
        centre = each.start if each.start is each.end else each.start.towards(each.end, 0.5)
        if each.wall or centre.ground_distance(feet) > _FORESIGHT:
            continue
        offset = (centre - feet).at_height(0)
        berth = (each.end - each.start).length / 2 + each.radius + _BERTH
        aside = shortest_turn(way.yaw - offset.yaw)
        clearing = math.asin(min(berth / max(offset.length, 1e-6), 1.0))
        beyond = (goal - centre).ground_length > berth and (goal - feet).ground_length > offset.length
        if beyond and abs(aside) < clearing:
            side = math.copysign(clearing, aside)
            sides = [feet + facing(offset.yaw + turn) * max(offset.length, 1.0) for turn in (side, -side)]
            return next((each for each in sides if is_clear(feet, each)), point)
    return point
