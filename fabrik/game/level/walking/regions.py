"""Footholds gathered into regions, within which one can go to and fro on the same conditions."""

from collections import defaultdict

import numpy as np

from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.walking.arrays import Flags, Floats, Ints, components, distinct
from fabrik.game.level.walking.conditions import HIDDEN, STANDING, Needs, conflicts
from fabrik.game.level.walking.footholds import Footholds
from fabrik.game.level.walking.moves import NONE, FootMoves

Exits = dict[int, list[tuple[int, Needs]]]

_SURE = 0.1  # metres to spare, in a climb that is counted on wherever it is made


class Regions:
    """A movable thing that can be climbed over bars no level way, so the ground under it needs nothing."""

    def __init__(self, holds: Footholds, moves: FootMoves) -> None:
        survey = holds.survey
        under, overhead = holds.under[holds.in_the_way], holds.overhead[holds.in_the_way]
        hidden, tops = 3 * survey.movers[overhead] + HIDDEN, survey.tops[overhead]
        slope = np.hypot(*holds.planes[1:, holds.piece[under]]) * holds.on_ground[under]
        climb = tops - holds.level[under] + slope
        room = tops + holds.height + np.where(climb > STEP_HEIGHT, survey.apex, 0.0)
        low = (climb <= max(survey.leap - _SURE, STEP_HEIGHT)) & (holds.ceiling[under] >= room)
        bearers = np.array([holds.mover, holds.borne_by])
        borne = np.nonzero(bearers >= 0)
        firm = _NeedsTable(
            len(holds),
            np.concatenate([under[~low], borne[1]]),
            np.concatenate([hidden[~low], 3 * bearers[borne] + STANDING]),
        )
        climbed = _NeedsTable(len(holds), under[low], hidden[low])
        own = _NeedsTable(len(moves.kind), moves.needing, moves.need)
        self.is_fixed: Flags = firm.marks == 0  # of each foothold: it is there whatever is hidden
        self.lifted: Floats = np.zeros(len(holds))  # and how far up what may be lying on it takes one
        np.maximum.at(self.lifted, under[low], (tops - holds.level[under])[low])

        ones, others = moves.source[: moves.pairs], moves.target[: moves.pairs]
        needed = np.full(len(holds), -np.inf)
        np.maximum.at(needed, under[low], room[low])
        hindered = (self.lifted[ones] > 0) | (self.lifted[others] > 0)
        at = np.flatnonzero(hindered & moves.is_level)
        ceiling = np.minimum(holds.ceiling[ones[at]], holds.ceiling[others[at]])
        hindered[at] = ceiling < np.maximum(needed[ones[at]], needed[others[at]])
        free = ((moves.kind != NONE) & (own.marks == 0)).reshape(2, -1).all(axis=0)
        free &= ~hindered & (firm.marks[ones] == firm.marks[others])
        self.of: Ints = components(len(holds), ones[free], others[free])  # each foothold's

        self._moves, self._hindered, self._tables = moves, hindered, (firm, climbed, own)

    def exits(self, anchors: Flags) -> Exits:
        """From each region, as far as they can be part of a way between two of some regions."""
        moves, (firm, climbed, own), count = self._moves, self._tables, len(self.of)
        leaving = np.flatnonzero((self.of[moves.source] != self.of[moves.target]) & (moves.kind != NONE))
        starts, ends = self.of[moves.source[leaving]], self.of[moves.target[leaving]]
        between = ~(anchors[starts] | anchors[ends])
        clusters = components(count, starts[between], ends[between])[np.where(anchors[starts], ends, starts)]
        touching = distinct((clusters * count + np.where(anchors[starts], starts, ends))[~between])
        useful = (np.bincount(touching // count, minlength=count)[clusters] > 1) | (
            anchors[starts] & anchors[ends]
        )
        leaving, pairs = leaving[useful], (starts * count + ends)[useful]

        source, target = moves.source[leaving], moves.target[leaving]
        hindered = np.tile(self._hindered, 2)[leaving]
        marks = pairs + own.marks[leaving] + (climbed.marks[source] + climbed.marks[target]) * hindered
        exits: Exits = defaultdict(list)
        for index in np.unique(marks, return_index=True)[1].tolist():
            start, end = source.item(index), target.item(index)
            needs = own[leaving.item(index)] | firm[end]
            needs |= climbed[start] | climbed[end] if hindered[index] else frozenset()
            if not conflicts(needs | firm[start]):
                exits[self.of.item(start)].append((self.of.item(end), needs))
        return exits


class _NeedsTable:
    """What each of many things needs. Those that need the same have the same mark, and nothing is 0."""

    def __init__(self, count: int, things: Ints, needs: Ints) -> None:
        most = int(needs.max(initial=0)) + 1
        self._things, self._needs = np.divmod(distinct(things * most + needs), most)
        self.marks = np.zeros(count, np.int64)
        np.add.at(self.marks, self._things, _scrambled(self._needs))
        self._known: dict[int, Needs] = {0: frozenset()}

    def __getitem__(self, thing: int) -> Needs:
        if (mark := self.marks.item(thing)) not in self._known:
            first, beyond = self._things.searchsorted([thing, thing + 1])
            self._known[mark] = frozenset(self._needs[first:beyond].tolist())
        return self._known[mark]


def _scrambled(numbers: Ints) -> Ints:
    """SplitMix64's mixing, after which two different sets of numbers do not have the same sum."""
    mixed = (numbers.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    return np.asarray((mixed ^ (mixed >> np.uint64(31))).view(np.int64))
