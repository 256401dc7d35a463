"""Leafy masses, and the single leaves and blades that break their outline."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, sqrt
from random import Random

import bmesh
from mathutils import Vector

from recipes.kit.shading import GOLDEN_ANGLE
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import blob, lathe
from recipes.palette import Colour, mix, srgb

Lump = tuple[float, float, float, float]  # x, y, z and radius
SQUASH = 0.86


@dataclass(frozen=True)
class Tones:
    """A plant's colours, from its cool underside to its warm top."""

    under: Colour
    middle: Colour
    top: Colour

    def at(self, rise: float) -> Colour:
        return (
            mix(self.under, self.middle, rise * 2) if rise < 0.5 else mix(self.middle, self.top, rise * 2 - 1)
        )

    def over(self, shape: Shape, low: float, high: float) -> Shape:
        return shape.painted(lambda point, _: self.at((point.y - low) / (high - low)))


def tones(under: str, middle: str, top: str) -> Tones:
    return Tones(srgb(under), srgb(middle), srgb(top))


def spread(count: int) -> list[Vector]:
    """Directions spaced evenly over a sphere, from the top down."""
    heights = [1 - 2 * (i + 0.5) / count for i in range(count)]
    rings = [(sqrt(1 - y * y), y, i * GOLDEN_ANGLE) for i, y in enumerate(heights)]
    return [Vector((r * cos(a), y, r * sin(a))) for r, y, a in rings]


def hull(points: Sequence[Vector], colour: Colour) -> Shape:
    mesh = bmesh.new()
    bmesh.ops.convex_hull(mesh, input=[mesh.verts.new(point) for point in points])
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces[:])
    shape = join(polygon([vertex.co for vertex in face.verts], colour) for face in mesh.faces)
    mesh.free()
    return shape


def ball(corners: int, colour: Colour) -> Shape:
    """A smooth ball of radius 1. Fewer than twelve corners would crease, and so cost more vertices."""
    return (blob(1.1, colour).turned(x=90) if corners <= 12 else hull(spread(corners), colour)).smoothed()


def dome(colour: Colour) -> Shape:
    """A ball of radius 1 with no underside, in 15 triangles."""
    return Shape(tuple(face for face in ball(12, colour).faces if min(c.y for c in face.corners) > -1))


def cone(radius: float, low: float, high: float, colour: Colour, sides: int) -> Shape:
    return lathe([(radius, low), (0, high)], colour, sides, caps=False)


def crown(lumps: Sequence[Lump], colours: Tones, corners: int, sprigs: int = 0, floor: float = -9) -> Shape:
    """Overlapping balls, each with its own light top, less the faces buried in each other or below `floor`."""
    random = Random(len(lumps))
    low = min(y - radius * SQUASH for _, y, _, radius in lumps)
    high = max(y + radius * SQUASH for _, y, _, radius in lumps)
    largest = max(radius for *_, radius in lumps)
    faces = []
    for lump in lumps:
        x, y, z, radius = lump
        others = [other for other in lumps if other != lump]
        puff = ball(round(corners * radius / largest), colours.middle).turned(y=random.uniform(0, 360))
        puff = puff.scaled(radius, radius * SQUASH, radius).at(x, y, z)
        faces += [
            face
            for face in _lit(puff, lump, colours, low, high, random.uniform(-0.05, 0.05)).faces
            if not all(c.y < floor or any(_depth(c, other) < 0.9 for other in others) for c in face.corners)
        ]
    mass = Shape(tuple(faces))
    return mass + _sprigs(mass, lumps, colours, sprigs, largest * 0.3, random)


def surface(lumps: Sequence[Lump], count: int) -> list[Vector]:
    """Points spread over the outside of a crown, where fruit can hang."""
    points = [
        Vector((x + way.x * radius, y + way.y * radius * SQUASH, z + way.z * radius))
        for x, y, z, radius in lumps
        for way in spread(24)
        if -0.6 < way.y < 0.6
    ]
    outside = [point for point in points if all(_depth(point, lump) > 0.99 for lump in lumps)]
    return Random(count).sample(outside, count)


def kite(length: float, width: float, colour: Colour, widest: float = 0.45) -> Shape:
    """An upright leaf or ear that grows from the origin, and is seen from the front only."""
    y = length * widest
    return polygon([(0, 0, 0), (width / 2, y, 0), (0, length, 0), (-width / 2, y, 0)], colour)


def blade(length: float, width: float, colour: Colour) -> Shape:
    return polygon([(-width / 2, 0, 0), (width / 2, 0, 0), (0, length, 0)], colour)


def _depth(point: Vector, lump: Lump) -> float:
    """0 at a lump's centre, and 1 on its surface."""
    x, y, z, radius = lump
    return float(Vector((point.x - x, (point.y - y) / SQUASH, point.z - z)).length / radius)


def _lit(puff: Shape, lump: Lump, colours: Tones, low: float, high: float, lift: float) -> Shape:
    _, y, _, radius = lump

    def paint(point: Vector, _: Colour) -> Colour:
        own = 0.5 + (point.y - y) / (2 * radius * SQUASH)
        return colours.at(0.55 * own + 0.5 * (point.y - low) / (high - low) + lift)

    return puff.painted(paint)


def _sprigs(
    mass: Shape, lumps: Sequence[Lump], colours: Tones, count: int, size: float, random: Random
) -> Shape:
    return Shape()
