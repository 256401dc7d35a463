"""A wind turbine. The rotor's origin is on its axle, so that it can turn about Z."""

from recipes.kit.nodes import Node
from recipes.kit.solids import box, drum, lathe, prism
from recipes.palette import ROOF, STONE, TEAL, WHITE

HUB = 22


def turbine() -> Node:
    tower = lathe([(0.85, 2.2), (0.42, HUB)], WHITE, 10) + lathe([(0.9, 0), (0.85, 2.2)], TEAL, 10)
    tower += drum(1.5, 1.6, STONE, 8).at(y=-0.45) + box(1.3, 1.3, 3.2, WHITE, 0.3).at(0, HUB, -0.4)
    blade = prism([(-0.2, 0.3), (0.2, 0.3), (0.85, 2.2), (0.28, 8.2), (-0.14, 8.2)], 0.16, WHITE)
    blade += prism([(-0.14, 8.2), (0.28, 8.2), (0.1, 9.6), (-0.1, 9.6)], 0.16, ROOF)
    nose = lathe([(0.6, -0.45), (0.6, 0.3), (0.35, 0.8), (0, 1)], WHITE, 10).turned(x=90)
    rotor = Node("rotor", blade.turned(y=14).fanned(3).turned(z=20) + nose, position=(0, HUB, 1.6))
    return Node("turbine", children=[Node("tower", tower), rotor])


RECIPES = [turbine]
