"""What can be added to the map."""

from functools import lru_cache

from attrs import frozen
from imgui_bundle import imgui_ctx

from fabrik.editor.documents.tree_rows import matches_search
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState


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
