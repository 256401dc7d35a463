"""The farm's sensors: a housing with a louvred cap, an aerial, two probes, and a dial of what it measures."""

from recipes.kit.damage import drip, faded, fracture, frayed_wire, rust_patch, stained
from recipes.kit.decals import coats, dot, printed, stroke
from recipes.kit.hardware import ball, dial, spun, stud
from recipes.kit.markings import arc, drop
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate, strut
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GOLD,
    GREEN,
    INK,
    METAL,
    ORANGE,
    RED,
    RUST,
    WHITE,
    Colour,
    srgb,
)

AQUA = srgb("#4CCBD6")
VERDIGRIS = srgb("#A9DDB0")
FRONT = 0.085
SIZE = 1.4  # larger than life, so that the dial reads from across the bubble


def humidity_sensor() -> Node:
    shine = stroke(arc(0.036, 190, 260, 3), 0.011, WHITE).at(y=-0.028)
    return spare("humidity_sensor", _sensor(AQUA, printed(drop(0.17, BLUE)), shine))


def heat_sensor() -> Node:
    column = plate(0.036, 0.13, RED).at(y=0.022) + dot(0.038, RED).at(y=-0.048)
    scale = join(plate(0.03, 0.011, INK).at(0.043, 0.03 * i + 0.01) for i in range(3))
    return spare("heat_sensor", _sensor(ORANGE, column, scale))


def dead_sensor() -> Shape:
    glass = fracture([(-0.085, 0.06), (-0.03, 0.04), (-0.01, -0.02), (0.05, -0.01), (0.09, -0.06)], 0.022)
    glass += fracture([(-0.01, -0.02), (-0.04, -0.05), (-0.03, -0.1)], 0.014)
    face = (faded(_dial(printed(drop(0.17, BLUE))), 0.1) + glass.at(z=0.02)).turned(y=-6, z=-22).at(z=0.008)
    crust = ((0.1, -0.1, 0.055), (-0.11, -0.1, 0.04), (-0.1, 0.11, 0.045))
    face += join(rust_patch(size, seed).at(x, y) for seed, (x, y, size) in enumerate(crust))
    body = _housing(AQUA)
    body += stained(_cap(), (-0.1, 0, 0), 0.17, RUST).turned(z=17).at(-0.05, 0.165)
    body += _aerial(RED).turned(z=-58).at(0.11, 0.15)
    probes = _probe().at(0.075, -0.16) + _probe().turned(z=-38).at(-0.075, -0.16)
    probes = stained(probes, (0, -0.3, 0), 0.17, VERDIGRIS) + drip(0.07, VERDIGRIS).at(0.135, -0.16, 0.05)
    wire = frayed_wire([(-0.16, 0, 0), (-0.23, 0, 0.02), (-0.21, -0.09, 0.05)], 0.011, GOLD)
    return (body + face.at(z=FRONT).around(2) + probes + wire).scaled(SIZE)


def _sensor(colour: Colour, *emblem: Shape) -> Shape:
    face = _dial(*emblem) + join(stud(0.015).at(0.115, y) for y in (-0.115, 0.115)).both_sides()
    limbs = _cap().at(-0.04, 0.16) + _aerial(GREEN).at(0.11, 0.15) + _probe().at(0.075, -0.16).both_sides()
    return (_housing(colour) + face.at(z=FRONT).around(2) + limbs).scaled(SIZE)


def _housing(colour: Colour) -> Shape:
    vents = join(box(0.352, 0.02, 0.08, WHITE).at(y=0.055 * i) for i in range(-1, 2))
    return box(0.34, 0.34, FRONT * 2, colour, 0.035) + vents


def _dial(*emblem: Shape) -> Shape:
    bezel = dial([(0.135, -0.01, GOLD), (0.128, 0.028, GOLD), (0.112, 0.028, GOLD), (0.108, 0.016, GOLD)])
    return bezel + coats(dot(0.112, WHITE), *emblem).at(z=0.016)


def _cap() -> Shape:
    louvres = [
        (radius, 0.04 * i + rise, WHITE) for i in range(2) for radius, rise in ((0.045, 0.015), (0.09, 0.02))
    ]
    return spun([(0.045, 0, METAL), *louvres, (0.05, 0.095, WHITE), (0, 0.1, WHITE)], 8)


def _aerial(light: Colour) -> Shape:
    return strut((0, 0, 0), (0, 0.13, 0), 0.013, CHROME, 5) + ball(0.032, light, 6, 3).at(y=0.14)


def _probe() -> Shape:
    return spun([(0, -0.15, COPPER), (0.019, -0.11, COPPER), (0.019, -0.05, WHITE), (0.04, 0, WHITE)], 6)


RECIPES = [humidity_sensor, heat_sensor]
