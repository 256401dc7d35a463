"""A desk lamp for the workshop's bench, with its battery and its dimmer in its foot, and its odd spares.

It is drawn with its foot one unit wide, which suits the kit's coats of paint. Inside, the current runs along
the top row to the right, and back along the bottom.
"""

from dataclasses import replace

from recipes.kit.damage import burn, fracture
from recipes.kit.decals import COAT, blotch, coats, dot, flat, stroke
from recipes.kit.hardware import ball, dial, hose, pebble, softly_occluded, spun
from recipes.kit.markings import arc, lettering, lightning
from recipes.kit.nodes import Node, part, point, repairable
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import Outline, box, disc, loft, plate, tube
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GLOW,
    GOLD,
    INK,
    LEAF,
    RED,
    RUBBER,
    SOOT,
    STEEL,
    WALL,
    WHITE,
    Colour,
    srgb,
)

SIZE = 0.3  # metres to a unit

ENAMEL, BOARD, CRUST = srgb("#E2553F"), srgb("#34495A"), srgb("#7FD6A8")
_BACK, _FLOOR, _RIM = -0.24, 0.1, 0.24
_HEAD = (-0.12, 1.14, 0.1)
_BATTERY, _FUSE, _CONTACTS = (-0.25, 0.47), (0.17, 0.47), (0.39, 0.32)
_TRIMMER, _DIMMER, _PLUG = (0.21, 0.2), (0.0, 0.21), (-0.27, 0.19)
_SCREWS = ((-0.44, 0.34), (0.44, 0.58))
_STUDS = {
    "battery": (-0.01, 0.47),
    "fuse": (0.35, 0.47),
    "contacts": (0.39, 0.16),
    "dimmer": (-0.14, 0.15),
    "flex": (-0.4, 0.15),
}


def desk_lamp() -> Node:
    def inside(name: str, shape: Shape, at: tuple[float, float], *damage: Node) -> Node:
        return Node(name, shape, damage, (*at, _FLOOR + 0.045))

    works = (
        Node("cover", _cover(), position=(0, 0, _RIM)),
        *(Node(f"screw_{n}", _screw(n), position=(*at, _RIM + 0.025)) for n, at in enumerate(_SCREWS, 1)),
        Node("power_button", _button(), position=(-0.3, 0.66, 0.1)),
        inside("battery", _battery("6 V", BLUE), _BATTERY),
        inside("fuse", _fuse("2 A", GOLD), _FUSE, Node("fuse_damage", burn(0.035, 2).at(0.03, 0, 0.036))),
        inside("dimmer", _dimmer(), _DIMMER, Node("dimmer_damage", burn(0.06, 5).at(z=0.03))),
        inside("trimmer", _trimmer(), _TRIMMER),
        inside("plug", _plug(), _PLUG),
        inside("corrosion", _crust(), _CONTACTS),
        point("plug_loose", (-0.25, 0.32, _RIM - 0.04)),
        point("plug_lead", (-0.38, 0.26, _FLOOR + 0.02)),
        *(point(f"after_{name}", (*at, _FLOOR + 0.05)) for name, at in _STUDS.items()),
        point("foot_view", (0, 0.38, _RIM)),
    )
    crack = fracture([(-0.06, 0.05), (-0.01, 0.02), (0, -0.03), (0.05, -0.05)], 0.016).at(z=0.15)
    soot = join(
        blotch(0.085, SOOT, n).at(x, y, 0.07 + COAT * n) for n, (x, y) in enumerate(arc(0.17, 10, 250, 5))
    )
    bulb = ball(0.115, GLOW, 12, 6).turned(x=90).at(z=0.04) + disc(0.05, 0.12, STEEL, 8).at(z=-0.09)
    light = (
        Node("bulb", _aimed(bulb), [Node("bulb_damage", _aimed(crack))], _HEAD),
        Node("soot", _aimed(soot), position=_HEAD),
    )
    pieces = (
        part("foot", _foot().scaled(SIZE), (0, 0, 0), *map(_sized, works)),
        part("arm", _arm().scaled(SIZE), (0.35, 0.2, -0.1), _sized(point("whole_view", (0, 0.72, 0.1)))),
        part("shade", _aimed(_shade()).at(*_HEAD).scaled(SIZE), (-0.25, 0.45, 0), *map(_sized, light)),
    )
    return repairable("desk_lamp", *pieces, far={})


def lamp_battery_3v() -> Node:
    return Node("lamp_battery_3v", _battery("3 V", LEAF).scaled(SIZE))


