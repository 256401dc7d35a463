"""What waters the vertical farm."""

from collections.abc import Sequence

from recipes.kit.decals import coats, dot, printed
from recipes.kit.hardware import ball, dial, gauge, hose, spun
from recipes.kit.markings import drop
from recipes.kit.shape import Shape
from recipes.kit.solids import box, ring, strut, tube
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GOLD,
    PLANK,
    STEEL,
    WATER,
    WHITE,
)


def tank() -> Shape:
    half = [(0.32, 0, WATER), (0.32, 0.32, WHITE), (0.32, 0.4, WATER)]
    barrel = dial([*half, (0.31, 0.5, WATER), (0.21, 0.57, WATER), (0, 0.59, WATER)]).around(2).turned(y=90)
    emblem = dial([(0.16, -0.05, GOLD), (0.16, 0.03, GOLD), (0, 0.03, GOLD)])
    emblem += coats(dot(0.135, WHITE), printed(drop(0.2, BLUE))).at(z=0.03)
    cradles = box(0.13, 0.16, 0.56, PLANK).at(0.36, -0.26).both_sides()
    cap = spun(
        [(0.07, 0.29, CHROME), (0.07, 0.34, GOLD), (0.11, 0.34, GOLD), (0.1, 0.39, GOLD), (0, 0.4, GOLD)], 8
    )
    return barrel + emblem.at(z=0.3).front_and_back() + cradles + cap


def pipes(shelves: Sequence[float]) -> Shape:
    riser = [(-0.94, 0.6, 0.32), (-0.94, 0.76, 0.32), (-1.25, 0.76, 0.2), (-1.25, 1, 0.2)]
    run = hose([*riser, (-1.25, shelves[-1] + 0.3, 0.2)], 0.048, COPPER)
    rose = spun([(0, -0.06, WHITE), (0.065, -0.05, GOLD), (0.03, 0.01, GOLD)], 6)
    for y in shelves:
        run += hose(
            [(-1.25, y + 0.3, 0.2), (-0.98, y + 0.3, 0.2), (-0.98, y + 0.22, 0.2)], 0.03, COPPER, sides=4
        )
        run += rose.at(-0.98, y + 0.22, 0.2) + ball(0.08, GOLD, 6, 3).at(-1.25, y + 0.3, 0.2)
    return run


def sprinkler() -> Shape:
    head = spun(
        [(0.07, 0, COPPER), (0.03, 0.04, COPPER), (0.03, 0.08, GOLD), (0.055, 0.1, GOLD), (0, 0.15, GOLD)], 8
    )
    return head + tube([(0, 0.09, 0), (0.19, 0.13, 0)], 0.022, GOLD, 4).both_sides()


def handwheel(radius: float) -> Shape:
    """It faces the front, on a stem that reaches back into the riser."""
    spokes = strut((0, 0, 0), (0, radius, 0), 0.016, BLUE, 3).fanned(4).turned(z=45)
    hub = ball(0.04, GOLD, 6, 3) + strut((0, 0, -0.14), (0, 0, 0), 0.024, STEEL, 5)
    return ring(radius, 0.021, BLUE, 12, 4) + spokes + hub


def valve() -> Shape:
    wheel = ring(0.135, 0.026, BLUE, 12, 3) + strut((0, 0, 0), (0, 0.13, 0), 0.018, BLUE, 3).fanned(5)
    wheel += ball(0.045, GOLD, 6, 2)
    run = hose([(-0.17, 0, 0), (0.2, 0, 0), (0.2, -0.3, 0)], 0.05, COPPER)
    flange = spun([(0, -0.02, GOLD), (0.08, -0.02, GOLD), (0.08, 0.02, GOLD), (0, 0.02, GOLD)], 6)
    run += flange.at(0.2, -0.28) + flange.turned(z=90).at(-0.16)
    body = (
        ball(0.1, GOLD, 8, 3)
        + strut((0, 0, 0), (0, 0, 0.26), 0.022, STEEL)
        + strut((0, 0, 0), (0, 0.22, 0), 0.02, STEEL)
    )
    return run + body + wheel.at(z=0.26) + gauge(0.095, -60).at(y=0.28)
