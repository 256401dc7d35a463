"""What a save keeps of a chart, so that its states can be recognised after an edit."""

import zlib
from collections.abc import Collection, Iterable
from typing import Any

import attrs
from attrs import Factory, frozen

from fabrik.charts import clock, selection
from fabrik.charts.chart import Chart, Guard, State, Transition
from fabrik.charts.verbs import TEXT, Call
from fabrik.charts.yaml.nodes import Value

START = "start"  # the root's way in, which enters the first states


@frozen
class StateOutline:
    """A call is written `verb digest kind=name, kind=name`, with what it refers to."""

    kind: str = "atomic"
    activities: list[str] = Factory(list)
    actions: list[str] = Factory(list)
    ways: dict[str, str] = Factory(dict)  # each transition, and the paths of all that it enters
    digest: str = ""  # of its guards


@frozen
class ChartOutline:
    states: dict[str, StateOutline]  # by path, in document order
    vars: dict[str, list[Value]] = Factory(dict)  # each one's values, the first first, and a counter's ends
    whole: bool = True  # or else it has only the states that were active, and only the names of their verbs

    def entered_by(self, path: str, way: str) -> list[str]:
        return self.states[path].ways.get(way, "").split()

    def arrivals(
        self, active: Iterable[str] | None = None, *, avoiding: str | None = None
    ) -> dict[str, tuple[str, str]]:
        """The states that transitions lead to, whatever their guards, from some or from the start.

        The nearest come first, each with the state and the way by which it is first entered.
        """
        waiting = [path for path in ([""] if active is None else active) if path in self.states]
        found: dict[str, tuple[str, str]] = {}
        for path in waiting:
            for way in self.states[path].ways:
                entered = [each for each in self.entered_by(path, way) if each in self.states]
                if avoiding not in entered and (way != START or active is None):
                    new = [each for each in entered if each not in found]
                    found |= dict.fromkeys(new, (path, way))
                    waiting += new
        return found

    def depths(self) -> dict[str, int]:
        """How many transitions each state is from the start."""
        depths: dict[str, int] = {}
        for path, (source, way) in self.arrivals().items():
            depths[path] = 0 if way == START else depths.get(source, 0) + 1  # the root has none
        return depths

    def is_finished(self, leaves: Collection[str]) -> bool:
        def ends_it(leaf: str) -> bool:
            kinds = [self.states[path].kind for path in lineage_of(leaf) if path in self.states]
            return kinds[:1] == ["final"] and all(kind == "parallel" for kind in kinds[2:])

        return bool(leaves) and all(map(ends_it, leaves))


def outline_of(chart: Chart) -> ChartOutline:
    states = {path: _outline(state) for path, state in chart.states.items()}
    states[""].ways[START] = _entered([chart.root], None)
    values = chart.values()
    for name in values.keys() & chart.counters.keys():
        values[name] += [chart.counters[name].low, chart.counters[name].high]
    return ChartOutline(states, values)


def lineage_of(path: str) -> list[str]:
    """A path, and then those of its ancestors."""
    names = path.split(".") if path else []
    return [".".join(names[:count]) for count in range(len(names), -1, -1)]


def ways_of(state: State) -> dict[str, Transition]:
    """Its transitions, under names that outlast an edit to their targets."""
    choices = {f"on {' '.join(events)}": choice for events, choice in state.on}
    choices |= {f"after {clock.seconds(delay):g}": choice for delay, choice in state.after.items()}
    choices |= {"always": state.always, "done": state.done}
    return {
        f"{name} #{number}" if number > 1 else name: transition
        for name, choice in choices.items()
        for number, transition in enumerate(choice, 1)
    }


def written(call: Call) -> str:
    """Arguments that are as usual are left out, so a verb can gain one and saves stay alike."""
    given = attrs.asdict(
        call.value,
        filter=lambda field, value: field.init and value != field.default,
        value_serializer=lambda _, __, value: repr(value) if isinstance(value, Guard) else value,
    )
    names = ", ".join(f"{each.kind}={each.name}" for each in call.references if each.kind != TEXT)
    return f"{call.verb.name} {_digest(given)} {names}".rstrip()


def parts_of(call: str) -> tuple[str, str, str]:
    """The verb, the digest of its arguments, and what they refer to."""
    verb, _, rest = call.partition(" ")
    digest, _, names = rest.partition(" ")
    return verb, digest, names


def _outline(state: State) -> StateOutline:
    ways = ways_of(state)
    actions = (*state.entry, *state.exit, *(call for way in ways.values() for call in way.actions))
    guards = [repr(way.guard) for way in ways.values()]
    return StateOutline(
        state.kind,
        [written(call) for call in state.activities],
        [written(call) for call in actions],
        {name: _entered(way.targets, way.domain) if way.targets else "" for name, way in ways.items()},
        _digest(guards) if any(way.guard for way in ways.values()) else "",
    )


def _entered(targets: Iterable[State], domain: State | None) -> str:
    return " ".join(state.path for state in selection.entered(targets, domain, lambda _: None) if state.path)


def _digest(value: Any) -> str:
    return f"{zlib.crc32(ascii(value).encode()):08x}"
