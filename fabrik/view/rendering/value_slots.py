"""Named values as shaders/frame.glsl has them: a table, in which a vertex or an emitter names a row."""

from fabrik.content.models.material import Material
from fabrik.content.models.named_values import CROPS, MOST_VALUES, POWER
from fabrik.game.environment import Environment
from fabrik.game.geometry import Vec

SLOTS = MOST_VALUES + 1

_EVERYWHERE = 1e9  # metres


class ValueSlots:
    """Slot 0 is always at 1, for what responds to nothing. The light of lamps on the ground reads slot 1."""

    def __init__(self) -> None:
        self._names = ["", POWER, CROPS]
        self.only_glow = self.only_wilt = 0  # the slot that all such materials share, or -1 if they differ

    def slot_of(self, name: str) -> int:
        """A name past the limit gets slot 0, and `fabrik check` tells of it."""
        if name not in self._names and len(self._names) < SLOTS:
            self._names.append(name)
        return self._names.index(name) if name in self._names else 0

    def responses_of(self, material: Material) -> int:
        """In one byte, as shaders/placed.glsl reads it."""
        glow, wilt = self.slot_of(material.glows_with), self.slot_of(material.wilts_without)
        self.only_glow, self.only_wilt = _shared(self.only_glow, glow), _shared(self.only_wilt, wilt)
        return (wilt * SLOTS + glow) * 2 + material.after_dark

    def numbers(self, environment: Environment, now: float) -> list[float]:
        """Eight for each slot that is in use."""
        numbers = [0, 0, _EVERYWHERE, 1, 1, 0, 0, 0]
        for value in map(environment.value, self._names[1:]):
            origin, front = value.origin or Vec(), min(value.front(now), _EVERYWHERE)
            numbers += origin.x, origin.z, front, value.at(now), value.start, 0, 0, 0
        return numbers


def _shared(so_far: int, slot: int) -> int:
    return -1 if so_far and slot and so_far != slot else so_far or slot
