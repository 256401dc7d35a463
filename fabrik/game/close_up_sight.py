"""What the player is shown of a device, and of the close-up.

A point of the close-up's stage is a complex number: right of the middle of the view, and above it, in half
heights of a 16:9 view. The window always shows the whole stage.
"""

from typing import Literal

from attrs import Factory, define, frozen

from fabrik.game.device_state import Clue, HotspotId, Jolt, Remark, Setup
from fabrik.game.geometry import Vec
from fabrik.game.world import View


@frozen
class FirstStep:
    """One thing to be done first."""

    action: str  # a text, in which {} stands for the label
    label: str
    stop: str = ""  # of a control that has more than two
    times: int = 1


@frozen
class Reason:
    """Why a thing cannot be worked yet."""

    text: str
    subject: str  # a label, for the text's {}
    steps: tuple[FirstStep, ...] = ()  # which stand for it instead, where a label would not say enough


@define(unsafe_hash=True)
class Hotspot:
    """Something that the pointer can be on."""

    id: HotspotId
    centre: complex
    reach: complex  # half its width, and half its height
    label: str = ""
    action: str = ""  # a text, in which {} stands for the label
    detail: str = ""  # a rating, a stop, or what is seen of a part that is out
    hindered: Reason | None = None

    def holds(self, point: complex) -> bool:
        offset = point - self.centre
        return abs(offset.real) <= self.reach.real and abs(offset.imag) <= self.reach.imag


@define(unsafe_hash=True)
class GesturePath:
    """How the control under the pointer, or in the hand, is moved."""

    gesture: str
    value: float
    stops: int
    path: tuple[complex, ...]  # of its grip, evenly spaced over its values
    centre: complex
    sweep: float  # radians anticlockwise from end to end, for what turns
    towards: float  # the value that one press would take it to


@define(unsafe_hash=True)
class Measurement:
    part: str
    label: str
    text: str  # such as `11.5 V`
    expected: str
    share: float  # of what is expected
    instrument: Literal["meter", "gauge"]
    at: complex | None  # its test point, if that is in view
    live: bool  # the probe is on it
    idle: bool = False  # a switch before it is off, so that it says nothing of the parts
    blames: bool = False  # it is wrong, and those before it have been read and are right


@frozen
class FlowStep:
    """One part, in the strip that shows the way that the flow goes."""

    name: str
    label: str
    sources: tuple[str, ...]
    suspected: bool  # the scan or a hint has named it
    measurable: bool  # it has a test point


@frozen
class Hint:
    """Each text has a {}, for which the label after it stands."""

    why: str = ""
    why_about: str = ""
    deed: str = ""
    deed_about: str = ""
    marks: HotspotId | None = None


@frozen
class Effect:
    """A symptom, as it shows now."""

    mission: str
    kind: Literal["glow", "emit", "text", "spin"]
    name: str  # of a node, or a text
    strength: float  # or the angle, of what spins once its repair is over
    failing: bool
    at: Vec


@define
class CloseUpSight:
    mission: str
    view: View
    share: float  # how far the view is the close-up's, and not the player's
    distance: float  # from the eye to what it looks at
    active: bool = False  # or else it is on its way back to the player, and has nothing more
    pointer: complex = 0j
    hotspots: list[Hotspot] = Factory(list)  # none while there is nothing to do but watch
    aimed: Hotspot | None = None
    grasped: HotspotId | None = None
    down: bool = False
    motion: GesturePath | None = None
    carrying: Hotspot | None = None  # what is in the hand, named as it was where it was taken,
    drop: str = ""  # and a text that says what letting go would do
    held_up: bool = False  # in the middle, to be looked at
    inside: bool = False  # the case is open, and covers may come off
    station: int = 0
    pointed_to: int | None = None  # the station that the scan found
    steady: bool = True  # the camera has arrived
    rested: float = 0.0  # seconds since the last deed ended
    dwelt: float = 0.0  # and for which the label under the pointer has been shown
    readings: list[Measurement] = Factory(list)
    metering: bool = False  # the instrument is up, and its probe at rest
    jolts: list[tuple[Jolt, complex]] = Factory(list)
    flow: list[FlowStep] = Factory(list)
    remark: Remark | None = None
    reason: Reason | None = None  # in full, if the remark is on what cannot move yet
    marked: list[HotspotId] = Factory(list)  # all that the remark is about
    hint: Hint | None = None
    hints: int = 0  # how many of the three have been asked for
    offers_hint: bool = False
    switched_on: bool = False  # its isolator
    shown: Setup | None = None  # all that the player has seen of how it is,
    clues: tuple[Clue, ...] = ()  # and all that they have found out

    def hotspot(self, wanted: HotspotId | None) -> Hotspot | None:
        return next((each for each in self.hotspots if each.id == wanted), None)
