"""The board on the vertical farm's left end: its valves, its filter and its pump.

Shapes are laid out as one who faces the board sees them, and `_placed` carries them to the rack's end.
"""

from math import cos, radians, sin

from recipes.kit.damage import rust_patch
from recipes.kit.decals import blotch, coats, dot, flat, stroke
from recipes.kit.hardware import ball, dial, softly_occluded, spun
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, part, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, leaf, plate, ring, strut
from recipes.models import _farm_rig as rig
from recipes.models import pump as pumps
from recipes.models._farm_plumbing import BOARD, FRONT, MAIN, arrow, nipple, pipe, rose, tag, water
from recipes.palette import (
    BLUE,
    CHROME,
    GOLD,
    GREEN,
    INK,
    LEAF,
    LIME,
    METAL,
    ORANGE,
    RED,
    ROOF,
    SOIL,
    STEEL,
    VIOLET,
    WHITE,
    mix,
    srgb,
)

WALL = -1.2  # the x of the board's face
OUT = 0.09  # from there to the middle of a pipe
VALVE, LOW, HIGH = rig.HUB[2], rig.HUB[1], 1.79
FILTER, PUMP = (0.195, LOW, OUT), (0.36, 1.58, OUT)
NIPPLES = {"after_valve": (0.015, LOW), "after_filter": (PUMP[0], 1.385), "after_pump": (0.47, HIGH)}
SCREWS = {"pump_screw_1": (0.13, 1.72), "pump_screw_2": (0.13, 1.44)}
CHECK, PLUG = (-0.092, LOW, OUT), (-0.03, PUMP[1], OUT)
POT, SUPPLY, LAMP = (-0.36, 1.61, 0.08), (-0.09, 1.79), (0.04, 1.82)
SLIME = srgb("#55622B")


def _placed(shape: Shape) -> Shape:
    return shape.turned(y=-90).at(WALL)


def _at(across: float, up: float, out: float) -> Point:
    return WALL - out, up, across


def _piece(name: str, shape: Shape, *children: Node) -> Node:
    return Node(name, softly_occluded(_placed(shape), 0.04), children)


def valve_group() -> Node:
    """The board, with all that stays on it when the pump is out."""
    x, y, z = FILTER
    return part(
        "valve",
        _placed(
            _board()
            + _pipes()
            + _quadrant().at(VALVE, LOW, 0.16)
            + _bowl().at(*FILTER)
            + _print()
            + _pot().at(*POT)
        ),
        (-0.7, 0.15, 0),
        hinged("handwheel", rig.HUB, _handwheel().turned(y=-90).at(*rig.HUB), *rig.GRIPS),
        hinged("filter_cap", _at(x, y, z + 0.08), _placed(_cap().at(*FILTER))),
        _piece(
            "check_valve", _check_valve().at(*CHECK), Node("check_valve_rust", _placed(_rust().at(*CHECK)))
        ),
        hinged("pump_plug", _at(*PLUG), _placed(_plug().at(*PLUG))),
        point("pump_supply", _at(SUPPLY[0] - 0.03, SUPPLY[1] - 0.045, 0.03)),
        _piece("mesh", _mesh().at(x, y, z + 0.03)),
        _piece("dirt", _dirt().at(x, y, z + 0.036)),
        _piece(
            "pump_lamp", dial([(0.026, 0.012, STEEL), (0.02, 0.03, STEEL), (0, 0.036, STEEL)], 8).at(*LAMP)
        ),
        Node("seedling", _placed(_seedling().at(*POT)), extras={"crop": True}),
        *(hinged(name, _at(*at, 0.03), _placed(_screw().at(*at, 0.02))) for name, at in SCREWS.items()),
        *(point(name, _at(*at, OUT + 0.06)) for name, at in NIPPLES.items()),
        *(water(f"pot_{kind}", kind, _at(POT[0], 1.83, POT[2])) for kind in ("shower", "drip")),
        point("pump_board", _at(0, 1.44, OUT)),
    )


