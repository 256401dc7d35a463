"""The pine, and the clumps of trees that clothe distant hills."""

from math import cos, sin, tau
from random import Random

from recipes.kit.foliage import Tones, cone, mound, tones
from recipes.kit.nodes import Node
from recipes.kit.shading import darker_below
from recipes.kit.shape import Shape, join
from recipes.kit.solids import lathe, loft
from recipes.models.trees import DARK_BARK, GREEN, ORCHARD, POPLAR, TREE

NEEDLES = tones("#275C54", "#3E855B", "#8FBE68")
# Deeper than the trees in town, so that it stands out from a hillside through the haze.
WOODLAND = tones("#245A4A", "#42853F", "#8FBB4C")
GROVE = {"vegetation": True, "solid": False, "vary": 0.14}
# x, z and size, the largest first.
STANDS = [(0.5, -0.5, 1.25), (-6.8, 3, 0.95), (7.2, 3.6, 0.85), (2.5, -7.8, 0.75), (-6, -5.5, 0.62)]


def pine() -> Node:
    tiers = [(2.3, 2.15, 2.7), (1.95, 3.4, 2.5), (1.55, 4.7, 2.3), (1.15, 5.9, 2.1), (0.72, 7.1, 2.1)]
    boughs = join(_boughs(*tier, seed=i) for i, tier in enumerate(tiers))
    trunk = darker_below(lathe([(0.5, -0.6), (0.26, 0.45), (0.18, 3)], DARK_BARK, 5, caps=False), 0, 1)
    stem = cone(0.4, -0.6, 6, DARK_BARK, 3)
    far = {
        30.0: stem + join(_tier(radius * 0.95, y, y + height, 8) for radius, y, height in tiers),
        85.0: stem + _tier(2.2, 2.1, 7, 8) + _tier(1.45, 4.8, 9.2, 8),
    }
    return Node("pine", trunk + boughs, extras=TREE, far=far)


def grove() -> Node:
    stands = zip((WOODLAND, GREEN, WOODLAND, POPLAR, ORCHARD), STANDS, strict=True)
    crowns = [_round(kind).turned(y=50 * x).scaled(size).at(x, 0, z) for kind, (x, z, size) in stands]
    stems = join(cone(0.7, -6, 3, DARK_BARK, 3).scaled(size).at(x, 0, z) for x, z, size in STANDS)
    return Node("grove", join(crowns) + stems, extras=GROVE, far={150: join(crowns[:4]).at(y=-1.2)})


def pine_grove() -> Node:
    # Seven sides is the fewest that shade smoothly, and so share their vertices.
    spire = _tier(3.6, 0.5, 8.6, 7) + _tier(2.5, 4.4, 10.8, 7) + cone(0.7, -6, 2, DARK_BARK, 3)
    near = join(spire.turned(y=40 * x).scaled(size).at(x, 0, z) for x, z, size in STANDS)
    far = join(_tier(3.6, -1.5, 10.6, 7).scaled(size).at(x, 0, z) for x, z, size in STANDS)
    return Node("pine_grove", near, extras=GROVE, far={150: far})


def _round(colours: Tones) -> Shape:
    return colours.over(mound(15, colours.middle).scaled(4.6, 4.2, 4.6).at(y=3), 0.3, 7.5)


def _tier(radius: float, low: float, high: float, sides: int) -> Shape:
    return _lit(cone(radius, low, high, NEEDLES.middle, sides).smoothed(), low, high)


def _boughs(radius: float, low: float, height: float, seed: int) -> Shape:
    """A skirt whose hem is scalloped into drooping points."""
    random = Random(seed)
    count = 16 if radius > 1.3 else 12
    reaches = [
        (0.72, 0.3) if i % 2 else (random.uniform(0.95, 1.08), random.uniform(-0.2, 0)) for i in range(count)
    ]
    hem = [
        (radius * r * sin(tau * i / count), low + y, radius * r * cos(tau * i / count))
        for i, (r, y) in enumerate(reaches)
    ]
    top = loft([hem, [(0, low + height, 0)] * count], NEEDLES.middle, caps=False)
    under = loft([[(0, low + 0.7, 0)] * count, hem], NEEDLES.under, caps=False)
    return (_lit(top, low, low + height) + under).turned(y=37 * seed)


def _lit(tier: Shape, low: float, high: float) -> Shape:
    """Pale at the tips, and dark where the next tier shades it. The highest has nothing over it."""
    hem = 0.45 + low * 0.05
    peak = 1 if high > 9 else 0.1
    return tier.painted(lambda point, _: NEEDLES.at(hem + (peak - hem) * (point.y - low) / (high - low)))


RECIPES = [pine, grove, pine_grove]
