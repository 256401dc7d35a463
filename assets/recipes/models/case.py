"""The repair case: a foam tray of eight recesses under a lid lined with tools."""

from recipes.kit.markings import arc, cog, lettering, wrench
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below, occluded
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, curve, disc, loft, plate, ring, tube
from recipes.palette import CHROME, COPPER, FOAM, GOLD, INK, METAL, RED, RUBBER, STEEL, TEAL, WHITE, shade

WIDTH, DEPTH = 1.6, 0.85
BASE, LID = 0.17, 0.08
TRAY, PITCH = 0.155, 0.37
SLOTS = [(PITCH * (column - 1.5), z) for z in (PITCH / 2, -PITCH / 2) for column in range(4)]


def case() -> Node:
    lid = Node("lid", occluded(_lid(), 0.04).at(z=DEPTH / 2), position=(0, BASE, -DEPTH / 2))
    slots = [Node(f"placeholder_{n}", position=(x, TRAY + 0.14, z)) for n, (x, z) in enumerate(SLOTS, 1)]
    return Node("case", children=[Node("base", occluded(_base(), 0.04) + _tray()), lid, *slots])


def _rounded(width: float, depth: float, radius: float, y: float) -> list[Point]:
    quarters = ((0, 1, 1), (90, 1, -1), (180, -1, -1), (270, -1, 1))
    return [
        (x + right * (width / 2 - radius), y, z + front * (depth / 2 - radius))
        for start, right, front in quarters
        for z, x in arc(radius, start, start + 90, 2)
    ]


def _shell(height: float) -> Shape:
    """An open tub with a metal lip and corner guards."""

    def rings(*steps: tuple[float, float]) -> list[list[Point]]:
        return [_rounded(WIDTH - 2 * inset, DEPTH - 2 * inset, 0.07 - inset, y) for inset, y in steps]

    tub = loft(
        rings((0.03, 0.004), (0.006, 0.028), (0.006, height - 0.02), (0.035, height - 0.02), (0.035, 0.02)),
        GOLD,
    )
    lip = rings(
        (0.006, height - 0.022), (0, height - 0.02), (0, height), (0.04, height), (0.04, height - 0.022)
    )
    guard = box(0.13, height - 0.022, 0.13, METAL, 0.02).at(
        WIDTH / 2 - 0.06, height / 2 - 0.011, DEPTH / 2 - 0.06
    )
    return tub + loft(lip, STEEL, caps=False) + guard.both_sides().front_and_back()


def _base() -> Shape:
    front = DEPTH / 2
    latch = box(0.13, 0.1, 0.02, METAL, 0.008) + box(0.085, 0.1, 0.025, CHROME, 0.01).at(0, 0.02, 0.014)
    handle = tube(curve([(-0.2, 0, 0), (-0.2, 0, 0.1), (0.2, 0, 0.1), (0.2, 0, 0)]), 0.015, CHROME)
    handle += tube([(-0.11, 0, 0.098), (0.11, 0, 0.098)], 0.026, RUBBER)
    handle += box(0.07, 0.07, 0.03, METAL, 0.01).at(0.2).both_sides()
    hinge = tube([(0.38, BASE, -front), (0.58, BASE, -front)], 0.018, CHROME)
    return _shell(BASE) + (latch.at(0.5, 0.11, front) + hinge).both_sides() + handle.at(0, 0.09, front)


def _tray() -> Shape:
    steps = ((PITCH, 0.001, TRAY), (0.32, 0.04, TRAY), (0.29, 0.04, TRAY - 0.06))
    rings = [_rounded(size, size, radius, y) for size, radius, y in steps]
    recess = loft(rings, FOAM, caps=False) + plate(0.3, 0.3, FOAM).turned(x=-90).at(y=TRAY - 0.06)
    border = [_rounded(WIDTH - 0.06, DEPTH - 0.06, 0.03, TRAY), _rounded(PITCH * 4, PITCH * 2, 0.001, TRAY)]
    tray = join(recess.at(x, 0, z) for x, z in SLOTS) + loft(border, shade(FOAM, 0.85), caps=False)
    return darker_below(tray, TRAY - 0.06, TRAY, 0.55)


def _lid() -> Shape:
    badge = box(0.72, 0.2, 0.008, METAL) + lettering("LA FABRIK", 0.125, WHITE).at(z=0.006)
    ribs = join(box(0.04, 0.02, 0.62, CHROME, 0.006).at(x, LID - 0.002) for x in (0.48, 0.58))
    catch = box(0.11, 0.035, 0.02, METAL, 0.006).at(0.5, 0.035, DEPTH / 2)
    outside = _shell(LID).turned(z=180).at(y=LID) + badge.turned(x=-90).at(y=LID - 0.002)
    return outside + (ribs + catch).both_sides() + _lining().turned(x=90).at(y=LID - 0.026)


def _lining() -> Shape:
    """The inside of the lid, drawn upright as it is seen when open."""
    emblem = (
        cog(0.13, 0.012, GOLD) + disc(0.07, 0.018, TEAL, 16) + wrench(0.12, WHITE).turned(z=-40).at(z=0.01)
    )
    name = lettering("LA FABRIK", 0.115, WHITE).at(0, -0.13, 0.004) + plate(0.5, 0.012, GOLD).at(
        0, -0.22, 0.004
    )
    wrenches = join(
        wrench(0.5 - 0.09 * i, CHROME).scaled(0.7, 1, 0.4).at(-0.62 + 0.125 * i, 0, 0.01) for i in range(3)
    )
    drivers = Shape()
    for x, colour in ((0.38, RED), (0.47, GOLD)):
        drivers += box(0.055, 0.18, 0.03, colour, 0.012).at(x, 0.14, 0.015)
        drivers += box(0.016, 0.3, 0.012, CHROME).at(x, -0.09, 0.012)
    reels = ring(0.055, 0.02, COPPER).at(0.62, 0.16, 0.015) + ring(0.055, 0.02, WHITE).at(0.62, -0.17, 0.015)
    straps = box(0.38, 0.045, 0.024, INK).at(0.5, -0.03, 0.012).both_sides()
    return plate(1.46, 0.72, TEAL) + emblem.at(0, 0.11, 0.006) + name + wrenches + drivers + reels + straps


RECIPES = [case]
