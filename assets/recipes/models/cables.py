"""The cable that leaves the pylon's relay: three spares, and what is left of one that has burnt."""

from math import cos, radians, sin

from recipes.kit.damage import CHAR, EMBER, burn, frayed_wire
from recipes.kit.decals import coats
from recipes.kit.hardware import ball, spun
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, plate, tube
from recipes.palette import BLUE, COPPER, GOLD, INK, ORANGE, SOOT, VIOLET, WHITE, Colour

HALF_SPAN = 0.115  # from the middle to each lug, whose tip is at the height of the origin
_SHOULDER, _TOP = 0.15, 0.285
_SOUND = 0.019


def cable_25a() -> Node:
    return spare("cable_25a", _cable("25 A", 0.026, ORANGE))


def cable_16a() -> Node:
    return spare("cable_16a", fitted_cable())


def cable_6a() -> Node:
    return spare("cable_6a", _cable("6 A", 0.008, VIOLET))


def fitted_cable() -> Shape:
    return _cable("16 A", _SOUND, BLUE)


def melted() -> Shape:
    """It lies over the sound cable, and hardly beyond it, since a spare is centred on the two."""
    arch = _arch(_SOUND)
    char = tube(arch[1:9], _SOUND + 0.004, SOOT, 8).smoothed()
    blisters = join(ball(0.031, CHAR, 6, 3).at(*arch[i]) for i in (2, 4, 7))
    x, y, _ = arch[5]
    strands = join(
        frayed_wire([(x, y, 0.01), (x + dx / 2, y + dy / 2, 0.03), (x + dx, y + dy, 0.035)], 0.007, EMBER)
        for dx, dy in ((0.04, 0.005), (-0.045, -0.02), (0, -0.04))
    )
    return char + blisters + strands + burn(0.045, 3).at(x, y, _SOUND + 0.004)


def _arch(radius: float) -> list[Point]:
    """Every cable is as tall as the others, so that each sits in the terminals alike."""
    rise = _TOP - radius - _SHOULDER
    bend = [(HALF_SPAN * cos(radians(a)), _SHOULDER + rise * sin(radians(a)), 0) for a in range(0, 181, 15)]
    return [(HALF_SPAN, 0.06, 0), *bend, (-HALF_SPAN, 0.06, 0)]


def _cable(rating: str, radius: float, colour: Colour) -> Shape:
    sleeve = radius + 0.005
    lug = [(0, 0, COPPER), (0.011, 0, COPPER), (0.011, 0.035, GOLD), (sleeve, 0.04, GOLD)]
    lugs = spun([*lug, (sleeve, 0.075, GOLD), (0, 0.078, GOLD)], 8).at(HALF_SPAN).both_sides()
    face = coats(plate(0.135, 0.06, WHITE), lettering(rating, 0.062, INK))
    tag = box(0.15, 0.075, 0.008, colour) + face.at(z=0.004)
    tie = box(0.012, 0.07, 0.004, WHITE).at(y=0.235)
    return tube(_arch(radius), radius, colour, 8, caps=False).smoothed() + lugs + tag.at(y=0.165) + tie


RECIPES = [cable_25a, cable_16a, cable_6a]
