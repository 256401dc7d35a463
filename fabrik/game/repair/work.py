"""One mission's repair as it stands: where each piece, each part and the case is at this moment."""

import math
from typing import ClassVar

from attrs import frozen

from fabrik.content.caches import content_cache
from fabrik.game.geometry import Spot, Vec, blend, blend_turn, ease_out, facing
from fabrik.game.level.town import Town
from fabrik.game.repair.bench import CASE_RADIUS, Bench, PartKind, Piece, Pose
from fabrik.game.repair.starting_parts import free_slots
from fabrik.game.world import Repair, Seat, World

OWN_PLACES = ("case", "socket", "target")  # which a mission can name, beside those of the map

CASE_ASIDE = math.radians(92)  # round the object from the player, to the right
_TARGET_ASIDE = math.radians(-70)
_TARGET_RADIUS = 0.45
_CASE_TILT = 0.33  # degrees towards the player for each degree of the lid


@frozen(eq=False)
class RepairWork:
    only_in: ClassVar[str] = "workpiece"

    mission: str
    bench: Bench
    _world: World
    _town: Town

    @property
    def repair(self) -> Repair:
        return self._world.repairs[self.mission]

    @property
    def key(self) -> str:
        return self.bench.key

    @property
    def footprint(self) -> Spot:
        return Spot(self.bench.origin, self.bench.radius)

    def id_of(self, thing: str | Seat) -> str:
        """The id under which the player is shown a part or a seat."""
        return f"{self.mission}/{thing if isinstance(thing, str) else f'{thing.kind}/{thing.name}'}"

    def spot(self, place: str) -> Spot | None:
        if place not in OWN_PLACES:
            return self.whole() if self._town.named[place][0] is self.bench.on_the_map else None
        if place == "case":
            return self.case_spot()
        if place == "socket" and self.bench.broken:
            return Spot(self.seat_pose(Seat("socket", self.bench.broken[0])).position, 0.5)
        return self.target_spot()

    def sure_spot(self, place: str) -> Spot | None:
        """What is put beside the object, on the player's side, can be reached if the object can."""
        beside = place == "target" or (place == "case" and not self.bench.stand.at)
        return self.whole() if beside else self.spot(place)

    def spot_of_subject(self, subject: str) -> Spot:
        """A part's machine is about that part, and any other interaction's about the case."""
        if subject in self.bench.parts:
            return self.part_spot(subject)
        return self.case_spot() if subject else self.whole()

    def whole(self) -> Spot:
        return _whole(self.bench, self._world.repairs[self.mission].spread)

    def piece_pose(self, piece: Piece) -> Pose:
        bench, repair = self.bench, self.repair
        offset = (piece.centre + piece.direction * repair.spread).turned(repair.turn)
        return Pose((bench.origin + offset).raised(bench.rise * repair.spread), repair.turn)

    def case_pose(self) -> Pose:
        """It floats to the player's right, and makes way as the object comes apart, unless it is put down."""
        case, stand = self.repair.case, self.bench.stand
        offset = self._case_offset(case.bearing, self.repair.spread)
        yaw = (case.yaw if stand.yaw is None else stand.yaw) + case.wobble
        if stand.distances:
            return Pose(self.bench.floor + offset, yaw - case.wobble, case.size * stand.size, stand.tilt)
        base = self.bench.origin if stand.at else self.bench.floor
        return Pose((base + offset).raised(case.lift), yaw, case.size * stand.size, stand.tilt)

    @property
    def case_tilt(self) -> float:
        return 0.0 if self.bench.stand.distances else math.radians(self.repair.case.lid * _CASE_TILT)

    def case_spot(self) -> Spot:
        return Spot(self.case_pose().position.raised(0.1), CASE_RADIUS * self.bench.stand.size)

    def target_spot(self) -> Spot:
        """Where the install and completion targets float, to the player's left."""
        offset = self._target_offset(self.repair.case.bearing, self.repair.spread)
        return Spot((self.bench.origin + offset).raised(1.3), _TARGET_RADIUS)

    def ground_taken(self, bearing: float, spread: float) -> tuple[Spot, Spot]:
        """By the case and by the target, were the player first seen on that bearing."""
        origin, size = self.bench.origin, self.bench.stand.size
        return (
            Spot(origin + self._case_offset(bearing, spread), CASE_RADIUS * size),
            Spot(origin + self._target_offset(bearing, spread), _TARGET_RADIUS),
        )

    def _case_offset(self, bearing: float, spread: float) -> Vec:
        stand = self.bench.stand
        if stand.distances:
            return facing(bearing + CASE_ASIDE) * (
                stand.free_at(bearing + CASE_ASIDE) or max(stand.distances)
            )
        away = self.bench.radius + 1.0 + spread * 1.15 + (stand.size - 1) * CASE_RADIUS
        return stand.at or facing(bearing + CASE_ASIDE) * away

    def _target_offset(self, bearing: float, spread: float) -> Vec:
        return facing(bearing + _TARGET_ASIDE) * (self.bench.radius + 0.8 + spread * 1.15)

    def seat_pose(self, seat: Seat, part: PartKind | None = None) -> Pose:
        if seat.kind == "socket":
            return self.piece_pose(self.bench.parts[seat.name].piece)
        case, slot = self.case_pose(), self.bench.slots[seat.name]
        fit = min(1.0, self.bench.slot_radius(seat) / part.piece.radius) if part else 1.0
        # Parts are drawn in the object's orientation, and sink into the tray as the lid comes down.
        return Pose(
            case.carrying(slot.position.tipped(self.case_tilt)),
            case.yaw + slot.yaw - self.bench.yaw,
            fit * self.repair.case.size * min(self.repair.case.lid / 60, 1.0),
            slot.tilt and slot.tilt.turned(self.bench.yaw),
        )

    def part_pose(self, name: str) -> Pose:
        part = self.repair.parts[name]
        if part.seat is None:
            return Pose(part.position, part.yaw, part.size)
        seated = self.seat_pose(part.seat, self.bench.parts[name])
        if part.settled == 1:
            return seated
        share = ease_out(part.settled)
        yaw = blend_turn(part.yaw, seated.yaw, share)
        size, tilt = blend(part.size, seated.size, share), seated.tilt and seated.tilt * share
        return Pose(part.position.towards(seated.position, share), yaw, size, tilt)

    def part_spot(self, name: str) -> Spot:
        pose = self.part_pose(name)
        return Spot(pose.position, max(self.bench.parts[name].piece.radius * pose.size * 1.2, 0.2))

    def move(self, name: str, seat: Seat | None, seconds: float = 0.25) -> None:
        """Lift a part from wherever it is and, given a seat, send it there."""
        part, pose = self.repair.parts[name], self.part_pose(name)
        part.position, part.yaw, part.size = pose.position, pose.yaw, pose.size
        part.seat, part.settled, part.settle_seconds, part.landing = seat, 0.0, seconds, None
        part.velocity = Vec()

    def free_slots(self) -> list[Seat]:
        return free_slots(self.bench, self.repair)

    def occupant(self, seat: Seat) -> str | None:
        return next((name for name, part in self.repair.parts.items() if part.seat == seat), None)


@content_cache(64)
def _whole(bench: Bench, spread: float) -> Spot:
    height, radius = bench.height + spread * (bench.rise + 0.5), bench.radius + spread * 0.7
    return Spot(bench.origin.raised(height / 2), radius, max(height / 2 - radius, 0.0))


class RepairWorks(dict[str, RepairWork]):
    """By mission."""