def lamp_fuse_1a() -> Node:
    return Node("lamp_fuse_1a", _fuse("1 A", WHITE).scaled(SIZE))


def _sized(node: Node) -> Node:
    x, y, z = (SIZE * axis for axis in node.position)
    shape = node.shape and softly_occluded(node.shape, 0.05, 0.25).scaled(SIZE)
    return replace(node, shape=shape, position=(x, y, z), children=[*map(_sized, node.children)])


def _aimed(shape: Shape) -> Shape:
    return shape.turned(x=22, y=-14)


def _outline(inset: float) -> Outline:
    corners = ((0.42, 0.58), (-0.42, 0.58), (-0.42, 0.11), (0.42, 0.11))
    quarters = (arc(0.08 - inset, 90 * n, 90 * n + 90, 3) for n in range(4))
    return [(cx + x, cy + y) for (cx, cy), bend in zip(corners, quarters, strict=True) for x, y in bend]


def _ring(inset: float, z: float) -> list[Point]:
    return [(x, y, z) for x, y in _outline(inset)]


def _foot() -> Shape:
    shell = loft([_ring(0.03, _BACK), _ring(0, _BACK + 0.03), _ring(0, _RIM)], ENAMEL, caps=False)
    shell += loft([_ring(0, _RIM), _ring(0.025, _RIM), _ring(0.03, _FLOOR)], ENAMEL, caps=False)
    shell += flat(_outline(0.03), ENAMEL).turned(y=180).at(z=_BACK) + flat(_outline(0.03), BOARD).at(z=_FLOOR)
    pads = disc(0.06, 0.04, RUBBER, 8).turned(x=90).at(0.36, 0.02, 0.15).both_sides().front_and_back()
    boss = dial([(0.03, _FLOOR, ENAMEL), (0.03, _RIM, ENAMEL), (0.012, _RIM, INK), (0, _RIM, INK)], 8)
    collar = spun([(0.1, 0.655, CHROME), (0.09, 0.675, CHROME), (0, 0.675, CHROME)]).at(-0.3, 0, 0.1)
    return shell + pads + collar + join(boss.at(*at) for at in _SCREWS) + _wiring()


def _wiring() -> Shape:
    path = [_BATTERY, (0.35, 0.47), (0.39, 0.42), (0.39, 0.16), (0.3, 0.16), (0.27, 0.2), (-0.1, 0.2)]
    path += [_STUDS["dimmer"], (-0.19, 0.19), _PLUG]
    wire = tube([(x, y, _FLOOR + 0.008) for x, y in path], 0.009, RED, 4, caps=False).smoothed()
    wire += tube([(-0.38, 0.26, _FLOOR), (-0.4, 0.15, _FLOOR + 0.01), (-0.4, 0.06, _FLOOR)], 0.009, RED, 4)
    stud = dial([(0.036, 0, GOLD), (0.018, 0.02, GOLD), (0.016, 0.05, GOLD), (0, 0.055, GOLD)], 6)
    strip = box(0.075, 0.13, 0.05, COPPER).at(*_CONTACTS, _FLOOR) + box(0.11, 0.09, 0.04, INK).at(
        *_PLUG, _FLOOR
    )
    marks = join(
        lettering(volts, 0.05, GOLD if volts == "6" else WHITE).at(_TRIMMER[0] + x, _TRIMMER[1] + y)
        for volts, (x, y) in zip("246", arc(0.095, 150, 30, 2), strict=True)
    )
    marks += lettering("6 V", 0.055, WHITE).at(-0.25, 0.582) + lettering("2 A", 0.055, WHITE).at(0.17, 0.56)
    bays = plate(0.36, 0.16, INK).at(*_BATTERY) + plate(0.23, 0.09, INK).at(*_FUSE)
    studs = join(stud.at(*at, _FLOOR) for at in _STUDS.values())
    return wire + studs + strip + coats(bays + marks + plate(0.17, 0.19, INK).at(*_DIMMER)).at(z=_FLOOR)


def _cover() -> Shape:
    lid = loft([_ring(0.012, 0), _ring(0.012, 0.015), _ring(0.03, 0.025)], WALL)
    badge = dot(0.11, ENAMEL, 16).at(y=0.42) + lettering("NIGHT OWL 6 V", 0.075, INK).at(y=0.2)
    eyes = (dot(0.042, WHITE) + dot(0.02, INK, 8).at(z=COAT)).at(0.045, 0.44).both_sides()
    beak = flat([(-0.02, 0.4), (0.02, 0.4), (0, 0.355)], GOLD)
    holes = join(dot(0.014, INK, 6).at(*at) for at in _SCREWS)
    scuff = stroke([(0.24, 0.12), (0.31, 0.105), (0.37, 0.11)], 0.008, STEEL, 0.8)
    return lid + coats(badge + holes + scuff, eyes + beak).at(z=0.025)


