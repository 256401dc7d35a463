"""What stands in gardens and at the edges of fields."""

from itertools import pairwise
from math import cos, sin

from recipes.kit.foliage import ball, blade, cone
from recipes.kit.joinery import beam, block, post, ribbon
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import box, lathe, plate, strut
from recipes.models.crops import STRAW
from recipes.models.street import POST_RED
from recipes.palette import (
    GLASS,
    GOLD,
    INK,
    OCHRE,
    ORANGE,
    PANE,
    PLANK,
    TEAL,
    TIMBER,
    WALL,
    WHITE,
)

SHIRT = [
    (-0.22, -0.65),
    (0.22, -0.65),
    (0.22, -0.2),
    (0.35, -0.28),
    (0.43, -0.14),
    (0.24, 0),
    (-0.24, 0),
    (-0.43, -0.14),
    (-0.35, -0.28),
    (-0.22, -0.2),
]
TROUSERS = [(-0.25, -0.9), (-0.06, -0.9), (0, -0.3), (0.06, -0.9), (0.25, -0.9), (0.2, 0), (-0.2, 0)]
SHEET = [(-0.58, -1.05), (0.6, -1), (0.56, 0), (-0.56, 0)]
TOWEL = [(-0.22, -0.7), (0.23, -0.72), (0.22, 0), (-0.22, 0)]


def washing_line() -> Node:
    pole = darker_below(post(0.09, 2.1, TIMBER), 0, 1) + box(0.06, 0.06, 0.5, TIMBER).at(y=1.98)
    cord = [(x, _sag(x), 0) for x in (-2.45, -1.2, 0, 1.2, 2.45)]
    line = join(strut(start, end, 0.012, WALL, 3) for start, end in pairwise(cord))
    hung = (
        (-1.75, SHIRT, POST_RED),
        (-0.6, SHEET, WHITE),
        (0.36, TROUSERS, PANE),
        (1.15, SHIRT, GOLD),
        (1.92, TOWEL, GLASS),
    )
    clothes = Shape()
    for i, (x, outline, colour) in enumerate(hung):
        cloth = darker_below(polygon([(*point, 0) for point in outline], colour).two_faced(), -1, 0, 0.85)
        pegs = plate(0.025, 0.09, PLANK).at(0.17, 0, 0.016).both_sides().front_and_back()
        clothes += (cloth + pegs).turned(x=-10 - 7 * (i % 3), z=x * 3).at(x, _sag(x))
    poles = [Node("left_pole", pole.at(-2.45)), Node("right_pole", pole.at(2.45))]
    washing = Node("washing", line + clothes, extras={"solid": False})
    far = ribbon((2.45, -0.3, 0), (2.45, 2.1, 0), 0.1, TIMBER).both_sides()
    far += join(
        polygon([(*point, 0) for point in (SHEET if cut is SHEET else TOWEL)], colour)
        .two_faced()
        .at(x, _sag(x))
        for x, cut, colour in hung
    )
    return Node("washing_line", children=[*poles, washing], extras={"range": 70}, far={25: far})


def swing() -> Node:
    legs = beam((1.9, -0.4, 1.2), (1.75, 2.5, -0.08), 0.12, 0.12, TIMBER, True).front_and_back()
    frame = darker_below(legs + box(0.07, 0.1, 1.3, PLANK).at(1.91, 0.95), 0, 1)
    bar = beam((-1.98, 2.42, 0), (1.98, 2.42, 0), 0.15, 0.15, TEAL, True)
    ropes = strut((0.24, 0, 0), (0.24, -1.88, 0), 0.016, WALL, 3).both_sides()
    seats = join(
        (ropes + box(0.6, 0.06, 0.26, colour).at(y=-1.88)).turned(x=tilt).at(x, 2.4)
        for x, tilt, colour in ((-0.7, 0, POST_RED), (0.7, 0, GOLD))
    )
    parts = [
        Node("left_frame", frame.scaled(-1, 1, 1)),
        Node("right_frame", frame),
        Node("seats", bar + seats, extras={"solid": False}),
    ]
    far = strut((1.9, -0.4, 1.2), (1.75, 2.5, 0), 0.08, TIMBER, 3).front_and_back().both_sides() + bar
    far += block(0.6, 0.26, 0.48, 0.56, POST_RED).at(-0.7) + block(0.6, 0.26, 0.48, 0.56, GOLD).at(0.7)
    return Node("swing", children=parts, extras={"range": 70}, far={24: far})


