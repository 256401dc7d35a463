"""The light of a room, baked into its colours, so that it is as warm at noon as at midnight."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import ceil

from mathutils import Vector, geometry
from mathutils.bvhtree import BVHTree

from recipes.kit.shading import RAYS
from recipes.kit.shape import Face, Point, Shape
from recipes.palette import Colour

_NEAR = 0.7  # metres within which one thing darkens another
_THIN = 0.17
_SOFT = [Vector(way) * 0.16 for way in ((1, 0, 0), (-1, 0, 0), (0, 0.3, 1), (0, -0.3, -1))]  # across a lamp


@dataclass(frozen=True)
class Lamp:
    at: Point
    colour: Colour
    reach: float  # at which it has fallen to half


class Lamplight:
    def __init__(self, room: Shape, lamps: Sequence[Lamp], ambient: Colour) -> None:
        """All of the `room` that is matt casts shadows."""
        faces, numbers = [face for face in room.faces if face.finish == "matt"], count()
        polygons = [[next(numbers) for _ in face.corners] for face in faces]
        self._tree = BVHTree.FromPolygons([corner for face in faces for corner in face.corners], polygons)
        self._lamps, self._ambient = lamps, Vector(ambient)

    def on(self, shape: Shape) -> Shape:
        """Its matt faces are lit. Corners that coincide get the same light, and so can be shared."""
        known: dict[object, Vector] = {}

        def lit(face: Face) -> Face:
            normal, centre = geometry.normal(face.corners), sum(face.corners, Vector()) / len(face.corners)
            colours = []
            for corner, colour in zip(face.corners, face.colours, strict=True):
                if (key := (corner.to_tuple(3), normal.to_tuple(1))) not in known:
                    known[key] = self._at(self._in_the_open(corner.lerp(centre, 0.1), normal), normal)
                r, g, b = (min(1.0, a * b) for a, b in zip(colour, known[key], strict=True))
                colours.append((r, g, b))
            return replace(face, colours=tuple(colours), finish="unlit", smooth=True)

        return Shape(tuple(lit(face) if face.finish == "matt" else face for face in shape.faces))

    def _in_the_open(self, point: Vector, normal: Vector) -> Vector:
        """In front of any small thing that covers it, whose shadow would smear the whole face."""
        hit = self._tree.ray_cast(point + normal * _THIN, -normal, _THIN - 0.002)[0]
        return (point if hit is None else hit) + normal * 0.01

    def _at(self, point: Vector, normal: Vector) -> Vector:
        turn = normal.to_track_quat("Z", "Y")
        hidden = sum(self._tree.ray_cast(point, turn @ ray, _NEAR)[0] is not None for ray in RAYS) / len(RAYS)
        light = self._ambient * (1 - 0.6 * hidden) * (0.9 + 0.1 * normal.y + 0.08 * normal.z)
        for lamp in self._lamps:
            way = Vector(lamp.at) - point
            if (slant := normal.dot(way.normalized())) > 0:
                rays = [way + offset for offset in _SOFT]
                seen = sum(self._tree.ray_cast(point, ray, ray.length - 0.3)[0] is None for ray in rays)
                fall = 1 + (way.length / lamp.reach) ** 2
                light += Vector(lamp.colour) * ((0.25 + 0.75 * slant) * seen / len(rays) / fall)
        return light


def diced(shape: Shape, size: float) -> Shape:
    """With each quad cut into ones about that large, so that light can fall across it."""
    faces = []
    for face in shape.faces:
        if len(face.corners) != 4:
            faces.append(face)
            continue
        a, b, c, d = face.corners
        across, up = ceil((b - a).length / size), ceil((d - a).length / size)
        for i, j in ((i, j) for i in range(across) for j in range(up)):
            steps = ((i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1))
            corners = (a.lerp(b, u / across).lerp(d.lerp(c, u / across), v / up) for u, v in steps)
            faces.append(replace(face, corners=tuple(corners)))
    return Shape(tuple(faces))
