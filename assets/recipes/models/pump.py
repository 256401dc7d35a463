"""The farm's water pump: the one on its board, and two spares."""

from recipes.kit.damage import burn, fracture
from recipes.kit.decals import coats, dot, flat
from recipes.kit.hardware import dial, spun
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate
from recipes.palette import BLUE, CHROME, GOLD, INK, ORANGE, STEEL, WHITE, Colour, shade

# The origin is the middle of the volute, and the motor lies to its left.
# A spare faces the model's left, as the board does.
RADIUS, FACE, MOTOR = 0.115, 0.07, -0.22


def pump_24v() -> Node:
    return spare("pump_24v", pump(BLUE, "24 V").turned(y=-90))


def pump_12v() -> Node:
    return spare("pump_12v", pump(ORANGE, "12 V", girth=0.75).turned(y=-90))


def pump(colour: Colour, rating: str, girth: float = 1) -> Shape:
    volute = [(0, -FACE, colour), (RADIUS, -FACE, colour), (RADIUS, FACE - 0.02, colour)]
    window = [
        (RADIUS - 0.015, FACE, CHROME),
        (0.082, FACE, INK),
        (0.078, FACE - 0.016, INK),
        (0, FACE - 0.016, INK),
    ]
    ribs = [(0.088 * girth, 0.09, shade(colour, 1.25)), (0.088 * girth, 0.3, WHITE)]
    cowl = [
        (0.095 * girth, 0.3, WHITE),
        (0.095 * girth, 0.34, WHITE),
        (0.06 * girth, 0.365, INK),
        (0, 0.365, INK),
    ]
    motor = spun([(0.05, 0.05, STEEL), (0.05, 0.09, colour), *ribs, *cowl], 10).turned(z=90)
    tag = box(0.17, 0.085, 0.05, GOLD) + coats(plate(0.155, 0.07, WHITE), lettering(rating, 0.068, INK)).at(
        z=0.025
    )
    neck = spun(
        [(0.034, 0.1, colour), (0.034, 0.125, CHROME), (0.048, 0.125, CHROME), (0.048, 0.14, CHROME)], 6
    )
    return (
        dial([*volute, *window], 14)
        + motor
        + tag.at(MOTOR + 0.015, 0, 0.088 * girth - 0.02)
        + neck.fanned(2)
        + _vanes().at(z=FACE - 0.014)
    )


def impeller() -> Shape:
    """The one that turns. It hides the one that each pump has in its window."""
    return (dot(0.079, INK, 14) + _vanes().at(z=0.002)).at(z=FACE - 0.008)


def _vanes() -> Shape:
    vane = flat([(0.012, -0.008), (0.05, 0), (0.069, 0.028), (0.04, 0.018), (0.006, 0.014)], GOLD)
    return vane.fanned(6) + dot(0.02, CHROME, 6).at(z=0.002)


def scorching() -> Shape:
    split = fracture([(-0.02, 0.105), (0.01, 0.05), (-0.025, 0.01), (0.02, -0.04), (0, -0.1)], 0.022)
    burns = join(burn(size, seed).at(x, y, 0.097) for seed, (x, y, size) in enumerate(_BURNS))
    return split.at(z=FACE) + burns


_BURNS = ((-0.29, 0.03, 0.075), (-0.13, -0.045, 0.06))

RECIPES = [pump_24v, pump_12v]
