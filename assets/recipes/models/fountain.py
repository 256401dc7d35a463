"""The square's fountain: a basin with frogs, a bowl with fish, and a crown."""

from math import cos, radians, sin
from random import Random

from mathutils import Vector

from recipes.kit.damage import CHAR, stained
from recipes.kit.decals import stroke
from recipes.kit.foliage import kite
from recipes.kit.hardware import ball, spun
from recipes.kit.joinery import bead
from recipes.kit.nodes import Node, outlet, part, point, repairable
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import blob, lathe, strut
from recipes.models import _fountain_chest as chest
from recipes.models._fountain_chest import FISH, FROG, MOSS, STONE
from recipes.palette import (
    GOLD,
    INK,
    LEAF,
    ORANGE,
    ROOF,
    SOIL,
    TEAL,
    WHEAT,
    WHITE,
    mix,
    shade,
)

FLOOR, LEVEL, RIM, BOWL, SPOUT = 0.2, 0.47, 0.6, 1.72, 3.3  # heights
FROGS = [(1.62 * sin(radians(a)), 1.62 * cos(radians(a))) for a in (67.5, 157.5, 202.5, 292.5)]

_RIM = [
    (2.56, -0.5),
    (2.56, 0.1),
    (2.42, 0.14),
    (2.42, 0.44),
    (2.54, 0.48),
    (2.52, RIM),
    (2.16, RIM),
    (2.14, FLOOR),
]
_STEM = [(0.7, FLOOR), (0.66, 0.55), (0.36, 0.7), (0.26, 0.95), (0.34, 1.1), (0.26, 1.25)]
_BOWL = [(0.26, 1.25), (0.8, 1.42), (1.06, 1.62), (1.1, BOWL), (0.96, BOWL), (0.86, 1.58), (0.2, 1.56)]
_CREST = [
    (0.24, 1.56),
    (0.2, 2.1),
    (0.12, 2.4),
    (0.18, 2.5),
    (0.12, 2.58),
    (0.5, 2.8),
    (0.52, 2.88),
    (0.1, 2.86),
]


def fountain() -> Node:
    floor = join(
        lathe([(radius, FLOOR), (radius - 0.4, FLOOR)], colour, 8, caps=False)
        for radius, colour in ((2.16, TEAL), (1.76, WHITE), (1.36, TEAL), (0.96, WHITE))
    ).painted(lambda _, colour: mix(colour, STONE, 0.55))
    crack = stroke([(0.8, 0.2), (1.1, 0.35), (1.3, 0.25), (1.9, 0.6)], 0.04, CHAR, 0.8).turned(x=-90)
    basin = darker_below(lathe(_RIM, STONE, 8, caps=False).mottled(0.04), 0, RIM) + floor.mottled(0.08)
    frogs = join(
        _frog().turned(y=(67.5, 157.5, 202.5, 292.5)[i]).at(x, 0, z) for i, (x, z) in enumerate(FROGS)
    )
    column = lathe(_STEM, STONE, 8, caps=False) + lathe(_BOWL, STONE, 16, caps=False).mottled(0.05)
    column = stained(column, (0.3, 0.5, 0.4), 0.7, mix(MOSS, STONE, 0.4))
    crest = lathe(_CREST, STONE, 8, caps=False) + _fish().around(8)
    jets = Node("frogs_jets", children=[chest.pilot("frogs"), *(_frog_jet(*at) for at in FROGS)])
    arcs = outlet("fish_arcs", "arcs", (0, 2.05, 0), 1)
    high = outlet("crown_jet", "jet", (0, SPOUT, 0), 2.5)
    far = lathe([(2.5, -0.5), (2.5, RIM), (2.14, RIM), (2.14, FLOOR), (0, FLOOR)], STONE, 8, caps=False)
    far += lathe(
        [(0.6, FLOOR), (0.26, 0.9), *_BOWL[:1], *_BOWL[3:4], *_CREST[::2], (0, 2.86)], STONE, 6, caps=False
    )
    far += lathe([(0.14, 2.86), (0.24, 3.25)], GOLD, 5) + lathe([(0.3, 1.6), (0.45, 2.05)], FISH, 6)
    return repairable(
        "fountain",
        part("basin", basin + crack.at(y=FLOOR + 0.004) + frogs, (0, 0, 0), _gathered(jets)),
        part("column", column, (0, 0.3, 0), point("jets_middle", (0, 2.6, 0))),
        part("crest", crest, (0, 0.6, 0), _gathered(Node("fish_jets", children=[chest.pilot("fish"), arcs]))),
        part(
            "crown",
            _crown(),
            (0, 0.9, 0),
            Node("mulch", _mulch().at(y=SPOUT - 0.1)),
            point("crown_middle", (0, 3.12, 0)),
            _gathered(Node("crown_jets", children=[chest.pilot("crown"), high])),
        ),
        chest.chest(),
        far={10: far + chest.body() + chest.front()},
    )


