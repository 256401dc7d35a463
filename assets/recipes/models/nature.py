"""Plants and rocks. They are placed by the hundred, so each stays under 200 triangles."""

from random import Random

from recipes.kit.nodes import Node, plant
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import blob, lathe, leaf, strut
from recipes.palette import (
    GOLD,
    GRASS,
    LEAF,
    LIME,
    NEEDLE,
    PINK,
    STONE,
    TIMBER,
    VIOLET,
    WALL,
    WHEAT,
    WHITE,
    Colour,
    mix,
    shade,
)


def tree() -> Node:
    return plant("tree", _broadleaf(LEAF, LIME), solid=True)


def blossom_tree() -> Node:
    return plant("blossom_tree", _broadleaf(PINK, mix(PINK, WALL, 0.8)).scaled(0.9, 0.95, 0.9), solid=True)


def pine() -> Node:
    tiers = join(
        lathe([(radius, y), (0, y + height)], mix(NEEDLE, GRASS, 0.06 * i), 7).turned(y=25 * i)
        for i, (radius, y, height) in enumerate(((2, 2.3, 2.8), (1.55, 3.8, 2.6), (1.05, 5.3, 2.6)))
    )
    trunk = lathe([(0.32, -0.6), (0.18, 2.4)], TIMBER, 5, caps=False)
    return plant("pine", trunk + darker_below(tiers.mottled(0.1), 2, 7, 0.75), solid=True)


def bush() -> Node:
    lumps = blob(0.72, LEAF, 1, 0.15, 1).at(y=0.42) + blob(0.52, LEAF, 1, 0.15, 2).at(0.62, 0.26, 0.15)
    lumps += blob(0.46, LEAF, 1, 0.15, 3).at(-0.55, 0.22, 0.25)
    return plant("bush", lumps.painted(lambda point, colour: mix(colour, LIME, point.y * 0.4)).mottled(0.1))


def rock() -> Node:
    stones = blob(0.8, STONE, 1, 0.22, 4).scaled(1.15, 0.75, 0.9).at(y=0.2)
    stones += blob(0.36, STONE, 1, 0.22, 5).at(0.85, 0.06, 0.4)
    return Node("rock", darker_below(stones.mottled(0.1), 0, 0.6))


def wheat() -> Node:
    """A patch 3 m square, to be laid edge to edge."""
    random = Random(6)
    ear = polygon([(0, 0.55, 0), (0.07, 0.76, 0), (0, 1.1, 0), (-0.07, 0.76, 0)], WHEAT)
    stalk = (ear + polygon([(-0.035, -0.1, 0), (0.035, -0.1, 0), (0, 0.75, 0)], WHEAT)).two_faced()
    stalks = join(
        stalk.scaled(random.uniform(0.85, 1.15))
        .turned(x=random.uniform(5, 16), y=random.uniform(0, 360))
        .at(0.5 * (i - 2.5) + random.uniform(-0.2, 0.2), 0, 0.6 * (j - 2) + random.uniform(-0.25, 0.25))
        for i in range(6)
        for j in range(5)
    )
    return plant("wheat", darker_below(stalks.mottled(0.12), 0, 0.9, 0.75))


def flowers() -> Node:
    random = Random(7)
    clump = Shape()
    for i, colour in enumerate((WHITE, GOLD, PINK, WHITE, VIOLET, PINK)):
        height = random.uniform(0.25, 0.42)
        head = lathe([(0, -0.05), (0.085, 0.01)], colour, 5) + lathe(
            [(0.035, 0.012), (0, 0.04)], GOLD, 3, caps=False
        )
        stem = polygon([(-0.014, -height - 0.1, 0), (0.014, -height - 0.1, 0), (0, 0, 0)], LEAF).two_faced()
        flower = (head.turned(x=20) + stem).at(y=height) + leaf(0.3, 0.11, shade(GRASS, 0.7)).turned(
            x=25, y=120
        )
        clump += flower.at(z=random.uniform(0.15, 0.6)).turned(y=61 * i)
    return plant("flowers", clump)


def grass() -> Node:
    random = Random(8)
    blade = polygon([(-0.035, -0.05, 0), (0.035, -0.05, 0), (0, 0.4, 0.16)], GRASS).two_faced()
    tuft = join(blade.scaled(random.uniform(0.6, 1.1)).at(z=0.05).turned(y=72 * i) for i in range(5))
    tufts = join(tuft.at(z=random.uniform(0.2, 0.9)).turned(y=95 * i) for i in range(4))
    return plant("grass", tufts.painted(lambda point, colour: mix(colour, LIME, point.y * 3)))


def _broadleaf(low: Colour, high: Colour) -> Shape:
    trunk = lathe([(0.42, -0.6), (0.24, 0.5), (0.17, 3.2)], TIMBER, 5, caps=False)
    trunk += strut((0, 2.2, 0), (1.2, 3.4, 0.3), 0.1, TIMBER, 3)
    crown = blob(1.9, low, 2, 0.1, 1).scaled(1, 0.88, 1).at(y=4.4)
    crown += blob(1.25, low, 1, 0.1, 2).at(1.45, 3.7, 0.4) + blob(1.15, low, 1, 0.1, 3).at(-1.3, 3.6, -0.5)
    return trunk + crown.painted(lambda point, colour: mix(colour, high, (point.y - 3) / 4.2)).mottled(0.09)


RECIPES = [tree, blossom_tree, pine, bush, rock, wheat, flowers, grass]
