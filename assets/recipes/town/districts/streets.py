"""What lines the roads: lamps, avenues, and the grass and flowers of the verges."""

from recipes.town import plan
from recipes.town.survey import Survey

LIT = (plan.LANE, plan.PYLON_ROAD, plan.FARM_LANE, plan.FARM_ROAD, *(r for r in plan.ROADS if r.paved))
# Each avenue's road, trees, metres along the road, and metres to its left.
AVENUES = (
    (plan.PYLON_ROAD, "poplar", range(40, 92, 7), -4.4),
    (plan.FARM_ROAD, "birch", range(22, 60, 8), 4.6),
    (plan.FARM_ROAD, "poplar", range(84, 112, 7), -4.6),
    (plan.FARM_LANE, "blossom_tree", range(26, 56, 8), -4.4),
    (plan.FIELD_TRACK, "poplar", range(44, 80, 6), -3.2),
    (plan.SCHOOL_STREET, "autumn_tree", range(124, 160, 8), 4.4),
)
# Each stands near the start of its road, on the left or the right.
SIGNPOSTED = (
    ("signpost_hill", plan.HILL_STREET, 1),
    ("signpost_orchard", plan.ORCHARD_STREET, 1),
    ("signpost_fields", plan.FIELD_TRACK, 1),
    ("signpost_jetty", plan.JETTY_PATH, -1),
)
BUSIEST = (plan.LANE, plan.PYLON_ROAD, plan.FARM_ROAD, plan.FARM_LANE)


def streets(survey: Survey) -> None:
    for road in LIT:
        # The first picture has lamps of its own.
        for i, metres in enumerate(range(62 if road is plan.LANE else 12, int(road.length), 19)):
            for nudge in (0, 2, -2, 4):
                if survey.offer("lamp", *road.beside(metres + nudge, (-1) ** i * (road.width / 2 + 0.7))):
                    break
    for road, model, stretch, left in AVENUES:
        for metres in stretch:
            survey.plant(model, road.beside(metres, left)[0])
    for model, road, side in SIGNPOSTED:
        survey.put(model, road.beside(4.5, side * (road.width / 2 + 0.9))[0], 0)


def verges(survey: Survey) -> None:
    """Drifts on alternate sides look wilder than an even sprinkle."""
    for road in plan.ROADS:
        for i, metres in enumerate(range(4, int(road.length), 4 if road in BUSIEST else 12)):
            spot, _ = road.beside(metres, (-1) ** i * (road.width / 2 + survey.random.uniform(0.6, 1.8)))
            survey.scatter("grass", 3, spot, 2, 1.3)
            survey.scatter(survey.pick("flowers flowers grass bush"), 1, spot, 3, 1.25)
    for meadow in plan.MEADOWS:
        survey.scatter("flowers", 8, meadow.centre, 14, 1.7)
