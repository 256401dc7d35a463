"""SCXML's rules as pure functions: which transitions are taken, and which states they enter."""

from collections.abc import Callable, Iterable, Mapping, Set

from fabrik.charts.chart import AllOf, AnyOf, Choice, Guard, In, Is, IsTrue, Not, State, Transition
from fabrik.charts.nodes import Value

Vars = Mapping[str, Value]
Histories = Mapping[State, tuple[State, ...]]


def in_order(states: Iterable[State]) -> list[State]:
    return sorted(states, key=lambda state: state.order)


def leaves(active: Set[State]) -> list[State]:
    return in_order(state for state in active if not state.substates)


def holds(guard: Guard | None, active: Set[State], variables: Vars) -> bool:
    match guard:
        case None:
            return True
        case IsTrue(var):
            return bool(variables[var])
        case Is(var, value):  # to Python, true is 1
            return variables[var] == value and isinstance(variables[var], bool) == isinstance(value, bool)
        case In(state):
            return state in active
        case Not(inner):
            return not holds(inner, active, variables)
        case AllOf(guards):
            return all(holds(inner, active, variables) for inner in guards)
        case AnyOf(guards):
            return any(holds(inner, active, variables) for inner in guards)


def matches(patterns: tuple[str, ...], event: str) -> bool:
    return any(pattern in ("*", event) or event.startswith(f"{pattern}.") for pattern in patterns)


def first_enabled(choice: Iterable[Transition], active: Set[State], variables: Vars) -> list[Transition]:
    return next(([transition] for transition in choice if holds(transition.guard, active, variables)), [])


def on_event(event: str, active: Set[State], variables: Vars) -> list[Transition]:
    def offered(state: State) -> Choice:
        return tuple(item for patterns, choice in state.on if matches(patterns, event) for item in choice)

    return _select(offered, active, variables)


def eventless(active: Set[State], variables: Vars) -> list[Transition]:
    if not any(state.always for state in active):
        return []
    return _select(lambda state: state.always, active, variables)


def _select(offered: Callable[[State], Choice], active: Set[State], variables: Vars) -> list[Transition]:
    """Each leaf offers its innermost enabled transition. The inner one wins a conflict, else the earlier."""
    enabled: dict[Transition, None] = {}
    for leaf in leaves(active):
        for state in leaf.lineage:
            if found := first_enabled(offered(state), active, variables):
                enabled[found[0]] = None
                break
    taken: list[Transition] = []
    for candidate in enabled:
        rivals = [other for other in taken if _conflict(candidate, other)]
        if all(candidate.source.is_inside(rival.source) for rival in rivals):
            taken = [*(other for other in taken if other not in rivals), candidate]
    return taken


def _conflict(one: Transition, other: Transition) -> bool:
    """Whether two transitions would leave some of the same states."""
    if not one.targets or not other.targets:
        return False
    if one.domain is None or other.domain is None:
        return True
    return one.domain in other.domain.lineage or other.domain in one.domain.lineage


def remembered(history: State, active: Set[State]) -> tuple[State, ...]:
    """What a history records as its parent is left."""
    parent = history.lineage[1]
    if history.kind == "deep":
        return tuple(leaf for leaf in leaves(active) if leaf.is_inside(parent))
    return tuple(child for child in parent.substates if child in active)


def entered(targets: Iterable[State], domain: State | None, histories: Histories) -> list[State]:
    """Every state entered on the way from a domain to its targets and down to leaves, in document order."""
    states: set[State] = set()
    chosen: dict[State | None, State] = {}  # for each state on the way, a child that is entered

    def aim(target: State) -> None:
        if target.is_history:
            parent = target.lineage[1]
            usual = [state for state in parent.initial if state not in parent.histories]
            if not usual:
                usual = [state for other in parent.initial for state in other.initial]
            for state in histories.get(target) or target.initial or usual or parent.substates[:1]:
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


def is_complete(state: State, active: Set[State]) -> bool:
    if state.kind == "parallel":
        return all(region.kind == "final" or is_complete(region, active) for region in state.substates)
    return any(child.kind == "final" and child.parent is state for child in active)


def completed_by(final: State, active: Set[State]) -> list[State]:
    """The states that entering a final state completes, innermost first."""
    completed: list[State] = []
    for state in final.lineage[1:]:
        if (completed and state.kind != "parallel") or not is_complete(state, active):
            break
        completed.append(state)
    return completed
