"""Darkening baked into vertex colours."""

from dataclasses import replace
from math import cos, sin, sqrt

from mathutils import Vector, geometry
from mathutils.bvhtree import BVHTree

from recipes.kit.shape import Shape
from recipes.palette import Colour, shade

GOLDEN_ANGLE = 2.399963
RAY_COUNT = 20
RAYS = [
    Vector((sqrt(t) * cos(i * GOLDEN_ANGLE), sqrt(t) * sin(i * GOLDEN_ANGLE), sqrt(1 - t)))
    for i, t in enumerate((i + 0.5) / RAY_COUNT for i in range(RAY_COUNT))
]


def occluded(shape: Shape, reach: float, strength: float = 0.45) -> Shape:
    """Darken each corner by how much of its sky other faces hide within `reach`."""
    corners: list[Vector] = []
    polygons = []
    for face in shape.faces:
        polygons.append(range(len(corners), len(corners) + len(face.corners)))
        corners += face.corners
    tree = BVHTree.FromPolygons(corners, polygons)

    faces = []
    for face in shape.faces:
        normal = geometry.normal(face.corners)
        turn = normal.to_track_quat("Z", "Y")
        rays = [turn @ ray for ray in RAYS]
        centre = sum(face.corners, Vector()) / len(face.corners)
        colours = []
        for corner, colour in zip(face.corners, face.colours, strict=True):
            # A corner is often buried in a neighbour, so look from a little way into the face.
            eye = corner.lerp(centre, 0.15) + normal * reach * 0.02
            hidden = sum(tree.ray_cast(eye, ray, reach)[0] is not None for ray in rays)
            colours.append(shade(colour, 1 - strength * hidden / RAY_COUNT))
        faces.append(replace(face, colours=tuple(colours)))
    return Shape(tuple(faces))


def darker_below(shape: Shape, low: float, high: float, brightness: float = 0.65) -> Shape:
    def paint(point: Vector, colour: Colour) -> Colour:
        rise = min(1, max(0, (point.y - low) / (high - low)))
        return shade(colour, brightness + (1 - brightness) * rise)

    return shape.painted(paint)
