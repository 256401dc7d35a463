"""Which states listen for an event, found without going through the whole chart."""

from weakref import WeakKeyDictionary

from attrs import frozen

from fabrik.charts.chart import Chart, Choice, State


@frozen(eq=False)
class Listeners:
    """The states that have transitions for one event, or for none."""

    root: State
    choices: dict[State, Choice]
    above: frozenset[State]  # those that have a listener somewhere inside


def listeners(root: State, choices: dict[State, Choice]) -> Listeners:
    return Listeners(root, choices, frozenset(above for state in choices for above in state.lineage[1:]))


def matches(patterns: tuple[str, ...], event: str) -> bool:
    return any(pattern in ("*", event) or event.startswith(f"{pattern}.") for pattern in patterns)


class Listening:
    """One chart's listeners."""

    def __init__(self, chart: Chart) -> None:
        self._root, states = chart.root, chart.states.values()
        self.always = listeners(chart.root, {state: state.always for state in states if state.always})
        self._found: dict[str, Listeners] = {}
        self._states: dict[str, list[State]] = {"*": []}  # by the pattern that they write
        for state in states:
            for patterns, _ in state.on:
                for pattern in patterns:
                    self._states.setdefault(pattern, []).append(state)

    def to(self, event: str) -> Listeners:
        if event in self._found:
            return self._found[event]
        # Events that match the same patterns share one entry, so the chart bounds their number.
        patterns = self._patterns_matching(event)
        if patterns[0] not in self._found:
            choices = {
                state: tuple(each for on, choice in state.on if matches(on, event) for each in choice)
                for pattern in patterns
                for state in self._states[pattern]
            }
            self._found[patterns[0]] = listeners(self._root, choices)
        return self._found[patterns[0]]

    def _patterns_matching(self, event: str) -> list[str]:
        """The longest first."""
        words = event.split(".")
        heads = (".".join(words[:count]) for count in range(len(words), 0, -1))
        return [*(head for head in heads if head in self._states), "*"]


_SHARED: WeakKeyDictionary[Chart, Listening] = WeakKeyDictionary()


def listening_in(chart: Chart) -> Listening:
    """Shared by a chart's machines, and freed with the chart."""
    if chart not in _SHARED:
        _SHARED[chart] = Listening(chart)
    return _SHARED[chart]
