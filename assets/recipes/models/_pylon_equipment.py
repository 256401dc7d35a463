"""What the pylon carries."""

from recipes.kit.decals import coats, dot, flat, printed
from recipes.kit.hardware import ball, gauge, hose, sag, spun
from recipes.kit.markings import lightning
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, prism, ring, strut, tube
from recipes.palette import (
    COPPER,
    GLOW,
    GOLD,
    INK,
    METAL,
    ORANGE,
    PLANK,
    STEEL,
    WALL,
    WHITE,
    Colour,
    shade,
    srgb,
)

ENAMEL = srgb("#35B3AA")
GLAZE = srgb("#6FD6E0")
SHEATH = srgb("#7A8CD0")
INNER, OUTER = 0.72, 1.45  # where the insulators hang along the crossarm
HANG = 0.53


def warning(size: float) -> Shape:
    corners = [(-0.5, -0.3), (0.5, -0.3), (0, 0.58)]
    face = flat([(x * size * 0.8, y * size * 0.8) for x, y in corners], GOLD)
    return prism(corners, 0.06, INK).scaled(size) + coats(face, printed(lightning(size / 2, INK))).at(
        z=size * 0.03
    )


def insulators() -> Shape:
    string = _stack(3, 0.135, 0.115, GLAZE).at(y=-0.45) + strut((0, -HANG, 0), (0, 0.03, 0), 0.03, WALL)
    string += box(0.1, 0.09, 0.16, GOLD).at(y=-HANG)
    loop = tube(sag((INNER, -HANG, 0), (OUTER, -HANG, 0), 0.34, 7), 0.036, SHEATH, caps=False)
    return (string.at(INNER) + string.at(OUTER) + loop).both_sides()


def transformer() -> Shape:
    wall = [(0, -0.37, ENAMEL), (0.25, -0.36, ENAMEL), (0.3, -0.3, ENAMEL), (0.3, 0.24, WALL)]
    can = spun([*wall, (0.33, 0.25, WALL), (0.33, 0.31, WALL), (0.24, 0.36, WALL), (0, 0.38, WALL)], 12)
    fin = box(0.03, 0.44, 0.14, shade(ENAMEL, 1.3)).at(0, -0.04, 0.33)
    fins = join(fin.turned(y=turn) for turn in range(-135, -40, 22))
    bushing = spun([(0.05, 0, COPPER), (0.075, 0.05, COPPER), (0.03, 0.13, GOLD), (0, 0.21, GOLD)], 6)
    leads = hose(
        [(0.13, 0.5, 0), (0.16, 0.66, 0.05), (0.38, 0.5, 0.1), (0.44, 0.2, 0.1)], 0.024, SHEATH, 2, 4
    )
    leads += hose(
        [(0.05, -0.34, 0.1), (0.05, -0.62, 0.14), (0.3, -0.62, 0.2), (0.4, -0.3, 0.25)], 0.026, SHEATH, 2, 4
    )
    face = warning(0.32).at(0, -0.15, 0.305) + gauge(0.08, 20).at(0, 0.135, 0.31)
    brackets = join(box(0.2, 0.06, 0.62, STEEL).at(0.36, y) for y in (-0.25, 0.15))
    return can + fins + face + bushing.at(0.13, 0.35).both_sides() + leads + brackets


def lamp() -> Shape:
    arm = hose([(0, 0, 0), (0.3, 0.02, 0), (0.5, 0.42, 0), (0.9, 0.44, 0), (0.9, 0.2, 0)], 0.032, WALL, 2, 5)
    hood = [(0, 0.07, GLOW), (0.25, 0, ENAMEL), (0.21, 0.09, ENAMEL), (0.08, 0.16, GOLD), (0.06, 0.24, GOLD)]
    return arm + box(0.06, 0.14, 0.68, STEEL) + spun([*hood, (0, 0.25, GOLD)], 10).at(0.9)


def nest() -> Shape:
    twigs = ring(0.13, 0.06, PLANK, 7, 3).turned(x=90).mottled(0.3)
    bird = ball(0.11, WHITE).scaled(1.3, 0.9, 0.9).at(y=0.09) + ball(0.07, WHITE, 8, 3).at(-0.1, 0.22)
    bird += spun([(0.028, 0, ORANGE), (0, 0.1, ORANGE)], 4).turned(z=95).at(-0.155, 0.22)
    wing = flat([(-0.06, 0.13), (0.02, 0.06), (0.22, 0.17)], METAL).at(z=0.1)
    return twigs + bird + (wing + dot(0.013, INK, 5).at(-0.12, 0.235, 0.066)).front_and_back()


def _stack(count: int, radius: float, pitch: float, colour: Colour) -> Shape:
    bell = [(0, 0.15, shade(colour, 0.8)), (1, 0, colour), (0.85, 0.45, colour), (0.2, 0.9, colour)]
    return join(spun([(r * radius, (i + y) * pitch, c) for r, y, c in bell], 8) for i in range(count))
