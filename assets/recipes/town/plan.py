"""Where the sites, roads, fields and limits lie."""

from dataclasses import dataclass
from math import cos, hypot, pi, radians, sin

from recipes.town.geometry import Plot, Road, Spot

SQUARE, PYLON, FARM = (42.24, 34.65), (64.0, -66.0), (-24.0, 42.0)
PAVING = 0.07
BUBBLE = 10.5  # nothing solid may stand this near a site


@dataclass(frozen=True)
class Site:
    """Saved games name these and hold positions near them, so they must not move."""

    model: str
    marker: str
    zone: str
    spot: Spot
    level: float
    yaw: float
    floor: float  # the radius of its paving
    yard: float  # the radius of its level ground


SITES = SQUARE_SITE, PYLON_SITE, FARM_SITE = (
    Site("ebike", "ebike_site", "square", SQUARE, 4.55, 0.429, 17.2, 17.2),
    Site("pylon", "pylon_site", "pylon_yard", PYLON, 0, 6.134, 6.2, 13.5),
    Site("vertical_farm", "farm_site", "farm_yard", FARM, 0, 2.61, 6, 14.5),
)

START, START_YAW = (90.0, 132.0), radians(211)
START_DIP = radians(11)  # the first view looks down the hill
BIKE_STAND, BIKE_YAW = (86.2, 128.2), radians(189)

# Each is at a site, so many metres to its left and ahead of it, and turned by so many degrees from it.
PEOPLE = (("electrician", PYLON_SITE, 8.65, 5.75, 56), ("farmer", FARM_SITE, 4.25, 9.3, 25))
MARKS = (
    ("pylon_rope", PYLON_SITE, 0, 3.9, 180),
    ("pylon_welcome", PYLON_SITE, -1.4, 6.1, 0),
    ("switch_box", *PEOPLE[0][1:]),
    ("pylon_aside", PYLON_SITE, -5.4, 0.4, 55),
    ("farm_aside", FARM_SITE, -5.7, 0.2, 60),
)

WORKSHOP, WORKSHOP_LEVEL = Plot((66, 120), 17, 11, radians(66)), 22.4
SCHOOL = Plot((80, 1), 22, 12, radians(-4))
SCHOOL_YARD = Plot(SCHOOL.at(0, 13.5), 24, 15, SCHOOL.yaw)
ENERGY_CENTRE = Plot((86, -88), 18, 12, radians(-25))

# fmt: off
ROADS = (
    LANE := Road("workshop_lane", 4.2, (
        (92, 146), (93.5, 139), START, (82.5, 120), (85, 105), (77, 93), (63, 85),
        (57, 68), (52, 56), SQUARE)),
    PYLON_ROAD := Road("pylon_road", 4.2, (SQUARE, (44, 15), (55, -4), (52, -27), (61, -46), PYLON)),
    FARM_ROAD := Road("farm_road", 4.0, (
        PYLON, (47, -58), (24, -51), (-2, -52), (-22, -37), (-28, -10), (-21, 12), (-14, 25), FARM)),
    FARM_LANE := Road("farm_lane", 3.4, (SQUARE, (24, 38), (10, 34), (-6, 41), FARM)),
    SCHOOL_STREET := Road("school_street", 3.8, (
        SQUARE, (62, 30), (82, 28), (101, 20), (104, -8), (94, -32), (74, -37), (56.5, -35.5)), paved=True),
    ORCHARD_STREET := Road("orchard_street", 3.4, (
        (58.8, 73), (44, 75), (27, 81), (9, 76), (4, 57), (7, 36)), paved=True),
    HILL_STREET := Road("hill_street", 3.4, (
        (56.5, 66.5), (74, 61), (93, 60), (110, 48), (109, 30), (97.5, 18.5)), paved=True),
    GARDEN_CLOSE := Road("garden_close", 3.0, (
        (22, 79.3), (22, 92), (13, 103), (12, 118), (19, 130)), paved=True),
    RIDGE_CLOSE := Road("ridge_close", 3.0, (
        (77.5, 95), (92, 88), (110, 84), (126, 72), (132, 58)), paved=True),
    FIELD_TRACK := Road("field_track", 2.8, ((-26.3, -5), (-48, -2), (-72, 2), (-74, 30), (-48, 34), FARM)),
    WORKS_ROAD := Road("works_road", 3.6, (PYLON, (79, -73), ENERGY_CENTRE.at(0, 5))),
    JETTY_PATH := Road("jetty_path", 2.2, ((3, 37.2), (2, 29), (7, 24), (8, 18.5))),
)
# fmt: on


