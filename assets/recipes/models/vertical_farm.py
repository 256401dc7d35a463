"""The vertical farm: a rack of leafy trays over a water tank."""

from random import Random

from recipes.kit.markings import drop
from recipes.kit.nodes import Node, part, repairable
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, curve, disc, drum, leaf, prism, ring, strut, tube
from recipes.models.pump import seized_pump
from recipes.models.sensor import dead_sensor
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GLASS,
    GRASS,
    LEAF,
    LIME,
    METAL,
    PINK,
    PLANK,
    RED,
    SOIL,
    STEEL,
    TEAL,
    WALL,
    WATER,
    WHITE,
    Colour,
    mix,
    shade,
    srgb,
)

SHELVES = (0.95, 1.45, 1.95, 2.45)
EAVES = 3.05


def vertical_farm() -> Node:
    lower = _tray(SHELVES[0], LIME) + _tray(SHELVES[1], LEAF, fruit=True)
    upper = _tray(SHELVES[2], srgb("#B45FA0")) + _tray(SHELVES[3], GRASS)
    return repairable(
        "vertical_farm",
        part("frame", _frame(), (0, 0.15, -0.9)),
        part("lower_trays", lower, (0, 0.1, 0.3)),
        part("upper_trays", upper, (0, 0.4, 0.3)),
        part("tank", _tank().at(0.15, 0.46), (0, -0.08, 0.6)),
        part("pipes", _pipes(), (-0.8, 0.55, -0.1)),
        part("valve", _valve().at(0.86, 0.42, 0.12), (0.75, 0, 0.3)),
        part("grow_lights", _grow_lights().at(y=EAVES - 0.1), (0, 0.68, 0.2)),
        part("canopy", _canopy().at(y=EAVES), (0, 0.98, 0)),
        part("pump", seized_pump().at(-0.78, 0.34, 0.32), (-0.62, 0.62, 0.47)),
        part("sensor", dead_sensor().at(1.1, 1.7, 0.57), (0.62, 0, 0.7)),
    )


def _frame() -> Shape:
    frame = box(0.1, EAVES, 0.1, PLANK, 0.015).at(1.1, EAVES / 2, 0.45).both_sides()
    for y in (*SHELVES, EAVES + 0.06):
        frame += box(2.2, 0.05, 0.05, METAL).at(0, y - 0.1, 0.42)
    ends = join(box(0.07, 0.07, 0.9, PLANK).at(1.1, y - 0.1) for y in (*SHELVES, EAVES + 0.06))
    ends += strut((1.1, 0.12, -0.45), (1.1, 0.85, 0.45), 0.025, STEEL).front_and_back()
    deck = join(box(2.44, 0.12, 0.22, PLANK, 0.015).at(0, 0.06, 0.23 * i) for i in range(-2, 3))
    return frame.front_and_back() + ends.both_sides() + deck.mottled(0.1)


def _tray(y: float, colour: Colour, fruit: bool = False) -> Shape:
    random = Random(y)
    tray = box(2.08, 0.14, 0.8, WALL, 0.025) + box(1.98, 0.02, 0.7, SOIL).at(y=0.066)
    tray += box(1.96, 0.03, 0.81, TEAL)
    for column in range(-3, 3):
        for z in (-0.2, 0.22):
            tint = mix(colour, LIME, random.uniform(0, 0.15))
            head = leaf(0.24, 0.17, tint).turned(x=48).around(6)
            head += leaf(0.27, 0.15, shade(tint, 1.3)).turned(x=16, y=30).around(4)
            if fruit:
                head += blob(0.042, RED).at(0, 0.08, 0.17).around(2)
            head = head.turned(y=random.uniform(-50, 50)).scaled(random.uniform(0.95, 1.2))
            tray += head.at(0.33 * (column + 0.5), 0.07, z)
    return tray.at(y=y)


def _tank() -> Shape:
    hoops = join(disc(0.335, 0.06, CHROME, 16).at(z=z) for z in (-0.36, 0.36))
    barrel = (disc(0.32, 1.16, WATER, 16, 0.08) + hoops).turned(y=90)
    emblem = (disc(0.14, 0.06, WHITE, 16) + drop(0.2, BLUE).at(z=0.03)).at(z=0.3).front_and_back()
    cradles = box(0.12, 0.14, 0.56, METAL, 0.02).at(0.36, -0.27).both_sides()
    return barrel + emblem + cradles + drum(0.09, 0.07, METAL, 10, 0.015).at(y=0.33)


def _pipes() -> Shape:
    riser = [(-0.94, 0.62, 0.32), (-0.94, 0.76, 0.32), (-1.05, 0.76, 0.25), (-1.25, 0.76, 0.2)]
    pipes = tube(curve([*riser, (-1.25, 1, 0.2), (-1.25, SHELVES[-1] + 0.3, 0.2)]), 0.042, COPPER)
    for y in SHELVES:
        spout = curve([(-1.25, y + 0.26, 0.2), (-0.96, y + 0.26, 0.2), (-0.96, y + 0.13, 0.2)])
        pipes += tube(spout, 0.026, COPPER) + drum(0.06, 0.11, CHROME, 10, 0.012).at(-1.25, y + 0.26, 0.2)
    return pipes


def _valve() -> Shape:
    wheel = ring(0.13, 0.02, BLUE, 14, 6) + strut((0, 0, 0), (0, 0.13, 0), 0.016, BLUE).fanned(5)
    wheel += disc(0.03, 0.05, CHROME, 6)
    run = tube(curve([(-0.15, 0, 0), (0.2, 0, 0), (0.2, -0.28, 0)]), 0.045, COPPER)
    gauge = disc(0.07, 0.04, CHROME) + disc(0.056, 0.046, WHITE) + box(0.01, 0.07, 0.052, RED).turned(z=40)
    body = blob(0.085, COPPER, 2) + tube([(0, 0, 0), (0, 0, 0.26)], 0.018, STEEL)
    return run + body + wheel.at(z=0.26) + drum(0.016, 0.2, STEEL, 6).at(y=0.12) + gauge.at(y=0.25)


def _grow_lights() -> Shape:
    bar = box(1.9, 0.04, 0.14, CHROME, 0.012)
    bar += join(box(0.24, 0.07, 0.11, PINK, 0.02).at(0.31 * (i + 0.5), -0.045) for i in range(-3, 3))
    return bar.at(z=0.26).front_and_back() + box(0.05, 0.06, 0.84, METAL).at(0.7, 0.04).both_sides()


def _canopy() -> Shape:
    slope = box(2.6, 0.025, 0.72, GLASS) + box(2.64, 0.06, 0.06, TEAL, 0.012).at(z=0.36)
    slope += join(box(0.05, 0.06, 0.72, WHITE).at(0.645 * i, 0.005) for i in range(-2, 3))
    gable = (
        prism([(-0.5, 0), (0.5, 0), (0.5, 0.05), (0, 0.3), (-0.5, 0.05)], 0.06, PLANK).turned(y=90).at(1.1)
    )
    ridge = box(2.66, 0.07, 0.09, TEAL, 0.015).at(y=0.335)
    return slope.turned(x=27).at(0, 0.16, 0.32).front_and_back() + gable.both_sides() + ridge


RECIPES = [vertical_farm]
