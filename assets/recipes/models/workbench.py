"""What the game stretches to size in a repair: the mat, and one length of a cable."""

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


RECIPES = [mat, lead]
