"""The workshop's tools, and the things that wait there to be mended."""

from recipes.kit.building import FOOTING, Detail
from recipes.kit.greenery import GERANIUM
from recipes.kit.markings import arc
from recipes.kit.openings import circle
from recipes.kit.roofs import VERDIGRIS, pitch
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import lathe, loft, plate, strut
from recipes.kit.trimmings import crate
from recipes.kit.walls import SANDSTONE, flat, pier, slab, sleeve
from recipes.palette import BLUE, CHROME, GLOW, GOLD, INK, METAL, PLANK, RUBBER, TEAL, TIMBER, WHITE, srgb

PEGBOARD = srgb("#F2CE8E")


def wheel(radius: float) -> Shape:
    """A bicycle's, hung on a wall."""
    rings = [[(x, y, z) for x, y in arc(radius * r, 0, 360, 12)[:-1]] for r, z in ((1, 0), (0.84, 0.04))]
    return loft(rings, RUBBER, caps=False) + plate(0.025, radius * 1.75, METAL).fanned(5)


def tool_wall() -> Shape:
    board = plate(3.3, 2.2, PEGBOARD).at(y=2.2).finished("window")
    hammer = plate(0.06, 0.55, TIMBER) + plate(0.28, 0.12, METAL).at(y=0.33)
    saw = flat([(-0.04, -0.5), (0.06, -0.5), (0.14, 0.2), (-0.1, 0.2)], METAL) + plate(
        0.22, 0.2, GERANIUM
    ).at(0.02, 0.3)
    jaw = [
        (-0.03, -0.25),
        (0.03, -0.25),
        (0.03, 0.14),
        (0.1, 0.2),
        (0.07, 0.32),
        (0, 0.22),
        (-0.07, 0.32),
        (-0.1, 0.2),
        (-0.03, 0.14),
    ]
    spanners = join(flat(jaw, METAL).scaled(1.2 - 0.2 * i).at(0.27 * i) for i in range(3))
    tools = (saw.at(-1.3) + hammer.at(-0.85) + spanners.at(-0.45)).at(y=1.85) + wheel(0.45).at(1, 2)
    tins = join(
        plate(0.2, 0.26, colour).at(0.3 * i - 1.3, 2.73, 0.1)
        for i, colour in enumerate((TEAL, GERANIUM, BLUE, GOLD))
    )
    shade = lathe([(0.32, 2.85), (0.03, 3.1), (0.02, 3.4)], TEAL, 6, caps=False)
    bulb = lathe([(0, 2.7), (0.28, 2.86)], GLOW, 6, caps=False).finished("lamp")
    return (
        board
        + tools.at(z=0.03)
        + tins
        + slab(1.6, 0.06, 0.22, TIMBER).at(-0.8, 2.57)
        + (shade + bulb).at(z=1)
    )


def bench() -> Shape:
    top = pier(2.9, 0.8, 0.88, 1, PLANK) + sleeve(0.12, 0.7, 0, 0.88, TIMBER).at(1.3)
    drawers = sleeve(1, 0.7, 0, 0.88, GERANIUM) + join(
        plate(0.7, 0.05, CHROME).at(0, 0.2 + 0.25 * i, 0.375) for i in range(3)
    )
    radio = pier(0.6, 0.25, 1, 1.35, TEAL) + circle(0.12, INK, 6).at(-0.12, 1.17, 0.15)
    return top + drawers.at(-0.85) + radio.turned(y=-15).at(0.5)


def lean_to(detail: Detail) -> Shape:
    roof = pitch(detail, 6, (0, 2.9, 1.85), (0, 4, -1.5), VERDIGRIS).turned(y=90)
    post = sleeve(0.2, 0.2, 0, 2.9, TIMBER) + detail.fine(strut((0, 2.2, 0), (-0.9, 3.1, 0), 0.08, TIMBER, 3))
    frame = post.at(1.4, 0, 2.7).front_and_back() + pier(3.1, 5.8, FOOTING, 0.08, SANDSTONE)
    tyre = lathe([(0.36, 0), (0.46, 0.13), (0.36, 0.26), (0.2, 0.18)], RUBBER, 7, caps=False)
    tyres = join(tyre.at(0.05 * (i % 2), 0.25 * i) for i in range(3)) + lathe(
        [(0.22, 0.68), (0, 0.68)], INK, 7, caps=False
    )
    oil = lathe([(0.38, 0), (0.38, 1), (0, 1)], GOLD, 8, caps=False) + lathe(
        [(0.4, 0.4), (0.4, 0.6)], WHITE, 8, caps=False
    )
    stock = (
        crate(1.05).at(-0.75, 0, 2.1) + crate(0.75).turned(y=20).at(-0.75, 1.05, 2.1) + crate().at(0.8, 0, -2)
    )
    stock += tyres.at(0.65, 0, 2.1) + darker_below(oil, 0, 1).at(0.9, 0, 0.3)
    wheels = (wheel(0.48).at(-0.3, 2.2) + wheel(0.36).at(0.8, 2.5)).turned(y=90).at(-1.47)
    return roof + frame + detail.fine(stock.at(y=0.08), wheels)
