"""The farm's tower: bowls of greenery stacked round a core of grow lights."""

from itertools import pairwise
from math import cos, pi
from random import Random

from recipes.kit.building import FOOTING, LANDMARK, Detail, Parts, building
from recipes.kit.greenery import BLOOMS, blossom, ivy
from recipes.kit.nodes import Node
from recipes.kit.openings import Joinery
from recipes.kit.roofs import SOFFIT, VERDIGRIS
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import Outline, lathe, strut, tube
from recipes.kit.trimmings import signboard
from recipes.kit.walls import CREAM, DRESSING, SANDSTONE, flat
from recipes.palette import LEAF, LIME, SOIL, TEAL, TIMBER, Colour, mix, srgb

GROW_PINK = srgb("#F2A9D4")
SEEDLING = srgb("#8FD0B4")
APOTHEM = cos(pi / 6)
# The height of each terrace's rim, and its radius.
TERRACES = ((5.2, 6.7), (9, 6.1), (12.8, 5.5), (16.6, 4.9))
TOP = 19.4


def farm_tower() -> Node:
    return building("farm_tower", LANDMARK, _draw)


def _draw(detail: Detail) -> Parts:
    storeys = pairwise([*(y for y, _ in TERRACES), TOP + 1])
    core = join(_glazing(low, high - 1) for low, high in storeys)
    if detail is Detail.FAR:
        core = _hexagon([(_core(4), 4), (_core(TOP), TOP)], GROW_PINK).finished("grow_light")
    terraces = join(_terrace(detail, y, radius) for y, radius in TERRACES)
    crops = {f"crop_{i}": _crop(detail, y, radius) for i, (y, radius) in enumerate(TERRACES)}
    return {"tower": _base(detail) + core + terraces + _crown(detail), **crops}


def _glazing(low: float, high: float) -> Shape:
    """Green where the seedlings stand behind it, and pink under their lights."""
    glass = _hexagon([(_core(low), low), (_core(high), high)], GROW_PINK)
    return glass.painted(lambda point, pink: pink if point.y > low + 1 else SEEDLING).finished("grow_light")


def _hexagon(profile: Outline, colour: Colour) -> Shape:
    return lathe(profile, colour, 6, caps=False)


def _core(y: float) -> float:
    return 4.9 - (y - 4) * 0.125


def _base(detail: Detail) -> Shape:
    wood, radius = Joinery(detail, TEAL), 5.4
    walls = darker_below(_hexagon([(radius, FOOTING), (radius, 4.5)], CREAM), -1, 3, 0.75)
    plinth = _hexagon([(radius + 0.1, FOOTING), (radius + 0.1, 0.5), (radius, 0.6)], SANDSTONE)
    front = wood.door(1.9, 2.4) + signboard(detail, "HARVEST", 3.6, 0.72, TEAL).at(y=3.35)
    side = detail.coarse(wood.shopfront(3, 1.6, 4).at(y=2))
    sides = [
        front,
        side + detail.fine(ivy(detail, 3.8, 0.2, 1)).at(-2.3),
        side,
        side,
        side,
        side + detail.fine(ivy(detail, 3.8, -0.2, 2)).at(2.3),
    ]
    faces = join(face.at(z=radius * APOTHEM).turned(y=60 * i) for i, face in enumerate(sides))
    post = strut((radius / 2, 0.5, radius * APOTHEM), (radius / 2, 4.3, radius * APOTHEM), 0.22, TIMBER)
    return walls + faces + detail.fine(plinth, post.around(6))