def _screw(number: int) -> Shape:
    head = dial(
        [
            (0.012, -0.08, STEEL),
            (0.012, 0, STEEL),
            (0.042, 0, STEEL),
            (0.035, 0.02, CHROME),
            (0, 0.02, CHROME),
        ],
        10,
    )
    return (head + plate(0.062, 0.013, INK).at(z=0.02 + COAT)).turned(z=55 * number)


def _button() -> Shape:
    return spun([(0.07, 0, GOLD), (0.07, 0.075, GOLD), (0.055, 0.095, GOLD), (0, 0.1, GOLD)])


def _battery(volts: str, colour: Colour) -> Shape:
    body = pebble(0.31, 0.135, 0.085, colour, 0.015) + box(0.025, 0.05, 0.04, CHROME).at(0.165)
    label = lettering(volts, 0.095, WHITE).at(-0.035) + flat(
        [(0.08, -0.05), (0.135, -0.05), (0.135, 0.05), (0.08, 0.05)], INK
    )
    return body + coats(label).at(z=0.043) + lightning(0.08, GOLD).scaled(1, 1, 0.5).at(0.108, 0, 0.049)


def _fuse(rating: str, colour: Colour) -> Shape:
    caps = box(0.035, 0.075, 0.07, CHROME, 0.006).at(0.09).both_sides()
    return box(0.15, 0.066, 0.06, colour) + caps + coats(lettering(rating, 0.06, INK)).at(z=0.03)


def _dimmer() -> Shape:
    legs = join(plate(0.09, 0.008, CHROME).at(y=0.022 * row + 0.015) for row in (-1, 0, 1))
    chip = box(0.06, 0.075, 0.03, INK).at(0, 0.015, 0.012) + disc(0.016, 0.04, BLUE, 8).at(0.05, 0.058, 0.02)
    return (
        box(0.15, 0.17, 0.02, LEAF)
        + chip
        + coats(legs + lettering("DIM", 0.045, WHITE).at(y=-0.055)).at(z=0.01)
    )


def _trimmer() -> Shape:
    knob = dial([(0.062, -0.045, WHITE), (0.056, 0.02, WHITE), (0, 0.022, WHITE)])
    return knob + stroke([(0, 0), (0.054, 0)], 0.02, RED, 0.5).turned(z=150).at(z=0.022 + COAT)


def _plug() -> Shape:
    ribs = join(box(0.01, 0.082, 0.07, GOLD).at(0.022 * i) for i in (-1, 0, 1))
    return (pebble(0.09, 0.072, 0.06, GOLD, 0.01) + ribs).at(z=0.01)


def _crust() -> Shape:
    patches = (blotch(0.05, CRUST, n).at(0, y, COAT * n) for n, y in enumerate((-0.035, 0.035, 0)))
    return (join(patches) + blotch(0.02, WHITE, 7).at(0.01, 0.01, 3 * COAT)).at(z=-0.015)


def _arm() -> Shape:
    joints = (0.26, 0.7, -0.08), (0.46, 1.08, -0.14), (-0.04, 1.3, -0.16)
    bars = join(tube([(x, y, z + dz) for x, y, z in joints], 0.018, CHROME, 6) for dz in (-0.035, 0.035))
    knuckles = join(disc(0.052, 0.13, INK, 10).at(*at) + disc(0.02, 0.15, GOLD, 6).at(*at) for at in joints)
    flex = hose(
        [(0.16, 0.65, -0.16), (0.22, 0.9, -0.18), (0.3, 1.08, -0.18), (0, 1.2, -0.16)], 0.011, INK, sides=5
    )
    return bars + knuckles + flex + box(0.16, 0.05, 0.18, INK).at(0.26, 0.675, -0.08)


def _shade() -> Shape:
    outside = [(0, -0.34, ENAMEL), (0.09, -0.32, ENAMEL), (0.11, -0.17, ENAMEL), (0.22, -0.06, ENAMEL)]
    lip = [(0.3, 0.14, CHROME), (0.285, 0.15, WALL), (0.2, -0.04, WALL), (0, -0.12, WALL)]
    return dial([*outside, *lip], 16)


RECIPES = [desk_lamp, lamp_battery_3v, lamp_fuse_1a]
