"""Bushes, rocks and what grows between them."""

from random import Random

from mathutils import Vector, geometry

from recipes.kit.foliage import blade, crown, dome, hull, kite, spread, tones
from recipes.kit.joinery import block
from recipes.kit.markings import arc
from recipes.kit.nodes import Node, plant
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.palette import GOLD, GRASS, PINK, STONE, VIOLET, WHITE, Colour, mix, srgb

SHRUB = tones("#2F6A4C", "#5A9E48", "#ABD260")
PRIVET = tones("#285C47", "#4F9247", "#98C658")
BLADES = tones("#8FBF5A", "#A6CF62", "#D2E482")
POPPY = srgb("#F2603F")
MOSS = srgb("#93AD62")
PALE_STONE = srgb("#C9C1B2")


def bush() -> Node:
    lumps = [(0, 0.5, 0, 0.78), (0.68, 0.26, 0.2, 0.55), (-0.6, 0.24, 0.32, 0.52), (-0.1, 0.22, -0.6, 0.5)]
    mass = SHRUB.over(dome(SHRUB.middle).scaled(1.05, 0.8, 0.95).at(y=0.25), -0.2, 1.15)
    return plant("bush", crown(lumps, SHRUB, 17, floor=-0.05), {28: mass}, sway=0.02, vary=0.15, range=100)


def hedge() -> Node:
    """A length of 3 m along X."""
    lumps = [(0.62 * i, 0.34 + 0.04 * (i % 2), 0.04 * (-1) ** abs(i), 0.56) for i in range(-2, 3)]
    leaves = crown(lumps, PRIVET, 16, floor=-0.05).scaled(1, 1.5, 1)
    core = PRIVET.over(block(3.1, 0.8, -0.4, 0.75, PRIVET.middle, 0.08), -0.1, 1.6)
    far = PRIVET.over(block(3.3, 1.1, -0.4, 1.15, PRIVET.middle, 0.16), -0.2, 1.4)
    return Node(
        "hedge", leaves + core, extras={"vegetation": True, "vary": 0.06, "range": 100}, far={30: far}
    )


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
        blade(random.uniform(0.26, 0.5) * size, 0.085, GRASS)
        .turned(x=-random.uniform(14, 40), z=random.uniform(-25, 25))
        .at(0, -0.04, -0.03)
        .turned(y=45 * i + random.uniform(0, 30))
        .at(x, 0, z)
        for x, z, size in ((0, 0.1, 1.15), (0.45, -0.25, 0.85), (-0.4, -0.3, 0.75))
        for i in range(8)
    )
    return plant("grass", BLADES.over(tufts, 0, 0.45), sway=0.15, vary=0.06, range=26, shadow=False)


def flowers() -> Node:
    random = Random(7)
    clump, dots = Shape(), Shape()
    for i, colour in enumerate((WHITE, GOLD, PINK, WHITE, VIOLET, POPPY, WHITE, PINK)):
        height, out, turn = random.uniform(0.24, 0.46), 0.14 + 0.06 * i, 137 * i
        stem = blade(height + 0.06, 0.035, SHRUB.middle).two_faced().at(y=-0.06)
        sprig = kite(0.26, 0.11, mix(SHRUB.middle, GRASS, 0.5)).turned(x=-50, y=100) if i < 7 else Shape()
        clump += (bloom(0.085, colour).turned(x=18).at(y=height) + stem + sprig).at(z=out).turned(y=turn)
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
