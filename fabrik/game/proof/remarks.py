"""What can be told of a game's charts without running them."""

from fabrik.charts import selection
from fabrik.charts.chart import State, Transition
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.model import GameMove


def entered_by(transition: Transition) -> list[State]:
    """All that it may enter."""
    if not transition.targets:
        return []
    states = selection.entered(transition.targets, transition.domain, lambda _: None)
    recalled = [
        each.lineage[1]
        for each in (*transition.targets, *(t for s in states for t in s.initial))
        if each.is_history
    ]
    for state in recalled:
        recalled += state.substates
    return [*states, *recalled]


def may_loop(causes: Causes) -> list[Transition]:
    """The transitions that take no time, and that others like them may lead back to."""
    model = causes.model

    def is_instant(each: Transition) -> bool:
        source = each.source
        sent = any(not isinstance(site, GameMove) for site in causes.triggers.get(each, ()))
        return sent or each in (*source.always, *source.done, *source.after.get(0, ()))

    states = (state for chart in model.charts.values() for state in chart.states.values())
    enters = {each: entered_by(each) for state in states for each in state.transitions() if is_instant(each)}
    while True:
        entered = {state for each in enters.values() for state in each}
        for name, starters in model.starters.items():
            if not model.is_job(name) and any(state in entered for state, _ in starters):
                entered.update(selection.entered([model.charts[name].root], None, lambda _: None))
        ending = [
            each
            for each in enters
            if each.targets and each.source.is_inside(each.domain) and each.source not in entered
        ]
        if not ending:
            return list(enters)
        for each in ending:
            del enters[each]


def may_be_entered(causes: Causes) -> set[State]:
    """Whatever the guards say."""
    found = [
        state
        for chart in causes.model.charts.values()
        for state in selection.entered([chart.root], None, lambda _: None)
    ]
    seen = set(found)
    for state in found:
        for transition in state.transitions():
            if transition in (*state.always, *state.done) or causes.triggers.get(transition):
                found += [each for each in entered_by(transition) if each not in seen]
                seen.update(entered_by(transition))
    return seen
