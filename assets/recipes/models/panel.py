"""The pylon's small solar panel, tilted to the sky: two spares, and the cracks of a broken one."""

from recipes.kit.damage import CHAR, burn
from recipes.kit.decals import COAT, coats, flat, stroke
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate
from recipes.palette import CELL, CHROME, GLASS, GOLD, INK, ORANGE, STEEL, WHITE, Colour, mix, srgb

WIDTH, HEIGHT, FRONT = 0.52, 0.38, 0.018
TILT = -20
SKY = srgb("#58A6F0")
_PITCH = 0.118, 0.09


def panel_24v() -> Node:
    return spare("panel_24v", fitted_panel())


def panel_12v() -> Node:
    return spare("panel_12v", _panel(2, "12 V", ORANGE).turned(x=TILT))


def fitted_panel() -> Shape:
    return _panel(4, "24 V", GOLD).turned(x=TILT)


def cracks() -> Shape:
    """They lie over the sound panel."""
    rays = [
        [(-0.04, 0.08), (-0.11, 0.06), (-0.23, 0.15)],
        [(-0.03, 0.01), (-0.13, -0.01), (-0.24, -0.05)],
        [(0.02, -0.04), (-0.07, -0.07), (-0.15, -0.11)],
        [(0.1, -0.03), (0.09, -0.07), (0.17, -0.11)],
        [(0.13, 0.05), (0.17, 0.01), (0.24, -0.01)],
        [(0.06, 0.1), (0.02, 0.13), (0.04, 0.17)],
    ]
    web = join(stroke([(0.055, 0.04), *ray], 0.018, WHITE, taper=0.8) for ray in rays)
    web += stroke([ray[0] for ray in (*rays, rays[0])], 0.006, WHITE)
    gap = [(0.1, 0.17), (0.135, 0.125), (0.12, 0.09), (0.18, 0.08), (0.24, 0.04), (0.24, 0.17)]
    broken = web + flat(gap, CHAR).at(z=COAT) + burn(0.08, 3).at(0.055, 0.04)
    return broken.at(z=FRONT + COAT * 3).turned(x=TILT)


def _panel(columns: int, rating: str, trim: Colour) -> Shape:
    """Half the cells give half the volts, in a frame of the same size."""
    corner = box(0.05, 0.05, FRONT * 2 + 0.012, trim)
    corners = join(corner.at(WIDTH / 2 - 0.018, side * (HEIGHT / 2 - 0.018)) for side in (-1, 1)).both_sides()
    label = coats(plate(0.17, 0.062, trim), lettering(rating, 0.066, INK)).at(0, 0.042 - HEIGHT / 2, FRONT)
    back = box(0.14, 0.1, 0.02, STEEL).at(z=-FRONT - 0.008)
    return box(WIDTH, HEIGHT, FRONT * 2, CHROME) + corners + back + label + _cells(columns).at(y=0.032)


def _cells(columns: int) -> Shape:
    (across, up), cut = (pitch / 2 - 0.003 for pitch in _PITCH), 0.011
    half = [(across - cut, -up), (across, cut - up), (across, up - cut), (across - cut, up)]
    cell = flat([*half, *((-x, -y) for x, y in half)], CELL)
    cell += plate(0.003, up * 2, mix(CELL, GLASS, 0.35)).at(0.02, 0, COAT).both_sides()
    cells = join(
        cell.at((i - (columns - 1) / 2) * _PITCH[0], j * _PITCH[1], FRONT + COAT)
        for i in range(columns)
        for j in (-1, 0, 1)
    )
    # The sky's reflection, which matt paint cannot give.
    return cells.painted(lambda point, c: mix(c, SKY, 0.8 - 4 * abs(point.x - point.y + 0.1)))


RECIPES = [panel_24v, panel_12v]
