"""The harbour lamp: a cabinet with a hatch, under a lantern. Its nodes are named as its device names them."""

from recipes.kit.decals import blotch, coats, stroke
from recipes.kit.hardware import ball, dial, pebble, spun
from recipes.kit.markings import lettering
from recipes.kit.nodes import Node, point
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, disc, drum, lathe, plate, ring
from recipes.palette import CHROME, COPPER, GLASS, INK, SOOT, WHITE, srgb
from recipes.starter.colours import BRASS, GRANITE, HARBOUR, IRON, LIMEWASH, NAVY, SIGNAL

FLAME = 1.86  # its height
_BOARD, _FRONT = 0.17, 0.26  # the z of each
_MIDDLE = 1.2  # the height of the cabinet


def beacon() -> Node:
    foot = lathe([(0.5, 0), (0.46, 0.16)], GRANITE, 8)
    bands = (0.36, 0.16, SIGNAL), (0.33, 0.4, LIMEWASH), (0.3, 0.65, SIGNAL), (0.27, 0.9, SIGNAL)
    parts = [
        Node("pillar", foot + spun([*bands, (0, 0.9, SIGNAL)]), extras={"explode": [0.0, 0.0, 0.0]}),
        Node("cabinet", _cabinet(), _works(), (0, _MIDDLE, 0), {"explode": [0.0, 0.15, 0.0]}),
        Node("lantern", _lantern(), [Node("bulb", _bulb())], (0, FLAME, 0), {"explode": [0.0, 0.4, 0.0]}),
    ]
    return Node("beacon", children=[*parts, point("view", (0, 1.42, _BOARD))])


def _cabinet() -> Shape:
    shell = box(0.7, 0.62, 0.42, LIMEWASH, 0.015).at(z=-0.05)
    rim = box(0.04, 0.62, 0.1, LIMEWASH).at(0.33, 0, 0.205).both_sides()
    rim += join(
        box(0.62, height, 0.1, LIMEWASH).at(0, y, 0.205) for y, height in ((0.29, 0.04), (-0.24, 0.14))
    )
    wire = stroke(
        [(-0.19, -0.02), (-0.19, 0.19), (0.18, 0.19), (0.18, -0.09), (0.26, -0.09), (0.26, 0.27)],
        0.012,
        COPPER,
    )
    board = coats(plate(0.62, 0.46, srgb("#31495C")).at(y=0.05), wire).at(z=_BOARD - 0.008)
    clips = box(0.025, 0.06, 0.04, BRASS).at(0.06, 0.19, _BOARD + 0.01).both_sides()
    contacts = join(box(0.11, 0.035, 0.02, COPPER).at(0.18, y, _BOARD + 0.005) for y in (0.06, 0.01))
    studs = join(disc(0.014, 0.02, BRASS, 8).at(*at, _BOARD) for at in _STUDS.values())
    label = lettering("lamp", 0.06, INK).at(-0.08, -0.24, _FRONT - 0.002)
    return (
        shell
        + rim
        + board
        + clips
        + contacts
        + studs
        + label
        + ring(0.046, 0.008, BRASS).at(0.1, -0.24, _FRONT)
    )


_STUDS = {"battery": (-0.19, 0.15), "fuse": (0.15, 0.19), "contacts": (0.2, -0.09)}


def _works() -> list[Node]:
    battery = pebble(0.18, 0.22, 0.07, SIGNAL, 0.01) + coats(
        plate(0.15, 0.08, WHITE), lettering("12v", 0.07, INK)
    ).at(z=0.035)
    fuse = (
        drum(0.022, 0.1, WHITE) + join(drum(0.025, 0.03, CHROME).at(y=y) for y in (-0.055, 0.055))
    ).turned(z=90)
    salt = join(
        blob(0.03, WHITE, 1, 0.3, i).scaled(1, 1, 0.5).at(0.035 * (i % 3 - 1), 0.05 * (i // 3) - 0.025)
        for i in range(6)
    )
    hatch = box(0.62, 0.44, 0.016, HARBOUR, 0.005).at(0.31)
    hatch += (
        (ring(0.09, 0.022, WHITE, 12) + box(0.05, 0.05, 0.05, SIGNAL).at(0.09).fanned(4))
        .at(0.31, 0, 0.01)
        .scaled(1, 1, 0.5)
    )
    bolt = box(0.12, 0.03, 0.014, BRASS) + ball(0.018, BRASS).at(0.02, 0, 0.015)
    button = dial([(0.036, 0, SIGNAL), (0.036, 0.02, SIGNAL), (0, 0.028, SIGNAL)])
    return [
        Node("battery", battery, position=(-0.19, -0.02, _BOARD + 0.03)),
        Node(
            "fuse",
            fuse,
            [Node("soot", blotch(0.03, SOOT, 1).scaled(1, 0.7, 1).at(z=0.024))],
            (0, 0.19, _BOARD + 0.035),
        ),
        Node("salt", salt, position=(0.18, 0.035, _BOARD + 0.02)),
        Node("hatch", hatch, position=(-0.31, 0.05, _FRONT)),
        Node("bolt", bolt, position=(0.29, 0.05, _FRONT + 0.016)),
        Node("button", button, position=(0.1, -0.24, _FRONT - 0.004)),
        *(point(f"after_{name}", (*at, _BOARD + 0.012)) for name, at in _STUDS.items()),
    ]


def _lantern() -> Shape:
    base = spun(
        [(0, -0.35, NAVY), (0.42, -0.35, NAVY), (0.42, -0.3, BRASS), (0.28, -0.24, BRASS), (0, -0.24, BRASS)]
    )
    glass = lathe([(0.27, -0.24), (0.27, 0.24)], GLASS, 12, caps=False).finished("glass")
    bars = box(0.025, 0.48, 0.025, BRASS).at(z=0.275).turned(y=30).around(6)
    cap = spun(
        [(0, 0.24, SIGNAL), (0.36, 0.24, SIGNAL), (0.24, 0.38, SIGNAL), (0.06, 0.5, BRASS), (0, 0.66, BRASS)]
    )
    return base + glass + bars + cap + drum(0.05, 0.14, IRON).at(y=-0.18)


def _bulb() -> Shape:
    return ball(0.13, srgb("#7C8794"), 12, 6)


RECIPES = [beacon]
