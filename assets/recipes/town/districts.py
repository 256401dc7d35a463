"""What stands in each district. What is placed first has first claim on the ground."""

from itertools import cycle
from math import pi, radians, tau

from recipes.town import land, plan
from recipes.town.plan import Spot, bearing, step
from recipes.town.survey import Survey

HOMES = ("house", "cottage", "townhouse", "house", "cottage")
HOME_RADIUS = 4.7


def populate(survey: Survey) -> None:
    _fence(survey, plan.LANE, 6, 30, 4.4)
    _fence(survey, plan.FARM_LANE, 28, 52, -3.2)
    _workshop(survey)
    _farm(survey)
    _energy(survey)
    homes = _homes(survey)
    _streets(survey)
    _gardens(survey, homes)
    _countryside(survey)
    _verges(survey)


def _workshop(survey: Survey) -> None:
    spot, yaw = plan.WORKSHOP, plan.WORKSHOP_YAW
    survey.put("workshop", "workshop", spot, yaw, 8.6)
    survey.put("workshop", "bench", step(spot, yaw, 5.7, -3.8), yaw, 1)
    survey.put(
        "workshop", "cottage", plan.step(*plan.LANE.beside(0), -2.6), plan.LANE.beside(0)[1], HOME_RADIUS
    )
    for model, ahead, left, scale in (
        ("blossom_tree", 15, 7.5, 1.1),
        ("bush", 9, 5.9, 1),
        ("flowers", 6, 3.3, 1.2),
        ("flowers", 8.5, 3.2, 1),
        ("flowers", 6.5, -3.6, 1.2),
        ("flowers", 8, -5.5, 1.1),
        ("rock", 8, -7.5, 0.6),
    ):
        survey.put("workshop", model, step(plan.START, plan.START_YAW, ahead, left), ahead, 1, scale)
    survey.scatter("workshop", "tree", 7, step(spot, yaw, -9), 15, 2.2)
    survey.scatter("workshop", "pine", 9, step(*plan.LANE.beside(0), -10), 17, 2)


def _farm(survey: Survey) -> None:
    for field in plan.FIELDS:
        west, north = field.centre[0] - field.width / 2, field.centre[1] - field.depth / 2
        for i in range(round(field.width / 3)):
            for j in range(round(field.depth / 3)):
                spot = (west + 3 * i + 1.5, north + 3 * j + 1.5)
                turn = survey.random.randrange(4) * pi / 2
                survey.put("fields", "wheat", spot, turn, 0, survey.random.uniform(0.95, 1.15))
            for z in (north - 1, north + field.depth + 1):
                survey.offer("fields", "fence", (west + 3 * i + 1.5, z), 0, 0.7)
    for spot in ((-29, 63), (-20.5, 64)):
        survey.put("farm", "greenhouse", spot, pi, 4.6)
    survey.put("farm", "cottage", (-8, 59), bearing((-8, 59), plan.FARM), HOME_RADIUS)
    for x in range(4):
        for z in range(2):
            survey.offer("farm", "blossom_tree", (-34 + 7 * x, 76 + 7 * z), x + z * 2, 2, 1.1)
    survey.scatter("farm", "bush", 8, plan.FARM, 17, 0.9)
    survey.scatter("farm", "flowers", 8, plan.FARM, 15, 0.5, 1.2)


def _energy(survey: Survey) -> None:
    for spot, scale in (
        ((52, -104), 1),
        ((84, -101), 1.05),
        ((110, -84), 0.95),
        ((73, -138), 1.15),
        ((22, -112), 1),
    ):
        survey.put("energy", "turbine", spot, survey.random.uniform(-0.45, -0.15), 5, scale)
    survey.put("energy", "cottage", (84, -73), bearing((84, -73), plan.PYLON), HOME_RADIUS, 0.9)
    for degrees in range(128, 250, 12):
        survey.offer("energy", "fence", step(plan.PYLON, radians(degrees), 14.5), radians(degrees), 1.2)
    survey.scatter("energy", "pine", 14, (62, -96), 30, 2)
    survey.scatter("energy", "rock", 5, plan.PYLON, 24, 1.2)
    survey.scatter("energy", "bush", 8, plan.PYLON, 20, 0.9)


