"""Verbs with which the story offers a vehicle, and takes it back."""

from typing import Literal

from fabrik.charts.chart import IsTrue, Not
from fabrik.charts.machine import Machine
from fabrik.charts.verbs import handed, losable, progress
from fabrik.content.interactions import SUFFIX
from fabrik.game.actors.claims import PLAYER, BodyVerb, Claim
from fabrik.game.actors.vehicles import steering
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
    Promise,
    Where,
    place_note,
)
from fabrik.game.level.places import Places
from fabrik.game.level.town import MOUNT, Town, is_vehicle
from fabrik.game.repair.work import RepairWorks
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Action, Activity, Complaints, PlacementName, action, activity
from fabrik.game.world import World

_UNTOLD = "?"
_WISHES = tuple(Happening((f"want.{wish}",), "chance") for wish in ("free", "parked", "home"))
_LETS_OFF = Promise("ride", Not(IsTrue("@performing")), "let the rider off", _WISHES, lasts=True)


@activity("ride", repeating=[losable("ride.mounted.{vehicle}"), losable("ride.dismounted.{vehicle}")])
class Ride(Activity):
    """Let the player ride a vehicle, by running `ride.yaml` for it.

    `ride_permit.yaml` runs beside that. It hears of each reason not to ride, and says whether the player may.
    """

    needs = "machine"
    runs = ("ride", "ride_permit")
    vehicle: PlacementName
    wanted: str = progress("free")
    aboard: bool = progress(False)
    reasons: str = progress(_UNTOLD)  # those that the permit last heard of
    world = handed(World)
    town = handed(Town)
    machines = handed(RunningMachines)
    works = handed(RepairWorks)
    places = handed(Places)

    def start(self) -> None:
        key, machines = self.town.key(self.vehicle), self.machines
        if any(machines.roles[each.name].subject != key for each in machines.owned_by(self.key)):
            machines.dismiss(self.key)
        if key not in self.town.vehicles:
            return
        steering.vehicle_of(self.world, self.town, key)
        if not self._machines_of("ride"):
            self.wanted, self.reasons = "free", _UNTOLD
            machines.spawn("ride", key, self, subject=key)
        if not self._machines_of("ride_permit"):
            self.reasons = _UNTOLD
            machines.spawn("ride_permit", key, self, subject=key)

    def resume(self) -> None:
        self.start()

    def resync(self) -> None:
        key = self.town.key(self.vehicle)
        self.aboard = self.aboard and self.world.player.body.motion.apparatus != key
        self._send("ride", f"want.{self.wanted}")
        if key in self.town.vehicles:
            self._review(self._reasons(key))
        if vehicle := self.world.vehicles.get(key):
            vehicle.failing = False  # unless a `coast` still says so

    def tick(self) -> str | None:
        key = self.town.key(self.vehicle)
        if key not in self.town.vehicles:
            return None
        if " ".join(reasons := self._reasons(key)) != self.reasons:
            self._review(reasons)
        if self.wanted == "home":
            _fetch(self.world, self.town, self.machines, key)
        if (self.world.player.body.motion.apparatus == key) == self.aboard:
            return None
        self.aboard = not self.aboard
        return f"ride.{'mounted' if self.aboard else 'dismounted'}.{self.vehicle}"

    def stop(self) -> None:
        self.machines.dismiss(self.key)
        key = self.town.key(self.vehicle)
        if vehicle := self.world.vehicles.get(key):
            vehicle.speed = 0.0

    def check(self, content: CheckContext) -> Complaints:
        return _not_a_vehicle(content, self.vehicle)

    def want(self, wish: str) -> None:
        if wish != self.wanted:
            self.wanted = wish
            self._send("ride", f"want.{wish}")

    def _review(self, reasons: list[str]) -> None:
        self.reasons = " ".join(reasons)
        self._send("ride_permit", "review", *(f"reason.{each}" for each in reasons), "decide")

    def _reasons(self, key: str) -> list[str]:
        world, town, machines = self.world, self.town, self.machines
        parks = [park.home for park in machines.running(Park) if town.key(park.vehicle) == key]
        works = (self.works.get(name) for name in world.missions if not machines[name].finished)
        verbs = machines.running(BodyVerb) if world.player.led else []
        claims = (verb.claim() for verb in verbs if verb.may_want_the_player and verb.role.subject != key)
        reasons = {
            "recalled": any(parks),
            "mending": any(work and work.bench.placement is town.vehicles[key].placement for work in works),
            "parked": bool(parks),
            "bubble": bool(world.bubbles),
            "busy": any(who == PLAYER and claim for who, claim in claims),
            "hidden": key in world.hidden,
        }
        return [name for name, holds in reasons.items() if holds]

    def _machines_of(self, chart: str) -> list[Machine]:
        return [each for each in self.machines.owned_by(self.key) if each.chart.name == chart]

    def _send(self, chart: str, *events: str) -> None:
        for machine in self._machines_of(chart):
            for event in events:
                machine.send(event)

    def forecast(self, content: CheckContext) -> Forecast:
        """A vehicle that is within reach takes its rider over to it, even through a fence."""
        happenings = [Happening((each.name,), "chance") for each in content.call.repeating]
        there = self.places.where(self.vehicle)
        happenings.append(Happening((f"ride.mounted.{self.vehicle}",), "chance", where=there, puts=there))
        return Forecast(tuple(happenings), promises=(_LETS_OFF,))


