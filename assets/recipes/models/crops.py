"""Fields, in patches 3 m square that are laid edge to edge, with rows along X.

A ridged body of the crop's colour fills the field. Leaves and ears have one side only, and are turned every
way: half are seen from anywhere, which gives the most variety for the triangles.
"""

from collections.abc import Iterator
from random import Random

from recipes.kit.foliage import Tones, blade, kite, tones
from recipes.kit.markings import arc
from recipes.kit.nodes import Node, plant
from recipes.kit.shape import Shape, join, polygon
from recipes.kit.solids import loft, plate
from recipes.palette import srgb

STRAW = tones("#B98A38", "#EBBE50", "#FFE48C")
SOY = tones("#3A5F3A", "#55A04A", "#A5D664")
STALKS = tones("#38613A", "#5C9A42", "#9AC350")
PETAL = srgb("#FFC928")
SEEDS = srgb("#61391F")


def wheat() -> Node:
    random = Random(6)
    ear = kite(0.36, 0.11, STRAW.at(0.85), 0.35).turned(x=-24).at(y=0.68)
    stem = STRAW.over(blade(0.9, 0.09, STRAW.middle), -0.3, 1) + ear
    stems = join(
        stem.scaled(random.uniform(0.85, 1.1))
        .turned(x=-random.uniform(0, 14), y=137 * i)
        .at(x, 0, z + random.uniform(-0.2, 0.2))
        for i, (x, z) in enumerate(_spots(43, random))
    )
    thatch = STRAW.over(_flanks(blade(0.9, 0.21, STRAW.middle), 72, 18, 0.43, -0.06), -0.2, 0.8)
    near = _ridges(STRAW, 3, 0.34, 1.05) + (thatch + stems).mottled(0.1)
    spikes = join(
        kite(0.6, 0.2, STRAW.at(0.9)).turned(x=-20, y=137 * i).at(x, 0.45, z)
        for i, (x, z) in enumerate(_spots(13, random))
    )
    far = {14.0: _ridges(STRAW, 3, 0.68, 1.2) + spikes, 40.0: _ridge(STRAW, 0.8, 1)}
    return plant("wheat", near, far, sway=0.12, vary=0.04)


def soy() -> Node:
    lower = _flanks(kite(0.4, 0.32, SOY.middle), 48, 42, 0.45, 0.06)
    near = _ridges(SOY, 3, 0.36, 1) + SOY.over(lower, -0.25, 0.6).mottled(0.15) + _leaves(53, 0.36)
    middle = _ridges(SOY, 3, 0.48, 0.85) + _leaves(13, 0.5)
    return plant("soy", near, {14: middle, 40: _ridge(SOY, 0.5, 0.65)}, crop=True, sway=0.07, vary=0.04)


def sunflowers() -> Node:
    random = Random(4)
    petals = plate(0.44, 0.44, PETAL)
    seeds = polygon([(x, y, 0.02) for x, y in arc(0.145, 0, 300, 5)], SEEDS)
    calyx = kite(0.36, 0.36, STALKS.top, 0.5).at(0, -0.18, 0.015).turned(y=180)
    head = (petals + petals.turned(z=45).at(z=0.006)).two_faced() + seeds + calyx
    leaf = kite(0.72, 0.46, STALKS.at(0.7)).turned(x=-55)
    near = _ridges(STALKS, 3, 0.3, 0.9) + STALKS.over(
        _flanks(kite(0.75, 0.5, STALKS.middle), 18, 35, 0.35, 0.05), -0.2, 0.9
    )
    for x, z in _spots(9, random):
        height = random.uniform(1.15, 1.65)
        stem = blade(height, 0.13, STALKS.middle).two_faced().turned(y=35).at(z=-0.03)
        leaves = leaf.at(y=height - 0.8).turned(y=random.uniform(0, 360))
        flower = head.turned(x=-random.uniform(25, 45)).at(y=height) + stem + leaves.mottled(0.15)
        near += flower.turned(y=random.uniform(-35, 35)).at(x, 0, z)
    face = kite(0.66, 0.66, PETAL, 0.5).at(y=-0.33) + blade(0.26, 0.3, SEEDS).at(0, -0.1, 0.02)
    face += blade(0.6, 0.66, PETAL).at(y=-0.25).turned(y=180)
    middle = _ridges(STALKS, 2, 1.1, 1.5)
    middle += join(face.turned(x=-40).at(x, 1.3, z * 0.85) for x, z in _spots(8, random))
    far = _ridge(Tones(STALKS.under, STALKS.middle, srgb("#DCC236")), 1.2, 1.2)
    return plant("sunflowers", near, {14: middle, 40: far}, sway=0.05, vary=0.04)


def _spots(count: int, random: Random) -> Iterator[tuple[float, float]]:
    """Places along three rows."""
    each = -(-count // 3)
    for i in range(count):
        yield 3 * (i // 3 + random.uniform(0.2, 0.8)) / each - 1.5, i % 3 - 1 + random.uniform(-0.2, 0.2)


def _ridges(colours: Tones, rows: int, height: float, top: float) -> Shape:
    half = 1.5 / rows * (1 + 0.3 / height)  # so that neighbours meet at the ground
    section = [(-0.3, -half), (height, 0), (-0.3, half)]
    skin = loft([[(x, y, z) for y, z in section] for x in (-1.5, 1.5)], colours.middle)
    ridge = Shape(tuple(face for face in skin.faces if max(c.y for c in face.corners) > 0))
    return colours.over(join(ridge.at(z=3 * (i + 0.5) / rows - 1.5) for i in range(rows)), -0.3, top)


def _ridge(colours: Tones, height: float, top: float) -> Shape:
    """One ridge for the whole patch, so that a distant field still has rows."""
    side = polygon([(-1.5, -0.3, 2), (1.5, -0.3, 2), (1.5, height, 0), (-1.5, height, 0)], colours.middle)
    end = polygon([(1.5, -0.3, 2), (1.5, -0.3, -2), (1.5, height, 0)], colours.middle)
    return colours.over((side + end).around(2), -0.6, top)


def _flanks(leaf: Shape, count: int, lean: float, out: float, y: float) -> Shape:
    """Leaves that lean on both sides of each ridge, and hide its straight edges."""
    random = Random(7)
    each = count // 6
    return join(
        leaf.scaled(random.uniform(0.75, 1.15))
        .turned(x=-lean * random.uniform(0.6, 1.2), y=random.uniform(-62, 62))
        .at(3 * (i + random.uniform(0.2, 0.8)) / each - 1.5, y, out * random.uniform(0.9, 1.3))
        .turned(y=side)
        .at(z=row)
        for row in (-1, 0, 1)
        for side in (0, 180)
        for i in range(each)
    )


def _leaves(count: int, length: float) -> Shape:
    random = Random(5)
    leaves = join(
        kite(length, length * 0.75, SOY.middle)
        .turned(x=-random.uniform(45, 80), y=137 * i)
        .at(x, random.uniform(0.36, 0.52) - abs(z - round(z)) * 0.5, z)
        for i, (x, z) in enumerate(_spots(count, random))
    )
    return SOY.over(leaves, -0.2, 0.72).mottled(0.12)


RECIPES = [wheat, soy, sunflowers]