def _gathered(group: Node) -> Node:
    """Its first emitter, with the rest below it, so that a device can name them as one."""
    first, *rest = group.children
    below = [
        Node(it.name, position=tuple(Vector(it.position) - Vector(first.position)), extras=it.extras)
        for it in rest
    ]
    return Node(group.name, children=below, position=first.position, extras=first.extras)


def _frog_jet(x: float, z: float) -> Node:
    return outlet("frog_jet", "jet", (x, 0.8, z), 1)


def _frog() -> Shape:
    plinth = spun([(0.12, FLOOR, STONE), (0.1, 0.46, LEAF), (0.27, 0.5, LEAF), (0, 0.52, LEAF)], 7)
    eyes = (ball(0.04, WHITE, 5, 3) + bead(0.022, INK).at(0.01, 0.005, 0.03)).at(0.07, 0.77, 0.09)
    haunch = blob(0.08, shade(FROG, 0.8)).at(0.12, 0.57, -0.05) + strut(
        (0.08, 0.65, 0.07), (0.11, 0.51, 0.14), 0.022, FROG
    )
    body = ball(0.12, FROG, 7, 4).scaled(1, 1.35, 1).turned(x=22).at(y=0.65)
    return plinth + body + (eyes + haunch).both_sides()


def _fish() -> Shape:
    """It stands on its tail, and leans out with its mouth open."""
    profile = [
        (0.02, -0.42, FISH),
        (0.07, -0.25, FISH),
        (0.09, -0.12, WHEAT),
        (0.045, -0.01, WHEAT),
        (0.05, 0.01, INK),
    ]
    tail = polygon([(0, -0.38, 0), (-0.1, -0.54, 0), (0, -0.49, 0), (0.1, -0.54, 0)], FISH).two_faced()
    eyes = bead(0.018, INK).at(0.072, -0.08).both_sides()
    return (spun([*profile, (0, 0, INK)], 6) + tail + eyes).turned(x=14).at(0, 2.07, 0.42)


def _crown() -> Shape:
    band = spun(
        [(0.1, 2.86, GOLD), (0.2, 2.93, ROOF), (0.2, 2.98, GOLD), (0.22, 3.05, GOLD), (0, 3.04, GOLD)], 12
    )
    tine = polygon([(-0.085, 3.04, 0.205), (0.085, 3.04, 0.205), (0, 3.22, 0.27)], GOLD).two_faced()
    jewels = ball(0.022, WHITE, 5, 3).at(0, 3.23, 0.272) + bead(0.024, TEAL).at(0, 3.01, 0.21)
    nozzle = spun(
        [(0.07, 3.04, GOLD), (0.04, 3.2, GOLD), (0.05, SPOUT - 0.04, INK), (0, SPOUT - 0.06, INK)], 8
    )
    return band + (tine + jewels).around(8) + nozzle


def _mulch() -> Shape:
    random = Random(4)
    leaves = (
        dead_leaf(random).scaled(0.7).turned(x=random.uniform(10, 50)).at(0, 0.09, 0.02).turned(y=40 * i)
        for i in range(18)
    )
    return blob(0.16, SOIL, 2, 0.15).scaled(1, 0.65, 1).mottled(0.3) + join(leaves)


def dead_leaf(random: Random) -> Shape:
    colour = random.choice((ROOF, ORANGE, WHEAT, shade(ROOF, 0.6)))
    return kite(random.uniform(0.18, 0.28), 0.15, colour).turned(x=random.uniform(70, 88)).two_faced()


RECIPES = [fountain]
