"""What can be added to the map."""

from functools import lru_cache

from attrs import frozen
from imgui_bundle import imgui

from fabrik.editor.documents.outline import finds
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk


@frozen
class Item:
    name: str
    role: str = ""


_MARKERS = [Item(role, role) for role in ("site", "zone", "spawn")]


@lru_cache(maxsize=1)
def _found(search: str, models: tuple[str, ...]) -> list[Item]:
    return [item for item in (*_MARKERS, *map(Item, models)) if finds(search, item.name)]


class Palette:
    def __init__(self, desk: Desk) -> None:
        self.held: Item | None = None  # the next click in the town puts it there
        self._desk = desk
        self._search = ""

    def draw(self) -> None:
        self._search = widgets.search_field(self._search, "Add a model or a marker")
        items = _found(self._search, self._desk.project.catalogue.names)
        if self._search.strip() and not items:
            widgets.note("No model has that name. Until one does, a cube stands in:")
            items = [Item(self._search.strip())]
        imgui.begin_child("items")
        for index in widgets.visible(len(items)):
            item = items[index]
            title = f"{icons.OF_KIND[item.role or 'placement']}  {widgets.plain(item.name)}"
            if imgui.selectable(title, item == self.held)[0]:
                self.held = None if item == self.held else item
                self._desk.say(
                    "Click in the town to put it there. Hold Shift to put several, and press Esc to stop."
                )
        imgui.end_child()
