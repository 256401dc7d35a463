"""SCXML's rules as pure functions, which the running machine and the proof share."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Protocol

from fabrik.charts.chart import (
    AllOf,
    AnyOf,
    AtLeast,
    AtMost,
    Choice,
    Guard,
    In,
    Is,
    IsTrue,
    Not,
    State,
    Transition,
    typed,
)
from fabrik.charts.event_index import Listeners
from fabrik.charts.yaml.nodes import Value


class Configuration(Protocol):
    """All that the rules may ask of a machine. The less they ask, the faster the proof is."""

    def __contains__(self, state: State) -> bool: ...

    def child(self, state: State) -> State:
        """The active child of an active compound state."""
        ...

    def var(self, name: str) -> Value: ...


def in_order(states: Iterable[State]) -> list[State]:
    return sorted(states, key=attrgetter("order"))


def active_children(state: State, now: Configuration) -> list[State]:
    """Of an active state."""
    return [now.child(state)] if state.kind == "compound" else state.substates


def active_in(state: State, now: Configuration) -> list[State]:
    """An active state and all that is active inside it, in document order."""
    return [state, *(inner for child in active_children(state, now) for inner in active_in(child, now))]


def holds(guard: Guard | None, now: Configuration) -> bool:
    match guard:
        case None:
            return True
        case IsTrue(var):
            return bool(now.var(var))
        case Is(var, value):
            return typed(now.var(var)) == typed(value)
        case AtLeast(var, count):
            return isinstance(value := now.var(var), int) and value >= count
        case AtMost(var, count):
            return isinstance(value := now.var(var), int) and value <= count
        case In(state):
            return state in now
        case Not(inner):
            return not holds(inner, now)
        case AllOf(guards):
            return all(holds(inner, now) for inner in guards)
        case AnyOf(guards):
            return any(holds(inner, now) for inner in guards)


def first_enabled(choice: Choice, now: Configuration) -> list[Transition]:
    for transition in choice:
        if holds(transition.guard, now):
            return [transition]
    return []


def select(listeners: Listeners, now: Configuration) -> list[Transition]:
    """Each leaf offers its innermost enabled transition. The inner one wins a conflict, else the earlier."""
    if not listeners.choices:
        return []
    taken: list[Transition] = []
    for candidate in filter(None, dict.fromkeys(_offers(listeners.root, listeners, now))):
        rivals = [other for other in taken if _conflict(candidate, other)]
        if not rivals:
            taken.append(candidate)
        elif all(candidate.source.is_inside(rival.source) for rival in rivals):
            taken = [*(other for other in taken if other not in rivals), candidate]
    return taken


def _offers(state: State, listeners: Listeners, now: Configuration) -> list[Transition | None]:
    """What the leaves inside a state offer, in document order. None stands for leaves that offer nothing."""
    offers: list[Transition | None] = [None]
    if state in listeners.above:
        offers = [offer for child in active_children(state, now) for offer in _offers(child, listeners, now)]
    choice = listeners.choices.get(state)
    if choice and None in offers and (own := first_enabled(choice, now)):
        return [offer or own[0] for offer in offers]
    return offers


def _conflict(one: Transition, other: Transition) -> bool:
    """Whether two transitions would leave some of the same states."""
    if not one.targets or not other.targets:
        return False
    if one.domain is None or other.domain is None:
        return True
    return one.domain in other.domain.lineage or other.domain in one.domain.lineage


def remembered(history: State, now: Configuration) -> tuple[State, ...]:
    """What a history records as its parent is left."""
    parent = history.lineage[1]
    if history.kind == "deep":
        return tuple(state for state in active_in(parent, now) if not state.substates)
    return tuple(active_children(parent, now))


def entered(
    targets: Iterable[State], domain: State | None, recall: Callable[[State], tuple[State, ...] | None]
) -> list[State]:
    """Every state entered on the way from a domain to its targets and down to leaves, in document order."""
    states: set[State] = set()
    chosen: dict[State | None, State] = {}  # for each state on the way, a child that is entered

    def aim(target: State) -> None:
        if target.is_history:
            parent = target.lineage[1]
            usual = [state for state in parent.initial if state not in parent.histories]
            usual = usual or [state for other in parent.initial for state in other.initial]
            for state in recall(target) or target.initial or usual or parent.substates[:1]:
                aim(state)
            return
        for state in target.lineage:
            if state is domain or state in states:
                break
            states.add(state)
            chosen[state.parent] = state

    def complete(state: State) -> None:
        if state not in chosen:
            for target in state.initial or state.substates[:1]:
                aim(target)
        if state.kind == "parallel":
            states.update(state.substates)
            for region in state.substates:
                complete(region)
        elif state.substates:
            complete(chosen[state])

    for target in targets:
        aim(target)
    complete(chosen[domain])
    return in_order(states)


def is_complete(state: State, now: Configuration) -> bool:
    """Of an active state."""
    if state.kind == "parallel":
        return all(region.kind == "final" or is_complete(region, now) for region in state.substates)
    return state.kind == "compound" and now.child(state).kind == "final"


def has_ended(root: State, now: Configuration) -> bool:
    """Whether a running machine takes no more events. One with a parallel root always takes them."""
    return root.kind == "compound" and is_complete(root, now)


def completed_by(final: State, later: list[State], now: Configuration) -> list[State]:
    """The states that entering a final state completes, innermost first.

    `later` are entered after it in the same step. The last of a parallel state's finals completes it.
    """
    completed: list[State] = []
    for state in final.lineage[1:]:
        is_last = not any(other.is_inside(state) for other in later)
        if not is_last or (completed and state.kind != "parallel") or not is_complete(state, now):
            break
        completed.append(state)
    return completed
