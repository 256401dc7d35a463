"""One run to completion on a packed situation, as `Machine` would make it."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_

from attrs import frozen

from fabrik.charts import clock, selection
from fabrik.charts.builtins import Add, Raise, Send, Set
from fabrik.charts.chart import AllOf, Atom, Chart, Guard, In, State, Transition, atoms_of
from fabrik.charts.event_index import EventIndex, Listeners
from fabrik.charts.machine import MAX_TRANSITIONS
from fabrik.charts.proof.packing import Packing, Situation
from fabrik.charts.scheduler import Timer
from fabrik.charts.selection import Configuration
from fabrik.charts.verbs import Call


@frozen
class Delayed:
    """An event that was sent for later."""

    event: str
    delay: int


@frozen
class Cancel:
    """The timers of a state and of all inside it stop. With no state, everything does."""

    state: State | None

    def stops(self, alarm: Timer | Delayed) -> bool:
        return self.state is None or (isinstance(alarm, Timer) and self.state in alarm.state.lineage)


Change = Timer | Delayed | Cancel  # to the schedule


class EndlessLoopError(Exception):
    def __init__(self, transition: Transition) -> None:
        self.transition = transition


class Stepper:
    """What all the steps of one walk share."""

    def __init__(self, chart: Chart, is_goal: Callable[[Configuration], bool]) -> None:
        self.chart = chart
        self.events = EventIndex(chart)
        self.packing = Packing(chart)
        self.is_goal = is_goal
        self.entered: set[State] = set()
        self.timed = {above for state in chart.states.values() if state.after for above in state.lineage}
        self._watching = {state: self._watched(state) for state in chart.states.values() if state.always}
        self._eventless: dict[int, Listeners] = {}

    def eventless(self, written: int) -> Listeners:
        """No `always` held before a step, so only those that depend on what it wrote can hold now."""
        if written not in self._eventless:
            choices = {state: state.always for state, mask in self._watching.items() if mask & written}
            self._eventless[written] = Listeners(self.chart.root, choices)
        return self._eventless[written]

    def _watched(self, state: State) -> int:
        guards = In(state), *(transition.guard for transition in state.always)
        return 1 | self._bits_of(AllOf(tuple(filter(None, guards))))  # only the start writes the lowest bit

    def _bits_of(self, guard: Guard) -> int:
        def bits_of(atom: Atom) -> int:
            if isinstance(atom, In):
                return deciding[0].mask if (deciding := self.packing.deciding(atom.state)) else 0
            return self.packing.vars[atom.var].mask

        return reduce(or_, map(bits_of, atoms_of(guard)), 0)


class PackedStep:
    def __init__(self, stepper: Stepper, bits: int) -> None:
        self.now = Situation(stepper.packing, bits)
        self.changes: list[Change] = []
        self.handled = False
        self.passed_goal = False  # in a state that it did not stay in
        self._stepper = stepper
        self._chart, self._packing = stepper.chart, stepper.packing
        self._raised: deque[str | State] = deque()
        self._sent: deque[str] = deque()
        self._taken = 0

    def start(self, kept: list[State], entered: list[State]) -> None:
        """As `Machine.restore`, once the vars, the histories and what is spent are in place, or `start`."""
        self.now.put(1, 0)
        self._activate([*kept, *entered])
        self._enter(entered)
        self._settle()

    def take(self, cause: str | Timer, source: State | None) -> None:
        if isinstance(cause, Timer):
            self._take(selection.first_enabled(cause.state.after[cause.delay], self.now))
        else:
            self._take(selection.select(self._stepper.events.to(cause, source), self.now))
        if self.handled:
            self._settle()

    def _settle(self) -> None:
        now, root = self.now, self._chart.root
        while not selection.has_ended(root, now):
            if transitions := selection.select(self._stepper.eventless(now.written), now):
                self._take(transitions)
            elif not (queue := self._raised or self._sent):
                return
            elif isinstance(event := queue.popleft(), str):
                self._take(selection.select(self._stepper.events.to(event), now))
            elif event.done and event in now and selection.is_complete(event, now):
                self._take(selection.first_enabled(event.done, now))
        self.changes.append(Cancel(None))

    def _take(self, transitions: list[Transition]) -> None:
        if not transitions:
            return
        if self.now.written and not self.passed_goal:
            self.passed_goal = self._stepper.is_goal(self.now)
        self.handled = True
        self._taken += 1
        if self._taken > MAX_TRANSITIONS:
            raise EndlessLoopError(transitions[0])
        left: list[State] = []
        entered: list[State] = []
        for transition in transitions:
            if transition.targets:
                left += self._deactivate(transition.domain)
                states = selection.entered(transition.targets, transition.domain, self.now.recall)
                self._activate(states)
                entered += states
        for state in reversed(selection.in_order(left)):
            self._run(state.exit)
        for transition in transitions:
            self._run(transition.actions)
        self._enter(selection.in_order(entered))

    def _deactivate(self, domain: State | None) -> list[State]:
        """Leave all inside a domain. Returns the states left, less those whose leaving does nothing."""
        now, packing = self.now, self._packing
        top = now.child(domain) if domain else self._chart.root
        left = list(self._eventful(top))
        for history in (history for state in left for history in state.histories):
            now.remember(history, selection.remembered(history, now))
        now.put(packing.inside[top], 0)
        if top in self._stepper.timed:
            self.changes.append(Cancel(top))
        return left

    def _eventful(self, state: State) -> Iterator[State]:
        if state in self._packing.eventful:
            yield state
            for child in selection.active_children(state, self.now):
                yield from self._eventful(child)

    def _activate(self, states: list[State]) -> None:
        self._stepper.entered.update(states)
        for state in states:
            if state.parent and (field := self._packing.children.get(state.parent)):
                self.now.set(field, self._packing.child_numbers[state])

    def _enter(self, states: list[State]) -> None:
        for index, state in enumerate(states):
            self._run(state.entry)
            self.changes += [Timer(state, delay) for delay in state.after]
            if state.kind == "final":
                self._raised += selection.completed_by(state, states[index + 1 :], self.now)

    def _run(self, actions: tuple[Call, ...]) -> None:
        for call in actions:
            match call.value:
                case Raise(event):
                    self._raised.append(event)
                case Send(event, after) if after:
                    self.changes.append(Delayed(event, clock.flicks(after)))
                case Send(event):
                    self._sent.append(event)
                case Set(values):
                    self.now.assign(values)
                case Add(amounts):
                    self.now.add(amounts)
