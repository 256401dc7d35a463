"""The e-bike. It rolls towards +X and shows its chain side to the front."""

from math import cos, radians, sin

from recipes.kit.markings import arc, cog, lightning
from recipes.kit.nodes import Node, part, repairable
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, curve, disc, lathe, loft, ring, strut, tube
from recipes.models.cooling_core import burnt_core
from recipes.palette import (
    CHROME,
    GLASS,
    GLOW,
    GOLD,
    GREEN,
    LIME,
    METAL,
    ORANGE,
    PLANK,
    RED,
    RUBBER,
    STEEL,
    TEAL,
    TIMBER,
    WALL,
)

AXLE_HEIGHT = 0.35
FRONT, REAR = 0.61, -0.61
CRANK = (-0.14, 0.3, 0.0)


def ebike() -> Node:
    return repairable(
        "ebike",
        part("frame", _frame(), (0, 0.64, -0.1)),
        part("front_wheel", _wheel().at(FRONT, AXLE_HEIGHT), (0.68, 0.38, 0)),
        part("rear_wheel", _wheel().at(REAR, AXLE_HEIGHT), (-0.68, 0.38, 0)),
        part("handlebar", _handlebar(), (0.52, 0.78, 0)),
        part("saddle", _saddle(), (-0.12, 0.92, 0)),
        part("battery", _battery(), (-0.08, 0.99, -0.1)),
        part("motor", _motor().at(*CRANK), (0.62, 0.02, 0.2)),
        part("drivetrain", _drivetrain(), (-0.2, 0, 0.2)),
        part("rack", _rack(), (-0.62, 0.74, 0)),
        part("cooling_core", burnt_core().at(-0.02, 0.62, 0.04), (0, 0.28, 0.94)),
    )


def _wheel() -> Shape:
    spoke = strut((0.03, 0, 0.03), (0, 0.29, 0), 0.0045, CHROME, 3)
    spokes = spoke.fanned(9) + spoke.scaled(-1, 1, -1).turned(z=20).fanned(9)
    tyre = ring(0.312, 0.038, RUBBER, 24, 8) + ring(0.29, 0.034, WALL, 24) + ring(0.266, 0.016, STEEL, 24)
    hub = disc(0.04, 0.1, STEEL, bevel=0.012) + disc(0.013, 0.19, CHROME, 6)
    return tyre + spokes + hub + box(0.08, 0.028, 0.02, ORANGE, 0.006).at(y=-0.19)


def _mudguard(start: float, end: float) -> Shape:
    return tube([(x, y, 0) for x, y in arc(0.378, start, end, 9)], 0.013, WALL).scaled(1, 1, 3.6)


def _frame() -> Shape:
    spine = tube([CRANK, (-0.31, 0.9, 0)], 0.026, TEAL)
    spine += tube(curve([(-0.29, 0.83, 0), (0.05, 0.85, 0), (0.41, 0.95, 0)]), 0.026, TEAL)
    spine += tube(curve([CRANK, (0.1, 0.33, 0), (0.44, 0.85, 0)]), 0.033, TEAL)
    spine += tube([(0.455, 0.79, 0), (0.4, 1, 0)], 0.036, TEAL)
    axle = (REAR, AXLE_HEIGHT, 0.07)
    side = tube([(-0.29, 0.82, 0.02), (-0.4, 0.66, 0.065), axle], 0.015, TEAL)
    side += tube([(-0.14, 0.3, 0.04), axle], 0.017, TEAL) + disc(0.03, 0.02, TEAL).at(*axle)
    fork = [(0.455, 0.8, 0), (0.465, 0.77, 0.07), (0.55, 0.44, 0.07), (FRONT, AXLE_HEIGHT, 0.07)]
    side += tube(curve(fork, 1), 0.02, TEAL)
    guards = _mudguard(55, 190).at(FRONT, AXLE_HEIGHT) + _mudguard(15, 170).at(REAR, AXLE_HEIGHT)
    stand = tube([(-0.3, 0.32, -0.05), (-0.36, 0.01, -0.24)], 0.012, STEEL)
    stand += box(0.06, 0.016, 0.05, RUBBER).at(-0.36, 0.008, -0.24)
    return spine + side.front_and_back() + guards + stand


def _handlebar() -> Shape:
    stem = tube(curve([(0.41, 0.96, 0), (0.37, 1.12, 0), (0.43, 1.15, 0)]), 0.02, CHROME)
    side = tube(
        curve([(0.43, 1.15, 0), (0.44, 1.15, 0.12), (0.39, 1.22, 0.22), (0.3, 1.22, 0.29)]), 0.016, CHROME
    )
    side += tube([(0.33, 1.22, 0.27), (0.21, 1.21, 0.35)], 0.025, TIMBER)
    side += tube([(0.38, 1.21, 0.23), (0.39, 1.18, 0.29), (0.28, 1.16, 0.37)], 0.008, METAL, 4)
    display = box(0.09, 0.025, 0.12, METAL, 0.008) + box(0.065, 0.028, 0.09, GLASS).at(y=0.002)
    lamp = lathe([(0.015, -0.07), (0.05, -0.03), (0.062, 0.04)], CHROME)
    lamp += lathe([(0.054, 0.04), (0.035, 0.06), (0, 0.066)], GLOW)
    bell = lathe([(0.032, 0), (0.026, 0.022), (0, 0.034)], GOLD, 10).at(0.42, 1.19, 0.14)
    fittings = display.turned(z=25).at(0.42, 1.185) + lamp.turned(z=-90).at(0.47, 1.06) + bell
    return stem + side.front_and_back() + fittings


