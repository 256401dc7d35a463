"""The map's roads, as lines on the ground that can be clicked."""

from itertools import accumulate

import numpy as np
from imgui_bundle import imgui

from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.road_edits import distances_to, points_of
from fabrik.editor.documents.world_transforms import Array, WorldTransforms
from fabrik.editor.panels.projection import Projection, draw_polyline
from fabrik.game.geometry import Vec
from fabrik.view.camera import NEAR
from fabrik.view.debug import theme

_INK = "#8A5CF0"
REACH = 8.0  # pixels within which the mouse is on a line or a point

_MOST = 100  # roads that are drawn, the nearest first


def draped(world: WorldTransforms, points: Array) -> Array:
    heights = [world.ground(Vec(*point)) for point in points.tolist()]
    return np.column_stack([points[:, 0], heights, points[:, 2]])


class RoadLines:
    def __init__(self, world: WorldTransforms) -> None:
        self._world = world
        self._seen: object = None
        self._lines: dict[Node, tuple[object, Array]] = {}
        self._roads: list[Node] = []
        self._starts = [0]  # of each among the points
        self._points, self._owners = np.zeros((0, 3)), np.zeros(0, np.intp)

    def draw(self, projection: Projection, chosen: set[Node]) -> Node | None:
        """All but the chosen. Returns the one that the mouse is on, unless it is locked."""
        self._follow_map()
        if len(self._points) < 2:
            return None
        (spots, depths), owners = projection.project(self._points), self._owners
        ahead, ink = np.flatnonzero(depths > NEAR), theme.packed(_INK, 0.85)
        for index in list(dict.fromkeys(owners[ahead[np.argsort(depths[ahead])]].tolist()))[:_MOST]:
            own = slice(*self._starts[index : index + 2])
            if self._roads[index] in chosen:
                continue
            if depths[own].min() > NEAR:
                draw_polyline(spots[own], ink, 1.5)
            else:
                projection.draw_path(self._points[own], ink, 1.5)
        away = distances_to(np.array(tuple(imgui.get_mouse_pos())), spots[:-1], spots[1:])
        away[(owners[:-1] != owners[1:]) | (np.minimum(depths[:-1], depths[1:]) <= NEAR)] = np.inf
        road = self._roads[owners[away.argmin()]]
        return road if away.min() < REACH and not road.state.locked else None

    def line_of(self, road: Node) -> Array:
        self._follow_map()
        return self._lines[road][1] if road in self._lines else np.zeros((0, 3))

    def junction(self, projection: Projection, without: Node | None) -> Vec | None:
        """Another road's point that the mouse is on. Roads meet only at their points."""
        self._follow_map()
        own = self._roads.index(without) if without in self._lines else -1
        spots, depths = projection.project(self._points)
        away = np.linalg.norm(spots - tuple(imgui.get_mouse_pos()), axis=1)
        away[(depths <= NEAR) | (self._owners == own)] = np.inf
        return Vec(*self._points[away.argmin()].tolist()) if away.min(initial=np.inf) < REACH else None

    def _follow_map(self) -> None:
        world = self._world
        if self._seen == (seen := (world.document.tree.revision, world.terrain)):
            return
        self._seen, before, self._lines = seen, self._lines, {}
        self._roads = list(filter(points_of, world.nodes(world.markers)))
        for road in self._roads:
            key = points_of(road), world.terrain
            is_known = road in before and before[road][0] == key
            self._lines[road] = before[road] if is_known else (key, draped(world, np.array(points_of(road))))
        lines = [line for _, line in self._lines.values()]
        self._points = np.concatenate([np.zeros((0, 3)), *lines])
        self._starts = list(accumulate(map(len, lines), initial=0))
        self._owners = np.repeat(np.arange(len(lines)), [len(line) for line in lines] or 0)
