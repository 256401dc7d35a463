"""Footholds and moves as a walker weighs them: cut finer, and each with what it costs."""

import math

import numpy as np

from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.walking.arrays import Flags, Floats, Ints, offsets
from fabrik.game.level.walking.conditions import HIDDEN, STANDING, are_met
from fabrik.game.level.walking.footholds import Footholds
from fabrik.game.level.walking.ground import planes_at
from fabrik.game.level.walking.moves import DROP, JUMP, NONE, WALK, FootMoves
from fabrik.game.level.walking.rows import Spans
from fabrik.game.level.walking.survey import Survey

_ROOM = 0.25  # metres that a walker likes to have to spare, from a wall, an edge or water

_PUDDLE = 0.05  # metres of water that are walked round
_CRAMPED, _WET = 3.0, 20.0  # metres of good ground that one of each is worth
_TOLLS = {DROP: 5.0, JUMP: 200.0}  # and that each of these is
_PIECES = 80_000  # into which open ground is cut, at most


class Network:
    def __init__(self, survey: Survey) -> None:
        self.survey, rows = survey, survey.rows
        wet = survey.soundings.deeper_than(_PUDDLE).merged()
        shore = rows.round_about(wet, _ROOM)
        self._grounds = _ground_under(survey)
        high = survey.tops > self._grounds + STEP_HEIGHT  # anything lower is neither a wall nor a brink
        self._verges = survey.spans_of(high, survey.clearance + _ROOM)
        high[survey.decks.owners] = True
        self._cores = survey.spans_of(high, max(survey.clearance - _ROOM, 0.05))
        width = math.ceil((survey.high[0] - survey.low[0]) * len(rows) / _PIECES) or 1
        cuts = [
            keys for each in (self._verges, self._cores, wet, shore) for keys in (each.starts, each.stops)
        ]
        cuts.append(rows.whole(survey.low[0], survey.high[0]).cuts_every(width))
        self.holds = holds = Footholds(survey, np.concatenate(cuts))
        self.moves = moves = FootMoves(holds)

        self._weights = np.where(wet.cover(holds.cuts)[holds.piece] & holds.on_ground, _WET, 1.0)
        self.brink = ~holds.on_ground
        tops, cores = self._beside(self._cores)
        self.brink[tops[np.abs(survey.tops[cores] - holds.level[tops]) <= STEP_HEIGHT]] = False
        self.brink &= (holds.level - holds.planes[0, holds.piece] > STEP_HEIGHT) | wet.cover(holds.cuts)[
            holds.piece
        ]
        self._by_water = shore.cover(holds.cuts)[holds.piece] & holds.on_ground
        self._by_walls, self._walls = self._walls_nearby()

        self.tolls: Floats = np.array([_TOLLS.get(kind, 0.0) for kind in range(4)])
        possible = np.flatnonzero(moves.kind != NONE)
        self.arriving: Ints = possible[np.argsort(moves.target[possible], kind="stable")]
        self.first_arriving = offsets(moves.target[possible], len(holds))
        self.leaving: Ints = possible[np.argsort(moves.source[possible], kind="stable")]
        self.first_leaving = offsets(moves.source[possible], len(holds))
        along = holds.row[moves.source[: moves.pairs]] == holds.row[moves.target[: moves.pairs]]
        self.along_rows = np.flatnonzero(
            along & moves.is_level & (moves.kind == WALK).reshape(2, -1).all(axis=0)
        )

    def as_it_stands(self, hidden: frozenset[str], open_gates: frozenset[str]) -> tuple[Flags, Flags, Floats]:
        """Which footholds there are, which moves can be made, and what a metre of each foothold costs."""
        survey, holds, moves = self.survey, self.holds, self.moves
        # A fixed collider's mover is -1, which finds these last three: it is never hidden, and always stands.
        met = np.array([*are_met(survey.keys, hidden, open_gates), False, True, False])
        there = met[3 * holds.mover + STANDING] & met[3 * holds.borne_by + STANDING]
        blocked = holds.in_the_way & ~met[3 * survey.movers[holds.overhead] + HIDDEN]
        there[holds.under[blocked]] = False
        possible = there[moves.source] & there[moves.target] & (moves.kind != NONE)
        possible[moves.needing[~met[moves.need]]] = False
        cramped = self.brink | self._by_water
        cramped[self._by_walls[met[3 * survey.movers[self._walls] + STANDING]]] = True
        return there, possible, self._weights + (_CRAMPED - 1) * cramped

    def _beside(self, spans: Spans) -> tuple[Ints, Ints]:
        return self.holds.on(*spans.over(self.holds.cuts))

    def _walls_nearby(self) -> tuple[Ints, Ints]:
        survey, holds = self.survey, self.holds
        near, walls = self._beside(self._verges)
        level = np.where(holds.on_ground[near], self._grounds[walls], holds.level[near])
        bars = (survey.tops[walls] > level + STEP_HEIGHT) & (survey.bottoms[walls] < level + holds.height)
        return near[bars], walls[bars]


def _ground_under(survey: Survey) -> Floats:
    """The lowest at any corner of each collider. Beyond the terrain, it is -inf."""
    polygons = survey.polygons
    heights = planes_at(survey.town.terrain.triangles, *polygons.corners.T)[0]
    return np.asarray(np.minimum.reduceat(heights, polygons.firsts) if len(heights) else heights)
