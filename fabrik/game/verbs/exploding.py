"""Verbs that take the object apart and put it together again."""

from typing import Annotated

from attrs import define

from fabrik.charts.arguments import Between, Seconds, Spelt
from fabrik.charts.verbs import losable, progress
from fabrik.game import bubbles
from fabrik.game.geometry import blend, ease_in_out, ease_out, expo_out, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.sight import Sight, Sparks
from fabrik.game.stage import Activity, Metres, Stage, Timed, activity
from fabrik.game.world import Bubble


@activity("explode", outcomes=[losable("model.settled")])
@define
class Explode(Timed):
    """Pull the object's pieces away from its centre. They stay apart until `assemble`."""

    needs = "workpiece"
    distance: Metres = 1.2
    seconds: Seconds = 1.5
    spread: float = progress(0.0)

    def start(self, stage: Stage) -> None:
        self.spread = stage.repair.spread

    def tick(self, stage: Stage) -> str | None:
        share = self.advance(self.seconds)
        stage.repair.spread = blend(self.spread, self.distance, ease_out(share))
        return "model.settled" if share == 1 else None

    def stop(self, stage: Stage) -> None:
        stage.repair.spread = self.distance


@activity("assemble", outcomes=[losable("model.settled")])
@define
class Assemble(Timed):
    """Bring the pieces back to where the modeller put them, and turn the object back."""

    needs = "workpiece"
    seconds: Seconds = 1.5
    spread: float = progress(0.0)
    turn: float = progress(0.0)

    def start(self, stage: Stage) -> None:
        self.spread, self.turn = stage.repair.spread, stage.repair.turn

    def tick(self, stage: Stage) -> str | None:
        share = self.advance(self.seconds)
        stage.repair.spread = blend(self.spread, 0.0, ease_in_out(share))
        stage.repair.turn = blend(self.turn, 0.0, ease_in_out(share))
        return "model.settled" if share == 1 else None

    def stop(self, stage: Stage) -> None:
        stage.repair.spread = stage.repair.turn = 0.0


@activity("turntable")
@define
class Turntable(Activity):
    """Let the player turn the object, at `speed` radians a second."""

    needs = "workpiece"
    speed: Annotated[float, Between(0, 20)] = 1.8

    def tick(self, stage: Stage) -> None:
        if turn := stage.game.input.turn:
            stage.repair.turn = shortest_turn(stage.repair.turn + turn * self.speed * TICK)

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.needed.append("turn")


@activity("sparkle")
@define
class Sparkle(Timed):
    """Send up a shower of particles round the object."""

    needs = "workpiece"

    def tick(self, stage: Stage) -> None:
        self.ticks += 1

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.sparks.append(Sparks(stage.bench.whole(stage.repair), self.ticks * TICK))


@activity("focus_bubble")
@define
class FocusBubble(Timed):
    """Grow a dark bubble round the object, whose soft wall keeps the player in. It shrinks on exit.

    It is larger than `radius` if the object and its case need the room.
    """

    needs = "workpiece"
    radius: Annotated[float, Between(3, 100)] = 10.0
    tint: Annotated[str, Spelt(r"#[0-9a-fA-F]{6}", 'a colour in quotes, such as "#060814"')] = "#060814"
    opacity: Annotated[float, Between(0, 1)] = 0.92
    grow: Seconds = 2.5
    shrink: Seconds = 1.2

    def tick(self, stage: Stage) -> None:
        world = stage.world
        full = max(self.radius, stage.bench.room)
        radius = full * expo_out(self.advance(self.grow))
        world.bubbles[stage.mission] = bubble = Bubble(
            stage.bench.origin, self.tint, self.opacity, self.shrink, full, radius, radius, world.tick
        )
        bubbles.keep_inside(world.player, bubble)

    def show(self, stage: Stage, sight: Sight) -> None:
        sight.focus = stage.bench.whole(stage.repair)
