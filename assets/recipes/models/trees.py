"""Broad-leaved trees. Each crown begins above head height, so that only the trunk is in the way."""

from collections.abc import Sequence
from random import Random

from recipes.kit.foliage import SQUASH, Lump, Tones, cone, crown, dome, kite, surface, tones
from recipes.kit.joinery import bead
from recipes.kit.nodes import Node, emitter
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import lathe, strut
from recipes.palette import Colour, srgb

GREEN = tones("#2C6650", "#5A9E48", "#B4D660")
BLOSSOM = tones("#B0648F", "#F3A3C0", "#FFE6E6")
AUTUMN = tones("#A0432F", "#E58232", "#FBCB52")
BIRCH = tones("#55904E", "#A3C650", "#E8EB80")
POPLAR = tones("#2B5F4C", "#589646", "#B9CF58")
ORCHARD = tones("#35704A", "#6DAE4B", "#C0DF72")
WILLOW = tones("#3F7D5C", "#84B863", "#D0E38A")
BARK = srgb("#86603F")
DARK_BARK = srgb("#6B4A40")
PALE_BARK = srgb("#F1ECDF")
APPLE = srgb("#EE4B36")
TREE = {"vegetation": True, "sway": 0.012, "vary": 0.12}


def tree() -> Node:
    lumps = [(0, 5.3, 0, 1.8), (1.45, 4.1, 0.5, 1.5), (-1.4, 4.2, 0.7, 1.45), (-0.1, 4, -1.45, 1.55)]
    lumps += [(0.1, 3.5, 1.55, 1.1), (1.4, 5, -1.1, 1.05), (-1.8, 3.4, -0.7, 1)]
    return _broadleaf("tree", lumps, GREEN, _trunk(0.27, lumps, BARK), BARK)


def blossom_tree() -> Node:
    lumps = [(0, 4.4, 0, 1.55), (1.6, 3.6, 0.3, 1.35), (-1.55, 3.7, 0.6, 1.3), (-0.2, 3.6, -1.55, 1.35)]
    lumps += [(0.2, 3.3, 1.7, 1.05), (1.5, 3.2, -1.4, 0.85), (-2, 3, -0.8, 0.85)]
    return _broadleaf("blossom_tree", lumps, BLOSSOM, _trunk(0.21, lumps, DARK_BARK), DARK_BARK)


def autumn_tree() -> Node:
    lumps = [(0.1, 4.9, 0, 1.7), (1.2, 3.7, 0.5, 1.35), (-1.25, 3.9, 0.5, 1.35), (0, 3.7, -1.25, 1.35)]
    lumps += [(-0.1, 6.3, 0.1, 1.15), (0, 3.2, 1.35, 0.95), (0.9, 5.3, -0.9, 0.95)]
    return _broadleaf("autumn_tree", lumps, AUTUMN, _trunk(0.24, lumps, DARK_BARK), DARK_BARK)


def birch() -> Node:
    lumps = [(0.1, 5.7, 0, 1.3), (0.95, 4.4, 0.3, 1.1), (-0.85, 4.7, 0.4, 1.05), (-0.1, 4.2, -0.9, 1)]
    lumps += [(-0.1, 6.9, 0.1, 0.85), (-0.9, 3.4, 0.3, 0.7)]
    trunk = lathe([(0.2, -0.6), (0.08, 5)], PALE_BARK, 5, caps=False)
    scar = kite(0.2, 0.08, DARK_BARK).at(y=-0.1).turned(z=90)
    heights = [0.3 + 0.3 * i for i in range(10)]
    trunk += join(scar.at(0, y, 0.158 - 0.0174 * y).turned(y=144 * i) for i, y in enumerate(heights))
    trunk += strut((0, 2.3, 0), lumps[5][:3], 0.05, PALE_BARK, 3)
    return _broadleaf("birch", lumps, BIRCH, trunk, PALE_BARK)


def poplar() -> Node:
    lumps = [(0, 2.35, 0, 1.35), (0.55, 1.75, 0.3, 0.95), (-0.55, 1.85, 0.3, 0.95), (0, 1.8, -0.6, 0.95)]
    lumps += [(0.1, 3.35, 0.05, 1.05), (-0.05, 4.2, 0, 0.68)]
    trunk = darker_below(lathe([(0.42, -0.6), (0.22, 0.4), (0.16, 3)], BARK, 5, caps=False), 0, 1)
    return _broadleaf("poplar", lumps, POPLAR, trunk, BARK, stretch=2.25)


