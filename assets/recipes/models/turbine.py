"""A wind turbine. The rotor's origin is on its axle, so that it can turn about Z."""

from recipes.kit.building import FOOTING, Detail
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape
from recipes.kit.solids import lathe, loft, plate
from recipes.kit.walls import SANDSTONE
from recipes.palette import METAL, ROOF, TEAL, WHITE, mix

HUB = 22
# Along a blade: the distance from the hub, the leading and trailing edges, and the thickness.
BLADE = ((0.3, -0.2, 0.2, 0.3), (2.2, -0.25, 0.95, 0.28), (8.1, -0.14, 0.32, 0.1), (9.6, -0.02, 0.08, 0.03))


def turbine() -> Node:
    rings = [[(lead, y, 0), (lead / 2, y, thick), (trail, y, -thick / 2)] for y, lead, trail, thick in BLADE]
    blade = loft(rings[:3], WHITE, caps=False) + loft(rings[2:], ROOF, caps=False)
    nose = lathe([(0.62, -0.5), (0.55, 0.4), (0, 1.05)], ROOF, 6, caps=False).turned(x=90)
    spin = {"spin": [0.0, 0.0, 0.9], "solid": False}
    rotor = Node("rotor", blade.fanned(3).turned(z=20) + nose, position=(0, HUB, 1.6), extras=spin)
    far = {45.0: _tower(Detail.MIDDLE), 120.0: _tower(Detail.FAR)}
    return Node("turbine", children=[Node("tower", _tower(Detail.NEAR)), rotor], far=far)


def _tower(detail: Detail) -> Shape:
    sides = detail.pick(12, 8, 5)
    foot = lathe([(0.98, FOOTING), (0.85, 3)], TEAL, sides, caps=False)
    foot += lathe([(0.85, 3), (0.82, 4.4)], mix(TEAL, WHITE, 0.4), sides, caps=False)
    mast = (foot + lathe([(0.82, 4.4), (0.42, HUB)], WHITE, sides, caps=False)).smoothed()
    profile = detail.pick(
        [(0, -2.3), (0.55, -2), (0.85, -0.6), (0.8, 0.7), (0.55, 1.15)],
        [(0, -2.3), (0.85, -1.2), (0.65, 1.15)],
        [(0, -2.6), (0.9, 1.15)],
    )
    nacelle = lathe(profile, WHITE, detail.pick(10, 6, 4), caps=False).turned(x=90).at(y=HUB)
    plinth = lathe([(1.5, FOOTING), (1.5, 0.25), (0.9, 0.4)], SANDSTONE, 8, caps=False)
    return mast + nacelle + detail.coarse(plinth) + detail.fine(plate(0.5, 1.7, METAL).at(0, 1.25, 0.93))


RECIPES = [turbine]
