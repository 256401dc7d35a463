"""Keeps track of what stands where, so that nothing is placed in the way of something else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, cos, dist, floor, pi, sin, tau
from random import Random

import numpy as np
from numpy.typing import NDArray

from recipes.town import plan, shore
from recipes.town.catalogue import KINDS, SPREADS
from recipes.town.geometry import Plot, Spot, bearing, between, step, strip

Cells = tuple[NDArray[np.int64], NDArray[np.int64]]

CELL = 0.4
GRID = (3000, 3000)  # negative indices wrap round, so it reaches half as far each way
PASSAGE = 1.5
EAVES = 0.6  # kept between a crown and the pad of a building
SMALLEST_TREE = 0.7


@dataclass(frozen=True)
class Placement:
    district: str
    model: str
    spot: Spot
    yaw: float
    scale: float
    stretch: float  # along its own X
    lift: float


def _cells(plot: Plot, margin: float = 0) -> Cells:
    xs, zs = zip(*plot.corners(margin), strict=True)
    i, j = np.mgrid[
        floor(min(xs) / CELL) : ceil(max(xs) / CELL), floor(min(zs) / CELL) : ceil(max(zs) / CELL)
    ]
    x, z = i * CELL - plot.centre[0], j * CELL - plot.centre[1]
    across = np.abs(x * cos(plot.yaw) - z * sin(plot.yaw)) - plot.width / 2
    along = np.abs(x * sin(plot.yaw) + z * cos(plot.yaw)) - plot.depth / 2
    inside = np.hypot(across.clip(0), along.clip(0)) < plot.radius + margin + CELL / 4
    return i[inside], j[inside]


class Survey:
    def __init__(self) -> None:
        self.random, self.district = Random(0), ""
        self.placements: list[Placement] = []
        self.pads: list[Plot] = []
        self.paths: list[Plot] = []
        self._floor = np.zeros(GRID, bool)  # where nothing more may stand
        self._air = np.zeros(GRID, bool)  # where nothing more may be tall
        self._open = np.zeros(GRID, bool)  # where nothing may be solid
        self._passages = np.zeros(GRID, bool)  # round solid things

    def begin(self, district: str) -> None:
        """Each district has its own chance, so that a change to one leaves the others much as they were."""
        self.random, self.district = Random(district), district

    def keep_bare(self, plot: Plot) -> None:
        self._floor[_cells(plot)] = True

    def keep_low(self, plot: Plot) -> None:
        self._air[_cells(plot)] = True

    def keep_open(self, plot: Plot) -> None:
        self._open[_cells(plot)] = True

    def pave(self, start: Spot, end: Spot, width: float = 1.2) -> None:
        self.paths.append(strip(start, end, width))
        self.keep_bare(self.paths[-1])

    def put(
        self, model: str, spot: Spot, yaw: float, scale: float = 1, stretch: float = 1, lift: float = 0
    ) -> Plot:
        kind = KINDS[model]
        plot = Plot(spot, kind.width * scale * stretch, kind.depth * scale, yaw)
        self.placements.append(Placement(self.district, model, spot, yaw, scale, stretch, lift))
        self.keep_bare(plot)
        if kind.footing == "pad":
            self.pads.append(Plot(spot, plot.width + 0.6, plot.depth + 0.6, yaw))
            self.keep_low(plot)
        if kind.crown:
            self.keep_low(Plot(spot, radius=kind.crown * scale))
        if kind.solid:
            self._passages[_cells(plot, PASSAGE)] = True
        return plot

    def offer(
        self, model: str, spot: Spot, yaw: float, scale: float = 1, stretch: float = 1, apart: bool = False
    ) -> Plot | None:
        """Place a model if there is room. One that stands `apart` leaves a way between itself and others."""
        kind = KINDS[model]
        if kind.footing != "afloat" and model != "reeds" and shore.inland(spot) < 1 + kind.width / 2:
            return None
        cells = _cells(Plot(spot, kind.width * scale * stretch, kind.depth * scale, yaw))
        in_the_way = self._open[cells].any() or (apart and self._passages[cells].any())
        if self._floor[cells].any() or (kind.solid and in_the_way):
            return None
        if kind.crown and self._air[_cells(Plot(spot, radius=kind.crown * scale))].any():
            return None
        return self.put(model, spot, yaw, scale, stretch)

    def plant(self, model: str, spot: Spot, size: float = 1) -> bool:
        """Offer a copy of varied size and turn."""
        yaw, scale = self.random.uniform(0, tau), size * self.random.uniform(0.85, 1.2)
        return self.offer(model, spot, yaw, scale, apart=True) is not None

    def scatter(self, models: str, count: int, centre: Spot, spread: float, size: float = 1) -> None:
        """Plant up to `count` of the models named, thickest at the centre."""
        for _ in range(count * 8):
            spot = step(centre, self.random.uniform(0, tau), spread * self.random.random() ** 0.65)
            if count and plan.beyond_limits(spot) < 12:
                count -= self.plant(self.pick(models), spot, size)

    def line(self, model: str, joints: Iterable[Spot], scale: float = 1) -> None:
        """Lengths of fence, hedge or wall from each joint to the next, with gaps where there is no room."""
        for a, b in pairwise(joints):
            self.offer(model, between(a, b, 0.5), bearing(a, b) - pi / 2, scale, dist(a, b) / 3 / scale)

    def prune(self) -> None:
        """Shrink each tree until its crown is clear of every building, or fell it."""
        kept = []
        for thing in self.placements:
            if thing.model in SPREADS:
                fits = (min(pad.distance(thing.spot) for pad in self.pads) - EAVES) / SPREADS[thing.model]
                if fits >= min(thing.scale, SMALLEST_TREE):
                    kept.append(replace(thing, scale=min(thing.scale, fits)))
            else:
                kept.append(thing)
        self.placements = kept

    def pick(self, models: str) -> str:
        return self.random.choice(models.split())

    def spots_of(self, models: Sequence[str]) -> list[Spot]:
        return [placement.spot for placement in self.placements if placement.model in models]
