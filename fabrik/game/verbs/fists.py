"""The gesture of two fists, and the verbs of its machine."""

from typing import Literal

from attrs import define

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import losable, progress
from fabrik.game.input import share_of
from fabrik.game.sight import Sight
from fabrik.game.stage import Activity, Metres, Stage, activity


@activity("hands", outcomes=[losable("hands.held")])
@define
class Hands(Activity):
    """Ask for the webcam, and wait for a gesture to be held for some `seconds`, `within` some metres of the
    mission's object. It runs interactions/fists.yaml to its end.

    Not everyone has a camera, so the proof demands another way too.
    """

    runs = "fists"
    gesture: Literal["both_fists"] = "both_fists"
    seconds: Seconds = 1.0
    within: Metres = 6.0
    linger: Seconds = 2.0
    machine: str = progress("")

    def tick(self, stage: Stage) -> str | None:
        machines = stage.game.machines
        if self.machine not in machines:
            if not self.is_made(stage):  # so a game with no webcam runs no machine for one
                return None
            self.machine = machines.spawn("fists", stage.mission, owner=self.key, mission=stage.mission)
        machines[self.machine].tick()  # before its turn, or every gesture would end a tick late
        return "hands.held" if machines[self.machine].finished else None

    def stop(self, stage: Stage) -> None:
        stage.game.machines.dismiss(self.key)

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.webcam = max(sight.webcam or 0.0, self.linger)
        if sight.clench is None and self._is_near(stage):
            sight.clench = 0.0

    def is_made(self, stage: Stage) -> bool:
        return stage.game.input.both_fists and self._is_near(stage)

    def _is_near(self, stage: Stage) -> bool:
        bench = stage.game.content.benches.get(stage.mission)
        return (
            not bench or (stage.world.player.feet - bench.origin).ground_length - bench.radius <= self.within
        )


def _asker(stage: Stage) -> Hands:
    """The verb that started this machine. One from a save that has lost it is about to be dismissed."""
    running = stage.game.machines.running(Hands)
    return next((verb for _, verb in running if verb.machine == stage.machine), Hands())


@activity("await_fists", outcomes=["fists.closed"])
@define
class AwaitFists(Activity):
    """Wait until both hands are fists, near enough to the object."""

    needs = "fists"

    def tick(self, stage: Stage) -> str | None:
        return "fists.closed" if _asker(stage).is_made(stage) else None


@activity("ring", outcomes=["ring.full", "fists.parted"])
@define
class Ring(Activity):
    """Fill a ring while both fists last, in the `seconds` that the mission's `hands` gives."""

    needs = "fists"
    began: int = progress(0)

    def start(self, stage: Stage) -> None:
        self.began = stage.world.tick

    def tick(self, stage: Stage) -> str | None:
        if not _asker(stage).is_made(stage):
            return "fists.parted"
        return "ring.full" if self._share(stage) == 1 else None

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.clench = self._share(stage)

    def _share(self, stage: Stage) -> float:
        return share_of(max(stage.world.tick - self.began, 0) + 1, _asker(stage).seconds)
