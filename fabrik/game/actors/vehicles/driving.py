"""The verbs of the machine that runs for each vehicle."""

import math
from collections.abc import Iterator
from typing import Annotated

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import handed
from fabrik.game.actors.vehicles import glancing, steering
from fabrik.game.affordances import Affordances, Aim, Prompt, Target
from fabrik.game.geometry import blend, clamp, nearer, shortest_turn
from fabrik.game.input import TICK, Input
from fabrik.game.level.places import Places
from fabrik.game.level.sounds import AmbienceName
from fabrik.game.level.town import Town
from fabrik.game.level.vehicle_shape import Chassis
from fabrik.game.sight import Riding, Sight
from fabrik.game.soundscape import RANGE, Noise, Sounding
from fabrik.game.verb import Activity, GameVerb, Text, activity
from fabrik.game.world import Vehicle, World

Rate = Annotated[float, Between(0.5, 100)]


class Moving(GameVerb):
    needs = "ride"
    world = handed(World)
    town = handed(Town)

    def _vehicle(self) -> tuple[Vehicle, Chassis]:
        """For a verb that moves it on this tick."""
        vehicle = steering.vehicle_of(self.world, self.town, self.role.subject)
        vehicle.moved_at = self.world.tick
        return vehicle, self.town.vehicles[self.role.subject]


@activity("rideable", outcomes=["ride.chosen"])
class Rideable(Activity):
    """Offer the vehicle, with a prompt of this `text`, until the player uses it."""

    needs = "ride"
    text: Text = "ride"
    world = handed(World)
    aim = handed(Aim)
    places = handed(Places)

    def tick(self) -> str | None:
        return "ride.chosen" if self.aim.presses(self.role.name) else None

    def offer(self, affordances: Affordances) -> None:
        if not self.world.player.led:
            spot = self.places.spot(self.role.subject)
            affordances.aim.targets[self.role.name] = Target(spot, Prompt(self.text, "press"))
            affordances.aim.rides.append(self.role.name)


@activity("drive", outcomes=["ride.enough"])
class Drive(Moving, Activity):
    """Give the player the controls until they ask to get off. It steers for where they look.

    Speeds are in metres a second, and `push`, `braking` and `drag` in metres a second each second.
    It turns by up to `glance` degrees to get along a wall or past a thing, and otherwise that stops it.
    """

    speed: Rate = 9.0
    reverse: Rate = 1.6
    push: Rate = 4.5
    braking: Rate = 10.0
    drag: Rate = 1.8
    glance: Annotated[float, Between(0, 75)] = 0.0
    controls = handed(Input)
    aim = handed(Aim)
    affordances = handed(Affordances)

    def tick(self) -> str | None:
        player, (vehicle, chassis) = self.world.player, self._vehicle()
        throttle, right = clamp(self.controls.forward, -1, 1), clamp(self.controls.right, -1, 1)
        player.swing(-right * steering.TURNING * 0.9 * TICK)
        aside = abs(shortest_turn(player.yaw - vehicle.yaw))
        wished = throttle * (self.speed * clamp(1.4 - aside, 0.1, 1) if throttle > 0 else self.reverse)
        if self.controls.jump or self.world.shots or wished * vehicle.speed < 0:
            speed = nearer(vehicle.speed, 0.0, self.braking * TICK)
        else:
            rate = self.push if abs(wished) > abs(vehicle.speed) else self.braking if throttle else self.drag
            speed = nearer(vehicle.speed, wished, rate * TICK)
        effort = bool(throttle or (right and not speed)) and not self.controls.jump
        moving = vehicle, chassis, self.town, self.affordances.blockers
        if glance := glancing.glance(*moving, speed, player.yaw, math.radians(self.glance)):
            steering.roll(*moving, glance.speed, vehicle.yaw, effort, knocked=glance.turn)
            player.swing(glancing.view_after(vehicle, player.yaw, glance.turn))
        else:
            steering.roll(*moving, speed, player.yaw, effort)
        return "ride.enough" if self.aim.pressed and not self.aim.aimed else None

    def show(self, sight: Sight) -> None:
        vehicle = self.world.vehicles.get(self.role.subject)
        sight.riding = Riding(vehicle.speed, vehicle.snagged) if vehicle else Riding(0.0, False)

    def offer(self, affordances: Affordances) -> None:
        affordances.controls[:0] = "pedal", "steer", "view", "get_off"


@activity("brake", outcomes=["ride.stopped"])
class Brake(Moving, Activity):
    """Bring the vehicle to a stop on its stand, slowing by `braking` metres a second each second."""

    braking: Rate = 10.0
    affordances = handed(Affordances)

    def tick(self) -> str | None:
        town, (vehicle, chassis) = self.town, self._vehicle()
        if speed := nearer(vehicle.speed, 0.0, self.braking * TICK):
            steering.roll(vehicle, chassis, town, self.affordances.blockers, speed, vehicle.yaw, False)
        else:
            steering.settle(vehicle, chassis, town)
        return "ride.stopped" if steering.is_still(vehicle) else None


@activity("motor")
class Motor(Sounding):
    """Loop a sound at the vehicle. It rises with the speed, and is as recorded at `speed` metres a second."""

    needs = "ride"
    name: AmbienceName
    speed: Annotated[float, Between(0.5, 100)] = 9.0
    world = handed(World)

    def loops(self) -> Iterator[tuple[str, Noise]]:
        if vehicle := self.world.vehicles.get(self.role.subject):
            share = min(abs(vehicle.speed) / self.speed, 1.5)
            at = vehicle.at.raised(1.0)
            volume, pitch = math.sqrt(share), blend(0.45, 1, share)
            yield self.role.name, Noise("ambience", self.name, at, RANGE, volume, pitch)
