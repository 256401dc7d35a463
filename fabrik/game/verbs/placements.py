"""Verbs that change one placement of the map. What they set lasts until it is set again, and is saved."""

from typing import Annotated

from attrs import define

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import Refers
from fabrik.game import vehicles
from fabrik.game.apparatus import clip_seconds
from fabrik.game.bodies import Body
from fabrik.game.stage import Action, PlacementName, PlaceName, Stage, Timed, action, activity
from fabrik.game.world import Layer


@action("place")
@define
class Place(Action):
    """Put a person or a vehicle `at` a place, facing as that does."""

    target: PlacementName
    at: PlaceName

    def run(self, stage: Stage) -> None:
        town, place = stage.game.content.town, stage.mark(self.at, 0.0)
        key = town.key(self.target)
        if key in town.people:
            stage.world.people[key] = Body(place.at, place.yaw)
        elif key in town.vehicles:
            vehicle = vehicles.vehicle_of(stage.world, town, key)
            vehicles.put(vehicle, place)
            vehicles.set_down(vehicle, town.vehicles[key], town)


@action("pose")
@define
class Pose(Action):
    """Hold a placement as one of its model's clips has it, some `seconds` in. With no `clip`, it rests."""

    target: PlacementName
    clip: Annotated[str, Refers("clip")] | None = None
    seconds: Seconds = 0.0

    def run(self, stage: Stage) -> None:
        key = stage.game.content.town.key(self.target)
        stage.world.poses.pop(key, None)
        if self.clip:
            stage.world.poses[key] = [Layer(self.clip, self.seconds)]


@activity("animate", outcomes=["animate.ended.{clip}"])
@define
class Animate(Timed):
    """Play one of a placement's clips once. Leaving sooner puts it at the clip's end, where it stays."""

    target: PlacementName
    clip: Annotated[str, Refers("clip")]

    def tick(self, stage: Stage) -> str | None:
        share = self.advance(self._seconds(stage))
        self._pose(stage, share)
        return f"animate.ended.{self.clip}" if share == 1 else None

    def stop(self, stage: Stage) -> None:
        self._pose(stage, 1.0)

    def _pose(self, stage: Stage, share: float) -> None:
        key = stage.game.content.town.key(self.target)
        stage.world.poses[key] = [Layer(self.clip, share * self._seconds(stage))]

    def _seconds(self, stage: Stage) -> float:
        town = stage.game.content.town
        return clip_seconds(town, town.key(self.target), self.clip)


@action("hide")
@define
class Hide(Action):
    """Take a placement out of sight, which ends any interaction on it. Its colliders stay."""

    target: PlacementName

    def run(self, stage: Stage) -> None:
        stage.world.hidden = sorted({*stage.world.hidden, stage.game.content.town.key(self.target)})


@action("reveal")
@define
class Reveal(Action):
    """Undo `hide`."""

    target: PlacementName

    def run(self, stage: Stage) -> None:
        stage.world.hidden = sorted(set(stage.world.hidden) - {stage.game.content.town.key(self.target)})
