"""What makes the town's power, and what carries it."""

from itertools import pairwise

from recipes.kit.joinery import beam, block, post, ribbon
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import box, lathe, plate, strut
from recipes.palette import CELL, CHROME, GLASS, GOLD, METAL, STEEL, STONE, TEAL, mix

# The height of each stage of the mast, and half its width there.
STAGES = ((0, 1.3), (2.9, 0.92), (5.4, 0.62), (7.6, 0.44), (9.7, 0.34))
HANGERS: tuple[Point, ...] = ((-2.2, 9, 0), (2.2, 9, 0))


def solar_panel() -> Node:
    cells = join(
        plate(0.44, 0.56, CELL).at(0.98 * (i // 2 - 1.5) + 0.46 * (i % 2 - 0.5), 0.585 * (j - 1.5), 0.04)
        for i in range(8)
        for j in range(4)
    )
    frame = box(4, 2.48, 0.06, CHROME)
    legs = (post(0.09, 0.78, METAL).at(1.4, 0, 0.75) + post(0.09, 1.62, METAL).at(1.4, 0, -0.75)).both_sides()
    braces = beam((1.4, 0.15, 0.75), (1.4, 1.3, -0.75), 0.05, 0.05, METAL).both_sides()
    sheets = join(plate(0.92, 2.34, CELL).at(0.98 * (i - 1.5), 0, 0.06) for i in range(4))
    far = _tilted(plate(4, 2.48, CHROME).two_faced() + _glinting(sheets))
    far += join(
        ribbon((1.4, -0.4, z), (1.4, y, z), 0.12, METAL) for y, z in ((0.75, 0.75), (1.6, -0.75))
    ).both_sides()
    sheet = _tilted(_glinting(plate(3.85, 2.48, CELL)) + plate(3.85, 2.48, STEEL).turned(y=180))
    near = _tilted(frame + _glinting(cells).mottled(0.07)) + legs + braces
    return Node("solar_panel", near, far={26: far, 60: sheet.at(y=-0.3)})


def line_pylon() -> Node:
    """Cables hang from (-2.2, 9, 0), (2.2, 9, 0) and (0, 11.5, 0), and run along Z."""
    legs = join(
        strut((a, y0, a), (b, y1, b), 0.075, STEEL, 3) for (y0, a), (y1, b) in pairwise([*STAGES, (11, 0.04)])
    )
    lattice = join(_panel(*low, *high) for low, high in pairwise(STAGES))
    feet = block(0.42, 0.42, -0.8, 0.22, STONE, 0.05).at(1.29, 0, 1.29)
    arm = strut((0.34, 9.7, 0.34), (2.25, 9.7, 0), 0.055, STEEL, 3).front_and_back() + strut(
        (0.15, 10.55, 0), (2.25, 9.7, 0), 0.05, STEEL, 3
    )
    insulators = _insulator().scaled(1, 1.35, 1).at(2.2, 9).both_sides() + _insulator().at(y=11)
    warning = plate(0.45, 0.45, GOLD).turned(z=45).two_faced().at(0, 1.7, 1.15)
    near = (
        darker_below((legs + lattice + feet).around(4), 0, 5, 0.75) + arm.both_sides() + insulators + warning
    )
    side = ribbon((1.3, -0.6, 1.3), (0.44, 7.6, 0.44), 0.16, STEEL) + ribbon(
        (0.44, 7.6, 0.44), (0, 11.5, 0), 0.16, STEEL
    )
    side += join(
        ribbon((a * (-1) ** i, y0, a), (-b * (-1) ** i, y1, b), 0.11, STEEL)
        for i, ((y0, a), (y1, b)) in enumerate(pairwise(STAGES[:4]))
    )
    far = (
        side.around(4)
        + strut((-2.25, 9.75, 0), (2.25, 9.75, 0), 0.12, STEEL, 3)
        + strut((2.2, 9, 0), (2.2, 9.7, 0), 0.12, TEAL, 3).both_sides()
    )
    leg = polygon([(1.1, -0.6, 1.5), (1.5, -0.6, 1.1), (0, 11.8, 0)], STEEL).two_faced()
    outline = leg.around(4) + ribbon((-2.25, 9.4, 0), (2.25, 9.4, 0), 0.3, STEEL)
    return Node("line_pylon", near, far={45: darker_below(far, 0, 5, 0.75), 90: outline})


def _tilted(panel: Shape) -> Shape:
    return panel.turned(x=-60).at(y=1.22)


def _glinting(cells: Shape) -> Shape:
    return cells.painted(lambda point, colour: mix(colour, GLASS, 0.08 + point.y * 0.07 + point.x * 0.02))


def _panel(low: float, wide: float, high: float, narrow: float) -> Shape:
    cross = ribbon((-wide, low, wide), (narrow, high, narrow), 0.075, STEEL).both_sides()
    return cross + ribbon((-narrow, high, narrow), (narrow, high, narrow), 0.09, STEEL)


def _insulator() -> Shape:
    return join(lathe([(0.16, y), (0, y + 0.22)], TEAL, 5) for y in (0, 0.15, 0.3))


RECIPES = [solar_panel, line_pylon]
