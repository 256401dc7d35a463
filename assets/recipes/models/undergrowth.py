"""Bushes, rocks and what grows between them."""

from itertools import pairwise
from random import Random

from mathutils import Vector, geometry

from recipes.kit.foliage import blade, crown, faceted, hull, kite, mound, spread, tones
from recipes.kit.joinery import block
from recipes.kit.markings import arc
from recipes.kit.nodes import Node, plant
from recipes.kit.shading import darker_below
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import loft
from recipes.palette import GOLD, GRASS, PINK, STONE, VIOLET, WHITE, Colour, mix, srgb

SHRUB = tones("#2F6A4C", "#5A9E48", "#ABD260")
PRIVET = tones("#285C47", "#4F9247", "#98C658")
BLADES = tones("#8FBF5A", "#A8D468", "#D2E482")
POPPY = srgb("#F2603F")
MOSS = srgb("#93AD62")
PALE_STONE = srgb("#C9C1B2")


def bush() -> Node:
    lumps = [(0, 0.42, 0, 0.82), (0.6, 0.16, 0.2, 0.6), (-0.52, 0.15, 0.32, 0.58), (-0.1, 0.14, -0.54, 0.56)]
    mass = SHRUB.over(mound(17, SHRUB.middle).scaled(0.95, 0.8, 0.9).at(y=0.25), -0.2, 1.15)
    return plant(
        "bush", faceted(crown(lumps, SHRUB, 18, 70, floor=-0.02)), {28: mass}, sway=0.02, vary=0.15, range=100
    )


def hedge() -> Node:
    """A length of 3 m along X, loosely clipped. Its ends are true, so that lengths meet."""
    random = Random(3)
    section = [(-0.4, -0.4), (0.45, -0.56), (1, -0.45), (1.22, 0), (1, 0.45), (0.45, 0.56), (-0.4, 0.4)]

    def ring(step: int) -> list[Point]:
        rough = 0.1 if 0 < step < 7 else 0
        swell = 1.07 if step in (1, 3, 4, 6) else 0.96
        return [
            (
                3 * step / 7 - 1.5 + random.uniform(-rough, rough),
                y * swell + random.uniform(-rough, rough) * 0.7,
                z * swell + random.uniform(-rough, rough) * 0.6,
            )
            for y, z in section
        ]

    rings: list[list[Point]] = [[(-1.72, 0.55, 0)] * 7, *map(ring, range(8)), [(1.72, 0.55, 0)] * 7]
    quads = [
        face for face in loft(rings, PRIVET.middle, caps=False).faces if max(c.y for c in face.corners) > 0
    ]
    leaves = join(
        polygon((face.corners[0], *pair), PRIVET.middle)
        for face in quads
        for pair in pairwise(face.corners[1:])
    )
    far = PRIVET.over(block(3.3, 1.1, -0.4, 1.15, PRIVET.middle, 0.16), -0.2, 1.4)
    extras = {"vegetation": True, "vary": 0.05, "range": 100}
    return Node("hedge", faceted(PRIVET.over(leaves, -0.1, 1.35)), extras=extras, far={30: far})


def rock() -> Node:
    big, small = _stone(0.85, 0.6, 16, 4), _stone(0.36, 0.28, 9, 5).at(0.85, 0, 0.4)
    return Node("rock", big + small, extras={"vary": 0.1, "range": 90}, far={30: _stone(0.9, 0.62, 9, 4)})


def boulder() -> Node:
    stones = _stone(1.35, 1.6, 26, 2).at(-0.15) + _stone(0.8, 0.8, 14, 7).at(0.85, 0, 0.55)
    stones += _stone(0.45, 0.4, 10, 8).at(-0.7, 0, 1.1)
    return Node("boulder", stones, extras={"vary": 0.1}, far={45: _stone(1.55, 1.65, 13, 2)})


def grass() -> Node:
    """Each blade shows only its upper side, so that it is lit like the ground that it grows from."""
    random = Random(8)
    tufts = join(
        blade(random.uniform(0.26, 0.5) * size, 0.1, GRASS)
        .turned(x=-random.uniform(14, 40), z=random.uniform(-25, 25))
        .at(0, -0.04, -0.03)
        .turned(y=45 * i + random.uniform(0, 30))
        .at(x, 0, z)
        for x, z, size in ((0, 0.1, 1.15), (0.3, -0.2, 0.85), (-0.28, -0.22, 0.75))
        for i in range(8)
    )
    return plant("grass", BLADES.over(tufts, 0, 0.45), sway=0.15, vary=0.06, range=26, shadow=False)


def flowers() -> Node:
    random = Random(7)
    clump, dots = Shape(), Shape()
    for i, colour in enumerate((WHITE, GOLD, PINK, WHITE, VIOLET, POPPY, WHITE, PINK)):
        height, out, turn = random.uniform(0.24, 0.46), 0.1 + 0.05 * i, 137 * i
        stem = blade(height + 0.06, 0.035, SHRUB.middle).two_faced().at(y=-0.06)
        sprig = kite(0.34, 0.15, mix(SHRUB.middle, GRASS, 0.4)).turned(x=-50, y=150)
        clump += (
            (bloom(0.095, colour).turned(x=-24, y=70 * i).at(y=height) + stem + sprig)
            .at(z=out)
            .turned(y=turn)
        )
        dots += kite(0.2, 0.2, colour).turned(x=-65).at(0, height - 0.1, out).turned(y=turn)
    return plant("flowers", clump, {15: dots}, sway=0.12, range=35, shadow=False)


def bloom(radius: float, colour: Colour) -> Shape:
    """Five petals round an eye, looking up."""
    petals = polygon([(x, y, 0) for x, y in arc(radius, 0, 288, 4)], colour)
    eye = polygon(
        [(x, y, 0.008) for x, y in arc(radius * 0.45, 0, 240, 2)], POPPY if colour == GOLD else GOLD
    )
    return (petals + eye).turned(x=-90)


def _stone(radius: float, height: float, corners: int, seed: int) -> Shape:
    random = Random(seed)
    ways = [way * random.uniform(0.85, 1.12) for way in spread(corners)]
    points = [
        Vector((way.x * radius, (min(way.y, 0.8) + 0.25) * height, way.z * radius * 0.88)) for way in ways
    ]
    faces = [Shape((face,)) for face in hull(points, STONE).faces if max(c.y for c in face.corners) > -0.25]
    return darker_below(join(map(_weathered, faces)).mottled(0.07, seed), 0, height * 0.7)


def _weathered(facet: Shape) -> Shape:
    """Bleached where it looks up, and mossy near the ground."""
    up = geometry.normal(facet.faces[0].corners).y
    return facet.painted(lambda point, colour: mix(mix(colour, PALE_STONE, up), MOSS, 0.4 - point.y))


RECIPES = [bush, hedge, rock, boulder, grass, flowers]
