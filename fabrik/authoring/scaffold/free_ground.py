"""Finding free ground for a new repair."""

import math
from functools import cache

from fabrik.game.content import Content
from fabrik.game.geometry import Vec, facing
from fabrik.game.level.pathfinding import Pathfinder

CLEARING = 11.0  # the focus bubble, and a little more
LEAST_CLEARING = 4.0  # the object and its case, on a map that has no more room

_SLOPES = (0.5, 1.2, 3.0)  # metres that the ground may rise or fall across the clearing, the best first


def free_ground(content: Content, near: Vec) -> Vec | None:
    return _clearing(content, near, CLEARING) or _clearing(content, near, LEAST_CLEARING)


def _clearing(content: Content, near: Vec, radius: float) -> Vec | None:
    """The nearest that is level and empty, is well away from any other repair, and can be walked to."""
    apart = round(3 * radius) - 1
    town = content.town
    sites = [bench.origin for bench in content.benches.values()]
    # Plants have no collider. A placement as large as the roads has no one place to keep away from.
    sizes = {name: math.dist(*model.mesh.bounds) for name, model in town.models.items()}
    things = [Vec(*node.position) for node in content.assets.map.placements if sizes[node.name] < 60]
    routes, rise = Pathfinder(town), cache(lambda point: _rise(content, point, radius - 3))
    for slope in _SLOPES:
        for distance in range(apart + 4, 400, 4):
            steps = round(math.tau * distance / 4)
            for step in range(steps):
                point = near + facing(math.tau * step / steps) * distance
                point = Vec(round(point.x), 0.0, round(point.z))
                if any(point.ground_distance(site) < apart for site in sites):
                    continue
                if not town.obstacles.is_clear(point, radius) or rise(point) > slope:
                    continue
                crowded = any(point.ground_distance(thing) < radius - 3 for thing in things)
                if not crowded and routes.leads(near, point):
                    return point.at_height(round(town.ground(point), 2))
    return None


def _rise(content: Content, centre: Vec, far: float) -> float:
    if not content.town.admits(centre, 0.0):
        return math.inf
    ring = [
        centre,
        *(centre + facing(math.tau * step / 8) * reach for step in range(8) for reach in (4, far)),
    ]
    town = content.town
    if not all(town.admits(point, 0.0) and town.depth(point.x, point.z) == 0 for point in ring):
        return math.inf
    heights = [town.ground(point) for point in ring]
    return max(heights) - min(heights)
