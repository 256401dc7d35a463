"""What has gone wrong with a broken part. Its own colours still show, so its spare is known by sight."""

from math import cos, sin, tau
from random import Random

from mathutils import Vector

from recipes.kit.decals import COAT, blotch, flat, stroke
from recipes.kit.hardware import hose, spun
from recipes.kit.shape import Point, Shape, join
from recipes.kit.solids import Outline, strut
from recipes.palette import COPPER, RUST, SOOT, STONE, WHITE, Colour, mix, srgb

CHAR = srgb("#2B2426")
EMBER = srgb("#FF9A2E")
BRIGHT_RUST = srgb("#DE8440")


def faded(shape: Shape, amount: float = 0.3) -> Shape:
    return shape.painted(lambda _point, colour: mix(colour, mix(STONE, RUST, 0.35), amount))


def stained(shape: Shape, centre: Point, reach: float, stain: Colour = SOOT) -> Shape:
    """A stain that is deepest at `centre` and gone at `reach` from it."""
    return shape.painted(lambda point, c: mix(c, stain, 1.7 * (1 - (point - Vector(centre)).length / reach)))


def rust_patch(radius: float, seed: int, edge: Colour = BRIGHT_RUST, heart: Colour = RUST) -> Shape:
    return blotch(radius, edge, seed).at(z=COAT / 2) + blotch(radius * 0.6, heart, seed + 1).at(z=COAT)


def burn(radius: float, seed: int) -> Shape:
    """A burst of soot round a hole that still glows."""
    random = Random(seed)
    rays = [(radius * random.uniform(0.75, 1) * (0.55 if i % 2 else 1), tau * i / 16) for i in range(16)]
    soot = flat([(r * cos(a), r * sin(a)) for r, a in rays], SOOT)
    layers = (soot, blotch(radius * 0.42, EMBER, seed), blotch(radius * 0.3, CHAR, seed))
    return join(layer.at(z=COAT * (1.5 + i / 2)) for i, layer in enumerate(layers))


def fracture(path: Outline, width: float, colour: Colour = CHAR) -> Shape:
    """A crack that runs out to nothing, with a chipped edge that catches the light."""
    edge = stroke(path, width, WHITE, taper=0.9).at(width * 0.3, -width * 0.3, COAT * 3)
    return edge + stroke(path, width, colour, taper=0.9).at(z=COAT * 3.5)


def frayed_wire(points: list[Point], radius: float, colour: Colour) -> Shape:
    end = Vector(points[-1])
    along = (end - Vector(points[-2])).normalized() * radius * 4
    splays = ((2, 0, 0), (-2, 1, 0), (0, -1.5, 1.5))
    strands = (
        strut(end - along / 4, end + along + Vector(s) * radius, radius / 2.4, COPPER, 3) for s in splays
    )
    return hose(points, radius, colour, sides=4) + join(strands)


def drip(height: float, colour: Colour) -> Shape:
    """A drop that hangs from the origin."""
    profile = [(0, -1, colour), (0.27, -0.88, colour), (0.3, -0.62, colour), (0.04, 0, colour)]
    return spun(profile, 6).scaled(height)
