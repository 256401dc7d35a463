"""A game made ready for the proof, with the promises that its interaction machines keep or break."""

from collections.abc import Iterable
from functools import partial
from weakref import WeakKeyDictionary

from attrs import evolve

from fabrik.charts import clock
from fabrik.charts.chart import Chart
from fabrik.charts.event_index import matches
from fabrik.charts.proof.search import Limit, LimitError
from fabrik.charts.yaml.nodes import Location
from fabrik.game.content import Content
from fabrik.game.forecast import Promise
from fabrik.game.proof.access import Access
from fabrik.game.proof.advice import Advice
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.cone import needs_of
from fabrik.game.proof.forecasts import forecasts_of, weigh
from fabrik.game.proof.goals import Goal
from fabrik.game.proof.graph import Graph
from fabrik.game.proof.ground import Ground
from fabrik.game.proof.model import GameModel, GameMove, Scope, Var
from fabrik.game.proof.solver import Solver
from fabrik.game.proof.space import StateSpace, Way, loop_in
from fabrik.game.proof.wording import Reason, move_name
from fabrik.problems import nearest

_OF_A_PROMISE = Limit(20_000)


class GameProof:
    def __init__(self, content: Content) -> None:
        self._content = evolve(content)  # a copy, so that the cache can let go of its key
        self._broken: dict[int, Reason | None] = {}
        charts = list(content.story_and_missions.values())
        self.model = GameModel(charts, forecasts_of(content, charts))
        self.solver = self._solver(self.model, content.interactions.values())
        weigh(self.model, content.town)

    def _solver(self, model: GameModel, others: Iterable[Chart]) -> Solver:
        model.add_outside_changes(others)
        causes = Causes(model)
        access = Access(causes, Ground(causes, self._content.town))
        return Solver(causes, access, lambda move: not move.needs or self.fault_of(move) is None)

    def fault_of(self, move: GameMove) -> Reason | None:
        """Why the interaction machines cannot be counted on for a move."""
        return next(filter(None, map(self.why_broken, move.needs)), None)

    def why_broken(self, promise: Promise) -> Reason | None:
        if id(promise) not in self._broken:
            self._broken[id(promise)] = self._tried(promise)
        return self._broken[id(promise)]

    def _tried(self, promise: Promise) -> Reason | None:
        content = self._content
        chart = content.interactions[promise.chart]
        model = GameModel([chart], forecasts_of(content, [chart]))
        for happening in promise.told:
            model.add_happening(Scope(chart), chart.root, happening)
        others = [*content.story_and_missions.values(), *content.interactions.values()]
        solver, goal = (
            self._solver(model, others * bool(chart.facts_used())),
            Goal(Scope(chart), promise.goal, f"a state in which it can {promise.words}", lasts=False),
        )
        fault = f"{chart.file.name} may never {promise.words}"
        try:
            outcome = solver.prove(goal, _OF_A_PROMISE)
        except LimitError:
            return chart.root.location, f"{fault}, as far as the proof can tell. Make it smaller."
        for trap in outcome.traps:
            if looping := loop_in(trap.rehearsal.situation):
                return (
                    looping.location,
                    f"{fault}, since its transitions follow each other without end. Add a guard.",
                )
            advice = Advice(outcome.space, solver.causes, goal, trap, lambda _: None)
            state, (location, why) = advice.state, advice.why()
            sent = [event for each in promise.told for event in each.events]
            if unheard := [
                event
                for event in sent
                if not solver.causes.is_heard(chart.name, event) and event in promise.words
            ]:
                return _misspelt(
                    chart, sent
                ), f"{fault}, since nothing in it takes {unheard[0]}. Add that under `on`."
            notes = (need for need in needs_of(goal.scope, goal.guard) if isinstance(need, Var))
            if not all(any(each.value for each in solver.causes.writes.get(note, ())) for note in notes):
                return chart.root.location, f"{fault}, since no state of it runs the verb for that. Add it."
            return location or state.location, f"{fault}, since it can stay in {state.title}. {why}"
        if promise.lasts and (undoing := _undoing(outcome.space, goal)):
            cause = f"{chart.file.name} may not {promise.words} for good"
            return undoing.location, f"{cause}, since {move_name(model, undoing)} undoes that. Remove it."
        return None


def _undoing(space: StateSpace, goal: Goal) -> GameMove | None:
    """What comes by itself where a goal is reached, and leads away from it."""
    graph = Graph(space.ways, lambda each: bool(loop_in(each)))
    graph.explore(space.start(), Limit())
    reached = set(graph.where(partial(goal.is_reached, space.layout)))
    ways = (each for number in sorted(reached) for each in graph.ways[number].values())
    undoing = (
        way for way, target in ways if way.forced and (target not in reached or _unsettles(space, way))
    )
    return next((way.moves[0] for way in undoing), None)


def _unsettles(space: StateSpace, way: Way) -> bool:
    """Whether it runs a verb again so soon that two such machines may never have settled at once."""
    move, uses = way.moves[0], space.layout.model.uses
    calls = [call for state in way.entered for call in state.entry]
    calls += [call for each in move.state.after.get(move.length, ()) for call in each.actions]
    is_again = not way.entered or move.state in way.entered
    seconds = max((uses[call].forecast.settles_in for call in calls if call in uses), default=0.0)
    return is_again and way.length < clock.flicks(3 * seconds)


def _misspelt(chart: Chart, sent: list[str]) -> Location:
    """The first key that is like those which a verb sends, and is none of them."""
    for state in chart.states.values():
        for patterns, choice in state.on:
            if (
                choice
                and not any(matches(patterns, event) for event in sent)
                and nearest(patterns[0], sent, 0.5)
            ):
                return choice[0].location
    return chart.root.location


_KNOWN: WeakKeyDictionary[Content, GameProof] = WeakKeyDictionary()


def proof_of(content: Content) -> GameProof:
    if content not in _KNOWN:
        _KNOWN[content] = GameProof(content)
    return _KNOWN[content]
