"""The first page: a heading, and under it a ruled list or the map's key."""

from fabrik.shell.notebook.entries import NotebookEntry
from fabrik.shell.notebook.pins import Pin
from fabrik.shell.notebook.spread import NotebookSpread
from fabrik.view import palette
from fabrik.view.notebook.paper import NotebookHit, Paper
from fabrik.view.notebook.pin_glyphs import RADIUS, draw_pin
from fabrik.view.notebook.portraits import Portraits
from fabrik.view.palette import rgb
from fabrik.view.ui.area import Area

_RULE = rgb("#C5D5E4")
_HEADING, _ROW, _KEY_ROW, _SIGN = 50, 54, 38, 50


class NotebookLists:
    def __init__(self, paper: Paper, portraits: Portraits) -> None:
        self._paper, self._portraits = paper, portraits
        self._first = 0  # the first row that is in view

    def heading(self, text: str, page: Area) -> Area:
        """Returns the room that is left."""
        paper, height = self._paper, _HEADING * self._paper.zoom
        paper.write(text, 30, page.head(height - 8), bold=True)
        paper.box(Area(page.x, page.top - height + 3, page.width, 2), palette.ACCENT, 0.7)
        return page.below(height)

    def entries(self, spread: NotebookSpread, room: Area) -> None:
        """It scrolls as little as keeps the chosen row in view."""
        paper, count = self._paper, len(spread.entries)
        rows = max(int(room.height // (_ROW * paper.zoom)), 1)
        height = room.height / rows
        first = min(max(self._first, spread.chosen - rows + 1), spread.chosen)
        self._first = first = max(min(first, count - rows), 0)
        if count > rows:
            bar = paper.column(room, room.width + 4, 4)
            paper.box(bar, _RULE, corner=2)
            paper.box(bar.below(room.height * first / count).head(room.height * rows / count), palette.PENCIL)
        for index in range(first, first + rows):
            row = room.below((index - first) * height).head(height)
            self._rule(row)
            if index < count:
                if index == spread.chosen:
                    paper.box(row.inset(3), palette.USABLE, 0.38)
                self._entry(spread.entries[index], row, is_followed=spread.entries[index] == spread.followed)
                paper.hits.append(NotebookHit(row, "row", index))
        if not count:
            paper.write(paper.texts[f"notebook.no_{spread.page}"], 18, room.head(height - 4), palette.PENCIL)

    def key(self, pins: list[Pin], room: Area) -> None:
        """What each kind of pin on the map means."""
        paper, kinds = self._paper, {pin.kind: pin for pin in pins if pin.kind != "place"}
        height = min(_KEY_ROW * paper.zoom, room.height / len(kinds))
        for index, pin in enumerate(kinds.values()):
            row = room.below(index * height).head(height)
            self._rule(row)
            sign = paper.column(row, 0, _SIGN - 8)
            if pin.kind == "person":
                self._portraits.face(pin.key, (sign.x, sign.y), RADIUS)
            draw_pin(paper.canvas, pin.kind, complex(sign.x, sign.y))
            paper.write(paper.texts[f"notebook.pin.{pin.kind}"], 17, paper.column(row, _SIGN))

    def _rule(self, row: Area) -> None:
        self._paper.box(Area(row.x, row.bottom, row.width, 1.2), _RULE, corner=0)

    def _entry(self, entry: NotebookEntry, row: Area, *, is_followed: bool) -> None:
        paper = self._paper
        sign, room = paper.column(row, 4, _SIGN - 4), paper.column(row, _SIGN + 6, row.width - _SIGN - 14)
        at = complex(sign.x, sign.y)
        if entry.kind == "person":
            self._portraits.face(entry.key, (sign.x, sign.y), 20)
            room = paper.column(room, 0, room.width - 30)
            if is_followed or entry.has_news:
                end = paper.column(row, row.width - 36, 30)
                draw_pin(paper.canvas, "objective" if is_followed else "news", complex(end.x, end.y))
        elif entry.kind in ("done", "thing"):
            draw_pin(paper.canvas, "mended", at)
        else:
            draw_pin(paper.canvas, "objective" if is_followed else "job", at)
        colour = palette.PENCIL if entry.kind == "done" else palette.INK
        if entry.kind in ("story", "job"):
            paper.write(entry.title, 19, room.below(3).head(room.height * 0.5), colour, bold=True)
            paper.write(
                entry.words, 15, room.below(room.height * 0.53).head(room.height * 0.4), palette.PENCIL
            )
        else:
            paper.write(entry.title, 19, room, colour, bold=entry.kind != "done")
