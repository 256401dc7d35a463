"""What lies in the fountain while it is dry, and what lives on it once it runs."""

from math import cos, radians, sin
from random import Random

from recipes.kit.decals import blotch
from recipes.kit.foliage import cone
from recipes.kit.hardware import ball, spun
from recipes.kit.joinery import bead
from recipes.kit.nodes import Node, emitter
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import blob, strut
from recipes.models import _fountain_chest as chest
from recipes.models.fountain import BOWL, FLOOR, LEVEL, RIM, dead_leaf
from recipes.palette import (
    GOLD,
    INK,
    ORANGE,
    ROOF,
    WATER,
    WHITE,
    Colour,
    shade,
    srgb,
)

SLATE, ROBIN = srgb("#8E9BB5"), srgb("#9A7354")


def fountain_leaves() -> Node:
    """Dead leaves, and the puddle under the drain."""
    random = Random(5)

    def strewn(count: int, near: float, far: float, y: float) -> Shape:
        places = (
            (random.uniform(near, far), random.uniform(0, 360), random.uniform(0, 360)) for _ in range(count)
        )
        return join(
            dead_leaf(random).turned(y=own).at(0, y + 0.01, out).turned(y=way) for out, way, own in places
        )

    leaves = strewn(110, 0.9, 1.85, FLOOR) + strewn(16, 2.15, 2.25, RIM) + strewn(22, 0.6, 0.9, BOWL - 0.04)
    drifts = join(
        blob(0.4, shade(ROOF, 0.7), 1, 0.2, i)
        .scaled(1.3, 0.6, 0.8)
        .mottled(0.4, i)
        .at(0, FLOOR + 0.1, 1.7)
        .turned(y=75 * i + 100)
        for i in range(4)
    )
    pools = ((-0.55, 3.05, 0.5), (-0.85, 3.55, 0.62), (-0.35, 3.9, 0.3), (-1.4, 3.75, 0.35))
    puddle = join(
        blotch(size, shade(WATER, 0.75), i).turned(x=-90).at(x, 0.012, z)
        for i, (x, z, size) in enumerate(pools)
    )
    children = [
        Node("puddle", puddle, extras={"water": True}),
        Node(
            "drip",
            position=(chest.DRAIN[0], chest.DRAIN[1] - 0.04, chest.FACE + 0.1),
            extras={"emit": "drip"},
        ),
    ]
    shape = leaves + drifts + strewn(40, 2.7, 3.6, 0.005)
    return Node("fountain_leaves", shape, children, extras={"solid": False, "shadow": False, "range": 40})


def fountain_birds() -> Node:
    """The water, and the birds that it brings."""
    water = cone(2.16, LEVEL, LEVEL, WATER, 8) + cone(0.98, BOWL - 0.04, BOWL - 0.04, WATER, 16)
    perches: list[tuple[float, float, float, float, Colour]] = [
        (2.17, RIM, -48, 150, WHITE),
        (2.17, RIM, -38, 250, SLATE),
        (2.17, RIM, -92, 70, WHITE),
        (2.17, RIM, 44, 200, ROBIN),
        (2.17, RIM, 88, -70, SLATE),
        (2.17, RIM, 135, 180, WHITE),
        (2.17, RIM, -140, 100, SLATE),
        (1.03, BOWL, -22, 80, WHITE),
        (1.03, BOWL, 112, -90, ROBIN),
        (0, 1.5, 0, 40, WHITE),
    ]
    perched = [
        Node(
            "perched",
            _bird(colour, flying=False).turned(y=own + way),
            position=_round(out or 2.48, y, way),
            extras={"sway": 0.05},
        )
        for out, y, way, own, colour in perches
    ]
    flocks = [
        Node(
            "wheeling",
            join(
                _bird(colour, flying=True).turned(z=-18, y=90).at(0, 0.3 * i, out + 0.3 * i).turned(y=way)
                for i, (way, colour) in enumerate(birds)
            ),
            position=(0, y, 0),
            extras={"spin": [0.0, pace, 0.0]},
        )
        for out, y, pace, birds in (
            (2.2, 3.9, 0.9, ((0, WHITE), (35, SLATE), (190, WHITE))),
            (3.2, 5.2, 0.62, ((80, WHITE), (100, WHITE), (260, SLATE))),
        )
    ]
    children = [Node("water", water, extras={"water": True}), *perched, *flocks, emitter("birds", (0, 8, 0))]
    return Node("fountain_birds", children=children, extras={"solid": False, "shadow": False})


def _round(out: float, y: float, degrees: float) -> Point:
    return out * sin(radians(degrees)), y, out * cos(radians(degrees))


def _bird(colour: Colour, *, flying: bool) -> Shape:
    dark, head = shade(colour, 0.7), (0, 0.17, 0.15) if flying else (0, 0.27, 0.1)
    breast = ORANGE if colour == ROBIN else colour
    profile = [(0, -0.17, colour), (0.07, -0.06, colour), (0.085, 0.04, breast), (0, 0.14, breast)]
    body = spun(profile, 6).turned(x=88 if flying else 58).at(y=0.15)
    face = ball(0.052, colour, 6, 3) + cone(0.018, 0.04, 0.1, GOLD, 3).turned(x=90)
    face += bead(0.012, INK).at(0.04, 0.012, 0.022).both_sides()
    tail = polygon([(0, 0.13, -0.08), (0.06, 0.09, -0.28), (-0.06, 0.09, -0.28)], dark).two_faced()
    if flying:
        limb = polygon(
            [(0.05, 0.17, 0.09), (0.22, 0.27, 0.1), (0.44, 0.25, -0.1), (0.05, 0.17, -0.07)], colour
        ).two_faced()
    else:
        limb = strut((0.03, 0, 0.01), (0.03, 0.1, 0), 0.007, ORANGE, 3)
        limb += polygon([(0.085, 0.21, 0.05), (0.09, 0.12, 0.02), (0.04, 0.1, -0.17)], dark).two_faced()
    return (body + face.at(*head) + tail + limb.both_sides()).scaled(0.85 if colour == ROBIN else 1.2)


RECIPES = [fountain_leaves, fountain_birds]
