"""The farm's tower: bowls of greenery stacked round a core of grow lights."""

from math import cos, pi
from random import Random

from recipes.kit.building import FOOTING, LANDMARK, Detail, Parts, building
from recipes.kit.greenery import sprig
from recipes.kit.nodes import Node
from recipes.kit.openings import Joinery
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import Outline, lathe, strut
from recipes.kit.trimmings import signboard
from recipes.kit.walls import DRESSING, SANDSTONE, flat
from recipes.palette import LEAF, LIME, PLANK, SOIL, TEAL, TIMBER, WALL, Colour, mix, srgb

GROW_PINK = srgb("#F2A9D4")
APOTHEM = cos(pi / 6)
# The height of each terrace's rim, and its radius.
TERRACES = ((5.2, 6.7), (9, 6.1), (12.8, 5.5), (16.6, 4.9))
TOP = 19.4


def farm_tower() -> Node:
    return building("farm_tower", LANDMARK, _draw)


def _draw(detail: Detail) -> Parts:
    core = _hexagon([(_core(4), 4), (_core(TOP), TOP)], GROW_PINK).finished("grow_light")
    terraces = join(_terrace(detail, y, radius) for y, radius in TERRACES)
    crops = {f"crop_{i}": _crop(detail, y, radius) for i, (y, radius) in enumerate(TERRACES)}
    return {"tower": _base(detail) + core + terraces + _crown(detail), **crops}


def _hexagon(profile: Outline, colour: Colour) -> Shape:
    return lathe(profile, colour, 6, caps=False)


def _core(y: float) -> float:
    return 4.9 - (y - 4) * 0.125


def _base(detail: Detail) -> Shape:
    wood, radius = Joinery(detail, TEAL), 5.4
    walls = darker_below(_hexagon([(radius, FOOTING), (radius, 4.4)], WALL), -1, 3, 0.75)
    plinth = _hexagon([(radius + 0.1, FOOTING), (radius + 0.1, 0.5), (radius, 0.6)], SANDSTONE)
    front = wood.door(1.9, 2.5) + signboard(detail, "FARM", 2.9, 0.8, TEAL).at(y=3.45)
    side = detail.coarse(wood.shopfront(3, 1.6, 4).at(y=2))
    faces = join((side if i else front).at(z=radius * APOTHEM).turned(y=60 * i) for i in range(6))
    return walls + detail.fine(plinth) + faces


def _terrace(detail: Detail, y: float, radius: float) -> Shape:
    if detail is Detail.FAR:
        return _hexagon([(_core(y), y - 1.3), (radius, y)], DRESSING)
    bowl = _hexagon([(_core(y - 1.2), y - 1.2), (radius, y - 0.6), (radius, y)], DRESSING)
    soil = _hexagon([(radius, y), (_core(y), y)], SOIL)
    top = min(y + 2.7, TOP)
    low, high = _core(y), _core(top)
    post = strut((low / 2, y, low * APOTHEM), (high / 2, top, high * APOTHEM), 0.16, TIMBER)
    bars = join(
        strut((low * x, y, low * APOTHEM), (high * x, top, high * APOTHEM), 0.06, DRESSING, 3)
        for x in (-0.17, 0.17)
    )
    band = _hexagon([(radius + 0.04, y - 0.22), (radius + 0.04, y)], PLANK)
    return bowl + detail.fine(soil, band, (post + bars).around(6))


def _crop(detail: Detail, y: float, radius: float) -> Shape:
    green = mix(LEAF, LIME, 0.3)
    if detail is Detail.FAR:
        return _hexagon([(radius, y), (_core(y + 1.5), y + 1.5)], green)
    if detail is Detail.MIDDLE:
        hedge = _hexagon([(radius, y), (radius - 0.4, y + 0.9), (_core(y + 1), y + 1)], green)
        drape = flat([(-0.9, 0), (0, -1.4), (0.9, 0)], LEAF).at(0.6, y, radius * APOTHEM + 0.08)
        return darker_below(hedge, y, y + 1).mottled(0.15) + drape.around(6)
    random, plants = Random(y), []
    for side in range(6):
        for i in range(3):
            x, size = radius * (i / 3 - 0.42), random.uniform(0.75, 1.05)
            bush = lathe(
                [(0.85, 0), (1, 0.6), (0, 1.35)], mix(LEAF, LIME, random.random() * 0.8), 5, caps=False
            )
            bush = (
                darker_below(bush, 0, 1)
                .scaled(size * 1.1, size, size * 0.8)
                .at(x, y - 0.05, radius * APOTHEM - 0.65)
            )
            plants.append(bush.mottled(0.1, i).turned(y=60 * side))
        x = random.uniform(-0.35, 0.35) * radius
        trail = join(
            sprig(0.6 - 0.13 * i, mix(LEAF, LIME, 0.15 * i), 45 + 20 * i).at(x, y - 0.5 * i) for i in range(3)
        )
        plants.append(trail.at(z=radius * APOTHEM + 0.06).turned(y=60 * side))
    return join(plants)


def _crown(detail: Detail) -> Shape:
    profile = detail.pick(
        [(3.5, TOP), (2.6, TOP + 1.5), (0, TOP + 2.5)],
        [(3.5, TOP), (2.6, TOP + 1.5), (0, TOP + 2.5)],
        [(3.5, TOP), (0, TOP + 2.7)],
    )
    dome = _hexagon(profile, srgb("#6FC0B4")).mottled(0.12)
    eaves = _hexagon([(2.9, TOP - 0.3), (3.5, TOP)], DRESSING)
    rib = join(
        strut((a / 2, y, a * APOTHEM), (b / 2, top, b * APOTHEM), 0.1, DRESSING, 3)
        for (a, y), (b, top) in zip(profile, profile[1:])
    )
    shoot = flat([(0, 0), (0.7, 0.25), (1.1, 1), (0.3, 0.8)], LIME).two_faced().both_sides().at(y=TOP + 3)
    shoot += strut((0, TOP + 2.3, 0), (0, TOP + 3.2, 0), 0.08, LEAF, 3)
    return dome + detail.coarse(eaves, shoot) + detail.fine(rib.around(6))


RECIPES = [farm_tower]
