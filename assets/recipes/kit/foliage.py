"""Leafy masses, and the single leaves and blades that break their outline."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import atan2, cos, sin, sqrt
from random import Random

import bmesh
from mathutils import Vector

from recipes.kit.shading import GOLDEN_ANGLE
from recipes.kit.shape import Face, Shape, join, polygon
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


def mound(triangles: int, colour: Colour) -> Shape:
    """The top of a smooth ball of 20 triangles. It is tilted, since upright it has sheer sides."""
    faces = sorted(ball(12, colour).turned(x=13, z=7).faces, key=lambda face: -sum(c.y for c in face.corners))
    return Shape(tuple(faces[:triangles]))


def faceted(shape: Shape) -> Shape:
    """Flat faces that differ a little in tone, which suggests leaves from close by."""
    return Shape(tuple(replace(face, smooth=False) for face in shape.faces)).mottled(0.1)


def cone(radius: float, low: float, high: float, colour: Colour, sides: int) -> Shape:
    return lathe([(radius, low), (0, high)], colour, sides, caps=False)


def crown(lumps: Sequence[Lump], colours: Tones, corners: int, triangles: int, floor: float = -9) -> Shape:
    """Overlapping balls, each with its own light top. Only the most exposed `triangles` are kept."""
    random = Random(len(lumps))
    low = min(y - radius * SQUASH for _, y, _, radius in lumps)
    high = max(y + radius * SQUASH for _, y, _, radius in lumps)
    largest = max(radius for *_, radius in lumps)
    ranked: list[tuple[float, Face]] = []
    for lump in lumps:
        x, y, z, radius = lump
        others = [other for other in lumps if other != lump]
        puff = ball(round(corners * radius / largest), colours.middle)
        puff = puff.turned(x=26, y=random.uniform(0, 360))
        puff = puff.scaled(radius, radius * SQUASH, radius).at(x, y, z)
        puff = _lit(puff, lump, colours, low, high, random.uniform(-0.05, 0.05))
        seen = (f for f in puff.faces if not any(_buried(f, other) for other in others))
        ranked += [(_exposure(face, others, floor), face) for face in seen]
    ranked.sort(key=lambda entry: -entry[0])
    return Shape(tuple(face for _, face in ranked[:triangles]))


def surface(lumps: Sequence[Lump], count: int) -> list[Vector]:
    """Points spread over the outside of a crown, where fruit can hang."""
    points = [
        Vector((x, y, z)) + Vector((way.x, way.y * SQUASH, way.z)) * radius * 0.96
        for x, y, z, radius in lumps
        for way in spread(24)
        if -0.45 < way.y < 0.55
    ]
    outside = [point for point in points if all(_depth(point, lump) > 0.95 for lump in lumps)]
    outside.sort(key=lambda point: atan2(point.x, point.z))
    return [outside[i * len(outside) // count] for i in range(count)]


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


def _buried(face: Face, lump: Lump) -> bool:
    """A ball's flat faces lie a little inside its radius."""
    return all(_depth(corner, lump) < 0.88 for corner in face.corners)


def _exposure(face: Face, others: Sequence[Lump], floor: float) -> float:
    """How far its freest corner is from being buried."""
    above = [corner for corner in face.corners if corner.y > floor]
    return max((min((_depth(corner, other) for other in others), default=1) for corner in above), default=0)


def _lit(puff: Shape, lump: Lump, colours: Tones, low: float, high: float, lift: float) -> Shape:
    _, y, _, radius = lump

    def paint(point: Vector, _: Colour) -> Colour:
        own = 0.5 + (point.y - y) / (2 * radius * SQUASH)
        return colours.at(0.55 * own + 0.5 * (point.y - low) / (high - low) + lift)

    return puff.painted(paint)
