"""Visiting every reachable situation, and finding those from which the goal is sure to be reachable."""

from collections.abc import Callable

from attrs import Factory, define, frozen

from fabrik.charts.proof.moves import Move, Moves
from fabrik.charts.proof.packing import AGENDA
from fabrik.charts.proof.steps import EndlessLoopError


@frozen
class Limit:
    situations: int = 500_000
    expired: Callable[[], bool] = lambda: False  # the clock is the caller's


class LimitError(Exception):
    pass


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

    def run(self) -> None:
        """Raises `LimitError` or `EndlessLoopError`."""
        self._number(self.moves.start()[0], None)
        moves, numbers, after = self.moves, self.numbers, self.moves.agendas.after
        for number, bits in enumerate(self.situations):
            if len(numbers) > self.limit.situations or self.limit.expired():
                raise LimitError
            if moves.stepper.is_goal(moves.at(bits)):
                self.goals.append(number)
            agenda, onward = bits & AGENDA, list[int]()
            self.onward.append(onward)
            for move in moves.events(bits):
                keep, put, script, passed_goal = self._result(move, number)
                following = bits & keep | put
                if script:
                    following += after(agenda, script) - agenda
                if following != bits:
                    other = numbers.get(following)
                    if other is None:
                        other = self._number(following, (number, move))
                    if move.dependable:
                        onward.append(other)
                if passed_goal and move.dependable:
                    self.goals.append(number)
            if agenda:
                self._ring(number, bits)

    def _ring(self, number: int, bits: int) -> None:
        agenda, after_ringing = bits & AGENDA, self.moves.agendas.after_ringing
        for move, dependable in self.moves.alarms(bits):
            keep, put, script, passed_goal = self._result(move, number)
            rest, parent = bits & keep & ~AGENDA | put, (number, move)
            others = [self._number(rest | each, parent) for each in after_ringing(agenda, move.slot, script)]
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

    def _result(self, move: Move, number: int) -> tuple[int, int, int, bool]:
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
        before: list[list[int]] = [[] for _ in self.situations]
        for number, onward in enumerate(self.onward):
            for other in onward:
                before[other].append(number)
        forked: dict[int, list[tuple[int, int]]] = {}
        for number, one, other in self.forks:
            forked.setdefault(one, []).append((number, other))
            forked.setdefault(other, []).append((number, one))
        safe, waiting = [False] * len(self.situations), list(self.goals)
        for number in waiting:
            safe[number] = True
        for number in waiting:
            for earlier in (
                *before[number],
                *(fork for fork, other in forked.get(number, ()) if safe[other]),
            ):
                if not safe[earlier]:
                    safe[earlier] = True
                    waiting.append(earlier)
        return safe

    def ahead_of(self, number: int) -> list[int]:
        """All that moves which cannot be lost lead to from a situation, the nearest first."""
        found, seen = [number], {number}
        for each in found:
            for other in self.onward[each]:
                if other not in seen:
                    seen.add(other)
                    found.append(other)
        return found

    def dead_ends(self, among: list[int]) -> list[list[int]]:
        """The sets of situations that lead only to each other (Tarjan's algorithm), the nearest first."""
        order: dict[int, int] = {}
        low: dict[int, int] = {}
        stack: list[int] = []
        ends = []
        for start in among:
            trail = [] if start in order else [(start, iter(self.onward[start]))]
            while trail:
                number, others = trail[-1]
                if number not in order:
                    order[number] = low[number] = len(order)
                    stack.append(number)
                if (other := next((each for each in others if each not in order), None)) is not None:
                    trail.append((other, iter(self.onward[other])))
                    continue
                trail.pop()
                low[number] = min([low[number], *(low[each] for each in self.onward[number] if each in low)])
                if low[number] == order[number]:
                    group: list[int] = []
                    while not group or group[-1] != number:
                        group.append(stack.pop())
                    if all(each in low for member in group for each in self.onward[member]):
                        ends.append(sorted(group))
                    for member in group:
                        del low[member]
        return sorted(ends)
