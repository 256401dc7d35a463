"""A place from which a machine can be restored, and the least step back that brings the goal within reach."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from attrs import evolve, frozen

from fabrik.charts import clock
from fabrik.charts.activities import keyed_activities
from fabrik.charts.chart import Chart, State
from fabrik.charts.proof.restored import RestoredProof
from fabrik.charts.resuming.outline import ChartOutline
from fabrik.charts.snapshot import Pending, Snapshot


@frozen
class Position:
    """The arguments of `Machine.restore`. Each method gives one that has stepped back from it."""

    chart: Chart
    machine: str
    snapshot: Snapshot
    entering: tuple[State, ...] = ()

    @property
    def kept(self) -> list[State]:
        return self.snapshot.states_in(self.chart)[0]

    @property
    def entered(self) -> list[State]:
        return self.snapshot.states_in(self.chart, self.entering)[1]

    @property
    def spent(self) -> list[tuple[State, str | Pending]]:
        """The keys of the activities that have had their outcome, and the timers that have fired."""
        saved, found = self.snapshot, list[tuple[State, str | Pending]]()
        for state in reversed(self.kept):
            keys = keyed_activities(self.machine, state)
            found += [(state, key) for key in keys if key in saved.activities and saved.activities[key].spent]
            found += [(state, timer) for timer in saved.spent if timer.state == state.path]
        return found

    def restarting(self, these: Collection[str | Pending]) -> Position:
        saved = self.snapshot
        activities = {key: each for key, each in saved.activities.items() if key not in these}
        spent = [timer for timer in saved.spent if timer not in these]
        return evolve(self, snapshot=evolve(saved, activities=activities, spent=spent))

    def going_to(self, target: State) -> Position:
        """Afresh, and leaving only the states that cannot be active with it."""

        def stays(state: State) -> bool:
            return target not in state.lineage and state.goes_with(target)

        entering = (*(each for each in self.entering if stays(each) and each not in target.lineage), target)
        return evolve(self.within(list(filter(stays, self.kept))), entering=entering)

    def within(self, states: list[State]) -> Position:
        """With only these active, and only their activities and timers."""
        saved = self.snapshot
        keys = {key for state in states for key in keyed_activities(self.machine, state)}
        timers = {(state.path, delay) for state in states for delay in state.after}

        def running(each: Pending) -> bool:
            return each.state is None or (each.state, clock.flicks(each.after)) in timers

        snapshot = evolve(
            saved,
            active=[state.path for state in states],
            pending=list(filter(running, saved.pending)),
            spent=list(filter(running, saved.spent)),
            activities={key: each for key, each in saved.activities.items() if key in keys},
        )
        return evolve(self, snapshot=snapshot)


def least_step_back(position: Position, outline: ChartOutline, proof: RestoredProof) -> Position | None:
    """None if the machine must start again. If even that would not do, the position is left as it is."""
    for each in chain([position], restarts(position), earlier_positions(position, outline)):
        if proof.can_go_on(each.snapshot, each.entering):
            return each
    return None if proof.can_start else position


def restarts(position: Position) -> Iterator[Position]:
    """With what has ended in the active states started again: each alone, and then ever more."""
    spent = position.spent
    for _, each in spent:
        yield position.restarting([each])
    for depth in sorted({len(state.lineage) for state, _ in spent}, reverse=True):
        if len(these := [each for state, each in spent if len(state.lineage) >= depth]) > 1:
            yield position.restarting(these)


def earlier_positions(
    position: Position, outline: ChartOutline, landmarks: Iterable[State] = ()
) -> Iterator[Position]:
    """`landmarks` are states that the player has passed, for a state that nothing leads to any more."""
    ways = ([*position.kept, *position.entered], *(each.lineage for each in landmarks))
    paths = dict.fromkeys(path for states in ways for path in _passed_on_the_way_to(states, outline))
    for path in paths:
        yield position.going_to(position.chart.states[path])


def _passed_on_the_way_to(states: Iterable[State], outline: ChartOutline) -> Iterator[str]:
    """The states themselves, and those that every way to one of them goes through, the latest first."""
    arrivals, depths, aims = outline.arrivals(), outline.depths(), {each.path for each in states} - {""}
    reachable, on_a_way = aims & arrivals.keys(), set(aims)
    for path in reachable:
        while path:
            path, way = arrivals[path]
            on_a_way.update(outline.entered_by(path, way))
    for path in sorted(on_a_way, key=lambda path: (-depths.get(path, len(depths)), -path.count("."), path)):
        if path in aims or not reachable <= outline.arrivals(avoiding=path).keys():
            yield path