def _homes(survey: Survey) -> list[Spot]:
    plots = []
    for degrees in range(0, 360, 6):
        spot = step(plan.SQUARE, radians(degrees), 19.5)
        plots.append(("square", spot, bearing(spot, plan.SQUARE), 1.0))
    for road, start, end in ((plan.LANE, 32, 100), (plan.PYLON_ROAD, 26, 48)):
        for metres in range(start, end, 2):
            for side in (1, -1):
                spot, yaw = road.beside(metres, side * survey.random.uniform(9, 11))
                plots.append(("homes", spot, yaw - side * pi / 2, 1.2))
    homes, models = [], cycle(HOMES)
    model = next(models)
    for district, spot, yaw, room in plots:
        if land.unevenness(spot, HOME_RADIUS) > 0.8:
            continue
        if survey.offer(district, model, spot, yaw, HOME_RADIUS * room, survey.random.uniform(0.96, 1.08)):
            homes.append(spot)
            model = next(models)
    return homes


def _streets(survey: Survey) -> None:
    for road in plan.ROADS:
        for i, metres in enumerate(range(20, int(road.length), 18)):
            survey.offer("streets", "lamp", *road.beside(metres, (-1) ** i * (road.width / 2 + 0.9)), 0.3)
    for site in plan.SITES:
        for i in range(6):
            survey.offer("streets", "lamp", step(site.spot, site.yaw + (i + 0.5) * tau / 6, 13), 0, 0.3)
    for degrees in (70, 130, 205, 240, 330):
        survey.offer("square", "bench", step(plan.SQUARE, radians(degrees), 13.5), radians(degrees) + pi, 0.8)


def _fence(survey: Survey, road: plan.Road, start: int, end: int, left: float) -> None:
    """Lengths of fence laid end to end beside a road, between two distances along it."""
    spot, _ = road.beside(start, left)
    for metres in range(start + 6, end + 1, 6):
        yaw = bearing(spot, road.beside(metres, left)[0])
        for ahead in (1.5, 4.5):
            survey.put("streets", "fence", step(spot, yaw, ahead), yaw + pi / 2, 0.8)
        spot = step(spot, yaw, 6)


def _gardens(survey: Survey, homes: list[Spot]) -> None:
    for i, spot in enumerate(homes):
        survey.scatter("gardens", "tree" if i % 4 else "blossom_tree", 1, spot, 12, 2)
        survey.scatter("gardens", "bush", 2, spot, 7.5, 0.7)
    for road in plan.ROADS:
        for metres in range(8, int(road.length), 9):
            survey.scatter("gardens", "flowers", 1, road.beside(metres)[0], 4.5, 0.4, 1.15)


def _countryside(survey: Survey) -> None:
    for road in plan.ROADS[1:]:
        for metres in range(20, int(road.length) - 10, 14):
            spot, _ = road.beside(metres)
            survey.scatter("countryside", "tree", 1, spot, 13, 2.4)
            survey.scatter("countryside", "bush" if metres % 3 else "rock", 1, spot, 8, 1)
    for grove in (
        (-40, -30),
        (-8, -66),
        (92, -26),
        (100, 30),
        (14, 86),
        (112, 84),
        (42, 112),
        (-76, 20),
        (-64, 92),
    ):
        survey.scatter("countryside", "tree", 7, grove, 19, 2.4, 1.2)
        survey.scatter("countryside", "pine", 4, grove, 22, 2, 1.15)
        survey.scatter("countryside", "rock", 1, grove, 22, 1.2, 1.4)
    for i in range(22):
        wood = step(land.CENTRE, tau * i / 22, survey.random.uniform(150, 225))
        survey.scatter("hills", "pine", 8, wood, 24, 1.8, 1.7)


def _verges(survey: Survey) -> None:
    for road in plan.ROADS:
        for metres in range(10, int(road.length), 4):
            survey.scatter("verges", "grass", 2, road.beside(metres)[0], 6, 0.7)
