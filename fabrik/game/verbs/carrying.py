"""The verbs of one part's machine: being picked up, carried, dropped and snapped into place."""

from typing import Annotated

from attrs import define

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import progress
from fabrik.game.bench import occupant
from fabrik.game.geometry import Spot, Vec, blend, clamp, facing, through_view
from fabrik.game.input import TICK
from fabrik.game.sight import Prompt, Sight, Target
from fabrik.game.stage import Action, Activity, Metres, Stage, action, activity
from fabrik.game.world import Seat

_FASTEST_THROW = 9.0
_BOUNCE, _FRICTION = 0.3, 0.6
_NEAREST = 0.8  # metres from the eye, for a part in a hand
_PUSH = 2.0  # a palm that looks a tenth larger takes its part a fifth further


def _gripping(stage: Stage) -> str:
    """The side of the hand that has taken hold of this part, if one has."""
    grips = stage.world.grips
    return next((side for side in grips if grips[side].part == stage.id_of(stage.subject)), "")


@activity("grabbable", outcomes=["part.grabbed"])
@define
class Grabbable(Activity):
    """Wait for the player to aim at this part and take hold of it."""

    needs = "part"

    def tick(self, stage: Stage) -> str | None:
        pressed = stage.pressed and stage.game.sight.aimed == stage.id_of(stage.subject)
        return "part.grabbed" if pressed or (stage.world.grips and _gripping(stage)) else None

    def show(self, stage: Stage, sight: Sight) -> None:
        in_socket = stage.part.seat is not None and stage.part.seat.kind == "socket"
        spot = stage.bench.part_spot(stage.repair, stage.subject)
        sight.targets[stage.id_of(stage.subject)] = Target(
            spot, Prompt("pull_out" if in_socket else "take", "hold")
        )


@activity("carry", outcomes=["released.slot", "released.socket", "released.refused", "released.air"])
@define
class Carry(Activity):
    """Follow the player's aim on a spring, until let go. A seat within `snap` metres is offered the part.

    A hand holds it as far away as it found it, and further as the hand comes nearer the webcam.
    """

    needs = "part"
    distance: Metres = 3.0
    stiffness: Annotated[float, Between(1, 40)] = 15.0
    snap: Metres = 0.65
    hand: str = progress("")  # the side of the one that carries it,
    palm: float = progress(0.0)  # how large that looked when it took hold,
    depth: float = progress(0.0)  # and how far away the part was

    def start(self, stage: Stage) -> None:
        stage.bench.move(stage.repair, stage.subject, None)
        self.hand = _gripping(stage)
        if hand := stage.game.input.hand(self.hand):
            self.palm, self.depth = hand.size, (stage.part.position - stage.world.player.eye).length
        stage.repair.news.append("parts.moved")

    def tick(self, stage: Stage) -> str | None:
        part, player, hand = stage.part, stage.world.player, stage.game.input.hand(self.hand)
        if self.hand and not hand:  # it has left the picture, which is no throw, and no choice of a seat
            part.landing, part.velocity = None, Vec()
            return "released.air"
        if not (_gripping(stage) == self.hand if hand else stage.game.input.use):
            return self._release(stage)
        ray, distance, reach = facing(player.yaw, player.pitch), self.distance, player.gait.reach
        if hand:
            ray, reach = (
                through_view(player.yaw, player.pitch, hand.across, hand.up),
                max(reach, self.depth + 1),
            )
            distance = clamp(self.depth * (hand.size / max(self.palm, 1e-3)) ** _PUSH, _NEAREST, reach)
        part.landing, distance = self._landing(stage, ray, distance, reach)
        goal = player.eye + ray * distance
        radius = stage.bench.parts[stage.subject].piece.radius * part.size
        goal = goal.at_height(max(goal.y, stage.game.content.town.ground(goal) + radius))
        pull = (goal - part.position) * self.stiffness**2 - part.velocity * (2 * self.stiffness)
        part.velocity += pull * TICK
        part.position += part.velocity * TICK
        kind = stage.bench.parts[stage.subject]
        size = stage.bench.seat_pose(stage.repair, part.landing, kind).size if part.landing else 1.0
        part.size = blend(part.size, size, 0.2)
        return None

    def show(self, stage: Stage, sight: Sight) -> None:
        holder = sight.pointer(self.hand) if self.hand else sight
        holder.held = stage.id_of(stage.subject)
        if landing := stage.part.landing:
            holder.landing = stage.id_of(landing)
            fitting = "put_back" if stage.bench.parts[stage.subject].broken else "fit"
            holder.prompt = Prompt("stow" if landing.kind == "slot" else fitting, "release")

    def _landing(self, stage: Stage, ray: Vec, distance: float, reach: float) -> tuple[Seat | None, float]:
        """The seat that the aim passes nearest, and how far out to hold the part.

        A mouse cannot say how deep, and a webcam only roughly, so the part slides out to the seat.
        """
        bench, repair, eye = stage.bench, stage.repair, stage.world.player.eye
        broken = bench.parts[stage.subject].broken
        sockets = [stage.subject] if broken else [name for name, kind in bench.parts.items() if kind.broken]
        seats = [Seat("socket", name) for name in sockets]
        if broken:
            seats = [seat for seat in seats if not occupant(repair, seat)]
        best, nearest = None, self.snap
        for seat in (*seats, *bench.free_slots(repair)):
            depth, miss = Spot(bench.seat_pose(repair, seat).position).seen_along(eye, ray)
            if miss < nearest and 0 < depth <= reach:
                best, nearest, distance = seat, miss, max(depth - 0.25, 0.5)
        return best, distance

    def _release(self, stage: Stage) -> str:
        part, repair = stage.part, stage.repair
        seat = part.landing
        if seat is None:
            part.velocity = part.velocity.at_most(_FASTEST_THROW)
            return "released.air"
        if seat.kind == "slot":
            return "released.slot"
        if occupant(repair, seat):
            repair.news.append("parts.blocked")
        elif stage.bench.parts[stage.subject].fits != seat.name:
            repair.news.append("parts.wrong")
            repair.refused = stage.subject
            part.refused_by = sorted({*part.refused_by, seat.name})
        else:
            return "released.socket"
        part.landing = None
        return "released.refused"


