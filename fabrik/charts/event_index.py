"""Which states listen for an event, found without going through the whole chart."""

from collections.abc import Callable

from fabrik.charts.chart import Chart, Choice, State, Transition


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
    """One chart's listeners, by event. With `keeps`, it knows only some of the transitions."""

    def __init__(self, chart: Chart, keeps: Callable[[Transition], bool] = lambda _: True) -> None:
        self._root, self._keeps, states = chart.root, keeps, chart.states.values()
        self.always = self._listeners({state: state.always for state in states})
        self._found: dict[tuple[str, State | None, bool], Listeners] = {}
        self._states: dict[str, list[State]] = {"*": []}  # by the pattern that they write
        self._running: dict[str, list[State]] = {}  # by each pattern that an outcome of theirs matches
        for state in states:
            for pattern in (pattern for patterns, _ in state.on for pattern in patterns):
                self._states.setdefault(pattern, []).append(state)
            for outcome in (outcome for call in state.activities for outcome in call.outcomes):
                for pattern in patterns_matching(outcome.name):
                    self._running.setdefault(pattern, []).append(state)

    def to(self, event: str, source: State | None = None) -> Listeners:
        """The `source` of an outcome is the state that runs its activity."""
        if found := self._found.get((event, source, True)):
            return found
        # Events that match the same patterns share one entry, so the chart bounds their number.
        patterns = [*(each for each in patterns_matching(event) if each in self._states), "*"]
        key = patterns[0], source, patterns[0] == event
        if key not in self._found:
            self._found[key] = self._listeners(
                {
                    state: tuple(
                        each
                        for on, choice in state.on
                        if self._hears(state, on, event, source)
                        for each in choice
                    )
                    for pattern in patterns
                    for state in self._states[pattern]
                }
            )
        return self._found[key]

    def _hears(self, state: State, patterns: tuple[str, ...], event: str, source: State | None) -> bool:
        """A prefix that has an activity of its own to listen to is deaf to those of other regions."""
        if source is None or state.is_in_line_with(source):
            return matches(patterns, event)
        return any(
            pattern == event or not any(state.is_in_line_with(own) for own in self._running.get(pattern, ()))
            for pattern in patterns
            if matches((pattern,), event)
        )

    def _listeners(self, choices: dict[State, Choice]) -> Listeners:
        kept = {state: tuple(filter(self._keeps, choice)) for state, choice in choices.items()}
        return Listeners(self._root, {state: choice for state, choice in kept.items() if choice})