def fruit_tree() -> Node:
    lumps = [(0, 3.7, 0, 1.4), (1, 2.95, 0.4, 1.1), (-1, 3, 0.5, 1.1), (0, 2.95, -1.05, 1.15)]
    apples = join(bead(0.17, APPLE).turned(y=40 * i).at(*p) for i, p in enumerate(surface(lumps, 14)))
    return _broadleaf("fruit_tree", lumps, ORCHARD, _trunk(0.19, lumps, BARK) + apples, BARK, corners=21)


def willow() -> Node:
    random = Random(3)
    lumps = [(0, 5.1, 0, 1.8), (1.45, 4.4, 0.6, 1.45), (-1.35, 4.4, 0.8, 1.45), (-0.1, 4.4, -1.5, 1.5)]
    fronds = Shape()
    for x, y, z, radius in lumps[1:]:
        heading = {0.6: 68, 0.8: -60, -1.5: 184}[z]
        for i in range(9):
            frond = kite(random.uniform(3, 4.1), 0.85, WILLOW.middle, 0.28).two_faced().turned(x=174)
            fronds += frond.at(0, 0.45, radius * 0.84).turned(y=heading + 26 * (i - 4)).at(x, y, z)
    leaves = crown(lumps, WILLOW, 18) + WILLOW.over(fronds.mottled(0.1), -1, 8).mottled(0.12)
    bell = WILLOW.over(dome(WILLOW.middle).scaled(3, 3.2, 3).at(y=3.1), 0, 6.5)
    curtain = WILLOW.over(lathe([(3, 1.4), (2.6, 4.4)], WILLOW.middle, 8, caps=False).smoothed(), -1, 8)
    stem = cone(0.45, -0.6, 6, DARK_BARK, 3)
    trunk = lathe([(0.65, -0.6), (0.33, 0.6), (0.28, 4)], DARK_BARK, 5, caps=False)
    children = [Node("leaves", leaves, extras={"solid": False}), emitter("birds", (0, 14, 0))]
    far = {30.0: stem + curtain + crown(_merged(lumps), WILLOW, 12), 85.0: stem + bell}
    return Node("willow", darker_below(trunk, 0, 1), children, extras=TREE, far=far)


def _trunk(radius: float, lumps: Sequence[Lump], bark: Colour) -> Shape:
    """A flared bole that forks into the first three lumps round the topmost."""
    fork = max(1.85, lumps[1][1] - 1.9)
    bole = lathe(
        [(radius * 2.2, -0.6), (radius * 1.1, 0.45), (radius * 0.75, fork + 1.2)], bark, 5, caps=False
    )
    limbs = join(strut((0, fork, 0), lump[:3], radius * 0.48, bark, 3) for lump in lumps[1:4])
    return darker_below(bole + limbs, -0.2, 1)


def _merged(lumps: Sequence[Lump]) -> list[Lump]:
    """The first four lumps, swollen to stand for them all."""
    return [(x, y, z, radius * 1.06) for x, y, z, radius in lumps[:4]]


def _broadleaf(
    name: str,
    lumps: Sequence[Lump],
    colours: Tones,
    trunk: Shape,
    bark: Colour,
    stretch: float = 1,
    corners: int = 27,
) -> Node:
    low = min(y - radius * SQUASH for _, y, _, radius in lumps) * stretch
    high = max(y + radius * SQUASH for _, y, _, radius in lumps) * stretch
    reach = max(abs(x) + radius for x, _, _, radius in lumps) * 0.92
    stem = cone(reach * 0.17, -0.6, high * 0.85, bark, 3)
    mass = dome(colours.middle).scaled(reach, (high - low) * 0.56, reach).at(y=low + (high - low) * 0.38)
    far = {
        30.0: stem + crown(_merged(lumps), colours, 12).scaled(1, stretch, 1),
        85.0: stem + colours.over(mass, low - 0.3, high),
    }
    return Node(name, trunk + crown(lumps, colours, corners).scaled(1, stretch, 1), extras=TREE, far=far)


RECIPES = [tree, blossom_tree, autumn_tree, birch, poplar, fruit_tree, willow]
