"""A row of hoops, with the townspeople's bicycles."""

from recipes.kit.joinery import block, ribbon
from recipes.kit.markings import arc
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import lathe, strut, tube
from recipes.palette import GOLD, ROOF, RUBBER, STEEL, TEAL, TIMBER, Colour

REAR, CRANK, SEAT, HEAD, FRONT = (
    (-0.55, 0.34, 0),
    (-0.1, 0.3, 0),
    (-0.26, 0.9, 0),
    (0.38, 0.9, 0),
    (0.55, 0.34, 0),
)
PARKED = ((-1.1, TEAL), (-0.1, ROOF), (0.9, GOLD))


def bike_rack() -> Node:
    bend = [(0, -0.3, -0.35), (0, 0.75, -0.3), (0, 0.75, 0.3), (0, -0.3, 0.35)]
    hoops = join(tube(bend, 0.035, STEEL, 3, caps=False).at(x + 0.2) for x, _ in PARKED)
    near = join(_parked(_bicycle(colour), x) for x, colour in PARKED)
    far = join(_parked(_outline(colour), x) for x, colour in PARKED)
    return Node("bike_rack", hoops + near, extras={"range": 55}, far={20: far})


def _parked(bicycle: Shape, x: float) -> Shape:
    return bicycle.turned(y=-90 + 4 * x).turned(z=-7).at(x)


def _bicycle(colour: Colour) -> Shape:
    tyre = lathe([(0.285, -0.03), (0.35, 0), (0.285, 0.03)], RUBBER, 10, caps=False).turned(x=90)
    bars = (
        (REAR, CRANK),
        (REAR, (-0.22, 0.76, 0)),
        (CRANK, SEAT),
        (CRANK, HEAD),
        (FRONT, (0.34, 1.04, 0)),
        ((-0.22, 0.76, 0), HEAD),
    )
    frame = join(strut(start, end, 0.028, colour, 3) for start, end in bars)
    handlebar = strut((0.34, 1.04, -0.26), (0.34, 1.04, 0.26), 0.022, RUBBER, 3)
    saddle = block(0.26, 0.13, 0.89, 0.94, TIMBER, 0.02).at(-0.27)
    return tyre.at(*REAR) + tyre.at(*FRONT) + frame + handlebar + saddle


def _outline(colour: Colour) -> Shape:
    tyre = polygon([(x, y, 0) for x, y in arc(0.32, 0, 288, 4)], RUBBER).two_faced()
    return (
        (ribbon(REAR, HEAD, 0.1, colour) + ribbon(FRONT, HEAD, 0.1, colour)).at(z=0.03)
        + tyre.at(*REAR)
        + tyre.at(*FRONT)
    )


RECIPES = [bike_rack]
