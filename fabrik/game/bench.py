"""What one mission repairs, and where each piece of it is at a given moment."""

import math
import random

from attrs import define, frozen

from fabrik.content.mesh import Mesh
from fabrik.content.townmap import MapNode
from fabrik.game.geometry import Spot, Vec, blend, blend_turn, ease_out, facing
from fabrik.game.tilts import tilted
from fabrik.game.world import Case, Part, Repair, Seat

SLOT_SIZE = 0.32  # a part is shrunk to this in the case

_CASE_ASIDE = math.radians(92)  # round the object from the player, to the right
_TARGET_ASIDE = math.radians(-70)
_CASE_RADIUS = 0.7
_CASE_TILT = 0.33  # degrees towards the player for each degree of the lid


@frozen(eq=False)
class Piece:
    """A group of a model that moves as one."""

    name: str
    mesh: Mesh
    middle: Vec  # in the model's space
    centre: Vec  # from the object's origin, with its placement's turn and scale
    radius: float
    direction: Vec = Vec()  # of its explosion


@frozen(eq=False)
class PartKind:
    """A broken part or a spare, as its mission describes it."""

    piece: Piece
    broken: bool
    fits: str  # the socket that it belongs in, if any
    label: str
    rating: str
    line: str
    emitters: tuple[
        tuple[str, Vec], ...
    ] = ()  # what it gives off while it is in place, and where from its centre


@define(unsafe_hash=True)  # as a Vec is
class Pose:
    position: Vec
    yaw: float = 0.0
    size: float = 1.0
    tilt: Vec | None = None  # before the yaw

    def carrying(self, point: Vec) -> Vec:
        """Where a point of its own frame is."""
        return self.position + tilted(point, self.tilt).turned(self.yaw) * self.size


@frozen
class Stand:
    """What a mission says of its case. The game chooses what is None."""

    at: Vec | None = None  # from the object
    yaw: float | None = None
    size: float = 1.0
    tilt: Vec | None = None


