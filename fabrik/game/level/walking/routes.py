"""The best way on foot from any place to a destination."""

import math
from functools import lru_cache

from attrs import evolve

from fabrik.content.caches import content_cache
from fabrik.game.geometry import Spot, Vec
from fabrik.game.level.walking.cost_field import CostField
from fabrik.game.level.walking.destination import Destination, arrivals_at
from fabrik.game.level.walking.heading import Heading, heading
from fabrik.game.level.walking.layout import Layout
from fabrik.game.level.walking.moves import WALK
from fabrik.game.level.walking.network import Network
from fabrik.game.level.walking.survey import Survey

_GRAIN = 0.5  # metres to which a spot is rounded, so that one which moves is not planned for on every tick
_STRAYING, _STARTING, _LEAPING = (
    1.1,
    2.0,
    4.0,
)  # what a walker adds: a factor, metres, and metres for each edge
_STRIDE = 1.0


class Routes:
    """The way depends on its arguments alone, so a restored game walks the same."""

    def __init__(self, survey: Survey) -> None:
        self.network = network = Network(survey)
        self.layout = lru_cache(maxsize=3)(lambda *state: Layout(network, *state))
        self._field = lru_cache(maxsize=6)(CostField)

    def heading(self, layout: Layout, feet: Vec, destination: Destination) -> Heading | None:
        """None if there is no way."""
        floor = layout.floor_under(feet)
        if not (found := self._way(layout, floor, destination)):
            return None
        field, hold = found
        ahead = heading(field, hold, feet)
        return ahead._replace(exact=True) if self.network.brink[hold] else ahead

    def metres(self, layout: Layout, start: Destination, end: Destination) -> float:
        """From the worst place at `start` that has a way."""
        starts = arrivals_at(start, self.network.holds).holds
        starts = starts[layout.there[starts]].tolist()
        lengths: dict[tuple[CostField, int], float] = {}
        fields = [self._field(layout, each) for each in _attempts(end)]
        found = ((next((each for each in fields if each.reaches(hold)), None), hold) for hold in starts)
        longest = max((_length(field, hold, lengths) for field, hold in found if field), default=math.inf)
        return longest * _STRAYING + _STARTING

    def _way(self, layout: Layout, floor: Vec, destination: Destination) -> tuple[CostField, int] | None:
        plain = layout.plainly_under(floor)
        for attempt in _attempts(destination):
            field = self._field(layout, attempt)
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


def _length(field: CostField, hold: int, known: dict[tuple[CostField, int], float]) -> float:
    """Along the moves themselves, which is no shorter than the taut line that a walker takes through them."""
    holds = field.layout.network.holds
    x = field.point(hold)[0]
    lead_in = min(max(x - holds.left.item(hold), holds.right.item(hold) - x), _STRIDE * 4)
    chain = []
    while (field, hold) not in known and (link := field.link(hold)):
        chain.append((hold, math.dist(field.point(hold), (link.x, link.z)) + _LEAPING * (link.kind != WALK)))
        hold = link.hold
    metres = known.get((field, hold), 0.0)
    for hold, step in reversed(chain):
        metres = known[field, hold] = metres + step
    return metres + lead_in


routes_of = content_cache(4)(Routes)
