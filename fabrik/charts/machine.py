"""A running machine: SCXML's run to completion, on top of `transitions`."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from attrs import frozen

from fabrik.charts import clock, selection
from fabrik.charts.activities import Activities
from fabrik.charts.builtins import Add, Log, Raise, Send, Set
from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.event_index import EventIndex
from fabrik.charts.facts import Facts
from fabrik.charts.hierarchy import Hierarchy
from fabrik.charts.scheduler import Schedule, Timer
from fabrik.charts.selection import in_order
from fabrik.charts.snapshot import Snapshot, saved_timers
from fabrik.charts.verbs import Call, Supplies
from fabrik.charts.yaml.nodes import Value
from fabrik.problems import ContentError, Problem

MAX_TRANSITIONS = 1000  # with no time passing

StepKind = Literal["moved", "handled", "ignored", "dropped", "logged"]


def endless_loop(transition: Transition) -> Problem:
    fix = "Add a guard that ends the loop, or make one of them wait for an event or a timer."
    message = f"over {MAX_TRANSITIONS:,} transitions follow each other here with no time passing. {fix}"
    return transition.location.problem("endless-loop", message)


@frozen
class Step:
    """Something that happened to a machine."""

    machine: str
    kind: StepKind
    event: str | None  # "after" for a timer, "done" for a completion, None for `always`; a log's text
    active: tuple[str, ...]
    transitions: tuple[Transition, ...] = ()


class Machine:
    """One instance of a chart. It does nothing until `start` or `restore`.

    With no supplies, only the language's own verbs are carried out, and with `only`, those classes besides.
    With no `facts`, it has its own.
    """

    def __init__(
        self,
        chart: Chart,
        supplies: Supplies | None,
        *,
        name: str = "",
        listener: Callable[[Step], None] | None = None,
        facts: Facts | None = None,
        only: tuple[type, ...] = (object,),
    ) -> None:
        self.chart = chart
        self.name = name or chart.name
        self.supplies = supplies
        self.vars = dict(chart.vars)
        self.facts = facts or Facts(dict(chart.facts))
        self.hierarchy = Hierarchy(chart)
        self.activities = Activities(self.name, supplies, only)
        self._listener = listener
        self._listening = EventIndex(chart)
        self._histories: dict[State, tuple[State, ...]] = {}
        self._schedule = Schedule()
        self._raised: deque[str | State] = deque()  # a state stands for its completion
        self._sent: deque[tuple[str, State | None]] = deque()
        self._taken = 0  # transitions, in the step that is being taken
        self._taken_for_facts = 0  # in all its turns since a fact began to spread
        self._taken_for_timers = 0  # since time last passed
        self._busy = False
        self._finished, self._finished_after = False, 0

    @property
    def active(self) -> tuple[str, ...]:
        """The full paths of the active leaf states, in document order."""
        states = in_order(self.hierarchy.active)
        return tuple(state.path for state in states if state.parent and not state.substates)

    @property
    def timers(self) -> list[tuple[float, Timer | str]]:
        """The seconds left on each timer and each delayed event, the soonest first."""
        return [(clock.seconds(due - self._schedule.now), what) for due, what in self._schedule.entries]

    def __contains__(self, state: State) -> bool:
        return state in self.hierarchy.active

    def child(self, state: State) -> State:
        return self.hierarchy.children[state]

    def recall(self, history: State) -> tuple[State, ...] | None:
        return self._histories.get(history)

    def var(self, name: str) -> Value:
        return self.vars[name] if name in self.vars else self.facts.values[name]

    @property
    def finished(self) -> bool:
        """Whether it is in a top-level final state or, if parallel, every region is complete."""
        if self._finished_after != self.hierarchy.changes:  # every job is asked on every tick
            self._finished = self.chart.root in self and selection.is_complete(self.chart.root, self)
            self._finished_after = self.hierarchy.changes
        return self._finished

    def start(self) -> None:
        """Start afresh. A machine that was running leaves its states first."""
        left, entered = self.hierarchy.go(selection.entered([self.chart.root], None, lambda _: None))
        with self._stepping():
            self._leave(left)
            self.vars = dict(self.chart.vars)
            self._histories, self._schedule, self._taken = {}, Schedule(), 0
            self._raised.clear()
            self._sent.clear()
            self._enter(entered)

    def stop(self) -> None:
        """Leave every state, before the machine is thrown away."""
        self._busy = True
        self._leave(self.hierarchy.stop())

    def send(self, event: str, source: State | None = None) -> None:
        """Take an outside event, and run until the machine is stable. An outcome comes from a `source`."""
        self._sent.append((event, source))
        if not self._busy:
            with self._stepping():
                self._taken = 0

    def source_of(self, event: str) -> State | None:
        """The first active state with an activity that has this outcome."""
        calls = ((state, call) for state in in_order(self.hierarchy.active) for call in state.activities)
        return next(
            (state for state, call in calls if any(each.name == event for each in call.outcomes)), None
        )

    def try_again(self, *, first: bool) -> None:
        """A fact has changed. Transitions are counted from the `first` turn, so that no loop is endless."""
        if self.chart.root in self and not self._busy:
            with self._stepping():
                self._taken = 0 if first else self._taken_for_facts
            self._taken_for_facts = self._taken

    def restart_timers(self) -> None:
        """Those that have not fired."""
        self._schedule.restart_timers()

    def jump(self, target: State, *actions: Call) -> None:
        """Go to a state by a transition that no file has, leaving as little as possible."""
        domain = self.kept_by(target)
        source = domain or self.chart.root
        with self._stepping():
            self._taken = 0
            self._take([Transition(target.location, source, (target,), None, actions, domain)], "jump")

    def kept_by(self, target: State) -> State | None:
        """The state that a jump there stays inside."""
        return next((each for each in target.lineage[1:] if each.kind == "compound" and each in self), None)

    def advance(self, seconds: float) -> None:
        """Let game time pass. Each timer fires at its exact moment, so the slicing does not matter."""
        self.advance_flicks(clock.flicks(seconds))

    def advance_flicks(self, flicks: int) -> None:
        first = True
        while (due := self.next_due) is not None and due <= flicks:
            flicks -= due
            self.ring(first=first or due > 0)
            first = False
        self.move_clock(flicks)

    @property
    def next_due(self) -> int | None:
        """The flicks until its next timer or delayed event."""
        entries = self._schedule.entries
        return entries[0][0] - self._schedule.now if entries else None

    def move_clock(self, flicks: int) -> None:
        """No further than `next_due`, since nothing rings."""
        self._schedule.now += flicks

    def ring(self, *, first: bool) -> None:
        """Go on to what is due next, and take it. Transitions are counted from a moment's `first`."""
        due = self._schedule.pop()
        with self.facts.held():  # so that the count is kept before any turn for a fact
            with self._stepping():
                self._taken = 0 if first else self._taken_for_timers
                if isinstance(due, Timer):
                    self._take(selection.first_enabled(due.state.after[due.delay], self), "after")
                else:
                    self._sent.append((due, None))
            self._taken_for_timers = self._taken

    def tick(self, flicks: int = 0) -> None:
        """Let time pass, and give each activity a turn. Its events count only while its state is active."""
        if flicks and self._schedule.entries:  # the clock matters only to what is scheduled
            self.advance_flicks(flicks)
        for running in self.activities.ticking:
            if not running.spent and not running.stopped and (result := running.activity.tick()):
                for event in running.checked(result):
                    if running.stopped:
                        self._tell("dropped", event)
                    else:
                        self.send(event, running.state if event in running.outcomes else None)

    def snapshot(self) -> Snapshot:
        pending, spent = saved_timers(self._schedule, self.hierarchy.active)
        histories = {key.path: [state.path for state in states] for key, states in self._histories.items()}
        activities = {running.activity.key: running.saved() for running in self.activities.running}
        return Snapshot(list(self.active), dict(self.vars), histories, pending, spent, activities)

    def restore(self, snapshot: Snapshot, entering: Iterable[State] = (), *, paused: bool = False) -> None:
        """Put a new machine where a snapshot was, and then into any states that it is `entering`.

        Only states that the snapshot does not have run `entry`. With none, a `paused` machine takes no step,
        since the facts may have changed while it had no turn.
        """
        self.vars.update({name: value for name, value in snapshot.vars.items() if name in self.vars})
        self._histories = snapshot.histories_in(self.chart)
        kept, entered = snapshot.states_in(self.chart, entering)
        self.hierarchy.go(in_order([*kept, *entered]))
        with self._stepping(settle=bool(entered) or not paused):
            self._schedule = snapshot.schedule_for(kept)
            for state in kept:
                self.activities.start(state, snapshot.activities)
            self._enter(entered)

    @contextmanager
    def _stepping(self, *, settle: bool = True) -> Iterator[None]:
        """What is done inside begins a step, which then runs to completion."""
        with self.facts.held():
            self._busy = True
            try:
                yield
                if settle:
                    self._settle()
            finally:
                self._busy = False

    def _settle(self) -> None:
        root = self.chart.root
        while not (root in self and selection.has_ended(root, self)):
            if transitions := selection.select(self._listening.always, self):
                self._take(transitions, None)
            elif not (self._raised or self._sent):
                return
            elif not self._raised:
                event, source = self._sent.popleft()
                self._take(selection.select(self._listening.to(event, source), self), event)
            elif isinstance(raised := self._raised.popleft(), str):
                self._take(selection.select(self._listening.to(raised), self), raised)
            elif raised.done and raised in self and selection.is_complete(raised, self):
                self._take(selection.first_enabled(raised.done, self), "done")
        self._raised.clear()
        self._schedule.entries.clear()
        while self._sent:
            self._tell("ignored", self._sent.popleft()[0])

    def _take(self, transitions: list[Transition], event: str | None) -> None:
        """One microstep: every exit, then every transition's actions, then every entry."""
        if not transitions:
            self._tell("ignored", event)
            return
        self._taken += 1
        if self._taken > MAX_TRANSITIONS:
            raise ContentError([endless_loop(transitions[0])])
        left: list[State] = []
        entered: list[State] = []
        for transition in transitions:
            if transition.targets:
                self._remember(transition.domain)
                branch = selection.entered(transition.targets, transition.domain, self.recall)
                now_left, now_entered = self.hierarchy.go(branch)
                left += now_left
                entered += now_entered
        self._tell("moved" if entered else "handled", event, *transitions)
        self._leave(left)
        for transition in transitions:
            self._run(transition.actions)
        self._enter(entered)

    def _remember(self, domain: State | None) -> None:
        for state in self.hierarchy.active:
            if state.histories and state.is_inside(domain):
                for history in state.histories:
                    self._histories[history] = selection.remembered(history, self)

    def _leave(self, states: list[State]) -> None:
        for state in reversed(in_order(states)):
            if state.activities:
                self.activities.stop(state)
            if state.after:
                self._schedule.cancel(state)
            self._run(state.exit)

    def _enter(self, states: Iterable[State]) -> None:
        ordered = in_order(states)
        for index, state in enumerate(ordered):
            self._run(state.entry)
            if state.activities:
                self.activities.start(state, {})
            for delay in state.after:
                self._schedule.add(delay, Timer(state, delay))
            if state.kind == "final":
                self._raised += selection.completed_by(state, ordered[index + 1 :], self)

    def _run(self, actions: tuple[Call, ...]) -> None:
        for call in actions:
            match call.value:
                case Raise(event):
                    self._raised.append(event)
                case Send(event, after) if after:
                    self._schedule.add(clock.flicks(after), event)
                case Send(event):
                    self._sent.append((event, None))
                case Set(values):
                    for name, value in values.items():
                        self._assign(name, value)
                case Add(amounts):
                    for name, amount in amounts.items():
                        self._assign(name, self.chart.counters[name].added(self.var(name), amount))
                case Log(text):
                    self._tell("logged", text)
                case verb if self.supplies is not None and issubclass(call.verb.cls, self.activities.only):
                    verb.supplied(self.supplies).run()

    def _assign(self, name: str, value: Value) -> None:
        if name in self.vars:
            self.vars[name] = value
        else:
            self.facts.set(name, value)

    def _tell(self, kind: StepKind, event: str | None, *transitions: Transition) -> None:
        if self._listener:
            self._listener(Step(self.name, kind, event, self.active, transitions))
