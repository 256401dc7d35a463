"""The pylon's small solar panel, tilted to the sky: two spares and the cracked one."""

from recipes.kit.damage import CHAR, burn, faded, frayed_wire, rust_patch, stained
from recipes.kit.decals import COAT, flat, stroke
from recipes.kit.hardware import hose, rating_plate
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate, prism
from recipes.palette import CELL, CHROME, GLASS, GOLD, METAL, ORANGE, RED, STEEL, WHITE, Colour, mix, srgb

CELL_SIZE = 0.15
TILT = -25
FRONT = 0.03
SKY = srgb("#58A6F0")


def panel_24v() -> Node:
    return spare("panel_24v", _panel(4, 3, "24 V", GOLD).turned(x=TILT))


def panel_12v() -> Node:
    return spare("panel_12v", _panel(3, 2, "12 V", ORANGE).turned(x=TILT))


def cracked_panel() -> Shape:
    rays = [
        [(-0.05, 0.1), (-0.14, 0.07), (-0.29, 0.19)],
        [(-0.04, 0), (-0.16, -0.02), (-0.3, -0.07)],
        [(0.02, -0.07), (-0.09, -0.11), (-0.14, -0.22)],
        [(0.13, -0.06), (0.11, -0.13), (0.2, -0.22)],
        [(0.17, 0.05), (0.22, 0), (0.3, -0.02)],
        [(0.08, 0.12), (0.03, 0.16), (0.05, 0.22)],
    ]
    web = join(stroke([(0.07, 0.03), *ray], 0.024, WHITE, taper=0.8) for ray in rays)
    web += stroke([ray[0] for ray in (*rays, rays[0])], 0.008, WHITE)
    gap = [(0.13, 0.225), (0.17, 0.16), (0.15, 0.11), (0.23, 0.1), (0.3, 0.05), (0.3, 0.225)]
    damage = web + flat(gap, CHAR).at(z=COAT) + burn(0.11, 3).at(0.07, 0.03)
    shard = prism([(0, 0), (0.15, 0.02), (0.1, 0.13), (0.04, 0.09)], 0.012, SKY).turned(x=40, y=-20, z=12)
    wire = frayed_wire([(-0.1, -0.1, -0.05), (-0.22, -0.33, -0.05), (-0.28, -0.3, 0.05)], 0.014, RED)
    wreck = stained(faded(_panel(4, 3, "24 V", GOLD), 0.1), (0.2, 0.16, 0), 0.26)
    back = (rust_patch(0.11, 4).at(0.17, -0.1) + burn(0.13, 4).at(-0.14, 0.1)).at(z=FRONT).turned(y=180)
    wreck += damage.at(z=FRONT + COAT * 3) + back + shard.at(0.18, 0.12, 0.045) + wire
    return wreck.turned(x=TILT, z=-7)


def _panel(columns: int, rows: int, rating: str, trim: Colour) -> Shape:
    width, height = columns * CELL_SIZE + 0.06, rows * CELL_SIZE + 0.06
    bumper = box(0.07, 0.07, 0.08, trim)
    bumpers = join(bumper.at(width / 2 - 0.022, side * (height / 2 - 0.022)) for side in (-1, 1)).both_sides()
    back = box(0.18, 0.16, 0.08, trim).at(z=-0.06) + box(width - 0.06, 0.05, 0.03, STEEL).at(z=-0.04)
    back += hose([(0, -0.06, -0.07), (0, -0.16, -0.09), (0, -height / 2, -0.02)], 0.014, METAL, sides=4)
    label = rating_plate(rating, 0.3, trim).at(0, -height / 2 - 0.06, 0.015)
    return box(width, height, FRONT * 2, CHROME, 0.012) + bumpers + back + label + _cells(columns, rows)


def _cells(columns: int, rows: int) -> Shape:
    side, cut = 0.07, 0.054
    half = [(cut, -side), (side, -cut), (side, cut), (cut, side)]
    cell = flat([*half, *((-x, -y) for x, y in half)], CELL)
    cell += plate(0.004, 0.14, mix(CELL, GLASS, 0.35)).at(0.024, 0, COAT).both_sides()
    cells = join(
        cell.at((i - (columns - 1) / 2) * CELL_SIZE, (j - (rows - 1) / 2) * CELL_SIZE, FRONT + COAT)
        for i in range(columns)
        for j in range(rows)
    )
    # The sky's reflection, which matt paint cannot give.
    return cells.painted(lambda point, c: mix(c, SKY, 0.8 - 3.5 * abs(point.x - point.y + 0.12)))


RECIPES = [panel_24v, panel_12v]
