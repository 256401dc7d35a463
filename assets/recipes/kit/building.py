"""Pieces of buildings. Openings face the front and stand on the plane z = 0."""

from math import atan2, degrees, hypot

from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, loft, plate, prism
from recipes.palette import GLASS, GOLD, LEAF, PANE, PINK, STONE, TIMBER, WHITE, Colour, mix, shade


def walls(width: float, depth: float, height: float, rise: float, colour: Colour) -> Shape:
    """Gabled walls, the ridge running front to back, on a plinth deep enough for sloping ground."""
    x = width / 2
    body = prism([(-x, 0), (x, 0), (x, height), (0, height + rise), (-x, height)], depth, colour)
    plinth = box(width + 0.16, 1.7, depth + 0.16, STONE).at(y=-0.4)
    return darker_below(body + plinth, 0, height, 0.78)


def roof(width: float, depth: float, height: float, rise: float, colour: Colour) -> Shape:
    """Overlapping courses of tiles, to cover walls of the same measures."""
    course = (hypot(width / 2, rise) + 0.55) / 5
    slope = join(
        box(course + 0.06, 0.14, depth + 0.8, shade(colour, (1, 0.86, 0.95)[i % 3]))
        .turned(z=5)
        .at(course * (i + 0.5), 0.1)
        for i in range(5)
    )
    ridge = box(0.34, 0.24, depth + 0.9, shade(colour, 0.75)).at(y=0.1)
    return (slope.turned(z=-degrees(atan2(rise, width / 2))).both_sides() + ridge).at(y=height + rise)


def slab(width: float, height: float, depth: float, colour: Colour) -> Shape:
    """A box against a wall, with no back."""
    x, y = width / 2, height / 2
    rings = [[(-x, -y, z), (x, -y, z), (x, y, z), (-x, y, z)] for z in (0, depth)]
    return loft(rings, colour, caps=False) + plate(width, height, colour).at(z=depth)


def window(shutters: Colour | None = None, flowers: bool = False) -> Shape:
    glass = plate(0.76, 1, PANE).painted(lambda point, colour: mix(colour, GLASS, point.y * 0.6 + 0.2))
    bars = plate(0.06, 1, WHITE) + plate(0.76, 0.06, WHITE).at(y=0.12)
    shape = slab(0.94, 1.18, 0.06, WHITE) + glass.at(z=0.075) + bars.at(z=0.09)
    if shutters:
        shape += plate(0.4, 1.14, shutters).at(0.69, 0, 0.04).both_sides()
    if flowers:
        shape += slab(1.05, 0.2, 0.26, TIMBER).at(y=-0.68) + slab(0.95, 0.12, 0.22, LEAF).at(y=-0.52)
        shape += join(slab(0.13, 0.13, 0.25, PINK).turned(z=45).at(0.3 * i, -0.46) for i in (-1, 0, 1))
    return shape


def door(colour: Colour) -> Shape:
    shape = slab(1.3, 2.25, 0.1, WHITE).at(y=1.32) + plate(1.02, 2.05, colour).at(0, 1.27, 0.115)
    shape += plate(0.55, 0.5, GLASS).at(0, 1.85, 0.13) + plate(0.09, 0.09, GOLD).at(0.36, 1.2, 0.13)
    return shape + slab(1.6, 1, 0.45, STONE).at(y=-0.26)


def chimney(height: float, colour: Colour) -> Shape:
    return box(0.7, height, 0.7, colour).at(y=height / 2) + box(0.88, 0.16, 0.88, STONE).at(y=height)
