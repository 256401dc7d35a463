"""The square: shops round three sides, and on the fourth a terrace over the lake."""

from math import pi, radians

from recipes.town import plan
from recipes.town.geometry import Spot, step
from recipes.town.survey import Survey

# Each building's yaw from the centre, in degrees.
RING = (
    ("cottage", 51),
    ("villa", 78),
    ("townhouse", 125),
    ("narrow_house", 150),
    ("cafe", 254),
    ("shop", 305),
    ("house", 333),
    ("cottage", 360),
)
# Each model's distance from the centre, and its yaws.
FURNITURE: tuple[tuple[str, float, tuple[int, ...]], ...] = (
    ("market_stall", 14.2, (64, 138, 156, 319, 346)),
    ("crates", 15.6, (53, 147, 329)),
    ("cafe_table", 14.2, (241, 254, 266)),
    ("bike_rack", 15.4, (89, 296)),
    ("bench", 15.6, (193, 206, 4, 76)),
    ("planter", 15.8, (12, 37, 115, 186, 199, 289)),
    ("lamp", 13.2, (8, 42, 92, 116, 188, 233, 293)),
)


def _round(degrees: float, radius: float) -> Spot:
    return step(plan.SQUARE, radians(degrees), radius)


def square(survey: Survey) -> None:
    edge = plan.SQUARE_SITE.floor
    for model, degrees in RING:
        survey.put(model, _round(degrees, edge + 4.4), radians(degrees) + pi)
        survey.pave(_round(degrees, edge - 0.3), _round(degrees, edge + 3), 6)
    # Its valves are to one side, so that they do not hide it from the square.
    survey.put("fountain", _round(222, 14.3), pi / 2, lift=plan.PAVING)
    for model, radius, yaws in FURNITURE:
        for degrees in yaws:
            survey.put(model, _round(degrees, radius), radians(degrees) + pi, lift=plan.PAVING)
    for degrees in (189, 199, 219, 229):
        survey.put("stone_wall", _round(degrees, edge + 0.3), radians(degrees), 0.8, 1.28)
    for degrees in (25, 103, 175, 280):
        survey.put("bunting", _round(degrees, edge - 0.9), radians(degrees))
    survey.put("signpost_square", _round(165, 18.5), 0)
    for degrees in (64, 138, 319, 346):
        survey.plant("tree", _round(degrees, 29))
    survey.offer("blossom_tree", _round(238, 20.5), 0, 1.1)
    survey.offer("blossom_tree", _round(187, 21), 2, 0.9)
    for degrees in range(188, 236, 4):
        survey.plant("flowers", _round(degrees, 19), 1.5)
