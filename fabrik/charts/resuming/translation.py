"""A snapshot in the names of an edited chart."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from attrs import evolve, frozen

from fabrik.charts.activities import activity_keys, keyed_activities
from fabrik.charts.builtins import Send
from fabrik.charts.chart import Chart, State, typed
from fabrik.charts.resuming.outline import ChartOutline, lineage_of, parts_of, written
from fabrik.charts.resuming.renames import Renames
from fabrik.charts.resuming.stepping_back import Position
from fabrik.charts.selection import in_order
from fabrik.charts.snapshot import Pending, Snapshot
from fabrik.charts.yaml.nodes import Value


@frozen
class _Running:
    key: str
    state: State | None  # in the new chart
    verb: str
    digest: str
    names: str


@frozen
class Translation:
    _saved: Snapshot
    old: ChartOutline
    new: ChartOutline
    chart: Chart
    _names: tuple[str, str]  # the machine's, old and new
    _sure: bool  # or else the arguments in `old` may be wrong

    @cached_property
    def states(self) -> dict[str, State]:
        """By old path."""
        return Renames(self.old, self.new, self.chart).states

    @cached_property
    def active(self) -> list[str]:
        """Old paths."""
        return sorted({path for leaf in self._saved.active for path in lineage_of(leaf)})

    @cached_property
    def kept(self) -> list[State]:
        """Those that were active, less any that can no longer be active with the others."""
        kept: set[State] = {self.chart.root}
        for path in sorted(self.active, key=lambda path: -len(lineage_of(path))):
            state = self.states.get(path)
            if state and not state.is_history and all(map(state.goes_with, kept)):
                kept.update(state.lineage)
        return in_order(kept)

    @property
    def gone(self) -> list[str]:
        """The outermost active states that are left with nothing in them. A region's going leaves no gap."""
        kept = (path for path in self.active if self.states.get(path) in self.kept)
        held = {above for path in kept for above in lineage_of(path)}
        gone = [path for path in self.active if path not in held and lineage_of(path)[1] in held]
        return [path for path in gone if self._around(path).kind != "parallel"]

    @cached_property
    def keys(self) -> dict[str, str]:
        """The new key of each activity that goes on. One with an outcome must be about the same things."""
        olds, news, lasting = list(self._old_activities()), list[_Running](), set[str]()
        for state in self.kept:
            for key, call in keyed_activities(self._names[1], state).items():
                news.append(_Running(key, state, *parts_of(written(call))))
                lasting |= set() if call.verb.outcomes and self._sure else {key}
        tests: list[Callable[[_Running, _Running], bool]] = [
            lambda old, new: old.state is new.state and old.digest == new.digest,
            lambda old, new: old.state is new.state and old.names == new.names,
            lambda old, new: old.names == new.names and bool(old.names or old.digest == new.digest),
            lambda old, new: old.state is new.state and new.key in lasting,
        ]
        keys: dict[str, str] = {}
        for test in tests:
            for old in (each for each in olds if each.key not in keys):
                if new := next((each for each in news if each.verb == old.verb and test(old, each)), None):
                    keys[old.key] = new.key
                    news.remove(new)
        return keys

    def position(self, landmarks: Sequence[State] = ()) -> Position:
        """For a state that is gone, what stands in its place. Failing that, the first landmark that could."""
        position = self._as_saved()
        for path in self.gone:
            near = [state for state in landmarks if state.is_inside(self._around(path))]
            for state in self._successors(path) or near[:1]:
                position = position.going_to(state)
        return position

    def _as_saved(self) -> Position:
        saved = self._saved
        histories = {
            self.states[path].path: [self.states[each].path for each in paths if each in self.states]
            for path, paths in saved.histories.items()
            if path in self.states
        }
        activities = {self.keys[key]: each for key, each in saved.activities.items() if key in self.keys}
        pending, spent = self._timers(saved.pending), self._timers(saved.spent)
        snapshot = Snapshot([], self._vars(), histories, pending, spent, activities)
        return Position(self.chart, self._names[1], snapshot).within(self.kept)

    def _successors(self, path: str) -> list[State]:
        """Where the transition that led to a state leads now, or else the state from which it led.

        If that is outside a parent that is still there, the parent is nearer.
        """
        arrivals, around = self.old.arrivals(), self._around(path)
        while path in arrivals:
            path, way = arrivals[path]
            if source := self.states.get(path):
                entered = [self.chart.states[each] for each in self.new.entered_by(source.path, way)]
                if around in entered or around not in source.lineage:
                    return [state for state in entered if state.is_inside(around)]
                return entered or [source] * bool(source.parent)
        return []

    def _around(self, path: str) -> State:
        return next(self.states[each] for each in lineage_of(path)[1:] if each in self.states)

    def _old_activities(self) -> Iterator[_Running]:
        for path in (each for each in self.active if each in self.old.states):
            calls = [parts_of(call) for call in self.old.states[path].activities]
            keys = activity_keys(self._names[0], path, (verb for verb, _, _ in calls))
            for key, call in zip(keys, calls, strict=True):
                yield _Running(key, self.states.get(path), *call)

    def _timers(self, timers: list[Pending]) -> list[Pending]:
        """A delayed event that the chart no longer sends is dropped."""
        calls = (call.value for _, call in self.chart.calls())
        sent = {call.event for call in calls if isinstance(call, Send) and call.after}
        return [
            each if each.state is None else evolve(each, state=self.states[each.state].path)
            for each in timers
            if each.event in sent or (each.event is None and each.state in self.states)
        ]

    def _vars(self) -> dict[str, Value]:
        """A var, or one of its values, has been renamed if another has come in its turn."""
        old, new, values = self.old.vars, self.new.vars, dict(self.chart.vars)
        gone, come = [name for name in old if name not in new], [name for name in new if name not in old]
        renamed = dict(zip(gone, come, strict=True)) if len(gone) == len(come) else {}
        for former, value in self._saved.vars.items():
            name, had = renamed.get(former, former), list(map(typed, old.get(former, [])))
            if (counter := self.chart.counters.get(name)) and name in new:
                values[name] = counter.clamped(int(value)) if isinstance(value, int) else values[name]
            elif name in new and typed(value) in map(typed, new[name]):
                values[name] = value
            elif name in new and len(had) == len(new[name]) and typed(value) in had:
                values[name] = new[name][had.index(typed(value))]
        return values
