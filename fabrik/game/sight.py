"""What the player is shown. It is gathered afresh each tick from the running activities, and never saved.

The interface draws it, and autoplay plays from it. Every text is a key of assets/text, or plain words.
Its records are never changed, but most are not frozen, which would double the time to make them.
"""

from typing import Literal

from attrs import Factory, define, frozen

from fabrik.game.blockers import Blocker
from fabrik.game.geometry import Spot, Vec, facing, through_view
from fabrik.game.world import View

LabelKind = Literal["broken", "stowed", "spare", "fitted", "socket", "slot", "scanned", "stand_in"]

_SHAKE = 0.04  # radians by which a hand may miss, since it is less steady than a mouse


@define(unsafe_hash=True)
class Objective:
    text: str
    marker: Spot | None
    away: float  # from the object of the mission that sets it


@define(unsafe_hash=True)
class Label:
    id: str
    kind: LabelKind
    spot: Spot
    text: str = ""
    rating: str = ""
    refused_by: tuple[str, ...] = ()  # the ids of the sockets that a spare was tried in


@define(unsafe_hash=True)
class Prompt:
    text: str
    gesture: Literal["press", "hold", "release"]


@define(unsafe_hash=True)
class Target:
    """Something that can be used by aiming at it from within reach."""

    spot: Spot
    prompt: Prompt


@define(unsafe_hash=True)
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
    kind: Literal["sparkle", "lanterns"] = "sparkle"


@frozen
class Carried:
    who: str
    model: str
    bone: str


@define(unsafe_hash=True)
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
class Pointer:
    """One of the player's hands. It aims and carries as the middle of the view does."""

    across: float = 0.0
    up: float = 0.0
    reach: float = 0.0
    aimed: str | None = None
    prompt: Prompt | None = None
    held: str | None = None
    landing: str | None = None
    ring: float = 0.0  # how much of its confirming is done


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
    offered: list[str] = Factory(list)  # the triggers among them that show their prompts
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
    webcam: float | None = None  # while a state asks for it: the seconds for which it then lingers
    pointers: dict[str, Pointer] = Factory(dict)  # by side
    clench: float | None = None  # while two fists would do something: how much of their ring is full

    @property
    def camera(self) -> View:
        return self.framing.view if self.framing else View(self.eye, self.yaw, self.pitch)

    @property
    def all_aimed(self) -> list[str]:
        return [each.aimed for each in self._aimers if each.aimed]

    @property
    def all_held(self) -> list[str]:
        return [each.held for each in self._aimers if each.held]

    @property
    def all_landings(self) -> list[str]:
        return [each.landing for each in self._aimers if each.landing]

    @property
    def _aimers(self) -> tuple["Sight | Pointer", ...]:
        return self, *self.pointers.values()

    def pointer(self, side: str) -> Pointer:
        return self.pointers.setdefault(side, Pointer())

    def within_reach(self, spot: Spot) -> bool:
        return spot.distance_from(self.eye) <= self.reach

    def aim(self) -> None:
        """Settle on the target that the view points at most squarely, and on each hand's."""
        for pointer in self.pointers.values():
            ray = through_view(self.yaw, self.pitch, pointer.across, pointer.up)
            aimed = None if pointer.held else self._best_along(ray, pointer.reach, _SHAKE)
            if aimed and aimed not in self.rides:
                pointer.aimed, pointer.prompt = aimed, self.targets[aimed].prompt
        if self.held or not self.targets:
            return
        self.aimed = self._best_along(facing(self.yaw, self.pitch), self.reach, 0.0)
        # A trigger's prompt is its machine's to show. A part's or a vehicle's needs no state of its own.
        shown = (*self.offered, *self.rides)
        if self.aimed and (self.aimed in shown or self.targets[self.aimed].prompt.gesture == "hold"):
            self.prompt = self.targets[self.aimed].prompt

    def _best_along(self, ray: Vec, reach: float, slack: float) -> str | None:
        aimed, best = None, 1.0
        for name, target in self.targets.items():
            depth, miss = target.spot.seen_along(self.eye, ray)
            share = miss / (target.spot.radius + slack * depth)
            if depth > 0 and share < best and target.spot.distance_from(self.eye) <= reach:
                aimed, best = name, share
        return aimed
