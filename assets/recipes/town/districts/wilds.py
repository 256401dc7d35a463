"""The town's boundary, the woods within it, and the groves on the hills beyond."""

from itertools import pairwise, product
from math import dist, radians, tau

import numpy as np

from recipes.town import plan, relief, shore
from recipes.town.geometry import Spot, bearing, patches, step
from recipes.town.survey import Survey

BROADLEAF, CONIFER, GOLDEN = "tree tree tree tree poplar birch", "pine", "autumn_tree autumn_tree birch tree"
# What marks the limits, from each yaw in degrees to the next.
BORDERS = (
    (0, "stone_wall"),
    (62, "hedge"),
    (104, "fence"),
    (168, "stone_wall"),
    (232, "hedge"),
    (296, "fence"),
)
# Each wood's trees, their number, its centre and its radius.
WOODS: tuple[tuple[str, int, Spot, float], ...] = (
    (CONIFER, 30, (52, 150), 22),
    (BROADLEAF, 18, (44, 112), 14),
    (GOLDEN, 16, (-2, 152), 17),
    (CONIFER, 22, (122, 112), 18),
    (GOLDEN, 8, (110, 102), 10),
    (BROADLEAF, 12, (142, 46), 12),
    (BROADLEAF, 18, (138, -20), 17),
    (CONIFER, 24, (-10, -120), 20),
    (CONIFER, 14, (44, -128), 14),
    (GOLDEN, 12, (6, -80), 11),
    (BROADLEAF, 14, (-38, -108), 14),
    (CONIFER, 12, (110, -88), 13),
    (BROADLEAF, 10, (-76, 86), 12),
    (GOLDEN, 8, (-72, -62), 10),
    (GOLDEN, 5, (82, -52), 7),
    (BROADLEAF, 4, (-10, 24), 6),
    (BROADLEAF, 8, (-30, 146), 12),
    (BROADLEAF, 7, (-88, 42), 9),
    (GOLDEN, 7, (126, -44), 10),
    (CONIFER, 9, (88, -118), 10),
)
TREELINE = 90
LOOKOUT = 30  # the height over the middle of the town from which the hills should look wooded


def boundary(survey: Survey) -> None:
    for (start, model), (end, _) in pairwise((*BORDERS, (360, ""))):
        count = round((end - start) / 2)
        joints = (plan.on_limits(radians(start + (end - start) * i / count), 0.3) for i in range(count + 1))
        survey.line(model, joints, 1.2)
        survey.put("boulder", plan.on_limits(radians(start), 0.8), start, 1.1)
    for degrees in range(0, 360, 3):
        spot = plan.on_limits(radians(degrees + survey.random.uniform(-1, 1)), survey.random.uniform(3, 6))
        survey.plant(survey.pick(CONIFER if patches(spot, 60, 8) > 0 else BROADLEAF), spot, 1.3)


def woods(survey: Survey) -> None:
    for trees, count, centre, radius in WOODS:
        survey.scatter("boulder rock", 2, centre, radius + 3)
        survey.scatter(trees, count, centre, radius, 1.25)
        survey.scatter("bush", count // 5, centre, radius + 4, 1.3)


def commons(survey: Survey) -> None:
    """A lone tree or a boulder, with what grows at its foot, wherever the land is still empty."""
    for x, z in product(range(-90, 160, 17), range(-135, 180, 17)):
        spot = step((x, z), survey.random.uniform(0, tau), 5)
        if plan.beyond_limits(spot) > -7 or any(meadow.distance(spot) < 3 for meadow in plan.MEADOWS):
            continue
        if min(dist(spot, other.spot) for other in survey.placements) > 6 and shore.inland(spot) > 6:
            survey.plant(survey.pick("tree tree tree autumn_tree blossom_tree boulder"), spot, 1.2)
            survey.scatter("bush rock", 2, spot, 4.5)
            survey.scatter("flowers grass", 4, spot, 6, 1.6)


def forested(spot: Spot) -> float:
    """Above 0, the hills are forest, and below it pasture."""
    return patches(spot, 70, 6) + 0.35 * patches(spot, 33, 7) + 0.15 * (spot[1] < -100)


def hills(survey: Survey) -> None:
    """Groves from the nearest outwards, each only where it shows over what stands before it."""
    skyline = np.full(360, -1.0)  # the rise of the highest thing so far, for each degree of yaw
    for out, degrees in product(range(20, 260, 12), range(0, 360, 2)):
        spot = plan.on_limits(radians(degrees * 47 % 360), out + survey.random.uniform(-6, 6))
        size, away = survey.random.uniform(1.05, 1.3) + out / 450, dist(spot, plan.CENTRE)
        yaw, half = round(bearing(plan.CENTRE, spot) * 360 / tau), round(size * 10 / away * 360 / tau)
        span = np.arange(yaw - half, yaw + half + 1) % 360
        ground = relief.natural(spot)
        foot, top = ((ground + up * size - LOOKOUT) / away for up in (2.5, 9))
        if (skyline[span] < foot).mean() > 0.7 and _will_grow(spot, out):
            conifers = patches(spot, 60, 8) + ground / 120 > 0.15
            survey.put("pine_grove" if conifers else "grove", spot, survey.random.uniform(0, tau), size)
            skyline[span] = skyline[span].clip(top)
        skyline[yaw] = max(skyline[yaw], (ground - LOOKOUT) / away)


def _will_grow(spot: Spot, out: float) -> bool:
    heights = [relief.natural(step(spot, tau * i / 4, 10)) for i in range(4)]
    gentle = max(heights) < TREELINE and max(heights) - min(heights) < 10
    return gentle and forested(spot) > (-0.4 if out < 30 else -0.05)
