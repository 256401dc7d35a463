"""What can be told of a game's charts without running them."""

from fabrik.charts import selection
from fabrik.charts.chart import AllOf, Atom, Guard, In, Not, State, Transition, atoms_of
from fabrik.game.proof.causes import Causes, Site
from fabrik.game.proof.model import GameMove, Scope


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
    """The transitions that take no time, and that others like them may lead back to.

    One that is guarded by the opposite of another cannot lead back to it, unless the loop changes the var.
    """
    model = causes.model

    def is_instant(each: Transition) -> bool:
        source = each.source
        sent = any(not isinstance(site, GameMove) for site in causes.triggers.get(each, ()))
        return sent or each in (*source.always, *source.done, *source.after.get(0, ()))

    states = (state for chart in model.charts.values() for state in chart.states.values())
    enters = {each: entered_by(each) for state in states for each in state.transitions() if is_instant(each)}
    while True:
        entered = {state for each in enters.values() for state in each}
        restarted: set[State] = set()
        for name, starters in model.starters.items():
            if not model.is_job(name) and any(state in entered for state, _ in starters):
                restarted.update(selection.entered([model.charts[name].root], None, lambda _: None))
                entered |= restarted
        looping: set[Site] = {*entered, *enters}
        steady = {each: _steady_terms(causes, each, looping) for each in enters}
        ending = [
            each
            for each in enters
            if each.targets
            and each.source.is_inside(each.domain)
            and each.source not in restarted
            and all(_exclude(steady[each], steady[it]) for it in enters if each.source in enters[it])
        ]
        if not ending:
            return list(enters)
        for each in ending:
            del enters[each]


def _steady_terms(causes: Causes, transition: Transition, looping: set[Site]) -> list[Guard]:
    """What its guard asks of the vars that nothing in a loop changes."""
    chart, guard = causes.model.chart(transition.source), transition.guard

    def is_steady(atom: Atom) -> bool:
        if isinstance(atom, In):
            return False
        writes = causes.writes.get(Scope(chart).var(atom.var), ())
        return not any(each.site in looping or isinstance(each.site, GameMove) for each in writes)

    terms = [guard, *guard.guards] if isinstance(guard, AllOf) else [guard] if guard else []
    return [term for term in terms if all(map(is_steady, atoms_of(term)))]


def _exclude(terms: list[Guard], others: list[Guard]) -> bool:
    return any(one == Not(other) or other == Not(one) for one in terms for other in others)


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
