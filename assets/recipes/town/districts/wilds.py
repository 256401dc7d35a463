"""The town's boundary, the woods within it, and the groves on the hills beyond."""

from itertools import pairwise
from math import radians, tau

from recipes.town import plan, relief
from recipes.town.geometry import Spot, patches, step
from recipes.town.survey import Survey

BROADLEAF, CONIFER, GOLDEN = "tree tree tree birch", "pine pine pine pine birch", "autumn_tree birch tree"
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
    (CONIFER, 34, (42, 146), 26),
    (BROADLEAF, 22, (38, 112), 17),
    (GOLDEN, 16, (4, 150), 17),
    (CONIFER, 22, (122, 104), 20),
    (GOLDEN, 14, (108, 84), 14),
    (BROADLEAF, 22, (134, 58), 19),
    (BROADLEAF, 18, (138, -20), 17),
    (CONIFER, 24, (-10, -120), 20),
    (CONIFER, 14, (44, -128), 14),
    (GOLDEN, 12, (6, -80), 11),
    (BROADLEAF, 14, (-46, -100), 14),
    (CONIFER, 12, (110, -88), 13),
    (BROADLEAF, 12, (-76, 90), 12),
    (GOLDEN, 8, (-72, -62), 10),
    (BROADLEAF, 6, (84, -50), 9),
    (BROADLEAF, 6, (-10, 22), 7),
)
TREELINE = 105


def boundary(survey: Survey) -> None:
    for (start, model), (end, _) in pairwise((*BORDERS, (360, ""))):
        count = round((end - start) / 2)
        joints = (plan.on_limits(radians(start + (end - start) * i / count), 0.3) for i in range(count + 1))
        survey.line(model, joints, 1.2)
        survey.put("boulder", plan.on_limits(radians(start), 0.8), start, 1.1)
    for degrees in range(0, 360, 4):
        spot = plan.on_limits(radians(degrees + survey.random.uniform(-1, 1)), survey.random.uniform(3, 6))
        survey.plant(survey.pick(CONIFER if patches(spot, 60, 8) > 0 else BROADLEAF), spot, 1.3)


def woods(survey: Survey) -> None:
    for trees, count, centre, radius in WOODS:
        survey.scatter("boulder rock", 2, centre, radius + 3)
        survey.scatter(trees, count, centre, radius, 1.25)
        survey.scatter("bush", count // 5, centre, radius + 4, 1.3)


def forested(spot: Spot) -> float:
    """Above 0, the hills are forest, and below it pasture."""
    return patches(spot, 85, 6) + 0.35 * patches(spot, 33, 7) - 0.04


def hills(survey: Survey) -> None:
    for degrees in range(0, 360, 7):
        spot = plan.on_limits(radians(degrees), survey.random.uniform(17, 24))
        if forested(spot) > -0.25:
            survey.plant("pine_grove" if patches(spot, 60, 8) > 0 else "grove", spot)
    wanted = 190
    while wanted:
        spot = plan.on_limits(survey.random.uniform(0, tau), 32 + 250 * survey.random.random() ** 1.7)
        heights = [relief.natural(step(spot, tau * i / 4, 10)) for i in range(4)]
        if forested(spot) > 0.08 and max(heights) < TREELINE and max(heights) - min(heights) < 8:
            conifers = patches(spot, 60, 8) + heights[0] / 120 > 0.2
            wanted -= survey.plant("pine_grove" if conifers else "grove", spot, 1.2)
