"""The e-bike. It rolls towards +X and shows its chain side to the front."""

from dataclasses import replace
from itertools import pairwise

from recipes.kit.decals import dot, printed, stroke
from recipes.kit.hardware import dial, hose, pebble, stud
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, cog, lightning
from recipes.kit.nodes import Node, part, point, repairable
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import box, loft, plate, ring, strut, tube
from recipes.models._ebike_fittings import (
    LEATHER,
    PINE,
    SLATE,
    battery,
    charge_lights,
    handlebar,
    headlamp,
    motor,
    needle,
    on_the_battery,
    power_button,
    rack,
    saddle,
)
from recipes.models._ebike_housing import HOUSING, housing, housing_nodes
from recipes.models._ebike_rig import (
    ANKLES,
    AXLE_HEIGHT,
    BESIDE,
    CLIPS,
    CRANK,
    FRONT,
    GAUGE,
    GRIPS,
    HEAD_TUBE,
    PEDALS,
    REAR,
    SEAT,
    STAND_FOOT,
    STAND_HINGE,
)
from recipes.models.cooling_core import ICE
from recipes.palette import CHROME, GLOW, GOLD, METAL, ORANGE, STEEL, WALL, WHITE, Colour, srgb

PAINT = srgb("#2FC1B4")
TREAD = srgb("#626B80")
# The wide one is behind the frame, since each control belongs to the station that is nearest to it.
VIEWS = {"whole_view": (-0.14, 0.57, -0.24), "housing_view": (0.02, 0.64, 0.08)}


def ebike() -> Node:
    head = HEAD_TUBE[0]
    front, rear = (
        hinged(name, (x, AXLE_HEIGHT, 0), _wheel().at(x, AXLE_HEIGHT))
        for name, x in (("front_hub", FRONT), ("rear_hub", REAR))
    )
    fork, stand = hinged("fork", head, _fork()), hinged("kickstand", STAND_HINGE, _kickstand())
    grips = (point(f"grip.{side}", at) for side, at in GRIPS.items())
    pointer = hinged("needle", GAUGE, needle())
    stem = hinged("stem", head, handlebar(), Node("headlamp", headlamp()), pointer, *grips)
    switch = Node("power_button", power_button()), Node("charge_lights", charge_lights())
    bike = repairable(
        "ebike",
        part("frame", _frame(), (0, 0.55, -0.1), fork, stand),
        _moving_part("front_wheel", (0.68, 0.48, 0), hinged("front_axle", head, None, front)),
        _moving_part("rear_wheel", (-0.72, 0.46, 0), rear),
        _moving_part("handlebar", (0.55, 0.62, 0), stem),
        part("saddle", saddle(), (-0.15, 0.82, 0)),
        part("battery", battery(), (-0.1, 0.99, 0), *switch),
        part("motor", motor().at(*CRANK), (0.2, -0.06, 0.1)),
        part("drivetrain", _drivetrain(), (-0.42, 0.02, 0.2), _cranks()),
        part("rack", rack(), (-0.48, 0.87, 0)),
        part("cooling_core", housing(), (0.0, 0.12, 0.85), *housing_nodes()),
        far={22: _distant(), 60: _speck()},
    )
    places = {"seat": 0, "beside.L": -BESIDE, "beside.R": BESIDE}
    points = [point(name, (SEAT[0], 0, z), yaw=90) for name, z in places.items()]
    points += [point(name, at) for name, at in VIEWS.items()]
    return replace(bike, children=[*bike.children, *points], clips=CLIPS)


def _moving_part(name: str, explode: Point, piece: Node) -> Node:
    return Node(name, children=[piece], extras={"explode": [float(axis) for axis in explode]})


