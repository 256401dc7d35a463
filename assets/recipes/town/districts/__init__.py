"""What stands in each district. What is placed first has first claim on the ground."""

from functools import cache
from itertools import pairwise

from recipes.town import plan
from recipes.town.districts import (
    cafe_and_bakery,
    enclosure,
    energy,
    farm,
    homes,
    lakeside,
    school,
    square,
    streets,
    wilds,
    workshop,
    yards,
)
from recipes.town.geometry import Plot, strip
from recipes.town.survey import Survey

STAGES = (
    ("workshop", workshop.workshop),
    ("square", square.square),
    ("school", school.school),
    ("apartments", school.apartments),
    ("energy", energy.energy),
    ("farm", farm.farm),
    ("fields", farm.fields),
    ("yards", yards.yards),
    ("lake", lakeside.lakeside),
    ("boundary", wilds.boundary),
    ("homes", homes.homes),
    ("streets", streets.streets),
    ("woods", wilds.woods),
    ("hills", wilds.hills),
    ("commons", wilds.commons),
    ("verges", streets.verges),
    ("enclosure", enclosure.enclosure),
    ("square", cafe_and_bakery.cafe_and_bakery),  # last, since the commons grow round what is there
)


@cache
def surveyed() -> Survey:
    survey = Survey()
    for road in plan.ROADS:
        for spot, _ in road.stations(1):
            survey.keep_bare(Plot(spot, radius=road.width / 2))
            survey.keep_low(Plot(spot, radius=road.width / 2 - 0.4))
    for site in plan.SITES:
        survey.keep_bare(Plot(site.spot, radius=site.floor))
        survey.keep_low(Plot(site.spot, radius=12))
        survey.keep_open(Plot(site.spot, radius=plan.BUBBLE))
    for meadow in plan.MEADOWS:
        survey.keep_bare(Plot(meadow.centre, radius=9))
        survey.keep_open(meadow)
    # Players head straight for the next site.
    for start, end in pairwise((plan.START, plan.SQUARE, plan.PYLON, plan.FARM, plan.SQUARE)):
        survey.keep_open(strip(start, end, 2.6))
    for district, stage in STAGES:
        survey.begin(district)
        stage(survey)
    survey.prune()
    return survey
