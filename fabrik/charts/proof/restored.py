"""Asking the proof about a machine that is restored, which may be where no new game could get."""

from collections.abc import Iterable
from functools import cached_property

from fabrik.charts.activities import keyed_activities
from fabrik.charts.chart import Chart, State
from fabrik.charts.proof.moves import Moves
from fabrik.charts.proof.search import Limit, LimitError, Walk
from fabrik.charts.proof.steps import Cancel, Delayed, EndlessLoopError, PackedStep
from fabrik.charts.proof.timers import Alarm
from fabrik.charts.proof.verdict import goal_of
from fabrik.charts.snapshot import Snapshot


class RestoredProof:
    """A walk that passes the limit decides nothing, and counts as a yes: only a trap is worth a step back."""

    def __init__(self, chart: Chart, machine: str, limit: Limit) -> None:
        self._chart, self._machine, self._limit = chart, machine, limit
        self._moves = Moves(chart, goal_of(chart, must_finish=False)[1], None)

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
        return all(safe) or (safe[0] and not all(self._from_the_start))

    @property
    def can_start(self) -> bool:
        """Whether a new game can reach the goal."""
        return self._from_the_start[0]

    @cached_property
    def _from_the_start(self) -> list[bool]:
        """Which situations are safe."""
        walk = Walk(self._moves, self._limit)
        try:
            walk.run()
        except (LimitError, EndlessLoopError) as error:
            return [isinstance(error, LimitError)]
        return walk.safe()

    def _situation(self, snapshot: Snapshot, entering: Iterable[State]) -> int:
        chart, packing, schedules = self._chart, self._moves.packing, self._moves.schedules
        kept, entered = snapshot.states_in(chart, entering)
        step = PackedStep(self._moves.stepper, 0)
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
