"""What a verb tells the proof: what it can cause, when, where, and what it changes.

A verb may keep notes, which guards test as they do vars. A note is false at first, unless `starts` says
otherwise. Its name says how long it lasts: `#name` with the activity, `@name` with the machine, and `/name`
with the game.
"""

from collections.abc import Mapping
from typing import Literal

from attrs import Factory, frozen

from fabrik.charts.chart import Guard
from fabrik.charts.yaml.nodes import Value
from fabrik.game.geometry import Spot
from fabrik.game.world import Layer

Notes = Mapping[str, Value]


def hidden_note(key: str) -> str:
    return f"/hidden:{key}"


def pose_note(key: str) -> str:
    """The name of the pose that a placement's colliders are in, or False at rest."""
    return f"/pose:{key}"


def value_note(name: str) -> str:
    """Whether a named value is 0.5 or more."""
    return f"/value:{name}"


def place_note(key: str) -> str:
    """The place to which a person or a vehicle was last sent."""
    return f"/at:{key}"


@frozen
class Where:
    """A zone to stand in, or else a spot to have within reach."""

    name: str
    spot: Spot | None = None
    mover: str = ""  # the key of the person or the vehicle that it follows


@frozen
class Happening:
    """It can come while its activity runs, until an outcome has."""

    events: tuple[str, ...]
    by: Literal["time", "player", "chance"]  # what comes by chance is never counted on
    seconds: float = 0.0  # from when it can come; for the player, the handling once they are there
    when: Guard | None = None
    sets: Notes = Factory(dict)
    loose: bool = False  # it may come sooner or later than that, as the end of a line may
    where: Where | None = None
    act: tuple[str, ...] = ()  # what autoplay does for it
    needs: tuple["Promise", ...] = ()
    puts: Where | None = None  # the spot at which it leaves the player, whatever is in the way


@frozen
class Promise:
    """What an interaction machine must always be able to bring about, for the verb that runs it."""

    chart: str
    goal: Guard
    words: str  # which follow "may never"
    told: tuple[Happening, ...] = ()  # what the verb may do to it
    lasts: bool = False  # once it is so, it must stay so while the player does nothing


@frozen
class GateRule:
    key: str
    runs_with: str  # a note
    guards: str  # a zone


@frozen
class Forecast:
    happenings: tuple[Happening, ...] = ()
    starts: Notes = Factory(dict)
    on_start: Notes = Factory(dict)  # or, for an action, on being run
    on_stop: Notes = Factory(dict)
    promises: tuple[Promise, ...] = ()  # without which it traps the player, whatever listens to it
    gait: Mapping[str, float] = Factory(dict)
    holds_the_player: bool = False  # until its outcome
    pen: Spot | None = None  # which the player cannot leave
    gate: GateRule | None = None
    poses: tuple[tuple[str, tuple[Layer, ...]], ...] = ()  # a placement's key, and a pose that it is left in
    marks: Where | None = None  # what the player is told to go to
    settles_in: float = 0.0  # the seconds that `on_start` takes to come true, from each time it is run
