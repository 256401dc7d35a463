"""All that bears on walking in a town, as spans of rows."""

from functools import cached_property

import numpy as np

from fabrik.content.caches import content_cache
from fabrik.game.level.colliders import STEP_HEIGHT, outline_of
from fabrik.game.level.gate_leaf import leaf_of
from fabrik.game.level.town import WADING, Town
from fabrik.game.level.walking.arrays import Flags, Floats, Ints
from fabrik.game.level.walking.ground import Soundings, land_spans
from fabrik.game.level.walking.rows import Polygons, Rows, Spans, x_of
from fabrik.game.world import Gait

MARGIN = 0.02  # metres by which a way must be possible, so that none is promised that only just is

_SKIN = 0.01  # of a collider
_FINEST, _COARSEST = 0.05, 0.2  # metres between rows
_SPANS, _SQUARE_METRES = (
    25_000,
    200_000,
)  # for each metre between rows: more work than this makes them coarser
_AROUND = 3.0  # metres of ground that are kept round things
_LONGEST_POOL = 2000.0
_MOST_SAMPLES = 300_000


class Survey:
    def __init__(self, town: Town, gait: Gait, movable: frozenset[str], gates: frozenset[str]) -> None:
        self.town, self.gait = town, gait
        self.keys = sorted(movable | gates)
        self.apex = gait.jump**2 / (2 * gait.gravity)
        self.leap = STEP_HEIGHT + max(self.apex - MARGIN, 0.0)  # the highest top that can be got onto
        self.clearance = gait.radius + _SKIN + MARGIN

        self.colliders = colliders = list(town.obstacles.colliders.values())
        numbers = {town.placement(key): number for number, key in enumerate(self.keys) if key in movable}
        numbers.pop(None, None)
        self.movers: Ints = np.array([numbers.get(each.placement, -1) for each in colliders], np.int64)
        self.bottoms: Floats = np.array([each.bottom for each in colliders])
        self.tops: Floats = np.array([each.top for each in colliders])
        self.polygons = Polygons.of([each.outline for each in colliders])
        self.leaves = {
            number: leaf_of(town, key)
            for number, key in enumerate(self.keys)
            if key in gates and town.placement(key)
        }

        limits = Polygons.of(town.obstacles.limits)
        self._lay_rows(limits)
        rows = self.rows
        self.solids = rows.spans(self.polygons, self.clearance)
        self.land = land_spans(town.terrain.triangles, rows)
        self.land = self.land if town.terrain.triangles is None else self.land.grown(-MARGIN)
        self.limits = rows.spans(limits).merged().grown(-MARGIN) if len(limits.counts) else rows.whole()
        self.soundings = Soundings(town, rows)
        self.deep = self.soundings.deeper_than(WADING - MARGIN)
        self.gateways = {
            number: rows.spans(
                Polygons.of([((leaf.start.x, leaf.start.z), (leaf.end.x, leaf.end.z))]),
                leaf.radius + self.clearance,
            )
            for number, leaf in self.leaves.items()
        }

    def spans_of(self, chosen: Flags, grown: float) -> Spans:
        """Of some of the colliders."""
        spans = self.rows.spans(self.polygons.only(chosen), grown)
        return Spans(spans.starts, spans.stops, np.flatnonzero(chosen)[spans.owners])

    @cached_property
    def treads(self) -> Spans:
        """Where each collider surely carries the player. It stops them a little further out."""
        return self.rows.spans(self.polygons, self.gait.radius - MARGIN)

    @cached_property
    def decks(self) -> Spans:
        """The treads that are by the water."""
        (low, high), near = self.polygons.bounds(), np.zeros(len(self.colliders), bool)
        for first, last in self.town.pools:
            near |= ((low <= last + self.clearance) & (high >= first - self.clearance)).all(axis=1)
        return self.treads.only(near[self.treads.owners])

    @cached_property
    def cuts(self) -> Ints:
        """The keys at which anything changes. A collider on a slope is cut often, since its height does."""
        shore = self.deep.merged()
        spans = [self.rows.whole(), self.solids, self.land, self.limits, shore, self.decks]
        cuts = [keys for each in (*spans, *self.gateways.values()) for keys in (each.starts, each.stops)]
        land = self.town.terrain.triangles
        if land is not None and np.ptp(land[..., 1]) > MARGIN:
            solids = self.solids.merged()
            metres = float((x_of(solids.stops) - x_of(solids.starts)).sum())
            cuts.append(solids.cuts_every(metres // _MOST_SAMPLES + 1))
        return np.concatenate(cuts)

    def _lay_rows(self, limits: Polygons) -> None:
        town, land = self.town, self.town.terrain.triangles
        zones = Polygons.of([outline_of(shape) for shape in town.obstacles.zones])
        ends = [(end.x, end.z) for leaf in self.leaves.values() for end in (leaf.start, leaf.end)]
        ends += [(town.start.x, town.start.z), *(corner for pool in town.pools for corner in pool)]
        ends += [nodes[0].position[::2] for nodes in town.named.values()]
        things = np.concatenate([self.polygons.corners, zones.corners, np.array(ends)])
        around = _AROUND + self.clearance
        self.low, self.high = things.min(axis=0) - around, things.max(axis=0) + around
        bounds = [limits.corners] if len(limits.counts) else []
        bounds += [] if land is None else [land[:, :, ::2].reshape(-1, 2)]
        if bounds:
            self.low = np.max([each.min(axis=0) for each in bounds], axis=0)
            self.high = np.maximum(np.min([each.max(axis=0) for each in bounds], axis=0), self.low)

        low, high = self.polygons.bounds()
        depth = (high[:, 1] - low[:, 1] + 2 * self.clearance).sum()
        wished = max(depth / _SPANS, (self.high - self.low).prod() / _SQUARE_METRES, _FINEST)
        spacing = min(wished, _COARSEST, 0.58 * self.gait.radius)
        pools = [(low[1], high[1]) for low, high in town.pools if high[1] - low[1] < _LONGEST_POOL]
        near = (self.clearance + 0.5) * np.array([-1, 1])
        details = np.concatenate([things[:, 1:] + near, np.reshape(pools, (-1, 2))])
        low, high = zones.bounds()
        thin = ((low + high) / 2)[high[:, 1] - low[:, 1] < 3 * spacing, 1]
        thin = thin[(self.low[1] < thin) & (thin < self.high[1])]
        self.rows = Rows(self.low[1], self.high[1], spacing, details, thin, endless=not bounds)


def survey_of(town: Town, gait: Gait, movable: frozenset[str], gates: frozenset[str]) -> Survey:
    return _survey(town, build_of(gait), movable, gates)


def build_of(gait: Gait) -> Gait:
    """Without the figures that do not change where the player can go."""
    return Gait(jump=gait.jump, gravity=gait.gravity, eye_height=gait.eye_height, radius=gait.radius)


_survey = content_cache(8)(Survey)
