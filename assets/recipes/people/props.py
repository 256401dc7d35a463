"""What the townsfolk carry. Each stands upright, with the middle of the fist that holds it on the origin."""

from math import cos, pi, sin

from recipes.kit.hardware import ball, hose, spun
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, lathe, plate, strut, tube
from recipes.palette import (
    CHROME,
    GLASS,
    GOLD,
    INK,
    LIME,
    OCHRE,
    ORANGE,
    PLANK,
    RED,
    TEAL,
    TIMBER,
    WALL,
    WHEAT,
    WHITE,
    Colour,
    shade,
    srgb,
)

TEA = srgb("#A8642F")
CRUST = srgb("#DE9E4C")
BINDING = srgb("#B8433C")


def mug(colour: Colour, band: Colour = WHITE, size: float = 1) -> Shape:
    """For the right hand."""
    outside = [(0, -0.055, colour), (0.05, -0.055, colour), (0.054, -0.01, band), (0.055, 0.02, colour)]
    inside = [(0.056, 0.06, WHITE), (0.047, 0.06, WHITE), (0.046, 0.04, TEA), (0, 0.04, TEA)]
    return spun([*outside, *inside], 8).scaled(size).at(0.03 + 0.05 * size)


def tray() -> Shape:
    dish = spun(
        [(0, 0, CHROME), (0.2, 0, CHROME), (0.24, 0.03, CHROME), (0.2, 0.012, CHROME), (0, 0.012, CHROME)], 10
    )
    green = srgb("#3F8A68")
    bottle = [
        (0.04, 0, green),
        (0.04, 0.05, WALL),
        (0.04, 0.12, green),
        (0.015, 0.2, green),
        (0.015, 0.28, GOLD),
    ]
    load = spun([*bottle, (0, 0.285, GOLD)], 6).at(0.08, 0.01, -0.04)
    return (dish + load + mug(WHITE, TEAL, 0.7).at(-0.16, 0.05, 0.06)).at(y=0.045)


def glass() -> Shape:
    stem = [(0, -0.06, GLASS), (0.04, -0.06, GLASS), (0.007, -0.045, GLASS), (0.007, 0.05, GLASS)]
    return spun([*stem, (0.052, 0.09, GLASS), (0.045, 0.17, WHITE), (0, 0.1, WHITE)], 7)


def cloth() -> Shape:
    return spun(
        [(0, -0.17, WHITE), (0.07, -0.2, RED), (0.065, -0.17, WHITE), (0.05, 0.03, WHITE), (0, 0.06, WHITE)],
        5,
    )


def bowl() -> Shape:
    """For the left hand, which is under its rim."""
    blue = srgb("#6FA3D8")
    outside = [(0, -0.1, blue), (0.1, -0.1, blue), (0.17, 0, WHITE), (0.18, 0.03, blue), (0.195, 0.07, WHITE)]
    dough = [(0.175, 0.07, WHITE), (0.16, 0.03, OCHRE), (0.09, 0.085, OCHRE), (0, 0.1, OCHRE)]
    return spun([*outside, *dough], 10).at(-0.19, 0, 0.05)


def spoon() -> Shape:
    return tube([(0, -0.28, 0), (0, 0.12, 0)], 0.014, PLANK, 5)


def baguette() -> Shape:
    profile = ((0, -0.16), (0.045, -0.11), (0.055, 0.2), (0.045, 0.47), (0, 0.54))
    cut = box(0.07, 0.018, 0.104, WALL).turned(z=35)
    return spun([(r, y, CRUST) for r, y in profile], 6) + join(cut.at(y=y) for y in (0.14, 0.26, 0.38))


def shut_book() -> Shape:
    cover = box(0.19, 0.26, 0.045, BINDING) + box(0.185, 0.264, 0.03, WHITE).at(-0.006)
    return (cover + plate(0.1, 0.05, GOLD).at(0, 0.05, 0.025)).at(-0.02, 0.09, -0.045)


def open_book() -> Shape:
    """For the left hand. Its pages face backwards."""
    lines = join(plate(0.11, 0.008, shade(WHITE, 0.4)).at(y=0.035 * i) for i in range(-2, 3))
    leaf = box(0.18, 0.26, 0.01, BINDING) + box(0.165, 0.24, 0.016, WHITE).at(-0.005, 0, -0.012)
    half = leaf + lines.turned(y=180).at(z=-0.023)
    return half.at(0.09).turned(y=18).both_sides().at(-0.15, 0.07, 0.03)


