"""The small things that lie about in the workshop. Each stands on the origin and faces the front."""

from random import Random

from recipes.kit.decals import dot, flat, stroke
from recipes.kit.hardware import dial, hose, spun
from recipes.kit.joinery import block
from recipes.kit.markings import arc
from recipes.kit.shape import Shape, join
from recipes.kit.solids import blob, box, disc, lathe, plate, ring, strut, tube
from recipes.palette import (
    BLUE,
    CHROME,
    COPPER,
    FOAM,
    GLOW,
    GOLD,
    INK,
    LEAF,
    METAL,
    ORANGE,
    ROOF,
    RUBBER,
    STEEL,
    TEAL,
    TIMBER,
    WALL,
    WHITE,
    Colour,
    shade,
    srgb,
)

CARD, CHERRY, MANILA = srgb("#C99A62"), srgb("#D9503F"), srgb("#FFE9B0")
PAINTS = (TEAL, CHERRY, BLUE, GOLD, WALL, LEAF, ORANGE)


def tag(seed: int) -> Shape:
    """It hangs from the origin by its string."""
    card = flat(
        [(-0.045, -0.2), (0.045, -0.2), (0.045, -0.09), (0.02, -0.06), (-0.02, -0.06), (-0.045, -0.09)],
        MANILA,
    )
    lines = join(plate(0.06 - 0.012 * (row % 2), 0.008, INK).at(y=-0.115 - 0.025 * row) for row in range(3))
    return (card + (lines + plate(0.008, 0.08, CHERRY).at(y=-0.04)).at(z=0.003)).turned(
        z=Random(seed).uniform(-16, 16)
    )


def mug(colour: Colour) -> Shape:
    cup = lathe([(0.04, 0), (0.048, 0.1)], colour, 8, caps=False) + lathe(
        [(0.048, 0.1), (0, 0.085)], TIMBER, 8, caps=False
    )
    return cup + ring(0.028, 0.008, colour, 6, 3).at(0.058, 0.055)


def kettle() -> Shape:
    body = spun(
        [(0.15, 0, COPPER), (0.165, 0.08, COPPER), (0.12, 0.19, COPPER), (0.05, 0.225, INK), (0, 0.26, INK)],
        10,
    )
    handle = tube([(x, y + 0.18, 0) for x, y in arc(0.125, 0, 180, 5)], 0.014, INK, 4, caps=False)
    return body + handle + hose([(0.13, 0.06, 0), (0.22, 0.1, 0), (0.26, 0.22, 0)], 0.024, COPPER, sides=5)


def transceiver() -> Shape:
    """With its microphone, through which Marthe talks to the town."""
    face = plate(0.62, 0.26, WALL).at(y=0.18) + plate(0.3, 0.08, GLOW).at(0.12, 0.245, 0.004).finished(
        "unlit"
    )
    face += join(plate(0.19, 0.014, INK).at(-0.18, 0.09 + 0.036 * row, 0.004) for row in range(6))
    face += plate(0.012, 0.08, CHERRY).at(0.16, 0.245, 0.008)
    knobs = join(disc(0.034, 0.05, INK, 8).at(x, 0.12) for x in (0.02, 0.12, 0.22))
    stand = lathe([(0.07, 0), (0.012, 0.03), (0.012, 0.24)], INK, 6) + blob(0.05, CHROME).at(y=0.28)
    aerial = strut((0.28, 0.35, -0.08), (0.42, 1.05, -0.1), 0.008, CHROME, 3)
    return (
        box(0.7, 0.36, 0.3, TEAL, 0.025).at(y=0.18)
        + (face + knobs).at(z=0.153)
        + aerial
        + stand.at(0.5, 0, 0.16)
    )


def jar(seed: int) -> Shape:
    random = Random(seed)
    height, colour = random.uniform(0.13, 0.24), random.choice(PAINTS)
    label = lathe([(0.078, height * 0.3), (0.078, height * 0.7)], WHITE, 6, caps=False)
    return (
        lathe([(0.075, 0), (0.075, height)], colour, 6)
        + label
        + lathe([(0.06, height), (0.06, height + 0.025)], STEEL, 6)
    )


def books(count: int, seed: int) -> Shape:
    random = Random(seed)
    return join(
        block(0.055, 0.2, 0, random.uniform(0.2, 0.3), random.choice(PAINTS)).at(0.06 * n)
        for n in range(count)
    )


