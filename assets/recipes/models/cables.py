"""The pylon's burnt relay, and the jumper cables that bridge its place."""

from math import cos, radians, sin

from recipes.kit.damage import CHAR, EMBER, burn, fracture, frayed_wire, rust_patch, stained
from recipes.kit.decals import COAT, printed
from recipes.kit.hardware import rating_plate, spun
from recipes.kit.markings import lightning
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape
from recipes.kit.solids import box, plate, prism, tube
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GOLD,
    INK,
    ORANGE,
    RED,
    SOOT,
    VIOLET,
    WALL,
    Colour,
    shade,
    srgb,
)

TERMINAL = 0.2
GRIP = 0.228  # from the middle to the jaws of each clip
ENAMEL = srgb("#B9CBD6")


def cable_25a() -> Node:
    return spare("cable_25a", _jumper("25 A", 0.036, ORANGE))


def cable_16a() -> Node:
    return spare("cable_16a", _jumper("16 A", 0.027, BLUE))


def cable_6a() -> Node:
    return spare("cable_6a", _jumper("6 A", 0.013, VIOLET))


def burnt_relay() -> Shape:
    body = stained(box(0.5, 0.38, 0.2, ENAMEL, 0.03), (-0.16, 0.2, 0.08), 0.36)
    windings = [(0.07 - 0.016 * (i % 2), 0.026 * i - 0.104, COPPER) for i in range(9)]
    coil = stained(
        spun([(0, -0.104, COPPER), *windings, (0, 0.104, COPPER)], 6), (0, 0.11, 0.04), 0.13, EMBER
    )
    works = plate(0.22, 0.29, CHAR).at(z=COAT * 4) + coil.turned(z=9).at(z=0.025)
    door = box(0.21, 0.31, 0.025, GOLD) + printed(lightning(0.22, INK)).at(z=0.0145)
    door = stained(door + burn(0.06, 5).at(-0.04, 0.1, 0.013), (-0.1, 0.16, 0), 0.16)
    face = burn(0.2, 2).at(-0.06, 0.01) + rust_patch(0.06, 4).at(0.16, -0.1)
    face += fracture([(0.2, 0.16), (0.15, 0.1), (0.18, 0.05), (0.12, -0.02)], 0.022)
    front = works.at(-0.09, 0, 0.1) + door.at(0.105).turned(y=-24, z=-14).at(0.04, 0.02, 0.115)
    posts = _post().at(TERMINAL - 0.04, 0.18) + stained(_post(), (0, 0.14, 0), 0.16).turned(z=28).at(
        -0.15, 0.17
    )
    wires = frayed_wire([(0.16, 0.29, 0), (0.16, 0.36, 0), (0.07, 0.33, 0.06)], 0.015, RED)
    wires += frayed_wire([(-0.12, -0.17, 0), (-0.12, -0.28, 0.02), (-0.2, -0.27, 0.08)], 0.015, BLUE)
    tag = rating_plate("16 A", 0.24, SOOT).turned(z=-12).at(0.09, -0.275, 0.12)
    tag += box(0.02, 0.1, 0.06, COPPER).at(0.03, -0.18, 0.085)
    return body + face.at(z=0.1).around(2) + front + posts + wires + tag


def _post() -> Shape:
    skirt = [(0.035, 0, WALL), (0.06, 0.03, WALL), (0.035, 0.055, WALL), (0.052, 0.075, WALL)]
    return spun([*skirt, (0.022, 0.095, COPPER), (0.022, 0.135, COPPER), (0, 0.135, COPPER)], 6)


def _jumper(rating: str, radius: float, colour: Colour) -> Shape:
    """A hank whose loops splay like a ball of wool, so that it has width from every side."""
    hank = []
    for step in range(31):
        angle, share = radians(180 + 30 * step), step / 15 - 1
        hank.append((0.165 * cos(angle), 0.165 * sin(angle), share * (0.13 + 0.04 * sin(angle))))
    lead = [
        (-TERMINAL, 0.13, 0),
        (-TERMINAL, 0.07, -0.06),
        *hank,
        (TERMINAL, 0.07, 0.06),
        (TERMINAL, 0.13, 0),
    ]
    cable = tube(lead, radius, colour, caps=False)
    cable = cable.painted(lambda point, c: shade(c, 1 + 0.25 * cos(point.z * 28)))
    clips = _clip(RED, radius).turned(z=10).at(-TERMINAL, 0.12)
    clips += _clip(GOLD, radius).turned(z=-10).at(TERMINAL, 0.12)
    strap = box(0.07, radius * 2 + 0.03, 0.28, WALL, 0.01).at(y=-0.165)
    return cable + clips + strap + rating_plate(rating, 0.32, colour).at(0, -0.255 - radius, 0.148)


def _clip(colour: Colour, radius: float) -> Shape:
    teeth = [
        (0.002, 0.09),
        (0.022, 0.13),
        (0.008, 0.145),
        (0.03, 0.165),
        (0.018, 0.2),
        (0.055, 0.17),
        (0.04, 0.08),
    ]
    boot = [(radius, -0.01, colour), (0.052, 0.04, colour), (0.05, 0.09, colour), (0, 0.105, colour)]
    return spun(boot, 8) + prism(teeth, 0.05, CHROME).both_sides()


RECIPES = [cable_25a, cable_16a, cable_6a]
