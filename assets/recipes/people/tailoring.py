"""Soft solids built from level rings, and paint that lies on them."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, sin, tau
from typing import NamedTuple

from mathutils import Vector, geometry, interpolate

from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import loft
from recipes.palette import Colour


class Ring(NamedTuple):
    y: float
    width: float  # from the middle, as is the depth
    depth: float
    colour: Colour  # from here to the next
    z: float = 0
    x: float = 0

    def corners(self, sides: int) -> list[Point]:
        angles = [tau * i / sides for i in range(sides)]
        return [(self.x + self.width * sin(a), self.y, self.z + self.depth * cos(a)) for a in angles]


def stacked(rings: Sequence[Ring], sides: int = 12) -> Shape:
    """A skin from the bottom up. A ring of no size closes it."""
    return join(
        loft([low.corners(sides), high.corners(sides)], low.colour, smooth=True, caps=False)
        for low, high in pairwise(rings)
    )


def on_front(surface: Shape, *layers: Shape, coat: float = 0.004) -> Shape:
    """Flat paint, thrown on from the front and cut at the surface's edges so that the two bend together."""
    normals: dict[Point, Vector] = {}
    for face in surface.faces:
        for key in (corner.to_tuple(5) for corner in face.corners):
            normals[key] = normals.get(key, Vector()) + geometry.normal(face.corners)
    paint = Shape()
    for face in (face for face in surface.faces if geometry.normal(face.corners).z > 0.02):
        window = [Vector((corner.x, corner.y, 0)) for corner in face.corners]
        for number, layer in enumerate(layers, 2):
            lifted = [c + normals[c.to_tuple(5)].normalized() * coat * number / 2 for c in face.corners]
            for patch in layer.faces:
                shares = (interpolate.poly_3d_calc(window, c) for c in _clipped(patch.corners, window))
                corners = [sum(map(Vector.__mul__, lifted, share), Vector()) for share in shares]
                paint += polygon(corners, patch.colours[0], smooth=True)
    return paint


def on_back(surface: Shape, *layers: Shape, coat: float = 0.004) -> Shape:
    return on_front(surface.turned(y=180), *layers, coat=coat).turned(y=180)


def _clipped(outline: Sequence[Vector], window: Sequence[Vector]) -> Sequence[Vector]:
    for start, end in pairwise([*window, window[0]]):
        inside = [(end - start).cross(corner - start).z for corner in outline]
        kept = []
        for i, corner in enumerate(outline):
            if (inside[i - 1] > 0) != (inside[i] > 0):
                kept.append(outline[i - 1].lerp(corner, inside[i - 1] / (inside[i - 1] - inside[i])))
            if inside[i] > 0:
                kept.append(corner)
        outline = kept
    return outline if len(outline) > 2 and geometry.normal(outline).z > 0.5 else []
