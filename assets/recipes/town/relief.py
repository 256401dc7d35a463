"""The lie of the land: hills and mountains, then the ground levelled for sites, roads and buildings."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import cos, dist, exp, sin

import numpy as np
from mathutils.kdtree import KDTree

from recipes.town import plan, shore
from recipes.town.geometry import Plot, Spot, bearing, patches, ramp, step

RIM = 640
# The workshop's hill, by metres from the square. It is hollow, so that its brow overlooks the roofs.
HILL_METRES = (10, 30, 48, 64, 80, 95, 108, 118, 130, 170)
HILL_HEIGHTS = (0, 1, 3.7, 7.3, 11.9, 17.2, 22.3, 24.2, 25.2, 27)
# Each peak's yaw and distance from the centre, its height and its radius. The west is low, for the sunset.
PEAKS = (
    (3.62, 520, 175, 190),
    (3.98, 540, 105, 150),
    (3.2, 545, 120, 140),
    (2.72, 510, 140, 170),
    (1.95, 540, 80, 170),
    (0.75, 520, 120, 190),
    (6.0, 520, 135, 190),
)

Pull = tuple[float, float, float]  # a height, how far away it holds exactly, and how far it reaches


def _pulled(height: float, pulls: Iterable[Pull]) -> float:
    """A weighted mean in which each pull wins outright on its own ground, so neighbours never tilt it."""
    total, weights = height, 1.0
    for level, away, reach in pulls:
        if away < reach:
            eased = max(ramp(away, 0, reach), 1e-6)
            total, weights = total + level * (1 / eased - 1), weights + 1 / eased - 1
    return total / weights


def _valley(spot: Spot) -> float:
    across, up = step((0, 0), 0.456, spot[1] - plan.SQUARE[1], plan.SQUARE[0] - spot[0])
    hill = float(np.interp([up - 6, up, up + 6], HILL_METRES, HILL_HEIGHTS).mean())
    height = 0.6 + 3.9 * ramp(dist(spot, (75, 60)), 105, 45) + hill * (1 - 0.7 * ramp(abs(across), 25, 125))
    height += 7 * ramp(dist(spot, (75, -150)), 75, 5)
    return height + 1.3 * patches(spot, 42) + 0.45 * patches(spot, 15, 1)


def _skyline(spot: Spot) -> float:
    out, away, yaw = plan.beyond_limits(spot), dist(spot, plan.CENTRE), bearing(plan.CENTRE, spot)
    if out < -25:
        return 0
    height = (13 + 20 * patches(spot, 75, 2)) * ramp(out, -25, 70)
    height += (24 + 44 * patches(spot, 125, 3)) * ramp(out, 85, 190)
    height *= 1 - 0.5 * ramp(-sin(yaw), 0.6, 0.95)
    height += (42 + 6 * sin(yaw) + 11 * cos(7 * yaw)) * ramp(away, 400, 560)
    peaks = max(top * (1 - dist(spot, step(plan.CENTRE, a, far)) / radius) for a, far, top, radius in PEAKS)
    crags = 1.04 - 0.6 * abs(patches(spot, 80, 4)) - 0.4 * abs(patches(spot, 33, 5))
    return (height + max(0, peaks) * crags) * (1 - 0.45 * ramp(away, 570, RIM))


def _fixed(spot: Spot, reach: float) -> list[Pull]:
    pulls = [(site.level, dist(spot, site.spot) - site.yard - 0.7, reach) for site in plan.SITES]
    pulls += [(_valley(meadow.centre), meadow.distance(spot) - 1, reach) for meadow in _near(spot, reach)]
    return [*pulls, (shore.bank(spot), shore.inland(spot) - 2, reach * 0.8)]


def _near(spot: Spot, reach: float) -> list[Plot]:
    return [meadow for meadow in plan.MEADOWS if dist(spot, meadow.centre) < meadow.radius + reach + 1]


def natural(spot: Spot) -> float:
    """The height before any road is cut or any building's ground is levelled."""
    terrace = (plan.WORKSHOP_LEVEL, plan.WORKSHOP.distance(spot) - 1, 10)
    return _pulled(_valley(spot) + _skyline(spot), [*_fixed(spot, 20), terrace])


@cache
def _centre_lines() -> tuple[KDTree, list[tuple[float, float]]]:
    points = [(spot, road.width / 2) for road in plan.ROADS for spot, _ in road.stations(0.6)]
    tree = KDTree(len(points))
    for i, (spot, _) in enumerate(points):
        tree.insert((*spot, 0), i)
    tree.balance()
    return tree, [(natural(spot), half) for spot, half in points]


def off_road(spot: Spot) -> float:
    """How far a spot is from the edge of the nearest road."""
    tree, points = _centre_lines()
    _, i, away = tree.find((*spot, 0))
    return float(away - points[i][1])


def _road_level(spot: Spot) -> float:
    """A bell-weighted mean of centre lines is level across a road, and has no step where two meet."""
    tree, points = _centre_lines()
    near = [(points[i][0], exp(-((away / 4) ** 2))) for _, i, away in tree.find_range((*spot, 0), 12)]
    return sum(level * weight for level, weight in near) / sum(weight for _, weight in near)


def graded(spot: Spot, pads: Sequence[tuple[Plot, float]] = ()) -> float:
    for site in plan.SITES:
        if dist(spot, site.spot) < site.yard + 0.7:
            return site.level
    pulls = _fixed(spot, 5)
    pulls += [(level, pad.distance(spot) - 0.1, 5) for pad, level in pads if dist(spot, pad.centre) < 24]
    if (away := off_road(spot) - 0.8) < 5:
        pulls.append((_road_level(spot), away, 5))
    return _pulled(natural(spot), pulls)
