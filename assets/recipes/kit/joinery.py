"""Posts, boards and beams, without the faces that nobody sees."""

from math import sqrt

from mathutils import Vector

from recipes.kit.shape import Point, Shape, polygon
from recipes.kit.solids import loft
from recipes.palette import Colour


def block(width: float, depth: float, low: float, high: float, colour: Colour, inset: float = 0) -> Shape:
    """An upright box with no underside, narrower at the top by `inset` all round."""
    rings = [
        [(-x, y, z), (x, y, z), (x, y, -z), (-x, y, -z)]
        for x, y, z in ((width / 2, low, depth / 2), (width / 2 - inset, high, depth / 2 - inset))
    ]
    return loft(rings, colour, caps=False) + polygon(rings[1], colour)


def post(width: float, height: float, colour: Colour) -> Shape:
    """It is sunk far enough for sloping ground."""
    return block(width, width, -0.4, height, colour)


def beam(start: Point, end: Point, width: float, height: float, colour: Colour, caps: bool = False) -> Shape:
    """A bar of rectangular section, whose width is level."""
    along = (Vector(end) - Vector(start)).normalized()
    side = Vector((1, 0, 0)) if abs(along.y) > 0.999 else Vector((0, 1, 0)).cross(along).normalized()
    x, y = side * width / 2, along.cross(side) * height / 2
    rings = [[p - x - y, p + x - y, p + x + y, p - x + y] for p in (Vector(start), Vector(end))]
    return loft(rings, colour, caps=caps)


def ribbon(start: Point, end: Point, width: float, colour: Colour) -> Shape:
    """A flat bar that faces the front, and is seen from both sides."""
    a, b = Vector(start), Vector(end)
    side = (b - a).cross(Vector((0, 0, 1))).normalized() * width / 2
    return polygon([a + side, b + side, b - side, a - side], colour).two_faced()


def tile(width: float, depth: float, colour: Colour) -> Shape:
    """A level rectangle, seen from above."""
    x, z = width / 2, depth / 2
    return polygon([(-x, 0, z), (x, 0, z), (x, 0, -z), (-x, 0, -z)], colour)


def bead(radius: float, colour: Colour) -> Shape:
    """The cheapest thing that passes for round: six triangles."""
    x = radius * sqrt(3) / 2
    waist = [(0, 0, radius), (x, 0, -radius / 2), (-x, 0, -radius / 2)]
    return loft([[(0, -radius, 0)] * 3, waist, [(0, radius, 0)] * 3], colour, caps=False)
