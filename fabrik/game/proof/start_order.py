"""Which of a machine's timers of the same length started first, since that one rings first."""

from collections import defaultdict
from collections.abc import Sequence

from fabrik.charts.chart import State
from fabrik.game.proof.layout import Situation, SituationLayout
from fabrik.game.proof.model import GameMove, Var

Order = tuple[GameMove, ...]  # the pending timers that have an equal pending, the oldest of each length first


def starter_of(timer: GameMove) -> State | Var:
    """What a step notes as it starts a timer: its state, or the copy of its delayed event."""
    return next(iter(timer.sets)) if timer.events else timer.state


class StartOrder:
    def __init__(self, layout: SituationLayout) -> None:
        self._layout = layout
        groups: dict[tuple[str, int], list[GameMove]] = defaultdict(list)
        for move in (each for each in layout.cone.moves if each.is_timer and each.by == "time"):
            groups[move.machine, move.length].append(move)
        self._groups = [group for group in groups.values() if len(group) > 1]

    def after(
        self, order: Order, started: Sequence[State | Var], now: Situation, made: object = None
    ) -> Order:
        """A move that is `made` has `started` some timers. One that had no equal before is the oldest."""
        if not self._groups or len(now) != len(self._layout.blank):
            return ()
        turns = {each: turn for turn, each in enumerate(started)}

        def age(timer: GameMove) -> tuple[int, int]:
            earlier = timer.before(made)
            return turns.get(starter_of(timer), -1), order.index(earlier) if earlier in order else 0

        pending = ([each for each in group if self._layout.is_pending(now, each)] for group in self._groups)
        return tuple(timer for group in pending if len(group) > 1 for timer in sorted(group, key=age))


def comes_first(one: GameMove, other: GameMove, order: Order) -> bool:
    """Of two that are due together. Only a machine's own timers have an order that can be counted on.

    An activity counts ticks, and whether it counts the one on which it starts depends on what started it.
    """
    if one is other or not (one.is_timer and other.is_timer) or one.machine != other.machine:
        return False
    return order.index(one) < order.index(other) if one.length == other.length else one.length > other.length
