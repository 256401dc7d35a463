"""What can be added to the map."""

from functools import lru_cache

import numpy as np
from attrs import frozen
from imgui_bundle import imgui, imgui_ctx

from fabrik.editor.documents.map_edits import new_node
from fabrik.editor.documents.picking import surface_under
from fabrik.editor.documents.tree_rows import matches_search
from fabrik.editor.documents.world_transforms import MARKER_BOX
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.map_overlay import draw_box, tag_the_mouse
from fabrik.editor.panels.viewport import Viewport
from fabrik.game.geometry import Vec
from fabrik.view.debug import theme


@frozen
class PaletteItem:
    name: str
    role: str = ""


_HOW = "Click in the town to put it there. Hold Shift to put several, and press Esc to stop."
ROAD = PaletteItem("road", "road")  # which is drawn, and says how as it goes
_MARKERS = [*(PaletteItem(role, role) for role in ("site", "zone", "spawn")), ROAD]


@lru_cache(maxsize=1)
def _found(search: str, models: tuple[str, ...]) -> list[PaletteItem]:
    return [item for item in (*_MARKERS, *map(PaletteItem, models)) if matches_search(search, item.name)]


class Palette:
    def __init__(self, editor: EditorState) -> None:
        self.held: PaletteItem | None = None  # the next click in the town puts it there
        self._editor = editor
        self._search = ""

    def hold(self, item: PaletteItem | None) -> None:
        self.held = item
        self._editor.notify(_HOW if item and item != ROAD else "")

    def draw(self) -> None:
        self._search = widgets.search_field(self._search, "Add a model or a marker")
        items = _found(self._search, self._editor.project.model_cache.names)
        if self._search.strip() and not items:
            widgets.note("No model has that name. Until one does, a cube stands in:")
            items = [PaletteItem(self._search.strip())]
        with imgui_ctx.begin_child("items"):
            for _, item in widgets.rows(items):
                if widgets.row(f"{icons.OF_KIND[item.role or 'placement']}  {item.name}", item == self.held):
                    self.hold(None if item == self.held else item)

    def place(self, viewport: Viewport, grid: float, *, grounded: bool) -> None:
        """What is held follows the mouse, until a click puts it in the town."""
        editor, item, document = self._editor, self.held, self._editor.project.map
        if not (item and viewport.hovered and (hit := viewport.hit)):
            return
        point = hit.point
        if grid:
            point = Vec(round(point.x / grid) * grid, point.y, round(point.z / grid) * grid)
        if item.role:
            point = point.at_height(editor.world.ground(point))
        elif grounded:
            clear = point.towards(viewport.projection.camera.eye, 0.001)  # of a wall that is pointed at
            point = point.at_height(surface_under(editor.world, clear, 0.05))
        ends = MARKER_BOX if item.role else editor.project.model_cache.model(item.name).mesh.bounds
        draw_box(viewport.projection, np.add(ends, point.xyz), theme.packed("#FFFFFF", 0.85), 1.5)
        tag_the_mouse(item.name)
        if viewport.clicked:
            with editor.editing():
                name = document.new_name(item.name) if item.role else item.name
                near = editor.selection[-1] if editor.selection else None
                editor.selection = [document.add(new_node(name, point.xyz, item.role), near)]
                editor.notify(f"Added {name}.")
            self.held = item if imgui.get_io().key_shift else None
