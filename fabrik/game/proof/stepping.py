"""One move and all that follows from it at once, as the running machines would make it."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from fabrik.charts import clock, selection
from fabrik.charts.builtins import Add, Raise, Send, Set
from fabrik.charts.chart import State, Transition, typed
from fabrik.charts.event_index import Listeners
from fabrik.charts.machine import MAX_TRANSITIONS
from fabrik.charts.proof.steps import EndlessLoopError
from fabrik.charts.verbs import Call
from fabrik.charts.yaml.nodes import Value
from fabrik.game.narrative.jobs import SideMachine
from fabrik.game.narrative.missions import UNLOCK, Mission
from fabrik.game.proof.layout import Reading, Situation, SituationLayout
from fabrik.game.proof.model import BEGUN, GameMove, Scope, Var, copy_notes

PASSED = Var("", "/passed the goal")  # in the last step, even if it did not stay there


class Fence(Protocol):
    """A part of the game that is run alone. What it does to the rest is noted, and not done."""

    def owns(self, var: Var) -> bool: ...

    def has(self, state: State) -> bool: ...

    def narrowed(self, listeners: Listeners) -> Listeners: ...


class GameStep:
    def __init__(self, layout: SituationLayout, situation: Situation, fence: Fence | None = None) -> None:
        self.layout, self.fence = layout, fence
        self.values = list(situation)
        self.entered: set[State] = set()
        self.taken: list[Transition] = []
        self.timed: list[State | Var] = []  # in turn: states with timers, and copies of delayed events
        self.outward: list[tuple[object, str, object]] = []
        self.facts_changed = False
        self._runners: dict[str, _Runner] = {}
        self._running = 0
        self._unstarted: set[str] = set()

    @property
    def situation(self) -> Situation:
        return tuple(self.values)

    def start(self) -> None:
        self._unstarted = {chart.name for chart in self.layout.charts}
        with self.held():
            for chart in reversed(self.layout.charts):
                self.started(chart.name)

    def make(self, move: GameMove) -> None:
        self.assign(PASSED, False)
        runner = self.runner(move.machine)
        with self.held():
            pending = [each for each in move.copies if self.layout.is_pending(self.situation, each)]
            for var, value in (pending[-1] if pending else move).sets.items():
                self.assign(var, value)
            for var, amount in move.adds.items():
                self.add(var, amount)
        if move.is_timer and not move.events:
            runner.ring(move.state, move.length)
        for event in move.events:
            runner.send(event, move.source)

    def runner(self, machine: str) -> "_Runner":
        if machine not in self._runners:
            self._runners[machine] = _Runner(self, machine)
        return self._runners[machine]

    def started(self, machine: str) -> "_Runner":
        return self.restarted(machine) if machine in self._unstarted else self.runner(machine)

    def restarted(self, machine: str) -> "_Runner":
        was_running = machine not in self._unstarted
        self._unstarted.discard(machine)
        self.runner(machine).start(was_running=was_running)
        return self.runner(machine)

    def assign(self, var: Var, value: Value) -> None:
        if (index := self.layout.fields.get(var)) is None:
            return
        if self.fence and not self.fence.owns(var):
            self.outward += [(var, "set", typed(value))] * (var != PASSED or bool(value))
        else:
            self.facts_changed |= not var.owner and self.values[index] != typed(value)
            self.values[index] = typed(value)

    def add(self, var: Var, amount: int) -> None:
        if var not in self.layout.fields:
            return
        if self.fence and not self.fence.owns(var):
            self.outward.append((var, "add", amount))
        else:
            self.assign(
                var, self.layout.model.counters[var].added(self.layout.value(self.values, var), amount)
            )

    @contextmanager
    def held(self) -> Iterator[None]:
        """As `Facts.held`."""
        self._running += 1
        yield
        first = True
        while self.facts_changed and self._running == 1:
            self.facts_changed = False
            for name in self.layout.watchers:
                if not self.layout.is_paused(self.values, name):
                    self.runner(name).try_again(first=first)
            first = False
        self._running -= 1


class _Runner(Reading):
    """One machine's part in a step. It mirrors `Machine`."""

    def __init__(self, step: GameStep, machine: str) -> None:
        chart = step.layout.model.charts[machine]
        super().__init__(step.layout, step.values, Scope(chart))
        self._step, self._chart, self._events = step, chart, step.layout.events[machine]
        self._raised: deque[str | State] = deque()
        self._sent: deque[tuple[str, State | None]] = deque()
        self._busy, self._count = False, 0

    def start(self, *, was_running: bool) -> None:
        layout, root = self._layout, self._chart.root
        with self._stepping():
            left = self._deactivate(None) if was_running else []
            entered = self._activate(selection.entered([root], None, lambda _: None))
            self._leave(left)
            for index in layout.own[self._chart.name]:
                self._step.values[index] = layout.blank[index]
            self._count = 0
            self._raised.clear()
            self._sent.clear()
            self._enter(entered)

    def send(self, event: str, source: State | None = None) -> None:
        self._sent.append((event, source))
        if not self._busy:
            with self._stepping():
                self._count = 0

    def ring(self, state: State, delay: int) -> None:
        with self._stepping():
            self._take(self._first_enabled(state.after[delay]))

    def try_again(self, *, first: bool) -> None:
        if not self._busy:
            with self._stepping():
                self._count *= not first

    @contextmanager
    def _stepping(self) -> Iterator[None]:
        with self._step.held():
            self._busy = True
            yield
            self._settle()
            self._busy = False

    def _settle(self) -> None:
        root = self._chart.root
        while not (root in self._layout.fields and selection.has_ended(root, self)):
            if transitions := self._select(self._events.always):
                self._take(transitions)
            elif not (self._raised or self._sent):
                return
            elif not self._raised:
                self._take(self._select(self._events.to(*self._sent.popleft())))
            elif isinstance(raised := self._raised.popleft(), str):
                self._take(self._select(self._events.to(raised)))
            elif raised.done and raised in self and selection.is_complete(raised, self):
                self._take(self._first_enabled(raised.done))
        self._raised.clear()
        self._sent.clear()

    def _select(self, listeners: Listeners) -> list[Transition]:
        fence = self._step.fence
        own = fence.narrowed(listeners) if fence else listeners
        taken = selection.select(own, self) if own.choices and own.root in self else []
        if fence and len(own.choices) < len(listeners.choices) and listeners is not self._events.always:
            others = (
                each for state, choice in listeners.choices.items() if not fence.has(state) for each in choice
            )
            self._step.outward.append(
                (frozenset(others), "hear", tuple(bool(each.targets) for each in taken))
            )
        return taken

    def _first_enabled(self, choice: tuple[Transition, ...]) -> list[Transition]:
        known = tuple(each for each in choice if each in self._layout.cone.needs)
        if known and (fence := self._step.fence):
            known *= fence.has(known[0].source)
        return selection.first_enabled(known, self)

    def _take(self, transitions: list[Transition]) -> None:
        if not transitions:
            return
        self._count += 1
        if self._count > MAX_TRANSITIONS:
            raise EndlessLoopError(transitions[0])
        self._step.taken += transitions
        left: list[State] = []
        entered: list[State] = []
        for each in transitions:
            if each.targets and (each.domain is None or each.domain in self._layout.fields):
                left += self._deactivate(each.domain)
                entered += self._activate(selection.entered(each.targets, each.domain, self._recall))
        self._leave(left)
        for each in transitions:
            self._run(each.actions)
        self._enter(entered)

    def _recall(self, history: State) -> tuple[State, ...] | None:
        index = self._layout.fields.get(history)
        return None if index is None else self._values[index]

    def _deactivate(self, domain: State | None) -> list[State]:
        """Returns the states left, less those whose leaving does nothing."""
        layout, values = self._layout, self._step.values
        top = self.child(domain) if domain else self._chart.root
        left = list(self._eventful(top))
        for history in (history for state in left for history in state.histories):
            values[layout.fields[history]] = selection.remembered(history, self)
        for index in layout.inside.get(top, ()):
            values[index] = layout.blank[index]
        return left

    def _eventful(self, state: State) -> Iterator[State]:
        if state in self._layout.eventful:
            yield state
            for child in selection.active_children(state, self):
                yield from self._eventful(child)

    def _activate(self, states: list[State]) -> list[State]:
        states, fields = [each for each in states if each in self._layout.known], self._layout.fields
        self._step.entered.update(states)
        for state in states:
            if state.parent in fields:
                self._step.values[fields[state.lineage[1]]] = state
        return states

    def _leave(self, states: list[State]) -> None:
        for state in reversed(selection.in_order(states)):
            for call in reversed(self._layout.working.get(state, ())):
                self._stop(call)
            self._run(state.exit)

    def _enter(self, states: list[State]) -> None:
        ordered = selection.in_order(states)
        for index, state in enumerate(ordered):
            self._run(state.entry)
            for call in self._layout.working.get(state, ()):
                self._begin(call)
            if state.after:
                self._step.timed.append(state)
            if state is self._layout.model.story.goal:
                self._step.assign(PASSED, True)
            if state.kind == "final":
                self._raised += selection.completed_by(state, ordered[index + 1 :], self)

    def _begin(self, call: Call) -> None:
        step = self._step
        if isinstance(call.value, Mission):
            step.restarted(call.value.name).send(UNLOCK)
        elif isinstance(call.value, SideMachine) and self._layout.value(
            step.values, Var(call.value.name, BEGUN)
        ):
            step.facts_changed = True
        elif isinstance(call.value, SideMachine):
            step.assign(Var(call.value.name, BEGUN), True)
            step.started(call.value.name).send(UNLOCK)
        else:
            self._run((call,))

    def _stop(self, call: Call) -> None:
        if isinstance(call.value, Mission):
            mission = self._step.runner(call.value.name)
            if not selection.is_complete(mission.scope.chart.root, mission):
                self._step.restarted(call.value.name)
        elif use := self._layout.model.uses.get(call):
            for name, value in use.forecast.on_stop.items():
                self._step.assign(use.scope.var(name), value)

    def _run(self, calls: tuple[Call, ...]) -> None:
        step = self._step
        for call in calls:
            match call.value:
                case Raise(event):
                    self._raised.append(event)
                case Send(event, after) if after:
                    self._send_later(copy_notes(self._chart.name, event, clock.flicks(after)))
                case Send(event):
                    self._sent.append((event, None))
                case Set(values):
                    for name, value in values.items():
                        step.assign(self.scope.var(name), value)
                case Add(amounts):
                    for name, amount in amounts.items():
                        step.add(self.scope.var(name), amount)
                case _ if use := self._layout.model.uses.get(call):
                    for name, value in use.forecast.on_start.items():
                        step.assign(use.scope.var(name), value)

    def _send_later(self, notes: list[Var]) -> None:
        if notes[0] in self._layout.fields:
            free = next((each for each in notes if not self._layout.value(self._values, each)), notes[-1])
            self._step.assign(free, True)
            self._step.timed.append(notes[-2] if free == notes[-1] else free)
