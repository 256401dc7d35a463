"""A battery desk fan for the workshop's bench. Its wiring is in its foot, and its motor behind its blades."""

from recipes.kit.clockwork import BRASS, engraved
from recipes.kit.damage import CHAR
from recipes.kit.decals import blotch, flat, stroke
from recipes.kit.hardware import dial, pebble, slotted_screw
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, part, point, repairable
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import Outline, box, disc, plate, ring, strut, tube
from recipes.palette import BLUE, CHROME, COPPER, GOLD, INK, ORANGE, RED, STEEL, WALL, WHITE, Colour, srgb

_MINT, _BOARD, _DUST, _CRUST = srgb("#8FD3BE"), srgb("#3C5566"), srgb("#8D8579"), srgb("#7FD6A8")
_FLOOR, _FACE, _HUB = 0.04, 0.07, 0.305
_STUDS = {
    "battery": (-0.122, 0.058),
    "fuse": (0.012, 0.092),
    "contacts": (0.062, 0.062),
    "resistor": (-0.022, 0.03),
}


def desk_fan() -> Node:
    return repairable(
        "desk_fan",
        part("desk_fan.foot", _foot(), (0, 0, 0), *_in_the_foot()),
        part("desk_fan.motor", _neck(), (0, 0.3, -0.2), *_motor()),
        part("desk_fan.blades", _cage().at(0, _HUB, 0.01), (0, 0.3, 0.3), *_head()),
        far={},
    )


def _wire(path: Outline, z: float, colour: Colour = RED) -> Shape:
    return tube([(x, y, z) for x, y in path], 0.002, colour, 4, caps=False).smoothed()


def _stud() -> Shape:
    return dial([(0.008, 0, GOLD), (0.004, 0.004, GOLD), (0.004, 0.012, GOLD), (0, 0.013, GOLD)], 6)


def _foot() -> Shape:
    depth = _FACE - _FLOOR
    body = box(0.3, 0.125, 0.11, _MINT).at(0, 0.0675, _FLOOR - 0.055) + box(
        0.32, 0.012, 0.17, WALL, 0.004
    ).at(y=0.006)
    for x, y, wide, high in (
        (-0.143, 0.0675, 0.014, 0.125),
        (0.114, 0.0675, 0.072, 0.125),
        (-0.029, 0.124, 0.214, 0.012),
    ):
        body += box(wide, high, depth, _MINT).at(x, y, _FLOOR + depth / 2)
    battery, fuse, contacts, resistor = _STUDS.values()
    wires = _wire(
        [(-0.115, 0.095), (-0.128, 0.09), battery, (-0.11, 0.064), (-0.06, 0.066), fuse], _FLOOR + 0.002
    )
    wires += _wire([fuse, (0.062, 0.095), contacts, (0.062, 0.032), resistor, (-0.04, 0.03)], _FLOOR + 0.002)
    board = engraved(plate(0.214, 0.108, _BOARD).at(-0.029, 0.065)) + join(
        _stud().at(*at) for at in _STUDS.values()
    )
    board += box(0.026, 0.016, 0.008, COPPER).at(0.043, 0.095, 0.002)
    speeds = join(
        lettering(str(n), 0.016, INK).at(x, y) for n, (x, y) in enumerate(arc(0.026, 140, 40, 2), 1)
    )
    return body + wires + board.at(z=_FLOOR) + engraved(speeds).at(0.114, 0.082, _FACE)


def _battery(rating: str, colour: Colour) -> Shape:
    cell = box(0.074, 0.028, 0.02, colour, 0.004) + box(0.006, 0.01, 0.01, CHROME).at(-0.039)
    return cell + engraved(lettering(rating, 0.024, WHITE)).at(z=0.01)


def _resistor(rating: str) -> Shape:
    return box(0.056, 0.022, 0.016, WALL, 0.003) + engraved(lettering(rating, 0.019, INK)).at(z=0.008)


def _scorch(name: str, radius: float, at: Point) -> Node:
    return Node(name, blotch(radius, CHAR, 3), position=at)


def _in_the_foot() -> list[Node]:
    z = _FLOOR + 0.011
    fuse = box(0.044, 0.017, 0.014, BLUE, 0.003) + engraved(lettering("2 A", 0.016, WHITE)).at(z=0.007)
    grille = join(plate(0.11, 0.004, _BOARD).at(y=0.012 * row) for row in range(-2, 3))
    panel = box(0.218, 0.11, 0.005, WALL, 0.002) + engraved(grille).at(z=0.0025)
    knob = disc(0.017, 0.014, WALL, 12, 0.002) + engraved(
        plate(0.004, 0.014, RED).at(y=0.008).turned(z=50)
    ).at(z=0.007)
    crust = engraved(
        blotch(0.014, _CRUST, 1).at(-0.004), blotch(0.012, _CRUST, 2).at(0.006), blotch(0.005, WHITE, 4)
    )
    plug = pebble(0.022, 0.018, 0.016, ORANGE, 0.003) + box(0.012, 0.003, 0.003, GOLD).at(0.015)
    return [
        Node("panel", panel, position=(-0.029, 0.066, _FACE + 0.0025)),
        *(
            Node(f"screw_{n}", slotted_screw(0.008).turned(z=50 * n), position=(x, 0.066, _FACE + 0.005))
            for n, x in enumerate((-0.124, 0.066), 1)
        ),
        Node("battery", _battery("6 V", RED), position=(-0.075, 0.097, z)),
        Node("fuse", fuse, [_scorch("fuse_damage", 0.009, (0, 0, 0.009))], (-0.04, 0.062, z)),
        Node("corrosion", crust, position=(0.043, 0.095, _FLOOR + 0.007)),
        Node(
            "resistor", _resistor("5 W"), [_scorch("resistor_damage", 0.011, (0, 0, 0.01))], (0.022, 0.032, z)
        ),
        Node("plug", plug, position=(-0.058, 0.03, z)),
        point("plug_loose", (-0.088, 0.034, z + 0.006)),
        point("plug_lead", (-0.13, 0.022, z)),
        Node("speed_knob", knob, position=(0.114, 0.082, _FACE + 0.007)),
        Node("power_button", disc(0.013, 0.016, RED, 10, 0.003), position=(0.114, 0.036, _FACE + 0.006)),
        *(point(f"after_{name}", (*at, _FLOOR + 0.013)) for name, at in _STUDS.items()),
        point("foot_view", (0, 0.066, _FACE)),
    ]


