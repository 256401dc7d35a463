"""The e-bike's spares, which are also the parts in its housing: the cooling core, and the fuse."""

from recipes.kit.damage import CHAR, EMBER, burn, drip, fracture
from recipes.kit.decals import COAT, blotch, coats, dot, flat, stroke
from recipes.kit.hardware import dial, hose, pebble
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate
from recipes.palette import BLUE, CELL, CHROME, COPPER, GOLD, GREEN, INK, ORANGE, SOOT, WHITE, Colour, srgb

ICE = srgb("#55B9F5")
CORE_FACE, FUSE_FACE = 0.018, 0.013
INLET = (0.088, -0.04, 0)  # where the plug goes in


def cooling_core() -> Node:
    return spare("cooling_core", core())


def bike_fuse_15a() -> Node:
    return spare("bike_fuse_15a", fuse("15 A", BLUE))


def bike_fuse_5a() -> Node:
    return spare("bike_fuse_5a", fuse("5 A", ORANGE))


def core() -> Shape:
    """A fan on a finned block."""
    lip = dial([(0.068, 0, CHROME), (0.065, 0.012, CHROME), (0.058, 0.012, CELL), (0.056, 0, CELL)], 16)
    blade = flat([(-0.005, 0.014), (0.01, 0.014), (0.031, 0.041), (0.019, 0.051), (0.002, 0.054)], WHITE)
    hub = coats(dot(0.024, WHITE), snowflake(0.02, BLUE)).at(z=0.006)
    fan = lip + coats(dot(0.058, CELL, 16), blade.fanned(7)) + hub
    rivets = dot(0.007, GOLD, 6).at(0.06, 0.06, COAT).fanned(4)
    fins = join(box(0.008, 0.02, 0.03, CHROME).at(0.02 * i, 0.083) for i in range(-1, 4))
    pipe = hose(
        [(-0.07, 0.04, 0), (-0.1, 0.04, 0), (-0.1, -0.04, 0), (-0.07, -0.04, 0)], 0.008, COPPER, sides=5
    )
    block = box(0.156, 0.156, 2 * CORE_FACE, ICE, 0.006) + box(0.02, 0.044, 0.03, INK).at(*INLET).at(-0.004)
    return block + fins + pipe + (fan + rivets).at(z=CORE_FACE)


def core_damage() -> Shape:
    """Its fan has melted, and its block has split."""
    melted = coats(blotch(0.062, SOOT, 4), blotch(0.032, EMBER, 2), blotch(0.022, CHAR, 5)).at(
        0.006, 0.004, 0.012
    )
    split = fracture([(-0.015, -0.015), (-0.04, -0.028), (-0.044, -0.052), (-0.074, -0.07)], 0.012).at(
        z=0.012
    )
    leak = drip(0.03, GREEN).at(-0.062, -0.05, 0.012)
    return (melted + split + burn(0.036, 1).at(0.046, 0.046, 0.017) + leak).at(z=CORE_FACE)


def fuse(rating: str, colour: Colour) -> Shape:
    caps = pebble(0.016, 0.036, 0.026, CHROME, 0.004).at(0.043).both_sides()
    label = coats(plate(0.062, 0.028, WHITE), lettering(rating, 0.029, INK)).at(z=FUSE_FACE - COAT / 2)
    return box(0.074, 0.042, 2 * FUSE_FACE, colour) + caps + label


def fuse_damage() -> Shape:
    return burn(0.028, 2).at(0.012, 0, FUSE_FACE + COAT)


def snowflake(radius: float, colour: Colour) -> Shape:
    twigs = stroke([(-0.3, 0.85), (0, 0.55), (0.3, 0.85)], 0.14, colour)
    return (stroke([(0, 0), (0, 1)], 0.17, colour) + twigs).fanned(6).scaled(radius)


RECIPES = [cooling_core, bike_fuse_15a, bike_fuse_5a]
