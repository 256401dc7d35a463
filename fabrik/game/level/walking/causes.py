"""Words for what keeps a player from a destination."""

import numpy as np

from fabrik.content.map.reader import MapNode
from fabrik.game.geometry import Vec
from fabrik.game.level.colliders import STEP_HEIGHT
from fabrik.game.level.walking.arrays import Flags
from fabrik.game.level.walking.destination import Destination, polygons_of
from fabrik.game.level.walking.footholds import Footholds
from fabrik.game.level.walking.survey import Survey

_PROBES = np.arange(0.0, 3.0, 0.04).tolist()  # metres on from where the player must stop


def placement_phrase(node: MapNode) -> str:
    return f"the placement '{node.key}' ({node.source.file.name}:{node.source.line})"


def fixed_cause(holds: Footholds, reached: Flags, destination: Destination) -> str:
    """What stops one who has come as near as they can, and goes straight on."""
    survey, town, spot = holds.survey, holds.survey.town, None if destination.zone else destination.spot
    corners = polygons_of(town, destination.zone)
    if not spot and not len(corners.counts):
        return f"the lack of a zone '{destination.zone}' on the map"
    x, z = (
        (spot.centre.x, spot.centre.z) if spot else corners.corners[: corners.counts[0]].mean(axis=0).tolist()
    )
    goal = spot.centre if spot else Vec(x, town.ground(Vec(x, 0.0, z)), z)
    if not len(near := np.flatnonzero(reached)):
        return _off_the_map(survey, goal) or "the lack of any ground to stand on"
    if cause := _off_the_map(survey, goal):
        return cause

    rows = survey.rows
    away = np.hypot(
        np.clip(x, holds.left[near], holds.right[near]) - x,
        np.clip(z, rows.low[holds.row[near]], rows.high[holds.row[near]]) - z,
    )
    feet = holds.point(int(near[away.argmin()]), goal)
    if spot:
        metres, ground = destination.reach + spot.radius, town.ground(goal)
        rise = goal.y - ground
        lofty = abs(rise - holds.height) - spot.stretch > metres
        if away.min() < metres - 0.5 or (lofty and away.min() < metres + 3):
            return f"its height, {round(abs(rise), 1):g} m {'above' if rise >= 0 else 'below'} the ground"
    way = (goal - feet).at_height(0)
    for metres in _PROBES:
        point = feet + way.at_most(metres)
        if cause := _off_the_map(survey, point) or _in_the_way(survey, point):
            return cause
    return "a gap that is too narrow" if way.length > 0.1 else "its size, which is too small to stand in"


def _off_the_map(survey: Survey, point: Vec) -> str:
    town = survey.town
    if not town.obstacles.is_within_limits(point):
        limits = [(shape, zone) for shape, zone in town.obstacles.zones.items() if zone.confines]
        nearest = min(limits, key=lambda each: each[0].point_query((point.x, point.z)).distance)[1]
        return f"the limit '{nearest.key}'"
    return "the edge of the terrain" if town.terrain.height(point.x, point.z) is None else ""


def _in_the_way(survey: Survey, point: Vec) -> str:
    town, gait = survey.town, survey.gait
    y = max(point.y, town.ground(point))
    touched = town.obstacles.along(point, point, survey.clearance)
    walls = [each for each in touched if each.top > y + STEP_HEIGHT and each.bottom < y + gait.eye_height]
    if walls and (node := max(walls, key=lambda each: (each.top, -each.index)).placement):
        return placement_phrase(node)
    return "" if town.admits(point.at_height(y), gait.radius) else "deep water"
