"""The e-bike's cooling core: a fan on a finned block, new or burnt out."""

from recipes.kit.markings import crack, rusted, scorch, screws, snowflake
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, curve, disc, prism, ring, tube
from recipes.palette import BLUE, CHROME, COPPER, GLASS, METAL, ORANGE, RUST, SOOT, STEEL, WHITE


def cooling_core() -> Node:
    fan = _blade().fanned(7) + disc(0.045, 0.03, WHITE) + snowflake(0.075, BLUE).at(z=0.016)
    face = fan + ring(0.108, 0.014, GLASS)
    return spare("cooling_core", _block(bent=0) + face.at(z=0.095).front_and_back())


def burnt_core() -> Shape:
    fan = join(_blade().turned(x=tilt, z=51 * i) for i, tilt in ((0, 0), (1, 28), (3, 0), (4, 14)))
    face = rusted(fan, 0.3) + disc(0.035, 0.03, ORANGE) + ring(0.108, 0.014, RUST).turned(x=6, y=-8)
    face += scorch(0.075, 1).at(0.08, -0.065, -0.002)
    face += crack([(-0.13, 0.11), (-0.09, 0.08), (-0.1, 0.04), (-0.05, 0.02)], 0.008, SOOT)
    return rusted(_block(bent=24), 0.75) + face.at(z=0.095).front_and_back()


def _blade() -> Shape:
    return prism([(-0.01, 0.02), (0.015, 0.02), (0.04, 0.088), (-0.015, 0.097)], 0.006, CHROME).turned(y=14)


def _block(bent: float) -> Shape:
    fins = join(
        box(0.012, 0.08, 0.15, STEEL).turned(z=bent * (i * 5 % 3 - 1)).at(i * 0.034, 0.135)
        for i in range(-3, 4)
    )
    pipe = tube(curve([(0.12, 0.08, 0), (0.17, 0.08, 0), (0.17, -0.08, 0), (0.12, -0.08, 0)]), 0.015, COPPER)
    face = disc(0.104, 0.01, METAL, 16) + screws(0.21, 0.19, 0.011, CHROME)
    body = box(0.27, 0.25, 0.17, BLUE, 0.02) + face.at(z=0.084).front_and_back()
    return body + fins + pipe.at(z=0.035).front_and_back().both_sides()


RECIPES = [cooling_core]
