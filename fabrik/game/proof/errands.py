"""Taking a unit's many steps as one, and units that are alike in a fixed order.

Only an errand's effect matters to the rest, so it is taken to be able to come at any time. "Any 12 of 30" is
then 13 situations.
"""

from collections.abc import Collection, Hashable, Iterable

from attrs import frozen

from fabrik.charts.chart import State
from fabrik.game.proof.causes import Causes
from fabrik.game.proof.cone import Need
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.model import GameMove, Var
from fabrik.game.proof.space import StateSpace, Successors, Way, loop_in
from fabrik.game.proof.summaries import IDLE, MOST_ENDINGS, Ending, Errand, Summaries
from fabrik.game.proof.units import Unit, twins, units_of


@frozen(eq=False)
class ErrandMove:
    index: int


class Errands:
    def __init__(self, space: StateSpace, causes: Causes, barred: Collection[State] = ()) -> None:
        """No unit has any of the `barred` states."""
        self._space, self._causes, layout = space, causes, space.layout
        self.units = [
            each for each in units_of(layout, causes, space.access) if each.states.isdisjoint(barred)
        ]
        self.stepped: set[Unit] = set()  # those that were somewhere taken step by step
        self._twins = twins(layout, causes) if self.units else {}
        self._summaries = Summaries(space, causes, self.units)
        self._ways: dict[tuple[Unit, Hashable, Situation], Way] = {}
        self._movers: dict[tuple[Unit, int], ErrandMove] = {}
        self._rests: dict[tuple[Unit, Hashable], Situation] = {}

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
            if (errand := self._summaries.errand(unit, now)) is None or (clocked and errand.unprompted):
                moves += unit.moves
                self.stepped.add(unit)
            elif errand.endings:
                lengths = tuple(each.length for each in errand.endings if clocked)
                first.setdefault((errand.kind, lengths), (unit, errand))
        distinct: dict[Hashable, GameMove] = {}
        for move in (each for each in moves if layout.can_come(now, each)):
            distinct.setdefault(self._twins.get(move, move), move)
        return [
            *self._space.ways_by(now, distinct.values()),
            *(
                self._way(now, unit, errand, each)
                for unit, errand in first.values()
                for each in errand.endings
            ),
        ]

    def _way(self, now: Situation, unit: Unit, errand: Errand, ending: Ending) -> Way:
        if (key := (unit, ending.kind, now)) not in self._ways:
            after, entered, timed = now, set[State](), list[State | Var]()
            for move in ending.moves:
                step = self._space.step(after, move)
                after, entered = step.situation, entered | step.entered
                timed += step.timed
                if loop_in(after):
                    break
            if len(errand.endings) > 1 and not loop_in(after):
                after = self._at_rest(unit, after, ending)
            number = errand.endings.index(ending)
            mover = self._movers.setdefault((unit, number), ErrandMove(unit.index * MOST_ENDINGS + number))
            flags = ending.sure, ending.hopeful, True, ending.waits
            self._ways[key] = Way(
                mover, ending.moves, after, *flags, ending.cost, ending.length, entered, timed, unit.states
            )
        return self._ways[key]

    def _at_rest(self, unit: Unit, now: Situation, ending: Ending) -> Situation:
        """Where it has come to rest makes no difference to the others, so one such place stands for all."""
        layout = self._space.layout
        fields = [layout.fields[key] for key in (*unit.states, *unit.vars) if key in layout.fields]
        is_untouched = all(now[index] == ending.after[index] for index in fields)
        if not is_untouched or self._summaries.errand(unit, ending.after) is not IDLE:
            return now
        alike = layout.is_active(now, unit.top), self._summaries.seen(unit, ending.after)
        rest, values = self._rests.setdefault((unit, alike), now), list(now)
        for index in fields:
            values[index] = rest[index]
        return tuple(values)
