"""Answering a question by hand: point at an option, and hold a fist on it."""

from attrs import define, frozen

from fabrik.game.input import share_of
from fabrik.game.sight import Sight
from fabrik.shell.hand_pointing import Glove

_DWELL = 0.8  # seconds, as on any other target
_SHAKE = 0.06  # by which a fist may stray from its option, since a hand moves as it closes


@frozen
class OptionBox:
    """Where an option is drawn, in a glove's coordinates."""

    name: str
    left: float
    bottom: float
    right: float
    top: float

    def holds(self, glove: Glove, slack: float = 0.0) -> bool:
        return (
            self.left - slack <= glove.x <= self.right and self.bottom - slack <= glove.y <= self.top + slack
        )


@define
class Pointing:
    """One hand that is on the list."""

    glove: Glove
    option: str
    opened: bool = False  # a fist that comes onto the list, or that the list comes under, picks nothing
    ticks: int = 0

    @property
    def ring(self) -> float:
        return share_of(self.ticks, _DWELL)


class ChoiceHands:
    def __init__(self) -> None:
        self.boxes: list[OptionBox] = []  # as the last frame drew them
        self.pointing: dict[str, Pointing] = {}  # by side
        self.gloves: list[Glove] = []
        self.busy: set[str] = set()  # the sides whose fists were made on the list, though it may have gone
        self._key = ""  # of the question

    def take(self, sight: Sight, gloves: list[Glove]) -> str:
        """Once a tick: the name of the option that has been picked, if one has."""
        key = sight.choice.key if sight.choice else ""
        before = self.pointing if key == self._key else {}
        self._key, self.pointing, self.gloves = key, {}, gloves
        for glove in gloves if key else ():
            side, pointer = glove.seen.side, sight.aim.pointers.get(glove.seen.side)
            was = before.get(side, Pointing(glove, ""))
            kept = [each for each in self.boxes if each.name == was.option and each.holds(glove, _SHAKE)]
            under = [each for each in self.boxes if each.holds(glove)]
            box = next(iter(kept if kept and glove.seen.fist else under), None)
            if box and not (pointer and pointer.held):
                held = glove.seen.fist and was.opened and was.option == box.name
                opened = was.opened or not glove.seen.fist
                self.pointing[side] = Pointing(glove, box.name, opened, (was.ticks + 1) * held)
        mine = self.busy | {side for side, hand in self.pointing.items() if hand.opened}
        self.busy = mine & {glove.seen.side for glove in gloves if glove.seen.fist}
        for hand in self.pointing.values():
            if hand.ring == 1:
                self.pointing = {}
                return hand.option
        return ""
