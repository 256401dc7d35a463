"""The pylon's small solar panel, tilted to the sky: two spares and the cracked one."""

from recipes.kit.markings import crack, lettering, rusted, scorch
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, curve, plate, tube
from recipes.palette import BLUE, CELL, CHROME, GLASS, INK, METAL, RED, SOOT, WHITE, Colour, mix

CELL_SIZE = 0.15
TILT = -25


def panel_24v() -> Node:
    return spare("panel_24v", (_frame(4, 3, "24 V") + _cells(4, 3, CELL)).turned(x=TILT))


def panel_12v() -> Node:
    return spare("panel_12v", (_frame(3, 2, "12 V") + _cells(3, 2, BLUE)).turned(x=TILT))


def cracked_panel() -> Shape:
    rays = [
        [(-0.05, 0.1), (-0.14, 0.07), (-0.29, 0.19)],
        [(-0.02, -0.05), (-0.13, -0.08), (-0.2, -0.21)],
        [(0.13, -0.06), (0.11, -0.13), (0.2, -0.22)],
        [(0.17, 0.05), (0.22, 0), (0.3, 0.02)],
        [(0.08, 0.12), (0.03, 0.16), (0.05, 0.22)],
    ]
    damage = join(crack([(0.07, 0.03), *ray], 0.008, WHITE) for ray in rays) + scorch(0.13, 3).at(
        0.07, 0.03, 0.005
    )
    shard = box(0.14, 0.14, 0.01, CELL).turned(x=35, y=-25, z=18).at(0.25, 0.17, 0.07)
    damage += plate(0.145, 0.145, SOOT).at(0.225, 0.15)
    wire = tube(curve([(-0.1, -0.1, -0.05), (-0.24, -0.3, -0.05), (-0.3, -0.33, 0.05)]), 0.012, RED, 6)
    wreck = rusted(_frame(4, 3, "24 V"), 0.3) + _cells(4, 3, mix(CELL, SOOT, 0.35)) + damage.at(z=0.026)
    return (wreck + scorch(0.2, 4).at(0.1, 0.03, -0.022) + shard + wire).turned(x=TILT, z=-5)


def _frame(columns: int, rows: int, rating: str) -> Shape:
    width, height = columns * CELL_SIZE + 0.05, rows * CELL_SIZE + 0.05
    label = box(0.26, 0.11, 0.04, WHITE, 0.008) + lettering(rating, 0.105, INK).at(z=0.022).around(2)
    back = box(0.16, 0.14, 0.07, METAL, 0.012).at(z=-0.05) + box(width - 0.06, 0.04, 0.03, METAL).at(z=-0.03)
    return box(width, height, 0.04, CHROME, 0.01) + back + label.at(y=-height / 2 - 0.04)


def _cells(columns: int, rows: int, colour: Colour) -> Shape:
    lines = plate(0.004, 0.136, mix(colour, GLASS, 0.4)).at(0.024, 0, 0.002).both_sides()
    cell = plate(0.138, 0.138, colour) + lines
    return join(
        cell.at((i - (columns - 1) / 2) * CELL_SIZE, (j - (rows - 1) / 2) * CELL_SIZE, 0.022)
        for i in range(columns)
        for j in range(rows)
    ).mottled(0.2)


RECIPES = [panel_24v, panel_12v]
