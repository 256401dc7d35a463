"""La Fabrik: a barn of a workshop with its name over the doors and a lean-to at its side."""

from recipes.kit.building import chimney, roof, slab, walls, window
from recipes.kit.markings import cog, lettering, wrench
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, disc, drum, plate, ring
from recipes.palette import (
    CELL,
    CHROME,
    GLASS,
    GOLD,
    METAL,
    PLANK,
    ROOF,
    RUBBER,
    STONE,
    TEAL,
    TIMBER,
    WALL,
    WHITE,
)

MEASURES = (11, 10, 5.4, 3.3)


def workshop() -> Node:
    side = join(window(TEAL).scaled(1.3).at(x, 2.6) for x in (-3, 0, 3)).at(z=5.5).turned(y=90)
    posts = box(0.34, 5.4, 0.34, TIMBER).at(5.42, 2.7, 4.92).both_sides().front_and_back()
    panel = box(2.6, 0.1, 1.9, CHROME) + box(2.44, 0.14, 1.74, CELL)
    panels = join(panel.turned(z=-31).at(3, 7.3, z) for z in (-2.1, 0, 2.1)).both_sides()
    back = window(TEAL).scaled(1.3).at(2.5, 2.6, 5).both_sides().turned(y=180)
    hall = walls(*MEASURES, WALL) + roof(*MEASURES, ROOF) + side.both_sides() + back + posts + panels
    hall += _front().at(z=5) + chimney(3.2, ROOF).at(-1.8, 7, -3.9)
    return Node("workshop", children=[Node("hall", hall), Node("store", _store().at(7, 0, 1.5))])


def _front() -> Shape:
    boards = join(slab(0.36, 3.2, 0.14, TEAL).at(0.22 + 0.38 * i, 1.65) for i in range(5)).mottled(0.12)
    braces = slab(1.9, 0.16, 0.19, WHITE).at(0.98, 0.4) + slab(1.9, 0.16, 0.19, WHITE).at(0.98, 2.1)
    braces += slab(2.35, 0.14, 0.18, WHITE).turned(z=43).at(0.98, 1.25)
    lights = join(plate(0.45, 0.6, GLASS).at(0.42 + 0.56 * i, 2.7, 0.16) for i in range(3))
    half = boards + braces + lights + window(flowers=True).scaled(1.45).at(3.75, 2.1)
    doors = slab(4.3, 3.45, 0.1, TIMBER).at(y=1.72) + half.both_sides() + slab(4.6, 1, 1, STONE).at(y=-0.42)
    awning = join(
        box(0.55, 0.06, 1.3, WHITE if i % 2 else GOLD).turned(x=20).at(0.55 * i, 3.7, 0.6)
        for i in range(-4, 5)
    )
    board = (
        slab(7.6, 1.45, 0.16, TIMBER)
        + slab(7.3, 1.2, 0.2, TEAL)
        + lettering("LA FABRIK", 1.3, WHITE).at(z=0.23)
    )
    emblem = cog(0.95, 0.2, GOLD) + disc(0.56, 0.26, TEAL, 16) + wrench(0.9, WHITE).turned(z=-40).at(z=0.14)
    return doors + awning + board.at(y=4.85) + emblem.at(0, 6.8, 0.1)


def _store() -> Shape:
    shelter = box(3.6, 0.12, 6, METAL).turned(z=-14).at(0.1, 3.3)
    shelter += box(0.2, 4, 0.2, TIMBER).at(1.4, 1, 2.7).front_and_back()
    floor = box(3.1, 1, 5.8, STONE).at(y=-0.42)
    crate = (
        box(1, 0.9, 1, PLANK, 0.04)
        + box(1.04, 0.1, 1.04, TIMBER).at(y=0.3)
        + box(1.04, 0.1, 1.04, TIMBER).at(y=-0.3)
    )
    stock = (
        crate.at(-0.7, 0.53, 2)
        + crate.scaled(0.75).turned(y=20).at(-0.7, 1.32, 2)
        + crate.at(0.4, 0.53, -1.6)
    )
    stock += drum(0.38, 1, TEAL, 10, 0.05).at(0.7, 0.58, 0.2)
    stock += join(ring(0.33, 0.12, RUBBER, 10).turned(x=90).at(0.6, 0.2 + 0.21 * i, 1.9) for i in range(3))
    return shelter + floor + darker_below(stock, 0, 1)


RECIPES = [workshop]
