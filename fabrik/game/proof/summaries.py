"""What a unit comes to when it is run alone: its errand, if it has one.

An errand is a unit that, whatever it does, can always go on to one of a few effects on the rest, or to none.
"""

from collections.abc import Callable, Hashable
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
from fabrik.game.proof.space import StateSpace, Way, is_sure, is_waiting, loop_in
from fabrik.game.proof.units import Unit

_LOCAL = Limit(3000)
_DEEPEST = 40  # effects in a row
MOST_ENDINGS = 6
_WALK = clock.flicks(60)  # allowed for each place that an errand takes the player to


@frozen
class Ending:
    """One way for an errand to go, up to its next effect."""

    kind: Hashable
    moves: tuple[GameMove, ...]
    after: Situation  # with the rest as it was
    sure: bool
    hopeful: bool
    waits: bool  # it needs nothing of the player
    cost: int

    @property
    def length(self) -> int:
        return sum(move.length + _WALK * bool(move.where) for move in self.moves)


@frozen
class Errand:
    kind: Hashable  # the same for those that the rest cannot tell apart
    endings: tuple[Ending, ...] = ()  # none, for a unit that will have no more effect
    unprompted: bool = False  # it may come with no move of the player's, so they cannot choose when


IDLE = Errand("idle")


class Summaries:
    def __init__(self, space: StateSpace, causes: Causes, units: list[Unit]) -> None:
        self._space, self._causes = space, causes
        self._known: dict[tuple[Unit, Hashable], Errand | None] = {}
        self._keys = {unit: self._key_of(unit) for unit in units}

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

    def seen(self, unit: Unit, now: Situation) -> Hashable:
        """All that the rest can see of it."""
        layout = self._space.layout
        pocket = now[layout.fields[POCKET]] if POCKET in layout.fields else None
        return pocket, tuple((role, layout.holds(now, scope, guard)) for role, scope, guard in unit.watched)

    def _summary(self, unit: Unit, now: Situation, depth: int) -> Errand | None:
        space, layout = self._space, self._space.layout
        try:
            graph, exits, barred = self._walk(unit, now)
        except LimitError:
            return None
        machine = layout.model.chart(unit.top).name
        if machine in layout.jobs and not layout.value(now, Var(machine, BEGUN)):  # `unlock` is yet to come
            return None if graph.ways[0] else IDLE
        if not exits:
            return IDLE
        goals: dict[Hashable, list[int]] = {}
        for number, (effect, after) in exits.items():
            goals.setdefault((effect, self._kind_after(unit, after, depth)), []).append(number)
        if silent := set(range(len(graph.situations))) - graph.leading_to(exits, lambda _: True):
            goals[((), self.seen(unit, now)), IDLE.kind] = sorted(silent)
        ends = [number for each in goals.values() for number in each]
        sure = len(sure_plan(graph, ends, is_sure)) == len(graph.situations)
        is_shut = barred and len(goals) == 1 and 0 not in graph.leading_to(ends, is_sure)
        if not (sure or is_shut) or len(goals) > (1 if barred else MOST_ENDINGS):
            return None
        endings = [
            _ending(kind, graph, each, exits, hopeful=sure or len(barred) > 1) for kind, each in goals.items()
        ]
        if sure and not any(each.sure for each in endings):
            return None
        unprompted = 0 in graph.leading_to(ends, lambda way: way.moves[0].by == "time")
        reads = frozenset(
            need for move in unit.moves for need in space.access.reads(move) if need not in unit.states
        )
        alone = any(not isinstance(each, State) and each != STANDING for each in reads)
        scope = unit.top.parent or tuple(state for state, _ in layout.model.starters[machine])
        kinds = frozenset((each.kind, each.sure, each.waits) for each in endings)
        kind = kinds, self.seen(unit, now), scope, unprompted, reads, unit if alone else None
        return Errand(kind, tuple(endings), unprompted)

    def _walk(
        self, unit: Unit, now: Situation
    ) -> tuple[Graph, dict[int, tuple[Hashable, Situation]], set[GameMove]]:
        """As far as each effect. Also those effects, and the moves that the player cannot count on."""
        space, layout, seen = self._space, self._space.layout, self.seen(unit, now)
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
                if (effect := (tuple(step.outward), self.seen(unit, way.after))) != ((), seen):
                    exits[marked := (*way.after, effect)] = effect, way.after
                    way = evolve(way, after=marked)
                found.append(way)
            return found

        graph = Graph(ways, exits.__contains__)
        graph.explore(now, _LOCAL)
        return graph, {graph.numbers[marked]: each for marked, each in exits.items()}, barred

    def _kind_after(self, unit: Unit, after: Situation, depth: int) -> Hashable:
        errand = self.errand(unit, after, depth + 1)
        return errand.kind if errand else (unit, self._keys[unit](after))


def _ending(
    kind: Hashable,
    graph: Graph,
    goals: list[int],
    exits: dict[int, tuple[Hashable, Situation]],
    *,
    hopeful: bool,
) -> Ending:
    plan = sure_plan(graph, goals, is_sure)
    waits = 0 in sure_plan(graph, goals, is_waiting)
    ways, at = list[Way](), 0
    while 0 in plan and (way := plan[at][1]):
        ways.append(way)
        at = graph.ways[at][way.mover][1]
    if not ways:
        ways = graph.path_to(at := min(goals))
    after = exits[at][1] if at in exits else graph.situations[at]
    cost = plan[0][0] if 0 in plan else 1
    return Ending(kind, tuple(way.moves[0] for way in ways), after, 0 in plan, hopeful, waits, cost)
