"""Bold capitals and figures for rating plates: a few strokes each, so they stay sharp when small."""

from recipes.kit.decals import coats, flat, stroke
from recipes.kit.markings import arc
from recipes.kit.shape import Shape
from recipes.kit.solids import Outline, box, plate
from recipes.palette import INK, WHITE, Colour

WEIGHT = 0.2


def _bowl(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    return [(x + a, y + b) for a, b in arc(radius, start, end, round(abs(end - start) / 42))]


_STEM = [(0.06, 0), (0.06, 1)]
_STROKES: dict[str, list[Outline]] = {
    "1": [[(0.3, 0), (0.3, 1)], [(0.04, 0.72), (0.3, 0.91)]],
    "2": [[*_bowl(0.29, 0.67, 0.23, 170, -40), (0.04, 0.13)], [(-0.03, 0.1), (0.63, 0.1)]],
    "4": [[(0.48, 0), (0.48, 1)], [(0.04, 0.36), (0.45, 1)], [(-0.07, 0.28), (0.7, 0.28)]],
    "5": [[(0.58, 0.9), (0.12, 0.9), (0.08, 0.45)], _bowl(0.28, 0.35, 0.25, 135, -150)],
    "6": [_bowl(0.3, 0.34, 0.24, 180, -202), [(0.07, 0.42), (0.42, 1)]],
    "A": [[(0.02, 0), (0.36, 1)], [(0.7, 0), (0.36, 1)], [(0.14, 0.28), (0.58, 0.28)]],
    "B": [
        _STEM,
        [(0.06, 0.9), *_bowl(0.31, 0.71, 0.19, 90, -90)],
        [(0.06, 0.52), *_bowl(0.34, 0.31, 0.21, 90, -90), (0.06, 0.1)],
    ],
    "F": [_STEM, [(0.06, 0.9), (0.58, 0.9)], [(0.06, 0.5), (0.5, 0.5)]],
    "I": [_STEM],
    "K": [_STEM, [(0.16, 0.46), (0.57, 1)], [(0.6, 0), (0.24, 0.58)]],
    "L": [_STEM, [(0.06, 0.1), (0.56, 0.1)]],
    "R": [_STEM, [(0.06, 0.9), *_bowl(0.32, 0.68, 0.22, 90, -90), (0.06, 0.46)], [(0.58, 0), (0.3, 0.51)]],
    "V": [[(0.36, 0), (0.02, 1)], [(0.36, 0), (0.7, 1)]],
}


def stencilled(words: str, height: float, colour: Colour) -> Shape:
    line, pen = Shape(), 0.0
    for character in words:
        glyph = Shape()
        for path in () if character == " " else _STROKES[character]:
            glyph += _inked(path, colour)
        across = [corner.x for face in glyph.faces for corner in face.corners] or [0, 0.14]
        line += glyph.at(pen - min(across))
        pen += max(across) - min(across) + 0.12
    return line.centred().scaled(height)


def rating_plate(rating: str, width: float, rim: Colour, depth: float = 0.024) -> Shape:
    """A tag that reads the same from the front and from behind."""
    face = coats(plate(width * 0.9, width * 0.4, WHITE), stencilled(rating, width * 0.29, INK))
    return box(width, width / 2, depth, rim, 0.008) + face.at(z=depth / 2).around(2)


def _inked(path: Outline, colour: Colour) -> Shape:
    """Upright and slanting strokes are cut level, so that they stand on the line."""
    (x0, y0), (x1, y1) = path[0], path[-1]
    if len(path) > 2 or abs(y1 - y0) < 0.5:
        return stroke(path, WEIGHT, colour)
    half = WEIGHT * 0.54
    return flat([(x0 - half, y0), (x0 + half, y0), (x1 + half, y1), (x1 - half, y1)], colour)
