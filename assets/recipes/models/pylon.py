"""The town's lattice pylon."""

from collections.abc import Sequence
from itertools import pairwise

from recipes.kit.markings import lightning, screws
from recipes.kit.nodes import Node, part, repairable
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, curve, disc, drum, lathe, prism, strut, tube
from recipes.models.cables import burnt_relay
from recipes.models.panel import cracked_panel
from recipes.palette import (
    CHROME,
    COPPER,
    GLOW,
    GOLD,
    GREEN,
    INK,
    METAL,
    STEEL,
    STONE,
    TEAL,
    WALL,
    WATER,
)

FOOT, WAIST, TOP = 0.3, 2.7, 4.75


def pylon() -> Node:
    return repairable(
        "pylon",
        part("footing", _footing(), (0, 0, -0.05)),
        part("lower_lattice", _lattice([FOOT, 1.2, 2, WAIST]) + _mounts(), (0, 0.25, -0.05)),
        part("upper_lattice", _lattice([WAIST, 3.3, 3.85, 4.32, TOP]), (0, 0.58, -0.05)),
        part("crossarm", _crossarm().at(y=TOP), (0, 0.98, 0)),
        part("insulators", _insulators().at(y=TOP), (0, 0.66, 0.2)),
        part("transformer", _transformer().at(-0.78, 3.2), (-0.85, 0.2, 0)),
        part("fuse_box", _fuse_box().at(0.3, 0.85, 0.76), (0.92, -0.3, 0.1)),
        part("lamp", _lamp().at(0.36, 3.3), (0.8, 0.25, 0)),
        part("relay", burnt_relay().at(-0.3, 1.55, 0.75), (-0.85, 0, 0.5)),
        part("panel", cracked_panel().at(0.3, 2.2, 0.72), (0.82, -0.22, 0.5)),
    )


def _half_width(y: float) -> float:
    if y < WAIST:
        return 0.8 - 0.38 * (y - FOOT) / (WAIST - FOOT)
    return 0.42 - 0.2 * (y - WAIST) / (TOP - WAIST)


def _footing() -> Shape:
    pier = box(0.4, 0.2, 0.4, STONE, 0.04).at(y=0.18) + box(0.24, 0.03, 0.24, METAL).at(y=0.29)
    pier += screws(0.17, 0.17, 0.025, CHROME).turned(x=-90).at(y=0.31)
    stripes = join(
        box(0.11, 0.06, 0.01, INK if i % 2 else GOLD).at(0.11 * i, 0.06, 1.052) for i in range(-4, 5)
    )
    return box(2.1, 0.12, 2.1, STONE, 0.025).at(y=0.06) + (pier.at(0.8, 0, 0.8) + stripes).around(4)


def _lattice(levels: Sequence[float]) -> Shape:
    corners = [(_half_width(y), y, _half_width(y)) for y in levels]
    side = tube([corners[0], corners[-1]], 0.055, STEEL, 4)
    for (low, y0, _), (high, y1, _) in pairwise(corners):
        side += strut((-low, y0, low), (high, y1, high), 0.025, STEEL).both_sides()
        side += strut((-high, y1, high), (high, y1, high), 0.034, STEEL)
        side += box(0.115, 0.12, 0.115, METAL).at(high, y1 - 0.03, high)
    return side.around(4)


def _mounts() -> Shape:
    rails = join(
        box(_half_width(y) * 2, 0.09, 0.05, METAL).at(0, y, _half_width(y)) for y in (0.85, 1.55, 2.2)
    )
    warning = prism([(-0.18, -0.13), (0.18, -0.13), (0, 0.19)], 0.02, GOLD) + lightning(0.19, INK).at(z=0.01)
    return rails + warning.at(-0.28, 0.87, 0.75)


