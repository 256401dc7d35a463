"""The verbs of the machine that runs for each vehicle."""

import math
from itertools import pairwise
from typing import Annotated

from attrs import define

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import progress
from fabrik.game import vehicles
from fabrik.game.bodies import Place
from fabrik.game.chassis import Chassis
from fabrik.game.geometry import Vec, clamp, facing, nearer, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.sight import Prompt, Riding, Sight, Target
from fabrik.game.stage import Activity, Stage, Timed, activity
from fabrik.game.world import Vehicle

Rate = Annotated[float, Between(0.5, 100)]

_FAR_FROM_HOME = 30.0  # a vehicle that fails further off than this is found at home


def _vehicle(stage: Stage) -> tuple[Vehicle, Chassis]:
    """For a verb that moves it on this tick."""
    town = stage.game.content.town
    vehicle = vehicles.vehicle_of(stage.world, town, stage.subject)
    vehicle.moved_at = stage.world.tick
    return vehicle, town.vehicles[stage.subject]


@activity("rideable", outcomes=["ride.chosen"])
@define
class Rideable(Activity):
    """Offer the vehicle, with a prompt of this `text`, until the player uses it."""

    needs = "ride"
    text: str = "ride"

    def tick(self, stage: Stage) -> str | None:
        return "ride.chosen" if stage.pressed and stage.game.sight.aimed == stage.machine else None

    def show(self, stage: Stage, sight: Sight) -> None:
        if not sight.led:
            sight.targets[stage.machine] = Target(stage.spot(stage.subject), Prompt(self.text, "press"))
            sight.rides.append(stage.machine)


@activity("drive", outcomes=["ride.enough"])
@define
class Drive(Activity):
    """Give the player the controls until they ask to get off. It steers for where they look.

    Speeds are in metres a second, and `push`, `braking` and `drag` in metres a second each second.
    """

    needs = "ride"
    speed: Rate = 9.0
    reverse: Rate = 1.6
    push: Rate = 4.5
    braking: Rate = 10.0
    drag: Rate = 1.8

    def tick(self, stage: Stage) -> str | None:
        game, player, (vehicle, chassis) = stage.game, stage.world.player, _vehicle(stage)
        throttle, right = clamp(game.input.forward, -1, 1), clamp(game.input.right, -1, 1)
        player.swing(-right * vehicles.TURNING * 0.9 * TICK)
        aside = abs(shortest_turn(player.yaw - vehicle.yaw))
        wished = throttle * (self.speed * clamp(1.4 - aside, 0.1, 1) if throttle > 0 else self.reverse)
        if game.input.jump or stage.world.shots or wished * vehicle.speed < 0:
            speed = nearer(vehicle.speed, 0.0, self.braking * TICK)
        else:
            rate = self.push if abs(wished) > abs(vehicle.speed) else self.braking if throttle else self.drag
            speed = nearer(vehicle.speed, wished, rate * TICK)
        effort = bool(throttle or (right and not speed)) and not game.input.jump
        vehicles.roll(vehicle, chassis, game.content.town, game.sight.blockers, speed, player.yaw, effort)
        return "ride.enough" if stage.pressed and not game.sight.aimed else None

    def show(self, stage: Stage, sight: Sight) -> None:
        vehicle = stage.world.vehicles.get(stage.subject)
        sight.riding = Riding(vehicle.speed, vehicle.snagged) if vehicle else Riding(0.0, False)
        sight.needed[:0] = "pedal", "steer", "view", "get_off"


@activity("brake", outcomes=["ride.stopped"])
@define
class Brake(Activity):
    """Bring the vehicle to a stop on its stand, slowing by `braking` metres a second each second."""

    needs = "ride"
    braking: Rate = 10.0

    def tick(self, stage: Stage) -> str | None:
        town, (vehicle, chassis) = stage.game.content.town, _vehicle(stage)
        if speed := nearer(vehicle.speed, 0.0, self.braking * TICK):
            vehicles.roll(vehicle, chassis, town, stage.game.sight.blockers, speed, vehicle.yaw, False)
        else:
            vehicles.settle(vehicle, chassis, town)
        return "ride.stopped" if vehicles.is_still(vehicle) else None


@activity("coast", outcomes=["ride.stopped"])
@define
class Coast(Timed):
    """Let the vehicle fail, and roll on a curve to its place on the map in about so many `seconds`."""

    needs = "ride"
    seconds: Annotated[float, Between(0.5, 60)] = 4.5
    x: float = progress(0.0)  # where it began,
    z: float = progress(0.0)
    ahead_x: float = progress(0.0)  # and the curve's handle from there
    ahead_z: float = progress(0.0)

    def start(self, stage: Stage) -> None:
        vehicle, chassis = _vehicle(stage)
        away = (chassis.home.at - vehicle.at).ground_length
        if away > _FAR_FROM_HOME or vehicles.is_home(vehicle, chassis):
            stage.world.player.swing(shortest_turn(chassis.home.yaw - vehicle.yaw))
            vehicles.put(vehicle, chassis.home)
            self.ticks = math.ceil(self.seconds / TICK)
        # A sixth of the way that its speed would take it, for the curve to begin at that speed.
        handle = facing(vehicle.yaw) * clamp(vehicle.speed * self.seconds / 6, away / 6, away / 2)
        self.x, self.z, self.ahead_x, self.ahead_z = vehicle.at.x, vehicle.at.z, handle.x, handle.z

    def tick(self, stage: Stage) -> str | None:
        town, (vehicle, chassis) = stage.game.content.town, _vehicle(stage)
        share, home, before = 1 - (1 - self.advance(self.seconds)) ** 2, chassis.home, vehicle.yaw
        start = Vec(self.x, 0.0, self.z)
        run_in = facing(home.yaw) * ((home.at - start).ground_length * 0.4)
        points = [start, start + Vec(self.ahead_x, 0.0, self.ahead_z), home.at - run_in, home.at]
        while len(points) > 2:
            points = [one.towards(other, share) for one, other in pairwise(points)]
        turn = clamp(shortest_turn((points[1] - points[0]).yaw - before), -4 * TICK, 4 * TICK)
        place = home if share == 1 else Place(points[0].towards(points[1], share), before + turn)
        vehicle.speed, vehicle.failing = (place.at - vehicle.at).ground_length / TICK, True
        vehicles.follow(vehicle, chassis, town, place, parking=share == 1)
        stage.world.player.swing(shortest_turn(vehicle.yaw - before))
        return "ride.stopped" if share == 1 and vehicles.is_still(vehicle) else None

    def stop(self, stage: Stage) -> None:
        _vehicle(stage)[0].failing = False
