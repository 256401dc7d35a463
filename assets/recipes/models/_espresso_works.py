"""The espresso machine's works, on a board that faces the back."""

from recipes.kit.damage import burn, rust_patch
from recipes.kit.decals import coats, dot, stroke
from recipes.kit.hardware import dial, hose, pebble, slotted_screw, softly_occluded
from recipes.kit.hinges import hinged
from recipes.kit.markings import arc, lettering
from recipes.kit.nodes import Node, point
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import blob, box, drum, plate
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    GOLD,
    INK,
    METAL,
    RED,
    STEEL,
    VIOLET,
    WATER,
    WHITE,
    srgb,
)

SCALE = srgb("#E6E0C4")
BOARD = -0.075  # its z
_STUDS = {
    "strainer": (-0.1, 0.16),
    "check_valve": (-0.075, 0.07),
    "pump": (0.075, 0.07),
    "pipe": (0.1, 0.185),
    "regulator": (0.02, 0.275),
    "boiler": (-0.04, 0.275),
}


def behind(shape: Shape, x: float = 0, y: float = 0, out: float = 0) -> Shape:
    """From the board at the back, as one who faces that sees it."""
    return shape.turned(y=180).at(*_at(x, y, out))


def _at(x: float, y: float, out: float = 0) -> Point:
    return -x, y, BOARD - out


def piece(name: str, shape: Shape, damage: Shape | None = None) -> Node:
    return Node(name, softly_occluded(shape, 0.01), [Node(f"{name}_damage", damage)] if damage else [])


def nipple() -> Shape:
    return dial(
        [
            (0.008, 0, GOLD),
            (0.008, 0.008, GOLD),
            (0.004, 0.009, CHROME),
            (0.004, 0.015, INK),
            (0, 0.015, INK),
        ],
        6,
    )


def board() -> Shape:
    runs = (
        [(-0.1, 0.25), (-0.1, 0.07), (0.1, 0.07), (0.1, 0.085)],
        [(0.1, 0.17), (0.1, 0.275), (0.02, 0.275), (0.02, 0.22)],
        [(-0.04, 0.22), (-0.04, 0.3)],
    )
    pipes = join(hose([(*at, 0.008) for at in run], 0.004, COPPER, 0, 5) for run in runs)
    boiler = pebble(0.1, 0.085, 0.04, COPPER, 0.014).at(-0.01, 0.185, 0.008)
    strainer = dial([(0.022, 0, CHROME), (0.022, 0.018, CHROME), (0.018, 0.016, INK), (0, 0.014, INK)]).at(
        -0.1, 0.205
    )
    strainer += (
        join(plate(0.002, 0.03, CHROME).at(0.008 * i) for i in (-1, 0, 1)).fanned(4).at(-0.1, 0.205, 0.017)
    )
    figures = join(
        lettering(str(bar), 0.016, INK).at(*at)
        for bar, at in zip((3, 6, 9, 12), arc(0.025, 180, 0, 3), strict=True)
    )
    face = dial([(0.036, 0, WHITE), (0.036, 0.013, WHITE), (0, 0.013, WHITE)], 16) + figures.at(z=0.014)
    words = lettering("9 BAR", 0.016, WHITE).at(0, 0.122) + lettering("6 MM", 0.014, WHITE).at(0.064, 0.125)
    words += lettering("1 BAR", 0.014, WHITE).at(-0.064, 0.125)
    nipples = join(nipple().at(*at, 0.008) for at in _STUDS.values())
    socket = dial([(0.014, 0, METAL), (0.012, 0.012, INK), (0, 0.012, INK)], 8).at(-0.1, 0.255)
    backing = coats(plate(0.27, 0.262, srgb("#31495C")).at(y=0.17), words)
    return backing + pipes + boiler + strainer + face.at(0.082, 0.24) + nipples + socket


def works() -> list[Node]:
    vents = join(plate(0.16, 0.006, INK).at(y=0.016 * i + 0.02) for i in range(5))
    cover = box(0.264, 0.26, 0.004, STEEL) + coats(
        vents + stroke(arc(0.02, 0, 360, 10), 0.003, INK).at(y=-0.06) + dot(0.008, RED).at(y=-0.06)
    ).at(z=0.001)
    pump = pebble(0.08, 0.05, 0.03, BLUE, 0.008) + dial(
        [(0.016, 0.015, CHROME), (0.014, 0.02, GOLD), (0, 0.022, GOLD)]
    )
    valve = drum(0.013, 0.036, VIOLET, 6, 0.003)
    knob = dial([(0.012, 0, GOLD), (0.011, 0.012, GOLD), (0, 0.013, GOLD)], 8) + box(
        0.018, 0.005, 0.014, RED
    ).at(-0.009, 0, 0.008)
    crust = join(
        blob(0.016, SCALE, 1, 0.3, i).scaled(1, 1, 0.4).at(0.022 * (i % 3 - 1), 0.024 * (i // 3) - 0.012)
        for i in range(6)
    )
    silt = blob(0.019, srgb("#55622B"), 1, 0.2).scaled(1, 1, 0.35).mottled(0.3)
    plug = dial([(0.009, 0, WATER), (0.013, 0.008, WATER), (0.009, 0.022, WATER), (0, 0.022, WATER)], 8)
    screws = {"screw_1": (-0.115, 0.28), "screw_2": (0.115, 0.06)}
    return [
        piece("cover", behind(cover, 0, 0.17, 0.043)),
        *(
            hinged(name, _at(*at, 0.045), behind(slotted_screw(0.008), *at, 0.045))
            for name, at in screws.items()
        ),
        hinged("intake", _at(-0.1, 0.255, 0.012), behind(plug, -0.1, 0.255, 0.012)),
        point("intake_hangs", _at(-0.07, 0.24, 0.02)),
        point("intake_lead", _at(-0.085, 0.3, 0.015)),
        piece("silt", behind(silt, -0.1, 0.205, 0.02)),
        piece(
            "check_valve",
            behind(valve, -0.1, 0.115, 0.013),
            behind(rust_patch(0.011, 2), -0.1, 0.115, 0.025),
        ),
        piece("pump", behind(pump, 0, 0.08, 0.016), behind(burn(0.018, 1), 0.02, 0.08, 0.032)),
        piece("pipe", behind(pipe(0.008), 0.1, 0.128, 0.012)),
        hinged("regulator", _at(0.082, 0.24, 0.014), behind(knob, 0.082, 0.24, 0.014)),
        piece("scale", behind(crust, -0.01, 0.185, 0.029)),
        *(point(f"after_{name}", _at(*at, 0.022)) for name, at in _STUDS.items()),
        point("back_middle", _at(0, 0.172, 0.01)),
    ]


def pipe(radius: float) -> Shape:
    nuts = join(drum(0.012, 0.012, GOLD, 6).at(y=y) for y in (-0.032, 0.032))
    return drum(radius, 0.06, COPPER, 10) + nuts
