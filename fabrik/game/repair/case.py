"""Verbs that call for the repair case, and those of its own machine."""

import math
from typing import Annotated, Literal

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
)
from fabrik.game.geometry import blend, ease_in_out, overshoot, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.level.town import Town
from fabrik.game.repair.case_promises import CallsTheCase, PacksTheCase, case_leaves
from fabrik.game.repair.making_way import make_way, open_bearing
from fabrik.game.repair.work import RepairWork
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Sight
from fabrik.game.verb import Action, Activity, GameVerb, Metres, Timed, action, activity
from fabrik.game.world import World

_PACKING = 1.3  # seconds, as the built-in machine has it


def want_case(machines: RunningMachines, mission: str, wish: str) -> None:
    for role in list(machines.roles.values()):
        if role.owner and (role.chart, role.mission) == ("case", mission):
            machines[role.name].send(f"want.{wish}")


class _AskingForCase(Activity):
    overrides = "case"
    work = handed(RepairWork)
    machines = handed(RunningMachines)

    def resync(self) -> None:
        self.start()

    def undo(self) -> None:
        self._want("away")

    def complete(self) -> None:
        self.start()

    def prepare(self) -> None:
        self.start()

    def _want(self, wish: str) -> None:
        want_case(self.machines, self.work.mission, wish)


@activity("case")
class CallCase(_AskingForCase, CallsTheCase):
    """Have the case beside the object, with its `lid` open or closed. It stays so until told otherwise."""

    lid: Literal["closed", "open"] = "closed"

    def start(self) -> None:
        self._want(self.lid)


@activity("pack_case", outcomes=["case.gone"])
class PackCase(_AskingForCase, PacksTheCase):
    """Have the case close and leave."""

    def start(self) -> None:
        self._want("away")

    def tick(self) -> str | None:
        return None if self.work.repair.case.size else "case.gone"

    def show(self, sight: Sight) -> None:
        sight.focus = self.work.whole()

    def forecast(self, content: CheckContext) -> Forecast:
        leaves = case_leaves(content.chart)
        return Forecast((Happening(("case.gone",), "time", _PACKING, loose=True, needs=(leaves,)),))


class _OfCase(GameVerb):
    needs = "case"
    world = handed(World)
    work = handed(RepairWork)

    def _yaw_to_player(self) -> float:
        return (self.world.player.feet - self.work.case_pose().position).yaw


@action("arrive")
class Arrive(_OfCase, Action):
    """Choose the case's place, from where the player stands now."""

    town = handed(Town)

    def run(self) -> None:
        case = self.work.repair.case
        case.bearing = open_bearing(self.work, self.town, self.world.player.feet)
        case.yaw, case.lift = self._yaw_to_player(), 0.0


@activity("resize", outcomes=["case.resized"])
class Resize(_OfCase, Timed):
    """Grow or shrink the case `to` a share of its size."""

    to: Annotated[float, Between(0, 10)]
    seconds: Seconds = 0.45
    size: float = progress(0.0)

    def start(self) -> None:
        self.size = self.work.repair.case.size

    def tick(self) -> str | None:
        share = self.advance(self.seconds)
        eased = overshoot(share) if self.to > self.size else 1 - overshoot(1 - share)
        self.work.repair.case.size = self.to if share == 1 else blend(self.size, self.to, eased)
        return "case.resized" if share == 1 else None

    def forecast(self, content: CheckContext) -> Forecast:
        resized = Happening(("case.resized",), "time", self.seconds, sets={"@there": self.to > 0})
        return Forecast((resized,), on_start={"@there": True} if self.to else {})


@activity("lid", outcomes=["lid.settled"])
class Lid(_OfCase, Timed):
    """Swing the node named `lid` about its own origin, to so many `degrees`."""

    degrees: Annotated[float, Between(0, 180)]
    seconds: Seconds = 0.8
    lid: float = progress(0.0)

    def start(self) -> None:
        self.lid = self.work.repair.case.lid

    def tick(self) -> str | None:
        share = self.advance(self.seconds)
        self.work.repair.case.lid = blend(self.lid, self.degrees, ease_in_out(share))
        return "lid.settled" if share == 1 else None

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(
            (Happening(("lid.settled",), "time", self.seconds, sets={"@open": self.degrees > 0}),)
        )


@activity("hover")
class Hover(_OfCase, Activity):
    """Face the player, and float up to `height` with a slight wobble when open or `within` some metres.

    With `make_way`, the shut case and the signs move round the object to leave people that many metres.
    """

    within: Metres = 5.0
    height: Metres = 0.8
    make_way: Metres | None = None
    town = handed(Town)

    def tick(self) -> None:
        case = self.work.repair.case
        if not case.size:
            return
        if self.make_way and not case.lid:
            make_way(self.work, self.world, self.town, self.make_way)
        offset = self.work.case_pose().position - self.world.player.feet
        floating = case.lid > 0 or offset.ground_length <= self.within
        phase = self.world.tick * TICK
        case.lift = blend(case.lift, self.height + 0.02 * math.sin(1.7 * phase) if floating else 0.0, 0.06)
        case.wobble = blend(case.wobble, 0.025 * math.sin(1.1 * phase) if floating else 0.0, 0.06)
        if self.work.bench.stand.distances:  # it has been put down
            return
        case.yaw = shortest_turn(case.yaw + 0.04 * shortest_turn(self._yaw_to_player() - case.yaw))
