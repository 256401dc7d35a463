"""The pylon's fuse and its relay, as spares, and the marks that each has once it has failed."""

from recipes.kit.damage import CHAR, burn
from recipes.kit.decals import coats
from recipes.kit.hardware import spun
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape
from recipes.kit.solids import box, plate, strut
from recipes.palette import CHROME, COPPER, GOLD, INK, METAL, RED, SOOT, WHITE, shade


def fuse_16a() -> Node:
    return spare("fuse_16a", fitted_fuse())


def relay_24v() -> Node:
    return spare("relay_24v", fitted_relay())


def fitted_fuse() -> Shape:
    cap = spun([(0.03, 0.05, CHROME), (0.03, 0.08, CHROME), (0, 0.08, CHROME)], 8).turned(z=90)
    return box(0.11, 0.062, 0.062, RED) + cap.both_sides() + _printed("16 A", 0.096).at(z=0.031)


def blackened_fuse() -> Shape:
    return box(0.07, 0.068, 0.076, SOOT).at(0.015) + burn(0.05, 2).at(0.015, 0, 0.038)


def fitted_relay() -> Shape:
    turns = [
        (0.03 - 0.005 * (i % 2), 0.012 * i - 0.048, shade(COPPER, 1.2 - 0.4 * (i % 2))) for i in range(9)
    ]
    coil = spun([(0, -0.048, COPPER), *turns, (0, 0.048, COPPER)], 8).at(-0.03, 0.03, 0.03)
    yoke = box(0.075, 0.01, 0.06, METAL).at(-0.03, 0, 0.025)
    contacts = strut((-0.06, 0.092, 0.03), (0.055, 0.086, 0.03), 0.007, CHROME)
    contacts += box(0.012, 0.095, 0.03, CHROME).at(0.048, 0.025, 0.02)
    base = box(0.16, 0.2, 0.03, GOLD, 0.008).at(z=-0.01) + _printed("24 V", 0.13).at(0, -0.061, 0.005)
    return base + coil + yoke.at(y=0.08) + yoke.at(y=-0.02) + contacts


def scorched_relay() -> Shape:
    return box(0.07, 0.09, 0.068, CHAR).at(-0.03, 0.03, 0.03) + burn(0.075, 5).at(0, 0.04, 0.064)


def _printed(rating: str, width: float) -> Shape:
    return coats(plate(width, width * 0.46, WHITE), lettering(rating, width * 0.44, INK))


RECIPES = [fuse_16a, relay_24v]
