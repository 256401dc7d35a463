"""A string of flags between two poles, wide enough to span a street."""

from recipes.kit.nodes import Node
from recipes.kit.shape import join, polygon
from recipes.kit.solids import lathe, tube
from recipes.palette import GOLD, ORANGE, PINK, ROOF, TEAL, TIMBER, WHITE

REACH, HEIGHT, SAG = 3.1, 4.7, 0.6
FLAGS = (ROOF, GOLD, TEAL, WHITE, PINK, ORANGE)


def bunting() -> Node:
    pole = lathe([(0.08, -0.5), (0.05, HEIGHT + 0.1)], TIMBER, 5, caps=False)
    pole += lathe([(0, -0.1), (0.11, 0), (0, 0.16)], GOLD, 4, caps=False).at(y=HEIGHT + 0.15)
    string = tube([_hanging(i / 3 - 1) for i in range(7)], 0.015, WHITE, 3, caps=False)
    flags = []
    for i in range(12):
        left, right = _hanging((i + 0.1) / 6 - 1), _hanging((i + 0.9) / 6 - 1)
        tip = ((left[0] + right[0]) / 2, (left[1] + right[1]) / 2 - 0.52, 0.1 * (-1) ** i)
        flags.append(polygon([left, tip, right], FLAGS[i % len(FLAGS)]).two_faced())
    parts = [
        Node("left_pole", pole.at(-REACH)),
        Node("right_pole", pole.at(REACH)),
        Node("flags", string + join(flags), extras={"solid": False, "sway": 0.12}),
    ]
    return Node("bunting", children=parts, extras={"range": 100})


def _hanging(share: float) -> tuple[float, float, float]:
    return share * REACH, HEIGHT - SAG * (1 - share * share), 0


RECIPES = [bunting]
