"""The pylon's burnt relay, and the jumper cables that bridge its place."""

from recipes.kit.markings import crack, lettering, lightning, rusted, scorch
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, curve, drum, plate, ring, tube
from recipes.palette import BLUE, COPPER, GOLD, INK, ORANGE, RED, SOOT, STEEL, VIOLET, WALL, WHITE, Colour

TERMINAL = 0.2


def cable_25a() -> Node:
    return spare("cable_25a", _jumper("25 A", 0.04, ORANGE))


def cable_16a() -> Node:
    return spare("cable_16a", _jumper("16 A", 0.027, BLUE))


def cable_6a() -> Node:
    return spare("cable_6a", _jumper("6 A", 0.012, VIOLET))


def burnt_relay() -> Shape:
    coil = join(ring(0.06, 0.016, COPPER, 10).turned(x=90).at(y=0.03 * i) for i in range(-3, 4))
    works = plate(0.2, 0.28, SOOT).at(z=-0.025) + coil
    cover = box(0.2, 0.32, 0.02, GOLD, 0.006) + lightning(0.2, INK).at(z=0.01)
    cover += scorch(0.08, 5).at(0.03, -0.1, 0.012)
    post = drum(0.04, 0.08, WALL, 10, 0.012) + drum(0.018, 0.15, COPPER, 6)
    wire = tube(curve([(0, 0.06, 0), (0, 0.13, 0), (0.07, 0.13, 0.05)]), 0.013, RED, 6)
    body = rusted(box(0.5, 0.38, 0.2, STEEL, 0.025), 0.45)
    body += scorch(0.17, 2).at(-0.08, 0.02, 0.101).front_and_back()
    body += crack([(-0.24, -0.15), (-0.19, -0.08), (-0.22, 0), (-0.17, 0.08)], 0.008).at(z=0.104)
    body += works.at(-0.08, 0, 0.136) + cover.turned(y=20, z=-14).at(0.15, -0.03, 0.15)
    return body + (post + wire).at(TERMINAL - 0.03, 0.22) + post.turned(z=25).at(0.02 - TERMINAL, 0.21)


def _jumper(rating: str, radius: float, colour: Colour) -> Shape:
    lead = [(-TERMINAL, 0.08, 0), (-TERMINAL - 0.03, -0.08, -0.02), (-0.1, -0.23, -0.045)]
    lead += [(0.08, -0.2, -0.05), (0.15, -0.05, -0.04), (0.07, 0.05, -0.02)]
    cable = tube(curve([*lead, *((-x, y, -z) for x, y, z in reversed(lead))]), radius, colour)
    lug = drum(radius + 0.014, 0.09, WHITE, 10, 0.008) + drum(radius * 0.6 + 0.008, 0.07, COPPER, 10).at(
        y=0.07
    )
    lug += ring(0.036, 0.015, COPPER, 12, 6).at(y=0.135)
    words = lettering(rating, 0.11, INK).at(z=0.012)
    tag = box(0.3, 0.13, 0.02, WHITE, 0.006) + words.around(2)
    tie = box(0.03, radius * 2 + 0.03, radius * 2 + 0.11, WHITE, 0.008).at(y=-0.205)
    return cable + lug.at(TERMINAL, 0.07).both_sides() + tie + tag.at(0, -0.275 - radius, radius + 0.05)


RECIPES = [cable_25a, cable_16a, cable_6a]