def carton(width: float, height: float) -> Shape:
    marks = plate(0.06, height * 0.4, MANILA).at(y=height * 0.8) + plate(0.13, 0.08, WHITE).at(
        width * 0.25, height * 0.35
    )
    return block(width, 0.36, 0, height, CARD) + marks.at(z=0.184)


def television() -> Shape:
    screen = plate(0.34, 0.27, METAL).at(-0.05, 0.2) + stroke(
        [(-0.16, 0.3), (-0.06, 0.22), (-0.07, 0.15), (0.03, 0.1)], 0.012, WHITE
    ).at(z=0.004)
    knobs = join(dot(0.025, INK, 6).at(0.19, y) for y in (0.27, 0.19))
    ears = strut((0, 0.4, 0), (0.14, 0.54, 0), 0.007, CHROME, 3).both_sides()
    return box(0.52, 0.4, 0.34, ORANGE, 0.03).at(y=0.2) + (screen + knobs).at(z=0.174) + ears


def clock_face(radius: float, rim: Colour) -> Shape:
    """It hangs on the origin."""
    ticks = plate(0.05, 0.16, INK).at(y=0.72).fanned(12)
    hands = stroke([(-0.35, 0.3), (0, 0), (0.5, 0.42)], 0.07, INK)
    case = dial([(1.08, 0, rim), (1.04, 0.2, rim), (0.9, 0.2, WHITE), (0, 0.2, WHITE)], 14)
    return (case + (ticks + hands).at(z=0.22)).scaled(radius)


def sewing_machine() -> Shape:
    neck = block(0.11, 0.12, 0.04, 0.3, INK).at(0.14) + box(0.4, 0.09, 0.11, INK).at(y=0.3)
    trim = plate(0.22, 0.02, GOLD).at(0, 0.3, 0.058) + disc(0.08, 0.03, CHROME, 8).turned(y=90).at(0.23, 0.28)
    return block(0.5, 0.24, 0, 0.05, TIMBER) + neck + trim + block(0.06, 0.08, 0.13, 0.3, INK).at(-0.17)


def vice() -> Shape:
    jaws = block(0.16, 0.05, 0.08, 0.2, BLUE).at(z=0.05).front_and_back() + block(
        0.11, 0.26, 0, 0.1, shade(BLUE, 0.7)
    )
    return (
        jaws
        + strut((0, 0.07, 0.1), (0, 0.07, 0.22), 0.014, CHROME)
        + strut((-0.09, 0, 0.21), (0.09, 0.14, 0.21), 0.01, CHROME)
    )


def pot_plant(seed: int) -> Shape:
    pot = lathe([(0.09, 0), (0.13, 0.2)], ROOF, 7)
    leaves = (
        blob(0.13, shade(LEAF, 1 + 0.25 * n), 1, 0.2, seed + n).at(x, y)
        for n, (x, y) in enumerate(((-0.07, 0.28), (0.08, 0.3), (0, 0.42)))
    )
    return pot + join(leaves)


def cat() -> Shape:
    """Asleep, with its tail round it."""
    ear = lathe([(0.035, 0), (0, 0.07)], shade(FOAM, 0.8), 4).at(0.045, 0.06).both_sides()
    eyes = stroke([(0.018, 0.008), (0.036, 0), (0.054, 0.008)], 0.008, INK).at(z=0.086).both_sides()
    head = blob(0.09, FOAM, 2).scaled(1, 0.85, 0.95) + ear + eyes + blob(0.028, WHITE).at(0, -0.03, 0.07)
    tail = hose([(0.2, 0.05, 0), (0.22, 0.04, 0.18), (0, 0.04, 0.2)], 0.032, WALL, sides=5)
    return blob(0.2, FOAM, 2).scaled(1.1, 0.55, 0.8).at(y=0.09) + head.at(-0.15, 0.11, 0.12) + tail


def pendant(drop: float) -> Shape:
    """Its bulb is at the origin."""
    hood = lathe([(0.3, 0), (0.1, 0.17), (0.04, 0.26)], TEAL, 10, caps=False)
    glow = lathe([(0, -0.09), (0.08, -0.05), (0.1, 0.02), (0.3, 0)], GLOW, 10, caps=False).finished("unlit")
    return hood + glow + strut((0, 0.25, 0), (0, drop, 0), 0.012, RUBBER, 3)
