"""What the rest of the way to a destination costs, from each foothold."""

from typing import NamedTuple

import numpy as np

from fabrik.game.geometry import Vec, blend, clamp
from fabrik.game.level.walking.arrays import Ints, distinct, firsts, ranges
from fabrik.game.level.walking.destination import Destination, arrivals_at
from fabrik.game.level.walking.layout import Layout

_BAND = 4.0  # metres of cost that are spread from together
_FRONT = 300  # and the most footholds, since those further on may yet be found to be cheaper
_LEAST = 1e-4  # that a move costs, so that no way goes round in a circle
_INWARD = 8.0  # metres that it is worth to end one metre further inside the destination


class BestMove(NamedTuple):
    """The best move from a foothold."""

    hold: int
    kind: int
    row: int
    left: float  # where one can cross,
    right: float
    x: float  # and the point of the new foothold from which its cost is counted
    z: float


class CostField:
    """It spreads from the destination only as far as it is asked to, and the same however it is asked.

    A stretch that never turns back along x or z costs its straight line, which a walker nearly takes.
    """

    def __init__(self, layout: Layout, destination: Destination) -> None:
        self.layout, count = layout, len(layout.network.holds)
        arrivals = arrivals_at(destination, layout.network.holds)
        there = np.flatnonzero(layout.there[arrivals.holds])
        there = there[np.argsort(arrivals.spare[there], kind="stable")]
        holds, x, z = arrivals.holds[there], arrivals.x[there], arrivals.z[there]
        costs = (1 - arrivals.spare[there]) * _INWARD + np.minimum(layout.weights[holds], _INWARD) / 4
        self.cost = np.full(count, np.inf)
        # Each one's point, and the point where its stretch begins, with the cost there.
        self._labels = np.empty((5, count))
        self._is_end = np.zeros(count, bool)
        self.cost[holds], self._labels[:, holds], self._is_end[holds] = costs, (x, z, x, z, costs), True
        self.arrivals = distinct(holds)
        self._open: Ints = self.arrivals
        self._settled = -np.inf
        self._best: dict[int, BestMove | None] = {}

    def reaches(self, hold: int) -> bool:
        while self.cost.item(hold) > self._settled:
            costs = self.cost[self._open]
            self._settled = costs.min(initial=np.inf)
            if self.cost.item(hold) > self._settled:
                widest = np.partition(costs, _FRONT)[_FRONT] if len(costs) > _FRONT else np.inf
                now = costs <= min(self._settled + _BAND, widest)
                self._open = distinct(np.concatenate([self._open[~now], self._spread(self._open[now])]))
        return bool(self.cost.item(hold) < np.inf)

    def point(self, hold: int) -> tuple[float, float]:
        return self._labels.item(0, hold), self._labels.item(1, hold)

    def point_on_the_way(self, hold: int, feet: Vec) -> tuple[float, float]:
        """A foothold's point that is nearest to the line from some feet to the far end of its stretch."""
        holds, (x, z, root_x, root_z, _) = self.layout.network.holds, self._labels[:, hold].tolist()
        if (z - feet.z) * (root_z - z) > 0:
            x = blend(feet.x, root_x, (z - feet.z) / (root_z - feet.z))
        return clamp(x, holds.left.item(hold), holds.right.item(hold)), z

    def run_below(self, hold: int, cost: float) -> tuple[float, float]:
        """The ends of as much of a foothold's run as is cheaper than a foothold that it `reaches`."""
        beside, holds, ends = self.layout.beside, self.layout.network.holds, [hold, hold]
        for side in (0, 1):
            while (other := beside.item(side, ends[side])) >= 0 and self.cost.item(other) < cost:
                ends[side] = other
        return holds.left.item(ends[0]), holds.right.item(ends[1])

    def best_move(self, hold: int) -> BestMove | None:
        """From one that it `reaches`: the move on which the cost falls fastest. None at the way's end."""
        if hold not in self._best:
            self._best[hold] = None if self._is_end[hold] else self._steepest(hold)
        return self._best[hold]

    def _steepest(self, hold: int) -> BestMove | None:
        layout, network = self.layout, self.layout.network
        moves, cost, (x, z) = network.moves, self.cost.item(hold), self.point(hold)
        best, steepest = None, 0.0
        for move in network.leaving[network.first_leaving[hold] : network.first_leaving[hold + 1]].tolist():
            other = moves.target.item(move)
            if (fall := cost - self.cost.item(other)) > 0 and layout.possible[move]:
                (to_x, to_z), kind, pair = self.point(other), moves.kind.item(move), move % moves.pairs
                metres = ((to_x - x) ** 2 + (to_z - z) ** 2) ** 0.5
                price = metres * layout.weights.item(other) + network.tolls.item(kind) + _LEAST
                if fall / price > steepest:
                    where = network.holds.row.item(other), moves.left.item(pair), moves.right.item(pair)
                    best, steepest = BestMove(other, kind, *where, to_x, to_z), fall / price
        return best

    def _spread(self, front: Ints) -> Ints:
        """Returns the footholds that are now cheaper."""
        layout, network = self.layout, self.layout.network
        moves, rows = network.moves, network.survey.rows
        arriving = network.arriving[
            ranges(network.first_arriving[front], network.first_arriving[front + 1])[1]
        ]
        near, far = moves.target[arriving], moves.source[arriving]
        worth = (self.cost[far] > self.cost[near]) & layout.possible[arriving]
        arriving, near, far = arriving[worth], near[worth], far[worth]

        (x, z, root_x, root_z, base), before = self._labels.take(near, axis=1), self.cost[near]
        pairs, row, toll = arriving % moves.pairs, network.holds.row[far], network.tolls[moves.kind[arriving]]
        to_x = np.minimum(np.maximum(x, moves.left[pairs]), moves.right[pairs])
        to_z = np.minimum(np.maximum(z, rows.low[row]), rows.high[row])
        weight = layout.weights[near]
        ends = (weight > 1) | (toll > 0)
        turns = ((to_x - x) * (x - root_x) < 0) | ((to_z - z) * (z - root_z) < 0) | ends
        root_x[turns], root_z[turns], base[turns] = x[turns], z[turns], before[turns]
        cost = np.maximum(base + weight * np.hypot(to_x - root_x, to_z - root_z) + toll, before + _LEAST)
        root_x[ends], root_z[ends], base[ends] = to_x[ends], to_z[ends], cost[ends]

        better = (cost < self.cost[far] - _LEAST / 2).nonzero()[0]
        np.minimum.at(self.cost, far[better], cost[better])
        better = better[cost[better] == self.cost[far[better]]]
        better = better[far[better].argsort(kind="stable")]
        best = better[firsts(far[better])]
        far = far[best]
        self._labels[:, far] = to_x[best], to_z[best], root_x[best], root_z[best], base[best]
        self._is_end[far] = False
        return np.asarray(far)
