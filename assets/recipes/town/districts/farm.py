"""The farm round its yard, and the fields and orchards that spread from it."""

from itertools import pairwise, product
from math import pi, radians

from recipes.town import plan
from recipes.town.geometry import Plot, divided, step
from recipes.town.survey import Survey

# Each building's yaw in degrees and its distance, from the middle of the yard.
# The west is left open, so that the setting sun reaches the site.
YARD = (
    ("farm_tower", 329, 21.5),
    ("barn", 9, 20),
    ("greenhouse", 44, 17.5),
    ("cottage", 70, 21),
    ("greenhouse", 121, 17.5),
    ("shed", 220, 18),
)
ORCHARDS = (
    (Plot((-6, 96), yaw=-0.15), 2, 5),
    (Plot((-83, 20), yaw=0), 2, 5),
    (Plot((-46, 116), yaw=-0.4), 3, 3),
)
HAYFIELD = (-46, -82)


def farm(survey: Survey) -> None:
    for model, degrees, radius in YARD:
        plot = survey.put(model, step(plan.FARM, radians(degrees), radius), radians(degrees) + pi)
        if model in ("farm_tower", "barn", "greenhouse"):
            survey.pave(plot.at(0, plot.depth / 2 - 1.5), plot.at(0, radius - plan.FARM_SITE.floor + 0.5), 2)
    for x in (-53, -45):
        survey.offer("greenhouse", (x - 2, 76 + (x + 42) * 0.25), 2.9)
    for bed in product((-23, -18, -13), (73.0, 76.5)):
        survey.offer("vegetable_bed", bed, 0)
    survey.scatter("hay_bale", 4, (-58, 42), 4)
    for i, j in product(range(3), range(3)):
        survey.put("wheat", (-46 - 3 * i, 44 + 3 * j), 0)


def fields(survey: Survey) -> None:
    for number, (crop, field) in enumerate(plan.FIELDS):
        columns, rows = round(field.width / 3), round(field.depth / 3)
        for i, j in product(range(columns), range(rows)):
            spot = field.at(3 * i + 1.5 - field.width / 2, 3 * j + 1.5 - field.depth / 2)
            # Sunflowers all face the same way.
            turn = 0 if crop == "sunflowers" else survey.random.choice((0, pi))
            survey.put(crop, spot, field.yaw + turn)
        if number % 2 == 0:
            survey.put("scarecrow", field.at(field.width / 4, 1.5), 1.2, 1.15)
        corners = field.corners(1.6)
        for a, b in list(pairwise([*corners, corners[0]]))[number % 2 :: 2]:
            joints = divided(a, b, 3.8)
            middle = len(joints) // 2
            for run in (joints[:middle], joints[middle:]):
                survey.line(("fence", "hedge", "stone_wall")[number % 3], run)
    for orchard, columns, rows in ORCHARDS:
        for i, j in product(range(columns), range(rows)):
            survey.plant("fruit_tree", orchard.at((i - columns / 2 + 0.5) * 6, (j - rows / 2 + 0.5) * 6))
        for i in range(3):
            survey.offer("beehive", orchard.at(2.4 * i - 2.4, -3 * rows - 1), orchard.yaw + pi)
    survey.scatter("hay_bale", 10, HAYFIELD, 13)
