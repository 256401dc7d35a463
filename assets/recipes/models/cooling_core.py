"""The e-bike's cooling core: a fan on a finned block, new or burnt out."""

from recipes.kit.damage import CHAR, EMBER, burn, drip, faded, fracture, frayed_wire, rust_patch, stained
from recipes.kit.decals import COAT, dot, flat, stroke
from recipes.kit.hardware import dial, hose, stud
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box
from recipes.palette import BLUE, CELL, CHROME, COPPER, GOLD, GREEN, RED, RUST, WHITE, Colour, srgb

ICE = srgb("#55B9F5")
FRONT = 0.085


def cooling_core() -> Node:
    fan = _blade(WHITE).fanned(6) + _hub(WHITE) + _snowflake().at(z=0.03 + COAT)
    face = _shroud(CHROME, CELL) + fan + _rivets()
    pipes = _heat_pipe().both_sides()
    return spare("cooling_core", _block(bent=0) + pipes + face.at(z=FRONT).around(2))


def burnt_core() -> Shape:
    fan = join(_blade(CHROME).turned(x=tilt, z=turn) for turn, tilt in ((70, 0), (135, 32), (200, 8)))
    fan += _blade(RUST).scaled(1, 0.55, 1).turned(z=-20) + _hub(EMBER)
    face = stained(_shroud(CHROME, CHAR).turned(x=-7, y=5), (0.09, 0.06, 0), 0.15) + fan + _rivets()
    face += burn(0.06, 1).at(0.075, 0.06, 0.024) + rust_patch(0.036, 3).at(-0.085, -0.08)
    face += fracture([(0.03, -0.03), (0.06, -0.05), (0.05, -0.075), (0.075, -0.085)], 0.016).at(z=0.02)
    block = stained(faded(_block(bent=26), 0.12), (0.11, 0.07, 0), 0.2)
    burst = hose([(0.12, 0.07, 0), (0.175, 0.07, 0), (0.185, -0.01, 0.02)], 0.021, RUST, sides=5)
    burst += drip(0.075, GREEN).at(0.185, -0.005, 0.02) + drip(0.045, GREEN).at(0.185, -0.09, 0.02)
    wire = frayed_wire([(-0.11, 0.1, 0.04), (-0.15, 0.16, 0.06), (-0.17, 0.12, 0.09)], 0.009, RED)
    return block + _heat_pipe().scaled(-1, 1, 1) + burst + wire + face.at(z=FRONT).around(2)


def _block(bent: float) -> Shape:
    fin = box(0.016, 0.075, 0.14, CHROME).at(y=0.03)
    fins = join(fin.turned(z=bent * (i * 5 % 3 - 1)).at(i * 0.042, 0.115) for i in range(-2, 3))
    return box(0.27, 0.25, FRONT * 2, ICE, 0.022) + fins + box(0.2, 0.04, 0.12, GOLD).at(y=-0.13)


def _heat_pipe() -> Shape:
    bend = [(0.12, 0.07, 0), (0.18, 0.07, 0), (0.18, -0.07, 0), (0.12, -0.07, 0)]
    return hose(bend, 0.017, COPPER, sides=5).at(z=0.032).front_and_back()


def _shroud(rim: Colour, well: Colour) -> Shape:
    lip = dial([(0.112, -0.01, rim), (0.106, 0.024, rim), (0.094, 0.024, well), (0.09, 0.008, well)])
    return lip + dot(0.094, well).at(z=0.012)


def _blade(colour: Colour) -> Shape:
    outline = [(-0.008, 0.02), (0.016, 0.02), (0.05, 0.066), (0.03, 0.082), (0.004, 0.086)]
    return flat(outline, colour).turned(y=8).at(z=0.021)


def _hub(colour: Colour) -> Shape:
    return dial([(0.042, 0.012, colour), (0.038, 0.03, colour)], 10) + dot(0.039, colour, 10).at(z=0.03)


def _snowflake() -> Shape:
    twigs = stroke([(-0.011, 0.029), (0, 0.018), (0.011, 0.029)], 0.005, BLUE)
    return (stroke([(0, 0), (0, 0.034)], 0.006, BLUE) + twigs).fanned(6)


def _rivets() -> Shape:
    return join(stud(0.013, GOLD).at(0.098, y) for y in (-0.088, 0.088)).both_sides()


RECIPES = [cooling_core]
