"""Visiting every reachable situation, and finding those from which the goal is sure to be reachable."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice

from attrs import Factory, define, frozen

from fabrik.charts.proof.moves import Move, Moves, Result
from fabrik.charts.proof.packing import SCHEDULE
from fabrik.charts.proof.steps import EndlessLoopError

Edges = defaultdict[int, list[int]]


@frozen
class Limit:
    situations: int = 500_000
    expired: Callable[[], bool] = lambda: False  # the clock is the caller's


class LimitError(Exception):
    """The walk has passed its `Limit`."""


@define
class Walk:
    """Situations are numbered breadth first, so a lower number is no further from the start."""

    moves: Moves
    limit: Limit
    situations: list[int] = Factory(list)
    numbers: dict[int, int] = Factory(dict)
    parents: list[tuple[int, Move] | None] = Factory(list)
    onward: list[list[int]] = Factory(list)  # by moves that cannot be lost
    forks: list[tuple[int, int, int]] = Factory(list)  # a move out of a pile, which may lead to either of two
    goals: list[int] = Factory(list)
    instants: dict[int, tuple[int, Move]] = Factory(dict)  # where a timer of no length leads
    failed: tuple[int, Move] | None = None  # the step that never ended

    def run(self, first: int | None = None) -> None:
        """From the start, or from any situation, adding to what earlier runs visited.

        Raises `LimitError` or `EndlessLoopError`.
        """
        self._number(self.moves.start()[0] if first is None else first, None)
        moves, numbers, after = self.moves, self.numbers, self.moves.schedules.after
        for number, bits in islice(enumerate(self.situations), len(self.onward), None):
            if len(numbers) > self.limit.situations or self.limit.expired():
                raise LimitError
            if moves.stepper.is_goal(moves.at(bits)):
                self.goals.append(number)
            schedule, onward = bits & SCHEDULE, list[int]()
            self.onward.append(onward)
            for move in moves.events(bits):
                keep, put, script, passed_goal = self._result(move, number)
                following = bits & keep | put
                if script:
                    following += after(schedule, script) - schedule
                if following != bits:
                    other = numbers.get(following)
                    if other is None:
                        other = self._number(following, (number, move))
                    if move.dependable:
                        onward.append(other)
                if passed_goal and move.dependable:
                    self.goals.append(number)
            if schedule:
                self._ring(number, bits)

    def _ring(self, number: int, bits: int) -> None:
        schedule, after_ringing = bits & SCHEDULE, self.moves.schedules.after_ringing
        for move, dependable in self.moves.alarms(bits):
            keep, put, script, passed_goal = self._result(move, number)
            rest, parent = bits & keep & ~SCHEDULE | put, (number, move)
            schedules = after_ringing(schedule, move.slot, script)
            others = [self._number(rest | each, parent) for each in schedules]
            if not dependable:
                continue
            if passed_goal:
                self.goals.append(number)
            if len(others) == 2 and others[1] not in (number, others[0]):
                self.forks.append((number, others[0], others[1]))
            else:  # a pile whose events change nothing runs out in the end
                self.onward[number].append(others[0])
            if not isinstance(move.cause, str) and not move.cause.delay:
                self.instants.setdefault(number, (others[0], move))

    def _result(self, move: Move, number: int) -> Result:
        try:
            return self.moves.result(move, self.situations[number])
        except EndlessLoopError:
            self.failed = number, move
            raise

    def _number(self, bits: int, parent: tuple[int, Move] | None) -> int:
        number = self.numbers.setdefault(bits, len(self.situations))
        if number == len(self.situations):
            self.situations.append(bits)
            self.parents.append(parent)
        return number

    def path_to(self, number: int) -> list[tuple[Move, int]]:
        """A shortest list of moves from the start, each with the situation that it leads to."""
        path = []
        while parent := self.parents[number]:
            path.append((parent[1], number))
            number = parent[0]
        return path[::-1]

    def safe(self) -> list[bool]:
        """For each situation, whether moves that cannot be lost lead from it to the goal."""
        before = backward(range(len(self.onward)), self.onward)
        forked: dict[int, list[tuple[int, int]]] = {}
        for number, one, other in self.forks:
            forked.setdefault(one, []).append((number, other))
            forked.setdefault(other, []).append((number, one))
        safe, waiting = [False] * len(self.situations), list(self.goals)
        for number in waiting:
            safe[number] = True
        for number in waiting:
            both_safe = (fork for fork, other in forked.get(number, ()) if safe[other])
            for earlier in (*before[number], *both_safe):
                if not safe[earlier]:
                    safe[earlier] = True
                    waiting.append(earlier)
        return safe


def dead_ends(among: list[int], onward: list[list[int]]) -> list[list[int]]:
    """The sets of situations that lead only to each other, the nearest first. Nothing leaves `among`."""
    before = backward(among, onward)

    def leading_to_no_earlier(numbers: list[int]) -> list[int]:
        seen: set[int] = set()
        return [number for number in numbers if reachable([number], before, seen)]

    # All others lead to these, and none of these leads to another, so there is one in each dead end.
    ends = leading_to_no_earlier(leading_to_no_earlier(among)[::-1])
    return sorted(sorted(reachable([number], onward)) for number in ends)


def backward(among: Iterable[int], onward: list[list[int]]) -> Edges:
    """For each situation, those of some that lead to it."""
    before: Edges = defaultdict(list)
    for number in among:
        for other in onward[number]:
            before[other].append(number)
    return before


def reachable(
    starts: Iterable[int], edges: Edges | list[list[int]], seen: set[int] | None = None
) -> list[int]:
    """Some situations and all that they lead to, less those `seen`, to which they are added."""
    seen, found, waiting = set() if seen is None else seen, [], list(starts)
    while waiting:
        if (number := waiting.pop()) not in seen:
            seen.add(number)
            found.append(number)
            waiting += edges[number]
    return found
