"""What rings the pylon and the farm, as closely as their repair bubbles allow."""

from collections.abc import Sequence
from math import pi, radians

from recipes.town import plan
from recipes.town.geometry import Plot, step
from recipes.town.survey import Survey

# A model, its distance from the site, and its yaws from there in degrees.
Ring = tuple[str, float, Sequence[int]]

WORKS: tuple[Ring, ...] = (
    ("lamp", 11, (12, 96, 192, 272)),
    ("switch_box", 11.4, (146, 157, 168, 48)),
    ("cable_drum", 11.7, (35, 204, 215, 323)),
    ("crates", 11.6, (62, 180, 228)),
    ("bench", 11.2, (248,)),
    ("planter", 11.5, (79, 133, 260)),
    ("shed", 15.8, (214,)),
    ("signpost_pylon", 13.6, (332,)),
    ("blossom_tree", 15.5, (55,)),
    ("birch", 15.5, (78, 190)),
    ("bush", 14.4, (20, 42, 66, 88, 140, 152, 166, 240, 252, 264)),
)
FARM: tuple[Ring, ...] = (
    ("lamp", 11, (32, 107, 200, 312)),
    ("vegetable_bed", 11.5, (174, 189, 213, 229, 274, 290)),
    ("vegetable_bed", 13.8, (214, 228, 275, 289)),
    ("crates", 11.6, (346, 64)),
    ("hay_bale", 11.7, (357, 22, 303)),
    ("beehive", 11.3, (72, 78)),
    ("scarecrow", 15.6, (268,)),
    ("signpost_farm", 12.5, (164,)),
    ("sunflowers", 14.4, (174, 187)),
    ("sprinkler", 9.2, (28, 68, 122, 180, 221, 282, 308, 352)),
)


def yards(survey: Survey) -> None:
    for site, rings in ((plan.PYLON_SITE, WORKS), (plan.FARM_SITE, FARM)):
        for model, radius, yaws in rings:
            for yaw in map(radians, yaws):
                survey.put(model, step(site.spot, yaw, radius), yaw + pi)
        _border(survey, site)
        survey.keep_bare(Plot(site.spot, radius=plan.BUBBLE))
    for start, end in ((22, 95), (138, 200), (228, 280)):
        survey.line("fence", (step(plan.PYLON, radians(a), 13.1) for a in range(start, end, 14)))


def _border(survey: Survey, site: plan.Site) -> None:
    """Flowers at the edge of the floor, then long grass, then a few low bushes."""
    for models, out, gap, size in (
        ("flowers", 0.7, 12, 1.25),
        ("grass grass flowers", 2, 13, 1.25),
        ("grass flowers bush", 3.5, 15, 0.9),
    ):
        for degrees in range(0, 360, gap):
            yaw, radius = radians(degrees + survey.random.uniform(-3, 3)), survey.random.uniform(-0.2, 0.4)
            model = survey.pick(models)
            spot = step(site.spot, yaw, site.floor + out + radius)
            survey.plant(model, spot, 0.6 if model == "bush" else size)