def _gate(road: Road, metres: float) -> Plot:
    """So far before the end of a road that leads to the farm, and facing back along it."""
    spot, yaw = road.beside(road.length - metres)
    return Plot(spot, yaw=yaw + pi)


GATE_POST = 2.6  # from the middle of a gate to that of each post
GATES = {
    "farm_gate": (MAIN_GATE := _gate(FARM_LANE, 17.3)),
    "lake_gate": _gate(FARM_ROAD, 16.5),
    "field_gate": _gate(FIELD_TRACK, 17),
}
# Each is so many metres to the left of the main gate and outside it, and turned by so many degrees from it.
GATE_MARKS = (("gate_outside", 0, 3, 180), ("gate_inside", -1.3, -2, 0))
# Where the road ends for each place that signposts name, and what each signpost names, from the top down.
PLACES = {
    "square": SQUARE,
    "pylon": PYLON,
    "farm": FARM,
    "lake": JETTY_PATH.bends[-1],
    "school": (82.0, 28.0),
    "workshop": START,
}
SIGNPOSTS = {
    "signpost_lane": ("square", "workshop", "lake"),
    "signpost_square": ("pylon", "farm", "school"),
    "signpost_pylon": ("farm", "square"),
    "signpost_farm": ("pylon", "square"),
    "signpost_hill": ("square", "workshop", "pylon"),
    "signpost_orchard": ("square", "workshop", "farm"),
    "signpost_fields": ("farm", "pylon"),
    "signpost_jetty": ("lake", "square", "farm"),
}
WIND_FARM = (70.0, -110.0)
# Round, with their radii.
ZONES = (
    ("farm_approach", FARM, 30),
    ("at_the_gate", MAIN_GATE.centre, 14),
    ("pylon_road_middle", (53.8, -10.0), 16),
    ("farm_road_middle", (-10.5, -45.5), 16),
)

FIELDS = (
    ("wheat", Plot((-53, 15.5), 30, 21, 0.1)),
    ("sunflowers", Plot((-29.5, 16), 9, 18, 0.33)),
    ("wheat", Plot((-53, -19), 30, 24, 0.14)),
    ("soy", Plot((-80, -17), 15, 24, 0.1)),
    ("wheat", Plot((-38, -55), 27, 18, 0.75)),
    ("soy", Plot((-63, -47), 18, 18, 0.2)),
    ("sunflowers", Plot((-2, -64), 24, 12, 0.12)),
    ("soy", Plot((-56, 93), 21, 15, -0.45)),
    ("wheat", Plot((-26, 94), 24, 18, -0.15)),
)

# Level and empty, for the repairs that designers add.
MEADOWS = tuple(Plot(spot, radius=12.5) for spot in ((-18, -94), (22, -98), (133, 22), (-73, 58), (-20, 122)))

CENTRE, WIDTH, DEPTH = (30.0, 18.0), 250, 320


def on_limits(angle: float, out: float = 0) -> Spot:
    return CENTRE[0] + (WIDTH / 2 + out) * sin(angle), CENTRE[1] + (DEPTH / 2 + out) * cos(angle)


def beyond_limits(spot: Spot) -> float:
    """About how many metres a spot is outside the town. Inside, it is negative."""
    x, z = spot[0] - CENTRE[0], spot[1] - CENTRE[1]
    share = hypot(x / WIDTH * 2, z / DEPTH * 2)
    return hypot(x, z) * (1 - 1 / share) if share else -WIDTH / 2
