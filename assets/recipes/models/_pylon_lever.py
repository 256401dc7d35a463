"""The pylon's knife switch, which connects the town, and the pilot lamp on top of it."""

from mathutils import Vector

from recipes.kit.decals import coats, flat
from recipes.kit.hardware import hose, spun
from recipes.kit.hinges import hinged
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, part, point
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate, strut
from recipes.models._pylon_circuit import SLATE, sparks, wire
from recipes.models._pylon_equipment import ENAMEL, SHEATH
from recipes.models._pylon_switch import KNOB, PIVOT, THROW
from recipes.palette import CHROME, COPPER, GLOW, GOLD, GREEN, INK, RED, STEEL, WALL, WHITE, shade

BASE = (0.53, 1.08, 0.84)  # the middle of its face
_BLADE = 0.06  # from the middle to each
_MIDDLE, _OUT = PIVOT[0] - BASE[0], PIVOT[2] - BASE[2]


def knife_switch() -> Node:
    dome = [(0.058, 0, GLOW), (0.062, 0.06, GLOW), (0.042, 0.105, GLOW), (0, 0.12, GLOW)]
    pilot = spun(dome, 10).finished("lamp").at(_MIDDLE, 0.385, 0).at(*BASE)
    return part(
        "fuse_box",
        _base().at(*BASE),
        (0.94, 0.1, -0.15),
        hinged("lever", PIVOT, _lever().turned(x=THROW).at(*PIVOT), point("knob", KNOB)),
        Node("pilot", pilot),
        point("lever_middle", tuple(Vector(BASE) + Vector((0, 0.08, 0.08)))),
        sparks("high_sparks", tuple(Vector(BASE) + Vector((0, 1.1, -0.15))), 0.35),
    )


def _lever() -> Shape:
    """Upright, about its pivot."""
    blades = box(0.012, 0.21, 0.034, shade(COPPER, 1.25)).at(_BLADE, 0.085).both_sides()
    neck = [(0.016, 0.2, CHROME), (0.016, 0.22, RED), (0.026, 0.225, RED), (0.022, 0.25, RED)]
    grip = spun([*neck, (0.036, 0.29, RED), (0.032, 0.32, RED), (0, 0.333, RED)], 10)
    axle = strut((-0.09, 0, 0), (0.09, 0, 0), 0.012, CHROME, 6)
    return blades + box(0.18, 0.036, 0.044, INK, 0.008).at(y=0.195) + grip + axle


def _base() -> Shape:
    stripe = [(-0.03, -0.02), (0, -0.02), (0.03, 0.02), (0, 0.02)]
    stripes = coats(plate(0.37, 0.04, GOLD), join(flat(stripe, INK).at(0.06 * i - 0.15) for i in range(6)))
    shape = box(0.4, 0.68, 0.07, WALL, 0.012).at(z=-0.037) + plate(0.37, 0.65, SLATE) + stripes.at(y=-0.305)
    shape += box(0.44, 0.025, 0.17, ENAMEL).at(0, 0.352) + box(0.3, 0.08, 0.16, STEEL).at(-0.05, 0.1, -0.15)
    for words, y, paint, ink in (("ON", 0.25, GREEN, INK), ("OFF", -0.21, RED, WHITE)):
        shape += coats(plate(0.135, 0.075, paint), lettering(words, 0.064, ink)).at(0.105, y)
    jaws = box(0.04, 0.05, _OUT + 0.02, COPPER).at(_BLADE, 0, _OUT / 2 - 0.002).both_sides()
    porcelain = box(0.2, 0.075, 0.02, WHITE).at(z=0.01)
    shape += join((jaws + porcelain).at(_MIDDLE, y) for y in (0, 0.125))
    shape += wire((-0.21, -0.16, 0.01), (-0.15, -0.16, 0.01), (-0.11, -0.1, 0.01), (-0.11, -0.03, 0.01))
    shape += wire((-0.14, 0.125, 0.01), (-0.17, 0.14, 0.01), (-0.17, 0.34, 0.01))
    shape += spun([(0.075, 0.36, GOLD), (0.07, 0.39, GOLD), (0, 0.39, GOLD)], 10).at(_MIDDLE)
    riser = [(0.13, 0.35, -0.04), (0.13, 0.55, -0.05), (0.06, 0.75, -0.16), (0, 1.1, -0.24)]
    return shape + hose(riser, 0.02, SHEATH, 1, 5)
