"""A vehicle that fails rolls to its place on the map, round whatever is in the way."""

import math
from itertools import pairwise
from typing import Annotated

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import handed, progress
from fabrik.content.caches import content_cache
from fabrik.game.actors.blockers import push_from
from fabrik.game.actors.player import slid
from fabrik.game.actors.vehicles import steering
from fabrik.game.actors.vehicles.driving import Moving
from fabrik.game.affordances import Affordances
from fabrik.game.bodies import Place
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import Forecast, Happening
from fabrik.game.geometry import Blocker, Vec, clamp, facing, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.level.pathfinding import Pathfinder
from fabrik.game.level.town import Town
from fabrik.game.verb import Timed, activity

_FAR_FROM_HOME = 30.0  # a vehicle that fails further off than this is found at home,
_LONGEST = 45.0  # and so is one whose way round is longer than this
_STRIDE = 0.5  # metres between the points of a way round
_RUN_IN = 2.5  # metres before its place at which that lines up with it


@activity("coast", outcomes=["ride.stopped"])
class Coast(Moving, Timed):
    """Let the vehicle fail, and roll to its place on the map in about so many `seconds`.

    It goes round what is in its way. If that is too far, or there is no way, it is put there.
    """

    seconds: Annotated[float, Between(0.5, 60)] = 4.5
    x: float = progress(0.0)  # where it began,
    z: float = progress(0.0)
    ahead_x: float = progress(0.0)  # and the curve's handle from there
    ahead_z: float = progress(0.0)
    affordances = handed(Affordances)

    def start(self) -> None:
        vehicle, chassis = self._vehicle()
        away = (chassis.home.at - vehicle.at).ground_length
        # A sixth of the way that its speed would take it, for the curve to begin at that speed.
        handle = facing(vehicle.yaw) * clamp(vehicle.speed * self.seconds / 6, away / 6, away / 2)
        self.x, self.z, self.ahead_x, self.ahead_z = vehicle.at.x, vehicle.at.z, handle.x, handle.z
        if away > _FAR_FROM_HOME or steering.is_home(vehicle, chassis) or self._way_round(chassis.home) == ():
            self.world.player.swing(shortest_turn(chassis.home.yaw - vehicle.yaw))
            steering.put(vehicle, chassis.home)
            self.x, self.z, self.ticks = vehicle.at.x, vehicle.at.z, math.ceil(self.seconds / TICK)

    def tick(self) -> str | None:
        town, (vehicle, chassis) = self.town, self._vehicle()
        share, home, before = 1 - (1 - self.advance(self.seconds)) ** 2, chassis.home, vehicle.yaw
        place = home
        if share < 1:
            way = self._way_round(home)
            at, yaw = _on_the_way(way, share, home) if way else _on_the_curve(*self._setting_out, home, share)
            people = (each for each in self.affordances.blockers if not each.wall)
            if push := push_from(people, at.at_height(vehicle.at.y), steering.RIDER.radius):
                at = slid(town, at.at_height(vehicle.at.y), push, steering.RIDER)
            place = Place(at, before + clamp(shortest_turn(yaw - before), -4 * TICK, 4 * TICK))
        vehicle.speed, vehicle.failing = (place.at - vehicle.at).ground_length / TICK, True
        steering.follow(vehicle, chassis, town, place, parking=share == 1)
        self.world.player.swing(shortest_turn(vehicle.yaw - before))
        return "ride.stopped" if share == 1 and steering.is_still(vehicle) else None

    def stop(self) -> None:
        self._vehicle()[0].failing = False

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast((Happening(("ride.stopped",), "time", self.seconds, loose=True),))

    @property
    def _setting_out(self) -> tuple[Vec, Vec]:
        return Vec(self.x, 0.0, self.z), Vec(self.ahead_x, 0.0, self.ahead_z)

    def _way_round(self, home: Place) -> tuple[Vec, ...] | None:
        return _way_round(self.town, *self._setting_out, home, self.affordances.barred)


def _on_the_curve(start: Vec, handle: Vec, home: Place, share: float) -> tuple[Vec, float]:
    run_in = facing(home.yaw) * ((home.at - start).ground_length * 0.4)
    points = [start, start + handle, home.at - run_in, home.at]
    while len(points) > 2:
        points = [one.towards(other, share) for one, other in pairwise(points)]
    return points[0].towards(points[1], share), (points[1] - points[0]).yaw


def _on_the_way(way: tuple[Vec, ...], share: float, home: Place) -> tuple[Vec, float]:
    index, rest = divmod(share * (len(way) - 1), 1)
    one, other = way[int(index) : int(index) + 2]
    return one.towards(other, rest), home.yaw if other is way[-1] else (other - one).yaw


@content_cache(2)
def _way_round(
    town: Town, start: Vec, handle: Vec, home: Place, barred: tuple[Blocker, ...]
) -> tuple[Vec, ...] | None:
    """Points about a stride apart. None if the plain curve is free, and empty if there is no way."""
    end = home.at.at_height(0)
    finder = Pathfinder(town, start.towards(end, 0.5), barred)
    curve = [_on_the_curve(start, handle, home, each / 40)[0] for each in range(41)]
    if all(finder.is_clear(one, other) for one, other in pairwise(curve) if one != other):
        return None
    run_in, way = end - facing(home.yaw) * _RUN_IN, [start]
    for goal in (run_in, end) if finder.is_clear(run_in, end) else (end,):
        while (goal - way[-1]).length > 1e-6:
            is_near = (goal - way[-1]).length < 2 * _STRIDE  # its place may be nearer a wall than a way is
            point = goal if is_near else finder.next_point(way[-1], goal, 0.0)
            way.append(way[-1] + (point.at_height(0) - way[-1]).at_most(_STRIDE))
            if len(way) * _STRIDE > _LONGEST or not _is_passable(town, way[-2], way[-1], barred):
                return ()
    for _ in range(12):  # which rounds the corners
        for index in range(1, len(way) - 1):
            rounded = way[index].towards(way[index - 1].towards(way[index + 1], 0.5), 0.5)
            if finder.is_clear(way[index - 1], rounded) and finder.is_clear(rounded, way[index + 1]):
                way[index] = rounded
    return tuple(way)


def _is_passable(town: Town, one: Vec, other: Vec, barred: tuple[Blocker, ...]) -> bool:
    one = one.at_height(town.ground(one))
    reached = slid(town, one, (other - one).at_height(0), steering.RIDER)
    return (reached - other).ground_length < 0.2 and not push_from(barred, reached, 0.2)