def _neck() -> Shape:
    neck = tube([(0, 0.125, -0.03), (0, _HUB - 0.05, -0.03)], 0.014, CHROME)
    shell = dial(
        [
            (0, -0.04, _BOARD),
            (0.062, -0.04, _MINT),
            (0.066, -0.075, _MINT),
            (0.072, -0.075, _MINT),
            (0.072, -0.02, _MINT),
            (0.02, 0.005, STEEL),
            (0.005, 0.005, STEEL),
            (0.005, 0.04, STEEL),
        ],
        16,
    )
    studs = _stud().turned(y=180).at(0.045, 0.02, -0.04).both_sides()
    return neck + (shell + studs).at(y=_HUB)


def _motor() -> list[Node]:
    def behind(shape: Shape) -> Shape:
        return shape.turned(y=180)

    coils = box(0.012, 0.016, 0.022, COPPER).at(y=0.019).fanned(6)
    motor = disc(0.03, 0.018, STEEL) + coils + disc(0.007, 0.028, BRASS, 8)
    hair = join(
        stroke(arc(0.007 + 0.003 * n, 60 * n, 60 * n + 290, 8), 0.0022, srgb("#5A3A22")).at(
            0.002 * (n % 2), 0, 0.0004 * n
        )
        for n in range(4)
    )
    cap = dial([(0.073, 0, WALL), (0.06, 0.022, WALL), (0, 0.026, WALL)], 16)
    cap += plate(0.005, 0.024, _BOARD).at(0, 0.034, 0.027).fanned(10)
    return [
        Node(
            "motor",
            behind(motor),
            [Node("motor_damage", behind(blotch(0.022, CHAR, 5)), position=(0, 0, -0.012))],
            (0, _HUB + 0.014, -0.052),
        ),
        Node("hair", behind(hair), position=(0, _HUB - 0.039, -0.052)),
        Node("bearing", behind(ring(0.011, 0.004, BRASS, 10)), position=(0, _HUB - 0.039, -0.045)),
        Node("cap", behind(cap), position=(0, _HUB, -0.075)),
        Node("cap_screw", behind(slotted_screw(0.01)), position=(0, _HUB, -0.101)),
        point("after_flex", (0.045, _HUB + 0.02, -0.053)),
        point("after_motor", (-0.045, _HUB + 0.02, -0.053)),
        point("motor_view", (0, _HUB, -0.06)),
    ]


def _cage() -> Shape:
    ribs = strut((0, 0.03, -0.008), (0, 0.135, 0.015), 0.0018, CHROME).fanned(10)
    return ribs + ring(0.135, 0.004, CHROME, 20).at(z=0.015) + ring(0.135, 0.003, CHROME, 20).at(z=0.04)


def _head() -> list[Node]:
    blade = flat(
        [(-0.008, 0.014), (0.012, 0.014), (0.045, 0.085), (0.026, 0.12), (-0.022, 0.12), (-0.038, 0.085)],
        BRASS,
    )
    blades = blade.at(z=0.0005).front_and_back().turned(y=16).fanned(4) + disc(0.022, 0.016, _MINT)
    crack = (
        stroke([(0.026, 0.12), (0.008, 0.09), (0.014, 0.07), (0, 0.04)], 0.005, CHAR, 0.7)
        .at(z=0.002)
        .turned(y=16)
    )
    ribs = tube([(0, 0.02, 0.03), (0, 0.1, 0.024), (0, 0.135, 0)], 0.0018, CHROME, 4, caps=False).fanned(12)
    guard = (
        ribs
        + ring(0.135, 0.003, CHROME, 20)
        + dial([(0.028, 0.027, RED), (0.026, 0.033, RED), (0, 0.034, RED)])
    )
    dust = join(blotch(0.03, _DUST, n).at(0.03 * n - 0.03, 0.012 * (n % 2), 0.0005 * n) for n in range(3))
    return [
        Node("blades", blades, [Node("crack", crack)], (0, _HUB, 0.036)),
        Node("blade_screw", slotted_screw(0.009), position=(0, _HUB, 0.044)),
        Node("guard", guard.at(0.135), position=(-0.135, _HUB, 0.054)),
        Node("dust", dust, position=(0, _HUB - 0.1, 0.084)),
        point("head_view", (0, 0.24, 0.04)),
    ]


def fan_battery_3v() -> Node:
    return Node("fan_battery_3v", _battery("3 V", BLUE))


def fan_resistor_2w() -> Node:
    return Node("fan_resistor_2w", _resistor("2 W"))


RECIPES = [desk_fan, fan_battery_3v, fan_resistor_2w]
