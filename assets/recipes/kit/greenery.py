"""The plants that grow on buildings, at a few triangles each."""

from math import pi, sin
from random import Random

from recipes.kit.building import NOTHING, Detail
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import lathe, plate
from recipes.kit.walls import flat, pier, slab
from recipes.palette import GOLD, LEAF, LIME, PINK, PLANK, TIMBER, WHITE, Colour, mix, shade, srgb

GERANIUM = srgb("#F2605A")
WISTERIA = srgb("#B79BEA")
CLAY = srgb("#D07A50")
BLOOMS = (GERANIUM, PINK, GOLD, GERANIUM, WHITE)


def sprig(radius: float, colour: Colour, turn: float = 0, sides: int = 4) -> Shape:
    """A low pyramid against a wall. Unlike plates, these can overlap without fighting."""
    return lathe([(radius, 0), (0, radius * 0.55)], colour, sides, caps=False).turned(x=90).turned(z=turn)


def shrub(detail: Detail, radius: float, seed: int = 0, colour: Colour | None = None) -> Shape:
    """It stands on y = 0."""
    random = Random(seed)
    green = colour or mix(LEAF, LIME, random.uniform(0.1, 0.7))
    round_profile = (
        [(0.7, 0), (1, 0.6), (0.68, 1.25), (0, 1.5)] if radius > 0.55 else [(0.65, 0), (1, 0.8), (0, 1.45)]
    )
    profile = round_profile if detail is Detail.NEAR else [(1.15, 0), (0, 1.6)]
    shape = darker_below(lathe(profile, green, detail.pick(5, 4, 4), caps=False), 0, 1.2).mottled(0.1, seed)
    return detail.coarse(shape.scaled(radius).turned(y=random.uniform(0, 90)))


def potted(detail: Detail, radius: float, bloom: Colour) -> Shape:
    pot = lathe([(0.35, -0.8), (0.75, 0.9)], CLAY, 6, caps=False)
    leaves = lathe([(0.6, 0.8), (1.05, 1.3), (0.75, 1.9), (0, 2.1)], mix(LEAF, LIME, 0.3), 6, caps=False)
    flowers = blossom(0.26, bloom).turned(x=-25).at(0, 1.6, 0.88).around(6)
    return detail.fine((pot + leaves.mottled(0.15) + flowers).scaled(radius))


def raised_bed(detail: Detail, length: float, seed: int = 0) -> Shape:
    count = max(1, round(length / detail.pick(0.85, 1.5, 1.5)))
    random = Random(seed)
    places = (length * ((i + 0.5) / count - 0.5) for i in range(count))
    plants = join(
        shrub(detail, random.uniform(0.42, 0.55), seed + i).at(x, 0.55) for i, x in enumerate(places)
    )
    return plants + detail.fine(pier(length, 0.7, 0, 0.6, PLANK))


def window_box(detail: Detail, width: float, random: Random) -> Shape:
    """Its rim is on y = 0."""
    if detail is not Detail.NEAR:
        return NOTHING
    bloom = random.choice(BLOOMS)
    places = [width * (i - 1) / 3 for i in range(3)]
    leaves = join(
        sprig(0.27, mix(LEAF, LIME, random.random() * 0.5), random.uniform(0, 90)).at(x, 0.05, 0.2)
        for x in places
    )
    petals = blossom(0.11, bloom)
    flowers = join(petals.at(width * (i - 1.5) / 4.2, 0.06 + 0.11 * (i % 2), 0.36) for i in range(4))
    return slab(width, 0.24, 0.26, TIMBER).at(y=-0.12) + leaves + flowers


def ivy(detail: Detail, height: float, spread: float, seed: int = 0, bloom: Colour | None = None) -> Shape:
    """It climbs from the origin, and leans by `spread` to the right as it goes."""
    random = Random(seed)

    def across(up: float, aside: float) -> tuple[float, float]:
        girth = (0.14 + 0.62 * sin(pi * up**1.7)) * (1 + 0.25 * sin(up * 13))
        return spread * up * up + 0.12 * sin(up * 8) + aside * girth, up * height

    steps = detail.pick(5, 3, 1)
    edge = [across(i / steps, detail.pick(0.8, 1.3, 1)) for i in range(steps)]
    edge += [across(i / steps, -detail.pick(0.8, 1.3, 1)) for i in range(steps, -1, -1)]
    mat = flat(edge, shade(LEAF, detail.pick(0.7, 1.15, 1))).at(z=0.1)
    count, leaves = round(height * 7), []
    for i in range(count):
        up = ((i + 0.5) / count) ** 0.7
        x, y = across(up, (i % 3 - 1) * 0.85 + random.uniform(-0.35, 0.35))
        green = mix(LEAF, LIME, random.uniform(0, 0.45) + 0.2 * up)
        # Each is tilted its own way, so that none fights its neighbour for depth.
        leaf = blossom(random.uniform(0.2, 0.3), green)
        leaf = leaf.turned(random.uniform(-28, -8), random.uniform(-18, 18), random.uniform(-25, 25))
        leaves.append(leaf.at(x, y + 0.1, 0.2))
        if bloom and i % 4 == 1 and up > 0.3:
            leaves.append(blossom(0.14, bloom).at(x + 0.1, y, 0.33))
    return detail.coarse(mat) + detail.fine(*leaves)


def blossom(radius: float, colour: Colour) -> Shape:
    return plate(radius * 1.4, radius * 1.4, colour).turned(z=45)
