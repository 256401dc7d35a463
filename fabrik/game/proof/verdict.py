"""Proving a whole game, and reporting what stands in the way."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import Factory, define, evolve

from fabrik.charts.chart import Chart, Rule, State
from fabrik.charts.machine import endless_loop
from fabrik.charts.proof.search import Limit, LimitError
from fabrik.charts.proof.verdict import broken_rule, never_sent, unreachable
from fabrik.charts.trace import trace
from fabrik.game.content import Content
from fabrik.game.narrative.missions import UNLOCK
from fabrik.game.proof.advice import Advice
from fabrik.game.proof.cone import needs_of
from fabrik.game.proof.game_proof import GameProof, proof_of
from fabrik.game.proof.goals import Goal, end_of, story_goals
from fabrik.game.proof.layout import Situation, SituationLayout
from fabrik.game.proof.model import Scope
from fabrik.game.proof.rehearsal import Rehearsal
from fabrik.game.proof.remarks import may_be_entered, may_loop
from fabrik.game.proof.solver import Outcome
from fabrik.game.proof.space import loop_in
from fabrik.game.proof.traps import Trap
from fabrik.game.proof.wording import state_name
from fabrik.problems import ContentError, Problem, Severity

Steps = tuple[str, ...]

_MOST_REPORTED = 5  # soft-locks for one goal
_TIE = (
    "in one order of timers that are due together, after a pause in a job's titles or delayed events, "
    "or with many copies of a delayed event"
)


@define
class GameVerdict:
    problems: list[Problem] = Factory(list)
    situations: dict[Chart, int] = Factory(dict)  # those that were walked for each machine's own sake
    goal: str = ""
    jobs: list[str] = Factory(list)
    rules: int = 0


def prove_game(content: Content, new_limit: Callable[[], Limit] = Limit) -> GameVerdict:
    """Each question has a limit of its own, but once one has run into it no more are asked."""
    return _Prover(proof_of(content), new_limit).verdict()


def _alone(chart: Chart, state: State, rehearsal: Rehearsal) -> tuple[Chart, Steps] | None:
    """A mission's own steps, if they bring it to where it is stuck with no other machine's help."""
    steps = rehearsal.steps_of(chart.name)
    if steps is None or chart.facts_used() or chart.references("mission"):
        return None
    try:
        active = trace(chart, list(steps))[-1].active
    except ContentError:
        return None
    return (chart, steps) if any(state in chart.states[path].lineage for path in active) else None


class _Prover:
    def __init__(self, proof: GameProof, new_limit: Callable[[], Limit]) -> None:
        self._proof, self._model, self._solver, self._new_limit = proof, proof.model, proof.solver, new_limit
        self._found = GameVerdict(situations=dict.fromkeys(proof.model.charts.values(), 0))
        self._known: set[object] = set()  # the transitions that cannot be in an endless loop
        self._tracked: set[State] = set()
        self._entered: set[State] = set()
        self._stuck: list[State] = []
        self._told: set[object] = set()
        self._gave_up = False

    def verdict(self) -> GameVerdict:
        model, found = self._model, self._found
        if goal := next(story_goals(model), None):
            found.goal = goal.words
            self._prove(goal)
        else:
            fix = "Give it a top-level state with `final: true`, or name a state as its `goal`."
            self._add(model.story.root.location.problem("no-end", f"the story has no end. {fix}"), ())
        found.jobs = model.jobs
        aside = [
            name
            for name, chart in model.charts.items()
            if model.starters[name] and not model.is_job(name) and chart.root not in self._tracked
        ]
        for name in (*found.jobs, *aside):
            self._prove(end_of(model, name), is_needed=name in found.jobs)
        for chart in model.charts.values():
            for rule in chart.never:
                found.rules += 1
                self._keep(chart, rule)
        for transition in (each for each in may_loop(self._solver.causes) if each not in self._known):
            question = partial(self._solver.find, [transition], lambda *_: False)
            if outcome := self._ask(model.chart(transition.source), question):
                self._known.update(outcome.space.layout.cone.transitions)
                if outcome.traps:
                    message = f"transitions may follow each other without end here, but only {_TIE}."
                    self._add(transition.location.problem("unproven", f"{message} Add a guard."))
        found.problems += [*self._broken_promises(), *self._remarks()]
        return found

    def _ask(self, chart: Chart, question: Callable[[Limit], Outcome]) -> Outcome | None:
        """Endless loops are reported here, and left out of the answer."""
        if self._gave_up:
            return None
        try:
            outcome = question(self._new_limit())
        except LimitError:
            fix = "Let fewer regions, jobs, vars and timers depend on each other at once, or raise --limit."
            self._add(chart.root.location.problem("unproven", f"the proof stopped at its limit. {fix}"))
            self._gave_up = True
            return None
        self._found.situations[chart] += outcome.situations
        for trap in outcome.traps:
            rehearsal = trap.rehearsal
            looping = (
                rehearsal.played[-1][1].moves[0].state.after[0][0]
                if rehearsal.is_endless
                else loop_in(rehearsal.situation)
            )
            if looping:
                self._add(endless_loop(looping), rehearsal.steps)
                return None
        return outcome

    def _add(
        self, problem: Problem, steps: Steps | None = None, alone: tuple[Chart, Steps] | None = None
    ) -> None:
        """A trap that one mission shows `alone` needs no more than that mission's steps."""
        if (key := (problem.code, problem.file, problem.line, problem.users)) not in self._told:
            self._told.add(key)
            chart, own = alone or (self._model.story, steps)
            traced = evolve(problem, trace=own, machine=chart.file, game_trace=steps)
            self._found.problems.append(problem if steps is None else traced)

    def _prove(self, goal: Goal, *, is_needed: bool = True) -> None:
        if not (outcome := self._ask(goal.scope.chart, partial(self._solver.prove, goal))):
            return
        if is_needed:  # the walk took in all that its own machines can do, and of others only some
            family, cone = self._solver.access.family, outcome.space.layout.cone
            own = {
                chart.root
                for chart in outcome.space.layout.charts
                if family(chart.name) == family(goal.machine)
            }
            self._tracked.update(each for each in cone.tracked if each.lineage[-1] in own)
            self._known.update(each for each in cone.transitions if each.source.lineage[-1] in own)
            self._entered |= outcome.space.entered
        most = len(self._stuck) + _MOST_REPORTED
        for trap in (each for each in outcome.traps if len(self._stuck) < most):
            advice = Advice(outcome.space, self._solver.causes, goal, trap, self._proof.fault_of)
            if not any(map(advice.state.is_in_line_with, self._stuck)):
                self._stuck.append(advice.state)
                self._report(advice, goal, trap, "error" if is_needed else "warning")

    def _report(self, advice: Advice, goal: Goal, trap: Trap, severity: Severity) -> None:
        state, name = advice.state, state_name(self._model, advice.state)
        if not trap.certain:
            message = f"the player may be stuck in or after {name}, but only {_TIE}. Make the timers differ."
            self._add(state.location.problem("unproven", message, severity))
            return
        location, why = advice.why()
        message = f"the player can be stuck in {name}{f', short of {goal.words}' if goal.owed else ''}. {why}"
        problem = (location or state.location).problem("soft-lock", message, severity)
        rehearsal = trap.rehearsal.waiting_for(state)
        self._add(problem, rehearsal.steps, _alone(self._model.chart(state), state, rehearsal))

    def _keep(self, chart: Chart, rule: Rule) -> None:
        def is_broken(layout: SituationLayout, situation: Situation) -> bool:
            return layout.holds(situation, Scope(chart), rule.guard)

        outcome = self._ask(
            chart, partial(self._solver.find, [chart.root, *needs_of(Scope(chart), rule.guard)], is_broken)
        )
        for trap in outcome.traps if outcome else ():
            if not trap.certain:
                self._add(
                    rule.location.problem(
                        "unproven", f"this rule may be broken, but only {_TIE}. Guard against it."
                    )
                )
                continue
            self._add(
                broken_rule(rule, "" if trap.rehearsal.played else " from the start"), trap.rehearsal.steps
            )

    def _broken_promises(self) -> Iterator[Problem]:
        for use in self._model.uses.values():
            for location, why in filter(None, map(self._proof.why_broken, use.forecast.promises)):
                message = f"the player can be stuck, once `{use.call.verb.name}` runs. {why}"
                yield (location or use.call.location).problem("soft-lock", message)

    def _remarks(self) -> Iterator[Problem]:
        model, possible = self._model, may_be_entered(self._solver.causes)
        sure = not self._gave_up and not self._stuck
        entered = {
            state
            for state in possible
            if state in self._entered or state.parent not in self._tracked or not sure
        }
        for name, chart in model.charts.items():
            runs = chart is model.story or model.starters[name]
            yield from never_sent(
                chart, UNLOCK if runs and chart is not model.story else None, "Run a verb that causes it."
            )
            yield from unreachable(chart, entered) if runs else ()
            if never := [event for event in chart.inputs if event != UNLOCK or chart is model.story]:
                fix = "Remove it from `inputs`, or run a verb that causes it."
                remark = f"the game never sends {', '.join(never)}. {fix}"
                yield chart.root.location.problem("never-sent", remark, "warning")
