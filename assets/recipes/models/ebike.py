"""The e-bike. It rolls towards +X and shows its chain side to the front."""

from itertools import pairwise
from math import cos, radians, sin

from recipes.kit.decals import dot, printed, stroke
from recipes.kit.hardware import dial, hose, pebble, stud
from recipes.kit.markings import arc, cog, lightning
from recipes.kit.nodes import Node, emitter, part, repairable
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, loft, plate, ring, strut, tube
from recipes.models._ebike_fittings import LEATHER, PINE, SLATE, battery, handlebar, motor, rack, saddle
from recipes.models.cooling_core import ICE, burnt_core
from recipes.palette import CHROME, GLOW, GOLD, ORANGE, STEEL, WALL, WHITE, Colour, srgb

AXLE_HEIGHT = 0.35
FRONT, REAR = 0.61, -0.61
CRANK = (-0.14, 0.3, 0.0)
CORE = (-0.03, 0.61, 0.04)
PAINT = srgb("#2FC1B4")
TREAD = srgb("#626B80")


def ebike() -> Node:
    return repairable(
        "ebike",
        part("frame", _frame(), (0, 0.55, -0.1)),
        part("front_wheel", _wheel().at(FRONT, AXLE_HEIGHT), (0.68, 0.48, 0)),
        part("rear_wheel", _wheel().at(REAR, AXLE_HEIGHT), (-0.72, 0.46, 0)),
        part("handlebar", handlebar(), (0.55, 0.62, 0)),
        part("saddle", saddle(), (-0.15, 0.82, 0)),
        part("battery", battery(), (-0.1, 0.99, 0)),
        part("motor", motor().at(*CRANK), (0.72, 0.04, 0.3)),
        part("drivetrain", _drivetrain(), (-0.42, 0.02, 0.2)),
        part("rack", rack(), (-0.48, 0.87, 0)),
        part("cooling_core", burnt_core().at(*CORE), (0.06, 0.04, 0.8), emitter("smoke", (0.02, 0.76, 0.06))),
        far={22: _distant(), 60: _speck()},
    )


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
    spine = tube([CRANK, (-0.31, 0.9, 0)], 0.034, PAINT)
    spine += hose([(-0.29, 0.83, 0), (0.05, 0.85, 0), (0.41, 0.95, 0)], 0.034, PAINT)
    spine += hose([CRANK, (0.1, 0.33, 0), (0.44, 0.85, 0)], 0.042, PAINT, 2)
    spine += tube([(0.455, 0.79, 0), (0.4, 1, 0)], 0.046, WALL)
    spine += tube([(-0.3, 0.865, 0), (-0.312, 0.91, 0)], 0.042, GOLD)
    spine += tube([(-0.14, 0.3, -0.05), (-0.14, 0.3, 0.05)], 0.055, PAINT)
    axle = (REAR, AXLE_HEIGHT, 0.075)
    side = hose([(-0.29, 0.82, 0.015), (-0.38, 0.7, 0.08), axle], 0.02, PAINT)
    side += strut((-0.14, 0.3, 0.03), axle, 0.022, PAINT, 8)
    fork = [(0.455, 0.81, 0), (0.465, 0.78, 0.085), (0.55, 0.44, 0.08), (FRONT, AXLE_HEIGHT, 0.075)]
    side += hose(fork, 0.025, PAINT)
    end = dial([(0, -0.035, GOLD), (0.045, 0, GOLD), (0, 0.035, GOLD)], 8)
    side += end.at(*axle) + end.at(*fork[-1])
    side += (dot(0.036, GOLD, 8) + printed(lightning(0.055, PAINT)).at(z=0.002)).at(0.428, 0.9, 0.047)
    guards = _mudguard(50, 185).at(FRONT, AXLE_HEIGHT) + _mudguard(20, 170).at(REAR, AXLE_HEIGHT)
    stand = strut((-0.3, 0.32, -0.05), (-0.36, 0.01, -0.24), 0.016, STEEL, 5)
    stand += box(0.07, 0.02, 0.06, SLATE).at(-0.36, 0.01, -0.24)
    return spine + side.front_and_back() + guards + stand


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
    x, y, _ = CRANK
    piercing = dot(0.02, SLATE, 6).at(0, 0.056, 0.011).fanned(5)
    cogs = (cog(0.112, 0.018, GOLD, 10) + piercing.front_and_back()).at(x, y, 0.11)
    cogs += (cog(0.064, 0.018, GOLD, 6) + stud(0.025).at(z=0.009)).at(REAR, AXLE_HEIGHT, 0.11)
    reach, drop = 0.16 * cos(radians(50)), -0.16 * sin(radians(50))
    crank = tube(
        [(0, 0, 0), (0, 0, 0.13), (reach * 0.1, drop * 0.1, 0.145), (reach, drop, 0.145)], 0.019, CHROME, 5
    )
    pedal = box(0.1, 0.038, 0.11, LEATHER) + box(0.106, 0.016, 0.06, GOLD)
    crank += pedal.at(reach, drop, 0.2)
    return _chain() + cogs + (crank + crank.scaled(-1)).at(x, y)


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
        [(0.22, 1.21, -0.35), (0.42, 1.16, -0.1), (0.42, 1.16, 0.1), (0.22, 1.21, 0.35)], 0.028, CHROME, 4
    )
    bike += strut(CRANK, (REAR, AXLE_HEIGHT, 0), 0.03, STEEL) + strut(
        (-0.3, 0.86, 0), (-0.35, 1.03, 0), 0.024, CHROME
    )
    bike += pebble(0.3, 0.09, 0.18, LEATHER, 0.03).at(-0.34, 1.06) + box(0.37, 0.17, 0.27, PINE).at(
        -0.69, 0.86
    )
    bike += box(0.42, 0.125, 0.125, GOLD).turned(z=57).at(0.255, 0.635) + box(0.27, 0.28, 0.18, ICE).at(*CORE)
    bike += ring(0.07, 0.06, GOLD, 6).at(*CRANK) + box(0.14, 0.13, 0.13, GLOW).finished("lamp").at(0.5, 1.06)
    return bike


def _speck() -> Shape:
    wheel = stroke(arc(0.3, 0, 360, 8), 0.1, STEEL).at(z=0.02).front_and_back()
    loads = box(0.37, 0.17, 0.27, PINE).at(-0.69, 0.86) + box(0.3, 0.09, 0.18, LEATHER).at(-0.34, 1.04)
    loads += box(0.42, 0.125, 0.125, GOLD).turned(z=57).at(0.255, 0.635) + box(0.06, 0.06, 0.7, CHROME).at(
        0.38, 1.18
    )
    return wheel.at(FRONT, AXLE_HEIGHT).both_sides() + _outline(0.05, 3) + loads


RECIPES = [ebike]
