"""The ground and the sea. The ground is level for 15 m round MIDDLE, which leaves room for more rooms."""

from itertools import pairwise
from math import cos, sin, tau
from random import Random

from recipes.kit.joinery import block
from recipes.kit.nodes import Node
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import blob, lathe, leaf
from recipes.palette import NEEDLE, PINK, WHITE, mix, srgb
from recipes.starter.colours import GRANITE, OAK

MIDDLE, SEA_LEVEL = 5.0, -1.0  # the first is its x
_SIDES = 36
_TURF, _DRY, _SAND = srgb("#6FA35C"), srgb("#9DB56A"), srgb("#CDBB96")
# The radius, the height, how far a corner strays, and the colour from there outwards.
_RINGS = [
    *((radius, 0.0, 0.0, _TURF) for radius in (0, 4, 7, 10, 12.5)),
    (15, 0.0, 0.0, _DRY),
    (16.5, -0.2, 0.5, _SAND),
    (18.5, -0.9, 0.7, GRANITE),
    (21, -2.4, 0.5, GRANITE),
    (29, -4.0, 0.0, GRANITE),
]


def terrain() -> Node:
    random = Random(5)

    def corner(radius: float, height: float, stray: float, angle: float) -> Point:
        radius += stray * (1.6 * sin(3 * angle) + random.uniform(-1, 1))
        return MIDDLE + radius * sin(angle), height, radius * cos(angle)

    rings = [[corner(*ring[:3], tau * i / _SIDES) for i in range(_SIDES)] for ring in _RINGS]
    faces = [
        polygon(corners, mix(colour, _DRY, random.uniform(0, 0.3)))
        for (inner, outer), (*_, colour) in zip(pairwise(rings), _RINGS, strict=False)
        for i in range(_SIDES)
        for corners in ((inner[i - 1], outer[i - 1], outer[i]), (inner[i - 1], outer[i], inner[i]))
    ]
    spit = block(9.8, 5.8, -3, 0, GRANITE).at(-14)  # under the quay, since people keep to the ground
    return Node("terrain", join(faces) + spit)


def sea() -> Node:
    """With the rocks and the thrift of the shore, and some islands far off."""
    shallow, deep = srgb("#58B5B8"), srgb("#27638C")
    radii = (600, 400, 250, 150, 90, 55, 35, 25, 19, 14)
    water = lathe([(radius, SEA_LEVEL) for radius in radii], deep, 24, caps=False)
    water = water.painted(lambda point, _colour: mix(shallow, deep, (point.length - 17) / 14))
    parts = [Node("water", water, extras={"water": True}), Node("shore", _shore() + _far_islands())]
    return Node("sea", children=parts, position=(MIDDLE, 0, 0), extras={"solid": False, "shadow": False})


def _shore() -> Shape:
    random, shore = Random(8), Shape()
    for i in range(30):
        angle = -72 + 324 * i / 29 + random.uniform(-4, 4)  # the quay is in the gap
        rock = blob(random.uniform(0.6, 1.5), GRANITE, 1, 0.25, i).scaled(1.2, 0.75, 1).mottled(0.12, i)
        shore += rock.at(0, -0.8, random.uniform(17.5, 20)).turned(y=angle)
        tuft = leaf(0.4, 0.09, _DRY).turned(x=18).around(3)
        bloom = blob(0.05, PINK if i % 3 else WHITE).smoothed().at(y=0.36)
        shore += (tuft + bloom).at(0, 0, random.uniform(13.5, 15)).turned(y=angle + 5)
    return shore


def _far_islands() -> Shape:
    hills = ((-118, 190, 34), (-128, 200, 22), (-52, 230, 40), (20, 170, 26), (110, 210, 44), (175, 180, 24))
    return join(
        blob(size, mix(_TURF, GRANITE, 0.6), 2, 0.14, size)
        .scaled(1.3, 0.36, 0.8)
        .smoothed()
        .at(0, -3, far)
        .turned(y=angle)
        for angle, far, size in hills
    )


def larch() -> Node:
    """It leans away from the west wind."""
    trunk = lathe([(0.2, -0.3), (0.12, 2.2)], OAK, 6)
    tiers = join(
        lathe([(1.7 - 0.32 * i, 0), (0.5 - 0.125 * i, 1.25)], mix(NEEDLE, _DRY, 0.09 * i), 7)
        .turned(y=25 * i)
        .at(y=2 + 0.85 * i)
        for i in range(5)
    )
    return Node(
        "larch", (trunk + tiers.mottled(0.1)).turned(z=-5), extras={"vegetation": True, "sway": 0.012}
    )


RECIPES = [terrain, sea, larch]
