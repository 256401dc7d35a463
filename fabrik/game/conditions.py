"""What machines set for the whole town: the hour, the power and the crops.

Each holds how it is changing and since when, so it is a function of the game's clock and needs no tick.
"""

import math

from attrs import frozen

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
        share = clamp((now - self.since) / self.seconds, 0, 1) if self.seconds else 1
        return blend(self.start, self.end, ease_in_out(share))


@frozen
class Power:
    """It is `on` or off out to a front, which spreads from `origin`. Beyond the front it is the opposite."""

    on: bool = True
    origin: Vec | None = None
    since: float = 0.0
    speed: float = 0.0

    def front(self, now: float) -> float:
        return (now - self.since) * self.speed if self.origin else math.inf


@frozen
class Conditions:
    hour: Fade = Fade(HOURS["morning"], HOURS["morning"])  # past 24 when it runs on into the next day
    power: Power = Power()
    wilt: Fade = Fade(0.0, 0.0)
