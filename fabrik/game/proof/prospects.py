"""How a goal stands for a running game, which may be where no new game could get."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property, partial

from fabrik.charts.proof.search import Limit, LimitError
from fabrik.game.proof.goals import Goal
from fabrik.game.proof.graph import Graph, sure_plan
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.live import elapsed, situation_in, start_order_in
from fabrik.game.proof.solver import Solver
from fabrik.game.proof.space import Successors, is_hopeful, is_sure, is_waiting, loop_in
from fabrik.game.proof.timing import Timing, uncovered
from fabrik.game.running_machines import RunningMachines
from fabrik.game.world import World


class Outlook(IntEnum):
    LOST, TRAP_AHEAD, SAFE = range(3)


class Prospects:
    """A question that passes the limit decides nothing, and counts as a yes."""

    def __init__(self, solver: Solver, goal: Goal, limit: Limit) -> None:
        self.goal, self.limit = goal, limit
        self.space, self.successors = solver.space_for(goal.needs())
        self.is_last = solver.last_for(goal, self.space.layout)
        self._shortened = solver.shortened(self.space, self.successors, goal)
        self._clocked = solver.shortened(self.space, solver.successors(self.space, goal, clocked=True), goal)
        self.gave_up = False  # on the last question
        self._won: set[Situation] = set()  # the goal is sure from these, with no trap ahead
        self._outlooks: dict[Situation, Outlook | None] = {}

    def are_fair(self, machines: RunningMachines, world: World) -> bool:
        """Whether they are no worse than a new game's."""
        self.gave_up = False
        outlook = self._outlook(situation_in(self.space, machines, world), machines)
        return outlook == Outlook.SAFE or outlook >= self.of_a_new_game

    @cached_property
    def of_a_new_game(self) -> Outlook:
        return self._outlook(self.space.start(), None)

    def _outlook(self, now: Situation, machines: RunningMachines | None) -> Outlook:
        """With no `machines`, it is the start."""
        try:
            if (outlook := self._in_any_order(now)) is not None:
                return outlook
            if self._in_any_order(self.space.start()) == Outlook.SAFE:  # so the game has no race in it
                return Outlook.TRAP_AHEAD
            outlook = self._in_time(now, machines, self._clocked)
            if outlook == Outlook.SAFE or self._clocked == self.space.ways:
                return outlook
            return self._in_time(now, machines, self.space.ways)  # an errand's length is only a bound
        except LimitError:
            self.gave_up = True
            return Outlook.SAFE

    def _in_any_order(self, now: Situation) -> Outlook | None:
        """None if it may depend on what comes first."""
        if loop_in(now):
            return Outlook.LOST
        if now not in self._outlooks:
            graph = Graph(self._shortened, lambda each: each in self._won or self.is_last(each))
            graph.explore(now, self.limit)
            self._outlooks |= zip(graph.situations, self._outlooks_in(graph), strict=True)
        return self._outlooks[now]

    def _outlooks_in(self, graph: Graph) -> Iterator[Outlook | None]:
        numbers, free = range(len(graph.situations)), graph.where(self._is_free)
        goals = graph.where(lambda each: each in self._won or self.goal.is_reached(self.space.layout, each))
        excused = sure_plan(graph, free, is_waiting)
        plan = sure_plan(graph, goals, is_sure, excused)
        doubtful = graph.leading_to(
            (n for n in numbers if n not in plan and n not in excused), lambda _: True
        )
        hopeful = graph.leading_to(goals, is_hopeful) | graph.leading_to(free, is_waiting).difference(free)
        self._won.update(graph.situations[number] for number in plan.keys() - doubtful)
        for number in numbers:
            yield Outlook.SAFE if number not in doubtful else None if number in hopeful else Outlook.LOST

    def _in_time(self, now: Situation, machines: RunningMachines | None, successors: Successors) -> Outlook:
        space, timing = self.space, Timing(self.space, successors, self.is_last, self.limit)
        if machines:
            first = timing.node(now, start_order_in(space, now, machines))
            times = [0, *(min(elapsed(machines, each.moves[0]) or 0, each.length) for each in first.alarms)]
        else:
            first = timing.node(now, space.start_order.after((), space.first_timed, now))
            times = [0] * (len(first.alarms) + 1)
        readings = tuple(tuple(one - other for other in times) for one in times)
        timing.explore_from(first, readings)
        # Walks are left out: they are slow to measure, and in a proven game a slow player can try again.
        is_reached = partial(self.goal.is_reached, self.space.layout)
        windows = timing.windows(is_reached, is_sure, lambda _, __, following: following.length)
        excuses = timing.windows(self._is_free, is_waiting, lambda *_: 0)
        if uncovered(first, readings, (*windows[first], *excuses[first])):
            return Outlook.LOST
        traps = (
            uncovered(at.node, at.bounds, (*windows[at.node], *excuses[at.node])) for at in timing.visits
        )
        return Outlook.TRAP_AHEAD if any(traps) else Outlook.SAFE

    def _is_free(self, situation: Situation) -> bool:
        return not loop_in(situation) and not self.goal.is_owed(self.space.layout, situation)
