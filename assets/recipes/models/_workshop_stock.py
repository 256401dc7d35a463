"""What is kept outside the workshop."""

from recipes.kit.building import FOOTING, Detail
from recipes.kit.markings import arc
from recipes.kit.roofs import VERDIGRIS, pitch
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import lathe, loft, plate, strut
from recipes.kit.trimmings import crate
from recipes.kit.walls import SANDSTONE, pier, sleeve
from recipes.palette import GOLD, INK, METAL, RUBBER, TIMBER, WHITE


def wheel(radius: float) -> Shape:
    """A bicycle's, hung on a wall."""
    rings = [[(x, y, z) for x, y in arc(radius * r, 0, 360, 12)[:-1]] for r, z in ((1, 0), (0.84, 0.04))]
    return loft(rings, RUBBER, caps=False) + plate(0.025, radius * 1.75, METAL).fanned(5)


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
