"""Answering a question about a game in the cheapest way that can.

First every order of timers is tried, with errands as single moves. That proves a game with no race, and
finds most traps. What is left is asked again with the clocks running.
"""

from collections.abc import Callable
from functools import partial

from attrs import Factory, frozen

from fabrik.charts import clock
from fabrik.charts.chart import State
from fabrik.charts.proof.search import Limit, LimitError
from fabrik.game.proof.access import Access
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.clocks import ENDLESS, Bounds
from fabrik.game.proof.cone import Cone, Need
from fabrik.game.proof.errands import Errands
from fabrik.game.proof.goals import Goal
from fabrik.game.proof.graph import Graph, sure_plan
from fabrik.game.proof.ground import NONE, destination
from fabrik.game.proof.independence import JobAlone
from fabrik.game.proof.layout import Situation, SituationLayout
from fabrik.game.proof.model import GameMove, Use
from fabrik.game.proof.questions import QUEUE, SpaceInTurn, rival_questions
from fabrik.game.proof.rehearsal import Rehearsal
from fabrik.game.proof.space import StateSpace, Successors, Way, is_sure, is_waiting, loop_in
from fabrik.game.proof.timing import TimedSituation, Timing, Window, uncovered
from fabrik.game.proof.traps import (
    TRIED,
    Test,
    Trap,
    first_setback,
    hopeless,
    round_after,
    script_to,
    settled,
    ways_to,
)
from fabrik.game.proof.units import Unit, starts_again

_FEW_PLACES = 3
_TURNING, _DAWDLING = 1.2, 1.1  # seconds to face a new thing, and how much longer a walk takes than it might


@frozen
class Outcome:
    space: StateSpace
    situations: int
    traps: list[Trap] = Factory(list)


