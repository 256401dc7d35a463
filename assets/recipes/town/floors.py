"""The floors of the three sites and the school's yard."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import degrees, hypot, tau
from random import Random

from recipes.kit.shape import Shape, join, polygon
from recipes.palette import GOLD, INK, TEAL, WHITE, Colour, shade, srgb
from recipes.town import land, plan
from recipes.town.geometry import Plot, Spot, patches, step

Course = tuple[float, Colour, Colour]  # its outer radius, and the two colours that alternate round it

CREAM, SANDSTONE, HONEY = srgb("#F3E2BF"), srgb("#E4CBA2"), srgb("#DDB583")
BRICK, SLATE, CLAY = srgb("#CD8560"), srgb("#B5A794"), srgb("#DCC48F")
CHALK, CONCRETE, SAGE = srgb("#FCEFC8"), srgb("#FFEDB4"), srgb("#BFD184")
GRAVEL = srgb("#DCC384")
SLAB, JOINT, HAZARD = 1.4, 0.05, 0.3


def floors() -> Shape:
    sites = zip(plan.SITES, (_square(), _works_yard(), _farmyard()), strict=True)
    laid = join(floor.at(site.spot[0], site.level + plan.PAVING, site.spot[1]) for site, floor in sites)
    return laid + _playground()


def _flat(spots: Sequence[Spot], colour: Colour) -> Shape:
    return polygon([(x, 0, z) for x, z in spots], colour)


def _spot(index: float, count: int, radius: float) -> Spot:
    return step((0, 0), tau * index / count, radius)


def _slabs(count: int, courses: Sequence[Course], inner: float = 0) -> Shape:
    """Chequered rings. They share their corners, so nothing shows between them."""
    slabs = Shape()
    for ring, (outer, *colours) in enumerate(courses):
        for i in range(count):
            corners = ((i, inner), (i, outer), (i + 1, outer), (i + 1, inner))
            slabs += _flat([_spot(j, count, radius) for j, radius in corners], colours[(i + ring) % 2])
        inner = outer
    return slabs


def _rosette(count: int, heart: Course, courses: Sequence[Course]) -> Shape:
    """Rings of triangles that point out and in by turns. Two of a colour, back to back, make a diamond."""
    stones, inner = _slabs(count, [heart]), heart[0]
    for ring, (outer, outward, inward) in enumerate(courses):
        for i in (j + ring / 2 for j in range(count)):
            tip, foot = _spot(i + 0.5, count, outer), _spot(i + 1, count, inner)
            stones += _flat([_spot(i, count, inner), tip, foot], outward)
            stones += _flat([foot, tip, _spot(i + 1.5, count, outer)], inward)
        inner = outer
    return stones


def _square() -> Shape:
    edge = plan.SQUARE_SITE.floor
    courses = [(2.8, BRICK, BRICK), (4.1, HONEY, CREAM), (5.4, CREAM, SANDSTONE), (6.8, SANDSTONE, HONEY)]
    courses += [(7.3, BRICK, BRICK), (9.3, HONEY, CREAM), (11.3, CREAM, HONEY), (11.8, BRICK, BRICK)]
    courses += [(14.2, SANDSTONE, CREAM), (edge - 0.5, CREAM, SANDSTONE), (edge, SLATE, SLATE)]
    return _rosette(32, (2.4, CREAM, HONEY), courses).mottled(0.05, 3)


def _works_yard() -> Shape:
    """Six slabs by six, of which the middle four give way to the footing and its border."""
    cells = [(i, j) for i, j in product(range(-3, 3), repeat=2) if not {i, j} <= {-1, 0}]
    slabs = join(_jointed_slab().mottled(0.09, n).at(i * SLAB, 0, j * SLAB) for n, (i, j) in enumerate(cells))
    plinth = _flat(Plot((0, 0), radius=SLAB - HAZARD).corners(), shade(CONCRETE, 0.8))
    return (slabs + plinth + _hazard_stripes().around(4) + _gravel()).turned(y=degrees(plan.PYLON_SITE.yaw))


def _jointed_slab() -> Shape:
    near = SLAB - JOINT
    joint = [(0, near), (0, SLAB), (SLAB, SLAB), (SLAB, 0), (near, 0), (near, near)]
    return _flat([(0, 0), (0, near), (near, near), (near, 0)], CONCRETE) + _flat(joint, shade(CONCRETE, 0.5))


def _hazard_stripes() -> Shape:
    """One side of the border. The stripes slant as its mitred end does."""
    inner = SLAB - HAZARD
    stops = [inner * (i / 4 - 1) for i in range(9)]
    stripes = (
        _flat([(a, inner), (a + HAZARD, SLAB), (b + HAZARD, SLAB), (b, inner)], INK if i % 2 else GOLD)
        for i, (a, b) in enumerate(pairwise(stops))
    )
    return join(stripes) + _flat([(-inner, inner), (-SLAB, SLAB), (HAZARD - inner, SLAB)], GOLD)


def _gravel() -> Shape:
    """From the slabs to a ragged edge, which covers the ends of the roads."""
    random, spokes = Random(4), []
    for x, z in Plot((0, 0), radius=3 * SLAB).outline(SLAB):
        reach = max(plan.PYLON_SITE.floor, hypot(x, z) + 0.7) + random.uniform(-0.1, 0.75)
        spokes.append(((x, z), (x * reach / hypot(x, z), z * reach / hypot(x, z))))
    gravel = join(_flat([*a, *b[::-1]], GRAVEL) for a, b in pairwise([*spokes, spokes[0]]))
    return gravel.smoothed().painted(lambda p, c: shade(c, 0.92 + 0.4 * patches((p.x, p.z), 0.9)))


def _farmyard() -> Shape:
    edge = plan.FARM_SITE.floor
    courses = [(3.3, GOLD, CHALK), (4.5, CHALK, SAGE), (edge - 0.35, SAGE, CHALK), (edge, BRICK, BRICK)]
    return _rosette(22, (2.2, HONEY, SANDSTONE), courses).mottled(0.05)


def _playground() -> Shape:
    yard = plan.SCHOOL_YARD
    ground = _flat(Plot((0, -0.5), yard.width, yard.depth + 1).corners(), CLAY)
    court = _slabs(16, [(2.8, WHITE, WHITE)], 2.6) + _slabs(10, [(1.1, TEAL, GOLD)])
    hopscotch = join(_flat(Plot((5.6, z * 0.8), 0.7, 0.7).corners(), TEAL) for z in range(-3, 4))
    laid = (ground + (court + hopscotch).at(y=0.012)).turned(y=yard.yaw * 360 / tau)
    return laid.at(*land.on_ground(yard.centre, 0.03))
