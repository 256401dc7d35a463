"""The farm's water pump: two spares and the seized one."""

from recipes.kit.markings import crack, drop, lettering, rusted, scorch
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, disc, drum, tube
from recipes.palette import BLUE, CHROME, INK, METAL, ORANGE, RED, STEEL, WATER, WHITE, Colour


def pump_24v() -> Node:
    return spare("pump_24v", _body(BLUE) + _outlet().at(-0.16, 0.12) + _label("24 V"))


def pump_12v() -> Node:
    return spare("pump_12v", (_body(ORANGE) + _outlet().at(-0.16, 0.12) + _label("12 V")).scaled(0.72))


def seized_pump() -> Shape:
    wreck = rusted(_body(BLUE) + _outlet().turned(z=28).at(-0.16, 0.11), 0.62)
    split = crack([(-0.06, 0.12), (-0.01, 0.05), (-0.05, 0), (0.02, -0.05), (0, -0.12)], 0.013)
    damage = (split.at(-0.16, 0, 0.122) + scorch(0.11, 6).at(0.13, 0.02, 0.147)).front_and_back()
    leak = drop(0.09, WATER).scaled(1, 1, 6).at(-0.16, -0.15, 0.13)
    wire = tube([(0.14, 0.17, 0), (0.17, 0.26, 0.02), (0.25, 0.27, 0.05)], 0.012, RED, 6)
    return wreck + _label("24 V").turned(z=-14).at(0, -0.045, 0.012) + damage + leak + wire


def _body(colour: Colour) -> Shape:
    motor = disc(0.115, 0.32, colour, 14, 0.02) + box(0.014, 0.03, 0.24, colour).at(y=0.122).fanned(14)
    motor += disc(0.135, 0.07, METAL, 14, 0.02).at(z=0.15)
    bolts = disc(0.014, 0.225, CHROME, 6).at(y=0.125).fanned(6)
    volute = disc(0.165, 0.2, colour, 16, 0.03) + disc(0.095, 0.24, STEEL, 16, 0.012) + bolts
    volute += drop(0.12, WHITE).at(z=0.12).front_and_back()
    feet = join(box(0.1, 0.1, 0.18, METAL).at(x, -0.14) for x in (-0.16, 0.14))
    feet += box(0.56, 0.04, 0.28, STEEL, 0.012).at(y=-0.2)
    terminals = box(0.13, 0.07, 0.12, METAL, 0.012).at(0.12, 0.15)
    return motor.turned(y=90).at(0.12) + volute.at(-0.16) + feet + terminals


def _outlet() -> Shape:
    return drum(0.052, 0.14, STEEL).at(y=0.07) + drum(0.085, 0.03, CHROME, 12, 0.008).at(y=0.14)


def _label(rating: str) -> Shape:
    label = box(0.22, 0.11, 0.02, WHITE, 0.006) + lettering(rating, 0.095, INK).at(z=0.012)
    return label.at(0.125, 0, 0.135) + label.turned(y=180).at(0.125, 0, -0.135)


RECIPES = [pump_24v, pump_12v]
