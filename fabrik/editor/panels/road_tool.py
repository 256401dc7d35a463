"""The handles of the chosen road: its points, a + on each segment, and a + beyond each end."""

from typing import Literal, NamedTuple

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents import road_edits
from fabrik.editor.documents.map_tree import Node
from fabrik.editor.documents.picking import pick
from fabrik.editor.documents.world_transforms import Array
from fabrik.editor.panels import widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.map_overlay import tag_the_mouse
from fabrik.editor.panels.projection import Projection
from fabrik.editor.panels.road_lines import REACH, RoadLines
from fabrik.editor.panels.viewport import Viewport
from fabrik.game.geometry import Vec
from fabrik.view import palette
from fabrik.view.debug import theme

End = Literal["start", "end"]

_ROOM = 30.0  # pixels that a segment needs for its +
_BEYOND = 22.0  # pixels from an end to its +
_ACCENT, _DARK, _WHITE = theme.packed(widgets.ACCENT), theme.packed(palette.PLATE), theme.packed("#FFFFFF")
_HINTS = {"point": "Drag to move it", "middle": "Add a point here", "end": "Extend the road"}


class RoadHandle(NamedTuple):
    kind: str  # point, middle or end
    place: int  # among the points: its own, or the one that a new point would take
    x: float
    y: float


class RoadTool:
    def __init__(self, editor: EditorState, viewport: Viewport) -> None:
        self.lines = RoadLines(editor.world)
        self.road: Node | None = None
        self.point: int | None = None  # the chosen one
        self.extending: End | None = None
        self.handles: list[RoadHandle] = []
        self.grid = 0.0  # on which points land
        self._editor, self._viewport, self._map = editor, viewport, editor.project.map
        self._held: RoadHandle | None = None
        self._to: Vec | None = None  # where that has been dragged
        self.first: Vec | None = None  # of a new road, which is not in the map until it has two points

    def follow(self, road: Node | None) -> None:
        if road is not self.road:
            self.road, self.point, self.extending, self._held, self.handles = road, None, None, None, []
        if road and self.point is not None and self.point >= len(road_edits.points_of(road)):
            self.point = None

    def stop(self) -> None:
        self.extending = self._held = self.first = None

    def back_out(self) -> bool:
        """Of a drag or of drawing, or else of the chosen point. Returns whether there was any."""
        was_busy, had_point = bool(self._held or self.extending or self.first), self.point is not None
        self.stop()
        self.point = self.point if was_busy else None
        return was_busy or had_point

    def extend(self, end: End) -> None:
        self.extending = end
        self._editor.notify("Click on the ground to add each point, and press Esc or Enter to stop.")

    def delete_point(self) -> None:
        if self.road and self.point is not None:
            with self._editor.editing():
                road_edits.delete_point(self._map, self.road, self.point)
                self.point = max(self.point - 1, 0)

    def begin_road(self, projection: Projection) -> bool:
        """The first two clicks of a new one. Returns whether it has been made."""
        editor = self._editor
        if not (self._viewport.hovered and (point := self._ground(projection, None))):
            return False
        self._draw_line(projection, np.array([(self.first or point).xyz, point.xyz]))
        tag_the_mouse("Click for its next point" if self.first else "Click where the road begins")
        if not self._viewport.clicked or point == self.first:
            return False
        if not self.first:
            self.first = point
            return False
        with editor.editing():
            near = editor.selection[-1] if editor.selection else None
            editor.selection = [road_edits.add_road(self._map, [self.first.xyz, point.xyz], near)]
            self.follow(editor.selection[0])
            self.extend("end")
        self.first = None
        return True

    def draw(self, projection: Projection) -> bool:
        """Returns whether the mouse is its own."""
        if not (road := self.road):
            return False
        line, held = self.lines.line_of(road), self._held
        if held and imgui.is_mouse_dragging(0, 4):
            self._to = self._ground(projection, road) or self._to
        if held and self._to:
            line = np.vstack([line[: held.place], self._to.xyz, line[held.place + (held.kind == "point") :]])
        if road.placed and len(line) > 1:
            _draw_edges(projection, line, road.placed.width)
        self.handles = _handles_of(projection, line, pluses=not (held or self.extending))
        mouse, hovered = imgui.get_mouse_pos(), self._viewport.hovered and not (held or self.extending)
        away = {each: np.hypot(each.x - mouse.x, each.y - mouse.y) for each in self.handles if hovered}
        hot = min((each for each in away if away[each] < REACH), key=away.__getitem__, default=None)
        if held and self._to:
            projection.draw_path(line, _WHITE, 2)
        for handle in self.handles:
            _draw_handle(handle, hot=handle is hot, chosen=handle[:2] == ("point", self.point))
        if self.extending:
            self._extend(projection, road, line)
            return True
        if held and not imgui.is_mouse_down(0):
            self._let_go(road, held, line)
        elif hot and imgui.is_mouse_clicked(0):
            self._viewport.release_mouse()
            self._held, self._to, self.point = hot, None, hot.place if hot.kind == "point" else None
        elif hot:
            tag_the_mouse(f"Point {hot.place + 1}. " * (hot.kind == "point") + _HINTS[hot.kind])
        return bool(hot or held)

    def _let_go(self, road: Node, held: RoadHandle, line: Array) -> None:
        self._held, to = None, self._to
        if held.kind == "middle" and not to:
            to = Vec(*line[held.place - 1 : held.place + 1].mean(axis=0).tolist())
            to = to.at_height(self._editor.world.ground(to))
        if to:
            edit = road_edits.move_point if held.kind == "point" else road_edits.insert_point
            with self._editor.editing():
                edit(self._map, road, held.place, to.xyz)
                self.point = held.place
        elif held.kind == "end":
            self.extend("end" if held.place else "start")

    def _extend(self, projection: Projection, road: Node, line: Array) -> None:
        if self._editor.pressed(imgui.Key.enter):
            self.extending = None
        elif self._viewport.hovered and (point := self._ground(projection, road)):
            place, last = (0, line[:1]) if self.extending == "start" else (len(line), line[-1:])
            self._draw_line(projection, np.vstack([last if len(last) else point.xyz, point.xyz]))
            if self._viewport.clicked and len(last) and np.abs(last - point.xyz).max() < 0.02:
                self.extending = None  # a double click
            elif self._viewport.clicked:
                with self._editor.editing():
                    road_edits.insert_point(self._map, road, place, point.xyz)
                    self.point = place

    def _ground(self, projection: Projection, road: Node | None) -> Vec | None:
        """Under the mouse, whatever stands in the way."""
        if junction := self.lines.junction(projection, road):
            return junction
        world, ray = self._editor.world, projection.ray(imgui.get_mouse_pos())
        if not (hit := pick(world, projection.camera.eye, ray, only_ground=True)):
            return None
        point, step = hit.point, self.grid
        point = Vec(round(point.x / step) * step, point.y, round(point.z / step) * step) if step else point
        return point.at_height(world.ground(point))

    def _draw_line(self, projection: Projection, ends: Array) -> None:
        projection.draw_path(ends, _WHITE, 2)
        for handle in _handles_of(projection, ends, pluses=False):
            _draw_handle(handle, hot=False, chosen=False)