class Solver:
    def __init__(self, causes: Causes, access: Access, is_kept: Callable[[GameMove], bool]) -> None:
        self.causes, self.access, self._is_kept = causes, access, is_kept
        self.spaces: dict[frozenset[Need], tuple[StateSpace, Errands]] = {}
        self._errands: dict[StateSpace, Errands] = {}
        self._in_turn: dict[StateSpace, SpaceInTurn] = {}

    def space_for(self, needs: list[Need]) -> tuple[StateSpace, Successors]:
        cone = Cone(self.causes, needs, self.access.reads)
        if (key := frozenset(cone.needs)) not in self.spaces:
            space = StateSpace(SituationLayout(self.causes.model, cone), self.access, self._is_kept)
            self.spaces[key] = space, Errands(space, self.causes)
        space, errands = self.spaces[key]
        self._errands[space] = errands
        return space, errands.successors(needs)

    def find(
        self, needs: list[Need], test: Callable[[SituationLayout, Situation], bool], limit: Limit
    ) -> Outcome:
        """A way to where a test holds, or into an endless loop. Raises `LimitError`."""
        space, successors = self.space_for(needs)

        def is_bad(situation: Situation) -> bool:
            return bool(loop_in(situation)) or test(space.layout, situation)

        graph = Graph(successors, is_bad)
        graph.explore(space.start(), limit)
        return Outcome(space, len(graph.situations), ways_to(space, graph, is_bad, limit))

    def prove(self, goal: Goal, limit: Limit) -> Outcome:
        """Raises `LimitError`."""
        space, _ = self.space_for(goal.needs())
        outcome = self._prove_in(space, goal, limit)
        if outcome.traps or not (in_turn := self.in_turn(space, goal, limit)):
            return outcome
        stricter = self._prove_in(in_turn, goal, limit)
        return stricter if stricter.traps else outcome

    def in_turn(self, space: StateSpace, goal: Goal, limit: Limit) -> SpaceInTurn | None:
        """The same with only the oldest question on offer, if that can matter. Raises `LimitError`."""
        if not (rivals := rival_questions(space)) or self._can_be_cleared(space, goal, rivals, limit):
            return None
        if space not in self._in_turn:
            calls, model = {use.call for use in rivals}, self.causes.model
            options = (move for move in model.moves if move.call in calls)
            cone = Cone(self.causes, [*space.layout.cone.needs, *options, QUEUE], self.access.reads)
            wider = self._in_turn[space] = SpaceInTurn(SituationLayout(model, cone), space, rivals)
            self._errands[wider] = Errands(wider, self.causes, {use.state for use in rivals})
        return self._in_turn[space]

    def _can_be_cleared(self, space: StateSpace, goal: Goal, rivals: list[Use], limit: Limit) -> bool:
        """Whether each is in an errand of its own that is done once, so that none is in the way for good."""
        errands = self._errands[space]
        once = [unit for unit in errands.units if not starts_again(space.layout, self.causes, unit)]
        owner = {state: unit for unit in once for state in unit.states}
        if any(use.state not in owner for use in rivals):
            return False
        asked: dict[Unit, list[State]] = {}
        for use in rivals:
            beside = asked.setdefault(owner[use.state], [])
            if any(map(use.state.goes_with, beside)):
                return False
            beside.append(use.state)
        successors = self.shortened(space, self.successors(space, goal), goal)
        Graph(successors, self.last_for(goal, space.layout)).explore(space.start(), limit)
        return errands.stepped.isdisjoint(asked)

    def _prove_in(self, space: StateSpace, goal: Goal, limit: Limit) -> Outcome:
        successors = self.successors(space, goal)
        alone = self.shortened(space, successors, goal)
        if (
            alone is not successors
            and not (outcome := self._prove(space, alone, goal, limit, quickly=True)).traps
        ):
            return outcome
        try:
            return self._prove(space, successors, goal, limit)
        except LimitError:
            if alone is successors or not outcome.traps[0].certain:
                raise
            return outcome

    def shortened(self, space: StateSpace, successors: Successors, goal: Goal) -> Successors:
        is_job = goal.owed is not None and self.causes.model.is_job(goal.machine)
        has_more = any(self.access.family(move.machine) != goal.machine for move in space.layout.cone.moves)
        return JobAlone(space, self.causes, goal.machine, successors) if is_job and has_more else successors

    def successors(self, space: StateSpace, goal: Goal, *, clocked: bool = False) -> Successors:
        return self._errands[space].successors(goal.needs(), clocked=clocked)

    def _prove(
        self, space: StateSpace, successors: Successors, goal: Goal, limit: Limit, *, quickly: bool = False
    ) -> Outcome:
        is_last = self.last_for(goal, space.layout)
        graph = Graph(successors, is_last)
        graph.explore(space.start(), limit)
        if loops := ways_to(space, graph, lambda each: bool(loop_in(each)), limit):
            return Outcome(space, len(graph.situations), loops)
        goals = graph.where(partial(goal.is_reached, space.layout))
        owed = graph.where(partial(goal.is_owed, space.layout))
        free = set(range(len(graph.situations))).difference(owed)
        excused = sure_plan(graph, free.union(goals), is_waiting) if free else {}
        plan = sure_plan(graph, goals, is_sure, excused)
        if all(number in plan or number in excused for number in owed):
            return Outcome(space, len(graph.situations))
        traps = list(hopeless(space, graph, goal, limit))
        clocked = self.successors(space, goal, clocked=True)
        tried = [self.shortened(space, clocked, goal)] if quickly else [clocked, space.ways]
        for each in dict.fromkeys(tried) if not traps else ():
            timing = Timing(space, each, is_last, limit)
            if not (traps := self._races(space, timing, goal, replays=each == space.ways)):
                break
        traps = [settled(space, graph, goal, trap) if trap.race and trap.certain else trap for trap in traps]
        return Outcome(space, len(graph.situations), traps)

    def last_for(self, goal: Goal, layout: SituationLayout) -> Test:
        return lambda each: bool(loop_in(each)) or (goal.lasts and goal.is_reached(layout, each))

    def windows(
        self, space: StateSpace, timing: Timing, goal: Goal, *, hopefully: bool = False
    ) -> dict[TimedSituation, list[Window]]:
        is_reached, effort = partial(goal.is_reached, space.layout), partial(self.effort, space.layout)
        places = {way.moves[0].where for node in timing.nodes.values() for way in node.ways} - {None}
        if len(places) > _FEW_PLACES:  # a walk takes long to measure, and most games leave time for any
            found = timing.windows(is_reached, is_sure, _any_effort, hopefully=hopefully)
            if not any(uncovered(each.node, each.bounds, found[each.node]) for each in timing.visits):
                return found
        return timing.windows(is_reached, is_sure, effort, hopefully=hopefully)

    def effort(self, layout: SituationLayout, node: TimedSituation, done: Way, following: Way) -> int:
        """The flicks from one of the player's moves until they have made the next."""
        start, end = done.moves[-1].where, following.moves[0].where
        if end is None or done.mover is following.mover:
            return following.length
        gait, ground, metres = self.access.gait(layout, done.after), self.access.ground, 0.0
        if start and start != end:
            start, end = (self.access.place(layout, done.after, each) for each in (start, end))
            ways, ends = ground.ways(gait), (destination(start, gait), destination(end, gait))
            _, hidden, opened = self.access.surroundings(layout, done.after, end)
            metres = min(ways.metres(*ends, hidden, opened), 1e9)
            metres = (
                metres if metres < 1e9 else min(ways.metres(*ends, ground.movable or NONE, ground.gates), 1e9)
            )
        return following.length + clock.flicks(
            _TURNING * bool(end.spot) + _DAWDLING * metres / max(gait.speed, 0.01)
        )

    def _races(self, space: StateSpace, timing: Timing, goal: Goal, *, replays: bool) -> list[Trap]:
        timing.explore()
        lost = self._lost(space, timing, goal, hopefully=False)
        if not any(lost(visit.node, visit.bounds) for visit in timing.visits):
            return []
        doubtful = [Trap(Rehearsal(space, []), certain=False)]
        if not replays:
            return doubtful
        if any(
            None in node.carried(way, after)
            for after in timing.nodes.values()
            for (node, _), way in after.arrivals.items()
        ):
            lost = self._lost(space, timing, goal, hopefully=True)
        suspects = ((visit, piece) for visit in timing.visits for piece in lost(visit.node, visit.bounds))
        first = None
        for _, (visit, piece) in zip(range(TRIED), suspects, strict=False):
            from_the_start = bool(lost(timing.visits[0].node, Rehearsal(space, []).readings))
            race = round_after(timing, visit.node)
            for end, readings in [*first_setback(timing, race) * from_the_start, (visit, piece)]:
                rehearsal = Rehearsal(space, script_to(end, readings))
                node = timing.nodes.get((rehearsal.situation, rehearsal.order))
                trap = Trap(
                    rehearsal,
                    [],
                    from_the_start,
                    race,
                    bool(node and node.is_visited(rehearsal.readings) and lost(node, rehearsal.readings)),
                )
                if trap.certain:
                    return [trap]
                first = first or trap
        return [first] if first else doubtful

    def _lost(
        self, space: StateSpace, timing: Timing, goal: Goal, *, hopefully: bool
    ) -> Callable[[TimedSituation, Bounds], list[Bounds]]:
        """Gives those of some readings at which the goal is owed, and out of reach."""
        windows = self.windows(space, timing, goal, hopefully=hopefully)
        excuses = timing.windows(
            lambda each: (
                not goal.is_owed(space.layout, each)
                or (goal.owed is not None and goal.is_reached(space.layout, each))
            ),
            is_waiting,
            lambda *_: 0,
            hopefully=hopefully,
        )
        return lambda node, bounds: uncovered(node, bounds, (*windows[node], *excuses[node]))


def _any_effort(_: TimedSituation, done: Way, following: Way) -> int:
    return following.length if done.mover is following.mover or not following.moves[0].where else ENDLESS
