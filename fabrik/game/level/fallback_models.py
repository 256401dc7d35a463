"""Boxes and ground that take the place of a model that fails to load, so that the game goes on."""

import math
from collections.abc import Sequence

import numpy as np

from fabrik.content.map.reader import MapNode
from fabrik.content.models.mesh import box, grid_triangles, painted
from fabrik.content.models.model import Model, ModelNode

GRASS = (0.27, 0.52, 0.1)

_GREY = (0.45, 0.45, 0.5)
_RUST = (0.5, 0.15, 0.08)
_YELLOW = (1.0, 0.54, 0.05)
_LINES = 64  # of the ground's grid, each way
_BOARD = 1.2  # metres
_BEYOND = 500.0


def _model(name: str, *nodes: ModelNode) -> Model:
    return Model(name, ModelNode("", children=nodes), stand_in=True)


def cube(name: str, size: float = 1.0) -> Model:
    return _model(name, ModelNode(name, mesh=box((0, 0, 0), (size, size, size), _GREY)))


def ground(terrain: MapNode, markers: Sequence[MapNode]) -> Model:
    """A terrain through the map's markers and roads, so that each site is still within reach."""
    roads = (point for marker in markers for point in marker.points)
    known = np.array([*(marker.position for marker in markers), *roads])
    low, high = known.min(axis=0), known.max(axis=0)
    xs, zs = (
        [low[axis] - _BEYOND, *np.linspace(low[axis] - 20, high[axis] + 20, _LINES - 2), high[axis] + _BEYOND]
        for axis in (0, 2)
    )
    points = np.array([(x, 0.0, z) for x in xs for z in zs])
    for row in points.reshape(_LINES, _LINES, 3):
        weights = (np.square(row[:, None, ::2] - known[:, ::2]).sum(axis=2) + 4) ** -2.0
        row[:, 1] = weights @ known[:, 1] / weights.sum(axis=1)
    local = (points - terrain.position) @ np.linalg.pinv(terrain.basis).T
    mesh = painted(local, grid_triangles(_LINES, _LINES), GRASS).faceted()
    return Model(terrain.name, ModelNode("", children=(ModelNode(terrain.name, mesh=mesh),)))


def repair_object(name: str, broken: Sequence[str]) -> Model:
    """A body, with a box in front of it for each broken part."""
    width = 0.8 * max(len(broken), 1)
    body = ModelNode(name, mesh=box((0, 0.8, -0.1), (width, 1.6, 0.5), _GREY), extras={"explode": [0, 0, 0]})
    parts = [
        ModelNode(node, mesh=box((0.8 * index + 0.4 - width / 2, 1.2, 0.35), (0.4, 0.4, 0.4), _RUST))
        for index, node in enumerate(broken)
    ]
    return _model(name, body, *parts)


def device(name: str, nodes: Sequence[str]) -> Model:
    """A board with a box on it for each node, all of which one close-up can show."""
    columns = math.ceil(math.sqrt(len(nodes))) or 1
    cell = _BOARD / columns
    body = ModelNode(
        name, mesh=box((0, 0.9, -0.1), (_BOARD + 0.2, 1.8, 0.5), _GREY), extras={"explode": [0, 0, 0]}
    )
    middles = (
        (cell * (column + 0.5) - _BOARD / 2, 1.7 - cell * (row + 0.5), 0.15 + cell / 4)
        for row in range(columns)
        for column in range(columns)
    )
    boxes = (
        ModelNode(node, mesh=box(at, (cell / 2,) * 3, _RUST))
        for node, at in zip(nodes, middles, strict=False)
    )
    return _model(name, body, *boxes)


def case(name: str) -> Model:
    base = ModelNode("base", mesh=box((0, 0.08, 0), (1.6, 0.16, 0.85), _YELLOW))
    return _model(
        name, base, ModelNode("lid", (0, 0.16, -0.425), box((0, 0.2, 0), (1.6, 0.08, 0.85), _YELLOW))
    )
