"""Verbs that call for the repair case, and those of its own machine."""

import math
from typing import Annotated, Literal

from attrs import define

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import progress
from fabrik.game.geometry import blend, ease_in_out, overshoot, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.sight import Sight
from fabrik.game.stage import Action, Activity, Metres, Stage, Timed, action, activity


def want_case(stage: Stage, wish: str) -> None:
    for machine in stage.game.machines:
        if (
            machine.chart is stage.game.content.interactions["case"]
            and machine.stage.mission == stage.mission
        ):
            machine.send(f"want.{wish}")


def _yaw_to_player(stage: Stage) -> float:
    return (stage.world.player.feet - stage.bench.case_pose(stage.repair).position).yaw


@activity("case")
@define
class CallCase(Activity):
    """Have the case beside the object, with its `lid` open or closed. It stays so until told otherwise."""

    needs = "workpiece"
    lid: Literal["closed", "open"] = "closed"

    def start(self, stage: Stage) -> None:
        want_case(stage, self.lid)


@activity("pack_case", outcomes=["case.gone"])
@define
class PackCase(Activity):
    """Have the case close and leave."""

    needs = "workpiece"

    def start(self, stage: Stage) -> None:
        want_case(stage, "away")

    def tick(self, stage: Stage) -> str | None:
        return None if stage.repair.case.size else "case.gone"

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.focus = stage.bench.whole(stage.repair)


@action("arrive")
@define
class Arrive(Action):
    """Choose the case's place, from where the player stands now."""

    needs = "case"

    def run(self, stage: Stage) -> None:
        case = stage.repair.case
        case.bearing = (stage.world.player.feet - stage.bench.origin).yaw
        case.yaw, case.lift = _yaw_to_player(stage), 0.0


@activity("resize", outcomes=["case.resized"])
@define
class Resize(Timed):
    """Grow or shrink the case `to` a share of its size."""

    needs = "case"
    to: Annotated[float, Between(0, 10)]
    seconds: Seconds = 0.45
    size: float = progress(0.0)

    def start(self, stage: Stage) -> None:
        self.size = stage.repair.case.size

    def tick(self, stage: Stage) -> str | None:
        share = self.advance(self.seconds)
        eased = overshoot(share) if self.to > self.size else 1 - overshoot(1 - share)
        stage.repair.case.size = self.to if share == 1 else blend(self.size, self.to, eased)
        return "case.resized" if share == 1 else None


@activity("lid", outcomes=["lid.settled"])
@define
class Lid(Timed):
    """Swing the node named `lid` about its own origin, to so many `degrees`."""

    needs = "case"
    degrees: Annotated[float, Between(0, 180)]
    seconds: Seconds = 0.8
    lid: float = progress(0.0)

    def start(self, stage: Stage) -> None:
        self.lid = stage.repair.case.lid

    def tick(self, stage: Stage) -> str | None:
        share = self.advance(self.seconds)
        stage.repair.case.lid = blend(self.lid, self.degrees, ease_in_out(share))
        return "lid.settled" if share == 1 else None


@activity("hover")
@define
class Hover(Activity):
    """Face the player, and float up to `height` with a slight wobble when open or `within` some metres."""

    needs = "case"
    within: Metres = 5.0
    height: Metres = 0.8

    def tick(self, stage: Stage) -> None:
        case = stage.repair.case
        if not case.size:
            return
        offset = stage.bench.case_pose(stage.repair).position - stage.world.player.feet
        floating = case.lid > 0 or offset.ground_length <= self.within
        phase = stage.world.tick * TICK
        case.lift = blend(case.lift, self.height + 0.02 * math.sin(1.7 * phase) if floating else 0.0, 0.06)
        case.wobble = blend(case.wobble, 0.025 * math.sin(1.1 * phase) if floating else 0.0, 0.06)
        case.yaw = shortest_turn(case.yaw + 0.04 * shortest_turn(_yaw_to_player(stage) - case.yaw))
