"""The lake: a level sheet that runs a little under the shore, coloured by its depth."""

from itertools import pairwise

from mathutils import Vector

from recipes.kit.nodes import Node
from recipes.kit.shape import Face, Shape
from recipes.palette import WATER, Colour, mix, srgb
from recipes.town import land, shore
from recipes.town.geometry import Spot

# The colour at each depth.
DEPTHS = (
    (0, srgb("#9FEBCB")),
    (0.12, srgb("#84E0C6")),
    (0.55, srgb("#62CDBF")),
    (1.3, WATER),
    (2.5, srgb("#3590AE")),
)


def lake() -> Node:
    spots = [spot for inland in (0, -0.55) for spot in shore.ring(inland, land.SHORE_POINTS)]
    spots += shore.ring(1.2, 40) + shore.ring(-2.5, 40) + shore.ring(-6, 30) + shore.ring(-12, 16)
    spots += [*shore.ring(-20, 6), shore.CENTRE, shore.ISLET]
    spots += [spot for inland in (0, -0.55, -2.5) for spot in shore.islet_ring(inland, 10)]
    spots, triangles = land.triangulated(spots)
    corners, colours = [Vector((x, shore.LEVEL, z)) for x, z in spots], [_colour(spot) for spot in spots]
    wet = (t for t in triangles if min(shore.inland(spots[i]) for i in t) < 0.5)
    faces = (Face(tuple(corners[i] for i in t), tuple(colours[i] for i in t), smooth=True) for t in wet)
    return Node("lake", Shape(tuple(faces)), extras={"water": True, "solid": False, "shadow": False})


def _colour(spot: Spot) -> Colour:
    depth = shore.LEVEL - shore.bank(spot)
    for (shallow, pale), (deep, dark) in pairwise(DEPTHS):
        if depth < deep:
            return mix(pale, dark, (depth - shallow) / (deep - shallow))
    return DEPTHS[-1][1]


RECIPES = [lake]