def _wheel() -> Shape:
    wall = [(0.35, 0, TREAD), (0.335, 0.034, TREAD), (0.31, 0.046, WALL)]
    half = dial([*wall, (0.272, 0.03, PAINT), (0.248, 0, PAINT)], 24)
    half += dial([(0.036, 0, STEEL), (0.055, 0.04, GOLD), (0, 0.09, GOLD)], 8)
    spoke = strut((0.035, 0, 0.035), (0, 0.26, 0), 0.0075, WHITE, 3)
    spokes = spoke.fanned(7) + spoke.scaled(-1, 1, -1).turned(z=26).fanned(7)
    return half.front_and_back() + spokes + box(0.085, 0.032, 0.03, ORANGE).at(y=-0.185)


def _mudguard(start: float, end: float) -> Shape:
    section = [(0.352, -0.055), (0.385, -0.036), (0.396, 0), (0.385, 0.036), (0.352, 0.055), (0.376, 0)]
    rings = [[(x * r, y * r, z) for r, z in reversed(section)] for x, y in arc(1, start, end, 9)]
    return loft(rings, WALL, smooth=True)


def _frame() -> Shape:
    spine = tube([CRANK, (-0.3, 0.865, 0)], 0.034, PAINT)
    spine += hose([(-0.29, 0.83, 0), (0.05, 0.85, 0), (0.41, 0.95, 0)], 0.034, PAINT)
    spine += hose([CRANK, (0.1, 0.33, 0), (0.44, 0.85, 0)], 0.042, PAINT, 2)
    spine += tube(HEAD_TUBE, 0.046, WALL)
    spine += tube([(-0.297, 0.85, 0), (-0.306, 0.885, 0)], 0.042, GOLD)
    spine += tube([(-0.14, 0.3, -0.05), (-0.14, 0.3, 0.05)], 0.055, PAINT)
    axle = (REAR, AXLE_HEIGHT, 0.075)
    side = hose([(-0.29, 0.82, 0.015), (-0.38, 0.7, 0.08), axle], 0.02, PAINT)
    side += strut((-0.14, 0.3, 0.03), axle, 0.022, PAINT, 8)
    side += _axle_end().at(*axle)
    side += (dot(0.036, GOLD, 8) + printed(lightning(0.055, PAINT)).at(z=0.002)).at(0.428, 0.9, 0.047)
    return spine + side.front_and_back() + _mudguard(20, 170).at(REAR, AXLE_HEIGHT)


def _axle_end() -> Shape:
    return dial([(0, -0.035, GOLD), (0.045, 0, GOLD), (0, 0.035, GOLD)], 8)


def _fork() -> Shape:
    path = [(0.455, 0.81, 0), (0.465, 0.78, 0.085), (0.55, 0.44, 0.08), (FRONT, AXLE_HEIGHT, 0.075)]
    blade = hose(path, 0.025, PAINT) + _axle_end().at(*path[-1])
    return blade.front_and_back() + _mudguard(50, 185).at(FRONT, AXLE_HEIGHT)


def _kickstand() -> Shape:
    return strut(STAND_HINGE, STAND_FOOT, 0.016, STEEL, 5) + box(0.07, 0.02, 0.06, SLATE).at(*STAND_FOOT)


def _chain() -> Shape:
    x, y, _ = CRANK
    loop = [(x + a, y + b) for a, b in arc(0.115, -90, 80, 6)]
    top, back = loop[-1], [(REAR + a, AXLE_HEIGHT + b) for a, b in arc(0.066, 90, 255, 3)]
    for start, end, after in ((top, back[0], back[1:]), (back[-1], loop[0], [])):
        loop += [
            (start[0] + (end[0] - start[0]) * i / 8, start[1] + (end[1] - start[1]) * i / 8)
            for i in range(1, 9)
        ]
        loop += after
    return join(_link(a, b, STEEL if i % 2 else CHROME) for i, (a, b) in enumerate(pairwise(loop)))


def _link(start: tuple[float, float], end: tuple[float, float], colour: Colour) -> Shape:
    return strut((*start, 0.11), (*end, 0.11), 0.019, colour)


