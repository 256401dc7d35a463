"""How a vehicle rolls, steers, leans and collides."""

import math
from collections.abc import Sequence

from fabrik.game.actors.blockers import push_from
from fabrik.game.actors.player import slid, unstuck
from fabrik.game.bodies import Place
from fabrik.game.geometry import Blocker, Vec, blend, clamp, facing, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.level.town import Town
from fabrik.game.level.vehicle_shape import Chassis
from fabrik.game.world import Gait, Vehicle, World

TURNING = 1.4  # radians a second, at most
RIDER = Gait(radius=0.4)  # a little wider than one on foot, who can so always stand where the seat is

_TYRE = 0.25  # the radius of each end, as it meets a wall
_WHEEL = math.tau * 0.35
_GEAR = 6.5  # metres to a turn of the cranks
_TIGHTEST = 2.6  # the radius of a turn at full lock
_SHUFFLE = 3.0  # at any lesser speed, a rider turns it as fast as at this one
_LEAN = 0.4  # of what the turn would call for
_SPRING, _DAMPING, _TRAVEL = 140.0, 9.0, 0.035


def vehicle_of(world: World, town: Town, key: str) -> Vehicle:
    """Made at its place on the map, if it has never left that."""
    if key not in world.vehicles:
        home = town.vehicles[key].home
        world.vehicles[key] = Vehicle(home.at, home.yaw)
    return world.vehicles[key]


def put(vehicle: Vehicle, place: Place) -> None:
    vehicle.at, vehicle.yaw, vehicle.speed, vehicle.failing = place.at, place.yaw, 0.0, False


def is_home(vehicle: Vehicle, chassis: Chassis) -> bool:
    return vehicle.place == chassis.home


def is_still(vehicle: Vehicle) -> bool:
    """Upright, with the pedals level and the stand down, as a rider needs it to get on or off."""
    return not (vehicle.speed or vehicle.lean or vehicle.steer or vehicle.stand or vehicle.pedalled % 1)


def roll(
    vehicle: Vehicle,
    chassis: Chassis,
    town: Town,
    blockers: Sequence[Blocker],
    speed: float,
    heading: float,
    effort: bool,
    knocked: float = 0.0,
) -> None:
    """One tick at a speed, steering for a heading. With `effort`, the rider pedals or pushes.

    It is also `knocked` so many radians to the left.
    """
    before = vehicle.place
    lock = clamp(shortest_turn(heading - vehicle.yaw) / 0.35, -1, 1)
    rate = lock * min(max(abs(speed), _SHUFFLE * effort) / _TIGHTEST, TURNING)
    yaw = vehicle.yaw + rate * TICK + knocked
    at = slid(town, vehicle.at, facing(yaw) * (speed * TICK), RIDER)
    at, yaw = _ends_freed(town, chassis, blockers, at, yaw)
    made = (at - before.at).dot(facing(yaw)) / TICK
    vehicle.snagged = abs(made) < abs(speed) / 2
    vehicle.speed = clamp(made, min(speed, 0.0), max(speed, 0.0)) if abs(made - speed) > 0.02 else speed
    follow(vehicle, chassis, town, Place(at, yaw), pedalling=effort and speed > 0)


def settle(vehicle: Vehicle, chassis: Chassis, town: Town) -> None:
    """One tick with nobody at the controls."""
    vehicle.speed = 0.0
    follow(vehicle, chassis, town, vehicle.place, parking=True)


def set_down(vehicle: Vehicle, chassis: Chassis, town: Town) -> None:
    """On the nearest free ground, and lying along its slope."""
    at = unstuck(town, vehicle.at.at_height(town.ground(vehicle.at)), RIDER)
    vehicle.at = at.at_height(town.surface(at))
    vehicle.pitch = _slope(town, chassis, vehicle.at, vehicle.yaw)


def follow(
    vehicle: Vehicle,
    chassis: Chassis,
    town: Town,
    to: Place,
    *,
    pedalling: bool = False,
    parking: bool = False,
) -> None:
    """Move it over the ground, and work out all that shows of that."""
    metres, turned = (to.at - vehicle.at).dot(facing(to.yaw)), shortest_turn(to.yaw - vehicle.yaw)
    home = to == chassis.home
    height = to.at.y if home else max(town.surface(to.at.at_height(vehicle.at.y), _TYRE), vehicle.at.y - 0.2)
    jolt = height - vehicle.at.y - metres * math.tan(vehicle.pitch)
    vehicle.at, vehicle.yaw = to.at.at_height(height), to.yaw if home else shortest_turn(to.yaw)
    vehicle.pitch = _eased(vehicle.pitch, 0.0 if home else _slope(town, chassis, vehicle.at, to.yaw), 0.35)

    lock = turned * _TIGHTEST / math.copysign(max(abs(metres), _SHUFFLE * TICK / 2), vehicle.speed or 1)
    vehicle.steer = _eased(vehicle.steer, clamp(lock, -1, 1), 0.2)
    vehicle.lean = _eased(vehicle.lean, _LEAN * math.atan(metres * turned / TICK**2 / 9.8), 0.14)
    vehicle.stand = clamp(vehicle.stand + TICK * (-5 if parking else 5), 0, 1)
    vehicle.rolled += metres / _WHEEL
    if pedalling:
        vehicle.pedalled += max(metres, TICK * 2) / _GEAR
    else:  # on until they are level
        vehicle.pedalled = min(vehicle.pedalled + TICK * 1.4, math.ceil(vehicle.pedalled))

    rumble = math.sin(vehicle.rolled * 2.3) * math.sin(vehicle.rolled * 5.9) * abs(metres) * 0.25
    vehicle.bob_speed += rumble - 6 * jolt - (_SPRING * vehicle.bob + _DAMPING * vehicle.bob_speed) * TICK
    vehicle.bob = clamp(vehicle.bob + vehicle.bob_speed * TICK, -_TRAVEL, _TRAVEL)
    if abs(vehicle.bob) + abs(vehicle.bob_speed) < 1e-3:
        vehicle.bob = vehicle.bob_speed = 0.0


def _eased(now: float, wished: float, share: float) -> float:
    return wished if abs(wished - now) < 0.004 else blend(now, wished, share)


def _slope(town: Town, chassis: Chassis, at: Vec, yaw: float) -> float:
    front, back = chassis.front - _TYRE, chassis.back + _TYRE
    ahead, behind = (town.surface(at + facing(yaw) * end) for end in (front, back))
    return clamp(math.atan2(ahead - behind, front - back), -0.6, 0.6)


def _ends_freed(
    town: Town, chassis: Chassis, blockers: Sequence[Blocker], at: Vec, yaw: float
) -> tuple[Vec, float]:
    """An end that meets something is swung aside and pushed back. Only the seat can never be in a wall."""
    for end in (chassis.front - _TYRE, chassis.back + _TYRE, 0.0):
        tip = at + facing(yaw) * end
        tip = tip.at_height(max(tip.y, town.ground(tip)))
        free = town.obstacles.pushed_out(tip, _TYRE, 1.0) if end else None
        push = push_from(blockers, tip, _TYRE) or (free - tip if free else Vec())
        if push.length > 1e-6:
            own = push.turned(-yaw)
            at = slid(town, at, facing(yaw) * own.z if end else push, RIDER)
            yaw += clamp(own.x / end, -0.08, 0.08) if end else 0.0
    return at, yaw
