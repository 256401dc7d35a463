"""The floors of the three sites and the school's yard."""

from itertools import pairwise
from math import dist, tau
from random import Random

from mathutils import Vector

from recipes.kit.shape import Face, Shape, join, polygon
from recipes.palette import GOLD, PATH, STONE, TEAL, WHEAT, WHITE, Colour, mix, shade, srgb
from recipes.town import land, plan
from recipes.town.geometry import Plot, Spot, patches, ramp, step

SANDSTONE, BRICK, SLATE = srgb("#E4CBA2"), srgb("#CD8F68"), srgb("#B5A794")
GRAVEL, CONCRETE = srgb("#BCAE92"), srgb("#D0C8B4")
EARTH, CLAY = srgb("#C9A470"), srgb("#DCC48F")


def floors() -> Shape:
    sites = zip(plan.SITES, (_paving(), _works_yard(), _farmyard()), strict=True)
    laid = join(floor.at(site.spot[0], site.level + plan.PAVING, site.spot[1]) for site, floor in sites)
    return laid + _playground()


def tracked(spot: Spot, road: Colour) -> Colour:
    """A road takes on the colour of the yard that it runs into."""
    for site, colour in zip(plan.SITES, (SANDSTONE, GRAVEL, EARTH), strict=True):
        road = mix(road, colour, ramp(dist(spot, site.spot) - site.floor, 6, 0))
    return road


def _flat(spots: list[Spot], colour: Colour, y: float = 0) -> Shape:
    return polygon([(x, y, z) for x, z in spots], colour)


def _course(inner: float, outer: float, count: int, colours: list[Colour], y: float = 0) -> Shape:
    stones = Shape()
    for i in range(count):
        start, end = tau * i / count + inner, tau * (i + 1) / count + inner
        corners = ((start, inner), (start, outer), (end, outer), (end, inner))
        stones += _flat([step((0, 0), *corner) for corner in corners], colours[i % len(colours)], y)
    return stones


def _paving() -> Shape:
    """Courses of sandstone between bands of brick, round a sunburst."""
    edge = plan.SQUARE_SITE.floor
    radii = (2.6, 3.1, 4, 4.9, 5.8, 6.7, 7.2, 8.2, 9.2, 10.2, 11.2, 11.8, 13.4, 15, edge - 0.5, edge)
    stones = _course(0, 2.6, 16, [SANDSTONE, mix(SANDSTONE, BRICK, 0.6)])
    for inner, outer in pairwise(radii):
        colour = SLATE if outer == edge else BRICK if outer - inner < 0.7 else SANDSTONE
        stones += _course(inner, outer, round(14 + outer * 2.2), [colour])
    # The courses are polygons that do not quite meet, and this shows between them as their joints.
    bed = _flat([step((0, 0), tau * i / 40, edge) for i in range(40)], shade(SANDSTONE, 0.7), -0.012)
    return stones.mottled(0.14, 3) + bed


def _patchy(radius: float, dark: Colour, light: Colour, layer: int) -> Shape:
    """A ragged disc of loose ground."""
    spots = [(0.0, 0.0)]
    for share, count in ((0.22, 10), (0.37, 16), (0.53, 22), (0.69, 28), (0.85, 34), (1, 44)):
        ring = [step((0, 0), tau * i / count, radius * share) for i in range(count)]
        spots += [step(spot, 9 * patches(spot, 1.3, layer), 0.3 if share == 1 else 0.55) for spot in ring]
    spots, triangles = land.triangulated(spots)
    colours = [mix(dark, light, 0.5 + 1.5 * patches(spot, 3.7, layer)) for spot in spots]
    corners = [Vector((x, -0.008, z)) for x, z in spots]
    faces = (Face(tuple(corners[i] for i in t), tuple(colours[i] for i in t)) for t in triangles)
    return Shape(tuple(faces)).mottled(0.06, layer)


def _litter(count: int, radius: float, width: float, length: float, colour: Colour) -> Shape:
    random = Random(count)
    spots = [
        step((0, 0), random.uniform(0, tau), radius * random.uniform(0.1, 1) ** 0.5) for _ in range(count)
    ]
    bits = (Plot(spot, width, length * random.uniform(0.6, 1.4), random.uniform(0, tau)) for spot in spots)
    return join(_flat(bit.corners(), colour) for bit in bits).mottled(0.25)


def _works_yard() -> Shape:
    slabs = join(
        _flat(Plot((x * 2.05, z * 2.05), 2, 2).corners(), CONCRETE) for x in (-1, 0, 1) for z in (-1, 0, 1)
    )
    marks = join(_flat(Plot((x * 0.8, 3.4), 0.45, 0.25).corners(), GOLD) for x in range(-4, 5)).around(4)
    # The covers of the cable trench make a path to the pylon.
    slabs += join(
        _flat(Plot((0, side * (4.4 + i * 1.3)), 1.5, 1.2).corners(), CONCRETE)
        for side in (1, -1)
        for i in range(7)
    )
    pad = (slabs.mottled(0.1) + marks).turned(y=plan.PYLON_SITE.yaw * 360 / tau)
    gravel = _patchy(plan.PYLON_SITE.floor, shade(GRAVEL, 0.7), shade(GRAVEL, 1.12), 2)
    return gravel + pad + _litter(64, 12.5, 0.16, 0.22, shade(STONE, 0.75)).at(y=-0.003)


def _farmyard() -> Shape:
    earth = _patchy(plan.FARM_SITE.floor, shade(EARTH, 0.76), mix(EARTH, PATH, 0.6), 3)
    bricks = _course(2.9, 3.4, 26, [BRICK]) + _course(0, 2.9, 13, [mix(SANDSTONE, EARTH, 0.5)])
    return earth + bricks.mottled(0.12) + _litter(60, 13.5, 0.05, 0.5, WHEAT).at(y=-0.003)


def _playground() -> Shape:
    yard = plan.SCHOOL_YARD
    ground = _flat(Plot((0, -0.5), yard.width, yard.depth + 1).corners(), CLAY)
    court = _course(2.6, 2.8, 20, [WHITE], 0.012) + _course(0, 1.1, 10, [TEAL, GOLD], 0.012)
    hopscotch = join(_flat(Plot((5.6, z * 0.8), 0.7, 0.7).corners(), TEAL, 0.012) for z in range(-3, 4))
    laid = (ground + court + hopscotch).turned(y=yard.yaw * 360 / tau)
    return laid.at(*land.on_ground(yard.centre, 0.03))
