"""Asking the proof about a machine that is restored, which may be where no new game could get."""

from collections.abc import Iterable
from functools import cached_property

from fabrik.charts.activities import keyed_activities
from fabrik.charts.chart import Chart, State, typed
from fabrik.charts.proof.moves import Moves
from fabrik.charts.proof.search import Limit, LimitError, Walk
from fabrik.charts.proof.steps import Cancel, Delayed, EndlessLoopError, PackedStep
from fabrik.charts.proof.timers import Alarm
from fabrik.charts.proof.verdict import goal_of
from fabrik.charts.snapshot import Snapshot
from fabrik.charts.yaml.nodes import Value


class RestoredProof:
    """A walk that passes the limit decides nothing, and counts as a yes: only a trap is worth a step back."""

    def __init__(self, chart: Chart, machine: str, limit: Limit, started_by: str | None = None) -> None:
        """A machine that was `started_by` an event has had it, and must reach its end."""
        self._chart, self._machine, self._limit = chart, machine, limit
        self._moves = Moves(chart, goal_of(chart, must_finish=started_by is not None)[1], started_by)
        self._opened = self._moves.packing.opened if started_by else 0

    def can_go_on(self, snapshot: Snapshot, entering: Iterable[State] = ()) -> bool:
        """Whether the goal can be reached from there, with no trap ahead unless a new game has one too."""
        try:
            walk = Walk(self._moves, self._limit)
            walk.run(self._situation(snapshot, entering))
        except LimitError:
            return True
        except EndlessLoopError:
            return False
        safe = walk.safe()
        return all(safe) or (safe[0] and not all(self._from_the_start[1]))

    @property
    def can_start(self) -> bool:
        """Whether a new game can reach the goal."""
        return self._from_the_start[1][0]

    def certain_vars_in(self, state: State) -> dict[str, Value]:
        """Those that have one value whenever a new game is in a state, whatever the player has chosen."""
        situations = [now for now in map(self._moves.at, self._from_the_start[0]) if state in now]
        values = {name: {typed(now.var(name)) for now in situations} for name in self._chart.vars}
        return {name: each.pop()[0] for name, each in values.items() if len(each) == 1}

    @cached_property
    def _from_the_start(self) -> tuple[list[int], list[bool]]:
        """The situations, and which are safe."""
        walk = Walk(self._moves, self._limit)
        try:
            walk.run()
        except (LimitError, EndlessLoopError) as error:
            return [], [isinstance(error, LimitError)]
        return walk.situations, walk.safe()

    def _situation(self, snapshot: Snapshot, entering: Iterable[State]) -> int:
        chart, packing, schedules = self._chart, self._moves.packing, self._moves.schedules
        kept, entered = snapshot.states_in(chart, entering)
        step = PackedStep(self._moves.stepper, self._opened)
        step.now.assign(snapshot.vars)
        for history, states in snapshot.histories_in(chart).items():
            step.now.remember(history, states)
        for state in kept:
            for index, key in enumerate(keyed_activities(self._machine, state)):
                if key in snapshot.activities and snapshot.activities[key].spent:
                    bit = packing.spent.get((state, index), 0)
                    step.now.put(bit, bit)
        step.start(kept, entered)
        delayed = {alarm.event: alarm for alarm in schedules.alarms if isinstance(alarm, Delayed)}
        due: list[tuple[int, Alarm]] = [
            (left, delayed[what] if isinstance(what, str) else what)
            for left, what in snapshot.schedule_for(kept).entries
        ]
        for change in step.changes:
            if isinstance(change, Cancel):
                due = [(left, alarm) for left, alarm in due if not change.stops(alarm)]
            else:
                due.append((change.delay, change))
        due.sort(key=lambda each: each[0])
        return step.now.bits | schedules.in_turn([alarm for _, alarm in due])
