"""What never changes of one mission's repair: its object's pieces, its parts and its case."""

import math
from functools import cached_property

from attrs import define, frozen

from fabrik.content.map.reader import MapNode
from fabrik.content.models.mesh import Mesh
from fabrik.content.models.model import Model
from fabrik.game.device.definition import Deal, Device
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.geometry import Vec
from fabrik.game.repair.tilts import tilted
from fabrik.game.world import Seat

SLOT_SIZE = 0.32  # a part is shrunk to this in the case

CASE_RADIUS = 0.7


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
    distances: tuple[float, ...] = ()  # for one that is put down: to free floor on each bearing, or 0

    def free_at(self, bearing: float) -> float:
        return self.distances[round(bearing / math.tau * len(self.distances)) % len(self.distances)]


@frozen(eq=False)
class Bench:
    placement: MapNode
    model: Model
    origin: Vec
    floor: Vec  # under a device, at the height at which the player stands
    yaw: float
    radius: float  # of the object's footprint
    height: float
    rise: float  # how far the object lifts for each metre of spread, to keep its pieces above ground
    stand_in: bool
    pieces: tuple[Piece, ...]  # in the order of the scan, the broken ones included
    parts: dict[str, PartKind]  # a broken part's name is its node's, and its socket's
    case_base: Mesh
    case: Model
    hinge: Vec
    slots: dict[str, Pose]  # in the case's space, each with the turn that it and the case's tilt give a part
    stand: Stand
    layout: DeviceLayout | None = None  # of its device. The pieces are then without the nodes that move.
    deals: tuple[Deal, ...] = ()  # from which the seed picks its faults
    keeps_working: bool = False  # once it is mended
    table: MapNode | None = None  # on which it takes turns with other devices. It is on no map itself.
    in_turn: tuple[Device, ...] = ()  # all of those

    @property
    def on_the_map(self) -> MapNode:
        return self.table or self.placement

    @property
    def key(self) -> str:
        return self.placement.key

    @cached_property
    def broken(self) -> list[str]:
        return [name for name, kind in self.parts.items() if kind.broken]

    @property
    def sockets(self) -> list[str]:
        """Those that must be filled again: a broken part that no spare fits is only taken out."""
        return list(dict.fromkeys(kind.fits for kind in self.parts.values() if kind.fits and not kind.broken))

    @property
    def room(self) -> float:
        """The least radius that holds the exploded object, the case, and a player beside them."""
        at, wider = self.stand.at, max(self.stand.size - 1, 0.0) * CASE_RADIUS
        return max(self.radius + 6.0 + 2 * wider, at.ground_length + 3.0 + wider if at else 0.0)

    def slot_radius(self, seat: Seat) -> float:
        return SLOT_SIZE / 2 * self.slots[seat.name].size * self.stand.size
