"""Asking the proof what leads to one goal from the situation that a game is in."""

from collections import defaultdict
from contextlib import suppress
from functools import partial

from attrs import frozen

from fabrik.charts import clock
from fabrik.charts.proof.search import Limit, LimitError
from fabrik.game.forecast import Where
from fabrik.game.narrative.choices import Ask
from fabrik.game.proof import clocks
from fabrik.game.proof.game_proof import GameProof
from fabrik.game.proof.goals import Goal
from fabrik.game.proof.graph import Graph, Plan, sure_plan
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.live import elapsed, situation_in, start_order_in
from fabrik.game.proof.model import GameMove
from fabrik.game.proof.questions import SpaceInTurn
from fabrik.game.proof.space import Successors, is_hopeful, is_sure
from fabrik.game.proof.start_order import Order
from fabrik.game.proof.timing import TimedSituation, Timing, Window
from fabrik.game.running_machines import RunningMachines
from fabrik.game.world import World

_LIMIT, _SMALL = Limit(150_000), Limit(3000)

Race = tuple[TimedSituation, list[Window]]


@frozen
class Task:
    """A move to make, or to wait for."""

    move: GameMove
    where: Where | None = None
    hurry: bool = False  # a timer may take the chance away
    early: bool = False  # get ready for it, and no more
    may_stroll: bool = False  # no zone that a walk may lead into would be a step back
    avoided: tuple[str, ...] = ()  # those that would


