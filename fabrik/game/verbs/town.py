"""Verbs that change the whole town. What they set lasts until it is set again, and is saved."""

from typing import Annotated, Literal

from attrs import define, evolve

from fabrik.charts.arguments import Between, Seconds
from fabrik.game import conditions
from fabrik.game.conditions import HOURS, Fade
from fabrik.game.stage import Action, PlaceName, Stage, action


@action("time_of_day")
@define
class TimeOfDay(Action):
    """Move the sun on to a time of day, over `seconds`. Time runs forward, through the night if need be."""

    to: Literal["dawn", "morning", "noon", "afternoon", "evening", "dusk", "night"]
    seconds: Seconds = 0.0

    def run(self, stage: Stage) -> None:
        world = stage.world
        start = world.town.hour.at(world.seconds) % 24
        end = HOURS[self.to] + (24 if HOURS[self.to] < start else 0)
        world.town = evolve(world.town, hour=Fade(start, end, world.seconds, self.seconds))


@action("power")
@define
class Power(Action):
    """Switch the town's windows and lamps. With `at`, it spreads from there at `speed` metres a second."""

    to: Literal["on", "off"]
    at: PlaceName | None = None
    speed: Annotated[float, Between(1, 1000)] = 30.0

    def run(self, stage: Stage) -> None:
        world, on = stage.world, self.to == "on"
        if on != world.town.power.on or not self.at:
            origin = stage.spot(self.at).centre if self.at else None
            world.town = evolve(world.town, power=conditions.Power(on, origin, world.seconds, self.speed))


@action("crops")
@define
class Crops(Action):
    """Make every plant that is marked as a `crop` droop and brown, or stand up again, over `seconds`."""

    to: Literal["wilted", "watered"]
    seconds: Seconds = 0.0

    def run(self, stage: Stage) -> None:
        world = stage.world
        start, end = world.town.wilt.at(world.seconds), float(self.to == "wilted")
        world.town = evolve(world.town, wilt=Fade(start, end, world.seconds, self.seconds))
