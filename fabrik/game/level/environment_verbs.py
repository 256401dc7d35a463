"""Verbs that change the whole town. What they set lasts until it is set again, and is saved."""

from typing import Annotated, Literal

from attrs import evolve

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import Refers, handed
from fabrik.content.models.named_values import CROPS, POWER
from fabrik.game.check_context import CheckContext
from fabrik.game.environment import HOURS, Fade, NamedValue
from fabrik.game.forecast import (
    Forecast,
    value_note,
)
from fabrik.game.level.places import Places
from fabrik.game.verb import Action, PlaceName, action
from fabrik.game.world import World

SET, RESPONDED_TO = "set_value", "value"  # kinds of reference

ValueName = Annotated[str, Refers(RESPONDED_TO)]
Speed = Annotated[float, Between(1, 1000)]


@action("time_of_day")
class TimeOfDay(Action):
    """Move the sun on to a time of day, over `seconds`. Time runs forward, through the night if need be."""

    lasts = True
    to: Literal["dawn", "morning", "noon", "afternoon", "evening", "dusk", "night"]
    seconds: Seconds = 0.0
    world = handed(World)

    def run(self) -> None:
        world = self.world
        start = world.town.hour.at(world.seconds) % 24
        end = HOURS[self.to] + (24 if HOURS[self.to] < start else 0)
        world.town = evolve(world.town, hour=Fade(start, end, world.seconds, self.seconds))


@action("set_value")
class SetValue(Action):
    """Bring a [named value](town.md#named-values) `to` a number from 0 to 1, over `seconds`.

    With `at`, the change spreads from there at `speed` metres a second.
    """

    lasts = True
    name: Annotated[str, Refers(SET)]
    to: Annotated[float, Between(0, 1)]
    seconds: Seconds = 0.0
    at: PlaceName | None = None
    speed: Speed = 30.0
    world = handed(World)
    places = handed(Places)

    def run(self) -> None:
        world, before = self.world, self.world.town.value(self.name)
        if self.at and before.end == self.to:  # a front that is under way does not begin again
            return
        origin = self.places.spot(self.at).centre if self.at else None
        value = NamedValue(before.at(world.seconds), self.to, world.seconds, self.seconds, origin, self.speed)
        world.town = evolve(world.town, values=world.town.values | {self.name: value})

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={value_note(self.name): self.to >= 0.5})


@action("power")
class Power(Action):
    """Switch the value `power`, of windows and lamps. With `at`, it spreads at `speed` metres a second."""

    lasts = True
    to: Literal["on", "off"]
    at: PlaceName | None = None
    speed: Speed = 30.0

    def run(self) -> None:
        SetValue(POWER, float(self.to == "on"), at=self.at, speed=self.speed).supplied(self.supplies).run()

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={value_note(POWER): self.to == "on"})


@action("crops")
class Crops(Action):
    """Set the value `crops`, so that each `crop` droops and browns, or stands up again, over `seconds`."""

    lasts = True
    to: Literal["wilted", "watered"]
    seconds: Seconds = 0.0

    def run(self) -> None:
        SetValue(CROPS, float(self.to == "watered"), self.seconds).supplied(self.supplies).run()

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={value_note(CROPS): self.to == "watered"})
