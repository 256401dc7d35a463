"""Brass and steel for things that tick: wheels, screws and notes. Each faces the front."""

from math import cos, sin, tau

from recipes.kit.decals import dot, flat, stroke
from recipes.kit.shape import Shape, join
from recipes.kit.solids import loft, plate
from recipes.palette import Colour, shade, srgb

BRASS, OLD_BRASS = srgb("#EDBE58"), srgb("#A67C38")
ENGRAVED = 0.0006  # metres between the layers of print on a small part


def engraved(*layers: Shape) -> Shape:
    return join(layer.at(z=ENGRAVED * number) for number, layer in enumerate(layers, 1))


def gear(radius: float, depth: float, teeth: int, colour: Colour = BRASS) -> Shape:
    """Its face is at the origin, and it has no back."""
    root = radius * (1 - min(3.4 / teeth, 0.2))
    tooth = ((root, -0.34), (radius, -0.15), (radius, 0.15), (root, 0.34))
    spokes = [(reach, tau * (i + along) / teeth) for i in range(teeth) for reach, along in tooth]
    outline = [(r * cos(a), r * sin(a)) for r, a in spokes]
    edge = loft([[(x, y, z) for x, y in outline] for z in (-depth, 0)], shade(colour, 0.6), caps=False)
    return edge.smoothed() + flat(outline, colour)


def quaver(height: float, colour: Colour) -> Shape:
    head = dot(0.2, colour, 8).scaled(1.2, 0.9, 1).turned(z=20).at(-0.16, -0.32)
    flag = stroke([(0.04, 0.46), (0.3, 0.24), (0.3, -0.02)], 0.16, colour, taper=0.7)
    return (head + plate(0.09, 0.8, colour).at(0.03, 0.1) + flag).scaled(height)
