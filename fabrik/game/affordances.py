"""What the running activities let the player do, and put in their way.

It is gathered afresh after each tick and never saved. The next tick's rules read it.
"""

from itertools import islice
from typing import Literal

from attrs import Factory, define, field, frozen

from fabrik.game.geometry import Blocker, Spot, Vec, WorldBox, facing, through_view

_SHAKE = 0.04  # radians by which a hand may miss, since it is less steady than a mouse
_MARGIN = 0.12  # metres by which the middle of the view may miss a thing


@define(unsafe_hash=True)
class Prompt:
    text: str
    gesture: Literal["press", "hold", "release", "none"]  # with none, it says why nothing can be done
    about: str = ""  # a text that stands for `{}` in the other


@define(unsafe_hash=True)
class Target:
    """Something that can be used by aiming at it from within reach."""

    spot: Spot
    prompt: Prompt
    reach: float = 0.0  # from which it can be used even if the player's own is shorter
    boxes: tuple[WorldBox, ...] = ()  # round all of its thing and its sign, for an aim that is on no spot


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
    nearly: bool = False  # it is on one of its target's boxes, and not on the spot


@define
class Aim:
    eye: Vec
    reach: float = 0.0
    targets: dict[str, Target] = Factory(dict)
    offered: list[str] = Factory(list)  # the triggers among them that show their prompts,
    rides: list[str] = Factory(list)  # and those that are vehicles
    aimed: str | None = None
    nearly: bool = False  # as a pointer's
    prompt: Prompt | None = None
    held: str | None = None  # a part's id,
    landing: str | None = None  # and that of the seat that it would snap to
    pointers: dict[str, Pointer] = Factory(dict)  # by side
    down: bool = False  # the use button, on the tick that acts on this aim,
    pressed: bool = False  # and whether it has just gone down
    _eastings: set[float] = field(factory=set, init=False, eq=False)  # the x of the first so many targets
    _counted: int = field(default=0, init=False, eq=False)

    def is_taken(self, spot: Spot) -> bool:
        """Whether a target is just there. Each of hundreds of prompts asks on every tick."""
        for each in islice(self.targets.values(), self._counted, None):
            self._eastings.add(each.spot.centre.x)
        self._counted = len(self.targets)
        return spot.centre.x in self._eastings and any(each.spot == spot for each in self.targets.values())

    def is_on(self, target: str) -> bool:
        """With the middle of the view, or with a hand."""
        return self.aimed == target or (bool(self.pointers) and target in self.all_aimed)

    def presses(self, target: str) -> bool:
        return self.pressed and self.aimed == target

    def holds_down(self, target: str) -> bool:
        return self.down and self.aimed == target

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
    def _aimers(self) -> tuple["Aim | Pointer", ...]:
        return self, *self.pointers.values()

    def pointer(self, side: str) -> Pointer:
        return self.pointers.setdefault(side, Pointer())

    def within_reach(self, spot: Spot) -> bool:
        return spot.distance_from(self.eye) <= self.reach

    def settle(self, yaw: float, pitch: float) -> None:
        """Settle on the target that the view points at most squarely, and on each hand's."""
        for pointer in self.pointers.values():
            ray = through_view(yaw, pitch, pointer.across, pointer.up)
            near = self._targets_within(max(pointer.reach, self.reach))
            aimed = None if pointer.held else self._best_along(ray, near, _SHAKE)
            if not (aimed or pointer.held or pointer.aimed):
                pointer.nearly = bool(aimed := self._first_box_along(ray, near))
            if aimed and aimed not in self.rides:
                pointer.aimed, pointer.prompt = aimed, self.targets[aimed].prompt
        if self.held or not (near := self._targets_within(self.reach)):
            return
        self.aimed = self._best_along(facing(yaw, pitch), near, 0.0)
        if not self.aimed:
            self.aimed = self._first_box_along(facing(yaw, pitch), near)
            self.nearly = bool(self.aimed)
        # A trigger's prompt is its machine's to show. A part's or a vehicle's needs no state of its own.
        shown = (*self.offered, *self.rides)
        if self.aimed and (self.aimed in shown or self.targets[self.aimed].prompt.gesture == "hold"):
            self.prompt = self.targets[self.aimed].prompt

    def forget_near_misses(self) -> None:
        for each in self._aimers:
            if each.nearly:
                each.aimed, each.prompt, each.nearly = None, None, False

    def _targets_within(self, reach: float) -> dict[str, Target]:
        return {
            name: target
            for name, target in self.targets.items()
            if (away := target.spot.distance_from(self.eye)) <= reach or away <= target.reach
        }

    def _best_along(self, ray: Vec, targets: dict[str, Target], slack: float) -> str | None:
        aimed, best = None, 1.0
        for name, target in targets.items():
            depth, miss = target.spot.seen_along(self.eye, ray)
            share = miss / (target.spot.radius + slack * depth)
            if depth > 0 and share < best:
                aimed, best = name, share
        return aimed

    def _first_box_along(self, ray: Vec, targets: dict[str, Target]) -> str | None:
        met = (
            (depth, name)
            for name, target in targets.items()
            for box in target.boxes
            if (depth := box.met_at(self.eye, ray, _MARGIN))
        )
        return min(met, default=(0.0, None))[1]


@define(unsafe_hash=True)
class Objective:
    text: str
    marker: Spot | None
    away: float  # from the object of the mission that sets it


@frozen
class Answer:
    name: str
    text: str


@frozen
class Question:
    """What an `ask` lets the player pick from now."""

    machine: str
    key: str  # of the activity
    options: tuple[Answer, ...]
    line: str = ""
    job: str = ""  # that the machine works for
    asked: int = 0  # on which tick


@define
class Affordances:
    aim: Aim
    blockers: list[Blocker] = Factory(list)
    barred: tuple[Blocker, ...] = ()  # the gates that will not open
    objective: Objective | None = None
    question: Question | None = None
    close_up: bool = False  # the pointer is free, so the player neither walks, looks nor aims
    controls: list[str] = Factory(list)  # those that matter now,
    lesson: str | None = None  # and the one that is being taught
