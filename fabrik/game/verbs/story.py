"""Verbs that lead the player through the town."""

import math
from functools import lru_cache
from operator import attrgetter
from typing import Annotated

from attrs import define, evolve, fields_dict

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import Refers
from fabrik.game import sight as shown
from fabrik.game.sight import Sight
from fabrik.game.stage import Activity, Metres, PlaceName, Stage, activity
from fabrik.game.world import Gait

UNLOCK = "unlock"


@activity("mission", outcomes=["mission.done"])
@define
class Mission(Activity):
    """Start a mission afresh and send it `unlock`. Leaving before it is done rolls it back."""

    needs = "machine"
    name: Annotated[str, Refers("mission")]

    def start(self, stage: Stage) -> None:
        stage.world.missions[self.name] = self.key
        stage.game.machines.restart(self.name)
        stage.game.machines[self.name].send(UNLOCK)

    def resume(self, stage: Stage) -> None:
        if self.name in stage.world.missions:
            stage.world.missions[self.name] = self.key
        else:
            self.start(stage)

    def tick(self, stage: Stage) -> str | None:
        return "mission.done" if stage.game.machines[self.name].finished else None

    def stop(self, stage: Stage) -> None:
        stage.game.machines.abandon(self.name)


@activity("objective")
@define
class Objective(Activity):
    """Say what to do next, with a marker `at` a place.

    An inner state's wins over an outer's, a mission's over the story's, and the nearer mission's of two.
    """

    text: str
    at: PlaceName | None = None

    def show(self, stage: Stage, sight: Sight) -> None:
        bench = stage.game.content.benches.get(stage.mission)
        away = (bench.origin - sight.eye).length if bench else math.inf
        if not (bench and sight.objective) or away <= sight.objective.away:
            sight.objective = shown.Objective(self.text, stage.spot(self.at) if self.at else None, away)


@activity("zone", outcomes=["zone.entered.{name}"])
@define
class Zone(Activity):
    """Wait until the player is in a zone of the map. One who is there already has entered it."""

    name: Annotated[str, Refers("zone")]

    def tick(self, stage: Stage) -> str | None:
        inside = stage.game.content.town.obstacles.is_in(self.name, stage.world.player.feet)
        return f"zone.entered.{self.name}" if inside else None


@activity("player")
@define
class Player(Activity):
    """Set the player's figures, in metres and seconds. `{speed: 0, jump: 0}` locks movement."""

    speed: Annotated[float, Between(0, 100)] | None = None
    jump: Annotated[float, Between(0, 100)] | None = None
    gravity: Annotated[float, Between(1, 100)] | None = None
    reach: Metres | None = None
    eye_height: Annotated[float, Between(0.5, 5)] | None = None
    radius: Annotated[float, Between(0.1, 2)] | None = None

    def start(self, stage: Stage) -> None:
        self.tick(stage)

    def tick(self, stage: Stage) -> None:
        player = stage.world.player
        player.gait = _overridden(player.gait, _figures_of(self))

    def show(self, stage: Stage, sight: Sight) -> None:
        if self.speed and not sight.led:
            sight.needed += "look", "walk"


_FIGURES = tuple(fields_dict(Gait))
_figures_of = attrgetter(*_FIGURES)


@lru_cache(maxsize=16)
def _overridden(gait: Gait, figures: tuple[float | None, ...]) -> Gait:
    return evolve(
        gait, **{name: each for name, each in zip(_FIGURES, figures, strict=True) if each is not None}
    )
