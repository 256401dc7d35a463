"""Of several questions the player is shown only the oldest, so one can hide another for good."""

from collections.abc import Iterable
from itertools import combinations

from fabrik.charts.verbs import Call
from fabrik.game.narrative.choices import Ask
from fabrik.game.proof.layout import Situation, SituationLayout
from fabrik.game.proof.model import SPENT, GameMove, Use, Var
from fabrik.game.proof.space import StateSpace, Way, loop_in
from fabrik.game.proof.stepping import Fence, GameStep

QUEUE = Var("", "/questions")  # those that are open and have a rival, the oldest of each job first


def rival_questions(space: StateSpace) -> list[Use]:
    """Those that may be open beside another of the same job, or of the story, in the order of their turns.

    One that is outside the cone does not count: any answer to it changes nothing, and puts it last.
    """
    layout, families = space.layout, dict[str, dict[Use, None]]()
    for move in layout.cone.moves:
        if move.call and isinstance(move.call.value, Ask):
            families.setdefault(space.access.family(move.machine), {})[layout.model.uses[move.call]] = None
    rivals = {
        each
        for uses in families.values()
        for one, other in combinations(uses, 2)
        if one.scope.chart is not other.scope.chart or one.state.goes_with(other.state)
        for each in (one, other)
    }
    return [use for uses in families.values() for use in uses if use in rivals]


class SpaceInTurn(StateSpace):
    """Its cone must know `QUEUE`, and every option of the rivals."""

    def __init__(self, layout: SituationLayout, like: StateSpace, rivals: list[Use]) -> None:
        super().__init__(layout, like.access, like.is_kept)
        self.rivals, self._index = rivals, layout.fields[QUEUE]
        self._family = {use.call: like.access.family(use.scope.chart.name) for use in rivals}

    def start(self) -> Situation:
        first = super().start()
        return first if loop_in(first) else self.with_queue(first, self.rivals)

    def step(self, situation: Situation, move: GameMove, fence: Fence | None = None) -> GameStep:
        step = super().step(situation, move, fence)
        if not fence and not loop_in(step.situation):
            older = [use for use in situation[self._index] if use.state not in step.entered]
            newer = [use for use in self.rivals if use.state in step.entered]
            step.values = list(self.with_queue(step.situation, [*older, *newer]))
        return step

    def with_queue(self, now: Situation, by_age: Iterable[Use]) -> Situation:
        layout = self.layout
        asked = (use for use in by_age if layout.is_active(now, use.state))
        queue = [use for use in asked if not layout.value(now, use.scope.var(SPENT))]
        queue.sort(key=lambda use: self._family[use.call])
        return (*now[: self._index], tuple(queue), *now[self._index + 1 :])

    def ways_by(self, situation: Situation, moves: Iterable[GameMove]) -> list[Way]:
        """A question with no option to show lets the next one be seen."""
        layout, shown = self.layout, dict[str, Call]()
        for use in situation[self._index]:
            options = (each.if_ for each in use.call.value.options)
            if not layout.is_paused(situation, use.scope.chart.name) and any(
                guard is None or layout.holds(situation, use.scope, guard) for guard in options
            ):
                shown.setdefault(self._family[use.call], use.call)
        seen = (each for each in moves if each.call not in self._family or each.call in shown.values())
        return super().ways_by(situation, seen)
