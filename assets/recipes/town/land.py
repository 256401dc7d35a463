"""The shape of the ground, on a grid that is fine in the town and coarse beyond it."""

from bisect import bisect_right
from functools import cache
from math import atan2, cos, dist, exp, sin, tau

from recipes.town import plan

CELL = 3.75
CENTRE = (30.0, 15.0)


def _lines(low: float, high: float) -> list[float]:
    beyond = [CELL * i + 0.75 * i * i for i in range(1, 17)]
    fine = [low + CELL * i for i in range(round((high - low) / CELL) + 1)]
    return [*(low - d for d in reversed(beyond)), *fine, *(high + d for d in beyond)]


XS, ZS = _lines(-90, 150), _lines(-120, 150)


def height(x: float, z: float) -> float:
    """The height of the terrain's mesh, whose cells are cut along the diagonal where x and z both grow."""
    i = min(bisect_right(XS, x), len(XS) - 1) - 1
    j = min(bisect_right(ZS, z), len(ZS) - 1) - 1
    u, v = (x - XS[i]) / (XS[i + 1] - XS[i]), (z - ZS[j]) / (ZS[j + 1] - ZS[j])
    first, last = _relief(XS[i], ZS[j]), _relief(XS[i + 1], ZS[j + 1])
    corner = _relief(XS[i + 1], ZS[j]) if u > v else _relief(XS[i], ZS[j + 1])
    return first + (corner - first) * max(u, v) + (last - corner) * min(u, v)


def unevenness(spot: plan.Spot, radius: float) -> float:
    """How far the ground within `radius` rises or falls from its height at `spot`."""
    return max(abs(height(*plan.step(spot, tau * i / 8, radius)) - height(*spot)) for i in range(8))


def _ramp(value: float, start: float, end: float) -> float:
    t = min(1, max(0, (value - start) / (end - start)))
    return t * t * (3 - 2 * t)


@cache
def _relief(x: float, z: float) -> float:
    spot = (x, z)
    y = 10.5 * exp(-((dist(spot, (105, 135)) / 112) ** 2))
    y += 0.7 * sin(x / 19 + 1) * cos(z / 23) + 0.3 * sin(x / 9 + z / 13)
    angle = atan2(x - CENTRE[0], z - CENTRE[1])
    skyline = 40 + 11 * sin(5 * angle + 1) + 7 * sin(9 * angle) + 4 * sin(17 * angle + 2)
    away = dist(spot, CENTRE)
    y += skyline * _ramp(away, 140, 330) + 6 * sin(x / 31) * sin(z / 37 + 1) * _ramp(away, 130, 220)
    y += (-0.9 - y) * _ramp(dist(spot, plan.MEADOW), 38, 8)
    y += (8.9 - y) * _ramp(dist(spot, plan.WORKSHOP), 30, 10)
    for site in plan.SITES:
        y += (site.level - y) * _ramp(dist(spot, site.spot), 42, 16.5)
    return y
