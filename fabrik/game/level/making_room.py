"""Moving the player out of a placement that comes back, or is posed, where they stand."""

import math
from collections import deque

from fabrik.game.geometry import Vec
from fabrik.game.level.town import Town
from fabrik.game.world import Gait, World

_MOST_PLACES = 20_000


def make_room(world: World, before: Town, after: Town) -> None:
    """To the nearest free place that they could have walked to. A mere push might go through a wall."""
    player, gait = world.player, world.player.gait
    vehicle = world.vehicles.get(player.body.motion.apparatus) if player.led else None
    feet = vehicle.at if vehicle else player.feet
    if (place := room_for(before, after, feet, gait)) != feet:
        player.feet, player.velocity = place, Vec()
        if vehicle:
            vehicle.at, vehicle.speed = place, 0.0


def room_for(before: Town, after: Town, feet: Vec, gait: Gait) -> Vec:
    if _is_free(after, feet, gait) or not _is_free(before, feet, gait):
        return feet
    return _nearest_free(before, after, feet, gait) or feet


def _nearest_free(before: Town, after: Town, feet: Vec, gait: Gait) -> Vec | None:
    waiting, seen = deque([(0, 0, feet.y)]), {(0, 0)}
    stride = gait.radius / math.sqrt(2)
    while waiting and len(seen) < _MOST_PLACES:
        column, row, y = waiting.popleft()
        for cell in ((column, row - 1), (column, row + 1), (column - 1, row), (column + 1, row)):
            if cell in seen:
                continue
            seen.add(cell)
            point = Vec(feet.x + cell[0] * stride, y, feet.z + cell[1] * stride)
            point = point.at_height(before.obstacles.floor_under(point, gait.radius, before.ground(point)))
            if _is_free(before, point, gait) and before.admits(point, gait.radius):
                if _is_free(after, point, gait):
                    return point
                waiting.append((*cell, point.y))
    return None


def _is_free(town: Town, feet: Vec, gait: Gait) -> bool:
    return town.obstacles.pushed_out(feet, gait.radius, gait.eye_height) == feet