def beehive() -> Node:
    legs = post(0.07, 0.3, TIMBER).at(0.22, 0, 0.22).around(4)
    floor = box(0.6, 0.04, 0.74, PLANK).at(0, 0.3, 0.07)
    lifts = join(
        darker_below(block(0.62, 0.62, 0, 0.22, colour, 0.03), 0, 0.2, 0.8).at(y=0.32 + 0.21 * i)
        for i, colour in enumerate((WHITE, GOLD, WHITE))
    )
    roof = lathe([(0.54, 0.95), (0.54, 0.99), (0, 1.2)], TEAL, 4)
    door = plate(0.26, 0.05, INK).at(0, 0.355, 0.312)
    far = (
        block(0.56, 0.56, 0, 0.95, WHITE) + block(0.6, 0.6, 0.53, 0.74, GOLD) + cone(0.54, 0.95, 1.2, TEAL, 4)
    )
    return Node("beehive", legs + floor + lifts + roof + door, extras={"range": 55}, far={20: far})


def scarecrow() -> Node:
    pole = post(0.08, 1.6, TIMBER)
    coat = darker_below(block(0.6, 0.32, 0.85, 1.62, POST_RED, 0.07), 0.8, 1.5, 0.75)
    sleeve = beam((0.2, 1.5, 0), (0.74, 1.46, 0), 0.17, 0.2, POST_RED, True)
    leg = beam((0.13, 0.9, 0), (0.2, 0.42, 0.04), 0.18, 0.18, PANE, True)
    wisp = join(blade(0.24, 0.08, STRAW.top).two_faced().turned(z=turn) for turn in (-28, 0, 28))
    limbs = (
        sleeve + leg + wisp.turned(z=-98).at(0.72, 1.46) + wisp.turned(z=185).at(0.2, 0.45, 0.04)
    ).both_sides()
    face = plate(0.045, 0.045, INK).at(0.075, 1.85, 0.195).both_sides() + cone(
        0.035, 0, 0.14, ORANGE, 4
    ).turned(x=90).at(0, 1.79, 0.17)
    head = ball(24, OCHRE).scaled(0.21).at(y=1.8) + face
    hat = lathe(
        [(0, -0.01), (0.4, -0.04), (0.19, 0.04), (0.14, 0.22), (0, 0.24)], STRAW.middle, 8, caps=False
    )
    hat += lathe([(0.2, 0.04), (0.18, 0.1)], TEAL, 8, caps=False)
    patch = plate(0.13, 0.13, GOLD).turned(z=12).at(0.12, 1.08, 0.155)
    far = (
        ribbon((0, -0.3, 0), (0, 0.5, 0), 0.09, TIMBER)
        + coat
        + block(1.5, 0.17, 1.38, 1.58, POST_RED)
        + block(0.45, 0.18, 0.42, 0.85, PANE)
    )
    far += block(0.32, 0.32, 1.62, 1.95, OCHRE) + cone(0.4, 1.9, 2.2, STRAW.middle, 5)
    figure = Node(
        "figure", coat + limbs + head + patch + hat.turned(x=-10, z=8).at(y=1.94), extras={"solid": False}
    )
    return Node("scarecrow", pole, [figure], extras={"range": 80}, far={22: far})


def hay_bale() -> Node:
    """A round bale, lying on its side."""
    side = lathe([(0.66, -0.6), (0.76, -0.48), (0.76, 0.48), (0.66, 0.6)], STRAW.at(0.58), 10)
    coil = [((0.05 + 0.03 * i) * cos(i * 0.75), (0.05 + 0.03 * i) * sin(i * 0.75), 0.61) for i in range(19)]
    spiral = join(Shape(ribbon(start, end, 0.05, STRAW.at(0.1)).faces[:1]) for start, end in pairwise(coil))
    twine = lathe([(0.768, 0.22), (0.768, 0.26)], STRAW.under, 10, caps=False).turned(x=90)
    near = side.turned(x=90) + (spiral + twine).front_and_back()
    far = lathe([(0.76, -0.6), (0.76, 0.6)], STRAW.at(0.58), 8).smoothed().turned(x=90)
    near, far = (darker_below(shape.at(y=0.62), 0, 1) for shape in (near, far))
    return Node("hay_bale", near, extras={"range": 130, "vary": 0.06}, far={22: far})


def _sag(x: float) -> float:
    return 1.82 + 0.027 * x * x


RECIPES = [washing_line, swing, beehive, scarecrow, hay_bale]
