"""The `transitions` machine that holds a running machine's state and makes every change to it."""

from functools import partial
from types import SimpleNamespace
from typing import Any

from transitions.extensions import HierarchicalMachine
from transitions.extensions.nesting import NestedState, NestedTransition

from fabrik.charts.chart import Chart, State

_ROOT = "root"
_STOPPED = "stopped"


class _DottedState(NestedState):
    separator = "."


class _Change(NestedTransition):
    def _final_check(self, *_: Any) -> tuple[list[Any], bool]:
        """The library knows of no final state, so its walk through the active ones would find none."""
        return [], False


class _Library(HierarchicalMachine):
    state_cls = _DottedState
    transition_cls = _Change

    def get_state(self, state: Any, hint: Any = None) -> Any:
        """Straight down the path, where the library would open a scope at each level."""
        found: Any = self
        try:
            for name in state.split(".") if isinstance(state, str) else state:
                found = found.states[name]
        except KeyError:
            return super().get_state(state, hint)
        return found

    def _add_trigger_to_model(self, trigger: str, model: Any) -> None:
        """No `model.<trigger>` shortcuts, which nothing calls."""

    def _add_model_to_state(self, state: Any, model: Any) -> None:
        """No `model.is_<state>` shortcuts: building them fails on a state named `add`."""


class Hierarchy:
    """Which states are active is whatever the library last reported entering and not leaving."""

    def __init__(self, chart: Chart) -> None:
        self.active: set[State] = set()
        self.children: dict[State | None, State] = {}  # the child of each state that was last entered
        self.changes = 0  # that it has made
        self._left: list[State] = []
        self._entered: list[State] = []
        self._nested: dict[State, _DottedState] = {}
        self.model = SimpleNamespace()
        self.library = _Library(
            model=self.model,
            states=[_DottedState(_STOPPED), self._build(chart.root)],
            initial=_STOPPED,
            auto_transitions=False,
        )

    def _build(self, state: State) -> _DottedState:
        nested = self._nested[state] = _DottedState(
            state.name if state.parent else _ROOT,
            on_enter=partial(self._entered.append, state),
            on_exit=partial(self._left.append, state),
        )
        nested.add_substates([self._build(child) for child in state.substates])
        return nested

    def go(self, states: list[State]) -> tuple[list[State], list[State]]:
        """Enter a branch, given whole in document order. Returns what the library left and entered."""
        # The library goes to one destination and then follows `initial`, so that is laid along the branch.
        below: dict[State, list[str]] = {state: [] for state in states}
        for state in states[1:]:
            below[state.lineage[1]].append(state.name)
        for state, names in below.items():
            self._nested[state].initial = names  # type: ignore[assignment]  # the stub forgets lists
        return self._fire(f"{_ROOT}.{states[0].path}".rstrip("."))

    def stop(self) -> list[State]:
        """Leave every state, and return them."""
        return self._fire(_STOPPED)[0]

    def _fire(self, destination: str) -> tuple[list[State], list[State]]:
        trigger = f"enter {destination}"
        if trigger not in self.library.events:
            self.library.add_transition(trigger, [_STOPPED, _ROOT], destination)
        self.library.trigger_event(self.model, trigger)
        left, entered = self._left.copy(), self._entered.copy()
        self._left.clear()
        self._entered.clear()
        self.active.difference_update(left)
        self.active.update(entered)
        self.changes += 1
        self.children.update({state.parent: state for state in entered})
        return left, entered
