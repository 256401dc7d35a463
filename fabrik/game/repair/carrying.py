"""The verbs of one part's machine: being picked up, carried, dropped and snapped into place."""

from typing import Annotated

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.affordances import Affordances, Aim, Prompt, Target
from fabrik.game.check_context import CheckContext
from fabrik.game.forecast import (
    Forecast,
    Happening,
)
from fabrik.game.geometry import Spot, Vec, blend, clamp, facing, through_view
from fabrik.game.gestures import Gestures
from fabrik.game.input import TICK, Input
from fabrik.game.level.town import Town
from fabrik.game.narrative.following import follow_owner
from fabrik.game.repair.bench import PartKind
from fabrik.game.repair.work import RepairWork
from fabrik.game.running_machines import RunningMachines
from fabrik.game.verb import Action, Activity, GameVerb, Metres, action, activity
from fabrik.game.world import Part, Seat, World

SEATED, LANDING = "@seated", "@landing"  # notes

_SHORTEST_CARRY = 1.0  # seconds
_FASTEST_THROW = 9.0
_BOUNCE, _FRICTION = 0.3, 0.6
_NEAREST = 0.8  # metres from the eye, for a part in a hand
_PUSH = 2.0  # a palm that looks a tenth larger takes its part a fifth further


class _OfPart(GameVerb):
    needs = "part"
    world = handed(World)
    work = handed(RepairWork)
    part = handed(Part)

    @property
    def id(self) -> str:
        return self.work.id_of(self.role.subject)

    @property
    def kind(self) -> PartKind:
        return self.work.bench.parts[self.role.subject]

    def _gripping(self) -> str:
        """The side of the hand that has taken hold of it, if one has."""
        return next((side for side, grip in self.world.grips.items() if grip.part == self.id), "")


@activity("grabbable", outcomes=["part.grabbed"])
class Grabbable(_OfPart, Activity):
    """Wait for the player to aim at this part and take hold of it."""

    aim = handed(Aim)

    def tick(self) -> str | None:
        return "part.grabbed" if self.aim.presses(self.id) or self._gripping() else None

    def offer(self, affordances: Affordances) -> None:
        in_socket = self.part.seat is not None and self.part.seat.kind == "socket"
        spot = self.work.part_spot(self.role.subject)
        affordances.aim.targets[self.id] = Target(spot, Prompt("pull_out" if in_socket else "take", "hold"))


@activity("carry", outcomes=["released.slot", "released.socket", "released.refused", "released.air"])
class Carry(_OfPart, Activity):
    """Follow the player's aim on a spring, until let go. A seat within `snap` metres is offered the part.

    A hand holds it as far away as it found it, and further as the hand comes nearer the webcam.
    """

    distance: Metres = 3.0
    stiffness: Annotated[float, Between(1, 40)] = 15.0
    snap: Metres = 0.65
    hand: str = progress("")  # the side of the one that carries it,
    palm: float = progress(0.0)  # how large that looked when it took hold,
    depth: float = progress(0.0)  # and how far away the part was
    town = handed(Town)
    controls = handed(Input)
    gestures = handed(Gestures)
    machines = handed(RunningMachines)

    def start(self) -> None:
        self.work.move(self.role.subject, None)
        self.hand = self._gripping()
        if hand := self.controls.hand(self.hand):
            self.palm, self.depth = hand.size, (self.part.position - self.world.player.eye).length
        self.work.repair.news.append("parts.moved")
        follow_owner(self.world, self.machines, self.role)

    def tick(self) -> str | None:
        part, player, hand = self.part, self.world.player, self.controls.hand(self.hand)
        if self.hand and not hand:  # it has left the picture, which is no throw, and no choice of a seat
            part.landing, part.velocity = None, Vec()
            return "released.air"
        if not (self._gripping() == self.hand if hand else self.controls.use):
            return self._release()
        ray, distance, reach = facing(player.yaw, player.pitch), self.distance, player.gait.reach
        if hand:
            ray = through_view(player.yaw, player.pitch, hand.across, hand.up)
            reach = max(reach, self.depth + 1)
            distance = clamp(self.depth * (hand.size / max(self.palm, 1e-3)) ** _PUSH, _NEAREST, reach)
        part.landing, distance = self._landing(ray, distance, reach)
        goal = player.eye + ray * distance
        radius = self.kind.piece.radius * part.size
        goal = goal.at_height(max(goal.y, self.town.ground(goal) + radius))
        pull = (goal - part.position) * self.stiffness**2 - part.velocity * (2 * self.stiffness)
        part.velocity += pull * TICK
        part.position += part.velocity * TICK
        size = self.work.seat_pose(part.landing, self.kind).size if part.landing else 1.0
        part.size = blend(part.size, size, 0.2)
        return None

    def offer(self, affordances: Affordances) -> None:
        holder = affordances.aim.pointer(self.hand) if self.hand else affordances.aim
        holder.held = self.id
        if landing := self.part.landing:
            holder.landing = self.work.id_of(landing)
            holder.prompt = self._prompt_over(landing)

    def _prompt_over(self, seat: Seat) -> Prompt:
        if seat.kind == "slot":
            return Prompt("stow", "release")
        if occupant := self.work.occupant(seat):
            is_old = self.work.bench.parts[occupant].broken
            return Prompt("hud.old_one_first" if is_old else "hud.already_fitted", "none")
        return Prompt("put_back" if self.kind.broken else "fit", "release")

    def _landing(self, ray: Vec, distance: float, reach: float) -> tuple[Seat | None, float]:
        """The seat that the aim passes nearest, and how far out to hold the part.

        A mouse cannot say how deep, and a webcam only roughly, so the part slides out to the seat.
        """
        bench, eye = self.work.bench, self.world.player.eye
        broken = self.kind.broken
        sockets = [self.role.subject] if broken else bench.broken
        seats = [Seat("socket", name) for name in sockets]
        if broken:
            seats = [seat for seat in seats if not self.work.occupant(seat)]
        best, nearest = None, self.snap
        for seat in (*seats, *self.work.free_slots()):
            depth, miss = Spot(self.work.seat_pose(seat).position).seen_along(eye, ray)
            if miss < nearest and 0 < depth <= reach:
                best, nearest, distance = seat, miss, max(depth - 0.25, 0.5)
        return best, distance

    def _release(self) -> str:
        part, repair = self.part, self.work.repair
        seat = part.landing
        if seat is None:
            part.velocity = part.velocity.at_most(_FASTEST_THROW)
            return "released.air"
        if seat.kind == "slot":
            self.gestures.extend(["carry"] * self.kind.broken)
            return "released.slot"
        if self.work.occupant(seat):
            repair.news.append("parts.blocked")
        elif self.kind.fits != seat.name:
            repair.news.append("parts.wrong")
            repair.refused = self.role.subject
            part.refused_by = sorted({*part.refused_by, seat.name})
        else:
            self.gestures.append("carry")
            return "released.socket"
        part.landing = None
        return "released.refused"

    def forecast(self, content: CheckContext) -> Forecast:
        seats = {
            "released.slot": "slot",
            "released.socket": "socket",
            "released.refused": "air",
            "released.air": "air",
        }
        releases = tuple(
            Happening((event,), "player", _SHORTEST_CARRY, sets={LANDING: seat})
            for event, seat in seats.items()
        )
        return Forecast(releases, on_start={SEATED: False, LANDING: "air"})