def _handles_of(projection: Projection, line: Array, *, pluses: bool) -> list[RoadHandle]:
    spots, depths = projection.project(line)
    seen = projection.holds(spots, depths)
    handles = [RoadHandle("point", at, *spots[at].tolist()) for at in np.flatnonzero(seen).tolist()]
    if not pluses or len(line) < 2:
        return handles
    middles, depths = projection.project((line[:-1] + line[1:]) / 2)
    roomy = projection.holds(middles, depths) & (np.linalg.norm(np.diff(spots, axis=0), axis=1) > _ROOM)
    handles += [RoadHandle("middle", at + 1, *middles[at].tolist()) for at in np.flatnonzero(roomy).tolist()]
    for end, inner, place in ((0, 1, 0), (-1, -2, len(line))):
        if seen[end] and (length := np.linalg.norm(outward := spots[end] - spots[inner])):
            handles.append(RoadHandle("end", place, *(spots[end] + outward * _BEYOND / length).tolist()))
    return handles


def _draw_handle(handle: RoadHandle, *, hot: bool, chosen: bool) -> None:
    canvas, (kind, _, x, y) = imgui.get_window_draw_list(), handle
    canvas.add_circle_filled(ImVec2(x, y), 6 + 2 * (hot or chosen), _DARK, 12)
    if kind == "point":
        canvas.add_circle_filled(ImVec2(x, y), 4.5 + 2 * (hot or chosen), _WHITE if chosen else _ACCENT, 12)
    else:
        canvas.add_rect_filled(ImVec2(x - 4, y - 1), ImVec2(x + 4, y + 1), _WHITE)
        canvas.add_rect_filled(ImVec2(x - 1, y - 4), ImVec2(x + 1, y + 4), _WHITE)


def _draw_edges(projection: Projection, line: Array, width: float) -> None:
    across = np.cross(np.gradient(line, axis=0), (0, 1, 0))
    across *= width / 2 / np.maximum(np.linalg.norm(across, axis=1, keepdims=True), 1e-9)
    for edge in (line + across, line - across):
        projection.draw_path(edge, theme.packed(widgets.ACCENT, 0.6), 1.2)
