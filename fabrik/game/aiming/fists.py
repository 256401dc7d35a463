"""The gesture of two fists, and the verbs of its machine."""

from typing import Literal

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import handed, losable, progress
from fabrik.game.input import Input, share_of
from fabrik.game.level.places import Places
from fabrik.game.narrative.following import follow_owner
from fabrik.game.presence import Presence
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Sight
from fabrik.game.verb import Activity, Metres, Role, activity
from fabrik.game.world import World


@activity("hands", outcomes=[losable("hands.held")])
class Hands(Activity):
    """Ask for the webcam, and wait for a gesture to be held for some `seconds`, `within` some metres of the
    mission's object. It runs interactions/fists.yaml to its end.

    Not everyone has a camera, so the proof demands another way too.
    """

    runs = ("fists",)
    gesture: Literal["both_fists"] = "both_fists"
    seconds: Seconds = 1.0
    within: Metres = 6.0
    linger: Seconds = 2.0
    machine: str = progress("")
    world = handed(World)
    controls = handed(Input)
    machines = handed(RunningMachines)
    places = handed(Places)
    presence = handed(Presence)

    def tick(self) -> str | None:
        machines = self.machines
        if self.machine not in machines:
            if not self.is_made():  # so a game with no webcam runs no machine for one
                return None
            self.machine = machines.spawn("fists", self.role.mission, self)
        machines[self.machine].tick()  # before its turn, or every gesture would end a tick late
        if not machines[self.machine].finished:
            return None
        follow_owner(self.world, machines, self.role)
        return "hands.held"

    def stop(self) -> None:
        self.machines.dismiss(self.key)

    def show(self, sight: Sight) -> None:
        if self.presence.away and not self._is_near():
            return
        sight.webcam = max(sight.webcam or 0.0, self.linger)
        if sight.clench is None and self._is_near():
            sight.clench = 0.0

    def is_made(self) -> bool:
        return self.controls.both_fists and self._is_near()

    def _is_near(self) -> bool:
        if self.places.worksite is None:
            return True
        footprint = self.places.worksite.footprint
        return (self.world.player.feet - footprint.centre).ground_length - footprint.radius <= self.within


def _asker(machines: RunningMachines, role: Role) -> Hands | None:
    """The verb that started this machine. One from a save that has lost it is about to be dismissed."""
    return next((verb for verb in machines.running(Hands) if verb.machine == role.name), None)


@activity("await_fists", outcomes=["fists.closed"])
class AwaitFists(Activity):
    """Wait until both hands are fists, near enough to the object."""

    needs = "fists"
    machines = handed(RunningMachines)

    def tick(self) -> str | None:
        asker = _asker(self.machines, self.role)
        return "fists.closed" if asker and asker.is_made() else None


@activity("ring", outcomes=["ring.full", "fists.parted"])
class Ring(Activity):
    """Fill a ring while both fists last, in the `seconds` that the mission's `hands` gives."""

    needs = "fists"
    began: int = progress(0)
    world = handed(World)
    machines = handed(RunningMachines)

    def start(self) -> None:
        self.began = self.world.tick

    def tick(self) -> str | None:
        if not ((asker := _asker(self.machines, self.role)) and asker.is_made()):
            return "fists.parted"
        return "ring.full" if self._share() == 1 else None

    def show(self, sight: Sight) -> None:
        sight.clench = self._share()

    def _share(self) -> float:
        asker = _asker(self.machines, self.role)
        return share_of(max(self.world.tick - self.began, 0) + 1, asker.seconds) if asker else 0.0
