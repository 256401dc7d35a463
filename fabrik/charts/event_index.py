"""Which states listen for an event, found without going through the whole chart."""

from fabrik.charts.chart import Chart, Choice, State


class Listeners:
    """The states that have transitions for one event, or for none."""

    def __init__(self, root: State, choices: dict[State, Choice]) -> None:
        self.root, self.choices = root, choices
        self.above = {above for state in choices for above in state.lineage[1:]}  # with a listener inside


def matches(patterns: tuple[str, ...], event: str) -> bool:
    return any(pattern in ("*", event) or event.startswith(f"{pattern}.") for pattern in patterns)


def patterns_matching(event: str) -> list[str]:
    """The longest first, and without `*`."""
    words = event.split(".")
    return [".".join(words[:count]) for count in range(len(words), 0, -1)]


class EventIndex:
    """One chart's listeners, by event."""

    def __init__(self, chart: Chart) -> None:
        self._root, states = chart.root, chart.states.values()
        self.always = Listeners(chart.root, {state: state.always for state in states if state.always})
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
        patterns = [*(each for each in patterns_matching(event) if each in self._states), "*"]
        if patterns[0] not in self._found:
            choices = {
                state: tuple(each for on, choice in state.on if matches(on, event) for each in choice)
                for pattern in patterns
                for state in self._states[pattern]
            }
            self._found[patterns[0]] = Listeners(self._root, choices)
        return self._found[patterns[0]]
