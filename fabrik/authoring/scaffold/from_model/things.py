"""The nodes of a model that have been given something to do."""

from attrs import Factory, define

from fabrik.authoring.scaffold.from_model.node_names import Role
from fabrik.authoring.scaffold.from_model.sightlines import Side
from fabrik.game.controls.mount import Extent

ADDED = "added"  # as the `why` of what the model did not have
COVERS: tuple[Role, ...] = ("door", "cover")
SWAPPED: tuple[Role, ...] = ("battery", "fuse", "part", "bulb")  # a spare fits each
SHOWN: tuple[Role, ...] = ("lamp", "fan", "speaker")  # the player only sees or hears these


@define(eq=False)
class Thing:
    role: Role
    node: str
    label: str
    side: Side  # that it is worked from
    extent: Extent
    why: str  # it was taken for that
    cover: "Thing | None" = None  # that it is behind or, for a screw, that it holds
    is_switch: bool = False
    name: str = ""  # in the device's file

    @property
    def box(self) -> Extent:
        return self.side.box(self.extent)


@define
class Things:
    all: list[Thing] = Factory(list)

    def of(self, *roles: Role) -> list[Thing]:
        """In the order of the roles, and without the switch."""
        return [each for role in roles for each in self.all if each.role == role and not each.is_switch]

    @property
    def switch(self) -> Thing | None:
        return next((each for each in self.all if each.is_switch), None)

    def behind(self, cover: Thing) -> list[Thing]:
        return [each for each in self.all if each.cover is cover and each.role != "screw"]

    def screws_of(self, cover: Thing) -> list[Thing]:
        return [each for each in self.of("screw") if each.cover is cover]

    def is_free(self, side: Side, box: Extent, cover: Thing | None) -> bool:
        """Whether the pointer could tell something in this box from all that is there already."""
        others = (it for it in self.all if it.side == side and it is not cover and it.role not in SHOWN)
        return all(overlap(box, each.box) < 0.4 for each in others)


def overlap(one: Extent, other: Extent) -> float:
    """The share of the smaller that the other is over, for two boxes that are seen from one side."""
    share = 1.0
    for axis in (0, 1):
        low, high = max(one.low.xyz[axis], other.low.xyz[axis]), min(one.high.xyz[axis], other.high.xyz[axis])
        share *= max(high - low + 1e-4, 0.0) / (min(one.size.xyz[axis], other.size.xyz[axis]) + 1e-4)
    return share
