"""From hands in a camera's picture to hands on the screen, as in a mirror."""

import math

from attrs import Factory, define, frozen

from fabrik.devices.hands.protocol import MirroredHand
from fabrik.game.geometry import clamp
from fabrik.game.input import TICK, Hand

# The share of the picture's width and height that covers the screen. Beyond it, fingers are cut off.
_USED = 0.72, 0.62
_RIM = 0.9  # of the way to the screen's edge, beyond which a hand turns the view
_PAN, _PAN_WAITS = 0.9, 0.4  # radians a second, and the seconds that tell it from a hand on its way out


@frozen
class Glove:
    """A hand on the screen, where each axis runs from -1 to 1."""

    seen: MirroredHand
    x: float
    y: float

    @classmethod
    def of(cls, hand: MirroredHand) -> "Glove":
        return cls(hand, clamp(hand.x / _USED[0], -1, 1), clamp(hand.y / _USED[1], -1, 1))

    def pointing(self, field_of_view: float, shape: float) -> Hand:
        """`field_of_view` is in degrees from top to bottom, and `shape` the view's width over its height."""
        half = math.tan(math.radians(field_of_view) / 2)
        seen = self.seen
        return Hand(seen.side, self.x * half * shape, self.y * half, seen.size, seen.fist, seen.roll)


@define
class Panning:
    """A hand that stays at the screen's edge turns the view, so that a repair needs no mouse."""

    _ticks: list[int] = Factory(lambda: [0, 0])

    def turn(self, gloves: list[Glove]) -> tuple[float, float]:
        """This tick's yaw and pitch. Hands at opposite edges cancel."""
        across, up = sum(_past(each.x) for each in gloves), sum(_past(each.y) for each in gloves)
        return -self._step(0, across), self._step(1, up) * 0.6

    def _step(self, axis: int, push: float) -> float:
        self._ticks[axis] = self._ticks[axis] + 1 if push else 0
        return clamp(push, -1, 1) * _PAN * TICK * clamp(self._ticks[axis] * TICK / _PAN_WAITS - 1, 0, 1)


def _past(at: float) -> float:
    return math.copysign(max(abs(at) - _RIM, 0) / (1 - _RIM), at)
