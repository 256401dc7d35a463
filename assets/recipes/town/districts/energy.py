"""The energy centre, its turbines and solar rows, and the lines that carry its power away."""

from itertools import product

from recipes.town import plan
from recipes.town.geometry import Plot, Spot, bearing, strip
from recipes.town.survey import Survey

# Each line begins with the pylon that is nearest to the one that the player repairs.
LINES: tuple[tuple[Spot, ...], ...] = (
    ((66, -87), (77, -102)),
    ((69, -44), (68, -18), (62, 10)),
    ((45, -49), (17, -58), (-15, -53), (-34, -28), (-36, 0), (-44, 28.5)),
)
TURBINES = (((46, -104), 1.05), ((98, -106), 1.1), ((66, -128), 1.2), ((122, -62), 1), ((20, -126), 1.15))
ARRAYS = ((Plot((33, -74), yaw=0.12), 6, 4), (Plot((100, -66), yaw=0.12), 6, 4))


def line_yaw(line: tuple[Spot, ...], index: int) -> float:
    """A pylon's arms lie across the line, halving the turn that it makes there."""
    path = (plan.PYLON, *line, line[-1])
    return bearing(path[index], path[index + 2])


def energy(survey: Survey) -> None:
    centre = plan.ENERGY_CENTRE
    survey.put("energy_centre", centre.centre, centre.yaw)
    for line in LINES:
        for i, (spot, before) in enumerate(zip(line, (plan.PYLON, *line), strict=False)):
            survey.put("line_pylon", spot, line_yaw(line, i))
            survey.keep_low(strip(before, spot, 4))
    for spot, scale in TURBINES:
        survey.put("turbine", spot, survey.random.uniform(0.15, 0.35), scale)
    for array, columns, rows in ARRAYS:
        for column, row in product(range(columns), range(rows)):
            # An aisle down the middle saves walking round the rows.
            x = (column - columns / 2 + 0.5) * 4.1 + (1 if column >= columns / 2 else -1)
            survey.put("solar_panel", array.at(x, (row - rows / 2 + 0.5) * 5.2), array.yaw)
    survey.offer("bike_rack", centre.at(6, 8), centre.yaw)
    survey.offer("crates", centre.at(-6, 7.6), centre.yaw)
