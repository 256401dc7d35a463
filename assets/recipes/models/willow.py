"""The weeping willow by the lake. Its fronds can be walked through, and the birds circle over it."""

from math import cos, sin, tau
from random import Random

from recipes.kit.foliage import cone, faceted, mound, tones
from recipes.kit.nodes import Node, emitter
from recipes.kit.shading import darker_below
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import lathe
from recipes.models.trees import DARK_BARK, TREE

FRONDS = tones("#3A7A58", "#6CAA56", "#C9DD72")
# x, z, the height of its shoulder, its radius, and how far it hangs.
FALLS = (
    (0, 0, 5.9, 1.8, 2.5),
    (1.2, 0.75, 4.7, 1.5, 3.8),
    (-1.25, 0.8, 4.9, 1.45, 3.7),
    (-0.1, -1.45, 4.6, 1.5, 3.7),
)


def willow() -> Node:
    leaves = join(_fall(radius, drop, i).at(x, y, z) for i, (x, z, y, radius, drop) in enumerate(FALLS))
    trunk = darker_below(lathe([(0.7, -0.6), (0.36, 0.6), (0.24, 6.4)], DARK_BARK, 5, caps=False), 0, 1)
    children = [Node("leaves", faceted(leaves), extras={"solid": False}), emitter("birds", (0, 14, 0))]
    stem = cone(0.5, -0.6, 5, DARK_BARK, 3)
    middle = join(_bell(radius, drop, 4).at(x, y, z) for x, z, y, radius, drop in FALLS[1:])
    middle += FRONDS.over(mound(9, FRONDS.middle).scaled(1.9, 2, 1.9).at(y=4.8), 3, 6.8)
    far = {
        30.0: stem + middle,
        85.0: stem + FRONDS.over(mound(17, FRONDS.middle).scaled(2.6, 3, 2.6).at(y=3.7), 1.2, 6.8),
    }
    return Node("willow", trunk, children, extras=TREE, far=far)


def _fall(radius: float, drop: float, seed: int) -> Shape:
    """A cap of leaves that spills into a ragged fringe."""
    random = Random(seed)

    def point(step: float, reach: float, y: float) -> Point:
        angle = tau * step / 7 + seed
        return radius * reach * sin(angle), y, radius * reach * cos(angle)

    fall, ceiling = Shape(), Shape()
    for i in range(7):
        left, right, middle = point(i, 0.78, 0.35), point(i + 1, 0.78, 0.35), point(i + 0.5, 1.08, -0.8)
        before = point(i - 0.5, 1.08, -0.8)
        fall += polygon([(0, radius * 0.5, 0), left, right], FRONDS.middle)
        fall += polygon([left, middle, right], FRONDS.middle) + polygon([left, before, middle], FRONDS.middle)
        ceiling += polygon([middle, before, (0, -0.3, 0)], FRONDS.under)
        for start, end, step in (
            (before, point(i, 0.973, -0.8), -0.25),
            (point(i, 0.973, -0.8), middle, 0.25),
        ):
            tip = point(i + step, 1.04, -drop * random.uniform(0.7, 1.05))
            fall += polygon([start, tip, end], FRONDS.middle).two_faced()
    return ceiling + FRONDS.over(fall, -drop * 0.95, radius * 0.5)


def _bell(radius: float, drop: float, sides: int) -> Shape:
    """A fall with one broad frond to each side."""

    def point(step: float, reach: float, y: float) -> Point:
        return radius * reach * sin(tau * step / sides), y, radius * reach * cos(tau * step / sides)

    left, right = point(0, 0.85, 0), point(1, 0.85, 0)
    before, after = point(-0.5, 1.1, -drop * 0.42), point(0.5, 1.1, -drop * 0.42)
    faces = (
        [(0, radius * 0.5, 0), left, right],
        [left, after, right],
        [left, before, point(0, 1, -drop), after],
    )
    side = join(polygon(corners, FRONDS.middle, smooth=True) for corners in faces)
    return FRONDS.over(side.around(sides), -drop * 0.95, radius * 0.5)


RECIPES = [willow]
