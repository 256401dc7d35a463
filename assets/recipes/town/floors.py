"""The floors of the three sites and the school's yard."""

from collections.abc import Sequence
from math import tau

from recipes.kit.shape import Shape, join, polygon
from recipes.palette import GOLD, METAL, TEAL, WHITE, Colour, srgb
from recipes.town import land, plan
from recipes.town.geometry import Plot, Spot, step

Course = tuple[float, Colour, Colour]  # its outer radius, and the two colours that alternate round it

CREAM, SANDSTONE, HONEY = srgb("#F3E2BF"), srgb("#E4CBA2"), srgb("#DDB583")
BRICK, SLATE, CLAY = srgb("#CD8560"), srgb("#B5A794"), srgb("#DCC48F")
CHALK, CONCRETE, SAGE = srgb("#FCEFC8"), srgb("#E6CF9E"), srgb("#BFD184")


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
    edge = plan.PYLON_SITE.floor
    courses = [(2.7, CONCRETE, CONCRETE), (3, GOLD, METAL), (4, CHALK, CONCRETE), (5, CHALK, CONCRETE)]
    courses += [(edge - 0.35, CHALK, CONCRETE), (edge, TEAL, TEAL)]
    return _slabs(24, courses).mottled(0.04)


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
