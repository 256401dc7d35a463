"""The two pages at which the notebook lies open, for the view to draw."""

from attrs import Factory, define

from fabrik.game.geometry import Blocker
from fabrik.game.notebook_verbs import PageName
from fabrik.shell.notebook.entries import NotebookEntry
from fabrik.shell.notebook.pins import Pin
from fabrik.shell.notebook.viewing import Viewing


@define
class NotebookSpread:
    page: PageName
    tabs: list[PageName]
    entries: list[NotebookEntry]
    pins: list[Pin]
    followed: NotebookEntry | None  # the story, a job or a person
    hidden: frozenset[str]  # the keys of the placements that the map leaves out
    barred: tuple[Blocker, ...]
    chosen: int = 0
    viewing: Viewing = Factory(Viewing)

    @property
    def entry(self) -> NotebookEntry | None:
        return self.entries[self.chosen] if self.entries else None

    @property
    def deed(self) -> str:
        """The text that says what choosing would do. With none, it does nothing."""
        entry = self.entry
        if self.page == "map":
            return "notebook.zoom_out" if self.viewing.zoom > 1 else "notebook.zoom_in"
        if entry is None or entry.kind == "done" or entry == self.followed:
            return ""
        if entry.kind == "thing":
            return "notebook.put_together" if self.viewing.wanted >= 0.5 else "notebook.take_apart"
        if entry.kind == "person":
            return "notebook.show_the_way" if entry.at else ""
        return "notebook.follow"