@action("permit")
class Permit(Action):
    """Send this vehicle's `ride.yaml` the event `want.free`, `want.parked` or `want.home`, if that is news.

    A vehicle that is wanted `home` is put there as soon as nobody is on it.
    """

    needs = "ride_permit"
    to: Literal["free", "parked", "home"]
    machines = handed(RunningMachines)

    def run(self) -> None:
        for ride in self.machines.running(Ride):
            if ride.key == self.role.owner:
                ride.want(self.to)


@activity("park", outcomes=["ride.parked.{vehicle}"])
class Park(Activity):
    """Have the player stop and get off a vehicle, and stay off it.

    With `home`, it fails and coasts to its place on the map. If nobody is on it, it is put there.
    """

    needs = "machine"
    vehicle: PlacementName
    home: bool = False
    world = handed(World)
    town = handed(Town)
    machines = handed(RunningMachines)

    def tick(self) -> str | None:
        town = self.town
        key = town.key(self.vehicle)
        if self.home and key in town.vehicles:
            _fetch(self.world, self.town, self.machines, key)
        return None if _is_in_use(self.machines, key) else f"ride.parked.{self.vehicle}"

    def check(self, content: CheckContext) -> Complaints:
        return _not_a_vehicle(content, self.vehicle)

    def forecast(self, content: CheckContext) -> Forecast:
        parked, key = (f"ride.parked.{self.vehicle}",), self.town.key(self.vehicle)
        happenings = [Happening(parked, "time", loose=True)]
        if not self.home:
            return Forecast(tuple(happenings))
        if any(self.town.key(ride.vehicle) == key for chart in content.charts for ride in chart.verbs(Ride)):
            home = Where(self.vehicle, self.town.spot(self.vehicle))
            happenings.append(Happening(parked, "chance", puts=home))
        return Forecast(tuple(happenings), on_start={place_note(key): False})


def _is_in_use(machines: RunningMachines, key: str) -> bool:
    """From walking up to it until the last step away."""
    claims = (verb.claim() for verb in machines.running(BodyVerb) if verb.role.subject == key)
    return (PLAYER, Claim.VEHICLE) in claims


def _not_a_vehicle(content: CheckContext, name: str) -> Complaints:
    if (model := content.model_name(name)) and not is_vehicle(content.assets, model):
        yield f"'{name}' is no vehicle. Write assets/models/{model}/{model}.{MOUNT}{SUFFIX}."


def _fetch(world: World, town: Town, machines: RunningMachines, key: str) -> None:
    vehicle, chassis = world.vehicles.get(key), town.vehicles[key]
    if vehicle and not steering.is_home(vehicle, chassis) and not _is_in_use(machines, key):
        steering.put(vehicle, chassis.home)
        vehicle.pitch = 0.0
