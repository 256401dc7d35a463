"""A kit for rooms on a grid of 6 m. A wall looks the same from both sides, so two rooms can share it."""

from itertools import pairwise
from random import Random

from recipes.kit.clips import Clip, Move, Pose, through, turn
from recipes.kit.hardware import ball, spun
from recipes.kit.joinery import beam, block, tile
from recipes.kit.nodes import Node, light
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import box, disc, plate, ring
from recipes.palette import GLASS, GLOW, INK, shade
from recipes.starter.colours import BRASS, HARBOUR, IRON, LIMEWASH, OAK, PINE, SIGNAL, SLATE

HALF, HEIGHT, THICK = 3.0, 3.0, 0.24
DADO = 0.95
GAP, LINTEL = 0.7, 2.25  # half of the doorway's width, and its height
SWING = 0.9  # seconds
LOOSE = {"solid": False}


def room() -> Node:
    """The floor, the ceiling, the roof and a lamp. Its walls are placed one by one."""
    shade_ = spun([(0.26, 0, BRASS), (0.06, 0.17, BRASS), (0.012, 0.2, IRON), (0.012, 0.55, IRON)])
    shade_ += spun([(0.05, 0.16, GLOW), (0.26, 0, GLOW)]).finished("window")
    lamp = (shade_ + ball(0.085, GLOW).finished("lamp")).at(y=2.45)
    posts = block(0.36, 0.36, 0, HEIGHT, OAK).at(HALF, 0, HALF).around(4)
    shape = _boards() + _ceiling() + _roof() + posts + lamp
    return Node("room", shape, [light((0, 2.42, 0), 6.5)], extras=LOOSE)


def _boards() -> Shape:
    random, boards = Random(3), Shape()
    for row in range(16):
        ends = [-HALF, *(z + row % 3 * 0.4 for z in (-2.4, -1.2, 0, 1.2)), HALF]
        for near, far in pairwise(ends):
            colour = shade(PINE, random.uniform(0.62, 0.85))
            boards += tile(0.362, far - near - 0.012, colour).at(0.375 * (row - 7.5), 0.035, (near + far) / 2)
    return boards + tile(2 * HALF, 2 * HALF, shade(OAK, 0.4)).at(y=0.025)


def _ceiling() -> Shape:
    panels = join(
        tile(1.5, 1.5, LIMEWASH).at(x * 1.5 - 2.25, 0, z * 1.5 - 2.25) for x in range(4) for z in range(4)
    )
    joists = join(
        beam((start, HEIGHT - 0.1, z), (start + HALF, HEIGHT - 0.1, z), 0.14, 0.18, OAK)
        for z in (-1.8, -0.6, 0.6, 1.8)
        for start in (-HALF, 0)
    )
    return panels.scaled(1, -1, 1).at(y=HEIGHT - 0.02) + joists


def _roof() -> Shape:
    eaves, rise, rows = HALF + 0.45, 2.3, 6
    side = Shape()
    for row in range(rows):
        low, high = eaves * (1 - row / rows), eaves * (1 - (row + 1) / rows)
        foot, head = HEIGHT + 0.1 + rise * row / rows, HEIGHT + 0.04 + rise * (row + 1) / rows
        side += polygon(
            [(-low, foot - 0.1, low), (low, foot - 0.1, low), (low, foot, low), (-low, foot, low)], IRON
        )
        slates = rows + 1 - row
        for start, end in pairwise(2 * i / slates - 1 for i in range(slates + 1)):
            corners = [(start * low, foot, low), (end * low, foot, low), (end * high, head, high)]
            side += polygon([*corners, (start * high, head, high)], SLATE)
    soffit = tile(2 * eaves, 2 * eaves, OAK).scaled(1, -1, 1).at(y=HEIGHT)
    return side.around(4).mottled(0.14) + soffit + ball(0.16, BRASS).at(y=HEIGHT + rise + 0.1)


