"""Where the townsfolk begin, and the marks that their days send them to."""

from math import dist, radians

from recipes.town import plan
from recipes.town.geometry import Plot, Spot, step

Mark = tuple[Spot, float]  # and the yaw that it faces

JETTY = Plot((7.97, 18.7), yaw=2.989)


def is_paved(spot: Spot) -> bool:
    return dist(spot, plan.SQUARE) < plan.SQUARE_SITE.floor


def _at(plot: Plot, left: float, ahead: float, degrees: float = 0) -> Mark:
    return plot.at(left, ahead), plot.yaw + radians(degrees)


def _square(bearing: float, metres: float) -> Plot:
    """So far from the middle of the square, and facing it."""
    return Plot(step(plan.SQUARE, radians(bearing), metres), yaw=radians(bearing + 180))


MARKS: dict[str, Mark] = {
    "marthe_door": _at(plan.WORKSHOP, 2.6, 8.6, 10),
    "bruno_terrace": _at(_square(260, 12.2), 0, 0),
    "odile_bakery": _at(_square(307, 13.2), 0, 0),
    "gus_fountain": _at(_square(220, 10.6), 0, 0, 20),
    "noor_yard": _at(plan.SCHOOL_YARD, 3.4, -2.5, -10),
    "pia_swings": _at(plan.SCHOOL_YARD, -5.2, 1, 40),
    "yann_shore": _at(JETTY, -2.2, 0.6, -15),
}

# Each one's id, model and first mark.
PEOPLE = (
    ("marthe", "foreman", "marthe_door"),
    ("bruno", "waiter", "bruno_terrace"),
    ("odile", "baker", "odile_bakery"),
    ("gus", "sweeper", "gus_fountain"),
    ("noor", "teacher", "noor_yard"),
    ("pia", "child", "pia_swings"),
    ("yann", "fisher", "yann_shore"),
)
