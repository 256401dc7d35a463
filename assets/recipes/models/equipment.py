"""What stands about in the yards of the farm and the energy centre."""

from recipes.kit.joinery import block
from recipes.kit.nodes import Node, emitter
from recipes.kit.shading import darker_below
from recipes.kit.shape import join
from recipes.kit.solids import disc, lathe, plate, prism, strut
from recipes.palette import BLUE, CHROME, COPPER, GOLD, INK, ORANGE, PLANK, STONE, TEAL, WALL, shade

BOLT = [(0.03, 0.17), (-0.09, -0.03), (-0.01, -0.03), (-0.03, -0.17), (0.09, 0.03), (0.01, 0.03)]


def sprinkler() -> Node:
    riser = lathe([(0.2, -0.1), (0.16, 0.08), (0.04, 0.14), (0.04, 0.62)], BLUE, 5, caps=False)
    head = lathe([(0.04, 0.6), (0.1, 0.66), (0, 0.8)], COPPER, 5, caps=False)
    nozzles = strut((0, 0.66, 0), (0.24, 0.76, 0), 0.03, CHROME, 3).both_sides()
    extras = {"solid": False, "vegetation": True, "range": 45}
    return Node("sprinkler", riser + head + nozzles, [emitter("sprinkler", (0, 0.75, 0))], extras=extras)


def cable_drum() -> Node:
    cheeks = disc(0.85, 0.09, PLANK, 10).at(z=0.45) + disc(0.14, 0.04, INK, 5).at(z=0.5)
    coils = lathe([(0.56 + 0.08 * (i % 2), 0.14 * i - 0.42) for i in range(7)], ORANGE, 8, caps=False)
    near, far = (
        darker_below(shape.turned(y=55).at(y=0.78), 0, 1)
        for shape in (cheeks.front_and_back() + coils.turned(x=90), disc(0.82, 0.95, PLANK, 7))
    )
    return Node("cable_drum", near, extras={"range": 70}, far={30: far})


def switch_box() -> Node:
    body = darker_below(block(1.7, 0.8, 0.15, 1.55, WALL), 0, 1.2, 0.8) + block(1.9, 1, -0.4, 0.15, STONE)
    body += block(1.9, 1, 1.55, 1.72, TEAL, 0.12)
    doors = plate(0.74, 1.2, TEAL).at(0.4, 0.85, 0.42).both_sides()
    vents = join(plate(0.5, 0.05, shade(TEAL, 0.4)).at(0.4, 1 + 0.12 * i, 0.44) for i in range(3))
    sign = (plate(0.36, 0.36, GOLD).turned(z=45) + prism(BOLT, 0.02, INK)).at(-0.4, 1.05, 0.44)
    return Node("switch_box", body + doors + vents + sign, extras={"range": 80}, far={30: body + doors})


RECIPES = [sprinkler, cable_drum, switch_box]
