"""A shape is a value: coloured faces that can be moved, repainted and added together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from math import radians
from random import Random
from typing import Literal

from mathutils import Euler, Matrix, Vector

from recipes.palette import Colour, shade

Point = tuple[float, float, float]
Weights = Mapping[str, float]  # how far a corner follows each of at most four bones
Finish = Literal["matt", "glass", "window", "lamp", "grow_light", "beam", "unlit"]


@dataclass(frozen=True)
class Face:
    """A polygon, wound anticlockwise as seen from outside, with a colour at each corner."""

    corners: tuple[Vector, ...]
    colours: tuple[Colour, ...]
    smooth: bool = False
    finish: Finish = "matt"
    weights: tuple[Weights, ...] = ()  # at each corner, on a body
    lettering: bool = False  # which a simpler shape keeps, whatever its budget

    def flipped(self) -> Face:
        return replace(
            self, corners=self.corners[::-1], colours=self.colours[::-1], weights=self.weights[::-1]
        )


@dataclass(frozen=True)
class Shape:
    faces: tuple[Face, ...] = ()

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.faces + other.faces)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return self._through(Matrix.Translation((x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        """Turn by degrees about X, then Y, then Z."""
        return self._through(Euler((radians(x), radians(y), radians(z))).to_matrix())

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> Shape:
        return self._through(Matrix.Diagonal((x, x if y is None else y, x if z is None else z)))

    def both_sides(self) -> Shape:
        """This shape and its mirror image, left and right."""
        return self + self.scaled(-1, 1, 1)

    def front_and_back(self) -> Shape:
        return self + self.scaled(1, 1, -1)

    def two_faced(self) -> Shape:
        return self + Shape(tuple(face.flipped() for face in self.faces))

    def around(self, copies: int) -> Shape:
        """Copies spaced evenly about the vertical axis."""
        return join(self.turned(y=360 * i / copies) for i in range(copies))

    def fanned(self, copies: int) -> Shape:
        """Copies spaced evenly like the spokes of a wheel that faces the front."""
        return join(self.turned(z=360 * i / copies) for i in range(copies))

    def centred(self) -> Shape:
        axes = zip(*(corner for face in self.faces for corner in face.corners), strict=True)
        return self.at(*(-(min(axis) + max(axis)) / 2 for axis in axes))

    def painted(self, paint: Callable[[Vector, Colour], Colour]) -> Shape:
        """Recolour each corner from its position and its present colour."""
        return Shape(tuple(replace(f, colours=tuple(map(paint, f.corners, f.colours))) for f in self.faces))

    def bound(self, bone: str | Callable[[Vector], Weights]) -> Shape:
        """Make it follow one bone, or at each corner those that a function of its position gives."""
        weigh = (lambda _: {bone: 1.0}) if isinstance(bone, str) else bone
        return Shape(tuple(replace(face, weights=tuple(map(weigh, face.corners))) for face in self.faces))

    def finished(self, finish: Finish) -> Shape:
        """Glass is seen through. A window, a lamp and a grow light shine while the town has power."""
        return Shape(tuple(replace(face, finish=finish) for face in self.faces))

    def smoothed(self) -> Shape:
        """Share corners between faces, which rounds their shading and makes them cheaper to draw."""
        return Shape(tuple(replace(face, smooth=True) for face in self.faces))

    def mottled(self, amount: float, seed: int = 0) -> Shape:
        """Make each face a little lighter or darker."""
        random = Random(seed)
        faces = []
        for face in self.faces:
            brightness = 1 + random.uniform(-amount, amount)
            faces.append(replace(face, colours=tuple(shade(c, brightness) for c in face.colours)))
        return Shape(tuple(faces))

    def _through(self, matrix: Matrix) -> Shape:
        faces = (replace(f, corners=tuple(matrix @ corner for corner in f.corners)) for f in self.faces)
        return Shape(tuple(map(Face.flipped, faces) if matrix.is_negative else faces))


def join(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(face for shape in shapes for face in shape.faces))


def polygon(corners: Iterable[Point], colour: Colour, smooth: bool = False) -> Shape:
    """One face. Corners that coincide are merged, so a quad may close to a triangle or to nothing."""
    given = [Vector(corner) for corner in corners]
    kept = tuple(corner for i, corner in enumerate(given) if (corner - given[i - 1]).length > 1e-6)
    return Shape((Face(kept, (colour,) * len(kept), smooth),) if len(kept) > 2 else ())
