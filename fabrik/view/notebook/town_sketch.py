"""The picture under the map: the town's own models, seen from high in the south."""

import math
from collections.abc import Iterator

import numpy as np

from fabrik.content.map.reader import MapNode, TownMap, matrices_of
from fabrik.content.models.model import number_in
from fabrik.game.content import Content
from fabrik.game.geometry import Vec
from fabrik.game.level.town import TERRAIN, Town
from fabrik.view.notebook.sketching import SketchShape, SketchView

SHAPE = 1.18  # the picture's width over its height

_PITCH = -math.radians(58)
_LEAST = 14.0  # metres from the middle to the top
_BORDER = 1.12
_SPECK = 1 / 90  # of the picture's height: a smaller thing is left out,
_SIMPLE = 1 / 32  # and a smaller plant is drawn with its simpler mesh
_GROUND, _WATER, _THINGS = 0, 1, 2  # the outlines


def view_of(content: Content) -> SketchView:
    """It holds the roads, the markers and the people, and within the limits what a story can lead to.

    Where there are no roads to say how far the town goes, it holds all that is solid.
    """
    town, town_map = content.town, content.assets.map
    solid = set() if town.roads else {each.placement for each in town.obstacles.colliders.values()}
    standing = (it for it in town_map.placements if it in solid or it.id or it.key in content.mended)
    points = [town.start, *(Vec(*point) for road in town.roads for point in road)]
    points += map(town.footing, (*town_map.markers, *town.people.values()))
    points += filter(town.obstacles.is_within_limits, map(town.footing, standing))
    through = SketchView(town.start, math.pi, _PITCH, 1 + 1j)
    flat = np.array([point.xyz for point in points]) @ through.matrix[:2, :3].T + through.matrix[:2, 3]
    low, high = flat.min(axis=0), flat.max(axis=0)
    centre = town.start + Vec(*((low + high) / 2 @ through.matrix[:2, :3]).tolist())
    half = max(float(((high - low) / (2 * SHAPE, 2)).max()) * _BORDER, _LEAST)
    return SketchView(centre, math.pi, _PITCH, half * complex(SHAPE, 1))


def shapes_of(
    town: Town, town_map: TownMap, view: SketchView, hidden: frozenset[str]
) -> Iterator[SketchShape]:
    """People and vehicles have pins instead."""
    gone = {*map(town.placement, (*hidden, *town.vehicles)), *town.people.values()}
    nodes, height = [node for node in town_map.placements if node not in gone], 2 * view.half.imag
    for number, (node, matrix) in enumerate(zip(nodes, matrices_of(nodes), strict=True)):
        model = town.model_of(node)
        low, high = model.mesh.bounds
        size, at = math.dist(low, high) * max(map(abs, node.scale)), view.flat(Vec(*node.position))
        beyond = max(abs(at.real) - view.half.real, abs(at.imag) - view.half.imag)
        reach = max(map(abs, (*low, *high))) * 2 * max(map(abs, node.scale))
        if (
            size < height * _SPECK
            or beyond > reach
            or number_in(model.extras, "range", math.inf) < height / 4
        ):
            continue
        is_a_plant = _is_a_plant(town, node)
        mesh = model.far[0][1] if model.far and is_a_plant and size < height * _SIMPLE else model.mesh
        if node.name == TERRAIN or model.extras.get("floor"):
            yield SketchShape(mesh, matrix, _GROUND, 0.5 if node.name == TERRAIN else 0.25, node.tint)
        elif len(mesh.water) * 2 > len(mesh.triangles):
            yield SketchShape(mesh, matrix, _WATER, 0.3, node.tint)
        elif high[1] - low[1] < height * _SPECK or model.extras.get("shadow") is False:  # a crop, or a wire
            yield SketchShape(mesh, matrix, _GROUND, 0.35, node.tint)
        else:
            yield SketchShape(mesh, matrix, _THINGS + number % 250, 0.38 if is_a_plant else 0.1, node.tint)


def _is_a_plant(town: Town, node: MapNode) -> bool:
    return bool(town.models[node.name].extras.get("vegetation"))
