"""The vertical farm's tank and pipes, and the fittings that its two boards share."""

from collections.abc import Sequence
from typing import Literal

from recipes.kit.decals import coats, dot, printed
from recipes.kit.hardware import dial, spun
from recipes.kit.markings import drop, lettering
from recipes.kit.nodes import Node
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import box, plate, strut, tube
from recipes.palette import BLUE, CHROME, COPPER, GOLD, INK, PLANK, WATER, WHITE, srgb

BORE = 0.024
BOARD = srgb("#35606B")
ROSES = (-0.5, 0.42)  # along each shelf
BARS = 0.44  # their z, in front of the leaves so that the water shows
RISER, MAIN, FRONT = 1.36, 1.45, 0.58  # the riser's x, and the y and z of the pipe along the front


def tank() -> Shape:
    half = [(0.32, 0, WATER), (0.32, 0.42, WHITE), (0.32, 0.5, WATER)]
    barrel = dial([*half, (0.31, 0.65, WATER), (0.21, 0.72, WATER), (0, 0.74, WATER)]).around(2).turned(y=90)
    emblem = dial([(0.16, -0.05, GOLD), (0.16, 0.03, GOLD), (0, 0.03, GOLD)])
    emblem += coats(dot(0.135, WHITE), printed(drop(0.2, BLUE))).at(z=0.03)
    cradles = box(0.13, 0.16, 0.56, PLANK).at(0.46, -0.26).both_sides()
    cap = spun(
        [(0.07, 0.29, CHROME), (0.07, 0.34, GOLD), (0.11, 0.34, GOLD), (0.1, 0.39, GOLD), (0, 0.4, GOLD)], 8
    )
    return barrel + emblem.at(z=0.3).front_and_back() + cradles + cap


def pipe(*points: Point, radius: float = BORE) -> Shape:
    """Straight runs, with a short bend at each corner."""
    path = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        path += [_towards(corner, before, radius * 1.6), _towards(corner, after, radius * 1.6)]
    return tube([*path, points[-1]], radius, COPPER, 6, caps=False).smoothed()


def _towards(start: Point, end: Point, distance: float) -> Point:
    length = sum((b - a) ** 2 for a, b in zip(start, end, strict=True)) ** 0.5
    x, y, z = (a + (b - a) * distance / length for a, b in zip(start, end, strict=True))
    return x, y, z


def nipple() -> Shape:
    """Where the gauge goes. It faces the front, on a pipe."""
    nut = dial([(0.036, -0.025, GOLD), (0.036, 0.03, GOLD), (0.017, 0.032, GOLD)], 6)
    return nut + dial([(0.017, 0.03, CHROME), (0.019, 0.058, GOLD), (0.008, 0.06, INK), (0, 0.06, INK)], 6)


def tag(words: str) -> Shape:
    """Paint on a board."""
    return coats(plate(0.118, 0.046, WHITE), lettering(words, 0.04, INK))


def arrow() -> Shape:
    """Paint on a board, which points to the right."""
    return coats(polygon([(-0.016, -0.018, 0), (0.018, 0, 0), (-0.016, 0.018, 0)], WHITE))


def rose() -> Shape:
    return spun([(0, -0.05, WHITE), (0.05, -0.042, GOLD), (0.018, 0, GOLD)], 6)


def water(name: str, kind: Literal["shower", "drip"], at: Point, **extras: str) -> Node:
    """What falls from a rose."""
    return Node(name, position=at, extras={"emit": kind, "size": 1.0, **extras})


def spray_bars(shelves: Sequence[float], top: float) -> Shape:
    """The riser on the right, and a bar of roses over each shelf."""
    run = strut((RISER, shelves[0] + 0.33, BARS), (RISER, top, BARS), BORE, COPPER, 6)
    for y in shelves:
        run += strut((RISER, y + 0.35, BARS), (ROSES[0], y + 0.35, BARS), 0.016, COPPER)
        run += join(rose().at(x, y + 0.35, BARS) for x in ROSES)
    return run


def sprinkler() -> Shape:
    head = spun(
        [(0.07, 0, COPPER), (0.03, 0.04, COPPER), (0.03, 0.08, GOLD), (0.055, 0.1, GOLD), (0, 0.15, GOLD)], 8
    )
    return head + tube([(0, 0.09, 0), (0.19, 0.13, 0)], 0.022, GOLD, 4).both_sides()
