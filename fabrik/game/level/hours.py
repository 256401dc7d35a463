"""The passing of the day, for machines that keep to it."""

from functools import lru_cache
from typing import Annotated

from attrs import evolve

from fabrik.charts.arguments import Between
from fabrik.charts.verbs import handed, progress
from fabrik.game.check_context import CheckContext
from fabrik.game.environment import Fade
from fabrik.game.forecast import Forecast, Happening
from fabrik.game.input import TICK
from fabrik.game.verb import Activity, activity
from fabrik.game.world import World

_BEGINS = {"morning": 6.0, "afternoon": 12.0, "evening": 17.0, "night": 21.0}
_NIGHTS_PACE = 3.0


@lru_cache(maxsize=1)  # each person asks on every tick
def part_of_day(hour: float) -> str:
    hour %= 24
    return next((name for name, start in reversed(_BEGINS.items()) if hour >= start), "night")


@activity("hours", repeating=[f"hour.{name}" for name in _BEGINS])
class Hours(Activity):
    """Tell the part of the day, at once and whenever it changes: at 6, 12, 17 and 21 o'clock.

    The proof tries each at any time, and counts on none.
    """

    told: str = progress("")
    world = handed(World)

    def tick(self) -> str | None:
        part = part_of_day(self.world.town.hour.at(self.world.seconds))
        if part == self.told:
            return None
        self.told = part
        return f"hour.{part}"

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(tuple(Happening((f"hour.{name}",), "chance") for name in _BEGINS))


@activity("pass_the_days")
class PassTheDays(Activity):
    """Keep the sun going round, once in some `minutes`. Night passes three times as fast as the day.

    It waits for a `time_of_day` that is under way.
    """

    minutes: Annotated[float, Between(0.1, 1440)] = 16.0
    world = handed(World)

    def tick(self) -> None:
        world, fade = self.world, self.world.town.hour
        if world.seconds < fade.since + fade.seconds:
            return
        daytime = _BEGINS["night"] - _BEGINS["morning"]
        step = (daytime + (24 - daytime) / _NIGHTS_PACE) * TICK / (60 * self.minutes)
        hour = (fade.end + step * (_NIGHTS_PACE if part_of_day(fade.end) == "night" else 1)) % 24
        world.town = evolve(world.town, hour=Fade(hour, hour))
