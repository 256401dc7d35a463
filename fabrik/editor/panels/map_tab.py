"""The map: its tree, the town with its gizmo, the selection's values and the palette."""

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents.mapping import called, new_node
from fabrik.editor.documents.maptree import Node, walk
from fabrik.editor.documents.moving import Moving, rotations_of
from fabrik.editor.documents.survey import numbers_of
from fabrik.editor.panels import gizmo, icons, widgets
from fabrik.editor.panels.desk import Desk
from fabrik.editor.panels.inspector import draw_inspector
from fabrik.editor.panels.lens import Lens
from fabrik.editor.panels.markings import Markers, draw_boxes, draw_model_box, draw_tag
from fabrik.editor.panels.palette import Item, Palette
from fabrik.editor.panels.tree import TreePanel
from fabrik.editor.panels.viewport import Viewport
from fabrik.game.geometry import Vec
from fabrik.view.debug import look

Key = imgui.Key

_TOOLS = (
    (gizmo.MOVE, icons.MOVE, "Move (T)", Key.t),
    (gizmo.TURN, icons.TURN, "Rotate (R)", Key.r),
    (gizmo.SCALE, icons.SCALE, "Scale (S)", Key.s),
)
_SPACINGS = {f"{each:g} m": each for each in (0.1, 0.25, 0.5, 1.0, 2.0, 5.0)}
_SIDE = 290.0
_WHITE = look.packed("#FFFFFF", 0.85)


