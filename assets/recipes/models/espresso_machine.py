"""A small espresso machine for the workshop's bench. Its works are behind a plate at the back."""

from recipes.kit.damage import fracture
from recipes.kit.decals import coats
from recipes.kit.hardware import ball, dial, hose, pebble, spun
from recipes.kit.hinges import hinged
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, outlet, part, point, repairable, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, drum, lathe, plate, ring, strut, tube
from recipes.models._espresso_works import BOARD, behind, board, nipple, piece, pipe, works
from recipes.palette import (
    BLUE,
    CHROME,
    GOLD,
    GREEN,
    INK,
    SOIL,
    STEEL,
    TIMBER,
    WATER,
    WHITE,
    srgb,
)

ENAMEL, CREAM = srgb("#C9473B"), srgb("#F4E9D8")
FRONT, BACK = 0.02, -0.12  # the z of each
HEAD = (-0.02, 0.075)  # its x and z


def espresso_machine() -> Node:
    base = pebble(0.3, 0.04, 0.29, ENAMEL, 0.008).at(0, 0.02, 0.02)
    grate = join(box(0.008, 0.004, 0.11, CHROME).at(0.02 * i, 0.042, 0.095) for i in range(-5, 6))
    cup = spun(
        [
            (0.016, 0.044, WHITE),
            (0.028, 0.07, BLUE),
            (0.029, 0.078, WHITE),
            (0.03, 0.092, WHITE),
            (0.026, 0.09, SOIL),
            (0, 0.085, SOIL),
        ]
    )
    cup += ring(0.013, 0.004, WHITE, 8).at(-0.035, 0.072)
    tank = lathe([(0.04, 0.33), (0.04, 0.39)], WATER, 10) + lathe([(0.043, 0.39), (0.03, 0.402)], CHROME, 10)
    rail = tube(
        [
            (-0.13, 0.32, -0.03),
            (-0.13, 0.35, -0.03),
            (-0.13, 0.35, 0.1),
            (0.13, 0.35, 0.1),
            (0.13, 0.32, 0.1),
        ],
        0.003,
        CHROME,
        4,
    )
    return repairable(
        "espresso_machine",
        part("base", base + grate + cup.at(HEAD[0], 0, HEAD[1]), (0, 0, 0.1)),
        part("body", _body() + behind(board()), (0, 0.06, -0.06), *works()),
        part("hood", _hood() + rail + tank.at(0.08, 0, -0.05), (0, 0.2, 0.05), *_front()),
        far={},
    )


def _body() -> Shape:
    core = box(0.28, 0.27, FRONT - BOARD, CHROME).at(0, 0.17, (FRONT + BOARD) / 2)
    cheeks = (
        pebble(0.016, 0.27, FRONT - BACK + 0.006, ENAMEL, 0.004)
        .at(0.14, 0.17, (FRONT + BACK) / 2)
        .both_sides()
    )
    return core + cheeks


def _hood() -> Shape:
    x, z = HEAD
    hood = pebble(0.3, 0.03, 0.245, ENAMEL, 0.008).at(0, 0.315, 0) + box(0.29, 0.06, 0.1, ENAMEL, 0.005).at(
        0, 0.275, 0.068
    )
    name = coats(plate(0.13, 0.032, CREAM), lettering("PRESTO", 0.03, INK)).at(-0.005, 0.275, 0.117)
    head = spun([(0.03, 0.205, STEEL), (0.038, 0.212, CHROME), (0.038, 0.245, CHROME)]).at(x, 0, z)
    wand = hose([(0.1, 0.19, 0.08), (0.1, 0.15, 0.08), (0.12, 0.08, 0.11)], 0.005, CHROME) + ball(
        0.008, STEEL
    ).at(0.12, 0.08, 0.11)
    wand += strut((0.1, 0.25, 0.08), (0.1, 0.21, 0.08), 0.007, CHROME, 8)
    return hood + name + head + wand + nipple().at(x, 0.229, z + 0.036)


def _front() -> list[Node]:
    x, z = HEAD
    basket = spun(
        [(0.005, 0.125, CHROME), (0.008, 0.145, CHROME), (0.034, 0.152, CHROME), (0.04, 0.187, CHROME)]
    )
    grip = strut((0, 0.175, 0.03), (0, 0.172, 0.06), 0.006, CHROME, 6) + tube(
        [(0, 0.172, 0.06), (0, 0.165, 0.14)], 0.011, TIMBER
    )
    cake = spun([(0, 0.158, SOIL), (0.026, 0.16, SOIL), (0.03, 0.18, SOIL)], 9).mottled(0.35)
    sieve = spun([(0, 0.166, STEEL), (0.02, 0.168, STEEL), (0.024, 0.19, STEEL)], 9)
    gasket = spun([(0.02, 0.186, BLUE), (0.035, 0.186, BLUE), (0.035, 0.202, BLUE), (0.02, 0.202, BLUE)])
    crack = fracture([(-0.02, 0), (-0.005, 0.005), (0.005, -0.004), (0.022, 0.002)], 0.005)
    seal = drum(0.014, 0.028, GREEN, 6, 0.003).at(0.1, 0.203, 0.08)
    button = dial([(0.016, 0, GOLD), (0.015, 0.01, GOLD), (0, 0.012, GOLD)]).at(-0.105, 0.275, 0.118)
    return [
        hinged("holder", (x, 0.175, z), (basket + grip.turned(y=25)).at(x, 0, z)),
        piece("sieve", sieve.at(x, 0, z)),
        piece("grounds", cake.at(x, 0, z)),
        piece("gasket", gasket.at(x, 0, z), crack.at(x, 0.194, z + 0.029)),
        piece("seal", seal, crack.scaled(0.6, 1, 1).turned(z=80).at(0.1, 0.203, 0.087)),
        piece("button", button),
        piece(
            "lamp",
            dial([(0.011, 0, STEEL), (0.008, 0.007, STEEL), (0, 0.009, STEEL)], 8).at(0.1, 0.275, 0.118),
        ),
        point("after_gasket", (x, 0.229, z + 0.05)),
        outlet("pouring", "shower", (x, 0.125, z), 0.14),
        outlet("dripping", "drip", (x, 0.125, z), 0.15),
        outlet("steam", "smoke", (0.115, 0.2, 0.095), 0.03),
        point("front_middle", (0.01, 0.19, 0.08)),
    ]


def espresso_narrow_pipe() -> Node:
    return spare("espresso_narrow_pipe", pipe(0.004))


RECIPES = [espresso_machine, espresso_narrow_pipe]
