"""What machines set for the whole town: the hour, and named values such as the power and the crops.

Each holds how it is changing and since when, so it is a function of the game's clock and needs no tick.
"""

import math

from attrs import Factory, frozen

from fabrik.content.models.named_values import CROPS, POWER
from fabrik.game.geometry import Vec, blend, clamp, ease_in_out

HOURS = {
    "dawn": 6.0,
    "morning": 9.5,
    "noon": 12.5,
    "afternoon": 15.5,
    "evening": 17.75,
    "dusk": 19.0,
    "night": 23.0,
}


@frozen
class Fade:
    start: float
    end: float
    since: float = 0.0  # on the game's clock
    seconds: float = 0.0

    def at(self, now: float) -> float:
        if now - self.since >= self.seconds or not self.seconds:
            return self.end
        return blend(self.start, self.end, ease_in_out(max((now - self.since) / self.seconds, 0)))


@frozen
class NamedValue(Fade):
    """From 0 to 1. With an `origin`, it changes only inside a front that spreads from there."""

    origin: Vec | None = None
    speed: float = 0.0

    def front(self, now: float) -> float:
        return (now - self.since) * self.speed if self.origin else math.inf

    def at_point(self, now: float, point: Vec) -> float:
        reached = not self.origin or (point - self.origin).ground_length <= self.front(now)
        return self.at(now) if reached else self.start


_UNSET, _FULL = NamedValue(0.0, 0.0), NamedValue(1.0, 1.0)


@frozen
class Environment:
    hour: Fade = Fade(HOURS["morning"], HOURS["morning"])  # past 24 when it runs on into the next day
    values: dict[str, NamedValue] = Factory(lambda: {POWER: _FULL, CROPS: _FULL})

    def value(self, name: str) -> NamedValue:
        return self.values.get(name, _UNSET)

    def darkness(self, now: float) -> float:
        return clamp(abs(self.hour.at(now) % 24 - 12.5) - 5.25, 0, 1)