class MapTab:
    def __init__(self, desk: Desk, viewport: Viewport) -> None:
        self.tool, self.snapping, self.grounded = gizmo.MOVE, False, True
        self.markers, self.tree, self.palette = Markers(desk.survey), TreePanel(desk), Palette(desk)
        self._desk, self._viewport, self._map = desk, viewport, desk.project.map
        self._gizmo = gizmo.Gizmo()
        self._moving: Moving | None = None
        self._band: ImVec2 | None = None  # where a box that selects was begun
        self._seen: object = None
        self._free: list[Node] = []  # of the selection's targets, those that are not locked
        self._at = self._free_at = numbers_of([])
        self._chosen: set[Node] = set()

    def draw(self) -> None:
        desk = self._desk
        self._keys()
        self._follow_the_selection()
        with widgets.pane("tree", 230, resizable=True):
            self.tree.draw(self._chosen)
        imgui.same_line()
        imgui.begin_group()
        self._toolbar()
        with self._viewport.open(-_SIDE - 6) as lens:
            self._town(lens)
        imgui.end_group()
        imgui.same_line()
        imgui.begin_group()
        self._follow_the_selection()
        with widgets.pane("inspector", _SIDE, 262):
            draw_inspector(desk, self._free, self._free_at)
        with widgets.pane("palette", _SIDE):
            self.palette.draw()
        imgui.end_group()

    def leave(self) -> None:
        if self._moving:
            self._moving.cancel()
        self._gizmo.release()
        self._moving = self._band = self.palette.held = None

    def duplicate(self) -> None:
        with self._desk.trying():
            self._desk.selection = self._map.duplicate(self._whole_nodes())
            self._desk.say(f"Made {called(self._desk.selection)} on the same spot. Drag it away.")

    def delete(self) -> None:
        nodes = self._whole_nodes()
        if any(node.state.locked for node in walk(nodes)):
            self._desk.say("Something there is locked. Unlock it first.", refusal=True)
            return
        with self._desk.trying():
            self._map.delete(nodes)

    def drop(self) -> None:
        if self._free:
            with self._desk.trying():
                (moving := Moving(self._desk.survey, self._free)).drop()
                moving.commit()

    def toggle(self, flag: str) -> None:
        if nodes := self._whole_nodes():
            with self._desk.trying():
                self._map.flag(nodes, **{flag: not getattr(nodes[-1].state, flag)})

    def show_all(self) -> None:
        with self._desk.trying():
            self._map.flag(self._map.roots, hidden=False)

    def select_all(self) -> None:
        self._desk.selection = list(
            map(self._desk.survey.node, np.flatnonzero(self._desk.survey.free).tolist())
        )

    def frame(self) -> None:
        desk, free = self._desk, np.flatnonzero(self._desk.survey.free)
        if desk.targets:
            desk.frame(desk.targets)
        elif len(free):
            desk.viewpoint.frame(np.percentile(desk.survey.matrices[free, :, 3], (22, 78), axis=0))

    def _whole_nodes(self) -> list[Node]:
        """A piece stands for its placement."""
        owners = (
            next(each for each in node.lineage() if each.kind != "piece") for node in self._desk.selection
        )
        return list(dict.fromkeys(node for node in owners if node.alive))

    def _follow_the_selection(self) -> None:
        targets = self._desk.targets
        if self._seen != (seen := (self._desk.selection, targets, self._map.tree.revision)):
            self._seen, self._chosen, self._at = seen, {*self._desk.selection, *targets}, numbers_of(targets)
            self._free = [node for node in targets if not node.state.locked]
            self._free_at = numbers_of(self._free)

    def _keys(self) -> None:
        desk = self._desk
        if desk.pressed(Key.escape):
            if not (self._moving or self._band or self.palette.held):
                desk.selection = []
            self.leave()
        for tool, _, _, key in () if self._moving else _TOOLS:
            if desk.pressed(key) and not (key == Key.s and self._viewport.flying):
                self.tool = tool

    def _toolbar(self) -> None:
        for tool, icon, hint, _ in _TOOLS:
            if widgets.button(icon, hint, lit=self.tool == tool):
                self.tool = tool
            imgui.same_line(0, 2)
        imgui.same_line(0, 14)
        self.snapping ^= widgets.button(
            f"{icons.SNAP} Snap", "Snap to the grid, to 15° and to tenths", lit=self.snapping
        )
        imgui.same_line(0, 2)
        imgui.set_next_item_width(78)
        if spacing := widgets.choice("spacing", f"{self._viewport.spacing:g} m", _SPACINGS):
            self._viewport.spacing = _SPACINGS[spacing]
        imgui.same_line()
        hint = "Keep what is moved sideways on the terrain. G drops the selection onto it."
        self.grounded ^= widgets.button(f"{icons.GROUND} Terrain", hint, lit=self.grounded)
        imgui.same_line(0, 14)
        self._viewport.draw_switches()
        imgui.same_line()
        self.markers.shown ^= widgets.button(
            icons.OF_KIND["site"], "Show the markers", lit=self.markers.shown
        )
        imgui.same_line()
        if widgets.button(icons.FRAME, "Frame the selection, or the whole town (F)"):
            self.frame()

    def _town(self, lens: Lens) -> None:
        desk, viewport, io = self._desk, self._viewport, imgui.get_io()
        pinned = self.markers.draw(lens, self._chosen)
        draw_boxes(lens, desk.survey, self._at, look.packed(widgets.ACCENT), 2)
        if self.palette.held:
            self._offer(lens, self.palette.held)
            return
        adding = io.key_ctrl or io.key_super or (io.key_shift and not viewport.flying)
        if self._free and (self._moving or not (adding or (pinned and pinned not in self._chosen))):
            self._handles(lens)
            if self._gizmo.is_hot:
                return
        pointed = pinned if viewport.hovered else None
        if viewport.hovered and not (pinned or imgui.is_any_mouse_down()) and (hit := viewport.hit):
            pointed = hit.node if hit.node and not hit.node.state.locked else None
            if pointed and pointed not in self._chosen:
                draw_boxes(lens, desk.survey, numbers_of([pointed]), _WHITE, 1.2)
                draw_tag(io.mouse_pos.x + 14, io.mouse_pos.y + 20, pointed.title, _WHITE)
        if adding and viewport.hovered and imgui.is_mouse_clicked(0):
            self._band = ImVec2(*io.mouse_pos)
            viewport.yield_the_mouse()
        if self._band:
            self._select_within(lens, self._band, pointed)
        elif viewport.clicked:
            desk.selection = [pointed] if pointed else []

    def _select_within(self, lens: Lens, start: ImVec2, pointed: Node | None) -> None:
        desk, ends = self._desk, np.array([tuple(start), tuple(imgui.get_mouse_pos())])
        low, high = ends.min(axis=0), ends.max(axis=0)
        imgui.get_window_draw_list().add_rect_filled(
            low.tolist(), high.tolist(), look.packed(widgets.ACCENT, 0.25)
        )
        if imgui.is_mouse_down(0):
            return
        self._band = None
        if (high - low).max() > 4:
            at = np.flatnonzero(desk.survey.free)
            spots, depths = lens.project(desk.survey.matrices[at, :, 3])
            inside = at[lens.holds(spots, depths) & ((spots >= low) & (spots <= high)).all(axis=1)]
            desk.selection = list(dict.fromkeys([*desk.selection, *map(desk.survey.node, inside.tolist())]))
        elif pointed:
            desk.toggle(pointed)

    def _handles(self, lens: Lens) -> None:
        survey, handles, last = self._desk.survey, self._gizmo, self._free_at[-1:]
        axes = rotations_of(survey.transforms[last])[0] if self.tool == gizmo.SCALE else np.eye(3)
        handles.draw(
            lens, self.tool, survey.matrices[self._free_at, :, 3].mean(axis=0), axes, snap=self.snapping
        )
        if handles.is_held:
            self._viewport.yield_the_mouse()
            self._moving = self._moving or Moving(survey, self._free, grounded=self.grounded)
        if self._moving and handles.has_moved:
            if self.tool == gizmo.MOVE:
                self._moving.shift(handles.offset, self._viewport.spacing * self.snapping)
            else:
                self._moving.turn(handles.rotation) if self.tool == gizmo.TURN else self._moving.stretch(
                    handles.factors
                )
        if self._moving and not handles.is_held:
            with self._desk.trying():
                self._moving.commit()
            self._moving = None

    def _offer(self, lens: Lens, item: Item) -> None:
        desk, viewport = self._desk, self._viewport
        if not (viewport.hovered and (hit := viewport.hit)):
            return
        point, step = hit.point, viewport.spacing
        if self.snapping:
            point = Vec(round(point.x / step) * step, point.y, round(point.z / step) * step)
        point = point.at_height(desk.survey.ground(point)) if self.grounded or item.role else point
        draw_model_box(lens, None if item.role else desk.project.catalogue.model(item.name), point, _WHITE)
        draw_tag(imgui.get_mouse_pos().x + 14, imgui.get_mouse_pos().y + 20, item.name, _WHITE)
        if viewport.clicked:
            with desk.trying():
                name = self._map.new_name(item.name) if item.role else item.name
                near = desk.selection[-1] if desk.selection else None
                desk.selection = [self._map.add(new_node(name, point.xyz, item.role), near)]
                desk.say(f"Added {name}.")
            self.palette.held = item if imgui.get_io().key_shift else None
