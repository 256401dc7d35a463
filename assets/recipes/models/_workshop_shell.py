"""The lining of the workshop's room: its floor, its ceiling, and its walls with their windows."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from recipes.kit.joinery import block, tile
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate
from recipes.models._workshop_furniture import DEEP_TEAL
from recipes.palette import PLANK, TIMBER, WALL, WHITE, mix, shade, srgb

SIDE, BACK, FRONT, CEILING, FLOOR = 5.2, -2.7, 4.7, 3.9, 0.03
DOOR_WIDTH, DOOR_HEIGHT = 3.4, 3.4
# The panes outside have no backs, so where the lining is open the player looks out through them.
SIDE_PANE, LEFT_WINDOWS, RIGHT_WINDOWS = (
    (1.1, 1.5, 2.3),
    (1.0, 3.45),
    (3.3,),
)  # width, height and middle; and z
FRONT_PANE, FRONT_WINDOW = (1.2, 1.6, 2.1), 4.05

_PLASTER, _WAINSCOT = srgb("#F6DFB8"), srgb("#4E9C94")
_DADO, _BOARD, _REVEAL = 1.1, 0.44, 0.32


def shell() -> Shape:
    depth, middle, pier = FRONT - BACK, (FRONT + BACK) / 2, SIDE - DOOR_WIDTH / 2
    walls = _wall(2 * SIDE).at(z=BACK)
    walls += _wall(depth, [middle - z for z in LEFT_WINDOWS]).turned(y=90).at(-SIDE, 0, middle)
    walls += _wall(depth, [z - middle for z in RIGHT_WINDOWS]).turned(y=-90).at(SIDE, 0, middle)
    beside = _wall(pier, [SIDE - pier / 2 - FRONT_WINDOW], FRONT_PANE)
    walls += beside.turned(y=180).at(SIDE - pier / 2, 0, FRONT).both_sides()
    over = CEILING - DOOR_HEIGHT
    walls += plate(DOOR_WIDTH, over, _PLASTER).turned(y=180).at(0, CEILING - over / 2, FRONT)
    frame = block(0.36, 0.16, 0, DOOR_HEIGHT - 0.1, TIMBER).at(DOOR_WIDTH / 2 + 0.06).both_sides()
    frame += box(DOOR_WIDTH + 0.6, 0.3, 0.17, TIMBER).at(y=DOOR_HEIGHT + 0.04)
    ceiling = tile(2 * SIDE, depth, mix(PLANK, WALL, 0.35)).turned(z=180).at(0, CEILING, middle)
    beams = join(
        box(2 * SIDE, 0.22, 0.2, TIMBER).at(0, CEILING - 0.11, z) for z in (-2.6, -0.8, 0.3, 2.2, 4.1)
    )
    posts = join(block(0.2, 0.2, 0, CEILING, TIMBER).at(SIDE - 0.05, 0, z) for z in (-2.6, 4.6)).both_sides()
    return walls + frame.at(z=FRONT - 0.02) + ceiling + beams + posts + _floor()


def _wall(width: float, windows: Sequence[float] = (), pane: tuple[float, float, float] = SIDE_PANE) -> Shape:
    def plaster(left: float, right: float, low: float, high: float) -> Shape:
        return plate(right - left, high - low, _PLASTER).at((left + right) / 2, (low + high) / 2)

    count, (across, up, y) = round(width / _BOARD), pane
    boards = (plate(width / count, _DADO, _WAINSCOT).mottled(0.1, n) for n in range(count))
    wall = join(board.at(width * ((n + 0.5) / count - 0.5), _DADO / 2) for n, board in enumerate(boards))
    edges = [-width / 2, *(x + side * across / 2 for x in sorted(windows) for side in (-1, 1)), width / 2]
    for n, (left, right) in enumerate(pairwise(edges)):
        heights = (_DADO, y - up / 2, y + up / 2, CEILING)
        wall += join(
            plaster(left, right, *band) for row, band in enumerate(pairwise(heights)) if not n % 2 or row != 1
        )
    return (
        wall
        + box(width, 0.07, 0.06, DEEP_TEAL).at(y=_DADO + 0.02)
        + join(_window(across, up).at(x, y) for x in windows)
    )


def _window(width: float, height: float) -> Shape:
    jambs = box(0.1, height, _REVEAL, WHITE).at(width / 2, 0, 0.03 - _REVEAL / 2).both_sides()
    head = box(width + 0.12, 0.1, _REVEAL, WHITE).at(0, height / 2, 0.035 - _REVEAL / 2)
    sill = box(width + 0.24, 0.07, _REVEAL + 0.1, WHITE).at(0, -height / 2, 0.085 - _REVEAL / 2)
    bars = plate(0.05, height, WHITE) + plate(width, 0.05, WHITE).at(y=height * 0.14)
    return jambs + head + sill + bars.at(z=0.1 - _REVEAL)


def _floor() -> Shape:
    random, count, boards = Random(4), 26, []
    for n in range(count):
        x, joint = SIDE * ((2 * n + 1) / count - 1), random.uniform(BACK + 1.5, FRONT - 1.5)
        for start, end in ((BACK, joint), (joint, FRONT + 0.25)):
            colour = shade(PLANK, random.uniform(0.72, 1.08))
            boards.append(tile(2 * SIDE / count, end - start, colour).at(x, FLOOR, (start + end) / 2))
    return join(boards)
