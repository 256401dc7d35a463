"""The repair case: a foam tray of eight recesses under a lid lined with tools."""

from recipes.kit.decals import coats, dot, printed, stroke
from recipes.kit.hardware import dial, hose, pebble, softly_occluded, spun, stud
from recipes.kit.markings import arc, cog, drop, lettering, lightning, wrench
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import box, curve, loft, plate, prism, ring, tube
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GOLD,
    INK,
    ORANGE,
    RED,
    TEAL,
    WALL,
    WHITE,
    Colour,
    shade,
    srgb,
)

FELT = srgb("#6F8FA3")
DEEP_TEAL = srgb("#237F86")
PLY = srgb("#DDBB86")
LEATHER = srgb("#C27B40")
WIDTH, DEPTH = 1.6, 1.04
BASE, LID = 0.17, 0.08
TRAY, PITCH = 0.155, 0.37
ROW = 0.465  # deeper than a recess is wide, so that the front row's parts do not hide the back row's
SLOTS = [(PITCH * (column - 1.5), z) for z in (ROW / 2, -ROW / 2) for column in range(4)]


def case() -> Node:
    lid = Node("lid", softly_occluded(_lid(), 0.04).at(z=DEPTH / 2), position=(0, BASE, -DEPTH / 2))
    slots = [
        Node(f"placeholder_{n}", position=(x, TRAY + 0.14, z * 1.15 + 0.03))
        for n, (x, z) in enumerate(SLOTS, 1)
    ]
    return Node("case", children=[Node("base", softly_occluded(_base(), 0.04) + _tray()), lid, *slots])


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

    tub = loft(rings((0.03, 0.004), (0.006, 0.028), (0.006, height - 0.02)), GOLD, caps=False)
    tub += polygon(rings((0.03, 0.004))[0][::-1], GOLD)
    lip = rings(
        (0.006, height - 0.022), (0, height - 0.02), (0, height), (0.04, height), (0.04, height - 0.022)
    )
    guard = pebble(0.095, height - 0.022, 0.095, TEAL, 0.02).at(
        WIDTH / 2 - 0.04, height / 2 - 0.011, DEPTH / 2 - 0.04
    )
    return tub + loft(lip, CHROME, caps=False) + guard.both_sides().front_and_back()


def _base() -> Shape:
    front = DEPTH / 2
    latch = box(0.13, 0.1, 0.02, TEAL) + box(0.085, 0.1, 0.025, CHROME).at(0, 0.02, 0.014)
    handle = hose([(-0.2, 0, 0), (-0.2, 0, 0.1), (0.2, 0, 0.1), (0.2, 0, 0)], 0.018, CHROME, sides=5)
    handle += tube([(-0.11, 0, 0.098), (0.11, 0, 0.098)], 0.032, LEATHER)
    handle += box(0.07, 0.07, 0.03, TEAL).at(0.2).both_sides()
    hinge = tube([(0.38, BASE, -front), (0.58, BASE, -front)], 0.018, CHROME)
    return _shell(BASE) + (latch.at(0.5, 0.11, front) + hinge).both_sides() + handle.at(0, 0.09, front)


def _tray() -> Shape:
    steps = ((PITCH, 0.001, TRAY), (0.32, 0.04, TRAY), (0.29, 0.04, TRAY - 0.06))
    rings = [_rounded(size, size + ROW - PITCH, radius, y) for size, radius, y in steps]
    recess = loft(rings[:2], PLY, smooth=True, caps=False) + loft(rings[1:], FELT, smooth=True, caps=False)
    recess += plate(0.3, ROW - 0.07, shade(FELT, 1.3)).turned(x=-90).at(y=TRAY - 0.06)
    border = [_rounded(WIDTH - 0.06, DEPTH - 0.06, 0.03, TRAY), _rounded(PITCH * 4, ROW * 2, 0.001, TRAY)]
    tray = join(recess.at(x, 0, z) for x, z in SLOTS) + loft(border, PLY, caps=False)
    return darker_below(tray, TRAY - 0.06, TRAY, 0.55)