def _stretch(left: float, right: float, low: float = 0, high: float = HEIGHT) -> Shape:
    """Panels under plaster, in pieces small enough for lamplight to fall off across them."""
    width, middle, face = right - left, (left + right) / 2, Shape()
    if not low:
        count = round(width / 0.3)
        board = plate(width / count - 0.014, DADO, HARBOUR).at(y=DADO / 2, z=0.012)
        face += join(board.at(left + width * (i + 0.5) / count) for i in range(count)).mottled(0.07)
        face += plate(width, DADO, shade(HARBOUR, 0.35)).at(middle, DADO / 2)
        face += box(width, 0.07, 0.08, LIMEWASH).at(middle, DADO) + box(width, 0.16, 0.06, OAK).at(
            middle, 0.08
        )
    if high > (foot := max(low, DADO)):
        count = max(1, round(width))
        for i in range(count):
            face += plate(width / count, high - foot, LIMEWASH).at(
                left + width * (i + 0.5) / count, (foot + high) / 2
            )
        face += box(width, 0.18, 0.07, OAK).at(middle, HEIGHT - 0.09)
    return darker_below(face, 0, 1.6, 0.7).at(z=THICK / 2).front_and_back()


def _frame(half: float, low: float, high: float) -> Shape:
    jambs = box(0.12, high - low, THICK + 0.12, OAK).at(half + 0.05, (low + high) / 2).both_sides()
    return jambs + box(2 * half + 0.36, 0.16, THICK + 0.16, OAK).at(y=high + 0.07)


def wall() -> Node:
    return Node("wall", _stretch(-HALF, HALF))


def window() -> Node:
    half, top = 1.1, 2.3
    sides = _stretch(half, HALF).both_sides() + _stretch(-half, half, 0, DADO) + _stretch(-half, half, top)
    bars = join(box(0.05, top - DADO, 0.06, LIMEWASH).at(x, (top + DADO) / 2) for x in (-0.37, 0.37))
    bars += box(2 * half, 0.05, 0.05, LIMEWASH).at(y=1.85)
    sill = box(2 * half + 0.36, 0.07, THICK + 0.26, OAK).at(y=DADO + 0.03)
    pleats = join(
        box(0.1, 1.25, 0.05, shade(SIGNAL, 0.7 + 0.3 * (i % 2))).at(0.09 * i, 0, i % 2 * 0.03)
        for i in range(4)
    )
    curtains = pleats.at(half - 0.02, 1.7, 0.22).both_sides().front_and_back()
    return Node("window", sides + _frame(half, DADO, top) + bars + sill + curtains)


def doorway() -> Node:
    """A part for each side of the gap, since each part is one lump to walk into."""
    over = (
        _stretch(-GAP - 0.1, GAP + 0.1, LINTEL)
        + _frame(GAP, 0, LINTEL)
        + box(2 * GAP, 0.05, 0.5, OAK).at(y=0.025)
    )
    sides = Node("left", _stretch(GAP + 0.1, HALF)), Node("right", _stretch(-HALF, -GAP - 0.1))
    return Node("doorway", children=[*sides, Node("frame", over, extras=LOOSE)])


def door() -> Node:
    """It stands where its doorway does, and swings towards its own back."""
    planks = join(
        box(0.272, LINTEL - 0.06, 0.06, SIGNAL).at(0.14 + 0.28 * i, 1.15) for i in range(5)
    ).mottled(0.09)
    face = join(box(0.9, 0.07, 0.02, IRON).at(0.45, y) for y in (0.45, 1.95))
    face += box(0.11, 0.28, 0.02, BRASS).at(1.22, 1.08) + ball(0.045, BRASS).at(1.22, 1.15, 0.05)
    face += plate(0.022, 0.06, INK).at(1.22, 1.02, 0.012)
    face += (ring(0.19, 0.03, BRASS) + disc(0.18, 0.01, GLASS)).at(GAP, 1.6)
    core = box(2 * GAP, LINTEL - 0.06, 0.03, shade(SIGNAL, 0.3)).at(GAP, 1.15)
    leaf = Node("leaf", planks + core + face.at(z=0.035).front_and_back(), position=(-GAP, 0, 0))
    return Node("door", children=[leaf], clips=[Clip("open", SWING, _swung)])


def _swung(seconds: float) -> Pose:
    return {"leaf": Move(turn(y=through({0: (0,), SWING: (100,)}, seconds)[0]))}


RECIPES = [room, wall, window, doorway, door]
