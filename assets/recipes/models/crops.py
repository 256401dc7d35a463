"""Fields, in patches 3 m square that are laid edge to edge, with rows along X.

A ridged body of the crop's colour fills the field. Leaves and ears have one side only, and are turned every
way: half are seen from anywhere, which gives the most variety for the triangles.
"""

from collections.abc import Iterator
from random import Random

from recipes.kit.foliage import Tones, blade, crown, kite, tones
from recipes.kit.joinery import block, tile
from recipes.kit.markings import arc
from recipes.kit.nodes import Node, plant
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import lathe, loft, plate
from recipes.palette import ORANGE, PLANK, SOIL, srgb

STRAW = tones("#A98236", "#E3B94F", "#FBE08A")
SOY = tones("#3A5F3A", "#55A04A", "#A5D664")
STALKS = tones("#38613A", "#5C9A42", "#9AC350")
CABBAGE = tones("#3B7560", "#72B584", "#C6E8A8")
PETAL = srgb("#FFC928")
SEEDS = srgb("#61391F")


def wheat() -> Node:
    near = _ridges(STRAW, 3, 0.5, 0.8) + _ears(100, 0.085)
    middle = _ridges(STRAW, 3, 0.78, 1.05) + _ears(13, 0.16)
    return plant("wheat", near, {14: middle, 40: _slab(STRAW, 0.7, 1.15)}, crop=True, sway=0.12, vary=0.05)


def soy() -> Node:
    near = _ridges(SOY, 3, 0.42, 0.8) + _leaves(99, 0.3)
    middle = _ridges(SOY, 3, 0.55, 0.75) + _leaves(12, 0.5)
    return plant("soy", near, {14: middle, 40: _slab(SOY, 0.45, 0.9)}, crop=True, sway=0.07, vary=0.05)


def sunflowers() -> Node:
    random = Random(4)
    square = plate(0.4, 0.4, PETAL)
    seeds = polygon([(x, y, 0.02) for x, y in arc(0.15, 0, 300, 5)], SEEDS)
    calyx = polygon([(x, y, -0.02) for x, y in arc(0.19, 330, 90, 2)], STALKS.middle)
    head = (square + square.turned(z=45).at(z=0.005)).two_faced() + seeds + calyx
    near = _ridges(STALKS, 3, 0.7, 1.2)
    for x, z in _spots(9, random):
        height = random.uniform(1.3, 1.8)
        stem = blade(height, 0.13, STALKS.middle).two_faced().turned(y=35).at(z=-0.03)
        leaves = join(
            kite(0.6, 0.4, STALKS.at(0.6 + 0.1 * i)).turned(x=-58, y=125 * i).at(y=0.65 + 0.13 * i)
            for i in range(3)
        )
        near += (
            (head.turned(x=-30).at(y=height) + stem + leaves).turned(y=random.uniform(-30, 30)).at(x, 0, z)
        )
    face = kite(0.62, 0.62, PETAL, 0.5).at(y=-0.31) + blade(0.26, 0.3, SEEDS).at(0, -0.1, 0.02)
    face += blade(0.6, 0.66, PETAL).at(y=-0.25).turned(y=180)
    middle = _ridges(STALKS, 2, 1.15, 1.6) + join(
        face.turned(x=-35).at(x, 1.4, z) for x, z in _spots(8, random)
    )
    far = _slab(Tones(STALKS.under, STALKS.middle, srgb("#DDBE34")), 1.3, 1.3)
    return plant("sunflowers", near, {14: middle, 40: far}, crop=True, sway=0.05, vary=0.04)


def vegetable_bed() -> Node:
    frame = darker_below(block(3, 1.5, -0.4, 0.28, PLANK), -0.1, 0.28) + tile(2.82, 1.32, SOIL).at(y=0.29)
    outer = kite(0.3, 0.26, CABBAGE.at(0.4)).turned(x=-62).at(y=0.02).around(5)
    cabbage = outer + crown([(0, 0.11, 0, 0.15)], CABBAGE, 12, floor=0.06)
    tops = SOY.over(kite(0.4, 0.13, SOY.middle, 0.65).two_faced().turned(x=-25).around(3), -0.3, 0.4)
    carrot = tops.at(y=0.04) + lathe([(0.05, 0), (0.055, 0.05), (0, 0.07)], ORANGE, 4, caps=False)
    rows = join(cabbage.turned(y=40 * i).at(0.55 * i, 0.29, 0.32) for i in range(-2, 3))
    rows += join(carrot.turned(y=50 * i).at(0.38 * i, 0.29, -0.35) for i in range(-3, 4))
    strips = join(
        kind.over(block(2.6, 0.45, 0.29, 0.55, SOIL, 0.12), 0.1, 0.6).at(z=z)
        for kind, z in ((CABBAGE, 0.32), (SOY, -0.35))
    )
    growing = {"vegetation": True, "solid": False, "crop": True, "sway": 0.1}
    far = Node("far_bed", frame, [Node("far_rows", strips, extras=growing)])
    return Node(
        "vegetable_bed", frame, [Node("rows", rows, extras=growing)], extras={"range": 80}, far={20: far}
    )


def _spots(count: int, random: Random) -> Iterator[tuple[float, float]]:
    """Places along three rows."""
    each = -(-count // 3)
    for i in range(count):
        yield 3 * (i // 3 + random.uniform(0.2, 0.8)) / each - 1.5, i % 3 - 1 + random.uniform(-0.2, 0.2)


def _ridges(colours: Tones, rows: int, height: float, top: float) -> Shape:
    half = 1.5 / rows + 0.22
    section = [(-0.3, -half), (height, 0), (-0.3, half)]
    skin = loft([[(x, y, z) for y, z in section] for x in (-1.5, 1.5)], colours.middle)
    ridge = Shape(tuple(face for face in skin.faces if max(c.y for c in face.corners) > 0))
    return colours.over(join(ridge.at(z=3 * (i + 0.5) / rows - 1.5) for i in range(rows)), -0.3, top)


def _slab(colours: Tones, height: float, top: float) -> Shape:
    return colours.over(block(3, 3, -0.3, height, colours.middle), -0.3, top)


def _ears(count: int, width: float) -> Shape:
    random = Random(6)
    ears = join(
        kite(random.uniform(0.75, 1), width, STRAW.middle, 0.78)
        .turned(x=-random.uniform(5, 24), y=137 * i)
        .at(x, 0.18, z + random.uniform(-0.2, 0.2))
        for i, (x, z) in enumerate(_spots(count, random))
    )
    return STRAW.over(ears, -0.2, 1.05).mottled(0.08)


def _leaves(count: int, length: float) -> Shape:
    random = Random(5)
    leaves = join(
        kite(length, length * 0.75, SOY.middle)
        .turned(x=-random.uniform(45, 80), y=137 * i)
        .at(x, random.uniform(0.46, 0.56) - abs(z - round(z)) * 0.9, z)
        for i, (x, z) in enumerate(_spots(count, random))
    )
    return SOY.over(leaves, -0.2, 0.72).mottled(0.12)


RECIPES = [wheat, soy, sunflowers, vegetable_bed]
