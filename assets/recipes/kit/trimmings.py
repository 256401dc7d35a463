"""What people add to their buildings. Things for a wall face the front and stand on z = 0."""

from recipes.kit.building import FOOTING, NOTHING, Detail
from recipes.kit.greenery import shrub
from recipes.kit.markings import lettering
from recipes.kit.openings import circle
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import box, lathe, plate, strut
from recipes.kit.walls import DRESSING, flat, pier, slab
from recipes.palette import METAL, PLANK, TIMBER, WATER, WHITE, Colour, mix, shade, srgb

CUT_WOOD = srgb("#E6C08A")


def awning(detail: Detail, width: float, reach: float, colour: Colour) -> Shape:
    """Striped canvas with a scalloped hem, hung from y = 0."""
    count = detail.pick(round(width / 0.9) * 2 + 1, round(width / 2) * 2 + 1, 1)
    x, drop, stripes = width / count / 2, -reach * 0.5, []
    for i in range(count):
        tone = mix(colour, WHITE, 0.15) if count == 1 else WHITE if i % 2 else colour
        cloth = polygon([(-x, drop, reach), (x, drop, reach), (x, 0, 0), (-x, 0, 0)], tone)
        hem = flat([(-x, 0), (-x, -0.17), (-x / 2, -0.27), (x / 2, -0.27), (x, -0.17), (x, 0)], tone)
        stripe = cloth + detail.fine(hem.at(0, drop, reach), Shape((cloth.faces[0].flipped(),)))
        stripes.append(stripe.at(x * (2 * i + 1) - width / 2))
    cheek = polygon([(width / 2, drop, reach), (width / 2, drop, 0), (width / 2, 0, 0)], colour)
    return join(stripes) + detail.fine(cheek.two_faced().both_sides())


def balcony(detail: Detail, width: float, colour: Colour, seed: int = 0) -> Shape:
    """A boarded balcony with plants on its rail. Its floor is on y = 0."""
    front = plate(width, 0.55, colour).at(0, 0.5, 0.9)
    if detail is not Detail.NEAR:
        under = polygon(
            [
                (-width / 2, -0.15, 0),
                (width / 2, -0.15, 0),
                (width / 2, -0.15, 0.9),
                (-width / 2, -0.15, 0.9),
            ],
            DRESSING,
        )
        return detail.coarse(plate(width, 0.95, colour).at(0, 0.32, 0.9), under)
    side = plate(0.9, 0.55, colour).turned(y=90).at(width / 2, 0.5, 0.45)
    post = plate(0.1, 0.23, DRESSING).at(width / 2 - 0.05, 0.115, 0.9)
    plants = shrub(detail, 0.36, seed).at(width * (0.33 if seed % 2 else -0.33), 0.62, 0.72)
    rails = (front + (side + post).both_sides()).two_faced()
    return slab(width + 0.1, 0.16, 0.95, DRESSING).at(y=-0.08) + rails + plants


def canopy(detail: Detail, width: float, colour: Colour) -> Shape:
    """A little roof on brackets, over a door."""
    lid = box(width, 0.1, 1, colour).turned(x=24).at(0, 0, 0.44)
    bracket = polygon([(0, -0.6, 0), (0, 0.1, 0), (0, -0.15, 0.7)], TIMBER).two_faced().at(width / 2 - 0.12)
    return detail.fine(lid, bracket.both_sides())


def signboard(detail: Detail, words: str, width: float, height: float, colour: Colour) -> Shape:
    """It has its words from every distance."""
    board = plate(width, height, colour) + lettering(words, height, WHITE).at(z=detail.gap)
    return board.at(z=0.13) + detail.fine(slab(width + 0.16, height + 0.16, 0.1, DRESSING))


def rain_barrel(detail: Detail, eaves: float, colour: Colour = PLANK) -> Shape:
    """With the pipe that fills it."""
    staves = lathe([(0.3, -0.6), (0.42, 0.5), (0.35, 1)], colour, 7, caps=False).mottled(0.12)
    hoop = lathe([(0.44, 0.56), (0.42, 0.68)], METAL, 7, caps=False)
    water = lathe([(0.35, 1), (0, 1)], WATER, 7, caps=False)
    pipe = strut((0, 0.9, 0.2), (0, eaves, 0.12), 0.07, METAL)
    return detail.fine((staves + hoop + water).at(z=0.48), pipe)


def woodpile(detail: Detail, logs: int = 4) -> Shape:
    width = logs * 0.36
    ends = join(
        circle(0.19, shade(CUT_WOOD, (1, 0.75, 0.88)[(i + row) % 3]), 5).at(
            0.36 * (i + 0.5) - width / 2, 0.2 + 0.34 * row
        )
        for row in range(3)
        for i in range(logs)
    )
    stack = pier(width + 0.08, 0.55, FOOTING, 1.1, shade(TIMBER, 0.6)).at(z=0.275)
    return detail.fine(
        stack, ends.at(z=0.58), box(width + 0.3, 0.07, 0.8, METAL).turned(x=12).at(0, 1.2, 0.36)
    )


def crate(size: float = 0.9) -> Shape:
    frame = pier(size, size, 0, size, PLANK)
    panel = plate(size * 0.76, size * 0.76, shade(PLANK, 0.62)).at(0, size / 2, size / 2 + 0.02)
    brace = plate(size, size * 0.12, PLANK).turned(z=45).at(0, size / 2, size / 2 + 0.04)
    return darker_below(frame + (panel + brace).around(4), 0, size, 0.8)


def pergola(detail: Detail, width: float, depth: float, height: float = 2.3) -> Shape:
    x, z = width / 2, depth / 2
    post = strut((x, 0, z), (x, height, z), 0.1, TIMBER, 3)
    beam = strut((x, height, -z - 0.2), (x, height, z + 0.2), 0.1, TIMBER, 3)
    rafter = strut((-x - 0.3, height + 0.1, 0), (x + 0.3, height + 0.1, 0), 0.08, PLANK, 3)
    rafters = join(rafter.at(z=depth * (i / 3 - 0.5)) for i in range(4))
    sheet = plate(width, depth, PLANK).turned(x=-90).two_faced().at(y=height)
    legs = plate(0.16, height, TIMBER).two_faced().at(x, height / 2, z).both_sides()
    near = post.both_sides().front_and_back() + beam.both_sides() + rafters
    return detail.pick(near, sheet + legs, NOTHING)
