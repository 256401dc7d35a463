"""The farm's tower: bowls of greenery stacked round a core of grow lights."""

from itertools import pairwise, product
from math import cos, pi, sin
from random import Random

from recipes.kit.building import FOOTING, LANDMARK, Detail, Parts, building
from recipes.kit.greenery import BLOOMS, blossom, ivy
from recipes.kit.nodes import Node
from recipes.kit.openings import Joinery
from recipes.kit.roofs import SOFFIT, VERDIGRIS
from recipes.kit.shading import darker_below
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import Outline, lathe, loft, strut, tube
from recipes.kit.trimmings import signboard
from recipes.kit.walls import CREAM, DRESSING, SANDSTONE, flat
from recipes.palette import LEAF, LIME, SOIL, TEAL, TIMBER, Colour, mix, srgb

GROW_PINK = srgb("#F2A9D4")
GLAZING = srgb("#5FA79C")
APOTHEM = cos(pi / 6)
# The height of each terrace's rim, and its radius.
TERRACES = ((5.2, 6.7), (9, 6.1), (12.8, 5.5), (16.6, 4.9))
TOP = 19.4


def farm_tower() -> Node:
    return building("farm_tower", LANDMARK, _draw)


def _draw(detail: Detail) -> Parts:
    core = join(_glazing(detail, low, high) for low, high in pairwise([*(y for y, _ in TERRACES), TOP + 1]))
    if detail is Detail.FAR:
        core += _band(4, TOP, GLAZING)
    terraces = join(_terrace(detail, y, radius) for y, radius in TERRACES)
    crops = {f"crop_{i}": _crop(detail, y, radius) for i, (y, radius) in enumerate(TERRACES)}
    # A crop droops to its lowest point, so runners would drag the bushes down through their bowl.
    if detail is Detail.NEAR:
        crops |= {f"crop_runners_{i}": _runners(y, radius) for i, (y, radius) in enumerate(TERRACES)}
    return {"tower": _base(detail) + core + terraces + _crown(detail), **crops}


def _glazing(detail: Detail, floor: float, ceiling: float) -> Shape:
    """Dark glass, banded by the strips of light over each shelf."""
    if detail is Detail.FAR:
        return _band(floor + 1.9, floor + 2.3, GROW_PINK, 0.15).finished("grow_light")
    edges = (1.5, 1.66, 2.1, 2.26) if detail is Detail.NEAR else (1.85, 2.2)
    joints = [floor, *(floor + edge for edge in edges), ceiling - 1]
    return join(
        _band(low, high, GROW_PINK).finished("grow_light") if i % 2 else _band(low, high, GLAZING)
        for i, (low, high) in enumerate(pairwise(joints))
    )


def _band(low: float, high: float, colour: Colour, proud: float = 0) -> Shape:
    return _hexagon([(_core(low) + proud, low), (_core(high) + proud, high)], colour)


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
        return _hexagon([(_core(y), y - 1.1), (radius, y)], DRESSING)
    bowl = _hexagon([(_core(y - 1.2), y - 1.2), (radius, y - 0.5)], SOFFIT)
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
    if detail is Detail.FAR:
        return _hexagon([(radius, y), (_core(y + 1.5), y + 1.5)], LEAF)
    random, plants = Random(y), []
    if detail is Detail.MIDDLE:
        profile = [(radius + 0.05, y - 0.05, 0), (radius, y + 0.85, 0.35), (_core(y + 1), y + 1.1, 0)]
        rings = [
            [_on_hexagon(i / 2, out, up + lump * (-1) ** i) for i in range(12)] for out, up, lump in profile
        ]
        return darker_below(loft(rings, mix(LEAF, LIME, 0.15), caps=False), y, y + 1).mottled(0.3)
    for side, i in product(range(6), range(3)):
        size, leaves = random.uniform(0.8, 1.2), mix(LEAF, LIME, random.random() * 0.8)
        bush = darker_below(lathe([(0.8, 0), (1, 0.75), (0, 1.5)], leaves, 5, caps=False), 0, 1)
        bush += blossom(0.17, BLOOMS[round(y) % 3]).at(random.uniform(-0.3, 0.3), 0.75, 0.85)
        bush = bush.scaled(size * 1.1, size, size * 0.75).mottled(0.1, i)
        plants.append(bush.at(radius * (i / 3 - 0.42), y - 0.05, radius * APOTHEM - 0.55).turned(y=60 * side))
    return join(plants)


def _on_hexagon(sides: float, radius: float, y: float) -> Point:
    """The point that lies so many sides round."""
    side, along = divmod(sides, 1)
    x, z, turn = radius * (along - 0.5), radius * APOTHEM, side * pi / 3
    return x * cos(turn) + z * sin(turn), y, z * cos(turn) - x * sin(turn)


def _runners(y: float, radius: float) -> Shape:
    random, runners = Random(y), []
    for side, i in product(range(6), range(4)):
        x, drop = radius * ((i + random.uniform(0.3, 0.7)) / 4 - 0.5), random.uniform(0.7, 1.25)
        outline = [(-0.5, 0), (-0.38, -drop * 0.7), (0, -drop), (0.4, -drop * 0.6), (0.5, 0)]
        runner = flat(outline, mix(LEAF, LIME, random.random() * 0.5))
        runners.append(runner.at(x, y + 0.05, radius * APOTHEM + 0.05 + 0.03 * (i % 2)).turned(y=60 * side))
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
