"""What the editor draws over the town: its markers, and boxes round what is selected or pointed at."""

import math
from itertools import accumulate, product

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents.map_edits import road_points
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.road_edits import points_of
from fabrik.editor.documents.world_transforms import MARKER, Array, Numbers, WorldTransforms
from fabrik.editor.panels import icons
from fabrik.editor.panels.projection import Projection, draw_polyline
from fabrik.editor.panels.widgets import ACCENT
from fabrik.game.geometry import Vec
from fabrik.view import palette
from fabrik.view.camera import NEAR
from fabrik.view.debug import theme

Span = tuple[float, float, float]  # what a pin or a name covers: its left, its right, and its middle's height

_COLOURS = {"site": "#FF8FD0", "spawn": "#3DDC97", "zone": "#5FD9F0", "road": "#B79CFF"}
_MOST = 48  # markers that are drawn, the nearest first
_BOXES = 24  # beyond which a selection has one box round it all
_NAMED = 130.0  # metres within which a marker shows its name
_PIN = 9.0
_EDGES = np.array([(a, a | bit) for a in range(8) for bit in (1, 2, 4) if not a & bit])
_TURNS = np.linspace(0, math.tau, 33)
_CIRCLE = np.column_stack([np.sin(_TURNS), 0 * _TURNS, np.cos(_TURNS)]) / 2
_SQUARE = _CIRCLE / np.abs(_CIRCLE).max(axis=1, keepdims=True) / 2
_ARROW = np.array([(0, 0, 0), (0, 0, 1.5), (0.3, 0, 1.1), (0, 0, 1.5), (-0.3, 0, 1.1)])


def draw_boxes(
    projection: Projection, world: WorldTransforms, at: Numbers, colour: int, width: float
) -> None:
    at = at[(world.model[at] != MARKER) & world.shown[at]]
    if len(at) > _BOXES:
        spheres = world.spheres[:4, at]
        ends = np.array([(spheres[:3] - spheres[3]).min(axis=1), (spheres[:3] + spheres[3]).max(axis=1)])
        draw_box(projection, ends, colour, width)
    elif len(at):
        projection.draw_segments(world.corners(at)[:, _EDGES].reshape(-1, 2, 3), colour, width)


def draw_box(projection: Projection, ends: Array, colour: int, width: float) -> None:
    corners = np.array(list(product(*ends.T)))
    projection.draw_segments(corners[_EDGES], colour, width)


def draw_tag(x: float, y: float, text: str, colour: int) -> None:
    canvas = imgui.get_window_draw_list()
    far = ImVec2(x + imgui.calc_text_size(text).x + 8, y + 9)
    canvas.add_rect_filled(ImVec2(x, y - 9), far, 0xC01F1512, 4)
    canvas.add_text(ImVec2(x + 4, y - 8), colour, text)


def tag_the_mouse(text: str) -> None:
    draw_tag(imgui.get_mouse_pos().x + 14, imgui.get_mouse_pos().y + 20, text, theme.packed("#FFFFFF", 0.85))


def room_beside(x: float, y: float, width: float, taken: list[Span], *, wanted: bool) -> float | None:
    """Where a pin's name begins, on whichever side is free. One that is `wanted` shows even with neither."""
    sides = x + _PIN + 3, x - _PIN - 3 - width
    row = [(start, end) for start, end, middle in taken if abs(middle - y) < 2 * _PIN]
    free = (left for left in sides if all(end <= left or start >= left + width for start, end in row))
    if (left := next(free, sides[0] if wanted else None)) is not None:
        taken.append((left, left + width, y))
    return left


