"""The part of the `World` that is about devices and the close-up."""

from typing import Literal

from attrs import Factory, define, frozen

from fabrik.game.geometry import Vec

# What is in a part's socket is a spare's name, or one of these.
OWN, EMPTY, UNSEEN = "(own)", "(empty)", "(unseen)"
UNSEEN_STOP = -1

ClueKind = Literal["symptoms", "reading", "look", "damage", "blowing", "assembly", "named"]
JoltKind = Literal["click", "seat", "rattle", "spark", "puff", "alive"]
HotspotKind = Literal[
    "control",
    "aside",
    "part",
    "socket",
    "probe",
    "spare",
    "old",
    "station",
    "hint",
    "leave",
    "close",
    "switch",
]
CHORE_BUTTONS = "close", "switch"
BUTTONS = "station", "hint", "leave", *CHORE_BUTTONS


@frozen(cache_hash=True)
class Setup:
    """All of a device that its flow depends on, in the order of its controls and its parts."""

    faults: tuple[str, ...]
    stops: tuple[int, ...]
    sockets: tuple[str, ...]
    blown: tuple[str, ...] = ()  # the parts in whose sockets a spare has burnt out


@frozen(cache_hash=True)
class Clue:
    kind: ClueKind
    subject: str
    shown: Setup  # as it was then
    result: str


@define
class ControlState:
    stop: str  # the last that it came to,
    rising: bool = True  # and whether from below
    value: float = 0.0
    ticks: int = 0  # for which it has been at its last stop, if it springs back
    aside: float = 0.0  # from 0 on the device to 1 on the mat


@define
class DeviceState:
    """It goes by names, so that a save outlasts an edit of the device."""

    digest: str  # of the device that its clues are about
    faults: list[str]
    controls: dict[str, ControlState]
    sockets: dict[str, str]
    blown: list[str] = Factory(list)
    unseen: list[str] = Factory(list)
    clues: list[Clue] = Factory(list)
    mat: list[str] = Factory(list)  # what has come off, in order
    probe: str = ""  # the part whose test point it is on
    readings: dict[str, float] = Factory(dict)  # that nothing has changed since
    station: str = ""  # at which the player stepped back
    pointed_to: str = ""  # the station that the scan found,
    named: list[str] = Factory(list)  # and the parts, if it named them
    explained: list[str] = Factory(list)  # the faults and the spares whose lines have been spoken
    changed: bool = False  # since it was last tried
    hints: int = 0  # asked for since the last progress,
    idle: int = 0  # and the ticks at work since either
    spins: dict[str, list[float]] = Factory(dict)  # each node's angle and speed
    news: list[str] = Factory(list)  # events that the mission has yet to hear


@define
class QueueState:
    """How far a mission has come through its `devices`."""

    device: str = ""  # the last that was dealt
    taken: int = 0  # how many have been,
    dealt: list[str] = Factory(list)  # and the names of those puzzles, since the last time that all had
    on_the_table: bool = False
    mended: list[str] = Factory(list)  # a device for each repair, in order
    last_faults: dict[str, list[str]] = Factory(dict)  # of each of those


@frozen
class HotspotId:
    kind: HotspotKind
    name: str = ""


@define
class InHand:
    """A part or a spare that is being carried."""

    item: str  # a spare's name, or OWN
    part: str  # whose own it is, or else whose socket it came from, if any
    source: HotspotId
    blown: bool = False
    lifted: float = 0.0  # from 0 at its source to 1 at the pointer
    landing: str = ""  # the socket that it is going to, or else the case
    landed: float = 0.0
    shown: float = 0.0  # how far it is held up to be looked at


@define
class Remark:
    """A few words about what the player has just tried."""

    text: str
    subject: str = ""  # a label, for the text's {}
    about: HotspotId | None = None
    ticks: int = 0


@frozen
class Jolt:
    """Something that has just happened to a control or a part, or with no name to the whole device."""

    kind: JoltKind
    name: str
    share: float = 0.0  # of the time for which it shows
    still: bool = False  # for a player who wants less motion


@define
class CloseUp:
    mission: str
    focus: Vec  # the camera looks at this point, from `distance` away
    yaw: float
    pitch: float
    distance: float
    station: int = 0
    orbit: float = 0.0  # radians that the player has gone round the station's view,
    rise: float = 0.0  # and over it
    zoom: float = 1.0
    pan_x: float = 0.0
    pan_y: float = 0.0
    share: float = 0.0  # how far the view is the close-up's, and not the player's
    held_at: int = 0  # the last tick on which a machine kept it up
    tools: float = 0.0  # how far the case and the mat have come into view
    x: float = 0.0  # the pointer
    y: float = 0.0
    down: bool = False
    pressed: bool = False  # on this tick
    hand: str = ""  # the side of the one that has the pointer
    roll: float = 0.0
    turning: int = 0  # which of the keys for the stations is down
    chosen: HotspotId | None = None  # that the pointer hopped to, until it moves
    grasped: HotspotId | None = None
    in_hand: InHand | None = None
    probed: float = 1.0  # how far the probe has come to its point
    tooled: str = ""  # the control that a tool, or the arms, last came out for,
    tool_out: float = 0.0  # and how far it is from the case's lid
    measured: str = ""  # likewise the part, for the meter
    meter_out: float = 0.0
    jolts: list[Jolt] = Factory(list)
    remark: Remark | None = None
    rested: int = 0  # ticks since the last deed ended
    dwelling: HotspotId | None = None  # what the pointer is on,
    dwelt: int = 0  # and for how many ticks

    def let_go(self) -> None:
        self.grasped = self.in_hand = None
