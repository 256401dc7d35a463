"""What grows in the vertical farm's trays. Each plant stands on the origin and is about 0.3 m tall."""

from collections.abc import Callable, Sequence
from math import cos, sin, tau
from random import Random

from recipes.kit.decals import dot
from recipes.kit.hardware import ball, spun
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import loft, strut
from recipes.palette import GOLD, ORANGE, PINK, RED, WHITE, Colour, mix, shade, srgb

Plant = Callable[[], Shape]

FRESH, PALE, DEEP = srgb("#7CC94A"), srgb("#D3EE7E"), srgb("#4BB35A")
PLUM, LILAC = srgb("#A04C9E"), srgb("#DD94D6")


def planted(front: Sequence[Plant], back: Sequence[Plant], seed: int) -> Shape:
    """Two staggered rows that lean out towards the light."""
    random = Random(seed)
    bed = Shape()
    for row, count, side in ((front, 5, 1), (back, 3, -1)):
        for i in range(count):
            size = random.uniform(1.02, 1.16) * (1 if side > 0 else 1.18)
            plant = row[i % len(row)]().turned(y=random.uniform(-25, 25)).scaled(size).turned(x=20)
            bed += plant.turned(y=90 - 90 * side).at(1.96 * ((i + 0.5) / count - 0.5), 0, 0.24 * side)
    return bed


def lettuce() -> Shape:
    return _head(FRESH, PALE)


def red_cabbage() -> Shape:
    return _head(PLUM, LILAC)


def chard() -> Shape:
    blade = _leaf(0.25, 0.21, FRESH, DEEP).at(y=0.08)
    stalks = (strut((0, 0, 0), (0, 0.19, 0.015), 0.018, stem, 3) + blade for stem in (PINK, GOLD, RED, GOLD))
    return join(stalk.turned(x=26 - 8 * (i % 2), y=90 * i) for i, stalk in enumerate(stalks))


def basil() -> Shape:
    return _leaf(0.25, 0.2, DEEP, FRESH).turned(x=48).around(4) + _leaf(0.3, 0.2, DEEP, FRESH).turned(
        x=8
    ).around(2)


def strawberry() -> Shape:
    berry = spun([(0, -0.07, RED), (0.044, 0.005, RED), (0, 0.04, RED)], 5)
    leaves = _leaf(0.3, 0.23, DEEP, FRESH).turned(x=30).around(4).turned(y=45)
    return (
        leaves + berry.at(-0.06, 0.08, 0.19) + berry.at(0.07, 0.11, 0.17) + _flower(WHITE).at(0, 0.22, 0.12)
    )


def tomato() -> Shape:
    fruit = ball(0.056, RED, 5, 3).at(-0.05, 0.1, 0.14) + ball(0.046, ORANGE, 5, 3).at(0.06, 0.18, 0.12)
    return _leaf(0.34, 0.23, DEEP, DEEP).turned(x=24).around(4).turned(y=45) + fruit


def marigold() -> Shape:
    spots = ((-0.08, 0.22, 0.1, GOLD), (0.07, 0.28, 0.05, ORANGE), (0.06, 0.15, 0.16, GOLD))
    blooms = join(
        _flower(c).scaled(1.5).at(x, y, z) + strut((0, 0, 0), (x, y, z - 0.02), 0.01, DEEP, 3)
        for x, y, z, c in spots
    )
    return _leaf(0.26, 0.22, DEEP, FRESH).turned(x=42, y=45).around(4) + blooms


def _flower(colour: Colour) -> Shape:
    petals = dot(0.044, colour, 5)
    return (petals + petals.turned(y=180).at(z=-0.002) + dot(0.016, ORANGE, 4).at(z=0.004)).turned(x=-30)


def _head(outer: Colour, heart: Colour) -> Shape:
    """A round heart in two ruffs."""

    def ruff(radius: float, height: float, waves: int) -> Shape:
        edge = [(tau * i / waves / 2, 1 - 0.2 * (i % 2)) for i in range(waves * 2)]
        rim = [(radius * r * sin(a), height * (2 - r), radius * r * cos(a)) for a, r in edge]
        return loft(
            [[(0, -0.03, 0)] * len(rim), rim, [(0, 0.02, 0)] * len(rim)], outer, smooth=True, caps=False
        )

    head = ruff(0.2, 0.09, 5) + ruff(0.145, 0.17, 4).turned(y=20) + ball(0.088, outer, 5, 3).at(y=0.16)
    return head.painted(lambda point, colour: mix(shade(colour, 0.7 + 4 * point.y), heart, point.y * 5 - 0.4))


def _leaf(length: float, width: float, stalk: Colour, blade: Colour) -> Shape:
    """Folded along its rib. Its two sides lie apart, so that each is smoothed by itself."""
    half = polygon([(0, 0, 0), (0.5, 0.5, -0.08), (0.36, 0.86, 0.06), (0, 1, 0.24)], blade, smooth=True)
    side = half.both_sides().painted(lambda point, colour: mix(stalk, colour, point.y * 1.8))
    back = Shape(tuple(face.flipped() for face in side.faces)).at(z=-0.006)
    return (side + back).scaled(width, length, length)
