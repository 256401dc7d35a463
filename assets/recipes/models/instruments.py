"""What the player measures with. Each faces the front, and the game writes its reading at `display`.

They are drawn in decimetres, which suits the kit's coats of paint.
"""

from recipes.kit.decals import coats, dot, flat, stroke
from recipes.kit.hardware import dial
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, point
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import box, lathe, loft, plate, tube
from recipes.palette import BLUE, CHROME, GOLD, GREEN, INK, ORANGE, RED, RUBBER, STEEL, WHITE, shade, srgb

DISPLAY = srgb("#E2EED6")
ZERO, SWEEP = 210, 240  # degrees: anticlockwise from the right, and then clockwise


def tool_meter() -> Node:
    steps = ((0.04, -0.13), (0, -0.09), (0, 0.09), (0.025, 0.13), (0.05, 0.13), (0.06, 0.11))
    rings = [_rounded(0.9 - 2 * inset, 1.5 - 2 * inset, 0.15 - inset, z) for inset, z in steps]
    holster = loft(rings, ORANGE, smooth=True, caps=False) + polygon(rings[0][::-1], ORANGE)
    window = coats(
        polygon(_rounded(0.74, 0.46, 0.06, 0), INK), polygon(_rounded(0.69, 0.41, 0.04, 0), DISPLAY)
    )
    ticks = join(
        plate(0.024, 0.055, GOLD if angle == 0 else WHITE).at(y=0.235).turned(z=angle)
        for angle in range(-120, 121, 30)
    )
    knob = dial([(0.19, 0, INK), (0.175, 0.04, INK), (0, 0.04, INK)], 16)
    knob += box(0.075, 0.34, 0.05, STEEL).at(z=0.06) + plate(0.026, 0.13, RED).at(0, 0.095, 0.087)
    volts = lettering("V", 0.13, GOLD).at(-0.3, 0.23) + dot(0.035, GREEN, 8).at(0.3, 0.23)
    jacks = join(
        dial([(0.075, 0, colour), (0.065, 0.025, colour), (0.036, 0.025, INK), (0, 0.005, INK)], 10).at(
            x, -0.56
        )
        for x, colour in ((-0.23, STEEL), (0.23, GOLD))
    )
    plug = dial([(0.075, 0, RED), (0.065, 0.075, RED), (0, 0.085, RED)], 10).at(y=-0.56)
    plug += tube([(0, -0.56, 0.05), (0, -0.75, 0.05)], 0.03, RED)
    face = window.at(y=0.42) + (coats(ticks + volts) + knob).at(y=-0.14) + jacks + plug
    shape = holster + polygon(rings[-1], RUBBER) + face.at(z=0.11)
    points = [point("display", (0, 0.042, 0.0115)), point("lead", (0, -0.075, 0.016))]
    return Node("tool_meter", shape.scaled(0.1), points)


def tool_gauge() -> Node:
    boot = [(0, -0.13, BLUE), (0.51, -0.13, BLUE), (0.55, -0.08, BLUE), (0.55, 0.08, CHROME)]
    body = dial([*boot, (0.52, 0.13, CHROME), (0.485, 0.125, STEEL), (0.47, 0.07, STEEL)], 24)
    band = stroke(arc(0.375, ZERO - SWEEP * 0.65, ZERO - SWEEP * 0.85, 4), 0.13, shade(GREEN, 0.75))
    ticks = join(
        (plate(0.06, 0.012, INK).at(0.41) if step % 5 else plate(0.13, 0.026, INK).at(0.375)).turned(
            z=ZERO - SWEEP * step / 20
        )
        for step in range(21)
    )
    scale = ticks + stroke(arc(0.44, ZERO, ZERO - SWEEP, 16), 0.014, INK)
    face = coats(dot(0.48, WHITE, 24), band, scale).at(z=0.07)
    stem = lathe([(0.045, -0.7), (0.06, -0.68), (0.06, -0.63)], GOLD, 8)
    stem += lathe([(0.1, -0.63), (0.1, -0.53)], GOLD, 6)
    points = [point("display", (0, -0.027, 0.0078)), point("lead", (0, -0.07, 0))]
    needle = Node("needle", _needle().scaled(0.1), position=(0, 0, 0.009))
    return Node("tool_gauge", (body + face + stem).scaled(0.1), [needle, *points])


def _needle() -> Shape:
    blade = flat([(-0.11, -0.028), (0.41, -0.005), (0.41, 0.005), (-0.11, 0.028)], RED).turned(z=ZERO)
    return blade + dial([(0.055, -0.015, INK), (0.05, 0.02, INK), (0, 0.03, INK)], 10)


def _rounded(width: float, height: float, radius: float, z: float) -> list[Point]:
    quarters = ((0, 1, 1), (90, -1, 1), (180, -1, -1), (270, 1, -1))
    return [
        (x + right * (width / 2 - radius), y + up * (height / 2 - radius), z)
        for start, right, up in quarters
        for x, y in arc(radius, start, start + 90, 3)
    ]


RECIPES = [tool_meter, tool_gauge]
