"""The village: homes along its streets, each with a front garden and a back one."""

from math import pi

from recipes.town import plan
from recipes.town.geometry import Plot, Road, divided, step
from recipes.town.survey import Survey

HOMES = "house cottage villa townhouse house narrow_house cottage townhouse villa narrow_house house".split()
FRONT_GARDEN = 2.9
# Each street, with the metres along it between which there are homes.
STREETS = (
    (plan.LANE, 84, 130),
    (plan.HILL_STREET, 6, 90),
    (plan.ORCHARD_STREET, 6, 100),
    (plan.GARDEN_CLOSE, 8, 40),
    (plan.SCHOOL_STREET, 26, 66),
    (plan.FARM_LANE, 26, 44),
    (plan.PYLON_ROAD, 28, 66),
)


def homes(survey: Survey) -> None:
    end, yaw = plan.GARDEN_CLOSE.beside(plan.GARDEN_CLOSE.length)
    survey.put("villa", step(end, yaw, 4.4), yaw + pi)
    built: list[tuple[Plot, Road]] = []
    for road, start, stop in STREETS:
        for side in (1, -1):
            for metres in range(start, min(stop, int(road.length))):
                # The pylon's road keeps its view of the lake.
                if road is plan.PYLON_ROAD and side > 0:
                    break
                spot, yaw = road.beside(metres, side * (road.width / 2 + FRONT_GARDEN + 4.25))
                yaw += survey.random.uniform(-0.07, 0.07) - side * pi / 2
                model = HOMES[len(built) % len(HOMES)]
                if home := survey.offer(model, spot, yaw, survey.random.uniform(0.96, 1.04), apart=True):
                    survey.pave(home.at(0, 2), home.at(0, 4.6 + FRONT_GARDEN))
                    built.append((home, road))
    for home, road in built:
        _front_garden(survey, home, road)
    for home, _ in built:
        _back_garden(survey, home)


def _front_garden(survey: Survey, home: Plot, road: Road) -> None:
    edge, border = 3.3 + FRONT_GARDEN, survey.pick("hedge hedge fence stone_wall")
    for side in (1, -1):
        survey.line(border, (home.at(side * 1.05, edge), home.at(side * 4.6, edge)), 0.8)
        survey.put("flowers", home.at(side * survey.random.uniform(1.4, 2.6), 4.9), side, 1.1)
    survey.put("mailbox", home.at(1.3, edge + 0.65), home.yaw)
    survey.plant("bush", home.at(survey.random.choice((-5.2, 5.2)), 4.4), 0.9)


def _back_garden(survey: Survey, home: Plot) -> None:
    side = survey.random.choice((1, -1))
    thing = survey.pick("washing_line washing_line vegetable_bed vegetable_bed shed swing")
    survey.offer(thing, home.at(side * 1.8, -7.6), home.yaw, apart=True)
    trees = "tree tree fruit_tree blossom_tree birch autumn_tree"
    for x, z in ((-side * 4, -8.2), (side * 7, -4), (-side * 7.2, 2)):
        survey.plant(survey.pick(trees), home.at(x, z), 0.95)
    if survey.random.random() < 0.5:
        survey.line("hedge", divided(home.at(-4.4, -11.4), home.at(4.4, -11.4), 4.4))
