"""The best way on foot from any place to a destination."""

from collections.abc import Iterator
from functools import lru_cache

from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.game.geometry import Spot, Vec
from fabrik.game.level.walking.cost_field import CostField
from fabrik.game.level.walking.destination import Destination
from fabrik.game.level.walking.heading import Heading, further_on, heading, in_the_air
from fabrik.game.level.walking.layout import Layout
from fabrik.game.level.walking.network import Network
from fabrik.game.level.walking.survey import MARGIN, Survey

_BY_A_BRINK = 0.12  # metres that one may run on there
_GRAIN = 0.5  # metres to which a spot is rounded, so that one which moves is not planned for on every tick


class Routes:
    """The way depends on its arguments alone, so a restored game walks the same."""

    def __init__(self, survey: Survey) -> None:
        self.network = network = Network(survey)
        self.layout = lru_cache(maxsize=6)(lambda *state: Layout(network, *state))
        self._field = lru_cache(maxsize=12)(CostField)

    def heading(self, layout: Layout, feet: Vec, destination: Destination) -> Heading | None:
        """None if there is no way."""
        floor = layout.floor_under(feet)
        if not (found := self._way(layout, floor, destination)):
            return None
        field, hold = found
        if feet.y > floor.y + MARGIN and (landing := in_the_air(field, hold, feet, floor)):
            return landing
        ahead = heading(field, hold, floor)
        return ahead._replace(run_on=min(ahead.run_on, _BY_A_BRINK)) if self.network.brink[hold] else ahead

    def further_on(self, layout: Layout, feet: Vec, destination: Destination, metres: float) -> Vec:
        """A later point of the way, to make for after leaving it."""
        found = self._way(layout, layout.floor_under(feet), destination)
        return further_on(*found, feet, metres) if found else feet

    def fields_to(self, layout: Layout, destination: Destination) -> Iterator[CostField]:
        """In the order in which they are tried."""
        return (self._field(layout, each) for each in _attempts(destination))

    def _way(self, layout: Layout, floor: Vec, destination: Destination) -> tuple[CostField, int] | None:
        plain = layout.plainly_under(floor)
        for field in self.fields_to(layout, destination):
            if plain is not None and field.reaches(plain):
                return field, plain
            if (hold := next(filter(field.reaches, layout.perhaps_under(floor)), None)) is not None:
                return field, hold
        return None


def _attempts(destination: Destination) -> list[Destination]:
    """A rounded one that lies inside it, if there is room for that, and then itself."""
    spot = destination.spot
    if destination.zone or not spot or destination.reach + spot.radius < 5 * _GRAIN:
        return [destination]
    centre = Vec(*(round(each / _GRAIN) * _GRAIN for each in spot.centre.xyz))
    reach, stretch = (each // _GRAIN * _GRAIN for each in (destination.reach + spot.radius, spot.stretch))
    return [evolve(destination, spot=Spot(centre, 0.0, stretch), reach=reach - _GRAIN), destination]


routes_of = content_cache(4)(Routes)
