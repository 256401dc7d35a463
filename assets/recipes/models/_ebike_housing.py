"""The housing in the e-bike's frame, and all that the player works on in it.

It is laid out about its own middle. The current comes in at the top right, and leaves at the bottom left.
"""

from dataclasses import replace

from mathutils import Vector

from recipes.kit.decals import COAT, blotch, coats, dot, flat
from recipes.kit.hardware import dial, pebble
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import Outline, box, loft, plate, tube
from recipes.models.cooling_core import ICE, INLET, core, core_damage, fuse, fuse_damage, snowflake
from recipes.palette import BLUE, CHROME, COPPER, GOLD, INK, ORANGE, RED, STEEL, WALL, WHITE, Colour, srgb

HOUSING = (-0.075, 0.64, 0.0)

_BOARD, _VERDIGRIS = srgb("#3C5566"), srgb("#7FD6A8")
_BACK, _FLOOR, _RIM, _LID = -0.06, 0.04, 0.102, 0.114
_CORE, _FUSE = (-0.078, 0.0, _FLOOR + 0.02), (0.075, 0.112, _FLOOR + 0.018)
_CONTACTS, _CLIP = (0.105, 0.035, _FLOOR), (-0.15, 0.108, _FLOOR)
_PLUG = (_CORE[0] + INLET[0] + 0.028, INLET[1], _CORE[2])
_SCREWS = ((-0.186, 0.146), (0.186, 0.146), (0.0, -0.15))
_STUDS = {
    "battery": (0.162, 0.098),
    "fuse": (0.04, 0.052),
    "contacts": (0.165, -0.012),
    "core": (-0.12, -0.118),
}


def housing() -> Shape:
    shell = loft([_ring(0.012, _BACK), _ring(0, _BACK + 0.012), _ring(0, _RIM)], WALL, caps=False)
    shell += loft([_ring(0, _RIM), _ring(0.012, _RIM), _ring(0.016, _FLOOR)], WALL, caps=False)
    back = flat(_outline(0.012), WALL) + coats(dot(0.075, ICE), snowflake(0.058, WHITE))
    shell += back.turned(y=180).at(z=_BACK) + flat(_outline(0.016), _BOARD).at(z=_FLOOR)
    boss = dial(
        [
            (0.02, _FLOOR, WALL),
            (0.02, _RIM + 0.001, WALL),
            (0.007, _RIM + 0.001, INK),
            (0, _RIM + 0.001, INK),
        ],
        8,
    )
    return (shell + join(boss.at(*at) for at in _SCREWS) + _wiring()).at(*HOUSING)


def housing_nodes() -> list[Node]:
    burnt, blown = Node("core_damage", core_damage()), Node("fuse_damage", fuse_damage())
    nodes = [
        Node("cover", _cover(), position=(0, 0, _RIM)),
        *(
            Node(f"screw_{n}", _screw().turned(z=50 * n), position=(*at, _LID))
            for n, at in enumerate(_SCREWS, 1)
        ),
        Node("core", core(), [burnt], _CORE),
        Node("fuse", fuse("15 A", BLUE), [blown], _FUSE),
        Node("clip", _clip(), position=_CLIP),
        Node("plug", _plug(), position=_PLUG),
        Node("corrosion", _corrosion(), position=_CONTACTS),
        point("plug_loose", (0.105, -0.075, _PLUG[2] + 0.012)),
        point("plug_lead", (0.165, -0.108, _FLOOR + 0.016)),
        *(point(f"after_{name}", (*at, _FLOOR + 0.016)) for name, at in _STUDS.items()),
        Node("smoke", position=(0, 0.04, _LID), extras={"emit": "smoke"}),
    ]
    return [replace(node, position=tuple(Vector(node.position) + Vector(HOUSING))) for node in nodes]


def _outline(inset: float) -> Outline:
    corners = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    return [
        (across * 0.18 + x, up * 0.14 + y)
        for quarter, (across, up) in enumerate(corners)
        for x, y in arc(0.03 - inset, 90 * quarter, 90 * quarter + 90, 3)
    ]


def _ring(inset: float, z: float) -> list[Point]:
    return [(x, y, z) for x, y in _outline(inset)]


