"""What stands in a room. Each has its back to -Z, and its origin on the floor."""

from random import Random

from recipes.kit.decals import coats, dot, flat
from recipes.kit.hardware import ball, hose, pebble, spun
from recipes.kit.joinery import block
from recipes.kit.nodes import Node, light
from recipes.kit.shading import occluded
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, drum, plate, ring
from recipes.palette import GLOW, LEAF, OCHRE, ORANGE, WHITE, shade
from recipes.starter.colours import BRASS, HARBOUR, IRON, LIMEWASH, NAVY, OAK, PINE, SIGNAL

_SMALL = {"solid": False, "shadow": False}


def _legs(x: float, z: float, height: float, width: float) -> Shape:
    return block(width, width, 0, height, OAK).at(x, 0, z).both_sides().front_and_back()


def _pot(size: float) -> Shape:
    body = spun(
        [(0.06, 0, WHITE), (0.1, 0.05, NAVY), (0.105, 0.09, WHITE), (0.06, 0.16, NAVY), (0, 0.19, NAVY)], 10
    )
    spout = hose([(0.08, 0.06, 0), (0.15, 0.08, 0), (0.18, 0.16, 0)], 0.016, WHITE, sides=6)
    return (body + spout + ring(0.05, 0.011, WHITE, 10).at(-0.12, 0.1)).scaled(size)


def _cup() -> Shape:
    profile = [(0.03, 0, WHITE), (0.046, 0.04, NAVY), (0.05, 0.06, WHITE), (0.052, 0.085, WHITE)]
    return spun([*profile, (0.045, 0.085, OCHRE), (0, 0.03, OCHRE)], 10) + ring(0.024, 0.007, WHITE, 8).at(
        0.062, 0.048
    )


def table() -> Node:
    """Its top is 0.8 m high."""
    top = box(1.5, 0.06, 0.9, PINE, 0.015).at(y=0.77) + box(1.3, 0.1, 0.72, OAK).at(y=0.69)
    return Node("table", occluded(top + _legs(0.64, 0.35, 0.74, 0.08), 0.3))


def teapot() -> Node:
    """On a cloth that lies across the table."""
    return Node("teapot", box(0.42, 0.006, 0.91, LIMEWASH).at(y=0.002) + _pot(1).at(y=0.005), extras=_SMALL)


def chair() -> Node:
    back = block(0.05, 0.05, 0.45, 1.0, OAK).at(0.19, 0, -0.19).both_sides()
    back += join(box(0.36, 0.08, 0.025, HARBOUR).at(0, y, -0.19) for y in (0.7, 0.9))
    return Node("chair", _legs(0.19, 0.19, 0.45, 0.05) + box(0.46, 0.05, 0.46, HARBOUR).at(y=0.47) + back)


def stove() -> Node:
    body = (
        box(0.8, 0.66, 0.56, IRON, 0.03).at(y=0.5)
        + box(0.9, 0.05, 0.64, IRON).at(y=0.85)
        + _legs(0.32, 0.2, 0.2, 0.07)
    )
    fire = plate(0.44, 0.28, ORANGE).finished("window") + join(
        box(0.022, 0.3, 0.02, IRON).at(0.09 * i) for i in range(-2, 3)
    )
    pipe = drum(0.09, 2.15, IRON, 10).at(0.2, 1.92, -0.12) + drum(0.105, 0.05, BRASS, 10).at(0.2, 1.5, -0.12)
    kettle = _pot(1.25).painted(lambda _point, _colour: BRASS).at(-0.2, 0.87, 0.05)
    hearth = box(1.3, 0.06, 0.95, shade(SIGNAL, 0.45)).at(0, 0.03, 0.08)
    return Node("stove", body + fire.at(0, 0.5, 0.285) + pipe + kettle + hearth, [light((0, 0.5, 0.34), 2)])


