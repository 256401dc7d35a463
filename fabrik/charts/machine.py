"""A running machine: SCXML's run to completion, on top of `transitions`."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, Literal

from attrs import frozen

from fabrik.charts import clock, selection
from fabrik.charts.activities import Activities
from fabrik.charts.agenda import Agenda, Timer
from fabrik.charts.builtins import Log, Raise, Send, Set
from fabrik.charts.chart import Chart, State, Transition
from fabrik.charts.hierarchy import Hierarchy
from fabrik.charts.listening import listening_in
from fabrik.charts.nodes import Value
from fabrik.charts.selection import in_order
from fabrik.charts.snapshot import Snapshot, restored_agenda, saved_timers, surviving
from fabrik.charts.verbs import Call, S
from fabrik.problems import ContentError, Problem

MAX_TRANSITIONS = 1000  # with no time passing

StepKind = Literal["moved", "handled", "ignored", "dropped", "logged"]


def endless_loop(transition: Transition) -> Problem:
    return transition.place.problem(
        "endless-loop",
        f"over {MAX_TRANSITIONS:,} transitions follow each other here with no time passing. "
        "Add a guard that ends the loop, or make one of them wait for an event or a timer.",
    )


@frozen
class Step:
    """Something that happened to a machine."""

    machine: str
    kind: StepKind
    event: str | None  # "after" for a timer, "done" for a completion, None for `always`; a log's text
    active: tuple[str, ...]
    transitions: tuple[Transition, ...] = ()


class Machine(Generic[S]):
    """One instance of a chart. It does nothing until `start` or `restore`.

    With no stage, only the language's own four verbs are carried out.
    """

    def __init__(
        self, chart: Chart, stage: S, *, name: str = "", listener: Callable[[Step], None] | None = None
    ) -> None:
        self.chart = chart
        self.name = name or chart.name
        self.stage = stage
        self.vars = dict(chart.vars)
        self.hierarchy = Hierarchy(chart)
        self.activities = Activities(self.name, stage)
        self._listener = listener
        self._listening = listening_in(chart)
        self._histories: dict[State, tuple[State, ...]] = {}
        self._agenda = Agenda()
        self._raised: deque[str | State] = deque()  # a state stands for its completion
        self._sent: deque[str] = deque()
        self._taken = 0
        self._busy = False

    @property
    def active(self) -> tuple[str, ...]:
        """The full paths of the active leaf states, in document order."""
        return tuple(
            state.path for state in in_order(self.hierarchy.active) if state.parent and not state.substates
        )

    @property
    def timers(self) -> list[tuple[float, Timer | str]]:
        """The seconds left on each timer and each delayed event, the soonest first."""
        return [(clock.seconds(due - self._agenda.now), what) for due, what in self._agenda.entries]

    def __contains__(self, state: State) -> bool:
        return state in self.hierarchy.active

    def child(self, state: State) -> State:
        return self.hierarchy.child(state)

    def var(self, name: str) -> Value:
        return self.vars[name]

    @property
    def finished(self) -> bool:
        """Whether it is in a top-level final state or, if parallel, every region is complete."""
        return self.chart.root in self and selection.is_complete(self.chart.root, self)

    def start(self) -> None:
        """Start afresh. A machine that was running leaves its states first."""
        left, entered = self.hierarchy.go(selection.entered([self.chart.root], None, lambda _: None))
        self._busy = True
        self._leave(left)
        self.vars = dict(self.chart.vars)
        self._histories, self._agenda, self._taken = {}, Agenda(), 0
        self._raised.clear()
        self._sent.clear()
        self._enter(entered)
        self._settle()

    def stop(self) -> None:
        """Leave every state, before the machine is thrown away."""
        self._busy = True
        self._leave(self.hierarchy.stop())

    def send(self, event: str) -> None:
        """Take an outside event, and run until the machine is stable."""
        self._sent.append(event)
        if not self._busy:
            self._taken = 0
            self._settle()

    def jump(self, target: State, *actions: Call) -> None:
        """Go to a state by a transition that no file has, leaving as little as possible."""
        domain = self.kept_by(target)
        self._busy, self._taken = True, 0
        source = domain or self.chart.root
        self._take([Transition(target.place, source, (target,), None, actions, domain)], "jump")
        self._settle()

    def kept_by(self, target: State) -> State | None:
        """The state that a jump there stays inside."""
        return next((each for each in target.lineage[1:] if each.kind == "compound" and each in self), None)

    def advance(self, seconds: float) -> None:
        """Let game time pass. Each timer fires at its exact moment, so the slicing does not matter."""
        self.advance_flicks(clock.flicks(seconds))

    def advance_flicks(self, flicks: int) -> None:
        end, before = self._agenda.now + flicks, -1
        while (due := self._agenda.next_until(end)) is not None:
            if self._agenda.now != before:
                self._taken, before = 0, self._agenda.now
            if isinstance(due, Timer):
                self._busy = True
                choice = due.state.after[due.delay]
                self._take(selection.first_enabled(choice, self), "after")
            else:
                self._sent.append(due)
            self._settle()

    def tick(self) -> None:
        """Give each activity a turn. Its events count only for as long as its state stays active."""
        for running in self.activities.ticking:
            if not running.spent and not running.stopped and (result := running.activity.tick(self.stage)):
                for event in running.checked(result):
                    if running.stopped:
                        self._tell("dropped", event)
                    else:
                        self.send(event)

    def snapshot(self) -> Snapshot:
        pending, spent = saved_timers(self._agenda, self.hierarchy.active)
        histories = {key.path: [state.path for state in states] for key, states in self._histories.items()}
        activities = {running.activity.key: running.saved() for running in self.activities.running}
        return Snapshot(list(self.active), dict(self.vars), histories, pending, spent, activities)

    def restore(self, snapshot: Snapshot) -> None:
        """Put a new machine where a snapshot was. Only states that were not active then run `entry`."""
        self.vars.update({name: value for name, value in snapshot.vars.items() if name in self.vars})
        for path, paths in snapshot.histories.items():
            if (history := self.chart.states.get(path)) and history.is_history:
                inside = [state for state in surviving(paths, self.chart) if state.is_inside(history.parent)]
                self._histories[history] = tuple(inside)
        targets = [self.chart.root, *surviving(snapshot.active, self.chart)]
        _, states = self.hierarchy.go(selection.entered(targets, None, self._histories.get))
        were_active = {ancestor for target in targets for ancestor in target.lineage}
        self._busy = True
        self._agenda = restored_agenda(snapshot, in_order(were_active))
        for state in in_order(were_active):
            self.activities.start(state, snapshot.activities)
        self._enter(state for state in states if state not in were_active)
        self._settle()

    def _settle(self) -> None:
        self._busy = True
        try:
            while not self._ended():
                if transitions := selection.select(self._listening.always, self):
                    self._take(transitions, None)
                elif not self._raised and not self._sent:
                    return
                elif isinstance(
                    event := self._raised.popleft() if self._raised else self._sent.popleft(), str
                ):
                    self._take(selection.select(self._listening.to(event), self), event)
                elif event.done and event in self and selection.is_complete(event, self):
                    self._take(selection.first_enabled(event.done, self), "done")
            self._raised.clear()
            self._agenda.entries.clear()
            while self._sent:
                self._tell("ignored", self._sent.popleft())
        finally:
            self._busy = False

    def _ended(self) -> bool:
        return self.chart.root in self and selection.has_ended(self.chart.root, self)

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
                branch = selection.entered(transition.targets, transition.domain, self._histories.get)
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
                self._agenda.cancel(state)
            self._run(state.exit)

    def _enter(self, states: Iterable[State]) -> None:
        ordered = in_order(states)
        for index, state in enumerate(ordered):
            self._run(state.entry)
            if state.activities:
                self.activities.start(state, {})
            for delay in state.after:
                self._agenda.add(delay, Timer(state, delay))
            if state.kind == "final":
                self._raised += selection.completed_by(state, ordered[index + 1 :], self)

    def _run(self, actions: tuple[Call, ...]) -> None:
        for call in actions:
            match call.value:
                case Raise(event):
                    self._raised.append(event)
                case Send(event, after) if after:
                    self._agenda.add(clock.flicks(after), event)
                case Send(event):
                    self._sent.append(event)
                case Set(values):
                    self.vars.update(values)
                case Log(text):
                    self._tell("logged", text)
                case verb if self.stage is not None:
                    verb.run(self.stage)

    def _tell(self, kind: StepKind, event: str | None, *transitions: Transition) -> None:
        if self._listener:
            self._listener(Step(self.name, kind, event, self.active, transitions))