def _terrace(detail: Detail, y: float, radius: float) -> Shape:
    if detail is Detail.FAR:
        return _hexagon([(_core(y), y - 1.1), (radius, y)], mix(SOFFIT, DRESSING, 0.5))
    strip = (_core(y) + radius) / 2
    bowl = _hexagon([(_core(y - 1.2), y - 1.2), (strip, y - 0.8)], GROW_PINK).finished("grow_light")
    if y == TERRACES[0][0]:
        bowl = _hexagon([(_core(y - 1.2), y - 1.2), (strip, y - 0.8)], SOFFIT)
    bowl += _hexagon([(strip, y - 0.8), (radius, y - 0.5)], SOFFIT)
    bowl += _hexagon([(radius, y - 0.5), (radius, y)], DRESSING)
    soil = _hexagon([(radius, y), (_core(y), y)], SOIL)
    top = min(y + 2.7, TOP)
    low, high = _core(y), _core(top)
    post = strut((low / 2, y, low * APOTHEM), (high / 2, top, high * APOTHEM), 0.16, TIMBER)
    bars = join(
        strut((low * x, y, low * APOTHEM), (high * x, top, high * APOTHEM), 0.06, DRESSING, 3)
        for x in (-0.17, 0.17)
    )

    return bowl + detail.fine(soil, (post + bars).around(6))


def _crop(detail: Detail, y: float, radius: float) -> Shape:
    green, edge = mix(LEAF, LIME, 0.3), radius * APOTHEM
    if detail is Detail.FAR:
        return _hexagon([(radius, y), (_core(y + 1.7), y + 1.7)], green)
    random, plants = Random(y), []
    count = detail.pick(3, 2, 0)
    profile = detail.pick([(0.8, 0), (1, 0.75), (0, 1.5)], [(1.45, 0), (0, 1.7)], [])
    for side in range(6):
        row = _trailing(detail, random, radius).at(0, y + 0.1, edge + 0.08)
        for i in range(count):
            size, leaves = random.uniform(0.8, 1.2), mix(LEAF, LIME, random.random() * 0.8)
            bush = darker_below(lathe(profile, leaves, detail.pick(5, 4, 0), caps=False), 0, 1)
            bush += detail.fine(blossom(0.17, BLOOMS[round(y) % 3]).at(random.uniform(-0.3, 0.3), 0.75, 1.02))
            bush = bush.scaled(size * 1.1, size, size * 0.75).mottled(0.1, i)
            row += bush.at(radius * ((i + 0.25) / count - 0.5), y - 0.05, edge - 0.55)
        plants.append(row.turned(y=60 * side))
    return join(plants)


def _trailing(detail: Detail, random: Random, width: float) -> Shape:
    """Runners that hang over a rim."""
    count, runners = detail.pick(4, 1, 0), []
    for i in range(count):
        x, drop = width * ((i + random.uniform(0.3, 0.7)) / count - 0.5), random.uniform(0.7, 1.7)
        outline = [(-0.5, 0), (-0.33, -drop * 0.6), (0, -drop), (0.36, -drop * 0.5), (0.5, 0)]
        runner = flat(outline[:: detail.pick(1, 2, 2)], mix(LEAF, LIME, random.random() * 0.5))
        runners.append(runner.scaled(detail.pick(1, 2, 2), 1, 1).at(x, 0, 0.03 * (i % 2)))
    return join(runners)


def _crown(detail: Detail) -> Shape:
    profile = [(3.5, TOP), (2.6, TOP + 1.5), (0, TOP + 2.5)]
    dome = _hexagon(profile[::2] if detail is Detail.FAR else profile, VERDIGRIS).mottled(0.12)
    eaves = _hexagon([(2.9, TOP - 0.3), (3.5, TOP)], DRESSING)
    rib = tube([(radius / 2, y, radius * APOTHEM) for radius, y in profile], 0.1, DRESSING, 3, caps=False)
    shoot = flat([(0, 0), (0.7, 0.25), (1.1, 1), (0.3, 0.8)], LIME).two_faced().both_sides().at(y=TOP + 3)
    shoot += strut((0, TOP + 2.3, 0), (0, TOP + 3.2, 0), 0.08, LEAF, 3)
    return dome + detail.coarse(eaves, shoot) + detail.fine(rib.around(6))


RECIPES = [farm_tower]
