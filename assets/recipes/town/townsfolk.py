"""Where the townsfolk begin, and the marks that their days send them to."""

from math import dist, radians

from recipes.people.pastimes import BEHIND
from recipes.town import land, plan
from recipes.town.geometry import Plot, Spot, step

Mark = tuple[Spot, float]  # and the yaw that it faces

JETTY, _DECK = Plot((7.97, 18.7), yaw=2.989), -0.18


def height_of(mark: str) -> float:
    spot = MARKS[mark][0]
    if mark in ON_THE_JETTY:
        return _DECK
    return land.height(spot) + plan.PAVING * (dist(spot, plan.SQUARE) < plan.SQUARE_SITE.floor)


def _at(plot: Plot, left: float, ahead: float, degrees: float = 0) -> Mark:
    return plot.at(left, ahead), plot.yaw + radians(degrees)


def _square(bearing: float, metres: float) -> Plot:
    """So far from the middle of the square, and facing it."""
    return Plot(step(plan.SQUARE, radians(bearing), metres), yaw=radians(bearing + 180))


def _seat(plot: Plot, left: float = 0, ahead: float = 0, degrees: float = 0) -> Mark:
    """A sitter's mark is where they stand up, before the seat."""
    spot, yaw = _at(plot, left, ahead, degrees)
    return step(spot, yaw, BEHIND), yaw


def _chair(bearing: float, side: int) -> Mark:
    """At the café, sideways on it, to see the square."""
    return _seat(_square(bearing, 14.2), 0.74 * side, 0.135 * side, -20 * side)


def _gathered(bearing: float, metres: float) -> Mark:
    return step(plan.FARM, radians(bearing), metres), radians(bearing + 180)


_YARD_BENCH = Plot(plan.SCHOOL_YARD.at(10.6, -3), yaw=plan.SCHOOL_YARD.yaw - radians(90))

MARKS: dict[str, Mark] = {
    "marthe_door": _at(plan.WORKSHOP, 2.6, 8.6, 10),
    "marthe_seat": _seat(plan.WORKSHOP, -4.5, 6.3),
    "marthe_cafe": _chair(254, 1),
    "electrician_seat": _seat(_square(76, 15.6), 0.3),
    "electrician_cafe": _chair(241, 1),
    "electrician_market": _at(_square(319, 14.2), -0.6, 1.7, 180),
    "electrician_dance": _at(_square(238, 11.6), 0, 0, 35),
    "farmer_beds": _at(Plot(plan.FARM, yaw=plan.FARM_SITE.yaw), *plan.PEOPLE[1][2:]),
    "farmer_seat": _seat(_square(193, 15.6), 0.4),
    "farmer_cafe": _chair(241, -1),
    "farmer_stall": _at(_square(346, 14.2), -2.1, 1.3, 15),
    "bruno_terrace": _at(_square(261, 11.8), 0, 0),
    "bruno_tables": _at(_square(261, 12.2), 0, 0, 50),
    "bruno_bakery": _at(_square(300, 12.2), 0, 0, 100),
    "odile_bakery": _at(_square(309, 14.6), 0, 0),
    "odile_stall": _at(_square(319, 14.2), 2.1, 1.4, -15),
    "odile_cafe": _chair(266, -1),
    "gus_fountain": _at(_square(220, 10.6), 0, 0, 20),
    "gus_birds": _at(_square(207, 11.8), 0, 0, -10),
    "gus_market": _at(_square(147, 11.8), 0, 0, -40),
    "gus_cafe": _chair(266, 1),
    "noor_yard": _at(plan.SCHOOL_YARD, 3.4, -2.5, -10),
    "noor_seat": _seat(_YARD_BENCH, 0.4),
    "noor_cafe": _chair(254, -1),
    "noor_market": _at(_square(346, 14.2), 0.2, 1.7, 180),
    "pia_swings": _at(plan.SCHOOL_YARD, -4, 0.4, 40),
    "pia_yard": _at(plan.SCHOOL_YARD, -3.2, -2, 20),
    "pia_carousel": _at(plan.SCHOOL_YARD, -3.4, 2.6, 50),
    "pia_seat": _seat(_YARD_BENCH, -0.35),
    "pia_cafe": _chair(266, 1),
    "pia_fountain": _at(_square(230, 11.2), 0, 0, -30),
    "pia_square_seat": _seat(_square(206, 15.6), 0.4),
    "yann_shore": _at(JETTY, -2.8, 1.5, -15),
    "yann_jetty": _at(JETTY, -0.7, 4, -90),
    "yann_lamp": _seat(JETTY, -1.2, 7.35, 60),  # on a pile
    "yann_square_seat": _seat(_square(193, 15.6), -0.45),
    "yann_cafe": _chair(266, -1),
    # For the ending: a loose arc beyond the farm's site, as the last flight first sees it.
    "gather_yann": _gathered(-96, 7.4),
    "gather_gus": _gathered(-82, 8),
    "gather_electrician": _gathered(-70, 7.2),
    "gather_farmer": _gathered(-58, 7.6),
    "gather_marthe": _gathered(36, 7.2),
    "gather_bruno": _gathered(0, 8),
    "gather_odile": _gathered(12, 7.4),
    "gather_noor": _gathered(25, 8),
    "gather_pia": _gathered(48, 7),
}
ON_THE_JETTY = ("yann_jetty", "yann_lamp")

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
