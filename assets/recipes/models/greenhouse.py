"""A greenhouse. Its glass is opaque, tinted green low down where the plants stand."""

from recipes.kit.building import slab
from recipes.kit.nodes import Node
from recipes.kit.shape import join
from recipes.kit.solids import box, plate, prism, tube
from recipes.palette import GLASS, LEAF, ROOF, TEAL, WHITE, mix

SECTION = [(-2.6, 0), (-2.6, 2.3), (-1.6, 3.4), (0, 3.9), (1.6, 3.4), (2.6, 2.3), (2.6, 0)]
LENGTH = 9


def greenhouse() -> Node:
    glass = prism(SECTION, LENGTH, GLASS).painted(lambda point, colour: mix(LEAF, colour, point.y / 2.8))
    rib = tube([(x, y, 0) for x, y in SECTION], 0.08, WHITE, 4)
    bars = join(rib.at(z=1.5 * i) for i in range(-3, 4))
    bars += join(box(0.1, 0.1, LENGTH, WHITE).at(x, y) for x, y in SECTION[1:-1])
    end = slab(5.2, 0.1, 0.04, WHITE).at(y=2.3) + slab(0.1, 3.6, 0.05, WHITE).at(0.7, 1.8).both_sides()
    end += slab(1.3, 2.25, 0.12, TEAL).at(y=1.12) + plate(0.95, 1.1, GLASS).at(0, 1.5, 0.135)
    base = box(5.36, 1.4, LENGTH + 0.16, ROOF).at(y=-0.15)
    return Node("greenhouse", glass + bars + end.at(z=LENGTH / 2).around(2) + base)


RECIPES = [greenhouse]
