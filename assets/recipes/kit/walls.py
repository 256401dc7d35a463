"""Walls, and the cheap solids that are fixed to them. Those face the front and stand on z = 0."""

from dataclasses import dataclass
from itertools import pairwise
from math import atan2, degrees, dist
from random import Random

from mathutils import geometry

from recipes.kit.building import FOOTING, NOTHING, Detail
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import Outline, loft, plate
from recipes.palette import Colour, mix, shade, srgb

SANDSTONE = srgb("#C4B49C")
DRESSING = srgb("#FFF6E4")
BRICK = srgb("#C9785A")
CREAM = srgb("#FBE9C8")
PLINTH = 0.55
OUTWARDS = {"front": (0, 0, 1), "right": (1, 0, 0), "back": (0, 0, -1), "left": (-1, 0, 0)}


def rectangle(width: float, depth: float, y: float) -> list[Point]:
    x, z = width / 2, depth / 2
    return [(-x, y, z), (x, y, z), (x, y, -z), (-x, y, -z)]


def sleeve(width: float, depth: float, low: float, high: float, colour: Colour) -> Shape:
    """The four sides of a box."""
    return loft([rectangle(width, depth, low), rectangle(width, depth, high)], colour, caps=False)


def pier(width: float, depth: float, low: float, high: float, colour: Colour) -> Shape:
    """A box with no bottom."""
    return sleeve(width, depth, low, high, colour) + polygon(rectangle(width, depth, high), colour)


def slab(width: float, height: float, depth: float, colour: Colour) -> Shape:
    """A box with no back."""
    x, y = width / 2, height / 2
    rings = [[(-x, -y, z), (x, -y, z), (x, y, z), (-x, y, z)] for z in (0, depth)]
    return loft(rings, colour, caps=False) + plate(width, height, colour).at(z=depth)


def flat(outline: Outline, colour: Colour) -> Shape:
    """An anticlockwise outline with no thickness."""
    return polygon([(x, y, 0) for x, y in outline], colour)


def batten(start: tuple[float, float], end: tuple[float, float], width: float, colour: Colour) -> Shape:
    turn = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    return plate(dist(start, end), width, colour).turned(z=turn).at(*middle)


def stonework(x: float, y: float, colour: Colour = BRICK) -> Shape:
    """A few bricks that show through the plaster."""
    spots = [(0, 0), (0.46, 0), (0.22, 0.21), (-0.24, 0.21), (0.62, -0.21)]
    bricks = join(plate(0.4, 0.16, colour).at(*spot) for spot in spots)
    return bricks.mottled(0.15, round(x * 9)).at(x, y, 0.025)


def boarding(width: float, low: float, high: float, colour: Colour, board: float = 0.45) -> Shape:
    count = round(width / board)
    plank = plate(width / count, high - low, colour)
    planks = (plank.at(width * ((i + 0.5) / count - 0.5), (low + high) / 2) for i in range(count))
    return join(plank.mottled(0.16, i) for i, plank in enumerate(planks))


@dataclass(frozen=True)
class Block:
    """Four walls, from the ground or from `floor` up to `height`."""

    detail: Detail
    width: float
    depth: float
    height: float
    colour: Colour
    floor: float = 0
    buried: tuple[str, ...] = ()  # the sides that stand inside another block, and are left out

    @property
    def under_eaves(self) -> Colour:
        return shade(mix(self.colour, BRICK, 0.08), self.detail.pick(0.82, 0.88, 0.88))

    def walls(self) -> Shape:
        low = self.floor or self.detail.pick(PLINTH, PLINTH, FOOTING)
        third = min(1.2, (self.height - low) / 3)
        # The feet of a wall are warmed by dust as well as darkened.
        foot, eaves = shade(mix(self.colour, BRICK, 0.14), 0.82), self.under_eaves
        rows = self.detail.pick(
            [
                (low, foot),
                (low + third, self.colour),
                (self.height - third, self.colour),
                (self.height, eaves),
            ],
            [(low, shade(self.colour, 0.98)), (self.height, eaves)],
            [(low, shade(self.colour, 0.94)), (self.height, eaves)],
        )
        bands = join(self._band(below, above) for below, above in pairwise(rows)).smoothed()
        faces = (bands if self.floor else bands + self._plinth()).faces
        for side in self.buried:
            faces = tuple(f for f in faces if geometry.normal(f.corners).dot(OUTWARDS[side]) < 0.5)
        return Shape(faces)

    def faced(
        self, front: Shape = NOTHING, right: Shape = NOTHING, back: Shape = NOTHING, left: Shape = NOTHING
    ) -> Shape:
        """The walls, with what is fixed to each as it is seen from outside."""
        x, z = self.width / 2, self.depth / 2
        sides = ((front, z), (right, x), (back, z), (left, x))
        return self.walls() + join(side.at(z=out).turned(y=90 * i) for i, (side, out) in enumerate(sides))

    def course(self, y: float, colour: Colour = DRESSING, height: float = 0.18) -> Shape:
        """A band round the walls."""
        width, depth = self.width + 0.1, self.depth + 0.1
        return sleeve(width, depth, y - height / 2, y + height / 2, colour)

    def quoins(self, colour: Colour = DRESSING, count: int = 4) -> Shape:
        """Long and short stones up each corner."""
        low = self.floor or PLINTH
        step, stones = (self.height - low) / count, []
        for i in range(count):
            along, across = (0.6, 0.34) if i % 2 else (0.34, 0.6)
            front = plate(along, 0.4, colour).at(-along / 2)
            side = plate(across, 0.4, colour).at(across / 2).turned(y=90)
            stones.append(
                (front + side).at(self.width / 2 + 0.03, low + step * (i + 0.4), self.depth / 2 + 0.03)
            )
        return self.detail.fine(join(stones).both_sides().front_and_back())

    def posts(self, colour: Colour, width: float = 0.26) -> Shape:
        """A board up each corner."""
        low = self.floor or PLINTH
        board = plate(width, self.height - low, colour)
        corner = board.at(-width / 2) + board.at(width / 2).turned(y=90)
        corner = corner.at(self.width / 2 + 0.07, (low + self.height) / 2, self.depth / 2 + 0.07)
        return corner.both_sides().front_and_back()

    def _band(self, below: tuple[float, Colour], above: tuple[float, Colour]) -> Shape:
        band = sleeve(self.width, self.depth, below[0], above[0], self.colour)
        return band.painted(lambda point, _: below[1] if point.y < below[0] + 0.01 else above[1])

    def _plinth(self) -> Shape:
        out = self.detail.pick(0.16, 0, 0)
        width, depth = self.width + out, self.depth + out
        base = sleeve(width, depth, FOOTING, PLINTH - out / 2, SANDSTONE)
        base = base.painted(lambda point, colour: shade(colour, 0.95 if point.y > 0 else 0.45))
        rings = [rectangle(width, depth, PLINTH - out / 2), rectangle(self.width, self.depth, PLINTH)]
        random = Random(round(self.width * 10))

        def stones(length: float, reach: float) -> Shape:
            places = [length * ((i + random.uniform(0.3, 0.7)) / 2 - 0.5) for i in range(2)]
            tones = (shade(SANDSTONE, random.choice((0.72, 1.2))) for _ in places)
            row = (
                plate(0.55, 0.22, tone).at(x, random.uniform(0.1, 0.3))
                for x, tone in zip(places, tones, strict=True)
            )
            return join(row).at(z=reach / 2 + 0.025).around(2)

        rough = stones(width, depth) + stones(depth, width).turned(y=90)
        return self.detail.coarse(base) + self.detail.fine(loft(rings, SANDSTONE, caps=False), rough)
