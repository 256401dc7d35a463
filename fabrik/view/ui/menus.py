"""Draws a page of the menus, and knows which part of it is under the mouse."""

from attrs import evolve, frozen

from fabrik.game.geometry import clamp
from fabrik.shell.menu_pages import MenuPage, MenuRow
from fabrik.view import palette
from fabrik.view.palette import Colour
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, StyledText
from fabrik.view.ui.fitting import boxed, fitted

_ROW, _PADDING = 44, 32
_HEAD, _FOOT = 88, 72  # above and below a panel's rows
_NARROW, _WIDE = 560, 860
_WORDS = 20, 18, 16, 14  # their sizes, of which the largest is taken at which a page needs no scrolling
_VALUE = 280  # the width of a slider or a choice
_KEY = 180
_CAMERA = 196  # the height of its picture


@frozen
class Hitbox:
    area: Area
    row: int
    slot: int = 0
    slides: bool = False  # how far along it is clicked matters
    mirrored: bool = False

    def share(self, x: float) -> float:
        return clamp((x - self.area.x) / self.area.width * (-1 if self.mirrored else 1) + 0.5, 0, 1)


class MenuView:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._hits: list[Hitbox] = []
        self._size = _WORDS[0]
        self._first = 0  # the first row that is in view
        self.camera_area: Area | None = None  # left empty for the webcam's picture

    def hit_at(self, x: float, y: float) -> Hitbox | None:
        """In the canvas's units."""
        return next((hit for hit in reversed(self._hits) if hit.area.overlaps(Area(x, y, -4, -4))), None)

    def draw(self, page: MenuPage) -> None:
        def afresh() -> tuple[list[Hitbox], Area | None, int]:
            self._hits, self.camera_area = [], None
            (self._title if page.style == "title" else self._panel)(page)
            return self._hits, self.camera_area, self._first

        words = page.heading, page.style, page.hint, page.help, *page.rows
        key = words, page.awaiting, page.chosen, page.slot, self._first
        self._hits, self.camera_area, self._first = self._canvas.panel(key, afresh)

    def _title(self, page: MenuPage) -> None:
        canvas, width = self._canvas, 380
        x, top = MARGIN - 1 + width / 2, canvas.height / 2 + (len(page.rows) * (_ROW + 6) - 110) / 2
        canvas.box((x, canvas.height / 2), (width + 2 * MARGIN, canvas.height + 2), opacity=0.72, corner=0)
        heading = fitted(canvas, StyledText(page.heading, 76, bold=True), width, 44)
        if heading.text != page.heading:
            heading = boxed(canvas, heading._replace(text=page.heading), width, canvas.height - top - 44)
        canvas.write(heading, x, top + 36 + canvas.measure(heading)[1] / 2, centred=True)
        canvas.box((x, top + 30), (120, 4), palette.USABLE, corner=2)
        for index, row in enumerate(page.rows):
            self._row(page, index, row, Area(x, top - (index + 0.5) * (_ROW + 6), width - 40, _ROW))
        canvas.write(boxed(canvas, StyledText(page.hint, 16, palette.FADED), width, 72), x, 44, centred=True)

    def _panel(self, page: MenuPage) -> None:
        canvas = self._canvas
        plain = all(
            row.kind in ("button", "locked") or (row.kind == "words" and not row.values) for row in page.rows
        )
        most = min(canvas.height, 800) - 2 * MARGIN - _HEAD - _FOOT
        tries = [(_NARROW if plain else _WIDE, _WORDS[0])]
        if not page.scrolls_through_words and any(row.kind == "words" for row in page.rows):
            tries += [(_WIDE, size) for size in _WORDS]
        for width, self._size in tries:
            inner = width - 2 * _PADDING
            heights = [self._height(row, inner) for row in page.rows]
            if sum(heights) <= most:
                break
        shown = self._in_view(heights, page.chosen, most)
        scrolls = len(shown) < len(heights)
        room = most if scrolls else sum(heights)
        x, y, height = canvas.width / 2, canvas.height / 2, room + _HEAD + _FOOT
        canvas.box((x, y), (canvas.width + 2, canvas.height + 2), opacity=0.45, corner=0)
        canvas.box((x, y), (width, height), opacity=0.95, corner=14)
        canvas.write(
            boxed(canvas, StyledText(page.heading, 36, bold=True), inner, _HEAD - 16),
            x,
            y + height / 2 - 44,
            centred=True,
        )
        top = first_top = y + height / 2 - _HEAD
        for index in shown:
            self._row(page, index, page.rows[index], Area(x, top - heights[index] / 2, inner, heights[index]))
            top -= heights[index]
        if scrolls:
            start, end = (room * at / len(heights) for at in (shown.start, shown.stop))
            side = canvas.side(x + inner / 2 + 16, x)
            canvas.box((side, first_top - room / 2), (6, room), palette.FADED, 0.2, corner=3)
            canvas.box((side, first_top - (start + end) / 2), (6, end - start), palette.FADED, corner=3)
        canvas.write(
            boxed(canvas, StyledText(page.help, 17), inner, 36), x, y - height / 2 + 54, centred=True
        )
        hint = StyledText(
            page.hint, 16, palette.USABLE if page.awaiting else palette.FADED, bold=page.awaiting
        )
        canvas.write(boxed(canvas, hint, inner, 32), x, y - height / 2 + 23, centred=True)

    def _in_view(self, heights: list[float], chosen: int, room: float) -> range:
        """It scrolls as little as keeps the chosen row in view, and leaves no room unused."""
        first = min(self._first, chosen)
        while first < chosen and sum(heights[first : chosen + 1]) > room:
            first += 1
        while first and sum(heights[first - 1 :]) <= room:
            first -= 1
        end = min(first + 1, len(heights))
        while end < len(heights) and sum(heights[first : end + 1]) <= room:
            end += 1
        self._first = first
        return range(first, end)

    def _height(self, row: MenuRow, width: float) -> float:
        if row.kind != "words":
            return _CAMERA if row.kind == "camera" else _ROW
        words = StyledText(row.text, self._size, wrap=width - 20)
        return self._canvas.measure(words)[1] + 20 * len(row.values) + 20

    def _row(self, page: MenuPage, index: int, row: MenuRow, area: Area) -> None:
        canvas, chosen = self._canvas, index == page.chosen
        self._hits.append(Hitbox(area, index, page.slot))
        filled = chosen and row.kind == "button"
        if chosen:
            canvas.box(
                (area.x, area.y), (area.width, area.height - 4), palette.USABLE, outline=0 if filled else 2
            )
        ink = palette.PLATE if filled else palette.FADED if row.kind == "locked" else palette.PAPER
        if row.kind == "words":
            for text in row.values:
                heading = fitted(canvas, StyledText(text, 16, palette.USABLE, bold=True), area.width - 20)
                canvas.write(heading, area.x, area.y + area.height / 2 - 19, centred=True)
            words = StyledText(row.text, self._size, wrap=area.width - 20)
            canvas.write(words, area.x, area.y - 10 * len(row.values), centred=True)
        elif row.kind == "camera":
            self.camera_area = area
        elif row.kind in ("button", "locked"):
            words = boxed(canvas, StyledText(row.text, 22, ink, bold=filled), area.width - 20, _ROW - 4)
            canvas.write(words, area.x, area.y, centred=True, opacity=0.55 if row.kind == "locked" else 1.0)
        else:
            self._setting(page, index, row, area)

    def _setting(self, page: MenuPage, index: int, row: MenuRow, area: Area) -> None:
        canvas, chosen, first_hit = self._canvas, index == page.chosen, len(self._hits)
        room = area.width - 36 - (_KEY * len(row.values) if row.kind == "keys" else _VALUE)
        words = boxed(canvas, StyledText(row.text, 20, bold=chosen, ragged=True), room, _ROW - 4)
        right = area.x + area.width / 2 - 14
        with canvas.mirrored(area.x):
            canvas.write(words, area.x - area.width / 2 + 14, area.y)
            if row.kind == "keys":
                self._keys(page, index, row, right, area.y)
            else:
                self._value(index, row, right, area.y, palette.USABLE if chosen else palette.FADED)
        if page.mirrored:
            for at, hit in enumerate(self._hits[first_hit:], first_hit):
                turned = evolve(hit.area, x=canvas.side(hit.area.x, area.x))
                self._hits[at] = evolve(hit, area=turned, mirrored=True)

    def _value(self, index: int, row: MenuRow, right: float, y: float, colour: Colour) -> None:
        canvas, words = self._canvas, StyledText(row.values[0], 20)
        if row.kind == "choice":
            area = Area(right - _VALUE / 2, y, _VALUE, _ROW)
            canvas.write(boxed(canvas, words, _VALUE - 40, _ROW - 4), area.x, y, centred=True)
            for side in (-1, 1):
                for rise in (-7, 7):
                    tip = area.x + side * (_VALUE / 2 - 6)
                    canvas.line((tip, y), (tip - side * 7, y + rise), colour, 3)
        else:
            area = Area(right - 76 - (_VALUE - 84) / 2, y, _VALUE - 84, _ROW)
            left, filled = area.x - area.width / 2, area.width * row.share
            canvas.box((area.x, y), (area.width, 6), palette.FADED, 0.3, corner=3)
            canvas.box((left + filled / 2, y), (filled, 6), colour, corner=3)
            canvas.disc((left + filled, y), 9, colour)
            words = fitted(canvas, words, 64)
            canvas.write(words, right - canvas.measure(words)[0], y)
        self._hits.append(Hitbox(area, index, slides=True))

    def _keys(self, page: MenuPage, index: int, row: MenuRow, right: float, y: float) -> None:
        canvas = self._canvas
        for slot, name in enumerate(row.values):
            area = Area(right - (len(row.values) - slot - 0.5) * _KEY + 4, y, _KEY - 8, _ROW)
            chosen = (index, slot) == (page.chosen, page.slot)
            cap, ink = (palette.USABLE, palette.PLATE) if chosen else (palette.FADED, palette.PAPER)
            canvas.box((area.x, y), (area.width, 30), cap, 1 if chosen else 0.16, corner=6)
            words = StyledText("…" if chosen and page.awaiting else name, 17, ink, bold=True)
            canvas.write(boxed(canvas, words, area.width - 10, 30, 10), area.x, y, centred=True)
            self._hits.append(Hitbox(area, index, slot))
