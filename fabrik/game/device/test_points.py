"""A test point for a part whose model has no node for one."""

from fabrik.game.controls.mount import Extent, nearest_axis
from fabrik.game.geometry import Vec

_GAP = 0.055  # of what is in view


def beside(part: Extent, others: list[Extent], outward: Vec, in_view: float) -> Vec:
    """To its right, or else where there is more room, so that the pointer can be on either."""
    out = nearest_axis(outward)
    right = Vec(0.0, 1.0, 0.0).cross(out) if not out.y else Vec(1.0, 0.0, 0.0)
    up, gap = out.cross(right), _GAP * in_view

    def room(point: Vec) -> float:
        gaps = (
            max(abs((point - each.centre).dot(axis)) - each.along(axis) / 2 for axis in (right, up))
            for each in others
            if each.centre != part.centre
        )
        return round(min([1.5 * gap, *gaps]), 4)

    ways = right, right * -1, up, up * -1
    return max((part.centre + way * (max(part.along(way) / 2, 0.7 * gap) + gap) for way in ways), key=room)
