"""The lake's beach, jetty, reed beds and willows."""

from math import pi, radians

from recipes.town import plan, shore
from recipes.town.geometry import Plot, bearing, step
from recipes.town.survey import Survey

# Yaws from the middle of the lake, in degrees.
REED_BEDS = (42, 78, 128, 168, 212, 250, 292)
WILLOWS = (88, 132, 186, 238, 278, 312)
BENCHES = (8, 62, 108, 150, 202, 262, 332)


def lakeside(survey: Survey) -> None:
    angle = bearing(shore.CENTRE, plan.JETTY_PATH.bends[-1])
    jetty = Plot(shore.at(angle, 2.2), yaw=angle + pi)
    survey.put("jetty", jetty.centre, jetty.yaw, lift=0.42)
    survey.put("boat", jetty.at(2.6, 7.5), jetty.yaw + 0.1)
    survey.put("boat", jetty.at(-2.8, 8.6), jetty.yaw + pi - 0.25)
    survey.put("boat", (24, -20), 1.1)
    survey.put("lamp", jetty.at(2.2, -0.6), 0)
    survey.offer("crates", jetty.at(-2.9, -1.4), jetty.yaw)
    survey.offer("shed", jetty.at(10, -6), jetty.yaw)
    survey.put("blossom_tree", shore.ISLET, 0, 1.15)
    survey.put("rock", step(shore.ISLET, 1, 2.6), 0, 1.2)
    survey.put("bush", step(shore.ISLET, 5, 1.8), 0)
    for degrees in WILLOWS:
        survey.plant("willow", shore.at(radians(degrees), 3), 1.15)
    for degrees in BENCHES:
        survey.offer("bench", shore.at(radians(degrees), 3.6), radians(degrees) + pi)
        survey.scatter("flowers grass", 4, shore.at(radians(degrees), 4.5), 3.5, 1.2)
    for degrees in REED_BEDS:
        for _ in range(16):
            along = radians(survey.random.gauss(degrees, 5))
            survey.plant("reeds", shore.at(along, survey.random.uniform(-1.4, 0.6)), 1.15)
        for _ in range(4):
            along = radians(survey.random.gauss(degrees + 6, 6))
            survey.plant("lily_pads", shore.at(along, survey.random.uniform(-6, -2.5)), 1.2)
        survey.put("rock", shore.at(radians(degrees + 15), 0.1), degrees, survey.random.uniform(0.8, 1.5))
        survey.scatter("bush", 2, shore.at(radians(degrees), 4), 3)
    for spot in ((16, 26), (26, 17), (36, 12), (40, 2), (-4, 26), (12, 31)):
        survey.scatter("flowers flowers grass", 8, spot, 4.5, 1.45)
        survey.scatter("bush rock", 2, spot, 5, 0.9)
    # The beach keeps its sun, and the square its view of the water.
    survey.keep_low(Plot((14, 24), radius=9))
    survey.keep_low(Plot((31, 15), radius=11))
