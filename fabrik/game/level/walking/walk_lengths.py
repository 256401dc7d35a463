"""How far a walker goes from one destination to another, at most."""

import math
from functools import partial

from fabrik.game.geometry import Vec
from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.walking.cost_field import CostField
from fabrik.game.level.walking.destination import Destination, arrivals_at
from fabrik.game.level.walking.footholds import Footholds
from fabrik.game.level.walking.layout import Layout
from fabrik.game.level.walking.moves import WALK
from fabrik.game.level.walking.routes import Routes
from fabrik.game.level.walking.rows import FAR
from fabrik.game.level.walking.survey import MARGIN

# What a real walker adds: a factor, metres for getting under way, and metres for each jump or drop.
_STRAYING, _STARTING, _LEAPING = 1.05, 2.0, 3.0
_STRIDE = 0.4


def longest_walk(routes: Routes, layout: Layout, start: Destination, end: Destination) -> float:
    """From the worst of the places at `start` that have a way. If none has, it is infinite."""
    holds = routes.network.holds
    arrivals, fields = arrivals_at(start, holds).holds, list(routes.fields_to(layout, end))
    starts: dict[CostField, list[int]] = {}
    for hold in arrivals[layout.there[arrivals]].tolist():
        if field := next((each for each in fields if each.reaches(hold)), None):
            starts.setdefault(field, []).append(hold)
    lengths = []
    for field, own in starts.items():
        untaut, sides = partial(_untaut, field, {}), (holds.left, holds.right, holds.row)
        rim = (pick(own, key=side.item) for side in sides for pick in (min, max))
        for hold in {max(own, key=untaut), *rim}:
            for feet in _ends_of(holds, hold, start):
                most = untaut(hold) + math.dist(field.point(hold), (feet.x, feet.z))
                lengths.append(_traced(routes, layout, feet, end, most))
    return max(lengths, default=math.inf) * _STRAYING + _STARTING


def _ends_of(holds: Footholds, hold: int, destination: Destination) -> list[Vec]:
    """Of as much of a foothold as lies across from a destination."""
    middle = holds.point(hold, destination.spot.centre if destination.spot else None)
    if spot := destination.spot:
        xs = [spot.centre.x + side * (destination.reach + spot.radius) for side in (-1, 1)]
    else:
        xs = [-FAR, FAR]
    ends = (holds.point(hold, Vec(x, 0.0, middle.z)) for x in xs)
    return [each if abs(each.x) < FAR / 2 else middle for each in ends]


def _traced(routes: Routes, layout: Layout, feet: Vec, end: Destination, most: float) -> float:
    """By following the headings, as a walker with no weight would. It gives up at `most`."""
    survey, metres = routes.network.survey, 0.0
    while not end.is_reached(layout.town, feet, survey.gait.eye_height):
        if metres > most or not (ahead := routes.heading(layout, feet, end)):
            return most
        way = Vec(ahead.x - feet.x, 0.0, ahead.z - feet.z).at_most(_STRIDE)
        floor = layout.floor_under((feet + way).raised(survey.apex * ahead.jump))
        metres += max(way.length, MARGIN) + _LEAPING * (ahead.jump or floor.y < feet.y - 2 * STEP_HEIGHT)
        feet = floor
    return metres


def _untaut(field: CostField, known: dict[int, float], hold: int) -> float:
    """Along the moves themselves, which is no shorter than the line that a walker takes through them."""
    chain = []
    while hold not in known and (move := field.best_move(hold)):
        chain.append((hold, math.dist(field.point(hold), (move.x, move.z)) + _LEAPING * (move.kind != WALK)))
        hold = move.hold
    metres = known.get(hold, 0.0)
    for each, step in reversed(chain):
        metres = known[each] = metres + step
    return metres
