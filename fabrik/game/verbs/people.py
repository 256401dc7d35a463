"""Verbs that tell a person what to do."""

from typing import Annotated

from attrs import define

from fabrik.charts.verbs import Refers, progress
from fabrik.game import people
from fabrik.game.bodies import Body
from fabrik.game.people import PLAYER, STROLL
from fabrik.game.sight import Carried, Sight
from fabrik.game.stage import Activity, Claim, Directing, ModelName, PlacementName, PlaceName, Stage, activity


@activity("walk_to", outcomes=["walk.arrived.{who}"])
@define
class WalkTo(Directing):
    """Have a person walk to a `mark` of the map, round whatever is in the way, and face as the mark does.

    One who can find no way is put there.
    """

    who: PlacementName
    mark: PlaceName
    patience: int = progress(0)
    arrived: bool = progress(False)

    def claim(self, stage: Stage) -> tuple[str, Claim]:
        return stage.game.content.town.key(self.who), Claim.NONE if self.arrived else Claim.WALK

    def tick(self, stage: Stage) -> str | None:
        there = self.arrived or self.claim(stage)[0] not in stage.world.people
        return f"walk.arrived.{self.who}" if there else None

    def direct(self, stage: Stage, body: Body) -> None:
        mark = stage.mark(self.mark, body.yaw)
        self.patience = (self.patience or people.patience(body, mark, STROLL)) - 1
        if not self.patience:
            body.stand(mark)
        self.arrived = people.walk_to(stage.game, self.claim(stage)[0], body, mark, STROLL)


@activity("act")
@define
class Act(Directing):
    """Have a person loop a `clip` while nothing else wants them. They leave off for a player who is near."""

    who: PlacementName
    clip: Annotated[str, Refers("clip")] = "work"

    def claim(self, stage: Stage) -> tuple[str, Claim]:
        return stage.game.content.town.key(self.who), Claim.PASTIME

    def direct(self, stage: Stage, body: Body) -> None:
        people.pass_the_time(stage.game, self.claim(stage)[0], body, self.clip)


@activity("hold")
@define
class Hold(Activity):
    """Hang a `model` on a person's `bone`, or without `who` on the player's, whenever their body is seen.

    It is put away for an interaction that bends that limb.
    """

    model: ModelName
    who: PlacementName | None = None
    bone: Annotated[str, Refers("bone")] = "hand.R"

    def show(self, stage: Stage, sight: Sight) -> None:
        who = stage.game.content.town.key(self.who) if self.who else PLAYER
        sight.carried.append(Carried(who, self.model, self.bone))
