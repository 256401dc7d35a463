"""What the player is shown. It is gathered afresh each tick from the running activities, and never saved.

The interface draws it, and autoplay plays from it. Every text is a key of assets/text, or plain words.
"""

from typing import Literal

from attrs import Factory, define, frozen

from fabrik.game.blockers import Blocker
from fabrik.game.geometry import Spot, Vec, facing
from fabrik.game.world import View

LabelKind = Literal["broken", "stowed", "spare", "fitted", "socket", "slot", "scanned", "stand_in"]


@frozen
class Objective:
    text: str
    marker: Spot | None
    away: float  # from the object of the mission that sets it


@frozen
class Label:
    id: str
    kind: LabelKind
    spot: Spot
    text: str = ""
    rating: str = ""
    refused_by: tuple[str, ...] = ()  # the ids of the sockets that a spare was tried in


@frozen
class Prompt:
    text: str
    gesture: Literal["press", "hold", "release"]


@frozen
class Target:
    """Something that can be used by aiming at it from within reach."""

    spot: Spot
    prompt: Prompt


@frozen
class Sign:
    model: str
    position: Vec
    target: str = ""


@frozen
class Scan:
    mission: str
    piece: str
    share: float  # of this piece's sweep
    number: int
    total: int


@frozen
class Sparks:
    spot: Spot
    seconds: float


@frozen
class Carried:
    who: str
    model: str
    bone: str


@frozen
class Riding:
    """The player is at the controls."""

    speed: float
    snagged: bool


@frozen
class Framing:
    """A cinematic has the camera."""

    view: View
    share: float  # how far the view is the cinematic's, and not the player's
    skippable: bool
    still: View | None = None  # at the nearest keyframe, for a player who wants less motion


@frozen
class Title:
    text: str
    opacity: float


@define
class Sight:
    tick: int
    eye: Vec
    yaw: float
    pitch: float
    reach: float
    objective: Objective | None = None
    objective_seconds: float = 0.0  # how long it has been shown
    speaking: bool = False  # a subtitle is up
    focus: Spot | None = None  # what there is to watch
    labels: list[Label] = Factory(list)
    signs: list[Sign] = Factory(list)
    targets: dict[str, Target] = Factory(dict)
    aimed: str | None = None
    prompt: Prompt | None = None
    held: str | None = None  # a label's id,
    landing: str | None = None  # and that of the seat that it would snap to
    scan: Scan | None = None
    sparks: list[Sparks] = Factory(list)
    blockers: list[Blocker] = Factory(list)
    carried: list[Carried] = Factory(list)
    rides: list[str] = Factory(list)  # the targets that are vehicles
    riding: Riding | None = None
    led: bool = False  # the player's feet are not their own
    barred: tuple[Blocker, ...] = ()  # the gates that will not open
    framing: Framing | None = None
    title: Title | None = None
    needed: list[str] = Factory(list)  # the controls that matter now,
    lesson: str | None = None  # and the one that is being taught

    @property
    def camera(self) -> View:
        return self.framing.view if self.framing else View(self.eye, self.yaw, self.pitch)

    def within_reach(self, spot: Spot) -> bool:
        return spot.distance_from(self.eye) <= self.reach

    def aim(self) -> None:
        """Settle on the target that the view points at most squarely."""
        if self.held or not self.targets:
            return
        ray, best = facing(self.yaw, self.pitch), 1.0
        for name, target in self.targets.items():
            depth, miss = target.spot.seen_along(self.eye, ray)
            if depth > 0 and miss / target.spot.radius < best and self.within_reach(target.spot):
                self.aimed, best = name, miss / target.spot.radius
        # A trigger's prompt is its machine's to show. A part's or a vehicle's needs no state of its own.
        if self.aimed and (self.aimed in self.rides or self.targets[self.aimed].prompt.gesture == "hold"):
            self.prompt = self.targets[self.aimed].prompt
