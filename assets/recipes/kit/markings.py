"""Flat things that face the front: lettering and emblems."""

from dataclasses import replace
from math import cos, radians, sin, tau

from recipes.kit.decals import flat, stroke
from recipes.kit.shape import Shape, join
from recipes.kit.solids import Outline, prism
from recipes.kit.stencil import STROKES
from recipes.palette import Colour

PEN = 0.2  # a stroke's width, as a share of a capital's height
CAPITAL = 0.7  # a capital's height, as a share of the line's


def lettering(words: str, size: float, colour: Colour) -> Shape:
    """A centred line of capitals, `size` tall with its margins."""
    line, left = Shape(), 0.0
    for character in words.upper():
        if character not in STROKES:
            raise ValueError(f"cannot letter {words!r}: stencil.py has no {character!r}")
        glyph = join(_inked(path, colour) for path in STROKES[character])
        across = [corner.x for face in glyph.faces for corner in face.corners] or [0, 0.14]
        line += glyph.at(left - min(across))
        left += max(across) - min(across) + 0.12
    return Shape(tuple(replace(face, lettering=True) for face in line.centred().scaled(size * CAPITAL).faces))


def _inked(path: Outline, colour: Colour) -> Shape:
    """Upright and slanting strokes are cut level, so that they stand on the line."""
    (x0, y0), (x1, y1) = path[0], path[-1]
    if len(path) > 2 or abs(y1 - y0) < 0.5:
        return stroke(path, PEN, colour)
    half = PEN * 0.54
    return flat([(x0 - half, y0), (x0 + half, y0), (x1 + half, y1), (x1 - half, y1)], colour)


def arc(radius: float, start: float, end: float, steps: int) -> list[tuple[float, float]]:
    angles = [radians(start + (end - start) * i / steps) for i in range(steps + 1)]
    return [(radius * cos(a), radius * sin(a)) for a in angles]


def lightning(height: float, colour: Colour) -> Shape:
    outline = [(0.14, 0.5), (-0.28, -0.08), (-0.03, -0.08), (-0.14, -0.5), (0.28, 0.1), (0.03, 0.1)]
    return prism(outline, 0.05, colour).scaled(height)


def drop(height: float, colour: Colour) -> Shape:
    return prism([(0, 0.67), *arc(0.33, 150, 390, 10)], 0.06, colour).at(y=-0.17).scaled(height)


def wrench(length: float, colour: Colour) -> Shape:
    jaw = [(x, y + 0.3) for x, y in arc(0.21, 115, 248, 5)]
    half = [(-0.085, 0.3), *jaw, (-0.078, -0.45), (-0.04, -0.5)]
    return prism([*half, *((-x, y) for x, y in reversed(half))], 0.08, colour).scaled(length)


def cog(radius: float, depth: float, colour: Colour, teeth: int = 10) -> Shape:
    tooth = ((0.78, -0.3), (1, -0.16), (1, 0.16), (0.78, 0.3))
    spokes = [(radius * reach, tau * (i + along) / teeth) for i in range(teeth) for reach, along in tooth]
    return prism([(r * cos(a), r * sin(a)) for r, a in spokes], depth, colour)
