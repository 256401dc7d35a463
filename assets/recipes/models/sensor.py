"""The farm's sensors: a housing with an aerial, two probes, and an emblem of what it measures."""

from recipes.kit.markings import crack, drop, rusted, scorch
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, disc, lathe, ring, tube
from recipes.palette import BLUE, CHROME, COPPER, GREEN, INK, METAL, ORANGE, RED, STONE, WATER, WHITE, Colour


def humidity_sensor() -> Node:
    return spare("humidity_sensor", _housing(WATER) + _dial(drop(0.18, BLUE), WHITE) + _limbs(0, GREEN))


def heat_sensor() -> Node:
    thermometer = box(0.034, 0.14, 0.01, RED).at(y=0.022) + disc(0.038, 0.014, RED).at(y=-0.052)
    thermometer += join(box(0.03, 0.01, 0.01, INK).at(0.042, 0.03 * i + 0.01) for i in range(3))
    return spare("heat_sensor", _housing(ORANGE) + _dial(thermometer, WHITE) + _limbs(0, GREEN))


def dead_sensor() -> Shape:
    glass = crack([(-0.1, 0.07), (-0.03, 0.04), (-0.01, -0.02), (0.05, -0.01), (0.1, -0.07)], 0.009)
    dial = _dial(drop(0.18, METAL) + glass.at(z=0.006), STONE)
    burn = scorch(0.1, 7).at(0.09, -0.09, 0.088).front_and_back()
    return rusted(_housing(WATER), 0.5) + dial + burn + _limbs(50, RED)


def _housing(colour: Colour) -> Shape:
    vents = join(box(0.36, 0.016, 0.09, METAL).at(y=0.045 * i) for i in range(-2, 3))
    return box(0.34, 0.34, 0.15, colour, 0.035) + vents


def _dial(emblem: Shape, colour: Colour) -> Shape:
    face = disc(0.118, 0.012, colour, 16) + ring(0.122, 0.014, CHROME) + emblem.at(z=0.007)
    return face.at(z=0.076).around(2)


def _limbs(bend: float, light: Colour) -> Shape:
    aerial = tube([(0, 0, 0), (0, 0.12, 0)], 0.012, CHROME) + blob(0.028, light, 2).at(y=0.13)
    probe = lathe([(0, -0.14), (0.016, -0.1), (0.016, -0.03), (0.03, -0.03), (0.03, 0.01)], COPPER, 8)
    probes = probe.at(0.07, -0.17) + probe.turned(z=-bend * 0.7).at(-0.07, -0.17)
    return aerial.turned(z=-bend).at(0.09, 0.16) + probes


RECIPES = [humidity_sensor, heat_sensor]
