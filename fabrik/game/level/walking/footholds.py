"""The places where a player can stand: on the ground, and on top of colliders."""

import math

import numpy as np

from fabrik.game.geometry import Vec
from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.gate_leaf import is_in_front
from fabrik.game.level.town import WADING
from fabrik.game.level.walking.arrays import Flags, Floats, Ints, distinct, matches, offsets, ranges
from fabrik.game.level.walking.ground import planes_at
from fabrik.game.level.walking.rows import FAR, ROW, Spans, keys_of, x_of
from fabrik.game.level.walking.survey import MARGIN, Survey

GROUND = -1  # in place of a collider

_HALF_A_PIECE = 0.5  # metres, of one that is under a collider on a slope
_RIM = 0.08  # metres along a row, from the edge of a top to its tread
_SUNK = 1 << 32
_SKY = 1e6  # metres
_TIER = 1 << 32  # more millimetres than there are between -_SKY and _SKY


class Footholds:
    """Rows are cut into pieces, within which nothing changes. A foothold is one surface of one piece.

    They are numbered by row, then along it, then from the highest down. Those that a movable placement gives
    or takes away are all here, with what they need of it.
    """

    def __init__(self, survey: Survey, more_cuts: Ints | None = None) -> None:
        self.survey = survey
        self.cuts = cuts = distinct(survey.cuts if more_cuts is None else np.append(survey.cuts, more_cuts))
        self._edges = x_of(cuts)
        allowed = survey.land.cover(cuts) & survey.limits.cover(cuts)
        pieces, colliders = survey.solids.over(cuts)
        pieces, colliders = pieces[allowed[pieces]], colliders[allowed[pieces]]

        # The ground's height matters only beside a collider's, so it is 0 for a piece that has none.
        self.planes = np.zeros((3, len(cuts)))
        covered = np.flatnonzero(np.bincount(pieces, minlength=len(cuts)))
        middles = (self._edges[covered] + self._edges[covered + 1]) / 2
        land = survey.town.terrain.triangles
        self.planes[:, covered] = planes_at(land, middles, survey.rows.z[cuts[covered] // ROW])
        allowed &= np.isfinite(self.planes[0])
        pieces, colliders = pieces[allowed[pieces]], colliders[allowed[pieces]]

        self._stack(np.flatnonzero(allowed), pieces, colliders)
        self.first = offsets(self.piece, len(cuts))  # of each piece's footholds
        self.row: Ints = cuts[self.piece] // ROW
        self.left: Floats = self._edges[self.piece]
        self.right: Floats = self._edges[self.piece + 1]
        self.on_ground: Flags = self.collider == GROUND
        self.mover: Ints = np.append(survey.movers, -1)[self.collider]  # the placement that must stand

        movable = survey.movers[colliders] >= 0
        holds, colliders = self.on(pieces[movable], colliders[movable])
        above = survey.tops[colliders] > self.level[holds] + 1e-3
        order = np.argsort(holds[above], kind="stable")
        self.under: Ints = holds[above][order]  # footholds that are under a movable collider,
        self.overhead: Ints = colliders[above][order]  # and that collider
        self.in_the_way: Flags = survey.bottoms[self.overhead] < self.level[self.under] + self.height

        self.in_gateway: dict[int, Ints] = {}
        for number, spans in survey.gateways.items():
            leaf, holds = survey.leaves[number], self.on(*spans.over(cuts))[0]
            low = self.on_ground[holds] | (np.abs(self.level[holds] - leaf.start.y) <= leaf.height)
            self.in_gateway[number] = holds[low]

    def __len__(self) -> int:
        return len(self.piece)

    @property
    def height(self) -> float:
        """The head room that one needs."""
        return self.survey.gait.eye_height

    def on(self, pieces: Ints, owners: Ints) -> tuple[Ints, Ints]:
        """The footholds of some pieces, each with its piece's owner."""
        which, holds = ranges(self.first[pieces], self.first[pieces + 1])
        return holds, owners[which]

    def across(self, spans: Spans) -> tuple[Ints, Ints]:
        """The index of each span, with each foothold that it overlaps."""
        which, pieces = spans.across(self.cuts)
        holds, which = self.on(pieces, which)
        return which, holds

    def sizes(self) -> Floats:
        """In square metres."""
        rows = self.survey.rows
        return np.asarray((self.right - self.left) * (rows.high - rows.low + rows.spacing)[self.row])

    def underfoot(self, feet: Vec) -> range:
        """Those of the piece that is nearest."""
        x = min(max(feet.x, -FAR), FAR - 1)
        key = self.survey.rows.nearest(feet.z) * ROW + round((x + FAR) * 1000)
        piece = int(self.cuts.searchsorted(key, "right")) - 1
        return range(self.first.item(piece), self.first.item(piece + 1))

    def around(self, feet: Vec, metres: float) -> tuple[Ints, Floats]:
        """Those within some metres, the likeliest to be stood on first, and how far off each is."""
        rows = self.survey.rows
        near = np.arange(rows.nearest(feet.z - metres), rows.nearest(feet.z + metres) + 1)
        first, last = (
            np.searchsorted(self.cuts, keys_of(near, np.array(feet.x + by)), "right")
            for by in (-metres, metres)
        )
        holds = ranges(self.first[first - 1], self.first[last])[1]
        row = self.row[holds]
        away = np.hypot(
            np.clip(feet.x, self.left[holds], self.right[holds]) - feet.x,
            np.clip(feet.z, rows.low[row], rows.high[row]) - feet.z,
        )
        rise = np.where(self.on_ground[holds], self.survey.town.ground(feet), self.level[holds]) - feet.y
        away += np.where(rise > STEP_HEIGHT, 1 + rise, 0.0) + np.maximum(-rise - STEP_HEIGHT, 0.0).clip(
            0, 0.5
        )
        order = np.argsort(away, kind="stable")
        return holds[order], away[order]

    def nearest(self, feet: Vec, among: Flags) -> int | None:
        among = self.before_gates(feet, among, set(self.in_gateway))
        for metres in (1.0, 8.0, 2 * FAR):
            holds = self.around(feet, metres)[0]
            if len(holds := holds[among[holds]]):
                return int(holds[0])
        return None

    def before_gates(self, feet: Vec, among: Flags, shut: set[int]) -> Flags:
        """Less those in the way of a shut gate's leaf, for one who leans on it from the front."""
        for number in shut:
            leaf = self.survey.leaves[number]
            near = (feet - leaf.start).ground_length < (leaf.end - leaf.start).length + 4
            if near and is_in_front(self.survey.town, leaf, feet.x, feet.z):
                among = among.copy()
                among[self.in_gateway[number]] = False
        return among

    def point(self, hold: int, near: Vec | None = None) -> Vec:
        """Its middle, or its point that is nearest to another."""
        left, right, rows, row = self.left.item(hold), self.right.item(hold), self.survey.rows, self.row[hold]
        x, z = (left + right) / 2, rows.z.item(row)
        if near:
            x, z = min(max(near.x, left), right), min(max(near.z, rows.low.item(row)), rows.high.item(row))
        elif right - left > FAR / 2:
            x = 0.0 if right - left > 1.99 * FAR else min(left + 1, right - 1, key=math.fabs)
        point = Vec(x, self.level.item(hold), z)
        return point.at_height(self.survey.town.ground(point)) if self.on_ground[hold] else point

    def _stack(self, grounds: Ints, pieces: Ints, colliders: Ints) -> None:
        """Keep each surface that has head room under all that is fixed above it."""
        survey, fixed = self.survey, self.survey.movers[colliders] < 0
        rank = np.concatenate([np.zeros(len(grounds), np.int64), np.where(fixed, 1, 2)])
        level = np.concatenate([self.planes[0, grounds], survey.tops[colliders]])
        bottom = np.concatenate(
            [np.full(len(grounds), -_SKY), np.where(fixed, survey.bottoms[colliders], _SKY)]
        )
        piece = np.concatenate([grounds, pieces])
        collider = np.concatenate([np.full(len(grounds), GROUND), colliders])
        order = np.argsort((piece * _TIER - _millimetres(level)) * 4 + rank, kind="stable")
        piece, level, collider = piece[order], level[order], collider[order]

        lowest = np.minimum.accumulate(_millimetres(bottom[order]) - piece * _TIER)
        ceiling = (np.concatenate([[_TIER], lowest])[:-1] + piece * _TIER) / 1000
        uphill = np.hypot(*self.planes[1:, piece]) * _HALF_A_PIECE * (collider == GROUND)
        kept = np.flatnonzero(ceiling >= level + uphill + self.height)
        borne = self._borne(piece[kept], level[kept], collider[kept])
        kept, borne = kept[borne != _SUNK], borne[borne != _SUNK]
        left, right = self._sure_parts(piece[kept], level[kept], collider[kept])
        real = self._leads_to_a_tread(piece[kept], level[kept], left < right)
        kept = kept[real]
        self.sure_left: Floats = left[real]  # as much of it as surely carries one, which on a rim is nothing
        self.sure_right: Floats = right[real]
        self.borne_by: Ints = borne[real]  # another placement that must stand, or -1
        self.piece: Ints = piece[kept]
        self.level: Floats = level[kept]
        self.collider: Ints = collider[kept]
        self.ceiling: Floats = ceiling[kept]

    def _sure_parts(self, piece: Ints, level: Floats, collider: Ints) -> tuple[Floats, Floats]:
        survey, treads = self.survey, self.survey.treads
        spans, pieces = treads.across(self.cuts)
        first = offsets(piece, len(self.cuts))
        which, holds = ranges(first[pieces], first[pieces + 1])
        spans, owners = spans[which], treads.owners[spans[which]]
        own = (survey.movers[owners] < 0) | (survey.movers[owners] == survey.movers[collider[holds]])
        own &= np.abs(survey.tops[owners] - level[holds]) <= 1e-3
        left = np.where(collider == GROUND, -np.inf, np.inf)
        right = -left
        np.minimum.at(left, holds[own], x_of(treads.starts[spans[own]]))
        np.maximum.at(right, holds[own], x_of(treads.stops[spans[own]]))
        return np.maximum(left, self._edges[piece]), np.minimum(right, self._edges[piece + 1])

    def _leads_to_a_tread(self, piece: Ints, level: Floats, sure: Flags) -> Flags:
        """A rim is only a way onto its top. One along a wall, like a skirting board, is no ledge."""
        rims, first, real = np.flatnonzero(~sure), offsets(piece, len(self.cuts)), sure.copy()
        near = Spans(self.cuts[piece[rims]], self.cuts[piece[rims] + 1], rims).grown(_RIM)
        for by in (-ROW, 0, ROW):
            moved = Spans(near.starts + by, near.stops + by, rims)
            moved = moved.only((moved.starts >= 0) & (moved.stops <= self.cuts[-1]))
            spans, pieces = moved.across(self.cuts)
            which, holds = ranges(first[pieces], first[pieces + 1])
            rim = moved.owners[spans[which]]
            real[rim[sure[holds] & (np.abs(level[holds] - level[rim]) <= 1e-3)]] = True
        return real

    def _borne(self, piece: Ints, level: Floats, collider: Ints) -> Ints:
        """Over deep water, even one who is in the air must have a deck below them.

        Returns the movable placement that each needs for one, besides its own, or -1 for none, or `_SUNK`.
        """
        survey = self.survey
        surface = np.full(len(self.cuts), -np.inf)
        surface[survey.deep.merged().over(self.cuts)[0]] = np.inf
        deep = np.flatnonzero(surface > 0)
        sounded = np.searchsorted(survey.deep.starts, self.cuts[deep], "right") - 1
        surface[deep] = survey.deep.owners[sounded] / 1000
        borne = np.where(np.isinf(surface[piece]), -1, _SUNK)
        pieces, decks = survey.decks.over(self.cuts)
        which, holds = matches(pieces, piece)
        movers, tops = survey.movers[decks[which]], survey.tops[decks[which]]
        movers[movers == np.append(survey.movers, -1)[collider[holds]]] = -1
        dry = (surface[piece[holds]] - tops <= WADING - MARGIN) & (tops <= level[holds] + 1e-3)
        np.minimum.at(borne, holds[dry], movers[dry])
        return borne


def _millimetres(heights: Floats) -> Ints:
    return np.asarray(np.rint(heights.clip(-_SKY, _SKY) * 1000).astype(np.int64))
