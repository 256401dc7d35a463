"""Broad-leaved trees. Each crown begins above head height, so that only the trunk is in the way."""

from collections.abc import Sequence
from math import atan2, degrees

from recipes.kit.foliage import SQUASH, Lump, Tones, cone, crown, faceted, kite, mound, surface, tones
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import lathe, strut
from recipes.palette import Colour, srgb

GREEN = tones("#2E6B58", "#539A48", "#AFD25A")
BLOSSOM = tones("#CC7398", "#FBA9BF", "#FFE4DC")
AUTUMN = tones("#B4492F", "#EC8833", "#FBCB52")
BIRCH = tones("#55904E", "#A3C650", "#E8EB80")
POPLAR = tones("#2B5F4C", "#589646", "#B9CF58")
ORCHARD = tones("#316B4C", "#62A446", "#B9D765")
BARK = srgb("#86603F")
DARK_BARK = srgb("#7A5646")
PALE_BARK = srgb("#F1ECDF")
APPLE = srgb("#EE4B36")
TRIANGLES = 256
TREE = {"vegetation": True, "sway": 0.012, "vary": 0.12}


def tree() -> Node:
    lumps = [(0, 4.9, 0, 1.95), (1.3, 3.7, 0.5, 1.6), (-1.25, 3.8, 0.7, 1.55), (-0.1, 3.7, -1.25, 1.65)]
    lumps += [(0.1, 3.15, 1.45, 1.2), (1.3, 4.5, -1, 1.2), (-1.55, 3.2, -0.7, 1.15)]
    return _broadleaf("tree", lumps, GREEN, _trunk(0.3, lumps, BARK), BARK)


def blossom_tree() -> Node:
    lumps = [(0, 4.2, 0, 1.75), (1.4, 3.35, 0.4, 1.45), (-1.35, 3.45, 0.65, 1.4), (-0.1, 3.35, -1.4, 1.45)]
    lumps += [(0.1, 3.1, 1.55, 1.15), (1.4, 3.1, -1.15, 1.05), (-1.65, 2.95, -0.75, 1.05)]
    return _broadleaf("blossom_tree", lumps, BLOSSOM, _trunk(0.21, lumps, DARK_BARK), DARK_BARK)


def autumn_tree() -> Node:
    lumps = [(0, 5, 0, 1.8), (1.05, 3.5, 0.45, 1.45), (-1.05, 3.7, 0.5, 1.45), (0, 3.5, -1.05, 1.5)]
    lumps += [(-0.25, 6.05, 0.1, 1.25), (0, 3.05, 1.2, 1.1), (1, 4.7, -0.75, 1.1)]
    return _broadleaf("autumn_tree", lumps, AUTUMN, _trunk(0.24, lumps, DARK_BARK), DARK_BARK)


def birch() -> Node:
    lumps = [(0.05, 5.6, 0, 1.35), (0.75, 4.2, 0.3, 1.15), (-0.65, 4.55, 0.4, 1.15), (-0.05, 4.1, -0.7, 1.15)]
    lumps += [(-0.15, 6.55, 0.1, 0.95), (-0.65, 3.45, 0.35, 0.9)]
    trunk = lathe([(0.2, -0.6), (0.08, 5)], PALE_BARK, 5, caps=False)
    scar = kite(0.2, 0.08, DARK_BARK).at(y=-0.1).turned(z=90)
    heights = [0.3 + 0.3 * i for i in range(10)]
    trunk += join(scar.at(0, y, 0.158 - 0.0174 * y).turned(y=144 * i) for i, y in enumerate(heights))
    trunk += strut((0, 2.3, 0), lumps[5][:3], 0.05, PALE_BARK, 3)
    return _broadleaf("birch", lumps, BIRCH, trunk, PALE_BARK)


def poplar() -> Node:
    lumps = [(0, 3.1, 0, 1.2), (0.45, 1.85, 0.25, 1.05), (-0.45, 2, 0.25, 1.05), (0, 1.9, -0.45, 1.05)]
    lumps += [(0.08, 3.9, 0.05, 0.82), (0.45, 2.6, -0.3, 0.9)]
    trunk = darker_below(lathe([(0.42, -0.6), (0.22, 0.4), (0.16, 3)], BARK, 5, caps=False), 0, 1)
    return _broadleaf("poplar", lumps, POPLAR, trunk, BARK, stretch=2.25)


def fruit_tree() -> Node:
    lumps = [(0, 3.7, 0, 1.5), (0.9, 2.95, 0.4, 1.2), (-0.9, 3, 0.5, 1.2), (0, 2.95, -0.95, 1.25)]
    apple = lathe([(0.16, 0), (0, 0.1)], APPLE, 6, caps=False).smoothed().turned(x=90)
    apples = join(apple.turned(y=degrees(atan2(p.x, p.z))).at(*p) for p in surface(lumps, 17))
    return _broadleaf("fruit_tree", lumps, ORCHARD, _trunk(0.2, lumps, BARK) + apples, BARK, corners=22)


def _trunk(radius: float, lumps: Sequence[Lump], bark: Colour) -> Shape:
    """A flared bole that forks into the first three lumps round the topmost."""
    fork = max(1.85, lumps[1][1] - 1.9)
    bole = lathe(
        [(radius * 2.2, -0.6), (radius * 1.1, 0.45), (radius * 0.75, fork + 1.2)], bark, 5, caps=False
    )
    limbs = join(strut((0, fork, 0), lump[:3], radius * 0.48, bark, 3) for lump in lumps[1:4])
    return darker_below(bole + limbs, -0.2, 1)


def _clumps(lumps: Sequence[Lump], colours: Tones, low: float, high: float, reach: float) -> Shape:
    """A core, and three lumps that lean out of it. Their open backs are hidden in the core."""
    half = (high - low) * 0.46
    core = mound(19, colours.middle).scaled(reach * 0.76, half, reach * 0.76).at(y=high - half)
    clumps = colours.over(core, low + 0.3, high)
    for x, y, z, radius in lumps[1:4]:
        lump = mound(13 if z > 0 else 12, colours.middle).turned(x=80, y=degrees(atan2(x, z)))
        lump = lump.scaled(radius, radius * SQUASH, radius).at(x * 0.95, y - 0.15, z * 0.95)
        clumps += colours.over(lump, y - radius, y + radius * 1.25)
    return clumps


def _broadleaf(
    name: str,
    lumps: Sequence[Lump],
    colours: Tones,
    trunk: Shape,
    bark: Colour,
    stretch: float = 1,
    corners: int = 26,
) -> Node:
    low = min(y - radius * SQUASH for _, y, _, radius in lumps)
    high = max(y + radius * SQUASH for _, y, _, radius in lumps)
    reach = max(abs(x) + radius for x, _, _, radius in lumps)
    stem = cone(reach * 0.16, -0.6, high * stretch * 0.8, bark, 3)
    whole = (
        mound(19, colours.middle).scaled(reach * 0.9, (high - low) * 0.53, reach * 0.9).at(y=(low + high) / 2)
    )
    far = {
        30.0: stem + _clumps(lumps, colours, low, high, reach).scaled(1, stretch, 1),
        85.0: stem + colours.over(whole, low, high).scaled(1, stretch, 1),
    }
    spare = TRIANGLES - sum(len(face.corners) - 2 for face in trunk.faces)
    leaves = faceted(crown(lumps, colours, corners, spare)).scaled(1, stretch, 1)
    return Node(name, trunk + leaves, extras=TREE, far=far)


RECIPES = [tree, blossom_tree, autumn_tree, birch, poplar, fruit_tree]
