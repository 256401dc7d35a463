"""What a control is, and what each gesture takes for granted."""

from typing import Literal

from attrs import frozen

from fabrik.game.geometry import Vec

Gesture = Literal["turn", "slide", "swing", "press", "plug", "rub"]


@frozen
class GestureKind:
    stops: tuple[str, ...]
    travel: float  # degrees, or else lengths of the node along its axis
    seconds: float  # from end to end, when one key works it
    ticks: int  # how many times it sounds on the way


GESTURES: dict[Gesture, GestureKind] = {
    "turn": GestureKind(("off", "on"), -270.0, 0.9, 9),
    "slide": GestureKind(("shut", "open"), 0.8, 0.45, 4),
    "swing": GestureKind(("shut", "open"), 105.0, 0.7, 3),
    "press": GestureKind(("off", "on"), -0.3, 0.15, 2),
    "plug": GestureKind(("in", "out"), 1.6, 0.45, 3),
    "rub": GestureKind(("dirty", "clean"), 0.0, 1.6, 7),
}


@frozen
class Control:
    """Its value runs from 0, as it was modelled, to 1. Its stops are evenly spaced, from end to end."""

    name: str
    gesture: Gesture
    node: str
    stops: tuple[str, ...]
    label: str
    axis: Vec | None = None  # in its model's space
    travel: float | None = None  # degrees or metres
    pivot: str = ""  # these four are points of the model
    grip: str = ""
    loose: str = ""  # where a plug hangs when it is out,
    swapped: str = ""  # and the socket in which it is the wrong way round
    lead: str = ""  # the point that a plug's cable comes from
    springs: float = 0.0  # seconds after which it goes back to its first stop
    comes_off: bool = False  # at its last stop, it goes to the mat
    tool: str = ""  # a model
    sound: str = ""  # at a stop
    body: str = ""  # an interaction, whose arms are seen on it
    moves: str = ""  # a node that goes along as it is worked,
    to: str = ""  # and the point at which that ends

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    @property
    def free(self) -> int:
        """The stop at which it is out of the way."""
        return 1 if self.gesture == "plug" else self.last

    @property
    def is_screw(self) -> bool:
        return self.gesture == "turn" and self.comes_off and bool(self.tool)

    @property
    def stop_sound(self) -> str:
        return self.sound or f"{self.gesture}_stop"

    def value_of(self, stop: int) -> float:
        return stop / self.last

    def next_stop(self, stop: int, *, rising: bool) -> int:
        """Where one press takes it. It goes on the way that it was going, and turns round at an end."""
        if self.gesture == "plug":
            return 0 if stop == self.free else self.free
        return stop + 1 if stop == 0 or (rising and stop < self.last) else stop - 1