def _saddle() -> Shape:
    sections = [(-0.14, 0.06, 0.02), (-0.11, 0.11, 0.042), (-0.03, 0.11, 0.038), (0.05, 0.045, 0.028)]
    sections += [(0.14, 0.032, 0.024), (0.165, 0.012, 0.01)]
    rings = [[(x, y * tall, z * wide) for y, z in arc(1, 0, 324, 9)] for x, wide, tall in sections]
    spring = join(
        ring(0.02, 0.006, CHROME, 8).turned(x=90).at(-0.08, -0.04 - 0.016 * i, 0.055) for i in range(3)
    )
    rail = tube([(-0.08, -0.08, 0.055), (0, -0.07, 0.01), (0.1, -0.02, 0.01)], 0.007, STEEL, 4)
    seat = loft(rings, TIMBER, smooth=True) + (spring + rail).front_and_back()
    return seat.at(-0.35, 1.06) + tube([(-0.3, 0.86, 0), (-0.35, 1.03, 0)], 0.017, CHROME)


def _battery() -> Shape:
    charge = join(box(0.022, 0.05, 0.006, GREEN).at(0.035 * i) for i in range(4))
    face = charge + lightning(0.11, METAL).turned(z=-57).at(-0.08)
    caps = box(0.05, 0.125, 0.125, METAL, 0.015).at(0.19).both_sides()
    pack = box(0.38, 0.115, 0.115, GOLD, 0.015) + caps + face.at(z=0.058).front_and_back()
    return pack.turned(z=57).at(0.265, 0.645)


def _motor() -> Shape:
    ribs = box(0.014, 0.03, 0.1, STEEL).at(y=0.115).fanned(14)
    gearbox = disc(0.075, 0.12, METAL, bevel=0.015) + disc(0.045, 0.135, ORANGE, bevel=0.006)
    return disc(0.112, 0.13, STEEL, 16, 0.02) + disc(0.06, 0.145, METAL) + ribs + gearbox.at(0.15, 0.015)


def _drivetrain() -> Shape:
    x, y, _ = CRANK
    loop = [(x + a, y + b, 0.1) for a, b in arc(0.1, -95, 80, 7)]
    loop += [(REAR + a, AXLE_HEIGHT + b, 0.1) for a, b in arc(0.055, 90, 255, 5)]
    chain = tube([*loop, loop[0]], 0.011, METAL, 4)
    for (ax, ay, _), (bx, by, _) in ((loop[7], loop[8]), (loop[-1], loop[0])):
        links = [(ax + (bx - ax) * i / 12, ay + (by - ay) * i / 12) for i in range(13)]
        chain += join(disc(0.012, 0.024, CHROME, 5).at(a, b, 0.1) for a, b in links)
    cogs = (cog(0.112, 0.012, CHROME, 18) + disc(0.045, 0.03, METAL)).at(x, y, 0.1)
    cogs += cog(0.064, 0.012, CHROME).at(REAR, AXLE_HEIGHT, 0.1)
    reach, drop = 0.16 * cos(radians(50)), -0.16 * sin(radians(50))
    crank = tube(
        [(0, 0, 0), (0, 0, 0.12), (reach * 0.1, drop * 0.1, 0.135), (reach, drop, 0.135)], 0.015, STEEL
    )
    crank += (box(0.09, 0.028, 0.1, RUBBER, 0.008) + box(0.096, 0.012, 0.06, ORANGE)).at(reach, drop, 0.19)
    return chain + cogs + (crank + crank.scaled(-1)).at(x, y)


def _rack() -> Shape:
    side = tube([(-0.36, 0.77, 0.07), (-0.88, 0.77, 0.07)], 0.011, STEEL, 6)
    side += tube([(-0.52, 0.77, 0.07), (REAR, 0.37, 0.09), (-0.82, 0.77, 0.07)], 0.01, STEEL, 6)
    crate = box(0.34, 0.02, 0.26, PLANK).at(y=0.01)
    for y in (0.055, 0.125):
        crate += box(0.36, 0.055, 0.016, PLANK, 0.004).at(0, y, 0.13).front_and_back()
        crate += box(0.016, 0.055, 0.26, PLANK, 0.004).at(0.17, y).both_sides()
    crate += box(0.028, 0.16, 0.028, TIMBER).at(0.155, 0.08, 0.115).both_sides().front_and_back()
    crate += box(0.17, 0.19, 0.18, LIME, 0.015).turned(y=8).at(-0.05, 0.115)
    crate += tube([(0.07, 0.03, 0), (0.12, 0.26, 0.05)], 0.032, WALL)
    light = box(0.025, 0.045, 0.1, RED, 0.008).at(-0.89, 0.755)
    return side.front_and_back() + crate.at(-0.69, 0.78) + light


RECIPES = [ebike]
