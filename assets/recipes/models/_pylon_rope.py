"""The pylon's hauling rope: a chain of straight lengths, which rest as a speck in the footing."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, sin, tau

from mathutils import Vector

from recipes.kit.clips import Move, Pose
from recipes.kit.nodes import Node
from recipes.kit.shape import Shape, join, polygon
from recipes.palette import OCHRE, PLANK, mix

RADIUS = 0.024
LENGTHS = 24

_STOWED, _SPECK = Vector((0, 0.06, 0)), 0.001
_STRANDS = (mix(OCHRE, PLANK, 0.2), mix(OCHRE, PLANK, 0.9))


def lengths() -> list[Node]:
    return [Node(f"rope_{i}", _length(), position=tuple(_STOWED), size=_SPECK) for i in range(LENGTHS)]


def laid(path: Sequence[Vector], girth: float) -> Pose:
    """Along a path of `LENGTHS` legs. With no girth it is stowed."""
    if girth <= 0:
        return {f"rope_{i}": Move(size=(_SPECK,) * 3) for i in range(LENGTHS)}
    pose = {}
    for i, (start, end) in zip(range(LENGTHS), pairwise(path), strict=True):
        leg = end - start
        overlap = leg.normalized() * RADIUS / 2  # closes the outside of a bend
        size = (girth, girth, leg.length + RADIUS)
        pose[f"rope_{i}"] = Move(Vector((0, 0, 1)).rotation_difference(leg), start - overlap - _STOWED, size)
    return pose


def _length() -> Shape:
    """A metre along Z, of two strands that make one turn."""

    def corner(side: int, level: int) -> tuple[float, float, float]:
        angle = tau * (side + level) / 4
        return RADIUS * cos(angle), RADIUS * sin(angle), level / 4

    return join(
        polygon(corners, _STRANDS[side % 2], smooth=True)
        for side in range(4)
        for level in range(4)
        for corners in (
            (corner(side, level), corner(side + 1, level), corner(side, level + 1)),
            (corner(side + 1, level), corner(side + 1, level + 1), corner(side, level + 1)),
        )
    )
