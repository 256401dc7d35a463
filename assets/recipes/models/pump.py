"""The farm's water pump: two spares and the seized one."""

from recipes.kit.damage import burn, drip, fracture, frayed_wire, rust_patch
from recipes.kit.decals import COAT, dot, printed
from recipes.kit.hardware import dial, rating_plate, spun
from recipes.kit.markings import drop
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box
from recipes.palette import (
    BLUE,
    CHROME,
    GOLD,
    INK,
    METAL,
    ORANGE,
    RED,
    RUST,
    STEEL,
    WHITE,
    Colour,
    shade,
    srgb,
)

VOLUTE = -0.16
SPLASH = srgb("#7FDDF5")


def pump_24v() -> Node:
    return spare("pump_24v", _pump(BLUE, "24 V"))


def pump_12v() -> Node:
    return spare("pump_12v", _pump(ORANGE, "12 V").scaled(0.72))


def seized_pump() -> Shape:
    body = _volute(BLUE, BLUE) + _motor(BLUE).turned(z=-6).at(y=0.012) + _base(METAL)
    outlet = _outlet(RUST).turned(z=30).at(VOLUTE - 0.02, 0.11)
    split = fracture([(-0.05, 0.11), (0, 0.05), (-0.04, 0.01), (0.025, -0.04), (0, -0.12)], 0.034)
    rust = rust_patch(0.055, 6).at(0.075, -0.06) + rust_patch(0.042, 9).at(-0.085, 0.045)
    face = (split + rust.at(z=COAT)).at(VOLUTE, 0, 0.12)
    leak = drip(0.11, SPLASH).at(VOLUTE, -0.07, 0.14) + drip(0.07, SPLASH).at(VOLUTE - 0.12, 0.19, 0.05)
    leak += spun([(0.1, 0, SPLASH), (0.08, 0.014, SPLASH), (0, 0.016, SPLASH)], 8).at(VOLUTE, -0.182, 0.07)
    wire = frayed_wire([(0.12, 0.16, 0), (0.14, 0.27, 0.02), (0.22, 0.24, 0.05)], 0.014, RED)
    labels = rating_plate("24 V", 0.24, RUST).turned(z=-16).at(0.13, -0.03, 0.14)
    labels += burn(0.1, 6).at(-0.13, 0, 0.132).turned(y=180)
    return body + outlet + face.front_and_back() + leak + wire + labels


def _pump(colour: Colour, rating: str) -> Shape:
    labels = rating_plate(rating, 0.24, GOLD, depth=0.27).at(0.125)
    return _volute(colour, CHROME) + _motor(colour) + _base(STEEL) + _outlet(CHROME).at(VOLUTE, 0.12) + labels


def _volute(colour: Colour, cover: Colour) -> Shape:
    half = dial([(0.165, 0, colour), (0.16, 0.075, colour), (0.13, 0.105, cover), (0.088, 0.12, cover)])
    half += dot(0.09, WHITE).at(z=0.119) + printed(drop(0.125, BLUE)).at(z=0.119 + COAT)
    half += dot(0.014, GOLD, 5).at(0, 0.11, 0.119).fanned(5)
    return half.around(2).at(VOLUTE)


def _motor(colour: Colour) -> Shape:
    ribs = [(0.125 - 0.018 * (i % 2), 0.055 * i - 0.04, shade(colour, 1.2)) for i in range(5)]
    cowl = [(0.135, 0.2, WHITE), (0.135, 0.27, WHITE), (0.1, 0.305, INK), (0.04, 0.3, GOLD), (0, 0.315, GOLD)]
    can = spun([*ribs, *cowl], 8).turned(z=-90)
    return can + box(0.12, 0.08, 0.12, GOLD).at(0.11, 0.14)


def _base(colour: Colour) -> Shape:
    feet = join(box(0.1, 0.1, 0.17, colour).at(x, -0.14) for x in (VOLUTE, 0.14))
    return feet + box(0.58, 0.045, 0.28, colour).at(y=-0.2)


def _outlet(neck: Colour) -> Shape:
    flange = [
        (0.055, 0.11, GOLD),
        (0.088, 0.115, GOLD),
        (0.088, 0.15, GOLD),
        (0.05, 0.155, INK),
        (0, 0.1, INK),
    ]
    return spun([(0.055, 0, neck), *flange], 8)


RECIPES = [pump_24v, pump_12v]
