"""A head, its face and its hair, made about the middle of the skull."""

from collections.abc import Sequence
from math import cos, sin, tau

from recipes.kit.decals import dot, flat, stroke
from recipes.kit.hardware import ball
from recipes.kit.markings import arc
from recipes.kit.shape import Shape
from recipes.kit.solids import loft
from recipes.palette import INK, RED, WHITE, Colour, mix, shade, srgb
from recipes.people.tailoring import Ring, on_front, stacked

MOUTH = srgb("#6B2A2E")
_SKULL = ((-0.158, 0), (-0.142, 0.075), (-0.1, 0.128), (-0.04, 0.153), (0.03, 0.155), (0.12, 0.125))


def mounted(head: Shape) -> Shape:
    return head.at(0, 1.735, 0.012).bound("head")


def bare(skin: Colour, nose: float = 0.023, *, ears: bool = True) -> Shape:
    """Its top is open, for a hat or a `scalp`."""
    neck = stacked([Ring(y, 0.05, 0.05, skin, -0.012) for y in (-0.225, -0.12)], 8)
    flushed = mix(skin, RED, 0.1)
    ear = ball(0.034, flushed, 6, 3).scaled(0.75, 1, 0.6).turned(y=25).at(0.158, -0.03) if ears else Shape()
    tip = ball(nose, flushed, 8, 3).scaled(1.1, 0.9, 1).at(0, -0.04, 0.153)
    return _skull(skin) + neck + ear.both_sides() + tip


def face(
    skin: Colour, brows: Colour, *, brow: float = 0.011, lashes: bool = False, grin: bool = True
) -> Shape:
    eye = dot(0.017, INK, 10).scaled(1, 1.4, 1).at(0.06, -0.004)
    if lashes:
        eye += flat([(0.066, 0.016), (0.072, 0.002), (0.092, 0.02)], INK)
    eye += stroke([(0.036, 0.043), (0.061, 0.05), (0.088, 0.04)], brow, brows, taper=0.35)
    cheek = dot(0.021, mix(skin, RED, 0.22), 8).scaled(1.15, 0.8, 1).at(0.093, -0.054)
    glints = dot(0.0055, WHITE, 5).at(0.065, 0.006) + dot(0.0055, WHITE, 5).at(-0.055, 0.006)
    mouth, teeth = smile(0.042) if grin else (Shape(), Shape())
    paint = (eye + cheek).both_sides() + mouth.at(y=-0.075), glints + teeth.at(y=-0.075)
    return on_front(_skull(skin), *paint, coat=0.002)


def smile(half: float) -> tuple[Shape, Shape]:
    """An open mouth, and the teeth to paint over it."""
    mouth = flat([*((x, y * 0.8) for x, y in arc(1, 180, 360, 6)), (0, -0.12)], MOUTH)
    teeth = flat([(-0.8, -0.1), (-0.62, -0.34), (0, -0.42), (0.62, -0.34), (0.8, -0.1), (0, -0.18)], WHITE)
    return mouth.scaled(half), teeth.scaled(half)


def hair(colour: Colour, hairline: Sequence[float]) -> Shape:
    """From under the hat down to heights that go evenly round one side, from the brow to the nape."""
    lows = [*hairline, *hairline[-2:0:-1]]
    angles = [tau * i / len(lows) for i in range(len(lows))]

    def level(share: float, radius: float) -> list[tuple[float, float, float]]:
        heights = [low + (0.1 - low) * share for low in lows]
        radii = [radius * (1 - 11 * y * y) for y in heights]
        return [(r * sin(a), y, r * cos(a)) for r, y, a in zip(radii, heights, angles, strict=True)]

    return loft(
        [level(0, 0.13), level(0.04, 0.174), level(0.5, 0.174), level(1, 0.16)], colour, True, caps=False
    )


def scalp(colour: Colour) -> Shape:
    """What closes the `hair` of one who wears no hat."""
    return stacked([Ring(y, r, r, colour) for y, r in ((0.1, 0.1424), (0.148, 0.102), (0.175, 0))], 16)


def painted(*layers: Shape) -> Shape:
    return on_front(_skull(WHITE), *layers, coat=0.002)


def lips(half: float = 0.036, curl: float = 0.012) -> Shape:
    """A shut mouth, as paint."""
    return stroke([(half * x, curl * x * x - 0.09) for x in (-1, -0.5, 0, 0.5, 1)], 0.007, MOUTH)


def eyelids(skin: Colour) -> Shape:
    """Paint that covers the eyes of a `face`."""
    lid = dot(0.023, shade(skin, 0.96), 8).scaled(1, 1.3, 1).at(0.06, -0.004)
    lash = stroke([(0.039, -0.002), (0.06, -0.014), (0.083, -0.002)], 0.007, INK)
    return on_front(_skull(skin), lid.both_sides(), lash.both_sides(), coat=0.0042)


def open_mouth(half: float = 0.04) -> Shape:
    """Paint that covers the `lips`."""
    return on_front(_skull(WHITE), *(layer.at(y=-0.073) for layer in smile(half)), coat=0.0035)


def _skull(skin: Colour) -> Shape:
    return stacked(
        [Ring(y, radius, radius * 0.97, skin, max(0, -y - 0.04) * 0.15) for y, radius in _SKULL], 14
    )
