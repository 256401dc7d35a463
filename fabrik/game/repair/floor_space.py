"""Where a case can be put down beside a device that is on a table or in a room."""

import math

from fabrik.content.map.reader import MapNode
from fabrik.game.geometry import Vec, facing
from fabrik.game.level.town import Town

BEARINGS = 36

_FURTHER = [0.15 * step for step in range(10)]  # metres beyond the least, to get clear of a table
_ROOM = 7.0  # metres to a wall, at most


def is_indoors(floor: Vec, own: MapNode, town: Town) -> bool:
    """Whether there is a wall on nearly every side."""
    ends = (floor + facing(math.tau * step / 8) * _ROOM for step in range(8))
    return sum(_is_walled_off(floor, end, own, town) for end in ends) >= 7


def free_distances(floor: Vec, own: MapNode, least: float, radius: float, town: Town) -> tuple[float, ...]:
    """On each bearing from a device, how far it is to level floor with room for that `radius`, or else 0."""

    def is_free(point: Vec) -> bool:
        touched = town.obstacles.along(point, point, radius)
        if any(each.top > floor.y + 0.1 and each.bottom < floor.y + 1.0 for each in touched):
            return False
        return abs(town.surface(point) - floor.y) < 0.1 and not _is_walled_off(floor, point, own, town)

    ways = (facing(math.tau * step / BEARINGS) for step in range(BEARINGS))
    return tuple(
        next((least + more for more in _FURTHER if is_free(floor + way * (least + more))), 0.0)
        for way in ways
    )


def _is_walled_off(floor: Vec, point: Vec, own: MapNode, town: Town) -> bool:
    touched = town.obstacles.along(floor, point, 0.02)
    return any(it.placement is not own and it.bottom < floor.y + 1.7 < it.top for it in touched)
