"""What people carry. Each has its grip on the origin and along Z, as a hanging fist holds it."""

from recipes.kit.hardware import dial, hose, softly_occluded, spun
from recipes.kit.nodes import Node
from recipes.kit.solids import loft
from recipes.palette import BLUE, CHROME, GOLD, RED, STEEL, WATER, shade


def screwdriver() -> Node:
    butt = [(0, -0.1, GOLD), (0.022, -0.095, GOLD), (0.031, -0.075, RED), (0.024, -0.04, RED)]
    neck = [
        (0.024, 0.05, RED),
        (0.032, 0.085, GOLD),
        (0.03, 0.11, GOLD),
        (0.01, 0.12, STEEL),
        (0.01, 0.25, STEEL),
    ]
    tip = ((0.006, 0.008, 0.24), (0.006, 0.02, 0.275), (0.002, 0.013, 0.315))
    blade = loft([[(-x, -y, z), (x, -y, z), (x, y, z), (-x, y, z)] for x, y, z in tip], CHROME)
    # A handle lies aslant in the palm.
    return Node("screwdriver", softly_occluded(dial([*butt, *neck], 8) + blade, 0.05).turned(x=18))


def watering_can() -> Node:
    dark = shade(BLUE, 0.35)
    foot = [(0, -0.32, CHROME), (0.125, -0.32, CHROME), (0.125, -0.3, BLUE), (0.118, -0.298, BLUE)]
    top = [
        (0.105, -0.125, CHROME),
        (0.11, -0.105, CHROME),
        (0.085, -0.1, dark),
        (0.08, -0.125, WATER),
        (0, -0.125, WATER),
    ]
    # Narrow, to hang clear of the leg.
    can = spun([*foot, *top]).scaled(0.64, 1, 1.05)
    handle = hose(
        [(0, -0.11, 0.1), (0, 0, 0.095), (0, 0, -0.13), (0, -0.1, -0.2), (0, -0.26, -0.11)],
        0.014,
        CHROME,
        2,
        6,
    )
    rose = [(0.018, 0.25, GOLD), (0.048, 0.295, GOLD), (0.048, 0.305, shade(GOLD, 0.6)), (0, 0.315, GOLD)]
    spout = dial([(0.03, 0, BLUE), *rose], 8).turned(x=-36).at(0, -0.28, 0.09)
    return Node("watering_can", softly_occluded(can + handle + spout, 0.08))


RECIPES = [screwdriver, watering_can]
