"""A running machine as plain data, and what becomes of that data under a changed definition."""

from attrs import Factory, frozen

from fabrik.charts import clock
from fabrik.charts.activities import SavedActivity
from fabrik.charts.agenda import Agenda, Timer
from fabrik.charts.chart import Chart, State
from fabrik.charts.nodes import Value
from fabrik.charts.selection import in_order


@frozen
class Pending:
    """A state's timer, or with no `state`, an event sent for later."""

    left: float
    event: str | None = None
    state: str | None = None
    after: float = 0.0


@frozen
class Snapshot:
    active: list[str]  # the leaves
    vars: dict[str, Value] = Factory(dict)
    histories: dict[str, list[str]] = Factory(dict)
    pending: list[Pending] = Factory(list)
    spent: list[Pending] = Factory(list)  # timers of active states that have fired
    activities: dict[str, SavedActivity] = Factory(dict)


def saved_timers(agenda: Agenda, active: set[State]) -> tuple[list[Pending], list[Pending]]:
    """What is pending, and which timers are spent."""

    def saved(due: int, what: Timer | str) -> Pending:
        left = clock.seconds(due - agenda.now)
        if isinstance(what, str):
            return Pending(left, event=what)
        return Pending(left, state=what.state.path, after=clock.seconds(what.delay))

    waiting = [what for _, what in agenda.entries]
    timers = (Timer(state, delay) for state in in_order(active) for delay in state.after)
    return [saved(*entry) for entry in agenda.entries], [
        saved(agenda.now, t) for t in timers if t not in waiting
    ]


def restored_agenda(snapshot: Snapshot, states: list[State]) -> Agenda:
    """Timers go on from where they were. One that the snapshot does not know starts now."""
    agenda = Agenda()
    timers = {(state.path, delay): Timer(state, delay) for state in states for delay in state.after}
    for pending in snapshot.pending:
        if what := pending.event or timers.pop((pending.state or "", clock.flicks(pending.after)), None):
            agenda.add(max(0, clock.flicks(pending.left)), what)
    for spent in snapshot.spent:
        timers.pop((spent.state or "", clock.flicks(spent.after)), None)
    for timer in timers.values():
        agenda.add(timer.delay, timer)
    return agenda


def surviving(paths: list[str], chart: Chart) -> list[State]:
    """Each saved state or its nearest ancestor that remains, less those that can no longer go together."""
    chosen: dict[State, State] = {}  # a state that is not parallel, and its one active child
    states = []
    for path in paths:
        state = chart.root
        for name in path.split("."):
            child = state.children.get(name)
            if child is None or child.is_history:
                break
            if state.kind != "parallel" and chosen.setdefault(state, child) is not child:
                break
            state = child
        states.append(state)
    return states