def _drivetrain() -> Shape:
    return _chain() + (cog(0.064, 0.018, GOLD, 6) + stud(0.025).at(z=0.009)).at(REAR, AXLE_HEIGHT, 0.11)


def _cranks() -> Node:
    piercing = dot(0.02, SLATE, 6).at(0, 0.056, 0.011).fanned(5)
    chainring = (cog(0.112, 0.018, GOLD, 10) + piercing.front_and_back()).at(z=0.11)
    reach = PEDALS["R"][0] - CRANK[0]
    crank = tube([(0, 0, 0), (0, 0, 0.13), (reach * 0.1, 0, 0.145), (reach, 0, 0.145)], 0.019, METAL, 5)
    tread = box(0.1, 0.038, 0.11, LEATHER) + box(0.106, 0.016, 0.06, GOLD)
    pedals = (
        hinged(f"tread.{side}", at, tread.at(*at), point(f"pedal.{side}", ANKLES[side]))
        for side, at in PEDALS.items()
    )
    return hinged("cranks", CRANK, (chainring + crank + crank.scaled(-1)).at(*CRANK), *pedals)


def _outline(radius: float, sides: int) -> Shape:
    seat, head = (-0.31, 0.86, 0), (0.43, 0.9, 0)
    bars = [(CRANK, seat), (seat, head), (CRANK, head), (seat, (REAR, AXLE_HEIGHT, 0))]
    bars += [((0.39, 1.15, 0), (FRONT, AXLE_HEIGHT, 0))]
    return join(strut(a, b, radius, PAINT, sides) for a, b in bars)


def _distant() -> Shape:
    half = dial([(0.35, 0, TREAD), (0.318, 0.044, WALL), (0.27, 0.03, PAINT), (0.25, 0, PAINT)], 14)
    wheel = half.front_and_back() + plate(0.012, 0.52, WHITE).fanned(3).two_faced()
    guard = tube([(x, y, 0) for x, y in arc(0.375, 35, 175, 5)], 0.028, WALL, 3, caps=False).scaled(1, 1, 2)
    bike = join((wheel + guard).at(x, AXLE_HEIGHT) for x in (FRONT, REAR)) + _outline(0.04, 4)
    bike += tube(
        [(0.14, 1.21, -0.36), (0.42, 1.16, -0.1), (0.42, 1.16, 0.1), (0.14, 1.21, 0.36)], 0.028, CHROME, 4
    )
    bike += strut(CRANK, (REAR, AXLE_HEIGHT, 0), 0.03, STEEL) + strut(
        (-0.3, 0.86, 0), (-0.32, 0.95, 0), 0.024, CHROME
    )
    bike += pebble(0.3, 0.09, 0.18, LEATHER, 0.03).at(-0.3, 0.97) + box(0.37, 0.17, 0.27, PINE).at(
        -0.69, 0.86
    )
    bike += on_the_battery(box(0.34, 0.125, 0.125, GOLD)) + box(0.41, 0.33, 0.17, ICE).at(*HOUSING).at(
        z=0.025
    )
    bike += ring(0.07, 0.06, GOLD, 6).at(*CRANK) + box(0.14, 0.13, 0.13, GLOW).finished("lamp").at(0.5, 1.06)
    return bike


def _speck() -> Shape:
    wheel = stroke(arc(0.3, 0, 360, 8), 0.1, STEEL).at(z=0.02).front_and_back()
    loads = box(0.37, 0.17, 0.27, PINE).at(-0.69, 0.86) + box(0.3, 0.09, 0.18, LEATHER).at(-0.3, 0.96)
    loads += on_the_battery(box(0.34, 0.125, 0.125, GOLD)) + box(0.06, 0.06, 0.7, CHROME).at(0.38, 1.18)
    return wheel.at(FRONT, AXLE_HEIGHT).both_sides() + _outline(0.05, 3) + loads


RECIPES = [ebike]
