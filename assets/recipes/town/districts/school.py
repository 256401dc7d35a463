"""The east of the town: the school with its yard, and the apartments beyond it."""

from math import pi

from recipes.town import plan
from recipes.town.geometry import Plot, divided
from recipes.town.survey import Survey

# Each block's metres along the street, and its side.
BLOCKS = (
    ("apartments", 82, 1),
    ("tall_apartments", 99, -1),
    ("apartments", 82, -1),
    ("apartments", 116, -1),
    ("tall_apartments", 108, 1),
)


def school(survey: Survey) -> None:
    yard = plan.SCHOOL_YARD
    survey.put("school", plan.SCHOOL.centre, plan.SCHOOL.yaw)
    # The school and its yard share one level.
    survey.pads[-1] = Plot(yard.at(0, -6.2), yard.width, yard.depth + 12.4, yard.yaw)
    survey.pave(yard.at(0, 7), yard.at(0, 12.5), 3)
    for model, x, z, turn in (
        ("swing", -8.6, 3.6, pi / 2),
        ("swing", -8.6, -2.6, pi / 2),
        ("bike_rack", 9, 5.4, pi),
        ("bench", 10.6, 0.5, -pi / 2),
        ("bench", 10.6, -3, -pi / 2),
        ("planter", -3.4, -5.6, 0),
        ("planter", 3.4, -5.6, 0),
        ("bunting", 0, 7.7, 0),
    ):
        survey.put(model, yard.at(x, z), yard.yaw + turn)
    survey.keep_bare(yard)
    for side in (1, -1):
        survey.line("fence", divided(yard.at(side * 2, 8.2), yard.at(side * 12.8, 8.2), 3))
        survey.line("fence", divided(yard.at(side * 12.8, 8.2), yard.at(side * 12.8, -4), 3))
        for z in (6, -2):
            survey.plant("autumn_tree", yard.at(side * 16, z))
    for x in range(-10, 11, 5):
        survey.plant("poplar", plan.SCHOOL.at(x, -9.5))


def apartments(survey: Survey) -> None:
    street = plan.SCHOOL_STREET
    for model, metres, side in BLOCKS:
        spot, yaw = street.beside(metres, side * 11.5)
        if block := survey.offer(model, spot, yaw - side * pi / 2):
            survey.pave(block.at(0, 3), block.at(0, 10), 2.4)
            survey.offer("bike_rack", block.at(4, 7.2), block.yaw)
            survey.offer("bench", block.at(-3.6, 7.6), block.yaw)
            survey.offer("planter", block.at(-6, 7.6), block.yaw)
            survey.offer("washing_line", block.at(3, -9), block.yaw)
            survey.offer("vegetable_bed", block.at(-3, -8.5), block.yaw)
            survey.plant("birch", block.at(8.5, 7.8))
            survey.scatter("bush flowers", 4, block.at(0, 7), 8)
