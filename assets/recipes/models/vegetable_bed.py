"""A raised bed of cabbages and carrots. Only what grows in it wilts."""

from recipes.kit.foliage import crown, kite, tones
from recipes.kit.joinery import block, tile
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import join
from recipes.kit.solids import lathe
from recipes.models.crops import SOY
from recipes.palette import ORANGE, PLANK, SOIL

CABBAGE = tones("#3B7560", "#72B584", "#C6E8A8")


def vegetable_bed() -> Node:
    frame = darker_below(block(3, 1.5, -0.4, 0.28, PLANK), -0.1, 0.28) + tile(2.82, 1.32, SOIL).at(y=0.29)
    outer = kite(0.3, 0.26, CABBAGE.at(0.4)).turned(x=-62).at(y=0.02).around(5)
    cabbage = outer + crown([(0, 0.11, 0, 0.15)], CABBAGE, 12, 15, floor=0.06)
    tops = SOY.over(kite(0.4, 0.13, SOY.middle, 0.65).two_faced().turned(x=-25).around(3), -0.3, 0.4)
    carrot = tops.at(y=0.04) + lathe([(0.05, 0), (0.055, 0.05), (0, 0.07)], ORANGE, 4, caps=False)
    rows = join(cabbage.turned(y=40 * i).at(0.55 * i, 0.29, 0.32) for i in range(-2, 3))
    rows += join(carrot.turned(y=50 * i).at(0.38 * i, 0.29, -0.35) for i in range(-3, 4))
    strips = join(
        kind.over(block(2.6, 0.45, 0.29, 0.55, SOIL, 0.12), 0.1, 0.6).at(z=z)
        for kind, z in ((CABBAGE, 0.32), (SOY, -0.35))
    )
    growing = {"vegetation": True, "solid": False, "crop": True, "sway": 0.1}
    far = Node("far_bed", frame, [Node("far_rows", strips, extras=growing)])
    return Node(
        "vegetable_bed", frame, [Node("rows", rows, extras=growing)], extras={"range": 80}, far={20: far}
    )


RECIPES = [vegetable_bed]
