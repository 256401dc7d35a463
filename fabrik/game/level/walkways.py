"""Where a player on foot can get to, as placements are hidden and gates open."""

import heapq

import numpy as np

from fabrik.content.caches import content_cache
from fabrik.game.geometry import Vec
from fabrik.game.level.town import Town
from fabrik.game.level.walking.areas import Areas
from fabrik.game.level.walking.causes import fixed_cause, placement_phrase
from fabrik.game.level.walking.conditions import OPEN, STANDING, Need, are_met
from fabrik.game.level.walking.destination import Destination, arrivals_at
from fabrik.game.level.walking.footholds import Footholds
from fabrik.game.level.walking.routes import routes_of
from fabrik.game.level.walking.survey import build_of, survey_of
from fabrik.game.level.walking.walk_lengths import longest_walk
from fabrik.game.world import Gait

__all__ = ["Destination", "Walkways", "walkways"]

_ROOMY = 2.0  # metres


class Walkways:
    """An area is ground that stays mutually connected whatever the barriers do.

    It promises only what any speed allows, so it counts on no leap across a gap.
    """

    barriers: frozenset[str]  # those of `movable` and `gates` that change which areas are connected

    def __init__(self, town: Town, gait: Gait, movable: frozenset[str], gates: frozenset[str]) -> None:
        """`movable` has the keys of the placements that `hide` may take away.

        `gates` has those that the `gate` verb works, whose leaf bars the way from the front unless open.
        """
        self._survey = survey_of(town, gait, movable, gates)
        self._holds = Footholds(self._survey)
        self._areas = Areas(self._holds)
        alternatives = (each for to in self._areas.ways.values() for each in to.values())
        self.barriers = frozenset(
            self._survey.keys[need // 3] for each in alternatives for needs in each for need in needs
        )
        self._in_an_area = self._areas.of >= 0
        self._last_area: tuple[Vec | None, int] = None, 0
        self._metres: dict[tuple[Destination, Destination, frozenset[str], frozenset[str]], float] = {}
        self._areas_of: dict[Destination, frozenset[int]] = {}
        self._reachable: dict[tuple[int, frozenset[str], frozenset[str]], frozenset[int]] = {}

    def area_at(self, feet: Vec) -> int:
        """For a place that is in none, such as a doorway, it is the nearest."""
        if feet != self._last_area[0]:  # the proof asks of the start for each setting of the barriers
            hold = self._holds.nearest(feet, self._in_an_area)
            self._last_area = feet, 0 if hold is None else int(self._areas.of[hold])
        return self._last_area[1]

    def point_in(self, area: int) -> Vec:
        """Where a player can stand in it."""
        holds, start = self._holds, self._survey.town.start
        own = np.flatnonzero(self._areas.of == area)
        if not len(own):
            return start
        room = np.minimum(holds.right[own] - holds.left[own], _ROOMY).round(1)
        merit = room + _ROOMY * (holds.on_ground[own] + 2 * (self._areas.lifted[own] == 0))
        best = own[merit == merit.max()]
        return holds.point(int(best[len(best) // 2]))

    def areas_of(self, destination: Destination) -> frozenset[int]:
        """Those from which it can be entered or used."""
        if destination not in self._areas_of:
            areas = np.unique(self._areas.of[arrivals_at(destination, self._holds, self._areas.lifted).holds])
            self._areas_of[destination] = frozenset(areas.tolist()) - {-1}
        return self._areas_of[destination]

    def reachable(self, area: int, hidden: frozenset[str], open_gates: frozenset[str]) -> frozenset[int]:
        """The area itself is among them."""
        key = area, hidden & self.barriers, open_gates & self.barriers
        if key not in self._reachable:
            met = are_met(self._survey.keys, hidden, open_gates)
            self._reachable[key] = self._areas.reached(area, lambda needs: all(met[each] for each in needs))
        return self._reachable[key]

    def what_bars(
        self, area: int, destination: Destination, hidden: frozenset[str], open_gates: frozenset[str]
    ) -> str:
        """A phrase for an error, which names a barrier if one is to blame. It is empty if nothing bars."""
        goals = self.areas_of(destination)
        if goals & self.reachable(area, hidden, open_gates):
            return ""
        if unmet := self._fewest_unmet(area, goals, are_met(self._survey.keys, hidden, open_gates)):
            key = self._survey.keys[unmet[0] // 3]
            node = self._survey.town.placement(key)
            if unmet[0] % 3 == OPEN or not node:
                return f"the gate '{key}'"
            return placement_phrase(node) + (", which is hidden" if unmet[0] % 3 == STANDING else "")
        at_best = np.isin(self._areas.of, list(self._areas.reached(area, lambda needs: True)))
        return fixed_cause(self._holds, at_best, destination)

    def metres(
        self, start: Destination, end: Destination, hidden: frozenset[str], open_gates: frozenset[str]
    ) -> float:
        """No less than autoplay walks from where it does the one to where it does the other."""
        if (key := (start, end, hidden, open_gates)) not in self._metres:
            routes = routes_of(self._survey)
            self._metres[key] = longest_walk(routes, routes.layout(hidden, open_gates, ()), start, end)
        return self._metres[key]

    def _fewest_unmet(self, area: int, goals: frozenset[int], met: list[bool]) -> tuple[Need, ...]:
        """What the way that lacks least lacks, in order."""
        waiting: list[tuple[int, tuple[Need, ...], int]] = [(0, (), area)]
        done: set[int] = set()
        while waiting:
            _, unmet, area = heapq.heappop(waiting)
            if area in goals:
                return unmet
            if area not in done:
                done.add(area)
                for other, alternatives in self._areas.ways.get(area, {}).items():
                    for needs in alternatives:
                        lacking = (*unmet, *sorted(need for need in needs if not met[need]))
                        heapq.heappush(waiting, (len(lacking), lacking, other))
        return ()


def walkways(town: Town, gait: Gait, movable: frozenset[str], gates: frozenset[str]) -> Walkways:
    """Cached. Gaits that differ only in speed or reach share one."""
    return _walkways(town, build_of(gait), movable, gates)


_walkways = content_cache(8)(Walkways)
