"""A network as it stands at one moment: with what is hidden, the gates, and whoever is in the way."""

import numpy as np

from fabrik.game.geometry import Blocker, Vec
from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.walking.arrays import components
from fabrik.game.level.walking.conditions import OPEN, are_met
from fabrik.game.level.walking.destination import polygons_of
from fabrik.game.level.walking.network import Network
from fabrik.game.level.walking.rows import Polygons

_SQUEEZE = 200.0  # metres of good ground that it is worth to keep one metre clear of a blocker
_BERTH = 0.6  # metres that are left round a zone that is to be kept out of
_NEARLY = 0.15  # metres
_SLACK = 0.3  # metres by which another foothold may be further off than the nearest, and be the one underfoot


class Layout:
    def __init__(
        self,
        network: Network,
        hidden: frozenset[str],
        open_gates: frozenset[str],
        blockers: tuple[Blocker, ...],
        avoided: tuple[str, ...] = (),
    ) -> None:
        self.network = network
        survey, holds, moves = network.survey, network.holds, network.moves
        self.town = survey.town.without(hidden)
        self.there, self.possible, self.weights = network.as_it_stands(hidden, open_gates)
        met = are_met(survey.keys, hidden, open_gates)
        self._shut = {number for number in survey.leaves if not met[3 * number + OPEN]}
        for each in blockers:
            axis = Polygons.of([((each.start.x, each.start.z), (each.end.x, each.end.z))])
            met_by = holds.across(survey.rows.spans(axis, each.radius + survey.clearance))[1]
            low = holds.on_ground[met_by] | (np.abs(holds.level[met_by] - each.start.y) <= each.height)
            self.weights[met_by[low]] = _SQUEEZE
        for zone in avoided:
            self.weights[holds.across(survey.rows.spans(polygons_of(survey.town, zone), _BERTH))[1]] = (
                _SQUEEZE
            )

        # A run is as much of a row as is one surface, at one cost.
        pairs = network.along_rows
        ones, others = moves.source[pairs], moves.target[pairs]
        alike = self.possible[pairs] & self.possible[pairs + moves.pairs]
        alike &= self.weights[ones] == self.weights[others]
        runs = components(len(holds), ones[alike], others[alike])
        ends = holds.right.copy()
        np.maximum.at(ends, runs, holds.right)
        self.run_left, self.run_right = holds.left[runs], ends[runs]
        self.beside = np.full((2, len(holds)), -1)  # each one's neighbours in its run, to the left and right
        self.beside[0, others[alike]], self.beside[1, ones[alike]] = ones[alike], others[alike]

    def floor_under(self, feet: Vec) -> Vec:
        town = self.town
        return feet.at_height(
            town.obstacles.floor_under(feet, self.network.survey.gait.radius, town.ground(feet))
        )

    def plainly_under(self, floor: Vec) -> int | None:
        """The foothold at a point of the floor, where there is no doubt of it."""
        holds, ground = self.network.holds, self.town.ground(floor)
        there = holds.before_gates(floor, self.there, self._shut)
        for hold in holds.underfoot(floor):
            level = ground if holds.on_ground[hold] else holds.level.item(hold)
            if there[hold] and abs(level - floor.y) <= STEP_HEIGHT:
                return hold
        return None

    def perhaps_under(self, floor: Vec) -> list[int]:
        """A player can be a little way off every foothold, since those keep a margin and lie on rows."""
        holds = self.network.holds
        there = holds.before_gates(floor, self.there, self._shut)
        for metres in (0.6, 5.0):
            near, away = holds.around(floor, metres)
            near, away = near[there[near]], away[there[near]]
            if len(near) and (away[0] <= metres or metres > 1):
                return list(near[away <= away[0] + _SLACK].tolist())
        return []

    def landings(self, feet: Vec, floor: Vec) -> list[int]:
        """The tops above the floor that one who is in the air is high enough to get onto, and nearly over."""
        holds, reach = self.network.holds, _NEARLY + self.network.survey.rows.spacing / 2
        near = holds.around(feet, reach)[0]
        near = near[self.there[near] & ~holds.on_ground[near]]
        near = near[(holds.level[near] > floor.y + 1e-3) & (holds.level[near] <= feet.y + STEP_HEIGHT)]
        return [each for each in near.tolist() if (holds.point(each, feet) - feet).ground_length <= reach]