class MarkerOverlay:
    def __init__(self, world: WorldTransforms) -> None:
        self.shown = True
        self._world = world
        self._outlines: dict[Node, tuple[object, Array]] = {}

    def draw(self, projection: Projection, chosen: set[Node]) -> Node | None:
        """Returns the one whose pin is under the mouse. Those that stand on one spot are stacked."""
        world, mouse, pointed = self._world, imgui.get_mouse_pos(), None
        at = world.markers if self.shown else np.zeros(0, np.intp)
        distances = np.square(world.matrices[at, :, 3] - projection.camera.eye.xyz).sum(axis=1)
        at = at[np.argsort(distances)[:_MOST]]
        nodes = world.nodes(at)
        spots, depths = projection.project(world.matrices[at, :, 3])
        self._draw_outlines(projection, nodes, chosen)
        canvas, stacks = imgui.get_window_draw_list(), dict[tuple[int, int], int]()
        pins: list[tuple[float, float]] = []
        tags: list[tuple[bool, float, float, str, int]] = []
        for index in np.flatnonzero(projection.holds(spots, depths)).tolist():
            node, (x, foot) = nodes[index], spots[index].tolist()
            if (
                node.kind == "road" and points_of(node)[1:]
            ):  # its line is clicked, and a pin would hide a point
                continue
            cell = round(x / 6), round(foot / 6)
            level = stacks[cell] = stacks.get(cell, 0) + 1
            y, ink = foot - 8 - 20 * level, theme.packed(ACCENT if node in chosen else _COLOURS[node.kind])
            near = abs(mouse.x - x) < _PIN and abs(mouse.y - y) < _PIN and not node.state.locked
            pointed = node if near else pointed
            if level == 1:
                canvas.add_line(ImVec2(x, foot), ImVec2(x, y), ink, 1.5)
            canvas.add_circle_filled(ImVec2(x, y), _PIN + 2 * near, ink, 12)
            canvas.add_text(ImVec2(x - 7, y - 8), theme.packed(palette.PLATE), icons.OF_KIND[node.kind])
            pins.append((x, y))
            if (wanted := near or node in chosen) or depths[index] < _NAMED:
                tags.append((wanted, x, y, node.title, ink))
        taken = [(x - _PIN, x + _PIN, y) for x, y in pins]
        for wanted, x, y, title, ink in sorted(tags, key=lambda tag: not tag[0]):
            left = room_beside(x, y, imgui.calc_text_size(title).x + 8, taken, wanted=wanted)
            if left is not None:
                draw_tag(left, y, title, ink)
        return pointed

    def _draw_outlines(self, projection: Projection, nodes: list[Node], chosen: set[Node]) -> None:
        nodes = [node for node in nodes if node.kind in ("zone", "spawn") or node in chosen]
        outlines = [self._outline(node) for node in nodes]
        if not outlines:
            return
        spots, depths = projection.project(np.concatenate(outlines))
        starts = list(accumulate(map(len, outlines), initial=0))
        seen = np.logical_or.reduceat(projection.holds(spots, depths), starts[:-1])
        whole = np.logical_and.reduceat(depths > NEAR, starts[:-1])
        for index in np.flatnonzero(seen).tolist():
            node = nodes[index]
            ink = theme.packed(ACCENT) if node in chosen else theme.packed(_COLOURS[node.kind], 0.69)
            width = 2.5 if node in chosen else 1.5
            if whole[index]:
                draw_polyline(spots[starts[index] : starts[index + 1]], ink, width)
            else:
                projection.draw_path(outlines[index], ink, width)

    def _outline(self, node: Node) -> Array:
        """Draped over the ground."""
        world, placed = self._world, node.placed
        assert placed
        row, matrix = world.transforms[node.number], world.matrices[node.number]
        if self._outlines.get(node, (0,))[0] != (key := (row.tobytes(), placed, world.terrain)):
            shape = _ARROW if placed.role != "zone" else _CIRCLE if placed.shape == "cylinder" else _SQUARE
            outline = shape @ matrix[:, :3].T + matrix[:, 3]
            points = road_points(placed, row.tolist()) if placed.points else outline
            points[:, 1] = [world.ground(Vec(*point)) + 0.1 for point in points.tolist()]
            self._outlines[node] = key, points
        return self._outlines[node][1]
