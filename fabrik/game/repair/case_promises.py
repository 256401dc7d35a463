"""What the case's machine must be able to do for a mission."""

from functools import cache

from fabrik.charts.chart import AllOf, AnyOf, Chart, Is, IsTrue, Not, State
from fabrik.game.forecast import Happening, Promise

_IS_SENT_AWAY = Is("@wish", "away")
_IS_OPEN = AllOf((IsTrue("@there"), IsTrue("@open")))


class CallsTheCase:
    """A verb that wants the case to be there."""

    __slots__ = ()


class PacksTheCase:
    """A verb that sends it away."""

    __slots__ = ()


def case_opens(mission: Chart) -> Promise:
    return _promises(comes_back=_calls_it_back(mission))[0]


def case_leaves(mission: Chart) -> Promise:
    return _promises(comes_back=_calls_it_back(mission))[1]


@cache
def _promises(*, comes_back: bool) -> tuple[Promise, Promise]:
    """Missions share them, so that each is proven once."""
    when = None if comes_back else Not(_IS_SENT_AWAY)
    wishes = tuple(
        Happening((f"want.{each}",), "chance", when=when, sets={"@wish": each})
        for each in ("away", "closed", "open")
    )
    opens, leaves = (
        AnyOf((Not(Is("@wish", "open")), _IS_OPEN)),
        AnyOf((Not(_IS_SENT_AWAY), Not(IsTrue("@there")))),
    )
    return (
        Promise("case", opens, "bring the case and lift its lid after want.open", wishes),
        Promise("case", leaves, "shrink the case away after want.away", wishes),
    )


def _calls_it_back(mission: Chart) -> bool:
    packing = [state for state, call in mission.calls() if isinstance(call.value, PacksTheCase)]
    calls = (call for state in _entered_after(mission, packing) for call in state.activities)
    return any(isinstance(call.value, CallsTheCase) for call in calls)


def _entered_after(mission: Chart, states: list[State]) -> set[State]:
    """Whatever the guards and the events. What is beside or inside a state may be entered at any time."""
    entered, waiting = set[State](), list(states)
    for state in waiting:
        active = [each for each in mission.states.values() if each.goes_with(state)]
        found = [each for each in active if each not in state.lineage]
        for way in (way for each in active for way in each.transitions()):
            for target in (each.lineage[1] if each.is_history else each for each in way.targets):
                found += [each for each in target.lineage if each.is_inside(way.domain)]
                waiting += [target] * (target not in waiting)
        entered.update(found)
    return entered
