"""Moving the case and the signs round their object, out of the places where people stand."""

import math

from fabrik.game.geometry import Vec, clamp
from fabrik.game.level.town import Town
from fabrik.game.repair.work import RepairWork
from fabrik.game.world import World

_SPREADS = 0.0, 0.6, 1.2  # both move outward as the object comes apart
_STEP = math.radians(2.5)  # in a tick
# The least first. One way brings the case towards the player, and the other would hide it behind the object.
_TURNS = sorted((_STEP * steps for steps in range(-24, 13)), key=lambda turn: max(-turn, 2 * turn))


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
        return sum(
            (spot.centre - feet).ground_length < spot.radius + room for spot in spots for feet in people
        )

    if people and crowding(0.0):
        case.bearing += clamp(min(_TURNS, key=crowding), -_STEP, _STEP)
