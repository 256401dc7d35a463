"""Street furniture."""

from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import join
from recipes.kit.solids import box, lathe
from recipes.palette import GLOW, METAL, PLANK, TIMBER


def lamp() -> Node:
    post = lathe([(0.15, -0.3), (0.13, 0.6), (0.06, 0.75), (0.045, 3), (0.16, 3.12)], METAL, 6)
    lantern = lathe([(0.16, 3.12), (0.27, 3.6)], GLOW, 4, caps=False)
    return Node("lamp", post + lantern + lathe([(0.38, 3.6), (0.08, 3.84), (0, 4.05)], METAL, 4))


def fence() -> Node:
    """A length of 3 m along X."""
    post = lathe([(0.09, -0.4), (0.09, 1), (0, 1.1)], TIMBER, 4, caps=False).at(1.4).both_sides()
    rails = join(box(3, 0.13, 0.05, PLANK).turned(z=tilt).at(0, y, 0.07) for y, tilt in ((0.4, 1), (0.8, -1)))
    return Node("fence", darker_below(post + rails, 0, 0.8, 0.75))


def bench() -> Node:
    seat = join(box(1.8, 0.05, 0.14, PLANK).at(0, 0.46, 0.16 * i) for i in (-1, 0, 1))
    back = join(box(1.8, 0.14, 0.04, PLANK).turned(x=-10).at(0, y, -0.15 - y * 0.16) for y in (0.66, 0.85))
    end = box(0.06, 0.6, 0.06, METAL).at(0, 0.14, 0.19) + box(0.06, 0.05, 0.46, METAL).at(y=0.41)
    end += box(0.06, 1.1, 0.06, METAL).turned(x=-10).at(0, 0.39, -0.26)
    return Node("bench", (seat + back).mottled(0.08) + end.at(0.72).both_sides())


RECIPES = [lamp, fence, bench]
