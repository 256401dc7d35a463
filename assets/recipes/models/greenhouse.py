"""A greenhouse. From afar its glass is opaque, tinted green low down where the plants stand."""

from dataclasses import replace
from itertools import pairwise, product
from random import Random

from recipes.kit.building import FOOTING, HOME, Detail, Parts, building
from recipes.kit.greenery import GERANIUM, blossom
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import lathe, plate, strut
from recipes.kit.walls import BRICK, flat, pier, sleeve
from recipes.palette import GLASS, GOLD, LEAF, LIME, PATH, PINK, SOIL, TEAL, WHITE, mix

SILL, LENGTH = 0.55, 8.9
SECTION = [(2.55, SILL), (2.55, 2.3), (1.55, 3.35), (0, 3.9), (-1.55, 3.35), (-2.55, 2.3), (-2.55, SILL)]


def greenhouse() -> Node:
    return building("greenhouse", replace(HOME, vary=0), _draw)


def _draw(detail: Detail) -> Parts:
    z = LENGTH / 2
    skin = join(polygon([(*a, z), (*a, -z), (*b, -z), (*b, z)], GLASS) for a, b in pairwise(SECTION))
    skin += flat(SECTION, GLASS).at(z=z).around(2)
    base = sleeve(5.25, LENGTH + 0.15, FOOTING, SILL, BRICK)
    if detail is not Detail.NEAR:
        tinted = skin.painted(lambda point, colour: mix(mix(LEAF, LIME, 0.3), colour, (point.y - 0.9) / 5))
        return {"house": tinted + base + detail.coarse(_frame(detail))}
    floor = pier(5.25, LENGTH + 0.15, FOOTING, SILL, BRICK) + plate(4.9, LENGTH - 0.2, SOIL).turned(x=-90).at(
        y=SILL + 0.03
    )
    floor += plate(1, LENGTH - 0.2, PATH).turned(x=-90).at(y=SILL + 0.06)
    lamp = strut((1.5, 3.24, -4.3), (1.5, 3.24, 4.3), 0.09, PINK, 3).finished("grow_light").both_sides()
    return {"house": skin.finished("glass") + floor + _frame(detail) + lamp, "crop": _plants().at(y=SILL)}


def _frame(detail: Detail) -> Shape:
    z, ribs = LENGTH / 2, [LENGTH * (i / 5 - 0.5) for i in range(6)]
    door = plate(1.2, 2.2, TEAL).at(0, 1.15, 0.13) + plate(0.85, 1.1, GLASS).at(0, 1.5, 0.17)
    if detail is Detail.MIDDLE:
        wide = [(x * 1.02, y * 1.015) for x, y in SECTION]
        rib = join(
            polygon([(*a, 0.07), (*a, -0.07), (*b, -0.07), (*b, 0.07)], WHITE) for a, b in pairwise(wide)
        )
        end = (
            plate(5.1, 0.12, WHITE).at(0, 2.3, 0.05) + plate(0.12, 3.1, WHITE).at(0.7, 2.1, 0.05).both_sides()
        )
        return join(rib.at(z=at) for at in ribs) + end.at(z=z).around(2) + door.at(z=z)
    rib = join(strut((*a, 0), (*b, 0), 0.075, WHITE, 3) for a, b in pairwise(SECTION))
    purlins = join(strut((x, y, -z), (x, y, z), 0.07, WHITE, 3) for x, y in SECTION[1:-1])
    end = (
        strut((-2.55, 2.3, 0), (2.55, 2.3, 0), 0.06, WHITE)
        + strut((0.68, SILL, 0), (0.68, 3.65, 0), 0.07, WHITE).both_sides()
    )
    # Tall enough that nobody leaps onto the roof from the bank behind the farm, and so over its fence.
    finial = lathe([(0.1, 3.9), (0, 4.85)], WHITE, 4, caps=False)
    return (
        join(rib.at(z=at) for at in ribs)
        + purlins
        + (end + finial).at(z=z).around(2)
        + door.two_faced().at(z=z)
    )


def _plants() -> Shape:
    """Tomatoes, in a row on either side of the path."""
    random, plants = Random(1), []
    for x, row in product((-1.55, 1.55), range(7)):
        green, height = mix(LEAF, LIME, random.uniform(0.1, 0.8)), random.uniform(1.4, 2.1)
        profile = [(0.3, 0), (0.68, height * 0.35), (0.45, height * 0.8), (0, height)]
        plant = darker_below(lathe(profile, green, 5, caps=False), 0, 1.2).mottled(0.12, row)
        fruit = blossom(0.12, GERANIUM if row % 3 else GOLD)
        plant += fruit.at(0, height * 0.4, 0.57).around(3) + fruit.at(0, height * 0.68, 0.47).turned(y=72)
        plants.append(plant.turned(y=random.uniform(0, 360)).at(x, 0, 1.2 * (row - 3)))
    return join(plants)


RECIPES = [greenhouse]
