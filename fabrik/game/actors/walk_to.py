"""The verb that sends a person somewhere."""

from fabrik.charts.verbs import handed, progress
from fabrik.game.actors.claims import Claim
from fabrik.game.actors.npc_walking import (
    STROLL,
    Locomotion,
    is_nearby,
    patience,
    routes_across,
    routes_round,
)
from fabrik.game.actors.people import PersonVerb, is_their_own, not_a_person
from fabrik.game.bodies import Body, Place
from fabrik.game.bodies.body import IDLE
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
    place_note,
)
from fabrik.game.geometry import Vec, facing
from fabrik.game.input import TICK
from fabrik.game.level.places import Places
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import (
    Complaints,
    PlacementName,
    PlaceName,
    activity,
)
from fabrik.game.world import World

_ASTRAY = 0.5  # metres from their own mark, from which they go back to it
_DAWDLE = 20  # ticks between one person's setting off and the next's, so that no frame finds several ways
_PLANS_EVERY = 10  # ticks
_BEFORE_A_SEAT = 1.2  # metres. A mark that is hard against something is come to from the front.


@activity("walk_to", outcomes=["walk.arrived.{who}"])
class WalkTo(PersonVerb):
    """Have a person walk to a `mark` of the map, round whatever is in the way, and face as the mark does.

    One who can find no way is put there. In a person's own machine, it waits while they are spoken to or
    another machine wants them, and then takes them back.
    """

    who: PlacementName
    mark: PlaceName
    patience: int = progress(0)
    arrived: bool = progress(False)
    # Of a person's own walk: ticks that they have waited to set off, and the point that they are making for.
    waited: int = progress(0)
    is_far: bool = progress(False)
    planned_at: int = progress(0)
    by_x: float = progress(0.0)
    by_z: float = progress(0.0)
    world = handed(World)
    places = handed(Places)
    locomotion = handed(Locomotion)
    machines = handed(RunningMachines)

    def claim(self) -> tuple[str, Claim]:
        key = self.person
        if not is_their_own(self, self.machines, self.who):
            return key, Claim.STAY if self.arrived else Claim.WALK
        body = self.world.people.get(key)
        is_astray = body and self.places.spot(self.mark).centre.ground_distance(body.feet) > _ASTRAY
        return key, Claim.OWN_WALK if is_astray or not self.arrived else Claim.NONE

    def tick(self) -> str | None:
        there = self.arrived or self.person not in self.world.people
        return f"walk.arrived.{self.who}" if there else None

    def direct(self, body: Body) -> None:
        (key, claim), locomotion = self.claim(), self.locomotion
        if claim == Claim.STAY or (claim == Claim.OWN_WALK and locomotion.is_addressed(key)):
            locomotion.pass_the_time(key, body)
            return
        mark = self.places.mark(self.mark, body.yaw)
        if self.arrived:
            self.patience, self.is_far = 0, False
        by = None
        if claim == Claim.OWN_WALK and body.feet.ground_distance(mark.at) > _ASTRAY:
            if self.waited < _DAWDLE * list(self.world.people).index(key):
                self.waited += 1
                body.play(IDLE, TICK)
                return
            by = self._own_way(key, body.feet, mark)
        self.patience = (self.patience or patience(body, mark, STROLL)) - 1
        if not self.patience:
            body.stand(mark)
        self.arrived = locomotion.walk_to(key, body, mark, STROLL, by)

    def _own_way(self, key: str, feet: Vec, mark: Place) -> Vec:
        """It is found in the town as mapped, so that nothing that happens has that learnt again."""
        if self.world.tick >= self.planned_at + _PLANS_EVERY or not self.patience:
            town, by = self.places.town, mark.at
            self.is_far |= not is_nearby(feet, mark.at)
            routes = routes_across(town) if self.is_far else routes_round(town, mark.at)
            before = mark.at + facing(mark.yaw) * _BEFORE_A_SEAT
            is_a_seat = not routes.is_clear(mark.at, mark.at) and routes.is_clear(before, before)
            if not is_a_seat or feet.ground_distance(before.towards(mark.at, 0.5)) > 0.8 * _BEFORE_A_SEAT:
                by = self.locomotion.next_point(key, feet, before if is_a_seat else mark.at, routes)
            self.planned_at, self.by_x, self.by_z = self.world.tick, by.x, by.z
        return Vec(self.by_x, feet.y, self.by_z)

    def check(self, content: CheckContext) -> Complaints:
        yield not_a_person(content, self.who)

    def forecast(self, content: CheckContext) -> Forecast:
        key = self.town.key(self.who)
        body = self.world.people.get(key)
        metres = (self.places.spot(self.mark).centre - body.feet).ground_length if body else 0.0
        arrival = Happening((f"walk.arrived.{self.who}",), "time", metres / STROLL.speed, loose=True)
        return Forecast((arrival,), on_start={place_note(key): self.mark})
