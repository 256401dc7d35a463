"""The workshop on the brow of its hill, and the view from there, which is the game's first picture."""

from math import pi, radians

from recipes.town import plan
from recipes.town.geometry import bearing, step, strip
from recipes.town.survey import Survey

# Each thing's metres ahead of the start and to its left, and its size.
FOREGROUND = (
    ("blossom_tree", 13, -13.5, 1.3),
    ("birch", 20, -26, 1.1),
    ("bush", 10.5, -8.5, 0.9),
    ("bush", 12, -11, 0.8),
    ("rock", 8.5, -6.5, 0.7),
    ("flowers", 4.6, -3.1, 1.1),
    ("flowers", 6, -3.0, 1.2),
    ("flowers", 6.4, -4.6, 1.3),
    ("flowers", 8.6, -2.9, 1.1),
    ("flowers", 5, 3.2, 1.2),
    ("flowers", 6.2, 4.6, 1.1),
    ("flowers", 13, 3.2, 1.5),
    ("flowers", 15, 4.6, 1.5),
    ("flowers", 17, 3.6, 1.5),
    ("bush", 7.6, 7.4, 0.8),
)


def workshop(survey: Survey) -> None:
    hall = plan.WORKSHOP
    survey.put("workshop", hall.centre, hall.yaw)
    survey.pave(hall.at(0, 5), hall.at(0, 24.5), 3.3)
    for model, x, z in (("bench", -4.2, 6.3), ("bike_rack", 5.2, 7.4), ("planter", -2.9, 7.8)):
        survey.put(model, hall.at(x, z), hall.yaw)
    survey.put("crates", hall.at(-7.2, 3), hall.yaw + pi / 2)
    survey.put("lamp", *plan.LANE.beside(38, -2.8))
    survey.put("signpost_lane", plan.LANE.beside(50, -3)[0], 0)
    survey.line("fence", (plan.LANE.beside(metres, -3.5)[0] for metres in range(3, 78, 3)))
    for model, ahead, left, scale in FOREGROUND:
        survey.offer(model, step(plan.START, plan.START_YAW, ahead, left), ahead, scale)
    survey.line("stone_wall", (plan.LANE.beside(metres, 3.2)[0] for metres in range(2, 15, 3)))

    top, yaw = plan.LANE.beside(0)
    survey.put("cottage", step(top, yaw, -3.2), yaw)
    survey.put("shed", (101, 138), bearing((101, 138), plan.START))
    for degrees in range(-36, 13, 4):
        survey.keep_low(strip(plan.START, step(plan.START, plan.START_YAW + radians(degrees), 66), 4))
    survey.scatter("pine pine birch", 9, hall.at(-6, -13), 11, 1.25)
    survey.scatter("tree birch", 5, hall.at(-15, 2), 7, 1.15)
    survey.scatter("bush", 6, hall.at(10, 0), 7)
    for spot in ((76, 102), (72, 96), (94, 112), (92, 100), (68, 104)):
        survey.scatter("flowers flowers grass", 10, spot, 6, 1.6)
        survey.scatter("rock", 1, spot, 6, 0.8)
    for ahead, left in ((7, 5), (12, 5), (9, -5), (15, -6), (20, 1), (26, 0)):
        survey.scatter("grass", 5, step(plan.START, plan.START_YAW, ahead, left), 4, 1.1)
    for x, z in ((8, 10), (11, 9), (12, 5), (4, 12)):
        survey.scatter("flowers flowers grass", 5, hall.at(x, z), 2.6, 1.35)
    for i in range(3):
        survey.offer("beehive", (97 + 2.4 * i, 114 - i), 0.3)
