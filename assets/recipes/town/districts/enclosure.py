"""The tall fence that joins the farm's buildings and gates into a ring."""

from itertools import pairwise
from math import dist, pi

from recipes.town import plan
from recipes.town.catalogue import KINDS
from recipes.town.geometry import Plot, Spot, bearing, between, divided, strip
from recipes.town.survey import Placement, Survey

LOW_WALLS = ("fence", "hedge", "stone_wall")
RUN_UP = 5  # metres from which a player on a low wall could leap the fence
WING = 5  # from the middle of a gate, the fence runs straight this far, for its halves to slide behind


def _wing(gate: str, side: int) -> tuple[Spot, Spot]:
    return plan.GATES[gate].at(side * plan.GATE_POST, 0), plan.GATES[gate].at(side * WING, 0)


# Each run ends at a gate's post or in the wall of a building.
RUNS: tuple[tuple[Spot, ...], ...] = (
    _wing("farm_gate", 1),
    _wing("farm_gate", -1),
    ((-7.75, 50.6), (-13.1, 49.7)),
    ((-15.2, 54.6), (-17.2, 56.6)),
    ((-25.9, 58.0), (-30.2, 58.5)),
    (*_wing("field_gate", 1), (-41.3, 47.4), (-39.8, 52.0), (-37.3, 56.2)),
    (*_wing("field_gate", -1), (-36.6, 29.3)),
    (*_wing("lake_gate", 1), (-27.3, 25.7), (-33.9, 28.2)),
    (*_wing("lake_gate", -1), (-9.8, 30.6)),
)


def enclosure(survey: Survey) -> None:
    """It comes last and clears its own way, so that a change to it moves nothing else."""
    legs = [leg for run in RUNS for leg in pairwise(run)]
    taken = [strip(*leg, 0) for leg in legs]
    taken += [Plot(gate.centre, 2 * WING, 0.8, gate.yaw) for gate in plan.GATES.values()]
    survey.placements = [thing for thing in survey.placements if not _in_the_way(thing, taken)]
    for leg in legs:
        for a, b in pairwise(divided(*leg, 3)):
            survey.put("tall_fence", between(a, b, 0.5), bearing(a, b) - pi / 2, stretch=dist(a, b) / 3)


def _in_the_way(thing: Placement, taken: list[Plot]) -> bool:
    away = min(plot.distance(thing.spot) for plot in taken)
    if thing.model in LOW_WALLS:
        return away < RUN_UP
    return KINDS[thing.model].footing != "pad" and away < min(KINDS[thing.model].width * thing.scale / 2, 0.9)