def pump_group() -> Node:
    return part(
        "pump",
        _placed(pumps.pump(BLUE, "24 V").at(*PUMP)),
        (-0.92, 0.3, 0.2),
        Node("impeller", _placed(pumps.impeller().at(*PUMP))),
        Node("pump_scorching", _placed(pumps.scorching().at(*PUMP))),
    )


def _board() -> Shape:
    board = box(1.16, 0.96, 0.04, BOARD).at(0, 1.44, -0.02)
    cradle = box(0.085, 0.36, 0.02, STEEL).at(0.13, PUMP[1], 0.01)
    bezel = dial([(0.036, 0, INK), (0.034, 0.014, INK), (0, 0.014, INK)], 8).at(*LAMP)
    holes = join(coats(dot(0.013, INK, 6)).at(*at, 0.02) for at in SCREWS.values())
    return board + cradle + holes + bezel + box(0.14, 0.09, 0.05, METAL).at(*SUPPLY, 0.025)


def _pipes() -> Shape:
    tank = (VALVE, 0.4, -0.3), (-0.05, 0.4, -0.3), (-0.05, 0.4, -0.7)
    supply = pipe((VALVE, LOW, OUT), (VALVE, 0.4, OUT), *tank)
    supply += pipe((VALVE, LOW, OUT), (CHECK[0] - 0.05, LOW, OUT))
    suction = pipe((CHECK[0] + 0.05, LOW, OUT), (PUMP[0], LOW, OUT), (PUMP[0], PUMP[1] - 0.135, OUT))
    corner = (FRONT + 0.04, HIGH, OUT), (FRONT + 0.04, MAIN, OUT), (FRONT, MAIN, -0.05)
    delivery = pipe((PUMP[0], PUMP[1] + 0.135, OUT), (PUMP[0], HIGH, OUT), *corner)
    body = ball(0.062, GOLD, 8, 4).at(VALVE, LOW, OUT)
    body += strut((VALVE, LOW, OUT), (VALVE, LOW, WALL - rig.HUB[0]), 0.016, STEEL, 5)
    drip = pipe((POT[0], 1.97, -0.1), (POT[0], 1.97, POT[2]), (POT[0], 1.87, POT[2]), radius=0.012)
    taps = join(nipple().at(*at, OUT) for at in NIPPLES.values())
    return supply + suction + delivery + body + drip + rose().at(POT[0], 1.88, POT[2]) + taps


def _print() -> Shape:
    tags = tag("1 BAR").at(-0.005, LOW - 0.085) + tag("1 BAR").at(0.485, 1.385)
    tags += tag("3 BAR").at(0.48, HIGH + 0.07) + tag("24 V").at(*SUPPLY, 0.05)
    arrows = arrow().turned(z=90).at(VALVE + 0.07, 1.01) + arrow().turned(z=90).at(PUMP[0] + 0.06, LOW + 0.04)
    return tags + arrows


def _quadrant() -> Shape:
    """Behind the wheel, whose knob goes from one word to the other."""
    band = stroke(arc(0.222, 14, 166, 10), 0.062, WHITE)
    off = lettering("OFF", 0.048, RED).at(y=0.222).turned(z=-58)
    on = lettering("ON", 0.048, BLUE).at(y=0.222).turned(z=60)
    way = stroke(arc(0.222, 55, 122, 5), 0.009, INK)
    head = flat([(0.004, 0.016), (-0.03, 0), (0.004, -0.016)], INK).at(y=0.222).turned(z=32)
    return band + coats(off + on + way + head) + strut((0, 0.222, -0.16), (0, 0.222, -0.002), 0.012, STEEL)


def _handwheel() -> Shape:
    spokes = strut((0, 0, 0), (0, rig.RIM, 0), 0.013, RED, 4).fanned(5)
    hub = dial([(0.04, -0.015, RED), (0.036, 0.015, GOLD), (0.016, 0.017, GOLD), (0, 0.03, GOLD)], 6)
    knob = ball(0.027, GOLD, 6, 3).at(0, rig.RIM - 0.005, 0.008)
    return ring(rig.RIM, 0.019, RED, 16, 5) + (spokes + knob).turned(z=-60) + hub


