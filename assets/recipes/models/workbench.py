"""What the game stretches to size in a repair: the mat, one length of a cable, and a table."""

from recipes.kit.joinery import block
from recipes.kit.nodes import Node
from recipes.kit.shape import Point, join, polygon
from recipes.kit.solids import lathe, loft, plate
from recipes.palette import shade, srgb

MAT = srgb("#2F5A4C")


def mat() -> Node:
    def square(half: float, y: float) -> list[Point]:
        return [(half, y, half), (half, y, -half), (-half, y, -half), (-half, y, half)]

    rim = loft([square(0.5, -0.008), square(0.495, 0), square(0.478, 0)], shade(MAT, 0.62), caps=False)
    lines = join(plate(0.004, 0.96, shade(MAT, 1.28)).at(0.12 * step) for step in range(-3, 4))
    grid = (lines + lines.turned(z=90)).turned(x=-90).at(y=-0.0002)
    return Node("mat", rim + grid + polygon(square(0.48, -0.0006), MAT))


def lead() -> Node:
    sides = lathe([(1, 0), (1, 1)], (1, 1, 1), 6, caps=False).smoothed()
    return Node("lead", sides.turned(x=90), crease=90)


def work_table() -> Node:
    wood, legs = srgb("#B98A58"), srgb("#46565E")
    frame = block(0.05, 0.05, 0, 0.86, legs).at(0.43, 0, 0.33).both_sides()
    frame += block(0.86, 0.03, 0.78, 0.86, legs).at(z=0.33)
    shelf = block(0.88, 0.68, 0.2, 0.23, shade(wood, 0.8))
    return Node("work_table", block(1.0, 0.8, 0.86, 0.9, wood) + frame.around(2) + shelf)


RECIPES = [mat, lead, work_table]
