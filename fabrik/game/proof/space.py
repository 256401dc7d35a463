"""The situations of one cone, and the ways from each to the next, with no clock."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Protocol

from attrs import define

from fabrik.charts import clock
from fabrik.charts.chart import State, Transition
from fabrik.charts.proof.steps import EndlessLoopError
from fabrik.game.proof.access import Access, Can
from fabrik.game.proof.layout import Situation, SituationLayout
from fabrik.game.proof.model import GameMove, Var
from fabrik.game.proof.start_order import StartOrder
from fabrik.game.proof.stepping import Fence, GameStep

_QUICK = clock.flicks(1.0)  # what the player does in less is not undone by its state's starting again,
_FLICKER = clock.flicks(0.5)  # unless that happens as often as this


class MoveMaker(Protocol):
    """A move, or an errand that is done as one."""

    @property
    def index(self) -> int: ...


@define(eq=False)
class Way:
    """From one situation to the next."""

    mover: MoveMaker
    moves: tuple[GameMove, ...]
    after: Situation
    sure: bool  # it can be counted on,
    hopeful: bool  # or at least is not known to be barred
    forced: bool  # it comes whatever the player does,
    waits: bool  # and needs nothing of them
    cost: int  # what autoplay would rather not do costs more
    length: int  # in flicks
    entered: Collection[State] = ()
    timed: Sequence[State | Var] = ()
    states: Collection[State] = ()  # an errand's

    def goes_on_from(self, other: "Way") -> GameMove | None:
        """For an alarm after the other: which one it was before, or None if it starts again."""
        move = self.moves[0]
        if (earlier := move.before(other.mover)) is move:
            return None if self.is_undone_by(other) else move
        return earlier if move.sets.keys().isdisjoint(other.timed) else None

    def is_undone_by(self, other: "Way") -> bool:
        """Whether it must start again, if it can still come after the other."""
        move = self.moves[0]
        if self.mover is not move:
            return any(state in self.states for state in other.entered)
        if move.by == "time":
            return (
                other.mover is move
                or move.state in other.entered
                or any(each in move.sets for each in other.timed)
            )
        return move.state in other.entered and (move.length > _QUICK or other.length < _FLICKER)


Successors = Callable[[Situation], list[Way]]


def is_sure(way: Way) -> bool:
    return way.sure


def is_hopeful(way: Way) -> bool:
    return way.hopeful


def is_waiting(way: Way) -> bool:
    return way.sure and way.waits


def loop_in(situation: Situation) -> Transition | None:
    """A step that never ends leads to a situation that holds only one of its transitions."""
    return situation[0] if len(situation) == 1 and isinstance(situation[0], Transition) else None


class StateSpace:
    def __init__(self, layout: SituationLayout, access: Access, is_kept: Callable[[GameMove], bool]) -> None:
        """`is_kept` says whether the interaction machines keep all that a move needs of them."""
        self.layout, self.access, self.is_kept = layout, access, is_kept
        self.entered: set[State] = set()
        self.start_order = StartOrder(layout)
        self.first_timed: Sequence[State | Var] = ()  # by `start`
        self._ways: dict[Situation, list[Way]] = {}

    def start(self) -> Situation:
        step = GameStep(self.layout, self.layout.blank)
        try:
            step.start()
        except EndlessLoopError as error:
            return (error.transition,)
        self.access.follow(self.layout, None, None, step.values)
        self.first_timed = step.timed
        self.entered |= step.entered
        return step.situation

    def step(self, situation: Situation, move: GameMove, fence: Fence | None = None) -> GameStep:
        step = GameStep(self.layout, situation, fence)
        try:
            step.make(move)
        except EndlessLoopError as error:
            step.values = [error.transition]
            return step
        self.access.follow(self.layout, situation, move, step.values)
        self.entered |= step.entered
        return step

    def ways(self, situation: Situation) -> list[Way]:
        if situation not in self._ways:
            self._ways[situation] = self.ways_by(situation, self.layout.cone.moves)
        return self._ways[situation]

    def ways_by(self, situation: Situation, moves: Iterable[GameMove]) -> list[Way]:
        possible = (
            (move, self.access.can(self.layout, situation, move))
            for move in moves
            if self.layout.can_come(situation, move)
        )
        return [self.way(move, self.step(situation, move), can) for move, can in possible if can]

    def way(self, move: GameMove, step: GameStep, can: Can) -> Way:
        sure = move.by != "chance" and can == Can.YES and self.is_kept(move)
        timed = move.by == "time" and sure
        return Way(
            move,
            (move,),
            step.situation,
            sure,
            sure,
            timed,
            timed,
            move.cost,
            move.length,
            tuple(step.entered),
            tuple(step.timed),
        )