@frozen(eq=False)
class Bench:
    placement: MapNode
    origin: Vec
    yaw: float
    radius: float  # of the object's footprint
    height: float
    rise: float  # how far the object lifts for each metre of spread, to keep its pieces above ground
    stand_in: bool
    pieces: tuple[Piece, ...]  # in the order of the scan, the broken ones included
    parts: dict[str, PartKind]  # a broken part's name is its node's, and its socket's
    case_base: Mesh
    case_lid: Mesh
    hinge: Vec
    slots: dict[str, Pose]  # in the case's space, each with the turn that it and the case's tilt give a part
    stand: Stand

    def fresh(self, tick: int, seed: int) -> Repair:
        """Everything broken and in place, with the spares shuffled in the case."""
        spares = [name for name, kind in self.parts.items() if not kind.broken]
        random.Random(f"{seed} {self.placement.name}").shuffle(spares)
        seats = {name: Seat("slot", slot) for name, slot in zip(spares, self.slots, strict=False)}
        return Repair(
            began=tick, parts={name: Part(seats.get(name, Seat("socket", name))) for name in self.parts}
        )

    def fitting(self, saved: Repair | None, seed: int) -> Repair:
        """A saved repair. If the mission's parts have been edited since, they start again."""
        fresh = self.fresh(0, seed)
        if saved is None:
            return fresh
        seats = {
            None,
            *(Seat("slot", name) for name in self.slots),
            *(part.seat for part in fresh.parts.values()),
        }
        used = {seat for part in saved.parts.values() for seat in (part.seat, part.landing)}
        if saved.parts.keys() != fresh.parts.keys() or not used <= seats:
            for name, part in fresh.parts.items():
                part.marked = self.parts[name].broken and any(old.marked for old in saved.parts.values())
            saved.parts, saved.refused = fresh.parts, ""
        saved.parts = {name: saved.parts[name] for name in self.parts}
        return saved

    @property
    def key(self) -> str:
        return self.placement.key

    @property
    def sockets(self) -> list[str]:
        """Those that must be filled again: a broken part that no spare fits is only taken out."""
        return list(dict.fromkeys(kind.fits for kind in self.parts.values() if kind.fits and not kind.broken))

    @property
    def room(self) -> float:
        """The least radius that holds the exploded object, the case, and a player beside them."""
        at, wider = self.stand.at, max(self.stand.size - 1, 0.0) * _CASE_RADIUS
        return max(self.radius + 6.0 + 2 * wider, at.ground_length + 3.0 + wider if at else 0.0)

    def whole(self, repair: Repair) -> Spot:
        height = self.height + repair.spread * (self.rise + 0.5)
        radius = self.radius + repair.spread * 0.7
        return Spot(self.origin.raised(height / 2), radius, max(height / 2 - radius, 0.0))

    def piece_pose(self, repair: Repair, piece: Piece) -> Pose:
        offset = (piece.centre + piece.direction * repair.spread).turned(repair.turn)
        return Pose((self.origin + offset).raised(self.rise * repair.spread), repair.turn)

    def case_pose(self, repair: Repair) -> Pose:
        """It stands to the player's right, and makes way as the object comes apart."""
        case, stand = repair.case, self.stand
        offset = stand.at or facing(case.bearing + _CASE_ASIDE) * (
            self.radius + 1.0 + repair.spread * 1.15 + (stand.size - 1) * _CASE_RADIUS
        )
        yaw = (case.yaw if stand.yaw is None else stand.yaw) + case.wobble
        return Pose((self.origin + offset).raised(case.lift), yaw, case.size * stand.size, stand.tilt)

    def case_spot(self, repair: Repair) -> Spot:
        return Spot(self.case_pose(repair).position.raised(0.1), _CASE_RADIUS * self.stand.size)

    def target_spot(self, repair: Repair) -> Spot:
        """Where the install and completion targets float, to the player's left."""
        offset = facing(repair.case.bearing + _TARGET_ASIDE) * (self.radius + 0.8 + repair.spread * 1.15)
        return Spot((self.origin + offset).raised(1.3), 0.45)

    def seat_pose(self, repair: Repair, seat: Seat, part: PartKind | None = None) -> Pose:
        if seat.kind == "socket":
            return self.piece_pose(repair, self.parts[seat.name].piece)
        case, slot = self.case_pose(repair), self.slots[seat.name]
        fit = min(1.0, self.slot_radius(seat) / part.piece.radius) if part else 1.0
        # Parts are drawn in the object's orientation, and sink into the tray as the lid comes down.
        return Pose(
            case.carrying(slot.position.tipped(case_tilt(repair.case))),
            case.yaw + slot.yaw - self.yaw,
            fit * repair.case.size * min(repair.case.lid / 60, 1.0),
            slot.tilt and slot.tilt.turned(self.yaw),
        )

    def slot_radius(self, seat: Seat) -> float:
        return SLOT_SIZE / 2 * self.slots[seat.name].size * self.stand.size

    def part_pose(self, repair: Repair, name: str) -> Pose:
        part = repair.parts[name]
        if part.seat is None:
            return Pose(part.position, part.yaw, part.size)
        seated = self.seat_pose(repair, part.seat, self.parts[name])
        if part.settled == 1:
            return seated
        share = ease_out(part.settled)
        yaw = blend_turn(part.yaw, seated.yaw, share)
        size, tilt = blend(part.size, seated.size, share), seated.tilt and seated.tilt * share
        return Pose(part.position.towards(seated.position, share), yaw, size, tilt)

    def part_spot(self, repair: Repair, name: str) -> Spot:
        pose = self.part_pose(repair, name)
        return Spot(pose.position, max(self.parts[name].piece.radius * pose.size * 1.2, 0.2))

    def move(self, repair: Repair, name: str, seat: Seat | None, seconds: float = 0.25) -> None:
        """Lift a part from wherever it is and, given a seat, send it there."""
        part, pose = repair.parts[name], self.part_pose(repair, name)
        part.position, part.yaw, part.size = pose.position, pose.yaw, pose.size
        part.seat, part.settled, part.settle_seconds, part.landing = seat, 0.0, seconds, None
        part.velocity = Vec()

    def free_slots(self, repair: Repair) -> list[Seat]:
        taken = [part.seat for part in repair.parts.values()]
        return [seat for name in self.slots if (seat := Seat("slot", name)) not in taken]


def case_tilt(case: Case) -> float:
    return math.radians(case.lid * _CASE_TILT)


def occupant(repair: Repair, seat: Seat) -> str | None:
    return next((name for name, part in repair.parts.items() if part.seat == seat), None)