@activity("fall", outcomes=["part.landed", "part.lost"])
class Fall(_OfPart, Activity):
    """Drop and bounce until at rest. The part is lost if it strays over `within` metres from the object."""

    within: Metres = 10.0
    town = handed(Town)

    def start(self) -> None:
        if self.part.seat:
            self.work.move(self.role.subject, None)

    def tick(self) -> str | None:
        part, town, bench = self.part, self.town, self.work.bench
        part.size = blend(part.size, 1.0, 0.2)
        radius = self.kind.piece.radius * part.size
        velocity = part.velocity.raised(-self.world.player.gait.gravity * TICK)
        base = part.position.raised(-radius)
        wished = base + velocity.at_height(0) * TICK
        free = town.obstacles.pushed_out(wished, radius, 2 * radius)
        if free is None or (free - bench.origin).ground_length > max(self.within, bench.room):
            return "part.lost"
        if (push := free - wished).length > 0:
            away = push * (1 / push.length)
            velocity -= away * ((1 + _BOUNCE) * min(velocity.dot(away), 0.0))
            free = wished + push.at_most(0.15)  # let go inside something, it slides out
        floor = town.obstacles.floor_under(free, radius, town.ground(free.at_height(bench.origin.y)))
        y = free.y + velocity.y * TICK
        part.position, part.velocity = free.at_height(max(y, floor) + radius), velocity
        if y > floor:
            return None
        part.velocity = Vec(velocity.x * _FRICTION, abs(velocity.y) * _BOUNCE, velocity.z * _FRICTION)
        return "part.landed" if part.velocity.length < 0.5 and push.length < 0.01 else None

    def forecast(self, content: CheckContext) -> Forecast:
        ends = tuple(Happening((event,), "time", 1.0, loose=True) for event in ("part.landed", "part.lost"))
        return Forecast(ends, on_start={SEATED: False})


@action("snap")
class Snap(_OfPart, Action):
    """Glide into the seat where the part was let go, or else into a free slot of the case."""

    seconds: Seconds = 0.25

    def run(self) -> None:
        part = self.part
        seat = part.landing if part.landing and not self.work.occupant(part.landing) else part.seat
        self.work.move(self.role.subject, seat or self.work.free_slots()[0], self.seconds)

    def forecast(self, content: CheckContext) -> Forecast:
        return Forecast(on_start={SEATED: True}, settles_in=self.seconds)
