"""Roofs of several shapes, each made to fit a block of walls."""

from itertools import pairwise
from math import atan2, degrees
from random import Random

from mathutils import Vector, geometry

from recipes.kit.building import NOTHING, Detail
from recipes.kit.shading import darker_below
from recipes.kit.shape import Point, Shape, join, polygon
from recipes.kit.solids import loft, strut
from recipes.kit.walls import DRESSING, SANDSTONE, Block, flat, rectangle, sleeve
from recipes.palette import TIMBER, Colour, mix, shade, srgb

TERRACOTTA = srgb("#CC6A45")
RUSSET = srgb("#BE5D42")
APRICOT = srgb("#DB8551")
SLATE = srgb("#66819E")
VERDIGRIS = srgb("#5FAE9C")
NEW_TILE = srgb("#F0B07A")

SOFFIT = srgb("#D8A877")
THICKNESS = 0.18


def slope(detail: Detail, corners: list[Point], colour: Colour, course: float = 0.62) -> Shape:
    """Patched courses of tiles. The corners go anticlockwise from the left of the eaves."""
    left, right, top_right, top_left = map(Vector, corners)
    if detail is not Detail.NEAR:
        return darker_below(polygon(corners, shade(colour, 1.03)), left.y, top_left.y, 0.8)
    lift = geometry.normal([left, right, top_right]) * 0.06
    rows = max(1, round(((top_left + top_right - left - right) / 2).length / course))
    random, tiles = Random(round(left.x * 31 + left.z * 17)), []
    for row in range(rows):
        a, b = left.lerp(top_left, row / rows), right.lerp(top_right, row / rows)
        d, c = left.lerp(top_left, (row + 1) / rows), right.lerp(top_right, (row + 1) / rows)
        length, tone = (b - a).length, shade(colour, 0.86 + 0.2 * row / rows)
        patch = random.uniform(0.08, 0.8)
        cuts = [0, patch, patch + random.uniform(0.45, 1) / length, 1] if length > 4.5 else [0, 1]
        for i, (start, end) in enumerate(pairwise(cuts)):
            tint = shade(tone, random.uniform(0.93, 1.07))
            if i == 1:
                tint = random.choice((mix(tone, NEW_TILE, 0.3), shade(tone, 0.76), shade(tone, 1.2)))
            edge = [a.lerp(b, start) + lift, a.lerp(b, end) + lift]
            tiles.append(polygon([*edge, d.lerp(c, end), d.lerp(c, start)], tint))
        tiles.append(polygon([a, b, b + lift, a + lift], shade(colour, 0.78)))
    return join(tiles)


def pitch(
    detail: Detail, width: float, eaves: Point, top: Point, colour: Colour, trim: Colour = TIMBER
) -> Shape:
    """A slope that falls to the front, with its underside and its bargeboards."""
    x, (_, low, front), (_, high, back) = width / 2, eaves, top
    corners = [(-x, low, front), (x, low, front), (x, high, back), (-x, high, back)]
    under = [(x, y - THICKNESS, z) for x, y, z in corners]
    over = [(x, y + detail.pick(0.12, 0, 0), z) for x, y, z in corners]
    verge = polygon([under[1], under[2], corners[2], corners[1]], trim)
    verge += detail.fine(polygon([corners[1], corners[2], over[2], over[1]], colour).two_faced())
    fascia = polygon([under[0], under[1], corners[1], corners[0]], trim)
    soffit = polygon(under[::-1], SOFFIT)
    return slope(detail, corners, colour) + detail.coarse(verge.both_sides()) + detail.fine(soffit, fascia)


def gabled(
    block: Block,
    rise: float,
    colour: Colour,
    *,
    facing: bool = False,
    eaves: float = 0.5,
    verge: float = 0.4,
    trim: Colour = TIMBER,
    sunny: Shape = NOTHING,
    shady: Shape = NOTHING,
) -> Shape:
    """The ridge runs left to right, or front to back if the gable is `facing` the street.

    `sunny` is laid in the middle of the front or right slope, and `shady` on the other.
    """
    length, span = (block.depth, block.width) if facing else (block.width, block.depth)
    detail, z, ridge = block.detail, span / 2, rise + THICKNESS
    side = pitch(
        detail, length + 2 * verge, (0, THICKNESS - eaves * rise / z, z + eaves), (0, ridge, 0), colour, trim
    )
    gable = flat([(-z, 0), (z, 0), (0, rise)], block.under_eaves).at(z=length / 2).turned(y=90)
    end = length / 2 + verge
    cap = detail.fine(strut((-end, ridge + 0.03, 0), (end, ridge + 0.03, 0), 0.15, shade(colour, 1.15)))
    roof = (side + gable).around(2) + cap + _laid(sunny, shady, z, rise)
    return roof.turned(y=90 if facing else 0).at(y=block.height)


def hipped(block: Block, rise: float, colour: Colour, eaves: float = 0.55, sunny: Shape = NOTHING) -> Shape:
    """The ridge runs left to right, and on a square block it closes to a point."""
    detail, width, depth = block.detail, block.width + 2 * eaves, block.depth + 2 * eaves
    # From far there is no fascia, so the slopes come down to the walls.
    low = rectangle(width, depth, detail.pick(THICKNESS, THICKNESS, 0))
    high = rectangle(width - depth, 0, rise + THICKNESS)
    roof = skirt(detail, low, high, colour) + _laid(sunny, NOTHING, depth / 2, rise)
    soffit = polygon(rectangle(width, depth, 0)[::-1], SOFFIT)
    roof += detail.coarse(soffit, sleeve(width, depth, 0, THICKNESS, DRESSING))
    if width > depth:
        roof += detail.fine(strut(high[0], high[1], 0.15, shade(colour, 1.15)))
    return roof.at(y=block.height)


def skirt(detail: Detail, low: list[Point], high: list[Point], colour: Colour) -> Shape:
    """Slopes between two rings, with capping on the hips."""
    slopes = join(slope(detail, [low[i - 1], low[i], high[i], high[i - 1]], colour) for i in range(len(low)))
    hips = (strut(a, b, 0.14, shade(colour, 1.15)) for a, b in zip(low, high, strict=True))
    return slopes + detail.fine(*hips)


def terrace(block: Block, floor: Colour, parapet: float = 0.6) -> Shape:
    """A flat roof inside a low wall."""
    width, depth, y = block.width, block.depth, block.height
    deck = polygon(rectangle(width, depth, y), floor)
    outside = sleeve(width + 0.2, depth + 0.2, y - 0.1, y + parapet, DRESSING)
    steps = ((0.2, parapet), (-0.4, parapet), (-0.4, 0))
    inside = loft([rectangle(width + out, depth + out, y + up) for out, up in steps], DRESSING, caps=False)
    lip = loft([rectangle(width + out, depth + out, y - 0.1) for out in (0, 0.2)], SANDSTONE, caps=False)
    return deck + block.detail.coarse(outside) + block.detail.fine(inside, lip)


def _laid(front: Shape, back: Shape, run: float, rise: float) -> Shape:
    def lay(shape: Shape) -> Shape:
        return shape.at(z=0.13).turned(x=degrees(atan2(rise, run)) - 90).at(0, rise / 2 + THICKNESS, run / 2)

    return lay(front) + lay(back).turned(y=180)
