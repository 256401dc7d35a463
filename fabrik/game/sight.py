"""What the player is shown. It is output only: no rule reads it, and it is never saved.

The interface draws it, and autoplay plays from it. Every text is a key of assets/text, or plain words.
Its records are never changed, but most are not frozen, which would double the time to make them.
"""

from typing import Literal

from attrs import Factory, define, frozen

from fabrik.game.affordances import Aim, Objective, Question
from fabrik.game.close_up_sight import CloseUpSight, Effect
from fabrik.game.control_sight import ControlSight
from fabrik.game.geometry import Blocker, Spot, Vec, blend, blend_turn
from fabrik.game.world import View

LabelKind = Literal[
    "broken", "suspect", "stowed", "spare", "fitted", "socket", "slot", "scanned", "stand_in", "count"
]


@define(unsafe_hash=True)
class Label:
    id: str
    kind: LabelKind
    spot: Spot
    text: str = ""
    rating: str = ""
    refused_by: tuple[str, ...] = ()  # the ids of the sockets that a spare was tried in


@define(unsafe_hash=True)
class Sign:
    model: str
    position: Vec
    target: str = ""
    size: float = 1.0  # from near by
    aside: bool = False  # of a person, or of a job that is not followed


@frozen
class Shelved:
    """One of a mission's devices, which stands on a shelf."""

    mission: str
    device: str
    position: Vec
    yaw: float
    unlit: bool  # as its shelf is, whose room has its light painted on


@frozen
class Scan:
    mission: str
    piece: str
    share: float  # of this piece's sweep
    number: int
    total: int
    job: str = ""  # that the mission works for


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


@frozen
class Listening:
    """The player is in conversation."""

    to: Spot
    target: str  # the person's
    is_said: bool  # the line that waits for the player has been spoken to its end


@define
class Sight:
    tick: int
    eye: Vec
    yaw: float
    pitch: float
    aim: Aim
    objective: Objective | None = None
    objective_seconds: float = 0.0  # how long it has been shown
    jobs: tuple[str, ...] = ()  # those that are listed,
    followed: str = ""  # and the one that the objective is of
    seeking: bool = False  # the objective is a person, and not that
    choice: Question | None = None
    listening: Listening | None = None
    speaking: bool = False  # a subtitle is up
    focus: Spot | None = None  # what there is to watch
    labels: list[Label] = Factory(list)
    signs: list[Sign] = Factory(list)
    shelved: list[Shelved] = Factory(list)
    scan: Scan | None = None
    sparks: list[Sparks] = Factory(list)
    blockers: list[Blocker] = Factory(list)
    carried: list[Carried] = Factory(list)
    riding: Riding | None = None
    led: bool = False  # the player's feet are not their own
    barred: tuple[Blocker, ...] = ()  # the gates that will not open
    framing: Framing | None = None
    close_up: CloseUpSight | None = None
    control: ControlSight | None = None  # one that is there to be used, outside the close-up
    effects: list[Effect] = Factory(list)
    title: Title | None = None
    lesson: str | None = None  # the control that is being taught
    webcam: float | None = None  # while a state asks for it: the seconds for which it then lingers
    clench: float | None = None  # while two fists would do something: how much of their ring is full

    @property
    def camera(self) -> View:
        return self.framing.view if self.framing else self.leaning(View(self.eye, self.yaw, self.pitch))

    @property
    def at_a_device(self) -> CloseUpSight | None:
        """The close-up, while it has the pointer."""
        return self.close_up if self.close_up and self.close_up.active and not self.framing else None

    def leaning(self, own: View) -> View:
        """As far from the player's own view towards the close-up's as it has come."""
        if not self.close_up:
            return own
        near, share = self.close_up.view, self.close_up.share
        yaw, pitch = blend_turn(own.yaw, near.yaw, share), blend(own.pitch, near.pitch, share)
        return View(own.eye.towards(near.eye, share), yaw, pitch)
