"""The town's lattice pylon."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from recipes.kit.decals import flat
from recipes.kit.hardware import ball, pebble, spun
from recipes.kit.hinges import hinged
from recipes.kit.nodes import Node, part, repairable
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, lathe, leaf, strut, tube
from recipes.models import _pylon_circuit as circuit
from recipes.models import _pylon_equipment as equipment
from recipes.models import _pylon_rig as rig
from recipes.models import _pylon_rope as rope
from recipes.models import _pylon_switch as switch
from recipes.models._pylon_equipment import ENAMEL, GLAZE, HANG, INNER, OUTER, SHEATH
from recipes.models._pylon_lever import BASE, knife_switch
from recipes.palette import CELL, CHROME, GLOW, GOLD, GRASS, INK, RED, STEEL, WALL, Colour, shade, srgb

FOOT, WAIST, TOP, PEAK = 0.3, 2.7, 4.75, 5.27
LOWER, UPPER = (FOOT, 1.15, 1.95, WAIST), (WAIST, 3.42, 4.1, TOP)
RUNGS = [0.5 + 0.3 * i for i in range(8)]
CORAL = srgb("#EB7350")
CONCRETE = srgb("#CFC6B6")


def pylon() -> Node:
    ladder = hinged("ladder", rig.LADDER_TOP, _ladder())
    bulb = ball(0.125, GLOW).finished("lamp").at(1.26, 3.27)
    tower = repairable(
        "pylon",
        part("footing", _footing(), (0, 0.33, -0.55), *rope.lengths()),
        part("lower_lattice", _lattice(LOWER, ENAMEL) + _mounts(), (0, 0.53, -0.5), ladder),
        part("upper_lattice", _lattice(UPPER, CORAL), (0, 0.72, -0.45)),
        part("crossarm", _crossarm().at(y=TOP), (0, 0.9, -0.43)),
        part("insulators", equipment.insulators().at(y=TOP), (0, 0.62, -0.43)),
        part("transformer", equipment.transformer().at(-0.78, 3.2), (-0.85, 0.18, 0)),
        knife_switch(),
        part("lamp", equipment.lamp().at(0.36, 3.3), (0.75, 0.3, 0), Node("bulb", bulb)),
        circuit.cabinet(),
        circuit.panel_assembly(),
        far={22: _distant(), 60: _speck()},
    )
    points = [*rig.points(), *switch.POINTS]
    return replace(tower, children=[*tower.children, *points], clips=rig.CLIPS)


def _half_width(y: float) -> float:
    if y < WAIST:
        return 0.8 - 0.38 * (y - FOOT) / (WAIST - FOOT)
    return 0.42 - 0.2 * (y - WAIST) / (TOP - WAIST)


def _corner(y: float) -> tuple[float, float, float]:
    return _half_width(y), y, _half_width(y)


def _footing() -> Shape:
    pier = lathe([(0.31, 0.12), (0.26, 0.27)], CONCRETE, 4) + box(0.27, 0.04, 0.27, GOLD).at(y=0.29)
    stripe = [(-0.08, 0.025), (0.02, 0.025), (0.08, 0.095), (-0.02, 0.095)]
    stripes = join(flat(stripe, INK if i % 2 else GOLD).at(0.1 * i, 0, 1.053) for i in range(-5, 6))
    weed = leaf(0.2, 0.06, GRASS).turned(x=20).around(4).at(0.55, 0.11, 0.93)
    slab = box(2.1, 0.12, 2.1, shade(CONCRETE, 0.85), 0.022).at(y=0.06)
    return slab + (pier.at(0.8, 0, 0.8) + stripes).around(4) + weed.around(2)


def _bracing(levels: Sequence[float], radius: float, sides: int) -> Shape:
    crosses = pairwise(map(_corner, levels))
    return join(strut((-low[0], *low[1:]), high, radius, CHROME, sides).both_sides() for low, high in crosses)


def _lattice(levels: Sequence[float], paint: Colour) -> Shape:
    side = tube([_corner(levels[0]), _corner(levels[-1])], 0.075, paint, 6) + _bracing(levels, 0.027, 3)
    for half, y, _ in map(_corner, levels[1:]):
        side += strut((-half, y - 0.04, half), (half, y - 0.04, half), 0.042, paint)
        side += box(0.185, 0.13, 0.185, WALL).at(half + 0.008, y - 0.055, half + 0.008)
    return side.around(4)


def _mounts() -> Shape:
    return join(box(_half_width(y) * 2, 0.1, 0.06, STEEL).at(0, y, _half_width(y)) for y in (0.85, 1.55))


def _ladder() -> Shape:
    rungs = join(
        strut((-0.17, y, -_half_width(y) - 0.07), (0.17, y, -_half_width(y) - 0.07), 0.02, GOLD)
        for y in RUNGS
    )
    return rungs + strut(rig.LADDER_FOOT, rig.LADDER_TOP, 0.026, GOLD).at(0.17).both_sides()


def _arms(radius: float, sides: int) -> Shape:
    tip = (1.5, 0.06, 0.02)
    arm = tube([(0, 0.06, 0.22), (0.22, 0.06, 0.22), tip], radius, CORAL, sides, caps=False)
    arm += strut((0.06, 0.46, 0.06), tip, radius * 0.75, CORAL, sides)
    return (
        (arm + strut((0.22, 0.02, 0.22), (0.04, 0.52, 0.04), radius, CORAL, sides))
        .front_and_back()
        .both_sides()
    )


def _crossarm() -> Shape:
    zigzag = [(0.22, 0.06, 0.22), (0.5, 0.34, 0.05), (INNER, 0.06, 0.14), (0.98, 0.2, 0.04)]
    arm = join(strut(a, b, 0.026, CHROME, 3) for a, b in pairwise(zigzag)).front_and_back()
    arm += box(0.11, 0.09, 0.36, WALL).at(INNER, 0.05) + pebble(0.2, 0.15, 0.17, WALL, 0.035).at(OUTER, 0.07)
    beacon = spun([(0, -0.08, WALL), (0.14, -0.06, WALL), (0.14, 0.02, WALL), (0, 0.04, WALL)], 8)
    beacon += ball(0.1, RED).at(y=0.09)
    return _arms(0.058, 4) + arm.both_sides() + beacon.at(y=PEAK - TOP) + equipment.nest().at(0.95, 0.3)


def _legs(radius: float, sides: int) -> Shape:
    lower = strut(_corner(0.1), _corner(WAIST), radius, ENAMEL, sides)
    return (lower + strut(_corner(WAIST), _corner(TOP), radius, CORAL, sides)).around(4)


def _distant() -> Shape:
    belts = join(
        strut((-half, y, half), (half, y, half), 0.05, ENAMEL if y <= WAIST else CORAL, 3)
        for half, y, _ in map(_corner, (*LOWER[1:], *UPPER[1:-1]))
    )
    tower = _legs(0.085, 4) + (_bracing((*LOWER, *UPPER[1:]), 0.034, 3) + belts).around(4)
    string = lathe([(0.04, -HANG), (0.13, -0.42), (0.1, -0.15), (0, 0.05)], GLAZE, 4, caps=False)
    loop = [(INNER, -HANG, 0), (0.92, -0.84, 0), (1.25, -0.84, 0), (OUTER, -HANG, 0)]
    head = (string.at(INNER) + string.at(OUTER) + tube(loop, 0.04, SHEATH, 3, caps=False)).both_sides()
    head += _arms(0.062, 3) + ball(0.12, RED, 4, 2).at(y=0.6)
    lamp = strut((0.36, 3.3, 0), (1.26, 3.66, 0), 0.04, WALL, 3) + lathe(
        [(0.25, 3.3), (0, 3.62)], ENAMEL, 5
    ).at(1.26)
    lamp += ball(0.14, GLOW, 4, 2).finished("lamp").at(1.26, 3.27)
    boxes = box(0.4, 0.66, 0.1, WALL).at(*BASE) + box(0.84, 0.56, 0.2, ENAMEL).at(*circuit.CABINET)
    boxes += box(0.52, 0.38, 0.06, CELL).turned(x=-20).at(*circuit.PANEL) + _can(7)
    return tower + head.at(y=TOP) + lamp + boxes + box(2.1, 0.14, 2.1, CONCRETE).at(y=0.07)


def _speck() -> Shape:
    zigzag = [
        (half * (-1) ** i, y, half) for i, (half, y, _) in enumerate(map(_corner, (FOOT, 1.6, WAIST, 3.8)))
    ]
    braces = join(strut(a, b, 0.06, CHROME, 3) for a, b in pairwise(zigzag)).around(2)
    gable = [(-1.5, TOP, 0), (1.5, TOP, 0), (0, PEAK, 0), (-1.5, TOP, 0)]
    arms = join(strut(a, b, 0.09, CORAL, 3) for a, b in pairwise(gable))
    strings = join(
        strut((x, TOP, 0), (x, TOP - HANG, 0), 0.11, GLAZE, 3) for x in (INNER, OUTER)
    ).both_sides()
    return _legs(0.11, 3) + braces + arms + strings + _can(4)


def _can(sides: int) -> Shape:
    return lathe([(0.32, -0.36), (0.32, 0.36)], ENAMEL, sides).at(-0.78, 3.2)


RECIPES = [pylon]