def bell() -> Shape:
    brass = [(0, 0.06, GOLD), (0.045, 0.075, GOLD), (0.06, 0.16, GOLD), (0.092, 0.21, TEA), (0, 0.12, TEA)]
    return (
        spun(brass, 8)
        + tube([(0, -0.08, 0), (0, 0.07, 0)], 0.017, TIMBER, 5)
        + ball(0.022, INK, 5, 3).at(y=0.2)
    )


def basket() -> Shape:
    wicker = [
        (0, -0.36, PLANK),
        (0.11, -0.36, PLANK),
        (0.15, -0.22, OCHRE),
        (0.155, -0.19, TIMBER),
        (0, -0.26, TIMBER),
    ]
    handle = hose([(0, -0.2, -0.2), (0, 0.01, -0.13), (0, 0.01, 0.13), (0, -0.2, 0.2)], 0.012, OCHRE, 1, 4)
    load = ball(0.06, LIME, 5, 3).at(0.02, -0.2, 0.08) + ball(0.055, ORANGE, 5, 3).at(-0.02, -0.2, -0.07)
    return spun(wicker, 8).scaled(0.9, 1, 1.35) + handle + load


def apple() -> Shape:
    return ball(0.048, RED, 6, 4).at(0.02, 0.06, 0.02)


def carrots() -> Shape:
    root = spun(
        [
            (0, -0.34, ORANGE),
            (0.032, -0.09, ORANGE),
            (0.008, -0.06, LIME),
            (0.05, 0.2, LIME),
            (0, 0.24, LIME),
        ],
        5,
    )
    return root.turned(z=11).around(3)


def broom() -> Shape:
    head = [
        (0, -1.19, WHEAT),
        (0.24, -1.19, WHEAT),
        (0.17, -0.93, RED),
        (0.155, -0.89, WHEAT),
        (0.1, -0.8, WHEAT),
    ]
    bristles = spun([*head, (0, -0.76, WHEAT)], 10).scaled(1, 1, 0.4).mottled(0.12)
    return bristles + tube([(0, -0.8, 0), (0, 0.62, 0)], 0.024, PLANK, 6)


def pigeon(colour: Colour) -> Shape:
    """About its feet."""
    body = [
        (0, -0.17, INK),
        (0.035, -0.12, colour),
        (0.062, 0, colour),
        (0.045, 0.07, colour),
        (0, 0.1, colour),
    ]
    head = ball(0.034, shade(colour, 0.6), 5, 3) + lathe([(0.012, 0), (0, 0.035)], GOLD, 3).turned(x=100).at(
        z=0.028
    )
    legs = strut((0.02, 0, 0), (0.02, 0.06, 0), 0.006, RED, 3).both_sides()
    return spun(body, 6).turned(x=68).at(y=0.1) + head.at(0, 0.175, 0.085) + legs


def rod(line: float = 0, slant: float = 0) -> Shape:
    """Tipped forward by degrees, with so many metres of line hanging from its end."""
    cane = spun(
        [(0, -0.2, OCHRE), (0.02, -0.2, OCHRE), (0.02, 0.14, TIMBER), (0.007, 1.9, RED), (0, 1.96, RED)], 5
    )
    reel = lathe([(0.045, -0.02), (0.045, 0.02)], CHROME, 6).turned(z=90).at(0, 0.16, 0.05)
    y, z = 1.94 * cos(slant * pi / 180), 1.94 * sin(slant * pi / 180)
    bob = spun([(0, -0.05, WHITE), (0.04, 0, RED), (0, 0.06, RED)], 5).at(0, y - line, z)
    hanging = strut((0, y, z), (0, y - line, z), 0.005, WHITE, 3) + bob if line else Shape()
    return (cane + reel).turned(x=slant) + hanging


def skipping_rope(half: float, drop: float) -> Shape:
    """About the line between the hands."""
    angles = [pi * i / 10 for i in range(11)]
    return tube(
        [(half * cos(a), -drop * sin(a) ** 0.8, 0) for a in angles[:-1]] + [(-half, 0, 0)], 0.011, RED, 4
    )
