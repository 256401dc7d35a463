"""The repair case: a tray of twelve recesses, under a lid with a place for each tool."""

from itertools import pairwise

from recipes.kit.decals import coats, dot, flat, printed
from recipes.kit.hardware import hose, pebble, softly_occluded, stud
from recipes.kit.markings import arc, drop, lettering, lightning
from recipes.kit.nodes import Node
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import box, loft, plate, prism, tube
from recipes.palette import BLUE, CHROME, GOLD, ORANGE, TEAL, WHITE, shade, srgb

FELT = srgb("#C3CFCF")
DEEP_TEAL = srgb("#237F86")
BED = srgb("#1A626A")
PLY = srgb("#DDBB86")
LEATHER = srgb("#C27B40")
WIDTH, DEPTH = 1.6, 1.22
BASE, LID = 0.17, 0.08
TRAY, PITCH = 0.155, 0.37
SLOTS = [(PITCH * (column - 1.5), PITCH * (row - 1)) for row in range(3) for column in range(4)]
LINING = LID - 0.026  # above the hinge, when the lid is shut
# On the open lid: across, up, off the lining, and the scale. A long tool hangs by its handle.
LONG_TOOLS = {"tool_screwdriver": (-0.6, -0.48, 0.06, 4.9), "tool_brush": (-0.35, -0.48, 0.05, 4.9)}
INSTRUMENTS = {"tool_meter": (0.03, -0.08, 0.06, 4.6), "tool_gauge": (0.5, -0.02, 0.055, 3.8)}


def case() -> Node:
    places = [
        Node(name, position=(x, LINING - off, DEPTH / 2 + y), size=size, tip=90 * (name in INSTRUMENTS))
        for name, (x, y, off, size) in (LONG_TOOLS | INSTRUMENTS).items()
    ]
    lid = Node("lid", softly_occluded(_lid(), 0.04).at(z=DEPTH / 2), places, (0, BASE, -DEPTH / 2))
    slots = [Node(f"placeholder_{n}", position=(x, TRAY + 0.06, z)) for n, (x, z) in enumerate(SLOTS, 1)]
    return Node("case", children=[Node("base", softly_occluded(_base(), 0.04) + _tray()), lid, *slots])


def _rounded(width: float, depth: float, radius: float, y: float) -> list[Point]:
    quarters = ((0, 1, 1), (90, 1, -1), (180, -1, -1), (270, -1, 1))
    return [
        (x + right * (width / 2 - radius), y, z + front * (depth / 2 - radius))
        for start, right, front in quarters
        for z, x in arc(radius, start, start + 90, 2)
    ]


def _shell(height: float, floor: float) -> Shape:
    """An open tub with a metal lip and corner guards."""

    def rings(*steps: tuple[float, float]) -> list[list[Point]]:
        return [_rounded(WIDTH - 2 * inset, DEPTH - 2 * inset, 0.07 - inset, y) for inset, y in steps]

    tub = loft(rings((0.03, 0.004), (0.006, 0.028), (0.006, height - 0.02)), GOLD, caps=False)
    tub += polygon(rings((0.03, 0.004))[0][::-1], GOLD)
    lip = rings((0.006, height - 0.022), (0, height - 0.02), (0, height), (0.04, height), (0.04, floor))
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
    return _shell(BASE, TRAY) + (latch.at(0.5, 0.11, front) + hinge).both_sides() + handle.at(0, 0.09, front)


def _tray() -> Shape:
    steps = ((PITCH, 0.001, TRAY), (0.345, 0.035, TRAY), (0.315, 0.03, TRAY - 0.045))
    rings = [_rounded(size, size, radius, y) for size, radius, y in steps]
    recess = loft(rings[:2], PLY, smooth=True, caps=False)
    recess += loft(rings[1:], shade(FELT, 0.6), smooth=True, caps=False)
    recess += plate(0.32, 0.32, FELT).turned(x=-90).at(y=TRAY - 0.045)
    border = [_rounded(WIDTH - 0.06, DEPTH - 0.06, 0.03, TRAY), _rounded(PITCH * 4, PITCH * 3, 0.001, TRAY)]
    return join(recess.at(x, 0, z) for x, z in SLOTS) + loft(border, PLY, caps=False)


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
    outside = _shell(LID, LID - LINING).turned(z=180).at(y=LID) + top.turned(x=-90).at(y=LID - 0.004)
    return outside + (straps + catch).both_sides() + _lining().turned(x=90).at(y=LINING)


def _lining() -> Shape:
    """The inside of the lid, drawn upright as it is seen when open. A dark bed shows where a tool is out."""
    name = lettering("LA FABRIK", 0.14, WHITE) + plate(0.2, 0.016, GOLD).at(0.55).both_sides()
    (screwdriver, *_), (brush, *_) = LONG_TOOLS.values()
    (meter, meter_y, *_), (gauge, gauge_y, *_) = INSTRUMENTS.values()
    beds = _bed(0.18, 0.84).at(screwdriver, -0.09) + _bed(0.22, 0.84).at(brush, -0.09)
    beds += _bed(0.46, 0.74).at(meter, meter_y) + dot(0.23, BED, 20).at(gauge, gauge_y)
    loops = _loop(0.15, 0.135).at(screwdriver, 0.1) + _loop(0.13, 0.1).at(brush, 0.1)
    clips = _clip(0.13).at(0.215).both_sides().at(meter, meter_y + 0.2)
    clips += _clip(0.115).at(0.215).fanned(3).turned(z=90).at(gauge, gauge_y)
    return plate(1.53, DEPTH - 0.07, DEEP_TEAL) + coats(beds + name.at(y=0.45)) + loops + clips


def _bed(width: float, height: float) -> Shape:
    return flat([(x, z) for x, _, z in _rounded(width, height, 0.06, 0)], BED)


def _loop(width: float, height: float) -> Shape:
    """A leather band, riveted at each end."""
    half = [(width / 2 + 0.045, 0.008), (width / 2, 0.012), (width / 2, height * 0.7), (width / 4, height)]
    path = [*((-x, z) for x, z in half), *half[::-1]]
    band = join(
        polygon([(x, -0.04, z), (to_x, -0.04, to_z), (to_x, 0.04, to_z), (x, 0.04, z)], LEATHER)
        for (x, z), (to_x, to_z) in pairwise(path)
    )
    return band.two_faced() + stud(0.014, GOLD).at(width / 2 + 0.025, 0, 0.01).both_sides()


def _clip(height: float) -> Shape:
    """A spring that holds what is on its left."""
    side = [(0, 0), (0.03, 0), (0.016, height + 0.012), (-0.025, height + 0.012), (0, height - 0.01)]
    return prism(side, 0.08, CHROME).turned(x=90)


RECIPES = [case]
