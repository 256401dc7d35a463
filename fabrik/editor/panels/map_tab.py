"""The map: its tree, the town with its gizmo, the selection's values and the palette."""

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents.framing import frame_game
from fabrik.editor.documents.gizmo_drag import GizmoDrag, rotations_of
from fabrik.editor.documents.map_edits import title_of
from fabrik.editor.documents.map_tree import Node, walk
from fabrik.editor.documents.world_transforms import numbers_of
from fabrik.editor.panels import gizmo, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.inspector import draw_inspector
from fabrik.editor.panels.map_overlay import MarkerOverlay, draw_boxes, tag_the_mouse
from fabrik.editor.panels.map_toolbar import MapToolbar
from fabrik.editor.panels.palette import ROAD, Palette
from fabrik.editor.panels.projection import Projection
from fabrik.editor.panels.road_tool import RoadTool
from fabrik.editor.panels.tree import TreePanel
from fabrik.editor.panels.viewport import Viewport
from fabrik.view.debug import theme

Key = imgui.Key

_SIDE = 290.0
_ON_THE_GROUND = 0.5  # metres, above which a thing hides the road behind it from a click
_WHITE, _BAND = theme.packed("#FFFFFF", 0.85), theme.packed(widgets.ACCENT, 0.25)


class MapTab:
    def __init__(self, editor: EditorState, viewport: Viewport) -> None:
        self.markers = MarkerOverlay(editor.world)
        self.toolbar = MapToolbar(editor, viewport, self.markers)
        self.tree = TreePanel(editor)
        self.palette, self.roads = Palette(editor), RoadTool(editor, viewport)
        self._editor, self._viewport, self._map = editor, viewport, editor.project.map
        self._gizmo = gizmo.Gizmo()
        self._drag: GizmoDrag | None = None
        self._band: ImVec2 | None = None  # where a box that selects was begun
        self._seen: object = None
        self._free: list[Node] = []  # of the selection's targets, those that are not locked
        self._at = self._free_at = numbers_of([])
        self._chosen: set[Node] = set()

    def draw(self) -> None:
        editor = self._editor
        self._keys()
        self._follow_selection()
        with widgets.pane("tree", 230, resizable=True):
            self.tree.draw(self._chosen)
        with widgets.column():
            self.toolbar.draw(self.frame)
            with self._viewport.open(-_SIDE - 6) as projection:
                self._draw_viewport(projection)
        with widgets.column():
            self._follow_selection()
            with widgets.pane("inspector", _SIDE, 326):
                draw_inspector(editor, self._free, self._free_at, self.tree.moves, self.roads)
            with widgets.pane("palette", _SIDE):
                self.palette.draw()

    def leave(self) -> None:
        if self._drag:
            self._drag.cancel()
        self._gizmo.release()
        self.roads.stop()
        self.tree.moves.cancel()
        self._drag = self._band = self.palette.held = None

    def duplicate(self) -> None:
        with self._editor.editing():
            self._editor.selection = self._map.duplicate(self._editor.whole_nodes())
            self._editor.notify(f"Made {title_of(self._editor.selection)} on the same spot. Drag it away.")

    def delete(self) -> None:
        if self.roads.point is not None:
            self.roads.delete_point()
            return
        nodes = self._editor.whole_nodes()
        if any(node.state.locked for node in walk(nodes)):
            self._editor.refuse("Something there is locked. Unlock it first.")
            return
        with self._editor.editing():
            self._map.delete(nodes)

    def drop(self) -> None:
        if self._free:
            with self._editor.editing():
                (drag := GizmoDrag(self._editor.world, self._free)).drop()
                drag.commit()

    def toggle(self, flag: str) -> None:
        if nodes := self._editor.whole_nodes():
            with self._editor.editing():
                self._map.flag(nodes, **{flag: not getattr(nodes[-1].state, flag)})

    def show_all(self) -> None:
        with self._editor.editing():
            self._map.flag(self._map.roots, hidden=False)

    def select_all(self) -> None:
        self._editor.selection = self._editor.world.nodes(np.flatnonzero(self._editor.world.free))

    def frame(self) -> None:
        editor = self._editor
        if editor.targets:
            editor.frame(editor.targets)
        else:
            frame_game(editor.world, editor.camera, editor.cut_away)

    def _follow_selection(self) -> None:
        targets = self._editor.targets
        if self._seen != (seen := (self._editor.selection, targets, self._map.tree.revision)):
            self._seen = seen
            self._chosen = {*self._editor.selection, *targets}
            self._at = numbers_of(targets)
            self._free = [node for node in targets if not node.state.locked]
            self._free_at = numbers_of(self._free)
            is_road = self._editor.selection == self._free and [each.kind for each in self._free] == ["road"]
            self.roads.follow(self._free[0] if is_road and not self._free[0].state.hidden else None)

    def _keys(self) -> None:
        editor = self._editor
        if editor.pressed(Key.escape):
            is_busy = self._drag or self._band or self.palette.held or self.tree.moves.is_dragging
            if not (is_busy or self.roads.back_out()):
                editor.selection = []
            self.leave()
        if not self._drag:
            self.toolbar.take_keys()

    def _draw_viewport(self, projection: Projection) -> None:
        editor, viewport, io = self._editor, self._viewport, imgui.get_io()
        self._follow_selection()
        road = self.roads.lines.draw(projection, self._chosen) if self.markers.shown else None
        pinned = self.markers.draw(projection, self._chosen)
        self.roads.grid = self.toolbar.grid
        if self.palette.held != ROAD:
            self.roads.first = None
        draw_boxes(projection, editor.world, self._at, theme.packed(widgets.ACCENT), 2)
        if self.palette.held == ROAD:
            self.palette.held = None if self.roads.begin_road(projection) else ROAD
            return
        if self.palette.held:
            self.palette.place(viewport, self.roads.grid, grounded=self.toolbar.grounded)
            return
        if not self._drag and self.roads.draw(projection):
            return
        adding = io.key_ctrl or io.key_super or (io.key_shift and not viewport.flying)
        is_aside = adding or (pinned and pinned not in self._chosen) or self.roads.point is not None
        if self._free and (self._drag or not is_aside):
            self._handles(projection)
            if self._gizmo.is_hot:
                return
        pointed = pinned if viewport.hovered else None
        if viewport.hovered and not (pinned or imgui.is_any_mouse_down()) and (hit := viewport.hit):
            pointed = hit.node if hit.node and not hit.node.state.locked else None
            if road and hit.point.y < editor.world.ground(hit.point) + _ON_THE_GROUND:
                pointed = road
            if pointed and pointed not in self._chosen:
                draw_boxes(projection, editor.world, numbers_of([pointed]), _WHITE, 1.2)
                tag_the_mouse(pointed.title)
        if adding and viewport.hovered and imgui.is_mouse_clicked(0):
            self._band = ImVec2(*io.mouse_pos)
            viewport.release_mouse()
        if self._band:
            self._select_within(projection, self._band, pointed)
        elif viewport.clicked:
            editor.selection, self.roads.point = [pointed] if pointed else [], None

    def _select_within(self, projection: Projection, start: ImVec2, pointed: Node | None) -> None:
        editor, ends = self._editor, np.array([tuple(start), tuple(imgui.get_mouse_pos())])
        low, high = ends.min(axis=0), ends.max(axis=0)
        imgui.get_window_draw_list().add_rect_filled(low.tolist(), high.tolist(), _BAND)
        if imgui.is_mouse_down(0):
            return
        self._band = None
        if (high - low).max() > 4:
            at, cut = np.flatnonzero(editor.world.free), editor.cut_away
            at = at[editor.world.corners(at)[:, :, 1].min(axis=1) < cut.height] if cut.is_on else at
            spots, depths = projection.project(editor.world.matrices[at, :, 3])
            inside = at[projection.holds(spots, depths) & ((spots >= low) & (spots <= high)).all(axis=1)]
            editor.selection = list(dict.fromkeys([*editor.selection, *editor.world.nodes(inside)]))
        elif pointed:
            editor.toggle(pointed)

    def _handles(self, projection: Projection) -> None:
        world, handles, last = self._editor.world, self._gizmo, self._free_at[-1:]
        axes = rotations_of(world.transforms[last])[0] if self.toolbar.tool == gizmo.SCALE else np.eye(3)
        handles.draw(
            projection, self.toolbar.tool, world.middle(self._free_at), axes, snap=self.toolbar.snapping
        )
        if handles.is_held:
            self._viewport.release_mouse()
            self._drag = self._drag or GizmoDrag(world, self._free, grounded=self.toolbar.grounded)
        if self._drag and handles.has_moved:
            if self.toolbar.tool == gizmo.MOVE:
                self._drag.shift(handles.offset, self.toolbar.grid)
            elif self.toolbar.tool == gizmo.TURN:
                self._drag.turn(handles.rotation)
            else:
                self._drag.stretch(handles.factors)
        if self._drag and not handles.is_held:
            with self._editor.editing():
                self._drag.commit()
            self._drag = None
