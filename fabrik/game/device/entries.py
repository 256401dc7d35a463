"""The entries of a device's file, as a designer writes them. Their annotations check them."""

from typing import Annotated, ClassVar, Literal

from attrs import Factory, frozen

from fabrik.charts.arguments import Between, Spelt
from fabrik.charts.verbs import Refers
from fabrik.game.controls.control import GESTURES, Control, Gesture
from fabrik.game.geometry import Vec
from fabrik.game.verb import LineId, ModelName, SoundName, Text

MeshName = Annotated[str, Refers("node")]  # a node with something to draw
PointName = Annotated[str, Refers("point")]  # any node
ControlName = Annotated[str, Refers("control")]
PartName = Annotated[str, Refers("part")]
Axis = Annotated[
    str,
    Spelt(
        r"[-+]?[xyzXYZ]|(-?\d*\.?\d+ +){2}-?\d*\.?\d+",
        "x, y, z, -x, -y or -z, or three numbers such as 0 1 0.5",
    ),
]
_FURTHEST = 10  # metres


def axis_of(text: str) -> Vec | None:
    if not text:
        return None
    sign = -1.0 if text.startswith("-") else 1.0
    numbers = (
        map(float, text.split()) if " " in text else (sign * (each == text[-1].lower()) for each in "xyz")
    )
    axis = Vec(*numbers)
    return axis * (1 / axis.length) if axis.length else None


@frozen
class PositionEntry:
    """A control's name, or `name: stop`."""

    named: ClassVar[bool] = True
    name: str
    text: str = ""


@frozen
class MotionEntry:
    """How a control moves. It has one gesture, which names its node."""

    turn: MeshName = ""
    slide: MeshName = ""
    swing: MeshName = ""
    press: MeshName = ""
    plug: MeshName = ""
    rub: MeshName = ""
    axis: Axis = ""
    travel: Annotated[float, Between(-1080, 1080)] | None = None
    stops: tuple[str, ...] = ()
    starts: str = ""
    springs: Annotated[float, Between(0, 60)] = 0.0
    pivot: PointName = ""
    grip: PointName = ""
    loose: PointName = ""
    swapped: PointName = ""
    lead: PointName = ""
    label: Text = ""
    tool: ModelName = ""
    sound: SoundName = ""

    @property
    def gestures(self) -> list[Gesture]:
        return [gesture for gesture in GESTURES if getattr(self, gesture)]

    def control(self, name: str, *, comes_off: bool = False, body: str = "") -> Control:
        gesture = self.gestures[0]
        return Control(
            name,
            gesture,
            getattr(self, gesture),
            self.stops or (*GESTURES[gesture].stops, *["reversed"] * bool(self.swapped)),
            self.label or name,
            axis_of(self.axis),
            self.travel,
            self.pivot,
            self.grip,
            self.loose,
            self.swapped,
            self.lead,
            self.springs,
            comes_off,
            self.tool or "tool_brush" * (gesture == "rub"),
            self.sound,
            body,
        )

    def complaint(self) -> str:
        if len(self.gestures) != 1:
            return f"a control has one gesture, which names its node. Write one of {', '.join(GESTURES)}."
        count, usual = len(self.stops), 2 + bool(self.swapped)
        if (self.loose or self.swapped or self.lead) and not self.plug:
            return "only a plug has 'loose', 'swapped' or 'lead'. Remove it."
        if count and (self.plug or self.rub or self.press) and count != usual:
            return f"this gesture has {usual} stops, and {count} are named. Name {usual}."
        if count == 1 or count > 24 or len(set(self.stops)) < count:
            return "a control has from 2 to 24 stops, each with a name of its own, as in [low, half, high]."
        if self.axis and not axis_of(self.axis):
            return "an axis of three zeros has no direction. Write x, y or z."
        if self.travel == 0:
            return "with a `travel` of 0 it cannot move. Give another, or leave it out."
        if abs(self.travel or 0) > _FURTHEST and not (self.turn or self.swing):
            return f"this gesture's `travel` is in metres, and {_FURTHEST} at most. Write 0.05 for 5 cm."
        return ""


