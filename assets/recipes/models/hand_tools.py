"""What the player works with. Each has its tip on the origin and its handle along Z.

They are drawn upright and in decimetres, which suits the kit's coats of paint.
"""

from math import cos, sin, tau

from recipes.kit.hardware import spun
from recipes.kit.nodes import Node
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import loft
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GOLD,
    INK,
    PLANK,
    RED,
    RUBBER,
    STEEL,
    TEAL,
    WHEAT,
    Colour,
    mix,
    shade,
)


def tool_screwdriver() -> Node:
    blade = loft([_oval(0.034, 0.005, 0), _oval(0.045, 0.016, 0.11), _oval(0.024, 0.024, 0.2)], CHROME, True)
    shaft = spun([(0.024, 0.19, STEEL), (0.024, 0.74, CHROME), (0.05, 0.745, CHROME), (0.055, 0.8, GOLD)], 10)
    neck = [(0.055, 0.8, GOLD), (0.105, 0.82, GOLD), (0.11, 0.87, GOLD), (0.078, 0.95, RED), (0.1, 1.05, RED)]
    butt = [(0.125, 1.48, GOLD), (0.11, 1.55, GOLD), (0.06, 1.595, GOLD), (0, 1.6, GOLD)]
    # The stripes show that it turns.
    grip = _ribbed([(0.1, 1.05), (0.122, 1.2), (0.125, 1.48)], RED, shade(RED, 0.4))
    return _tool("tool_screwdriver", blade + shaft + spun(neck) + grip + spun(butt))


def tool_brush() -> Node:
    tufts = join(
        loft(
            [
                _oval(0.034, 0.04, y, 6, x * 1.3),
                _oval(0.042, 0.062, 0.16, 6, x * 1.2),
                _oval(0.036, 0.045, 0.46, 6, x),
            ],
            shade(WHEAT, brightness),
            smooth=True,
        )
        for x, y, brightness in (
            (-0.11, 0.025, 1),
            (-0.055, 0.005, 0.8),
            (0, 0, 1.1),
            (0.055, 0.01, 0.85),
            (0.11, 0.03, 1),
        )
    ).painted(lambda point, colour: mix(shade(colour, 0.45), colour, point.y / 0.25))
    crimps = ((0.44, 1), (0.49, 1), (0.505, 1.08), (0.52, 1), (0.6, 1), (0.615, 1.08), (0.63, 1), (0.68, 1))
    ferrule = loft([_slab(0.155 * swell, 0.055 * swell, y) for y, swell in crimps], CHROME, smooth=True)
    outline = ((0.15, 0.68), (0.14, 0.77), (0.06, 0.88), (0.045, 1.0), (0.06, 1.2), (0.075, 1.38))
    handle = loft([_slab(half, 0.042, y) for half, y in outline], PLANK, smooth=True, caps=False)
    end = ((0.075, 0.042, 1.38), (0.074, 0.042, 1.5), (0.055, 0.036, 1.57), (0.022, 0.02, 1.6))
    return _tool(
        "tool_brush", tufts + ferrule + handle + loft([_slab(*ring) for ring in end], TEAL, smooth=True)
    )


def tool_probe() -> Node:
    dark = shade(RED, 0.5)
    needle = [
        (0, 0, CHROME),
        (0.014, 0.06, CHROME),
        (0.014, 0.3, RED),
        (0.032, 0.305, RED),
        (0.05, 0.56, RED),
    ]
    guard = [(0.06, 0.6, dark), (0.115, 0.62, RED), (0.115, 0.65, dark), (0.062, 0.68, RED)]
    grip = [
        (0.066, y + step, colour) for y in (0.76, 0.86, 0.96) for step, colour in ((0, dark), (0.035, RED))
    ]
    tail = [(0.066, 1.3, RED), (0.056, 1.38, INK), (0.042, 1.385, INK), (0.028, 1.6, INK), (0, 1.6, INK)]
    return _tool("tool_probe", spun([*needle, *guard, *grip, *tail]))


def tool_nozzle() -> Node:
    mouth = [(0, 0.04, INK), (0.045, 0.04, INK), (0.05, 0, GOLD), (0.075, 0, GOLD), (0.088, 0.03, GOLD)]
    sleeve = _ribbed([(0.088, 0.16), (0.118, 0.18), (0.118, 0.42), (0.075, 0.45)], CHROME, shade(STEEL, 0.6))
    nut = spun([(0, 0.5, GOLD), (0.105, 0.5, GOLD), (0.105, 0.63, GOLD), (0, 0.63, GOLD)], 6)
    grip = [
        (0.07, 0.63, COPPER),
        (0.07, 0.72, BLUE),
        (0.088, 0.73, BLUE),
        (0.08, 1.0, BLUE),
        (0.088, 1.22, BLUE),
    ]
    tail = [(0.07, 1.28, RUBBER), (0.055, 1.285, RUBBER), (0.04, 1.6, RUBBER), (0, 1.6, RUBBER)]
    brass = spun([*mouth, (0.088, 0.16, GOLD)]) + spun([(0.075, 0.45, GOLD), (0.075, 0.5, GOLD)])
    return _tool("tool_nozzle", brass + sleeve + nut + spun([*grip, *tail]))


def _tool(name: str, upright: Shape) -> Node:
    return Node(name, upright.turned(x=90).scaled(0.1))


def _oval(across: float, deep: float, y: float, sides: int = 8, x: float = 0) -> list[Point]:
    angles = [tau * (i + 0.5) / sides for i in range(sides)]
    return [(x + across * sin(a), y, deep * cos(a)) for a in angles]


def _slab(across: float, deep: float, y: float) -> list[Point]:
    """A rectangle with its corners cut."""
    cut = min(across, deep) * 0.55
    side = [(across - cut, deep), (across, deep - cut), (across, cut - deep), (across - cut, -deep)]
    return [(x * turn, y, z * turn) for turn in (1, -1) for x, z in side]


def _ribbed(profile: list[tuple[float, float]], rib: Colour, groove: Colour) -> Shape:
    """Twelve sides, of each colour in turn."""
    ribs, grooves = (spun([(*ring, colour) for ring in profile]).faces for colour in (rib, groove))
    return Shape(ribs[::2] + grooves[1::2])


RECIPES = [tool_screwdriver, tool_brush, tool_probe, tool_nozzle]
