"""Test points and printed tags for a device's close-up. Each faces the front and stands on z = 0."""

from recipes.kit.decals import coats
from recipes.kit.hardware import dial
from recipes.kit.markings import lettering
from recipes.kit.shape import Shape
from recipes.kit.solids import plate
from recipes.palette import GOLD, INK, WHITE, Colour


def probe_post(radius: float) -> Shape:
    """A brass pin in a white collar, whose tip is at z = 2 * radius."""
    collar = [(radius, 0, WHITE), (radius, radius * 0.7, WHITE), (radius * 0.55, radius * 0.7, GOLD)]
    return dial([*collar, (radius * 0.55, radius * 1.8, GOLD), (0, radius * 2, GOLD)], 8)


def printed_tag(words: str, size: float, paper: Colour = WHITE, ink: Colour = INK) -> Shape:
    """It is as wide as its words."""
    text = lettering(words, size, ink)
    width = 2 * max(corner.x for face in text.faces for corner in face.corners)
    return coats(plate(width + size * 0.5, size * 1.1, paper), text)
