"""A wider view of a device that has come apart, for a player who has no room to step back from it."""

import math

from fabrik.game.geometry import Vec, facing
from fabrik.game.repair.work import RepairWork

_WIDEST = math.radians(110)
_BULK = 1.3  # a piece's corners reach beyond its radius
_WIDE_BY = 0.12  # metres of spread, by which the view has widened


def slopes_of(work: RepairWork, eye: Vec) -> complex:
    """How far its pieces reach across and up from its middle, for each metre ahead of the eye.

    Where the player looks does not count, or the view would swell with each turn of the head.
    """
    if not (work.bench.layout and work.repair.spread):
        return 0j
    towards = work.whole().centre - eye
    ahead, right = facing(towards.yaw, towards.pitch), facing(towards.yaw - math.pi / 2)
    up, across, high = right.cross(ahead), 0.0, 0.0
    for piece in work.bench.pieces:
        offset = work.piece_pose(piece).position - eye
        own, depth = math.atan2(piece.radius * _BULK, offset.length), offset.dot(ahead)
        across = max(across, math.atan2(abs(offset.dot(right)), depth) + own)
        high = max(high, math.atan2(abs(offset.dot(up)), depth) + own)
    slopes = (math.tan(min(each, _WIDEST / 2)) for each in (across, high))
    return complex(*slopes) * min(work.repair.spread / _WIDE_BY, 1.0)


def field_for(slopes: complex, shape: float) -> float:
    """The radians from top to bottom that hold them. `shape` is the view's width over its height."""
    return min(2 * math.atan(max(slopes.imag, slopes.real / shape)), _WIDEST)
