"""Moving the case and the signs round their object, out of the places where people and walls stand."""

import math

from fabrik.game.geometry import Vec, clamp, shortest_turn
from fabrik.game.level.town import Town
from fabrik.game.repair.work import CASE_ASIDE, RepairWork
from fabrik.game.world import World

_SPREADS = 0.0, 0.6, 1.2  # both move outward as the object comes apart
_STEP = math.radians(2.5)  # in a tick
# The least first. One way brings the case towards the player, and the other would hide it behind the object.
_TURNS = sorted((_STEP * steps for steps in range(-24, 13)), key=lambda turn: max(-turn, 2 * turn))
# For the case's arrival: near its usual place, and then at the player's left.
_SIDES = [math.radians(each) for each in (0, -20, 20, -40, -184, -164, -204, -144, 45, -229)]
_BESIDE = math.radians(70)  # round the object from the player, where a table hides nothing on the floor
_UNDERFOOT = 1.5  # metres, within which the player would look steeply down


def open_bearing(work: RepairWork, town: Town, feet: Vec) -> float:
    """That of the player, unless it would put a device's case in a wall or behind one."""
    bearing, distances = (feet - work.bench.origin).yaw, work.bench.stand.distances

    def awkwardness(way: float) -> float:
        aside, case = shortest_turn(way - bearing), work.ground_taken(way - CASE_ASIDE, 0.0)[0]
        underfoot = max(_UNDERFOOT - (case.centre - feet).ground_length, 0.0)
        return abs(abs(aside) - _BESIDE) + 0.2 * (aside < 0) + 1.5 * underfoot

    if distances:
        free = (math.tau * step / len(distances) for step, each in enumerate(distances) if each)
        return min(free, key=awkwardness) - CASE_ASIDE
    return min((bearing + turn for turn in _SIDES), key=lambda each: _is_walled(work, town, each))


def _is_walled(work: RepairWork, town: Town, bearing: float) -> bool:
    bench, case = work.bench, work.ground_taken(bearing, 0.0)[0]
    if not bench.layout or bench.stand.at:
        return False
    if bench.stand.distances:
        return not bench.stand.free_at(bearing + CASE_ASIDE)
    way = town.obstacles.along(bench.origin.towards(case.centre, 0.6), case.centre, 0.3)
    under = (
        it for it in town.obstacles.along(bench.origin, bench.origin, 0.01) if it.top < bench.origin.y + 0.05
    )
    own = {bench.placement, *(each.placement for each in under)}
    return any(
        each.top > bench.floor.y + 0.7 and each.bottom < bench.floor.y + 1.5
        for each in way
        if each.placement not in own
    )


def make_way(work: RepairWork, world: World, town: Town, room: float) -> None:
    """One tick's turn towards the nearest bearing that leaves each person so many metres of `room`."""
    case, bench = work.repair.case, work.bench
    everyone = (
        world.people[key].feet if key in world.people else Vec(*node.position)
        for key, node in town.people.items()
        if key not in world.hidden
    )
    people = [feet for feet in everyone if (feet - bench.origin).length < bench.room]

    def crowding(turn: float) -> int:
        spots = (spot for spread in _SPREADS for spot in work.ground_taken(case.bearing + turn, spread))
        return 10 * _is_walled(work, town, case.bearing + turn) + sum(
            (spot.centre - feet).ground_length < spot.radius + room for spot in spots for feet in people
        )

    if people and crowding(0.0):
        step = clamp(min(_TURNS, key=crowding), -_STEP, _STEP)
        if not (bench.stand.distances and _is_walled(work, town, case.bearing + step)):
            case.bearing += step
