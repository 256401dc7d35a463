"""What stands in the lake, or floats on it. The water's surface is y = 0."""

from random import Random

from recipes.kit.foliage import blade, kite, tones
from recipes.kit.joinery import block, tile
from recipes.kit.markings import arc
from recipes.kit.nodes import Node, plant
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import box, lathe, ring, strut
from recipes.models.street import POST_RED
from recipes.palette import GOLD, PINK, PLANK, TIMBER, WHITE, Colour, mix, shade, srgb

RUSHES = tones("#3F7A52", "#7DAE52", "#D3DA7C")
BULRUSH = srgb("#7A4B2E")
WEATHERED = srgb("#C49C6E")
# Along the boat from the stern: z, half its beam, and the height of its gunwale.
STATIONS = ((-1.6, 0.48, 0.42), (-0.8, 0.68, 0.38), (0.2, 0.7, 0.38), (1.1, 0.46, 0.46), (1.8, 0.03, 0.6))


def reeds() -> Node:
    random = Random(9)
    leaves = [
        blade(random.uniform(1.3, 2.1), 0.2, RUSHES.middle)
        .two_faced()
        .turned(x=random.uniform(2, 20))
        .at(0, -0.5, random.uniform(0.1, 0.6))
        .turned(y=137 * i)
        for i in range(18)
    ]
    head = lathe([(0.045, 1.75), (0.045, 2.02)], BULRUSH, 3, caps=False)
    stalk = RUSHES.over(blade(2.25, 0.06, RUSHES.middle).two_faced(), 0, 2.2) + head
    stalks = join(
        stalk.scaled(1 - 0.05 * i).turned(x=3 + 2 * i).at(0, -0.5, 0.25).turned(y=95 * i) for i in range(4)
    )
    far = RUSHES.over(join(leaves[:8]).scaled(1.2, 1, 1.2), -0.3, 1.5)
    return plant(
        "reeds",
        RUSHES.over(join(leaves), -0.3, 1.5) + stalks,
        {22: far},
        sway=0.08,
        vary=0.1,
        range=70,
        shadow=False,
    )


def lily_pads() -> Node:
    random = Random(10)
    pads, dots = Shape(), Shape()
    for i in range(7):
        radius, colour = random.uniform(0.2, 0.36), RUSHES.at(random.uniform(0.25, 0.6))
        pad = polygon([(0, 0, 0), *((x, y, 0) for x, y in arc(radius, 20, 340, 7))], colour).turned(
            x=-90, y=70 * i
        )
        pads += pad.at(0, 0.03 + 0.002 * i, 0.46 * i**0.5).turned(y=137 * i)
        dots += tile(radius * 1.6, radius * 1.6, colour).at(0, 0.04, 0.46 * i**0.5).turned(y=137 * i)
    petals = (
        kite(0.2, 0.11, PINK)
        .two_faced()
        .turned(x=-48)
        .around(5)
        .painted(lambda point, colour: mix(colour, WHITE, point.y * 5))
    )
    lily = petals + tile(0.06, 0.06, GOLD).at(y=0.05)
    return plant(
        "lily_pads",
        pads + lily.at(y=0.04) + lily.at(0, 0.04, 0.92).turned(y=188),
        {20: dots},
        range=60,
        shadow=False,
    )


def jetty() -> Node:
    random = Random(11)
    planks = join(
        block(random.uniform(2.3, 2.4), 0.37, 0.22, 0.3, shade(WEATHERED, random.uniform(0.82, 1.08))).at(
            z=0.2 + 0.4 * i
        )
        for i in range(25)
    )
    joists = block(2.1, 9.9, 0.04, 0.225, shade(TIMBER, 0.6)).at(z=5)
    places = [(x, z) for x in (-1.2, 1.2) for z in (0.15, 2.55, 4.95, 7.35, 9.75)]
    pile = darker_below(lathe([(0.17, -3), (0.13, 0.7), (0, 0.74)], PLANK, 4, caps=False), -0.5, 0.6, 0.6)
    piles = join(pile.at(x, 0, z) for x, z in places)
    buoy = ring(0.22, 0.06, WHITE, 8, 3).painted(
        lambda point, colour: POST_RED if point.x * point.y > 0 else colour
    )
    parts = [
        Node("deck", planks + joists),
        Node("piles", piles + buoy.turned(y=90).at(1.35, 0.42, 9.75), extras={"solid": False}),
    ]
    far = block(2.4, 10, 0.05, 0.3, shade(WEATHERED, 0.9)).at(z=5) + join(
        strut((x, -3, z), (x, 0.7, z), 0.15, TIMBER, 3) for x, z in places if z > 1
    )
    return Node("jetty", children=parts, far={35: far})


def rowing_boat(hull: Colour) -> Shape:
    """Its floor is above the waterline, so that the lake does not show inside it."""
    shell = _strake(0.62, -0.25, 0.94, 0.16, hull) + _strake(0.94, 0.16, 1, None, WHITE)
    inside = darker_below(
        _strake(0.88, None, 0.7, 0.06, PLANK) + _strake(0.7, 0.06, 0, 0.06, PLANK), 0, 0.4, 0.6
    )
    gunwale = _strake(1, None, 0.88, None, POST_RED)
    thwarts = join(
        block(width, 0.28, 0.24, 0.29, WEATHERED).at(z=z)
        for z, width in ((-1.4, 0.86), (-0.2, 1.16), (0.85, 0.86))
    )
    oar = strut((0.15, 0.33, 0.9), (0.32, 0.4, -1.3), 0.025, WEATHERED) + box(0.15, 0.025, 0.5, WEATHERED).at(
        0.33, 0.44, -1.5
    )
    return shell + inside + gunwale + _transom() + thwarts + oar.both_sides()


def boat() -> Node:
    far = _strake(0.62, -0.25, 1, None, WHITE) + _strake(1, None, 0, 0.2, PLANK) + _transom()
    return Node("boat", rowing_boat(srgb("#2F8FA0")), extras={"range": 160}, far={30: far})


def _transom() -> Shape:
    corners = [(-0.3, -0.25, -1.6), (-0.48, 0.42, -1.6), (0.48, 0.42, -1.6), (0.3, -0.25, -1.6)]
    return polygon(corners, WHITE).two_faced()


def _strake(beam0: float, y0: float | None, beam1: float, y1: float | None, colour: Colour) -> Shape:
    """A band along both sides. Each edge is a share of the beam, at a height or else at the gunwale."""
    first, second = (
        [(half * share, top if y is None else y, z) for z, half, top in STATIONS]
        for share, y in ((beam0, y0), (beam1, y1))
    )
    return join(
        polygon([first[i], second[i], second[i + 1], first[i + 1]], colour, smooth=True) for i in range(4)
    ).both_sides()


RECIPES = [reeds, lily_pads, jetty, boat]