def dresser() -> Node:
    """Its top is 0.9 m high."""
    base = box(1.5, 0.84, 0.5, HARBOUR).at(y=0.43) + box(1.58, 0.05, 0.56, PINE).at(y=0.875)
    panel = box(0.62, 0.62, 0.03, shade(HARBOUR, 1.25)).at(0.36, 0.46, 0.25) + ball(0.025, BRASS, 6, 3).at(
        0.11, 0.55, 0.28
    )
    rack = box(0.04, 1.2, 0.24, HARBOUR).at(0.73, 1.5, -0.13).both_sides() + box(1.46, 1.2, 0.02, PINE).at(
        0, 1.5, -0.24
    )
    rack += join(box(1.54, 0.04, 0.26, HARBOUR).at(0, y, -0.12) for y in (1.3, 1.7, 2.1))
    plates = join(
        coats(dot(0.14, WHITE), dot(0.11, NAVY), dot(0.09, WHITE)).at(0.33 * i - 0.5, 1.86, -0.17)
        for i in range(4)
    )
    random = Random(2)
    books = join(
        block(0.06, 0.17, 1.32, random.uniform(1.52, 1.62), colour).at(0.065 * i - 0.65, 0, -0.12)
        for i, colour in enumerate((SIGNAL, NAVY, OCHRE, LEAF, OAK, SIGNAL, LIMEWASH, NAVY))
    )
    jars = join(
        drum(0.07, 0.2, colour, 10, 0.02).at(x, 1.42, -0.12) for x, colour in ((0.3, OCHRE), (0.52, LIMEWASH))
    )
    return Node("dresser", occluded(base + panel.both_sides() + rack, 0.25) + plates + books + jars)


def bed() -> Node:
    frame = box(1.1, 0.2, 2.0, OAK).at(y=0.3) + box(1.14, 1.0, 0.07, OAK, 0.02).at(0, 0.5, -1)
    frame += box(1.14, 0.68, 0.07, OAK, 0.02).at(0, 0.34, 1)
    linen = pebble(1.02, 0.18, 1.92, WHITE, 0.05).at(y=0.47) + pebble(0.66, 0.14, 0.38, WHITE, 0.06).at(
        0, 0.61, -0.7
    )
    stripes = join(
        box(1.08, 0.24, 0.2, (NAVY, LIMEWASH, SIGNAL, LIMEWASH)[i % 4]).at(0, 0.47, 0.2 * i - 0.33)
        for i in range(7)
    )
    return Node("bed", frame + linen + stripes)


def rug() -> Node:
    colours = NAVY, LIMEWASH, SIGNAL, OCHRE, HARBOUR, LIMEWASH, SIGNAL, SIGNAL
    rounds = spun([(1.3 * (1 - i / 7), 0.045, colour) for i, colour in enumerate(colours)], 20)
    return Node("rug", rounds, extras=_SMALL)


def barrel() -> Node:
    """Its top is 0.9 m high."""
    rings = (
        (0.3, 0, OAK),
        (0.335, 0.14, IRON),
        (0.345, 0.2, OAK),
        (0.37, 0.45, OAK),
        (0.345, 0.7, IRON),
        (0.335, 0.76, OAK),
    )
    return Node("barrel", spun([*rings, (0.3, 0.9, PINE), (0, 0.9, PINE)]).mottled(0.08))


def picture() -> Node:
    """To hang on a wall, with its origin in the middle of its back."""
    sails = flat([(0.01, -0.07), (0.17, -0.07), (0.01, 0.19)], WHITE) + flat(
        [(-0.01, -0.07), (-0.13, -0.07), (-0.01, 0.13)], WHITE
    )
    hull = flat([(-0.16, -0.09), (0.19, -0.09), (0.13, -0.15), (-0.11, -0.15)], SIGNAL)
    view = coats(
        plate(0.76, 0.52, OCHRE),
        plate(0.76, 0.16, HARBOUR).at(y=-0.18) + dot(0.06, GLOW).at(-0.24, 0.1),
        sails + hull,
    )
    return Node("picture", box(0.88, 0.64, 0.04, OAK).at(z=0.02) + view.at(z=0.04), extras=_SMALL)


def cup() -> Node:
    return Node("cup", _cup().scaled(1.3), extras=_SMALL)


def key() -> Node:
    """It lies flat, and is large enough to be seen from across a room."""
    teeth = join(
        box(0.018, height, 0.014, BRASS).at(x, -height / 2)
        for x, height in ((0.14, 0.06), (0.12, 0.035), (0.1, 0.055))
    )
    shape = ring(0.045, 0.012, BRASS, 12).at(-0.1) + box(0.21, 0.02, 0.02, BRASS).at(0.05) + teeth
    tag = hose([(-0.14, 0, 0), (-0.17, 0.03, 0), (-0.19, 0.02, 0)], 0.004, WHITE, sides=4) + box(
        0.09, 0.05, 0.008, SIGNAL
    ).at(-0.23, 0.02)
    return Node("key", (shape + tag).turned(x=-90).at(y=0.014), extras=_SMALL)


RECIPES = [table, teapot, chair, stove, dresser, bed, rug, barrel, picture, cup, key]
