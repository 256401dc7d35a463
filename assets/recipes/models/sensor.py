"""The farm's sensors: a housing on the pipe, with a louvred cap and the emblem of what it measures."""

from recipes.kit.damage import fracture, rust_patch
from recipes.kit.decals import coats, dot, printed
from recipes.kit.hardware import dial, spun
from recipes.kit.markings import drop
from recipes.kit.nodes import Node, spare
from recipes.kit.shape import Shape, join
from recipes.kit.solids import box, plate
from recipes.palette import BLUE, CHROME, GOLD, INK, METAL, ORANGE, RED, WHITE, Colour, srgb

AQUA = srgb("#4CCBD6")
VERDIGRIS = srgb("#A9DDB0")
FRONT = 0.045


def humidity_sensor() -> Node:
    return spare("humidity_sensor", sensor())


def heat_sensor() -> Node:
    column = plate(0.018, 0.065, RED).at(y=0.011) + dot(0.019, RED).at(y=-0.024)
    scale = join(plate(0.015, 0.006, INK).at(0.022, 0.015 * i + 0.005) for i in range(3))
    return spare("heat_sensor", _sensor(ORANGE, column + scale))


def sensor() -> Shape:
    return _sensor(AQUA, printed(drop(0.085, BLUE)))


def corrosion() -> Shape:
    crust = ((0.045, -0.045, 0.04), (-0.055, -0.04, 0.03), (-0.04, 0.055, 0.035))
    rust = join(rust_patch(size, seed, VERDIGRIS).at(x, y) for seed, (x, y, size) in enumerate(crust))
    crack = fracture([(-0.05, 0.03), (-0.015, 0.02), (0, -0.01), (0.03, 0), (0.055, -0.03)], 0.012)
    return (rust + crack).at(z=FRONT + 0.016)


def _sensor(colour: Colour, emblem: Shape) -> Shape:
    bezel = dial([(0.068, 0, GOLD), (0.064, 0.014, GOLD), (0.056, 0.014, GOLD), (0.054, 0.006, GOLD)])
    face = bezel + coats(dot(0.057, WHITE), emblem).at(z=0.006)
    louvres = [(r, 0.022 * i + rise, WHITE) for i in range(2) for r, rise in ((0.022, 0.008), (0.048, 0.011))]
    cap = spun([(0.022, 0, METAL), *louvres, (0, 0.052, WHITE)], 6).at(-0.03, 0.08)
    union = spun([(0.036, 0.08, CHROME), (0.036, 0.105, CHROME), (0, 0.105, CHROME)], 6).turned(z=90)
    return box(0.17, 0.17, FRONT * 2, colour, 0.016) + face.at(z=FRONT) + cap + union.both_sides()


RECIPES = [humidity_sensor, heat_sensor]