@activity("fall", outcomes=["part.landed", "part.lost"])
@define
class Fall(Activity):
    """Drop and bounce until at rest. The part is lost if it strays over `within` metres from the object."""

    needs = "part"
    within: Metres = 10.0

    def start(self, stage: Stage) -> None:
        if stage.part.seat:
            stage.bench.move(stage.repair, stage.subject, None)

    def tick(self, stage: Stage) -> str | None:
        part, town = stage.part, stage.game.content.town
        part.size = blend(part.size, 1.0, 0.2)
        radius = stage.bench.parts[stage.subject].piece.radius * part.size
        velocity = part.velocity.raised(-stage.world.player.gait.gravity * TICK)
        base = part.position.raised(-radius)
        wished = base + velocity.at_height(0) * TICK
        free = town.obstacles.pushed_out(wished, radius, 2 * radius)
        if free is None or (free - stage.bench.origin).ground_length > max(self.within, stage.bench.room):
            return "part.lost"
        if (push := free - wished).length > 0:
            away = push * (1 / push.length)
            velocity -= away * ((1 + _BOUNCE) * min(velocity.dot(away), 0.0))
            free = wished + push.at_most(0.15)  # let go inside something, it slides out
        floor = town.obstacles.floor_under(free, radius, town.ground(free.at_height(stage.bench.origin.y)))
        y = free.y + velocity.y * TICK
        part.position, part.velocity = free.at_height(max(y, floor) + radius), velocity
        if y > floor:
            return None
        part.velocity = Vec(velocity.x * _FRICTION, abs(velocity.y) * _BOUNCE, velocity.z * _FRICTION)
        return "part.landed" if part.velocity.length < 0.5 and push.length < 0.01 else None


@action("snap")
@define
class Snap(Action):
    """Glide into the seat where the part was let go, or else into a free slot of the case."""

    needs = "part"
    seconds: Seconds = 0.25

    def run(self, stage: Stage) -> None:
        bench, repair, part = stage.bench, stage.repair, stage.part
        seat = part.landing if part.landing and not occupant(repair, part.landing) else part.seat
        bench.move(repair, stage.subject, seat or bench.free_slots(repair)[0], self.seconds)
