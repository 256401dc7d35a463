"""Paint with no thickness, which faces the front. Each coat lies `COAT` in front of the last."""

from math import cos, sin, tau
from random import Random

from mathutils import Vector, geometry

from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import Outline
from recipes.palette import Colour

COAT = 0.002


def coats(*layers: Shape) -> Shape:
    return join(layer.at(z=COAT * number) for number, layer in enumerate(layers, 1))


def flat(outline: Outline, colour: Colour) -> Shape:
    """An outline, wound either way."""
    area = sum(outline[i - 1][0] * y - x * outline[i - 1][1] for i, (x, y) in enumerate(outline))
    return polygon([(x, y, 0) for x, y in (outline if area > 0 else outline[::-1])], colour, smooth=True)


def dot(radius: float, colour: Colour, sides: int = 12) -> Shape:
    angles = [tau * (i + 0.5) / sides for i in range(sides)]
    return flat([(radius * cos(a), radius * sin(a)) for a in angles], colour)


def blotch(radius: float, colour: Colour, seed: int) -> Shape:
    """A ragged patch."""
    random = Random(seed)
    rays = [(radius * random.uniform(0.6, 1), tau * i / 11) for i in range(11)]
    return flat([(r * cos(a), r * sin(a)) for r, a in rays], colour)


def stroke(path: Outline, width: float, colour: Colour, taper: float = 0) -> Shape:
    """A line with mitred corners, which has lost the share `taper` of its width by its end."""
    points = [Vector(point) for point in path]
    legs = [(points[i + 1] - points[i]).normalized() for i in range(len(points) - 1)]
    edges = []
    for i, (point, before, after) in enumerate(zip(points, [legs[0], *legs], [*legs, legs[-1]], strict=True)):
        along = (before + after).normalized()
        half = width / 2 * (1 - taper * i / len(legs)) / max(along.dot(after), 0.5)
        left = Vector((-along.y, along.x)) * half
        edges.append((point - left, point + left))
    return join(flat([edges[i][0], *edges[i + 1], edges[i][1]], colour) for i in range(len(legs)))


def printed(solid: Shape) -> Shape:
    """Only the front of a solid emblem, pressed flat."""
    front = (face for face in solid.faces if geometry.normal(face.corners).z > 0.99)
    return join(flat([(corner.x, corner.y) for corner in face.corners], face.colours[0]) for face in front)
