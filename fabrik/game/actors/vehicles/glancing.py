"""Turning a vehicle along a wall or a shore that it meets at a slant, and round what is small."""

import math
from collections.abc import Sequence

from attrs import frozen

from fabrik.game.actors.blockers import push_from
from fabrik.game.actors.vehicles.steering import RIDER, TURNING
from fabrik.game.geometry import Blocker, Vec, clamp, facing, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.level.colliders import STEP_HEIGHT, Collider
from fabrik.game.level.town import Town
from fabrik.game.level.vehicle_shape import Chassis
from fabrik.game.world import Vehicle

_WIDE = RIDER.radius - 0.03  # so that a wall which the seat is already against is not in the way
_WARNING = 0.13  # seconds before a hit at which the turn begins
_BEYOND = 1.8  # metres further on for which a way past must be free
_TRIES = 8  # headings on each side
_PER_METRE, _SLOWEST = 0.6, 2.0  # radians of turn, and the least speed by which those are reckoned
_MEANT = 0.3  # radians between the view and the vehicle that are more than a lag
_SCRAPE = 0.2  # the share of its speed that a radian costs
_STRIDE = 0.5  # metres between the points at which a way is felt for water and people


@frozen
class Glance:
    """What happens on one tick, in place of the rider's steering."""

    turn: float  # radians to the left
    speed: float


def glance(
    vehicle: Vehicle,
    chassis: Chassis,
    town: Town,
    blockers: Sequence[Blocker],
    speed: float,
    heading: float,
    widest: float,
) -> Glance | None:
    """None where the rider steers as usual. It turns if up to `widest` radians would free its way."""
    if speed <= 0 or not widest:
        return None

    def is_free(turn: float, metres: float) -> bool:
        return _is_way_free(town, blockers, vehicle.at, vehicle.yaw + turn, metres)

    wish, near = shortest_turn(heading - vehicle.yaw), chassis.front - _WIDE + 0.15 + speed * _WARNING
    turning_away = speed < _SLOWEST and abs(wish) > _MEANT  # a rider who is stopped knows which way
    if is_free(0.0, near):  # and it is not steered back into the wall that it runs along
        held = not turning_away and abs(wish) > 0.01 and not is_free(clamp(wish, -0.1, 0.1), near + _STRIDE)
        return Glance(0.0, speed) if held else None
    turns = [side * widest * count / _TRIES for count in range(1, _TRIES + 1) for side in (1, -1)]
    if turning_away:
        turns = [each for each in turns if each * wish > 0]
    turns.sort(key=lambda each: abs(each) + abs(each - wish) / 2)
    found = next((each for each in turns if is_free(each, near + _BEYOND)), None)
    if found is None:  # and it lies still against what stops it
        return Glance(0.0, speed) if vehicle.snagged and not turning_away else None
    most = max(speed, _SLOWEST) * _PER_METRE * TICK
    turn = clamp(found / 2, -most, most)
    return Glance(turn, speed * (1 - _SCRAPE * abs(turn)))


def view_after(vehicle: Vehicle, view: float, turn: float) -> float:
    """The radians by which a rider's view comes round on a tick of a glance, or it would steer back."""
    lag = shortest_turn(vehicle.yaw - view)
    if lag * turn < 0 or (vehicle.snagged and not turn):  # they look the way that it goes, or it goes nowhere
        return 0.0
    return clamp(lag * 0.2, -2 * TURNING * TICK, 2 * TURNING * TICK)


def _is_way_free(town: Town, blockers: Sequence[Blocker], at: Vec, yaw: float, metres: float) -> bool:
    way = facing(yaw) * metres
    if any(_bars(town, each, at) for each in town.obstacles.along(at, at + way, _WIDE)):
        return False
    count = math.ceil(metres / _STRIDE)
    points = (at + way * (each / count) for each in range(count, 0, -1))
    return all(town.admits(each, _WIDE) and not push_from(blockers, each, _WIDE - 0.1) for each in points)


def _bars(town: Town, collider: Collider, at: Vec) -> bool:
    """It is measured from the ground beside it, or from the deck that the vehicle is on."""
    x, z = collider.shape.point_query((at.x, at.z)).point
    level = town.ground(Vec(x, at.y, z))
    if at.y > town.ground(at) + STEP_HEIGHT / 2:
        level = max(level, at.y)
    return collider.top > level + STEP_HEIGHT and collider.bottom < level + RIDER.eye_height
