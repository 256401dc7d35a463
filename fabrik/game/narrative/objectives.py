"""Telling the player what to do next."""

import math

from fabrik.charts.verbs import handed
from fabrik.game.affordances import Affordances, Objective
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
)
from fabrik.game.geometry import Vec
from fabrik.game.level.places import Places
from fabrik.game.narrative.following import job_for
from fabrik.game.presence import Presence
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Activity, PlaceName, Text, activity
from fabrik.game.world import World


@activity("objective")
class SetObjective(Activity):
    """Say what to do next, with a marker `at` a place.

    An inner state's wins over an outer's, a mission's over the story's, and the nearer mission's of two.
    A job's shows only while the player follows it. With no place, it leads back to the job's object.
    """

    text: Text
    at: PlaceName | None = None
    world = handed(World)
    machines = handed(RunningMachines)
    places = handed(Places)
    presence = handed(Presence)

    def offer(self, affordances: Affordances) -> None:
        if job_for(self.machines, self.role) == self.world.followed:
            affordances.objective = self.over(affordances.objective, affordances.aim.eye)

    def over(self, other: Objective | None, eye: Vec) -> Objective:
        """Its own, unless the `other` wins."""
        site = self.places.worksite
        away = (site.footprint.centre - eye).length if site else math.inf
        if site and other and away > other.away:
            return other
        way_back = site.spot_of_subject("") if site and not self.at and self.presence.away else None
        return Objective(self.text, self.places.spot(self.at) if self.at else way_back, away)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(marks=self.places.where(self.at) if self.at else None)


def objective_of(job: str, machines: RunningMachines, eye: Vec) -> Objective | None:
    """Whether or not it is followed. As in `World.followed`, nothing stands for the story."""
    found = None
    for verb in machines.running(SetObjective):
        if job_for(machines, verb.role) == job:
            found = verb.over(found, eye)
    return found


def time_objective(world: World, objective: Objective | None) -> None:
    """Its time counts from when it is first shown with no cinematic in the way."""
    text = objective.text if objective else ""
    if text != world.objective or world.shots:
        world.objective, world.objective_since = text, world.tick
