"""Verbs that take the object apart and put it together again."""

from typing import Annotated

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import handed, losable, progress
from fabrik.game.affordances import Affordances
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
)
from fabrik.game.geometry import blend, ease_in_out, ease_out, shortest_turn
from fabrik.game.input import TICK, Input
from fabrik.game.presence import Presence
from fabrik.game.repair.work import RepairWork
from fabrik.game.sight import Sight, Sparks
from fabrik.game.verb import Activity, Metres, Timed, activity


@activity("explode", outcomes=[losable("model.settled")])
class Explode(Timed):
    """Pull the object's pieces away from its centre. They stay apart until `assemble`."""

    distance: Metres = 1.2
    seconds: Seconds = 1.5
    spread: float = progress(0.0)
    work = handed(RepairWork)

    def start(self) -> None:
        self.spread = self.work.repair.spread

    def tick(self) -> str | None:
        share = self.advance(self.seconds)
        self.work.repair.spread = blend(self.spread, self.distance, ease_out(share))
        return "model.settled" if share == 1 else None

    def stop(self) -> None:
        self.work.repair.spread = self.distance

    def undo(self) -> None:
        self.work.repair.spread = self.work.repair.turn = 0.0

    def complete(self) -> None:
        self.stop()

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast((Happening(("model.settled",), "time", self.seconds),))


@activity("assemble", outcomes=[losable("model.settled")])
class Assemble(Timed):
    """Bring the pieces back to where the modeller put them, and turn the object back."""

    seconds: Seconds = 1.5
    spread: float = progress(0.0)
    turn: float = progress(0.0)
    work = handed(RepairWork)

    def start(self) -> None:
        self.spread, self.turn = self.work.repair.spread, self.work.repair.turn

    def tick(self) -> str | None:
        share = self.advance(self.seconds)
        self.work.repair.spread = blend(self.spread, 0.0, ease_in_out(share))
        self.work.repair.turn = blend(self.turn, 0.0, ease_in_out(share))
        return "model.settled" if share == 1 else None

    def stop(self) -> None:
        self.work.repair.spread = self.work.repair.turn = 0.0

    def complete(self) -> None:
        self.stop()

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast((Happening(("model.settled",), "time", self.seconds),))


@activity("turntable")
class Turntable(Activity):
    """Let the player turn the object, at `speed` radians a second. A job's turns only from close by."""

    speed: Annotated[float, Between(0, 20)] = 1.8
    controls = handed(Input)
    presence = handed(Presence)
    work = handed(RepairWork)

    def tick(self) -> None:
        if (turn := self.controls.turn) and not self.presence.away:
            self.work.repair.turn = shortest_turn(self.work.repair.turn + turn * self.speed * TICK)

    def offer(self, affordances: Affordances) -> None:
        if not self.presence.away:
            affordances.controls.append("turn")


@activity("sparkle")
class Sparkle(Timed):
    """Send up a shower of particles round the object."""

    work = handed(RepairWork)

    def tick(self) -> None:
        self.ticks += 1

    def show(self, sight: Sight) -> None:
        sight.sparks.append(Sparks(self.work.whole(), self.ticks * TICK))