def _crossarm() -> Shape:
    arm = tube([(0, 0.06, 0.22), (0.22, 0.06, 0.22), (1.5, 0.06, 0.02)], 0.042, STEEL, 4)
    arm += tube([(0.13, 0.42, 0.13), (1.5, 0.06, 0.02)], 0.03, STEEL, 4)
    arm += tube([(0.22, 0.02, 0.22), (0, 0.72, 0)], 0.04, STEEL, 4)
    zigzag = [(0.22, 0.06, 0.22), (0.55, 0.31, 0.1), (0.8, 0.06, 0.13), (1.02, 0.19, 0.06)]
    arm += join(strut(a, b, 0.02, STEEL) for a, b in pairwise(zigzag))
    ties = box(0.08, 0.07, 0.3, METAL).at(0.8, 0.05) + box(0.14, 0.1, 0.12, METAL, 0.02).at(1.45, 0.06)
    return (arm.front_and_back() + ties).both_sides() + blob(0.07, GOLD, 2).at(y=0.72)


def _insulators() -> Shape:
    bell = lathe([(0.115, 0), (0.1, 0.03), (0.03, 0.07)], WATER, 10)
    string = join(bell.at(y=-0.17 - 0.09 * i) for i in range(4)) + drum(0.022, 0.56, WALL, 6).at(y=-0.26)
    string += box(0.07, 0.06, 0.16, COPPER, 0.012).at(y=-0.53)
    sag = tube(curve([(0.8, -0.54, 0), (0.95, -0.8, 0), (1.3, -0.8, 0), (1.45, -0.54, 0)]), 0.018, COPPER, 5)
    return (string.at(0.8) + string.at(1.45) + sag).both_sides()


def _transformer() -> Shape:
    fins = join(box(0.025, 0.46, 0.12, STEEL).at(z=0.3).turned(y=turn) for turn in range(-150, -20, 18))
    bushing = join(lathe([(0.06, 0), (0.025, 0.05)], WALL, 8).at(y=0.05 * i) for i in range(3))
    bushing += drum(0.016, 0.08, COPPER, 6).at(y=0.17)
    can = drum(0.29, 0.7, TEAL, 16, 0.04) + drum(0.31, 0.05, CHROME, 16, 0.012).at(y=0.3)
    label = (box(0.2, 0.24, 0.04, GOLD, 0.01) + lightning(0.19, INK).at(z=0.02)).at(z=0.28)
    brackets = join(box(0.22, 0.06, 0.7, METAL).at(0.33, y) for y in (-0.25, 0.1))
    return can + fins + label + bushing.at(0.13, 0.35).both_sides() + brackets


def _fuse_box() -> Shape:
    fuse = drum(0.026, 0.15, WALL, 8) + join(drum(0.031, 0.035, COPPER, 8).at(y=y) for y in (-0.07, 0.07))
    face = box(0.32, 0.24, 0.012, METAL).at(y=0.05) + join(fuse.at(0.095 * i, 0.05, 0.02) for i in (-1, 0, 1))
    face += disc(0.028, 0.03, GREEN).at(-0.07, -0.15) + disc(0.028, 0.03, GOLD).at(0.07, -0.15)
    hood = box(0.46, 0.03, 0.25, METAL, 0.008).turned(x=8).at(0, 0.25, 0.07)
    return box(0.4, 0.48, 0.18, TEAL, 0.02).at(z=0.05) + face.at(z=0.14) + hood


def _lamp() -> Shape:
    arm = tube(curve([(0, 0, 0), (0.3, 0.02, 0), (0.5, 0.4, 0), (0.9, 0.42, 0), (0.9, 0.2, 0)]), 0.026, STEEL)
    hood = lathe([(0.24, 0), (0.2, 0.08), (0.07, 0.15), (0.05, 0.23)], TEAL)
    return arm + box(0.05, 0.16, 0.7, METAL) + (hood + blob(0.11, GLOW, 2).at(y=-0.02)).at(0.9)


RECIPES = [pylon]
