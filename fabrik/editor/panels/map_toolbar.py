"""The buttons above the town: the gizmo's tool, what snaps, and what is shown."""

from collections.abc import Callable

from imgui_bundle import imgui

from fabrik.editor.panels import gizmo, icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.map_overlay import MarkerOverlay
from fabrik.editor.panels.viewport import Viewport

Key = imgui.Key

_TOOLS = (
    (gizmo.MOVE, icons.MOVE, "Move (T)", Key.t),
    (gizmo.TURN, icons.TURN, "Rotate (R)", Key.r),
    (gizmo.SCALE, icons.SCALE, "Scale (S)", Key.s),
)
_SPACINGS = {f"{each:g} m": each for each in (0.1, 0.25, 0.5, 1.0, 2.0, 5.0)}


class MapToolbar:
    def __init__(self, editor: EditorState, viewport: Viewport, markers: MarkerOverlay) -> None:
        self.tool, self.snapping, self.grounded = gizmo.MOVE, False, True
        self._editor, self._viewport, self._markers = editor, viewport, markers

    @property
    def grid(self) -> float:
        """The metres to which things snap, or 0."""
        return self._viewport.spacing * self.snapping

    def take_keys(self) -> None:
        for tool, _, _, key in _TOOLS:
            if self._editor.pressed(key) and not (key == Key.s and self._viewport.flying):
                self.tool = tool

    def draw(self, frame: Callable[[], None]) -> None:
        for tool, icon, hint, _ in _TOOLS:
            if widgets.button(icon, hint, lit=self.tool == tool):
                self.tool = tool
            imgui.same_line(0, 2)
        imgui.same_line(0, 14)
        hint = "Snap to the grid, to 15° and to tenths"
        self.snapping ^= widgets.button(f"{icons.SNAP} Snap", hint, lit=self.snapping)
        imgui.same_line(0, 2)
        if spacing := widgets.choice("##spacing", f"{self._viewport.spacing:g} m", _SPACINGS, 78):
            self._viewport.spacing = _SPACINGS[spacing]
        hint = "What moves sideways keeps its height over the terrain, and what is added lands on a surface."
        self.grounded ^= widgets.button(f"{icons.GROUND} Terrain", hint, lit=self.grounded, beside=True)
        self._viewport.draw_switches()
        if widgets.button(icons.OF_KIND["site"], "Show the markers", lit=self._markers.shown, beside=True):
            self._markers.shown = not self._markers.shown
        if widgets.button(icons.FRAME, "Frame the selection, or the whole town (F)", beside=True):
            frame()
        self._cut_away()

    def _cut_away(self) -> None:
        editor, cut = self._editor, self._editor.cut_away
        hint = "Cut away roofs, and all else above a height (C)"
        if widgets.button(f"{icons.CUT} Cut", hint, lit=cut.is_on, beside=True) or editor.pressed(Key.c):
            cut.toggle(editor.world, editor.camera.target)
        if cut.is_on:
            imgui.same_line(0, 2)
            imgui.set_next_item_width(62)
            cut.height = imgui.drag_float("##cut", cut.height, 0.02, -1000, 1000, "%.2f m")[1]
            widgets.tip("The height of the cut. Drag it, or double-click to type it.")
