"""The basic solids. Each is centred on the origin unless it is given by its points."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, sin, tau
from random import Random

import bmesh
from mathutils import Vector

from recipes.kit.shape import Point, Shape, join, polygon
from recipes.palette import Colour

Outline = Sequence[tuple[float, float]]


def loft(rings: Sequence[Sequence[Point]], colour: Colour, smooth: bool = False, caps: bool = True) -> Shape:
    """A skin over rings of equal length, each anticlockwise when looked at from the next."""
    skin = join(
        polygon((near[i - 1], near[i], far[i], far[i - 1]), colour, smooth)
        for near, far in pairwise(rings)
        for i in range(len(near))
    )
    return skin + polygon(rings[0][::-1], colour) + polygon(rings[-1], colour) if caps else skin


def lathe(profile: Outline, colour: Colour, sides: int = 12, caps: bool = True) -> Shape:
    """Spin (radius, height) pairs, listed from the bottom up, about the vertical axis."""
    angles = [tau * (i + 0.5) / sides for i in range(sides)]
    rings = [[(radius * sin(a), y, radius * cos(a)) for a in angles] for radius, y in profile]
    return loft(rings, colour, smooth=sides >= 10, caps=caps)


def drum(radius: float, height: float, colour: Colour, sides: int = 12, bevel: float = 0) -> Shape:
    """An upright cylinder."""
    top = height / 2
    profile = [(radius - bevel, -top), (radius, bevel - top), (radius, top - bevel), (radius - bevel, top)]
    return lathe(profile, colour, sides)


def disc(radius: float, depth: float, colour: Colour, sides: int = 12, bevel: float = 0) -> Shape:
    """A cylinder that faces the front."""
    return drum(radius, depth, colour, sides, bevel).turned(x=90)


def ring(radius: float, thickness: float, colour: Colour, sides: int = 16, facets: int = 4) -> Shape:
    """A torus that faces the front."""
    angles = [tau * i / facets for i in range(facets + 1)]
    profile = [(radius + thickness * cos(a), thickness * sin(a)) for a in angles]
    return lathe(profile, colour, sides, caps=False).turned(x=90)


def tube(points: Sequence[Point], radius: float, colour: Colour, sides: int = 8, caps: bool = True) -> Shape:
    path = [Vector(point) for point in points]
    legs = [(b - a).normalized() for a, b in pairwise(path)]
    angles = [tau * (i + 0.5) / sides for i in range(sides)]
    across = legs[0].orthogonal()
    rings = []
    for point, before, after in zip(path, [legs[0], *legs], [*legs, legs[-1]], strict=True):
        along = (before + after).normalized()
        across = (across - across.project(along)).normalized()
        rings.append([point + (across * cos(a) + along.cross(across) * sin(a)) * radius for a in angles])
    return loft(rings, colour, smooth=sides >= 8, caps=caps)


def strut(start: Point, end: Point, radius: float, colour: Colour, sides: int = 4) -> Shape:
    """A cheap bar whose open ends are hidden in what it joins."""
    return tube([start, end], radius, colour, sides, caps=False)


def curve(points: Sequence[Point], passes: int = 2) -> list[Point]:
    """Round a path by cutting its corners."""
    path = [Vector(point) for point in points]
    for _ in range(passes):
        cuts = [a.lerp(b, t) for a, b in pairwise(path) for t in (0.25, 0.75)]
        path = [path[0], *cuts[1:-1], path[-1]]
    return path


def prism(outline: Outline, depth: float, colour: Colour) -> Shape:
    """An (x, y) outline, wound either way, given depth from back to front."""
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*outline, outline[0]]))
    wound = outline if area > 0 else outline[::-1]
    return loft([[(x, y, z) for x, y in wound] for z in (-depth / 2, depth / 2)], colour)


def plate(width: float, height: float, colour: Colour) -> Shape:
    """A rectangle with no back, for markings."""
    x, y = width / 2, height / 2
    return polygon([(-x, -y, 0), (x, -y, 0), (x, y, 0), (-x, y, 0)], colour)


def box(width: float, height: float, depth: float, colour: Colour, bevel: float = 0) -> Shape:
    mesh = bmesh.new()
    bmesh.ops.create_cube(mesh, size=1)
    bmesh.ops.scale(mesh, vec=(width, height, depth), verts=mesh.verts)
    if bevel:
        bmesh.ops.bevel(mesh, geom=mesh.edges[:], offset=bevel, segments=1, affect="EDGES")
    return _taken_from(mesh, colour)


def blob(radius: float, colour: Colour, detail: int = 1, rough: float = 0, seed: int = 0) -> Shape:
    """A faceted ball: 20 triangles at detail 1, 80 at detail 2."""
    random = Random(seed)
    mesh = bmesh.new()
    bmesh.ops.create_icosphere(mesh, subdivisions=detail, radius=radius)
    for vertex in mesh.verts:
        vertex.co *= 1 + random.uniform(-rough, rough)
    return _taken_from(mesh, colour)


def leaf(length: float, width: float, colour: Colour) -> Shape:
    """An upright leaf growing from the origin, curling to the front, seen from both sides."""
    left, right = (-width / 2, length * 0.6, 0), (width / 2, length * 0.6, 0)
    blade = polygon([(0, 0, 0), right, left], colour)
    return (blade + polygon([left, right, (0, length, length * 0.2)], colour)).two_faced()


def _taken_from(mesh: bmesh.types.BMesh, colour: Colour) -> Shape:
    shape = join(polygon([vertex.co for vertex in face.verts], colour) for face in mesh.faces)
    mesh.free()
    return shape
