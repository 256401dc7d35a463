"""Taking a unit's many steps as one, and units that are alike in a fixed order.

An errand is a unit that, whatever it does, can always go on to one and the same effect on the rest. Only
that effect matters, so it is taken to be able to come at any time. "Any 12 of 30" is then 13 situations.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from operator import itemgetter

from attrs import evolve, frozen

from fabrik.charts import clock
from fabrik.charts.chart import State
from fabrik.charts.proof.search import Limit, LimitError
from fabrik.game.proof.access import POCKET, STANDING, Can
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.cone import Need
from fabrik.game.proof.graph import Graph, sure_plan
from fabrik.game.proof.independence import stays
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.model import BEGUN, GameMove, Var
from fabrik.game.proof.space import StateSpace, Successors, Way, loop_in
from fabrik.game.proof.units import Unit, twins, units_of

_LOCAL = Limit(3000)
_DEEPEST = 40  # effects in a row
_WALK = clock.flicks(60)  # allowed for each place that an errand takes the player to


@frozen
class Errand:
    kind: Hashable  # the same for those that the rest cannot tell apart
    moves: tuple[GameMove, ...] = ()  # none, for a unit that will have no more effect
    sure: bool = False
    hopeful: bool = False
    waits: bool = False  # it needs nothing of the player
    cost: int = 0
    unprompted: bool = False  # it may come with no move of the player's, so they cannot choose when

    @property
    def length(self) -> int:
        return sum(move.length + _WALK * bool(move.where) for move in self.moves)


_IDLE = Errand("idle")


class Errands:
    def __init__(self, space: StateSpace, causes: Causes, barred: Collection[State] = ()) -> None:
        """No unit has any of the `barred` states."""
        self._space, self._causes, layout = space, causes, space.layout
        self.units = [
            each for each in units_of(layout, causes, space.access) if each.states.isdisjoint(barred)
        ]
        self.stepped: set[Unit] = set()  # those that were somewhere taken step by step
        self._twins = twins(layout, causes) if self.units else {}
        self._known: dict[tuple[Unit, Hashable], Errand | None] = {}
        self._keys = {unit: self._key_of(unit) for unit in self.units}
        self._ways: dict[tuple[Unit, Situation], Way] = {}

    def successors(self, watched: Iterable[Need], *, clocked: bool = False) -> Successors:
        """For a question about some states and vars. The units that have those are taken step by step.

        So is each that may end by itself, if the question is `clocked`.
        """
        needs = set(watched)
        units = [each for each in self.units if needs.isdisjoint(each.states) and needs.isdisjoint(each.vars)]
        self.stepped.update(set(self.units).difference(units))
        taken = {move for unit in units for move in unit.moves}
        rest = [move for move in self._space.layout.cone.moves if move not in taken]
        return (lambda now: self._successors(now, units, rest, clocked)) if units else self._space.ways

    def _successors(
        self, now: Situation, units: list[Unit], rest: list[GameMove], clocked: bool
    ) -> list[Way]:
        first: dict[Hashable, tuple[Unit, Errand]] = {}
        moves, layout = list(rest), self._space.layout
        for unit in units:
            if (errand := self.errand(unit, now)) is None or (clocked and errand.unprompted):
                moves += unit.moves
                self.stepped.add(unit)
            elif errand.moves:
                first.setdefault((errand.kind, errand.length * clocked), (unit, errand))
        distinct: dict[Hashable, GameMove] = {}
        for move in (each for each in moves if layout.can_come(now, each)):
            distinct.setdefault(self._twins.get(move, move), move)
        return [
            *self._space.ways_by(now, distinct.values()),
            *(self._way(now, *each) for each in first.values()),
        ]

    def _way(self, now: Situation, unit: Unit, errand: Errand) -> Way:
        if (unit, now) not in self._ways:
            after, entered, timed = now, set[State](), list[State | Var]()
            for move in errand.moves:
                step = self._space.step(after, move)
                after, entered = step.situation, entered | step.entered
                timed += step.timed
                if loop_in(after):
                    break
            flags = errand.sure, errand.hopeful, True, errand.waits
            self._ways[unit, now] = Way(
                unit, errand.moves, after, *flags, errand.cost, errand.length, entered, timed, unit.states
            )
        return self._ways[unit, now]

    def _key_of(self, unit: Unit) -> Callable[[Situation], Hashable]:
        """All the fields that its behaviour can depend on, but for what its guards read of the rest."""
        layout, access = self._space.layout, self._space.access
        model, machine = layout.model, layout.model.chart(unit.top).name
        around: list[Need] = [
            unit.top,
            *(state for state, _ in model.starters[machine]),
            Var(machine, BEGUN),
            POCKET,
            STANDING,
        ]
        around += [need for move in unit.moves for need in access.reads(move)]
        around += access.holders(layout, machine) if any(move.by == "player" for move in unit.moves) else []
        keys = [
            *unit.states,
            *unit.vars,
            model.chart(unit.top).root,
            *(each for each in around if isinstance(each, Var)),
        ]
        fields = {layout.fields[key] for key in keys if key in layout.fields}
        fields |= {
            each[0] for state in around if isinstance(state, State) and (each := layout.deciding.get(state))
        }
        return itemgetter(*sorted(fields))

    def errand(self, unit: Unit, now: Situation, depth: int = 0) -> Errand | None:
        """None if the unit must be taken step by step from here."""
        layout, truths = self._space.layout, []
        for scope, atom in unit.reads:
            truths.append(layout.holds(now, scope, atom))
            if not stays(layout, self._causes, now, scope, atom):
                return None
        key = unit, (self._keys[unit](now), *truths)
        if key not in self._known:
            self._known[key] = None  # which is what one that can come round to here again is
            self._known[key] = self._summary(unit, now, depth) if depth < _DEEPEST else None
        return self._known[key]

    def _summary(self, unit: Unit, now: Situation, depth: int) -> Errand | None:
        space, layout = self._space, self._space.layout
        seen = self._seen(unit, now)
        exits: dict[Situation, tuple[Hashable, Situation]] = {}
        barred: set[GameMove] = set()

        def ways(situation: Situation) -> list[Way]:
            found = []
            for move in (each for each in unit.moves if layout.can_come(situation, each)):
                step, can = space.step(situation, move, unit), space.access.can(layout, situation, move)
                way = space.way(move, step, can)
                if loop_in(way.after):
                    raise LimitError
                barred.update([move] * (can != Can.YES))
                effect = (
                    tuple(step.outward),
                    self._seen(unit, way.after),
                    way.after[pocket] if (pocket := layout.fields.get(POCKET)) is not None else None,
                )
                if effect != ((), seen, None if pocket is None else now[pocket]):
                    exits[marked := (*way.after, effect)] = effect, way.after
                    way = evolve(way, after=marked)
                found.append(way)
            return found

        graph = Graph(ways, exits.__contains__)
        try:
            graph.explore(now, _LOCAL)
        except LimitError:
            return None
        machine = layout.model.chart(unit.top).name
        if machine in layout.jobs and not layout.value(now, Var(machine, BEGUN)):  # `unlock` is yet to come
            return None if graph.ways[0] else _IDLE
        if not exits:
            return _IDLE
        kinds = {(effect, self._kind_after(unit, after, depth)) for effect, after in exits.values()}
        if len(kinds) > 1:
            return None
        goals = [graph.numbers[each] for each in exits]
        plan = sure_plan(graph, goals, lambda way: way.sure)
        sure = len(plan) == len(graph.situations)
        if not sure and (not barred or 0 in graph.leading_to(goals, lambda way: way.sure)):
            return None
        waits = 0 in sure_plan(graph, goals, lambda way: way.sure and way.waits)
        unprompted = 0 in graph.leading_to(goals, lambda way: way.moves[0].by == "time")
        moves, at = list[GameMove](), 0
        while sure and (way := plan[at][1]):
            moves.append(way.moves[0])
            at = graph.ways[at][way.mover][1]
        moves = moves or [way.moves[0] for way in graph.path_to(min(goals))]
        starters = tuple(state for state, _ in layout.model.starters[machine])
        reads = frozenset(
            need for move in unit.moves for need in space.access.reads(move) if need not in unit.states
        )
        alone = any(not isinstance(each, State) and each != STANDING for each in reads)
        kind = (
            kinds.pop(),
            seen,
            unit.top.parent or starters,
            sure,
            waits,
            unprompted,
            reads,
            unit if alone else None,
        )
        return Errand(
            kind, tuple(moves), sure, sure or len(barred) > 1, waits, plan[0][0] if sure else 1, unprompted
        )

    def _seen(self, unit: Unit, now: Situation) -> Hashable:
        """All that the rest can see of it."""
        layout = self._space.layout
        return tuple((role, layout.holds(now, scope, guard)) for role, scope, guard in unit.watched)

    def _kind_after(self, unit: Unit, after: Situation, depth: int) -> Hashable:
        errand = self.errand(unit, after, depth + 1)
        return errand.kind if errand else (unit, self._keys[unit](after))
