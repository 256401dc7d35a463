"""The few areas that matter, and what the ways between them need."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable

import numpy as np

from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.walking.arrays import Flags, Ints
from fabrik.game.level.walking.conditions import Needs, conflicts, simplest
from fabrik.game.level.walking.destination import Destination, arrivals_at
from fabrik.game.level.walking.footholds import Footholds
from fabrik.game.level.walking.moves import FootMoves
from fabrik.game.level.walking.regions import Exits, Regions

Ways = dict[int, dict[int, list[Needs]]]  # from one area to another, on any one of some conditions

_SLIVER, _POCKET = (
    0.25,
    1.0,
)  # square metres: the least that is an area, and the least that is one with no way in
_LARGE = 12.0  # and the least of ground that comes and goes
_MOST_ALTERNATIVES = 8


class Areas:
    def __init__(self, holds: Footholds) -> None:
        regions = Regions(holds, FootMoves(holds))
        self.lifted = regions.lifted
        anchors, seeds = _anchors(holds, regions)
        exits = regions.exits(anchors)
        ways: Ways = {}
        waiting = deque(seeds)
        while waiting:
            if (region := waiting.popleft()) not in ways:
                ways[region] = _ways_from(region, exits, anchors)
                waiting += ways[region]

        always = {one: [other for other, each in to.items() if not each[0]] for one, to in ways.items()}
        numbers = _circles(always)
        self.count = len(set(numbers.values()))
        table = np.full(len(holds), -1)
        table[list(numbers)] = list(numbers.values())
        self.of: Ints = table[regions.of]  # each foothold's, or -1

        joined: Ways = {area: defaultdict(list) for area in range(self.count)}
        for one, to in ways.items():
            for other, alternatives in to.items():
                joined[numbers[one]][numbers[other]] += alternatives
        self.ways: Ways = {
            one: {other: simplest(each) for other, each in to.items() if other != one}
            for one, to in joined.items()
        }
        for one, to in self.ways.items():
            anyway = (
                self.reached(one, lambda needs: not needs) if any(each[0] for each in to.values()) else ()
            )
            self.ways[one] = {other: each for other, each in to.items() if not each[0] or other not in anyway}

    def reached(self, area: int, is_met: Callable[[Needs], bool]) -> frozenset[int]:
        reached, waiting = {area}, [area]
        while waiting:
            for other, alternatives in self.ways.get(waiting.pop(), {}).items():
                if other not in reached and any(map(is_met, alternatives)):
                    reached.add(other)
                    waiting.append(other)
        return frozenset(reached)


def _anchors(holds: Footholds, regions: Regions) -> tuple[Flags, list[int]]:
    """The regions that are worth being areas, and those of them that are kept even with no way in."""
    town, fixed, sizes = holds.survey.town, regions.is_fixed, holds.sizes()
    rug = np.zeros(len(holds), bool)  # it lies on fixed ground, so it leads nowhere new
    rug[:-1] = (np.diff(holds.piece) == 0) & fixed[1:] & (np.diff(holds.level) >= -STEP_HEIGHT)
    total = np.bincount(regions.of, sizes * (fixed | ~rug), len(holds))
    anchors: Flags = total >= np.where(fixed, _SLIVER, _LARGE)
    if not fixed.all():
        for zone in town.obstacles.zones.values():
            inside = arrivals_at(Destination(zone.key), holds).holds
            if not (anchors[regions.of[inside]] & fixed[inside]).any():
                anchors[regions.of[inside[~fixed[inside]]]] = True
    ground = np.bincount(regions.of, sizes * holds.on_ground, len(holds))
    seeds = np.flatnonzero((ground >= _POCKET) & fixed).tolist()
    if (start := holds.nearest(town.start, fixed | anchors[regions.of])) is not None:
        seeds.insert(0, regions.of.item(start))
    anchors[seeds] = True
    return anchors, seeds


def _ways_from(start: int, exits: Exits, anchors: Flags) -> dict[int, list[Needs]]:
    """To each anchor that can be got to through no other."""
    found: dict[int, list[Needs]] = defaultdict(list)
    waiting: deque[tuple[int, Needs]] = deque([(start, frozenset())])
    while waiting:
        region, before = waiting.popleft()
        for other, more in exits.get(region, ()):
            if other == start:
                continue
            needs, known = before | more, found[other]
            if any(each <= needs for each in known) or conflicts(needs):
                continue
            known[:] = [each for each in known if not needs < each]
            if anchors[other]:
                known.append(needs)
            elif len(known) < _MOST_ALTERNATIVES:
                known.append(needs)
                waiting.append((other, needs))
    return {other: simplest(known) for other, known in found.items() if known and anchors[other]}


def _circles(graph: dict[int, list[int]]) -> dict[int, int]:
    """A number for each node, which those that lead to each other share. It is Kosaraju's algorithm."""
    backward: dict[int, list[int]] = {node: [] for node in graph}
    for node, others in graph.items():
        for other in others:
            backward[other].append(node)
    seen: set[int] = set()
    order = [each for node in graph for each in _finished(node, graph, seen)]
    seen = set()
    circles = [circle for node in reversed(order) if (circle := list(_finished(node, backward, seen)))]
    return {node: number for number, circle in enumerate(sorted(circles, key=min)) for node in circle}


def _finished(start: int, graph: dict[int, list[int]], seen: set[int]) -> Iterable[int]:
    """The nodes not yet seen, as a depth-first search is done with them."""
    path = [] if start in seen else [(start, iter(graph[start]))]
    seen.add(start)
    while path:
        other = next((each for each in path[-1][1] if each not in seen), None)
        if other is None:
            yield path.pop()[0]
        else:
            seen.add(other)
            path.append((other, iter(graph[other])))
