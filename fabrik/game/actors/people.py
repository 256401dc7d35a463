"""Verbs that tell a person what to do."""

from functools import cached_property
from typing import Annotated

from fabrik.charts.verbs import Refers, handed, progress
from fabrik.game.actors.claims import PLAYER, BodyVerb, Claim
from fabrik.game.actors.npc_walking import (
    PLAYER_MODEL,
    Locomotion,
)
from fabrik.game.actors.vehicles import steering
from fabrik.game.bodies import Body
from fabrik.game.check_context import CheckContext, lack
from fabrik.game.forecast import (
    Forecast,
    place_note,
)
from fabrik.game.level.places import Places
from fabrik.game.level.town import Town, is_person, is_vehicle
from fabrik.game.narrative.jobs import Person
from fabrik.game.running_machines import RunningMachines
from fabrik.game.sight import Carried, Sight
from fabrik.game.verb import (
    Action,
    Activity,
    Complaints,
    ModelName,
    PlacementName,
    PlaceName,
    action,
    activity,
)
from fabrik.game.world import World

_NOTICES_AT_THEIR_OWN = 1.5  # metres. One who is about their own day goes on until they are spoken to.


def is_their_own(verb: Activity, machines: RunningMachines, who: str | None) -> bool:
    return who == verb.role.name and who in machines.names_run_by(Person)


class PersonVerb(BodyVerb):
    """A verb that moves the person `who`."""

    may_want_the_player = False
    who: PlacementName
    town = handed(Town)

    @cached_property
    def person(self) -> str:
        """Their key in the world."""
        return self.town.key(self.who)


@activity("act")
class Act(PersonVerb):
    """Have a person loop a `clip` while nothing else wants them. They leave off for a player who is near."""

    who: PlacementName
    clip: Annotated[str, Refers("clip")] = "work"
    # At their own pastime: where they stood as they took it up, and the way that they faced.
    began: bool = progress(False)
    x: float = progress(0.0)
    z: float = progress(0.0)
    yaw: float = progress(0.0)
    locomotion = handed(Locomotion)
    machines = handed(RunningMachines)

    def claim(self) -> tuple[str, Claim]:
        is_own = is_their_own(self, self.machines, self.who)
        return self.person, Claim.OWN_PASTIME if is_own else Claim.PASTIME

    def direct(self, body: Body) -> None:
        key, claim = self.claim()
        if claim == Claim.OWN_PASTIME:
            if not self.began or (body.feet.x, body.feet.z) != (self.x, self.z):
                self.began, self.x, self.z, self.yaw = True, body.feet.x, body.feet.z, body.yaw
            self.locomotion.pass_the_time(key, body, self.clip, _NOTICES_AT_THEIR_OWN, self.yaw)
        else:
            self.locomotion.pass_the_time(key, body, self.clip)

    def check(self, content: CheckContext) -> Complaints:
        yield not_a_person(content, self.who)
        yield lack(content.model_of(self.who), "clip", self.clip)


@activity("hold")
class Hold(Activity):
    """Hang a `model` on a person's `bone`, or without `who` on the player's, whenever their body is seen.

    It is put away for an interaction that bends that limb.
    """

    model: ModelName
    who: PlacementName | None = None
    bone: Annotated[str, Refers("bone")] = "hand.R"
    town = handed(Town)
    machines = handed(RunningMachines)

    def decorate(self, sight: Sight) -> None:
        who = self.town.key(self.who) if self.who else PLAYER
        is_taken = any((each.who, each.bone) == (who, self.bone) for each in sight.carried)
        if not (is_taken and is_their_own(self, self.machines, self.who)):
            sight.carried.append(Carried(who, self.model, self.bone))

    def check(self, content: CheckContext) -> Complaints:
        yield not_a_person(content, self.who)
        yield lack(content.model_of(self.who) if self.who else content.model(PLAYER_MODEL), "bone", self.bone)


@action("place")
class PlaceAt(Action):
    """Put a person or a vehicle `at` a place, facing as that does."""

    lasts = True
    target: PlacementName
    at: PlaceName
    world = handed(World)
    town = handed(Town)
    places = handed(Places)

    def run(self) -> None:
        town, place = self.town, self.places.mark(self.at, 0.0)
        key = town.key(self.target)
        if key in town.people:
            self.world.people[key] = Body(place.at, place.yaw)
        elif key in town.vehicles:
            vehicle = steering.vehicle_of(self.world, town, key)
            steering.put(vehicle, place)
            steering.set_down(vehicle, town.vehicles[key], town)

    def check(self, content: CheckContext) -> Complaints:
        name = self.target
        if not is_vehicle(content.assets, content.model_name(name)) and not_a_person(content, name):
            yield f"'{name}' is neither a person nor a vehicle, so it stays. Move it in map.json."

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={place_note(self.town.key(self.target)): self.at})


def not_a_person(content: CheckContext, name: str | None) -> str | None:
    model = content.model_of(name) if name else None
    if model and not is_person(model):
        return f"'{name}' is no person. Give the model '{model.name}' a skin, and the clips idle and walk."
    return None
