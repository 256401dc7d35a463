"""The moves from each foothold to those that touch it."""

import numpy as np

from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.gate_leaf import is_in_front
from fabrik.game.level.walking.arrays import Flags, Floats, Ints, distinct, matches, ranges
from fabrik.game.level.walking.conditions import HIDDEN, OPEN
from fabrik.game.level.walking.footholds import Footholds
from fabrik.game.level.walking.rows import ROW, keys_of, x_of

NONE, WALK, DROP, JUMP = range(4)

_ASTRAY = 0.15  # metres from the planned place at which a step may be taken, which matters on a slope


class FootMoves:
    """Each pair of footholds that touch gives two, whose numbers are `pairs` apart."""

    def __init__(self, holds: Footholds) -> None:
        self._holds = holds
        ones, others, self.left, self.right = _touching(holds)  # the x of where they do
        self.pairs = len(ones)
        self.source: Ints = np.concatenate([ones, others])
        self.target: Ints = np.concatenate([others, ones])
        self.kind = np.full(2 * self.pairs, WALK, np.int8)
        self.is_level: Flags = (holds.collider[ones] == holds.collider[others]) | (
            (holds.level[ones] == holds.level[others]) & ~holds.on_ground[ones] & ~holds.on_ground[others]
        )
        needs = [*self._climb(np.flatnonzero(~self.is_level)), *map(self._through_gate, holds.in_gateway)]
        moves, needed = np.concatenate(needs, axis=1)
        order = np.argsort(moves, kind="stable")
        self.needing: Ints = moves[order]  # moves that need more than their footholds do,
        self.need: Ints = needed[order]  # and what

    def _climb(self, pairs: Ints) -> list[Ints]:
        """Sort out the moves that change height. Returns those that a movable collider would stop."""
        holds, survey = self._holds, self._holds.survey
        ones, others = self.source[pairs], self.target[pairs]
        low, high, slope = holds.level[ones], holds.level[others], np.zeros(len(pairs))
        for own, beside, level in ((ones, others, low), (others, ones, high)):
            at = np.flatnonzero(holds.on_ground[own])
            top = beside[at]
            height, along_x, along_z = holds.planes[:, holds.piece[top]]
            dx = (self.left[pairs[at]] + self.right[pairs[at]] - holds.left[top] - holds.right[top]) / 2
            dz = survey.rows.z[holds.row[own[at]]] - survey.rows.z[holds.row[top]]
            level[at], slope[at] = height + along_x * dx + along_z * dz, np.hypot(along_x, along_z)

        moves, start = np.concatenate([pairs, pairs + self.pairs]), np.concatenate([low, high])
        source, target = self.source[moves], self.target[moves]
        rise = np.concatenate([high - low, low - high])
        climb = rise + np.tile(slope, 2) * _ASTRAY
        up = np.flatnonzero((rise > 1e-3) & ~holds.on_ground[source] & ~holds.on_ground[target])
        climb[up] += start[up] - self._sure_footing(moves[up])
        head, jumps = start + holds.height, climb > STEP_HEIGHT
        # A head that meets a ceiling is pushed aside, so a jump needs room for all of it.
        can_jump = (climb <= survey.leap) & (holds.ceiling[source] >= head + survey.apex)
        kind = np.where(jumps, JUMP * can_jump, np.where(rise < -STEP_HEIGHT, DROP, WALK))
        kind[holds.ceiling[target] < head] = NONE
        self.kind[moves] = kind

        needs = []
        under, overhead = holds.under[~holds.in_the_way], holds.overhead[~holds.in_the_way]
        for hold, room in ((target, head), (source, np.where(jumps, head + survey.apex, -np.inf))):
            which, found = matches(hold, under)
            hit = survey.bottoms[overhead[found]] < room[which]
            needs.append(np.array([moves[which[hit]], 3 * survey.movers[overhead[found[hit]]] + HIDDEN]))
        return needs

    def _sure_footing(self, moves: Ints) -> Floats:
        """The height from which each begins. The very rim of a top, such as a stair's side, is no step."""
        holds, survey, treads = self._holds, self._holds.survey, self._holds.survey.treads
        source, pairs = self.source[moves], moves % self.pairs
        keys = keys_of(holds.row[source], (self.left[pairs] + self.right[pairs]) / 2)
        order = np.argsort(keys, kind="stable")
        which, colliders = treads.over(keys[order])
        which, tops = order[which], survey.tops[colliders]
        sure = (survey.movers[colliders] < 0) | (survey.movers[colliders] == holds.mover[source[which]])
        sure &= tops <= holds.level[source[which]] + 1e-3
        footing = holds.planes[0, holds.piece[source]]
        np.maximum.at(footing, which[sure], tops[sure])
        return np.asarray(footing)

    def _through_gate(self, number: int) -> Ints:
        holds, survey = self._holds, self._holds.survey
        inside = np.zeros(len(holds), bool)
        inside[holds.in_gateway[number]] = True
        moves = np.flatnonzero(inside[self.target])
        moves = moves[~inside[self.source[moves]]]
        xs = (self.left[moves % self.pairs] + self.right[moves % self.pairs]) / 2
        zs = survey.rows.z[holds.row[self.source[moves]]]
        leaf = survey.leaves[number]
        ahead = [is_in_front(survey.town, leaf, x, z) for x, z in zip(xs.tolist(), zs.tolist(), strict=True)]
        moves = moves[np.array(ahead, bool)]
        return np.array([moves, np.full(len(moves), 3 * number + OPEN)])


def _touching(holds: Footholds) -> tuple[Ints, Ints, Floats, Floats]:
    """Those of pieces that follow each other in a row, and those of pieces that overlap in the next row."""
    cuts, counts = holds.cuts, np.diff(holds.first)
    beside = np.flatnonzero((counts[:-1] > 0) & (counts[1:] > 0))
    both = distinct(np.concatenate([cuts, cuts + ROW]))
    both = both[both >= cuts[0] + ROW]
    lower, upper = (np.searchsorted(cuts, keys, "right") - 1 for keys in (both - ROW, both))
    over = np.flatnonzero((counts[lower] > 0) & (counts[upper] > 0))
    left = x_of(np.concatenate([cuts[beside + 1], both[over]]))
    right = x_of(np.concatenate([cuts[beside + 1], both[over + 1]]))
    near, far = np.concatenate([beside, lower[over]]), np.concatenate([beside + 1, upper[over]])
    pairs, ones = ranges(holds.first[near], holds.first[near + 1])
    which, others = ranges(holds.first[far[pairs]], holds.first[far[pairs] + 1])
    return ones[which], others, left[pairs[which]], right[pairs[which]]