def _wire(path: Outline, colour: Colour = RED) -> Shape:
    return tube([(x, y, _FLOOR + 0.004) for x, y in path], 0.005, colour, 4, caps=False).smoothed()


def _wiring() -> Shape:
    battery, fused, joined, cooled = _STUDS.values()
    wires = _wire([(0.2, 0.098), battery, (0.145, 0.112), (0.115, 0.112)])
    wires += _wire([(0.035, 0.112), (0.016, 0.105), (0.016, 0.078), fused, (0.055, 0.035), (0.08, 0.035)])
    wires += _wire([(0.13, 0.035), (0.152, 0.035), (0.165, 0.02), joined, (0.165, -0.1)])
    wires += _wire([(-0.12, -0.07), cooled, (-0.09, -0.13), (-0.075, -0.16)])
    stud = dial([(0.018, 0, GOLD), (0.009, 0.008, GOLD), (0.008, 0.018, GOLD), (0, 0.02, GOLD)], 6)
    studs = join(stud.at(*at, _FLOOR) for at in _STUDS.values())
    strip = box(0.066, 0.034, 0.016, COPPER) + dot(0.007, CHROME, 6).at(0.018, 0, 0.008 + COAT).both_sides()
    gland = box(0.026, 0.026, 0.036, STEEL).at(0.165, -0.108, _FLOOR)
    bays = plate(0.16, 0.16, INK).at(*_CORE[:2]) + plate(0.106, 0.046, INK).at(*_FUSE[:2])
    seats = snowflake(0.045, ICE).at(*_CORE[:2]) + lettering("15 A", 0.03, WHITE).at(*_FUSE[:2])
    volts = lettering("36 V", 0.026, WHITE)
    print_ = coats(bays + volts.at(0.118, 0.07) + volts.at(-0.062, -0.106), seats).at(z=_FLOOR)
    return wires + studs + strip.at(*_CONTACTS) + gland + print_


def _cover() -> Shape:
    top = _LID - _RIM
    lid = loft([_ring(0, 0), _ring(0, top - 0.005), _ring(0.008, top)], ICE)
    vents = join(plate(0.085, 0.012, _BOARD).at(0.128, 0.03 * row) for row in range(-2, 3)).both_sides()
    holes = join(dot(0.008, INK, 6).at(*at) for at in _SCREWS)
    return lid + coats(vents + holes + dot(0.066, WHITE, 16), snowflake(0.052, BLUE)).at(z=top)


def _screw() -> Shape:
    thread = dial([(0.005, -0.03, STEEL), (0.005, 0, STEEL)], 4)
    head = thread + dial([(0.02, 0, STEEL), (0.017, 0.009, CHROME), (0, 0.009, CHROME)], 10)
    return head + plate(0.03, 0.006, INK).at(z=0.009 + COAT)


def _clip() -> Shape:
    arm = pebble(0.09, 0.026, 0.008, ORANGE, 0.003).at(0.034, 0, 0.054)
    ridges = join(plate(0.004, 0.016, WHITE).at(0.05 + 0.009 * i, 0, 0.058 + COAT / 2) for i in range(3))
    post = dial([(0.009, 0, STEEL), (0.009, 0.06, CHROME), (0, 0.061, CHROME)], 6)
    return (arm + ridges).turned(z=-58) + post


def _plug() -> Shape:
    ribs = join(box(0.005, 0.044, 0.034, RED).at(0.011 * i) for i in (-1, 0, 1))
    pins = join(box(0.02, 0.006, 0.006, GOLD).at(-0.03, y) for y in (-0.009, 0.009))
    return pebble(0.046, 0.038, 0.028, RED, 0.005) + ribs + pins + box(0.016, 0.018, 0.018, INK).at(0.028)


def _corrosion() -> Shape:
    crust = join(
        blotch(0.025, _VERDIGRIS, seed).at(x, 0, COAT * seed / 2) for seed, x in enumerate((-0.018, 0.018, 0))
    )
    return (crust + blotch(0.011, WHITE, 7).at(0.008, 0.003, 2 * COAT)).at(z=0.012)