@frozen
class ControlEntry(MotionEntry):
    held_by: tuple[PositionEntry, ...] = ()
    over: tuple[Annotated[str, Refers("thing")], ...] = ()
    comes_off: bool = False
    body: Annotated[str, Refers("interaction")] = ""
    moves: MeshName = ""
    to: PointName = ""

    def complaint(self) -> str:
        if bool(self.moves) != bool(self.to):
            return "`moves` names a node, and `to` the point at which that ends. Write both, or neither."
        return super().complaint()


@frozen
class SymptomEntry:
    text: Text = ""
    glow: MeshName = ""
    spin: MeshName = ""
    axis: Axis = ""
    emit: Annotated[str, Refers("emitter")] = ""
    sound: Annotated[str, Refers("ambience")] = ""
    needs_flow: bool = False
    pivot: PointName = ""
    speed: Annotated[float, Between(0.01, 600)] | None = None
    sweep: Annotated[float, Between(0, 180)] = 0.0
    hours: Annotated[float, Between(0, 24)] = 0.0
    range: Annotated[float, Between(1, 45)] | None = None
    needle: Annotated[float, Between(0, 300)] = 0.0
    fades: bool = False


@frozen
class PartEntry:
    from_: tuple[PartName, ...] = ()
    gives: str = ""
    rating: str = ""
    through: tuple[PositionEntry, ...] = ()
    held_by: tuple[PositionEntry, ...] = ()
    node: MeshName = ""
    probe: PointName = ""
    damage: MeshName = ""
    leaks: Annotated[float, Between(0, 0.8)] = 0.0
    geared: bool = False
    carries: tuple[ControlName, ...] = ()
    label: Text = ""
    working: SymptomEntry | None = None
    failing: SymptomEntry | None = None
    excess: SymptomEntry | None = None
    leaking: SymptomEntry | None = None
    straining: SymptomEntry | None = None
    shares: bool = False
    one_way: bool = False


@frozen
class SpareEntry:
    fits: tuple[PartName, ...]
    model: ModelName = ""
    rating: str = ""
    label: Text = ""
    line: LineId = ""
    sound: Annotated[str, Refers("ambience")] = ""


@frozen
class FaultEntry:
    dead: tuple[PartName, ...] = ()
    unplugged: tuple[ControlName, ...] = ()
    reversed: tuple[ControlName, ...] = ()
    clogged: tuple[ControlName, ...] = ()
    misadjusted: dict[ControlName, str] = Factory(dict)
    wrong: dict[PartName, Annotated[str, Refers("spare")]] = Factory(dict)
    blows: tuple[PartName, ...] = ()
    stalls: tuple[PartName, ...] = ()
    line: LineId = ""


@frozen
class StationEntry:
    at: PointName
    size: Annotated[float, Between(0.1, 30)] = 0.8
    turn: Annotated[float, Between(-360, 360)] = 0.0
    tilt: Annotated[float, Between(-60, 80)] = 10.0
    shows: tuple[Annotated[str, Refers("thing")], ...] = ()
    label: Text = ""
    line: LineId = ""


@frozen
class DeviceEntry:
    model: ModelName
    version: Literal[1] = 1
    description: str = ""
    isolator: ControlName = ""
    at_once: Annotated[int, Between(1, 3)] = 2
    stations: dict[str, StationEntry] = Factory(dict)
    controls: dict[str, ControlEntry] = Factory(dict)
    covers: dict[str, ControlEntry] = Factory(dict)
    parts: dict[str, PartEntry] = Factory(dict)
    spares: dict[str, SpareEntry] = Factory(dict)
    faults: dict[str, FaultEntry] = Factory(dict)
