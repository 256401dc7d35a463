"""The parts of a cone that keep to themselves: jobs, missions and regions that the rest only watches."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations

from attrs import Factory, define

from fabrik.charts.chart import AllOf, AnyOf, Atom, Guard, IsTrue, Not, State, atoms_of
from fabrik.charts.event_index import Listeners
from fabrik.game.proof.access import STANDING, Access
from fabrik.game.proof.causes import Causes, Site, state_of
from fabrik.game.proof.cone import Need, needs_of
from fabrik.game.proof.layout import SituationLayout
from fabrik.game.proof.model import BEGUN, GameMove, Scope, Var, completion

_CROWD = 3  # a part with this many inside it is not taken as one


@define(eq=False)
class Unit:
    top: State
    states: set[State]  # with those of the missions that it alone runs
    index: int = 0
    moves: list[GameMove] = Factory(list)
    vars: set[Var] = Factory(set)  # which it alone writes
    reads: list[tuple[Scope, Atom]] = Factory(list)  # of the rest
    watched: list[tuple[Hashable, Scope, Guard]] = Factory(
        list
    )  # by the rest, each with the part that it plays
    remembers: bool = False  # it reads what it wrote before it was started again
    _narrowed: dict[Listeners, Listeners] = Factory(dict)

    def owns(self, var: Var) -> bool:
        return var in self.vars

    def has(self, state: State) -> bool:
        return state in self.states

    def narrowed(self, listeners: Listeners) -> Listeners:
        if listeners not in self._narrowed:
            own = {state: choice for state, choice in listeners.choices.items() if state in self.states}
            self._narrowed[listeners] = Listeners(
                self.top if listeners.root in self.top.lineage else listeners.root, own
            )
        return self._narrowed[listeners]


def units_of(layout: SituationLayout, causes: Causes, access: Access) -> list[Unit]:
    """None unless some can run at once, since only then is there anything to gain."""
    units = _candidates(layout)
    owner = {state: unit for unit in units for state in unit.states}
    spoilt = set(_entangled(layout, causes, owner))
    for move in layout.cone.moves:
        if unit := owner.get(move.state):
            unit.moves.append(move)
    owner = {state: unit for state, unit in owner.items() if unit.moves and unit not in spoilt}
    holder = _holders(layout, causes, owner)
    _note_guards(layout, causes, access, owner, holder)
    for var in layout.cone.vars:
        for write in (each for each in causes.writes.get(var, ()) if each.on_exit):
            unit = owner.get(state_of(write.site))
            if unit and (var not in unit.vars or any(var in needs_of(*each[1:]) for each in unit.watched)):
                spoilt.add(unit)  # which the rest would see if it were cut short
    units = [unit for unit in units if unit.moves and unit not in spoilt and not unit.remembers]
    for number, unit in enumerate(units):
        unit.index = len(layout.model.moves) + number
    return units if any(_run_at_once(layout, *pair) for pair in combinations(units, 2)) else []


def _candidates(layout: SituationLayout) -> list[Unit]:
    model, busy = layout.model, {above for move in layout.cone.moves for above in move.state.lineage}

    def below(state: State) -> list[State]:
        started = (
            each
            for each in layout.charts
            if (starters := model.starters[each.name]) and all(at is state for at, _ in starters)
        )
        roots = [each.root for each in started if not model.is_job(each.name)] if state.activities else []
        return [*(each for each in state.substates if each in layout.known), *roots]

    def inside(state: State) -> list[State]:
        return [state, *(each for child in below(state) for each in inside(child))]

    def within(state: State, *, may_be: bool) -> list[Unit]:
        inner = [unit for child in below(state) for unit in within(child, may_be=state.kind == "parallel")]
        if may_be and len(inner) < _CROWD and not busy.isdisjoint(states := inside(state)):
            return [Unit(state, set(states))]
        return inner

    jobs = [each.root for each in layout.charts if model.is_job(each.name)]
    story = within(model.story.root, may_be=False) if model.story in layout.charts else []
    return [*story, *(unit for root in jobs for unit in within(root, may_be=True))]


def _entangled(layout: SituationLayout, causes: Causes, owner: dict[State, Unit]) -> Iterator[Unit]:
    """Those that hear the rest, are heard by another, lead out, run a job, or have a history."""
    model = layout.model
    for transition in layout.cone.transitions:
        unit = owner.get(transition.source)
        if (
            unit
            and transition.targets
            and transition.domain not in unit.states
            and (transition.domain or unit.top.parent)
        ):
            yield unit
        starters = {state for state, _ in model.starters[model.chart(transition.source).name]}
        for site in causes.triggers.get(transition, ()):
            if (other := owner.get(state_of(site))) is not unit and site not in starters:
                yield from filter(None, (unit, other) if unit else ())
    for state, unit in owner.items():
        if state.histories or any(above.histories for above in unit.top.lineage):
            yield unit
    for chart in layout.charts:
        for state, _ in model.starters[chart.name]:
            if (starter := owner.get(state)) and owner.get(chart.root) is not starter:
                yield starter


def _holders(layout: SituationLayout, causes: Causes, owner: dict[State, Unit]) -> dict[Var, Unit]:
    holder, model = {}, layout.model
    for var in layout.cone.vars:
        home = model.lasts_with.get(var.owner) or (
            model.charts[var.owner].root if var.owner in model.charts else None
        )
        units = {owner.get(state_of(each.site)) for each in causes.writes.get(var, ())}
        unit = owner.get(home) if home and home in owner else units.pop() if len(units) == 1 else None
        if unit and var.name != BEGUN:
            holder[var] = unit
            unit.vars.add(var)
    return holder


def _note_guards(
    layout: SituationLayout, causes: Causes, access: Access, owner: dict[State, Unit], holder: dict[Var, Unit]
) -> None:
    """Who reads what of whom."""

    def unit_of(need: Need) -> Unit | None:
        return holder.get(need) if isinstance(need, Var) else owner.get(state_of(need))

    def note(reader: Unit | None, scope: Scope, guard: Guard, role: Hashable) -> None:
        units = {unit_of(need) for need in needs_of(scope, guard)}
        if len(units) == 1 and (unit := units.pop()) and unit is not reader:
            unit.watched.append((role, scope, guard))
        elif isinstance(guard, AllOf | AnyOf):
            for each in guard.guards:
                note(reader, scope, each, id(guard))
        elif isinstance(guard, Not):
            note(reader, scope, guard.guard, id(guard))

    for site, scope, guard, role in _guards(layout, causes):
        reader = owner.get(state_of(site))
        note(reader, scope, guard, role)
        for atom in atoms_of(guard) if reader else ():
            need = needs_of(scope, atom)[0]
            if reader and unit_of(need) is not reader:
                reader.reads.append((scope, atom))
            elif reader and isinstance(need, Var):
                lasting = ("", layout.model.chart(reader.top).name if reader.top.parent else "")
                reader.remembers |= need.owner in lasting and starts_again(layout, causes, reader)
    for move in layout.cone.moves:
        for var in (each for each in access.reads(move) if isinstance(each, Var) and each != STANDING):
            if (
                (unit := holder.get(var))
                and unit is not owner.get(move.state)
                and all(each[0] != var for each in unit.watched)
            ):
                unit.watched.append((var, Scope(layout.model.story), IsTrue(var.name)))


def starts_again(layout: SituationLayout, causes: Causes, unit: Unit) -> bool:
    """Whether the rest may undo what it has done. A mission runs before it is first started, too."""
    model, top = layout.model, unit.top
    chart = model.chart(top)
    if chart is not model.story and not model.is_job(chart.name):
        return True
    if any(not state.parent and not model.is_job(model.chart(state).name) for state in unit.states):
        return True
    above = (each for state in top.lineage[1:] for each in causes.changing.get(state, ()))
    leaving = (each for each in (*above, *causes.resetting.get(chart.name, ())) if each.source.goes_with(top))
    targets = (state for each in leaving for state in each.targets)
    return not all(state.kind == "final" and state.parent is chart.root for state in targets)


def _guards(layout: SituationLayout, causes: Causes) -> Iterator[tuple[Site, Scope, Guard, Hashable]]:
    completions: dict[State, Guard] = {}
    for transition in layout.cone.transitions:
        scope, source = Scope(layout.model.chart(transition.source)), transition.source
        if transition.guard:
            yield transition, scope, transition.guard, transition
        if transition in source.done and source not in completions:
            yield transition, scope, completions.setdefault(source, completion(source)), source
    roles = twins(layout, causes)
    for move in layout.cone.moves:
        yield from ((move, scope, guard, roles.get(move, move)) for scope, guard in move.when)


def twins(layout: SituationLayout, causes: Causes) -> dict[GameMove, Hashable]:
    """The ends of jobs and missions, each with a key that is the same for those that have the same effect."""
    starts = {call for starters in layout.model.starters.values() for _, call in starters}
    heard: dict[Site, list[object]] = defaultdict(list)
    for transition in layout.cone.transitions:
        for site in causes.triggers.get(transition, ()):
            heard[site].append(transition)
    return {move: (move.state, frozenset(heard[move])) for move in layout.cone.moves if move.call in starts}


def _run_at_once(layout: SituationLayout, one: Unit, other: Unit) -> bool:
    def places(unit: Unit) -> Iterable[State]:
        return [unit.top] if unit.top.parent else (state for state, _ in layout.model.starters[unit.top.name])

    return any(
        a.lineage[-1] is not b.lineage[-1] or a.goes_with(b) for a in places(one) for b in places(other)
    )
