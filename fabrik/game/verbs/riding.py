"""Verbs with which the story offers a vehicle, and takes it back."""

from attrs import define

from fabrik.charts.verbs import losable, progress
from fabrik.game import vehicles
from fabrik.game.people import PLAYER
from fabrik.game.stage import Activity, Claim, Directing, PlacementName, Stage, activity


@activity("ride", repeating=[losable("ride.mounted.{vehicle}"), losable("ride.dismounted.{vehicle}")])
@define
class Ride(Activity):
    """Let the player ride a vehicle, by running `ride.yaml` for it.

    That is sent `want.home` while a mission is mending the vehicle, `want.parked` during any focus bubble or
    when another verb wants the player's body, and otherwise `want.free`.
    """

    needs = "machine"
    runs = "ride"
    vehicle: PlacementName
    wanted: str = progress("free")
    aboard: bool = progress(False)

    def start(self, stage: Stage) -> None:
        town, machines = stage.game.content.town, stage.game.machines
        key = town.key(self.vehicle)
        if any(each.stage.subject != key for each in machines.owned_by(self.key)):
            machines.dismiss(self.key)
        if key in town.vehicles and not machines.owned_by(self.key):
            self.wanted = "free"
            vehicles.vehicle_of(stage.world, town, key)
            machines.spawn(self.runs, key, owner=self.key, mission=stage.mission, subject=key)

    def resume(self, stage: Stage) -> None:
        self.start(stage)

    def tick(self, stage: Stage) -> str | None:
        key = stage.game.content.town.key(self.vehicle)
        if key not in stage.game.content.town.vehicles:
            return None
        if (wanted := _wanted(stage, key)) != self.wanted:
            self.wanted = wanted
            for machine in stage.game.machines.owned_by(self.key):
                machine.send(f"want.{wanted}")
        if wanted == "home":
            _fetch(stage, key)
        if (stage.world.player.body.motion.apparatus == key) == self.aboard:
            return None
        self.aboard = not self.aboard
        return f"ride.{'mounted' if self.aboard else 'dismounted'}.{self.vehicle}"

    def stop(self, stage: Stage) -> None:
        stage.game.machines.dismiss(self.key)
        key = stage.game.content.town.key(self.vehicle)
        if vehicle := stage.world.vehicles.get(key):
            vehicle.speed = 0.0


@activity("park", outcomes=["ride.parked.{vehicle}"])
@define
class Park(Activity):
    """Have the player stop and get off a vehicle, and stay off it.

    With `home`, it fails and coasts to its place on the map. If nobody is on it, it is put there.
    """

    needs = "machine"
    vehicle: PlacementName
    home: bool = False

    def tick(self, stage: Stage) -> str | None:
        town = stage.game.content.town
        key = town.key(self.vehicle)
        if self.home and key in town.vehicles:
            _fetch(stage, key)
        return None if _is_in_use(stage, key) else f"ride.parked.{self.vehicle}"


def _wanted(stage: Stage, key: str) -> str:
    game, world, town = stage.game, stage.world, stage.game.content.town
    parks = [park.home for _, park in game.machines.running(Park) if town.key(park.vehicle) == key]
    benches = (game.content.benches.get(name) for name in world.missions if not game.machines[name].finished)
    if any(parks) or any(bench and bench.placement is town.vehicles[key].placement for bench in benches):
        return "home"
    verbs = game.machines.running(Directing) if world.player.led else []
    claims = (verb.claim(its) for its, verb in verbs if its.subject != key)
    busy = any(who == PLAYER and claim for who, claim in claims)
    return "parked" if parks or busy or world.bubbles or key in world.hidden else "free"


def _is_in_use(stage: Stage, key: str) -> bool:
    """From walking up to it until the last step away."""
    claims = (verb.claim(its) for its, verb in stage.game.machines.running(Directing) if its.subject == key)
    return (PLAYER, Claim.VEHICLE) in claims


def _fetch(stage: Stage, key: str) -> None:
    vehicle, chassis = stage.world.vehicles.get(key), stage.game.content.town.vehicles[key]
    if vehicle and not vehicles.is_home(vehicle, chassis) and not _is_in_use(stage, key):
        vehicles.put(vehicle, chassis.home)
        vehicle.pitch = 0.0
