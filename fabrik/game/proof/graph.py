"""Every situation that can be reached in any order of timers, and those from which a goal is sure."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from attrs import Factory, define

from fabrik.charts.proof.search import Limit, LimitError, backward, reachable
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.space import MoveMaker, Successors, Way

_MOST_FIELDS = 60  # for each situation of the limit, so that wide ones cannot fill the memory


@define
class Graph:
    """Situations are numbered breadth first, so a lower number is no further from the start."""

    successors: Successors
    is_last: Callable[[Situation], bool]  # nothing after it matters
    situations: list[Situation] = Factory(list)
    numbers: dict[Situation, int] = Factory(dict)
    ways: list[dict[MoveMaker, tuple[Way, int]]] = Factory(list)  # each with the number that it leads to
    parents: list[tuple[int, Way] | None] = Factory(list)

    def explore(self, first: Situation, limit: Limit) -> int:
        """Add all that a situation leads to, and return its number. Raises `LimitError`."""
        number = self._number(first, None)
        most = limit.situations * _MOST_FIELDS // max(len(first), _MOST_FIELDS)
        while (at := len(self.ways)) < len(self.situations):
            if len(self.situations) > most or limit.expired():
                raise LimitError
            situation = self.situations[at]
            ways = (
                []
                if self.is_last(situation)
                else sorted(self.successors(situation), key=lambda way: way.length * way.forced)
            )
            self.ways.append({way.mover: (way, self._number(way.after, (at, way))) for way in ways})
        return number

    def _number(self, situation: Situation, parent: tuple[int, Way] | None) -> int:
        number = self.numbers.setdefault(situation, len(self.situations))
        if number == len(self.situations):
            self.situations.append(situation)
            self.parents.append(parent)
        return number

    def path_to(self, number: int) -> list[Way]:
        path = []
        while parent := self.parents[number]:
            number, way = parent
            path.append(way)
        return path[::-1]

    def path_between(self, start: int, end: int) -> list[Way]:
        """A shortest one, or nothing."""
        paths: dict[int, tuple[int, Way] | None] = {start: None}
        waiting, path = [start], list[Way]()
        for number in (each for each in waiting if end not in paths):
            for way, target in self.ways[number].values():
                waiting += [target] * (target not in paths)
                paths.setdefault(target, (number, way))
        while parent := paths.get(end):
            end, way = parent
            path.append(way)
        return path[::-1]

    def where(self, test: Callable[[Situation], bool]) -> list[int]:
        return [number for number, situation in enumerate(self.situations) if test(situation)]

    def onward(self, counts: Callable[[Way], bool]) -> list[list[int]]:
        return [[target for way, target in ways.values() if counts(way)] for ways in self.ways]

    def leading_to(self, goals: Iterable[int], counts: Callable[[Way], bool]) -> set[int]:
        """Those from which some order of some ways leads to a goal."""
        return set(reachable(goals, backward(range(len(self.ways)), self.onward(counts))))


Plan = dict[int, tuple[int, Way | None]]  # by situation: the cost from there, and what to do or wait for


def sure_plan(
    graph: Graph, goals: Iterable[int], counts: Callable[[Way], bool], excused: Collection[int] = ()
) -> Plan:
    """For each situation from which a goal is sure, however long anything takes.

    A way is sure to be taken if nothing that is forced meanwhile can bar it or undo it, unless that leads on
    too, or to a situation that is `excused`. So a game that is won this way has no race in it.
    """
    before: defaultdict[int, list[tuple[int, Way]]] = defaultdict(list)
    for number, ways in enumerate(graph.ways):
        for way, target in ways.values():
            if counts(way) and target != number:
                before[target].append((number, way))
    plan: Plan = {}
    held_up: defaultdict[int, list[tuple[int, Way]]] = defaultdict(list)

    def obstacles(number: int, mover: MoveMaker) -> list[int]:
        """The situations that might make it sure by being won, or nothing if it is."""
        seen, waiting = {number}, [number]
        for at in waiting:
            own, target = graph.ways[at].get(mover, (None, at))
            if own is None or not counts(own) or target not in plan:
                return [*seen, target]
            for other, beyond in graph.ways[at].values():
                if other.forced and other is not own and beyond not in plan and beyond not in excused:
                    if own.is_undone_by(other):
                        return [*seen, beyond]
                    waiting += [beyond] * (beyond not in seen)
                    seen.add(beyond)
        return []

    heap = [(0, -1, number) for number in goals]
    offers: dict[tuple[int, int], Way] = {}
    while heap:
        cost, index, number = heapq.heappop(heap)
        if number in plan:
            continue
        plan[number] = cost, offers.get((number, index))
        for earlier, way in (*before[number], *held_up.pop(number, ())):
            if earlier in plan or (earlier, way.mover.index) in offers:
                continue
            if blocked := obstacles(earlier, way.mover):
                for each in blocked:
                    held_up[each] += [(earlier, way)] * ((earlier, way) not in held_up[each])
            else:
                offers[earlier, way.mover.index] = way
                heapq.heappush(heap, (cost + way.cost, way.mover.index, earlier))
    return plan
