"""Verbs that change one placement of the map. What they set lasts until it is set again, and is saved."""

from collections.abc import Sequence
from typing import Annotated

from fabrik.charts.arguments import Seconds
from fabrik.charts.verbs import Refers, handed
from fabrik.game.check_context import CheckContext, lack
from fabrik.game.forecast import (
    Forecast,
    Happening,
    Notes,
    hidden_note,
    pose_note,
)
from fabrik.game.level.making_room import make_room
from fabrik.game.level.posed_colliders import Pose, name_of
from fabrik.game.level.town import Town
from fabrik.game.verb import Action, Complaints, PlacementName, Timed, action, activity
from fabrik.game.world import Layer, World


def left_in(town: Town, key: str, layers: Sequence[Layer]) -> tuple[Notes, tuple[tuple[str, Pose], ...]]:
    """For a forecast: the note of a placement's pose, and that pose if it moves any collider."""
    pose = town.pose_of(key, layers)
    return {pose_note(key): name_of(pose) or False}, ((key, pose),) if pose else ()


def pose_now(town: Town, world: World, key: str) -> Notes:
    return left_in(town, key, world.poses.get(key, ()))[0]


@action("pose")
class HoldPose(Action):
    """Hold a placement as one of its model's clips has it, some `seconds` in. With no `clip`, it rests.

    It is solid where that puts it.
    """

    lasts = True
    target: PlacementName
    clip: Annotated[str, Refers("clip")] | None = None
    seconds: Seconds = 0.0
    world = handed(World)
    town = handed(Town)

    def run(self) -> None:
        key = self.town.key(self.target)
        self.world.poses.pop(key, None)
        if self.clip:
            self.world.poses[key] = [Layer(self.clip, self.seconds)]

    def check(self, content: CheckContext) -> Complaints:
        yield lack(content.model_of(self.target), "clip", self.clip) if self.clip else None

    def forecast(self, content: CheckContext) -> Forecast:
        layers = [Layer(self.clip, self.seconds)] if self.clip else []
        note, poses = left_in(self.town, self.town.key(self.target), layers)
        return Forecast(on_start=note, poses=poses)

    def notes(self) -> Notes:
        return pose_now(self.town, self.world, self.town.key(self.target))


@activity("animate", outcomes=["animate.ended.{clip}"])
class Animate(Timed):
    """Play one of a placement's clips once. Leaving sooner puts it at the clip's end, where it stays."""

    target: PlacementName
    clip: Annotated[str, Refers("clip")]
    world = handed(World)
    town = handed(Town)

    def tick(self) -> str | None:
        share = self.advance(self._seconds())
        self._pose(share)
        return f"animate.ended.{self.clip}" if share == 1 else None

    def stop(self) -> None:
        self._pose(1.0)

    def _pose(self, share: float) -> None:
        key = self.town.key(self.target)
        self.world.poses[key] = [Layer(self.clip, share * self._seconds())]

    def _seconds(self) -> float:
        town = self.town
        return town.clip_seconds(town.key(self.target), self.clip)

    def check(self, content: CheckContext) -> Complaints:
        yield lack(content.model_of(self.target), "clip", self.clip)

    def forecast(self, content: CheckContext) -> Forecast:
        note, poses = left_in(self.town, self.town.key(self.target), [Layer(self.clip, self._seconds())])
        ended = Happening((f"animate.ended.{self.clip}",), "time", self._seconds(), sets=note)
        return Forecast((ended,), on_stop=note, poses=poses)

    def notes(self) -> Notes:
        return pose_now(self.town, self.world, self.town.key(self.target))


@action("hide")
class Hide(Action):
    """Take a placement out of sight, and out of the way: it blocks and carries nothing.

    That ends any interaction on it.
    """

    lasts = True
    target: PlacementName
    world = handed(World)
    town = handed(Town)

    def run(self) -> None:
        self.world.hidden = sorted({*self.world.hidden, self.town.key(self.target)})
        self.world.opened.pop(self.town.key(self.target), None)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={hidden_note(self.town.key(self.target)): True})

    def notes(self) -> Notes:
        key = self.town.key(self.target)
        return {hidden_note(key): key in self.world.hidden}


@action("reveal")
class Reveal(Action):
    """Undo `hide` or `pick_up`, or shut a `door`. A player in its place is moved to free ground."""

    lasts = True
    target: PlacementName
    world = handed(World)
    town = handed(Town)

    def run(self) -> None:
        before = self.town
        self.world.hidden = sorted(set(self.world.hidden) - {before.key(self.target)})
        self.world.opened.pop(before.key(self.target), None)
        make_room(self.world, before, self.town)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={hidden_note(self.town.key(self.target)): False})
