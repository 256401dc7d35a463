"""The situations of a new game that have come just as far as a saved one, and the values that they have."""

from collections.abc import Callable, Collection, Iterator

from attrs import frozen

from fabrik.charts.chart import State
from fabrik.charts.proof.search import LimitError
from fabrik.game.proof.layout import Situation
from fabrik.game.proof.model import SPENT, GameMove, Var
from fabrik.game.proof.prospects import Prospects
from fabrik.game.proof.space import loop_in


@frozen
class _Strand:
    """A job or a region, which goes its own way beside the rest."""

    moves: tuple[GameMove, ...]
    place: frozenset[State]


class Counterparts:
    """Walking every order of thirty jobs would never end. So each in turn is taken to its place, and left."""

    def __init__(self, prospects: Prospects) -> None:
        self.prospects, self._space, self._layout = prospects, prospects.space, prospects.space.layout
        self._walked: dict[tuple[_Strand, ...], list[Situation]] = {}
        self._too_large: set[bool] = set()  # whether they had strands

    def of(self, active: Collection[State], now: Situation) -> list[Situation]:
        """Those with the story in these states, and the rest as near to them as can be.

        If none has got there with no more jobs than these, it is those that have with any.
        """
        layout, model, family = self._layout, self._layout.model, self._space.access.family
        known = layout.known.intersection(active)
        spent = [index for key, index in layout.fields.items() if isinstance(key, Var) and key.name == SPENT]
        if alike := self._nearest(self._walk(tuple(self._strands(known))), known):
            return _best(alike, lambda each: sum(each[index] == now[index] for index in spent))
        own = "", family(self.prospects.goal.machine)
        return self._nearest(
            self._walk(()), [each for each in known if family(model.chart(each).name) in own]
        )

    def _nearest(self, situations: list[Situation], states: Collection[State]) -> list[Situation]:
        layout = self._layout
        story = [each for each in states if layout.model.chart(each) is layout.model.story]
        there = [each for each in situations if self._is_in(each, story)]
        return _best(there, lambda each: sum(layout.is_active(each, state) for state in states))

    def _strands(self, active: set[State]) -> Iterator[_Strand]:
        layout, model, family = self._layout, self._layout.model, self._space.access.family
        for job in layout.jobs:
            moves = tuple(each for each in layout.cone.moves if family(each.machine) == job)
            yield _Strand(moves, frozenset(each for each in active if family(model.chart(each).name) == job))
        starters = {state for each in model.starters.values() for state, _ in each}
        forks = [each for each in model.story.states.values() if each.kind == "parallel" and each in active]
        for region in (region for fork in forks for region in fork.substates):
            if not any(region in each.lineage for each in forks):
                moves = tuple(each for each in layout.cone.moves if region in each.state.lineage)
                place = frozenset(each for each in active if region in each.lineage)
                if moves and starters.isdisjoint(place):  # or it must go on, to hear how they end
                    yield _Strand(moves, place)

    def _walk(self, strands: tuple[_Strand, ...]) -> list[Situation]:
        """Nothing, once a walk of its kind has passed the limit: what holds of some may not hold of all."""
        if strands not in self._walked and bool(strands) not in self._too_large:
            own = {move for each in strands for move in each.moves}
            found = [self._space.start()]
            seen = set(found)
            try:
                for now in (each for each in found if not loop_in(each)):
                    found += self._unseen(self._after(now, strands, own), seen)
            except LimitError:
                self._too_large.add(bool(strands))
            else:
                self._walked[strands] = [each for each in found if not loop_in(each)]
        return self._walked.get(strands, [])

    def _after(self, now: Situation, strands: tuple[_Strand, ...], own: set[GameMove]) -> list[Situation]:
        astray = [each for each in strands if not self._is_in(now, each.place)]
        for strand in astray:
            if arrivals := self._arrivals(now, strand):
                return arrivals
        if self.prospects.is_last(now):
            return []
        ways = [way for way in self.prospects.successors(now) if way.moves[0] not in own]
        ways += self._space.ways_by(now, (move for each in astray for move in each.moves))
        return [way.after for way in ways]

    def _arrivals(self, start: Situation, strand: _Strand) -> list[Situation]:
        """At its place, by its own moves alone."""
        found, seen, arrivals = [start], {start}, []
        for now in (each for each in found if not loop_in(each)):
            if self._is_in(now, strand.place):
                arrivals.append(now)
            else:
                found += self._unseen([way.after for way in self._space.ways_by(now, strand.moves)], seen)
        return arrivals

    def _unseen(self, situations: list[Situation], seen: set[Situation]) -> list[Situation]:
        """They are added to `seen`. Raises `LimitError`."""
        new, limit = [each for each in dict.fromkeys(situations) if each not in seen], self.prospects.limit
        seen.update(new)
        if len(seen) > limit.situations or limit.expired():
            raise LimitError
        return new

    def _is_in(self, situation: Situation, states: Collection[State]) -> bool:
        return all(self._layout.is_active(situation, each) for each in states)


def _best(situations: list[Situation], score: Callable[[Situation], int]) -> list[Situation]:
    scores = {each: score(each) for each in situations}
    highest = max(scores.values(), default=0)
    return [each for each in scores if scores[each] == highest]