def _lid() -> Shape:
    top = coats(plate(0.8, 0.22, TEAL), lettering("LA FABRIK", 0.15, WHITE))
    for x, y, colour, emblem in ((-0.3, 0.25, BLUE, drop), (0.28, -0.25, ORANGE, lightning)):
        top += (
            coats(dot(0.09, WHITE), dot(0.076, colour), printed(emblem(0.11, WHITE)))
            .turned(z=x * 60)
            .at(x, y)
        )
    straps = box(0.09, 0.016, DEPTH - 0.06, LEATHER).at(0.5, LID - 0.002)
    catch = box(0.11, 0.04, 0.024, CHROME).at(0.5, 0.035, DEPTH / 2)
    outside = _shell(LID).turned(z=180).at(y=LID) + top.turned(x=-90).at(y=LID - 0.004)
    return outside + (straps + catch).both_sides() + _lining().turned(x=90).at(y=LID - 0.026)


def _lining() -> Shape:
    """The inside of the lid, drawn upright as it is seen when open."""
    emblem = coats(
        printed(cog(0.15, 0.01, GOLD)), dot(0.088, DEEP_TEAL, 16), printed(wrench(0.15, WHITE)).turned(z=-40)
    )
    name = coats(lettering("LA FABRIK", 0.107, WHITE).at(y=-0.1) + plate(0.52, 0.014, GOLD).at(y=-0.175))
    wrenches = join(
        printed(wrench(0.5 - 0.11 * i, CHROME)).scaled(0.7, 1, 1).at(-0.64 + 0.14 * i, 0.02) for i in range(2)
    )
    tools = (
        wrenches + _pliers().at(-0.37, 0.03) + _screwdriver(RED).at(0.36) + _screwdriver(GOLD).at(0.46, 0.03)
    )
    tools += (
        _hammer().at(0.6, 0.02) + ring(0.045, 0.022, COPPER, 10, 3).at(-0.17, -0.27) + _tape().at(0.1, -0.27)
    )
    straps = (box(0.44, 0.055, 0.044, LEATHER) + stud(0.015, GOLD).at(0.2, 0, 0.022).both_sides()).at(
        0.51, -0.05
    )
    fittings = tools.at(z=0.016) + straps.at(z=0.022).both_sides()
    return plate(1.5, DEPTH - 0.09, DEEP_TEAL) + (emblem.at(y=0.15) + name + fittings).at(y=0.04)


def _screwdriver(colour: Colour) -> Shape:
    grip = spun([(0.012, 0.03, colour), (0.034, 0.05, colour), (0.034, 0.22, colour), (0, 0.245, colour)], 6)
    blade = prism(
        [(-0.009, 0.04), (-0.009, -0.2), (-0.018, -0.24), (0.018, -0.24), (0.009, -0.2), (0.009, 0.04)],
        0.014,
        CHROME,
    )
    return grip.scaled(1, 1, 0.7) + blade


def _pliers() -> Shape:
    jaw = prism([(0.004, 0.23), (0.03, 0.2), (0.048, 0.1), (0, 0.05), (0.014, 0.13)], 0.02, CHROME)
    grip = tube(curve([(0.01, 0.08, 0), (0.06, -0.03, 0), (0.04, -0.24, 0)], 1), 0.018, ORANGE, 5).smoothed()
    return (jaw + grip).both_sides() + stud(0.03).at(0, 0.085, 0.012)


def _hammer() -> Shape:
    head = [(-0.075, 0.17), (0.02, 0.18), (0.1, 0.14), (0.06, 0.225), (0.01, 0.245), (-0.075, 0.25)]
    return prism(head, 0.04, CHROME) + box(0.042, 0.48, 0.028, WALL).at(y=-0.04)


def _tape() -> Shape:
    ticks = join(plate(0.005, 0.018, INK).at(0.08 + 0.025 * i, -0.036) for i in range(5))
    blade = coats(stroke([(0, -0.042), (0.2, -0.042)], 0.034, WHITE), ticks)
    return blade + dial([(0.062, -0.01, GOLD), (0.058, 0.025, GOLD), (0.03, 0.03, INK), (0, 0.03, INK)], 10)


RECIPES = [case]
