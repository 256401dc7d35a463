"""Where the places that machines name are now."""

from typing import Protocol

from attrs import field, frozen

from fabrik.game.bodies import Place
from fabrik.game.forecast import Where
from fabrik.game.geometry import Spot, Vec, WorldBox
from fabrik.game.level.town import Town
from fabrik.game.world import World


class Worksite(Protocol):
    """What a mission repairs. It knows where its own things are."""

    @property
    def key(self) -> str: ...

    @property
    def footprint(self) -> Spot: ...

    def spot(self, place: str) -> Spot | None: ...

    def sure_spot(self, place: str) -> Spot | None: ...

    def spot_of_subject(self, subject: str) -> Spot: ...


@frozen
class Places:
    """As one machine sees them."""

    town: Town
    world: World
    worksite: Worksite | None
    _people: dict[str, tuple[Vec, Spot]] = field(factory=dict, init=False, eq=False)  # where each last stood

    def spot(self, place: str) -> Spot:
        own = self.worksite.spot(place) if self.worksite else None
        return own or self.moving(self.town.key(place)) or self.town.spot(place)

    def box(self, place: str) -> WorldBox:
        """Round all of what is there, of which its spot holds only the most."""
        town, spot = self.town, self.spot(place)
        node = town.named[place][0] if place in town.named else None
        if node and not node.role and not self.moving(node.key):
            return town.box(place)
        half = Vec(spot.radius, spot.radius + spot.stretch, spot.radius) * 0.8
        return WorldBox(spot.centre - half, spot.centre + half)

    def where(self, place: str) -> Where:
        """For the proof."""
        if own := self.worksite.sure_spot(place) if self.worksite else None:
            return Where(place, own)
        key = self.town.key(place)
        return Where(place, self.spot(place), key * (key in self.town.people or key in self.town.vehicles))

    def mark(self, place: str, yaw: float) -> Place:
        """On the ground at a place, facing as its node does. One of a repair's has none, and takes `yaw`."""
        town, at = self.town.without(self.world.hidden), self.spot(place).centre
        is_on_a_deck = place in town.named and town.depth(at.x, at.z)
        at = at.at_height(town.named[place][0].position[1] if is_on_a_deck else town.ground(at))
        return Place(at.at_height(town.surface(at)), town.named[place][0].yaw if place in town.named else yaw)

    def moving(self, key: str) -> Spot | None:
        """Where a person is, or a vehicle that has been moved."""
        if body := self.world.people.get(key):
            if key not in self._people or self._people[key][0] is not body.feet:
                stature = self.town.statures[key]
                self._people[key] = (
                    body.feet,
                    Spot(body.feet + stature.centre, stature.radius, stature.stretch),
                )
            return self._people[key][1]
        vehicle = self.world.vehicles.get(key)
        return self.town.vehicles[key].spot(vehicle.place) if vehicle else None
