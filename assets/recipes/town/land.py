"""The terrain's triangles. They have corners on every edge that matters: roads, pads, fields, the shore."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import ceil, dist, floor, sqrt, tau

from mathutils import Vector, geometry
from mathutils.bvhtree import BVHTree

from recipes.town import plan, relief, shore
from recipes.town.districts import surveyed
from recipes.town.geometry import Plot, Spot, patches, step

SHORE_POINTS = 60
# The gap between corners, out to each distance beyond the town's limits.
GAPS = ((5, 3), (9, 24), (16, 70), (24, 210), (29, 600))


def triangulated(spots: list[Spot]) -> tuple[list[Spot], list[list[int]]]:
    """Delaunay triangles that face upwards."""
    corners, _, triangles, *_ = geometry.delaunay_2d_cdt([Vector(spot) for spot in spots], [], [], 0, 1e-4)
    return [(x, z) for x, z in corners], [triangle[::-1] for triangle in triangles]


def _edges() -> Iterator[tuple[Spot, float]]:
    """Spots that shape the ground, the most important first, each with the room that it needs."""
    for site in plan.SITES:
        yield from ((step(site.spot, tau * i / 28, site.yard + 0.6), 0.1) for i in range(28))
    for road, side in product(plan.ROADS, (1, -1)):
        verge = (step(spot, yaw, 0, side * (road.width / 2 + 0.3)) for spot, yaw in road.stations())
        yield from ((spot, 0.3) for spot in verge if not _on_floor(spot) and relief.off_road(spot) > 0.1)
    for pad in surveyed().pads:
        yield from ((spot, 0.5) for spot in pad.outline(3.2))
    for inland in (0, 2):
        yield from ((spot, 0.5) for spot in shore.ring(inland, SHORE_POINTS) + shore.islet_ring(inland, 10))
    yield from ((spot, 0.5) for spot in shore.ford())
    yield from ((spot, 1) for spot in shore.ring(-3, SHORE_POINTS // 2))
    for (_, field), margin in product(plan.FIELDS, (0.2, 1.4)):
        yield from ((spot, 0.8) for spot in field.outline(5, margin))
    yield from ((step(plan.CENTRE, tau * i / 120, relief.RIM), 1) for i in range(120))


def _on_floor(spot: Spot) -> bool:
    return any(dist(spot, site.spot) < site.floor for site in plan.SITES)


def _lattice() -> Iterator[tuple[Spot, float]]:
    inner = -1000
    for gap, outer in GAPS:
        count = ceil(min(relief.RIM, plan.DEPTH / 2 + outer) / gap / sqrt(0.75))
        for i, j in product(range(-count, count + 1), repeat=2):
            spot = (plan.CENTRE[0] + (i + j % 2 / 2) * gap, plan.CENTRE[1] + j * gap * sqrt(0.75))
            spot = step(spot, 9 * patches(spot, 1.7), gap * 0.16)
            if inner < plan.beyond_limits(spot) <= outer and dist(spot, plan.CENTRE) < relief.RIM - 14:
                hidden = _on_floor(spot) or relief.off_road(spot) < 1.4 or shore.inland(spot) < -5
                if not hidden or i % 3 == j % 3 == 0 > shore.inland(spot):
                    yield spot, 2
        inner = outer


def _spots() -> list[Spot]:
    cells: dict[tuple[int, int], list[Spot]] = defaultdict(list)
    for spot, room in (*_edges(), *_lattice()):
        i, j = floor(spot[0] / 2), floor(spot[1] / 2)
        around = product((i - 1, i, i + 1), (j - 1, j, j + 1))
        if all(dist(spot, other) >= room for cell in around for other in cells.get(cell, ())):
            cells[i, j].append(spot)
    return [spot for cell in cells.values() for spot in cell]


def _level(pad: Plot) -> float:
    """Nearer the height at the door than at the back, so that the path to the street is gentle."""
    if pad.distance(plan.WORKSHOP.centre) < 0:
        return plan.WORKSHOP_LEVEL
    for site in plan.SITES:
        if pad.distance(site.spot) < site.yard + 3:
            return site.level
    return 0.45 * relief.graded(pad.centre) + 0.55 * relief.graded(pad.at(0, pad.depth / 2 + 2.5))


@cache
def mesh() -> tuple[list[Vector], list[list[int]]]:
    pads = [(pad, _level(pad)) for pad in surveyed().pads]
    spots, triangles = triangulated(_spots())
    return [Vector((x, relief.graded((x, z), pads), z)) for x, z in spots], triangles


@cache
def _tree() -> BVHTree:
    return BVHTree.FromPolygons(*mesh())


def height(spot: Spot) -> float:
    # A ray can slip between two triangles exactly on their edge, so another is tried a hair to the side.
    hits = (_tree().ray_cast((spot[0] + a, 300, spot[1] + a / 3), (0, -1, 0))[0] for a in (0, 0.002, -0.005))
    return float(next(hit for hit in hits if hit is not None).y)


def on_ground(spot: Spot, lift: float = 0) -> Vector:
    return Vector((spot[0], height(spot) + lift, spot[1]))


def slope(spot: Spot, yaw: float, reach: float) -> float:
    """The rise for each metre towards `yaw`."""
    return (height(step(spot, yaw, reach)) - height(step(spot, yaw, -reach))) / (2 * reach)
