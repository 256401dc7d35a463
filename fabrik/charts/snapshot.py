"""A running machine as plain data, and back."""

from collections.abc import Iterable

from attrs import Factory, frozen

from fabrik.charts import clock
from fabrik.charts.activities import SavedActivity
from fabrik.charts.chart import Chart, State
from fabrik.charts.scheduler import Schedule, Timer
from fabrik.charts.selection import entered, in_order
from fabrik.charts.yaml.nodes import Value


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

    def states_in(self, chart: Chart, entering: Iterable[State] = ()) -> tuple[list[State], list[State]]:
        """The states that stay active, and those that must be entered beside them, each in document order."""
        kept = {above for state in (chart.root, *_surviving(self.active, chart)) for above in state.lineage}
        states = entered([*in_order(kept), *entering], None, self.histories_in(chart).get)
        return in_order(kept), [state for state in states if state not in kept]

    def histories_in(self, chart: Chart) -> dict[State, tuple[State, ...]]:
        return {
            history: tuple(state for state in _surviving(paths, chart) if state.is_inside(history.parent))
            for path, paths in self.histories.items()
            if (history := chart.states.get(path)) and history.is_history
        }

    def schedule_for(self, states: list[State]) -> Schedule:
        """Timers go on from where they were. One that the snapshot does not know starts now."""
        schedule = Schedule()
        timers = {(state.path, delay): Timer(state, delay) for state in states for delay in state.after}
        for pending in self.pending:
            if what := pending.event or timers.pop((pending.state or "", clock.flicks(pending.after)), None):
                schedule.add(max(0, clock.flicks(pending.left)), what)
        for spent in self.spent:
            timers.pop((spent.state or "", clock.flicks(spent.after)), None)
        for timer in timers.values():
            schedule.add(timer.delay, timer)
        return schedule


def saved_timers(schedule: Schedule, active: set[State]) -> tuple[list[Pending], list[Pending]]:
    """What is pending, and which timers are spent."""

    def saved(due: int, what: Timer | str) -> Pending:
        left = clock.seconds(due - schedule.now)
        if isinstance(what, str):
            return Pending(left, event=what)
        return Pending(left, state=what.state.path, after=clock.seconds(what.delay))

    waiting = [what for _, what in schedule.entries]
    timers = (Timer(state, delay) for state in in_order(active) for delay in state.after)
    spent = [saved(schedule.now, timer) for timer in timers if timer not in waiting]
    return [saved(*entry) for entry in schedule.entries], spent


def _surviving(paths: list[str], chart: Chart) -> list[State]:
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
