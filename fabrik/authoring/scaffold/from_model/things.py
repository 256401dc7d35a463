"""The nodes of a model that have been given something to do."""

from attrs import Factory, define

from fabrik.authoring.scaffold.from_model.node_names import Role
from fabrik.authoring.sightlines import Side, overlap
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
