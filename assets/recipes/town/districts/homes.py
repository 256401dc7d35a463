"""The village: homes along its streets, each with a front garden and a back one."""

from itertools import product
from math import pi

from recipes.town import plan, relief
from recipes.town.geometry import Plot, divided, step
from recipes.town.survey import Survey

# Each home, with how far its door is along its front.
DOORS = {"house": -2.2, "cottage": 0, "villa": -2.15, "townhouse": 0, "narrow_house": -1.1}
# Roofs of terracotta are the commonest, and no two neighbours are alike.
TURNS = (
    "house",
    "cottage",
    "villa",
    "townhouse",
    "house",
    "narrow_house",
    "cottage",
    "villa",
    "narrow_house",
)
FRONT_GARDEN = 2.9
# Each street, with the metres along it between which there are homes, and on which sides.
STREETS = (
    (plan.HILL_STREET, 6, 90, (1, -1)),
    (plan.ORCHARD_STREET, 6, 90, (1, -1)),
    (plan.GARDEN_CLOSE, 8, 54, (1, -1)),
    (plan.RIDGE_CLOSE, 20, 66, (1, -1)),
    (plan.SCHOOL_STREET, 26, 66, (-1,)),
    (plan.FARM_LANE, 26, 44, (1,)),
    (plan.PYLON_ROAD, 28, 70, (-1,)),
)


def homes(survey: Survey) -> None:
    for close in (plan.GARDEN_CLOSE, plan.RIDGE_CLOSE):
        end, yaw = close.beside(close.length)
        survey.put("cottage", step(end, yaw, 3.2), yaw + pi)
    built: list[tuple[Plot, float]] = []
    for road, start, stop, sides in STREETS:
        for side, metres in product(sides, range(start, stop)):
            spot, yaw = road.beside(metres, side * (road.width / 2 + FRONT_GARDEN + 4.25))
            yaw += survey.random.uniform(-0.07, 0.07) - side * pi / 2
            model = TURNS[len(built) % len(TURNS)]
            # Any nearer, and its levelled ground would buckle a road.
            if min(map(relief.off_road, Plot(spot, 8.6, 8.6, yaw).outline(2))) < 1.8:
                continue
            if home := survey.offer(model, spot, yaw, survey.random.uniform(0.94, 1.02), apart=True):
                survey.pave(home.at(DOORS[model], 2.6), home.at(DOORS[model], 4.6 + FRONT_GARDEN))
                built.append((home, DOORS[model]))
    for home, door in built:
        _front_garden(survey, home, door)
    for home, _ in built:
        _back_garden(survey, home)


def _front_garden(survey: Survey, home: Plot, door: float) -> None:
    edge, border = 3.3 + FRONT_GARDEN, survey.pick("hedge hedge fence fence stone_wall")
    for side in (1, -1):
        survey.line(border, divided(home.at(door + side * 1.1, edge), home.at(side * 4.5, edge), 3.2), 0.75)
        survey.put("flowers", home.at(door + side * survey.random.uniform(1.2, 2), 5.1), side, 1.4)
    survey.put("mailbox", home.at(door + 1.4, edge + 0.55), home.yaw, 0.8)
    survey.plant("bush", home.at(survey.random.choice((-5.2, 5.2)), 4.6), 0.8)


def _back_garden(survey: Survey, home: Plot) -> None:
    side = survey.random.choice((1, -1))
    thing = survey.pick("washing_line washing_line vegetable_bed vegetable_bed shed swing")
    survey.offer(thing, home.at(side * 1.8, -7.6), home.yaw, apart=True)
    trees = "tree tree fruit_tree fruit_tree blossom_tree birch autumn_tree"
    for x, z in ((-side * 4, -8.2), (side * 7, -4), (-side * 7, 3), (side * 6, -10)):
        survey.plant(survey.pick(trees), home.at(x, z), 0.95)
    survey.scatter("flowers flowers bush", 2, home.centre, 7.5, 1.2)
    if survey.random.random() < 0.5:
        survey.line("hedge", divided(home.at(-4.4, -11.4), home.at(4.4, -11.4), 4.4))