def _check_valve() -> Shape:
    half = spun([(0.042, 0, VIOLET), (0.042, 0.034, CHROME), (0.036, 0.056, CHROME), (0, 0.056, CHROME)], 6)
    return half.turned(z=90).both_sides() + arrow().at(z=0.04)


def _rust() -> Shape:
    return (rust_patch(0.036, 2).at(-0.018) + rust_patch(0.03, 5).at(0.028, -0.008)).at(z=0.045)


def _plug() -> Shape:
    grip = [
        (0.034, 0, GOLD),
        (0.034, 0.02, GOLD),
        (0.028, 0.03, GOLD),
        (0.034, 0.045, GOLD),
        (0.012, 0.07, GOLD),
    ]
    return (
        spun([(0, -0.05, CHROME), (0.016, -0.05, CHROME), (0.016, 0, GOLD), *grip], 6).turned(z=90).at(0.02)
    )


def _bowl() -> Shape:
    wall = [(0.09, -OUT, CHROME), (0.112, -0.05, CHROME), (0.112, 0.06, GOLD), (0.098, 0.06, METAL)]
    return dial([*wall, (0.095, 0.02, INK), (0, 0.02, INK)], 14)


def _cap() -> Shape:
    lid = dial([(0.12, 0.05, ORANGE), (0.12, 0.085, ORANGE), (0.1, 0.1, ORANGE), (0, 0.1, ORANGE)], 14)
    lugs = box(0.03, 0.03, 0.04, ORANGE).at(0, 0.118, 0.07).fanned(6)
    bars = join(plate(0.008, 0.1, INK).at(0.026 * i) for i in (-1, 0, 1))
    emblem = coats(dot(0.07, WHITE, 14), bars + bars.turned(z=90))
    return lid + lugs + emblem.at(z=0.1)


def _mesh() -> Shape:
    offsets = [0.019 * i for i in range(-4, 5)]
    wires = join(plate(0.006, 2 * (0.095**2 - x * x) ** 0.5, CHROME).at(x) for x in offsets)
    return wires + wires.turned(z=90).at(z=0.002)


def _dirt() -> Shape:
    sludge = dial([(0.096, 0, SLIME), (0.06, 0.012, mix(SLIME, SOIL, 0.6)), (0, 0.016, SOIL)], 11).mottled(
        0.3
    )
    places = [(0.05 * cos(radians(a)), 0.05 * sin(radians(a))) for a in (20, 140, 250)]
    weed = join(blotch(0.034, mix(SLIME, LIME, 0.25), i).at(*at, 0.018) for i, at in enumerate(places))
    leaves = join(
        leaf(0.075, 0.035, ROOF).turned(z=a).at(0.01, 0, 0.02).scaled(1, 1, 0.9) for a in (70, 200, 320)
    )
    return sludge + weed + leaves


def _screw() -> Shape:
    head = dial([(0.03, 0, CHROME), (0.03, 0.012, CHROME), (0.022, 0.02, CHROME), (0, 0.02, CHROME)], 10)
    shank = strut((0, 0, -0.05), (0, 0, 0), 0.011, STEEL, 5)
    return head + shank + coats(plate(0.046, 0.009, INK).turned(z=25)).at(z=0.02)


def _pot() -> Shape:
    return spun(
        [(0, -0.06, ROOF), (0.05, -0.06, ROOF), (0.072, 0.03, ROOF), (0.06, 0.03, SOIL), (0, 0.02, SOIL)], 8
    )


def _seedling() -> Shape:
    outer = leaf(0.13, 0.06, LEAF).turned(x=28).around(5)
    return (outer + leaf(0.15, 0.05, GREEN).turned(x=6, y=30).around(3)).at(y=0.02)