class Planner:
    """What it has worked out is kept, and no answer with no race in it depends on what was asked before."""

    def __init__(self, proof: GameProof, goal: Goal) -> None:
        self._solver, self.goal = proof.solver, goal
        self.space, _ = self._solver.space_for(goal.needs())
        with suppress(LimitError):
            self.space = self._solver.in_turn(self.space, goal, _LIMIT) or self.space
        self._is_last = self._solver.last_for(goal, self.space.layout)
        self._sees_the_story = self._can_be_taken_back() and self._is_small()
        self._successors = self._shortened(clocked=False)
        self._graph = Graph(self._successors, self._is_last)
        self._plan: Plan = {}
        self._hopeful: set[int] = set()
        self._races: dict[tuple[Situation, Order], list[Race]] = defaultdict(list)
        self._too_large = False

    def _shortened(self, *, clocked: bool) -> Successors:
        successors = self._solver.successors(self.space, self.goal, clocked=clocked)
        return (
            successors if self._sees_the_story else self._solver.shortened(self.space, successors, self.goal)
        )

    def _can_be_taken_back(self) -> bool:
        """Then a job may be proven, and still not be one to go after."""
        return any(state.parent for state, _ in self.space.layout.model.starters[self.goal.machine])

    def _is_small(self) -> bool:
        try:
            Graph(self._solver.successors(self.space, self.goal), self._is_last).explore(
                self.space.start(), _SMALL
            )
        except LimitError:
            return False
        return True

    def situation(self, machines: RunningMachines, world: World) -> Situation:
        now = situation_in(self.space, machines, world)
        if not isinstance(self.space, SpaceInTurn):
            return now
        asks = (each for machine in machines for each in machine.activities.running)
        ticks = {each.call: each.activity.asked for each in asks if isinstance(each.activity, Ask)}
        return self.space.with_queue(now, sorted(self.space.rivals, key=lambda use: ticks.get(use.call, 0)))

    def task(self, now: Situation) -> Task | None:
        """For a situation with no race in it."""
        number = self._number(now)
        cost, way = self._plan.get(number, (0, None))
        if way is None:
            return None
        ways = self._graph.ways[number].values()
        move = way.moves[0]
        threats = (
            other for other, _ in ways if other.forced and other.mover is other.moves[0] and other is not way
        )
        hurry = any(
            move.state in each.entered or not self.space.layout.can_come(each.after, move)
            for each in threats
            if len(each.after) == len(now)
        )
        walks = [(other.moves[0].where, target) for other, target in ways if other.moves[0].act == ("go",)]
        back = [where for where, target in walks if target not in self._plan or self._plan[target][0] > cost]
        avoided = tuple(where.name for where in back if where and not where.spot)
        return Task(move, self._place(now, move), hurry, may_stroll=not back, avoided=avoided)

    def race(self, now: Situation, machines: RunningMachines) -> Race | None:
        """For a situation from which only the right timing leads to the goal."""
        number = self._number(now)
        if number in self._plan or number not in self._hopeful:
            return None
        key = now, start_order_in(self.space, now, machines)
        for node, windows in self._races[key]:
            if (readings := _readings(node, machines)) and node.is_visited(readings):
                return node, windows
        tried = dict.fromkeys([self._shortened(clocked=True), self.space.ways])
        return next(filter(None, (self._timed(key, each, machines) for each in tried)), None)

    def task_in_a_race(self, race: Race, machines: RunningMachines, world: World) -> Task | None:
        node, windows = race
        readings = [elapsed(machines, alarm.moves[0]) for alarm in node.alarms]
        for window in (each for each in windows if each.way and each.moment):
            way = window.next or window.way
            assert way and window.way and window.moment
            where = self._place(node.situation, way.moves[0])
            walk = self._walk(where, world) if window.next else 0
            if clocks.within(_at(window.bounds, readings, 0), len(readings) + 1, most=-walk):
                early = window.way.mover is not way.mover or not _at(window.moment, readings, walk)
                return Task(way.moves[0], where, hurry=True, early=early)
        return Task(node.alarms[0].moves[0]) if node.alarms else None

    def _walk(self, where: Where | None, world: World) -> int:
        """In a straight line, so that no chance is given up too soon."""
        player = world.player
        metres = where.spot.distance_from(player.eye) - player.gait.reach if where and where.spot else 0.0
        return clock.flicks(max(metres, 0.0) / max(player.gait.speed, 0.01))

    def _place(self, now: Situation, move: GameMove) -> Where | None:
        return move.where and self.space.access.place(self.space.layout, now, move.where)

    def _number(self, now: Situation) -> int:
        graph = self._graph
        if now not in graph.numbers and not self._too_large:
            try:
                graph.explore(now, _LIMIT)
            except LimitError:
                self._too_large = True
            else:
                goals = graph.where(partial(self.goal.is_reached, self.space.layout))
                self._plan, self._hopeful = (
                    sure_plan(graph, goals, is_sure),
                    graph.leading_to(goals, is_hopeful),
                )
        return -1 if self._too_large else graph.numbers[now]

    def _timed(
        self, key: tuple[Situation, Order], ways: Successors, machines: RunningMachines
    ) -> Race | None:
        """From the readings that the clocks have, since all that they might have can be far more."""
        timing = Timing(self.space, ways, self._is_last, _LIMIT)
        first = timing.node(*key)
        if self._too_large or not (readings := _readings(first, machines)):
            return None
        try:
            timing.explore_from(first, readings)
            windows = self._solver.windows(self.space, timing, self.goal)
        except LimitError:
            self._too_large = True
            return None
        if not windows[first]:
            return None
        for each, node in timing.nodes.items():
            self._races[each] += [(node, windows[node])] * bool(windows[node])
        return first, windows[first]


def _readings(node: TimedSituation, machines: RunningMachines) -> clocks.Bounds | None:
    unknown = node.running(clocks.rearranged(clocks.zeros(0), [None] * len(node.alarms)))
    return _at(unknown, [elapsed(machines, alarm.moves[0]) for alarm in node.alarms], 0)


def _at(bounds: clocks.Bounds | None, readings: list[int | None], later: int) -> clocks.Bounds | None:
    for number, reading in enumerate(readings, 1):
        bounds = (
            bounds if reading is None else clocks.within(bounds, number, reading + later, reading + later)
        )
    return bounds
