"""Furniture stands upright, so it needs level ground. That is known only once the town is laid out."""

from dataclasses import replace
from math import tau

from recipes.town import land
from recipes.town.catalogue import KINDS
from recipes.town.geometry import Plot, step
from recipes.town.survey import Placement, Survey

FURTHEST = 7  # metres that a thing is moved


def ground_under(thing: Placement) -> list[float]:
    kind = KINDS[thing.model]
    plot = Plot(thing.spot, kind.width * thing.scale, kind.depth * thing.scale, thing.yaw)
    return [land.height(spot) for spot in (thing.spot, *plot.outline(1, -0.15))]


def on_level_ground(survey: Survey) -> list[Placement]:
    """What stands on a slope moves to the nearest level place that is free, or else is left out."""
    placed = (each if _stands(each) else _moved(survey, each) for each in list(survey.placements))
    return [each for each in placed if each]


def _stands(thing: Placement) -> bool:
    most = KINDS[thing.model].uneven
    return not most or max(heights := ground_under(thing)) - min(heights) <= most


def _moved(survey: Survey, thing: Placement) -> Placement | None:
    for metres in (half / 2 for half in range(2, 2 * FURTHEST + 1)):
        count = round(metres * 12)
        for turn in range(count):
            there = replace(thing, spot=step(thing.spot, thing.yaw + tau * turn / count, metres))
            if _stands(there) and survey.offer(thing.model, there.spot, thing.yaw, thing.scale, apart=True):
                return there
    return None
