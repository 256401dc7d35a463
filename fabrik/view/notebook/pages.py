"""Draws the notebook where it lies open, and knows which part of it is under the mouse."""

from fabrik.content.texts import Texts
from fabrik.game.content import Content
from fabrik.shell.key_names import KeyNames
from fabrik.shell.notebook.entries import NotebookEntry
from fabrik.shell.notebook.spread import NotebookSpread
from fabrik.view import palette
from fabrik.view.gpu.textures import RenderTarget
from fabrik.view.notebook.binding import draw_book, draw_keys
from fabrik.view.notebook.lists import NotebookLists
from fabrik.view.notebook.paper import NotebookHit, Paper
from fabrik.view.notebook.portraits import Portraits
from fabrik.view.notebook.sketching import Sketcher
from fabrik.view.notebook.thing_sketch import ThingSketch
from fabrik.view.notebook.town_map import NotebookMap, marked
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, StyledText
from fabrik.view.ui.fitting import fitted

_BUTTON = 38
_LEAST_MAP = 120  # high, under a person's notes
_PHOTOGRAPH = 190, 220


class NotebookView:
    def __init__(self, canvas: Canvas, content: Content, key_names: KeyNames) -> None:
        self._paper, self._key_names = Paper(canvas), key_names
        sketcher = Sketcher(content.assets.warn)
        self._portraits = Portraits(self._paper, sketcher, content.town)
        self._lists = NotebookLists(self._paper, self._portraits)
        self._map = NotebookMap(self._paper, sketcher, self._portraits, content)
        self._thing = ThingSketch(self._paper, sketcher)

    def hit_at(self, x: float, y: float) -> NotebookHit | None:
        """In the canvas's units."""
        return next((hit for hit in self._paper.hits if hit.area.holds(Area(x, y, 0, 0))), None)

    def dim(self) -> None:
        """All that has been drawn, to go behind it."""
        canvas = self._paper.canvas
        canvas.box(
            (canvas.width / 2, canvas.height / 2),
            (canvas.width + 2, canvas.height + 2),
            opacity=0.72,
            corner=0,
        )
        canvas.flush()

    def draw(self, spread: NotebookSpread, target: RenderTarget, texts: Texts, text_size: int) -> None:
        """Its words grow by half as much as the subtitles, whose `text_size` is a percentage."""
        paper, names = self._paper, self._key_names
        paper.begin(target, texts, (100 + text_size) / 200)
        turning = names.of_control("turn_left", texts), names.of_control("turn_right", texts)
        first, second = draw_book(paper, spread.tabs, spread.page, turning)
        draw_keys(paper, self._keys(spread))
        first = self._lists.heading(texts[f"notebook.{spread.page}_heading"], first)
        if spread.page == "map":
            self._map_page(spread, first, second)
        else:
            self._lists.entries(spread, first)
        if entry := spread.entry:
            {"person": self._person, "thing": self._mended}.get(entry.kind, self._job)(spread, entry, second)
        paper.flush()

    def _keys(self, spread: NotebookSpread) -> list[tuple[str, str]]:
        texts, names = self._paper.texts, self._key_names
        look = names.of_control("point", texts)
        look = look if names.on_pad else texts["notebook.drag_or"].replace("{}", look)
        keys = [("↑ ↓", "notebook.zoom")] if spread.page == "map" else []
        keys += [("↑ ↓", "notebook.choose")] * (len(spread.entries) > 1)
        keys += [(look, "notebook.move")] * (spread.viewing.zoom > 1)
        keys += [(look, "notebook.turn")] * (spread.page == "mended" and bool(spread.entries))
        keys += [(names.of_key("pad:a" if names.on_pad else "key:enter", texts), spread.deed)] * bool(
            spread.deed
        )
        keys += [(names.of_key("pad:b" if names.on_pad else "key:escape", texts), "notebook.close")]
        return [(key, texts[text]) for key, text in keys]

    def _map_page(self, spread: NotebookSpread, first: Area, second: Area) -> None:
        paper, first = self._paper, self._button(spread, first, whole=True).below(10)
        if led := spread.followed:
            room = first.head(first.height * 0.27)
            rest = paper.paragraph(led.title, 16, room.head(room.height * 0.4), palette.ACCENT, bold=True)
            rest = room.below(room.top - rest.top - 6)
            rest = paper.paragraph("" if led.kind == "person" else led.words, 20, rest)
            first = first.below(first.top - rest.top)
        self._lists.key(marked(spread.pins, led), first)
        self._map.draw_whole(spread, second.inset(-MARGIN / 2))

    def _title(self, text: str, room: Area) -> Area:
        height = 42 * self._paper.zoom
        self._paper.write(text, 26, room.head(height), bold=True)
        return room.below(height)

    def _job(self, spread: NotebookSpread, entry: NotebookEntry, page: Area) -> None:
        paper = self._paper
        page = self._title(entry.title, self._button(spread, page))
        words = paper.texts["notebook.done"] if entry.kind == "done" else entry.words
        rest = paper.paragraph(words, 20, page.head(page.height / 4))
        self._map.draw_the_way(spread, page.below(page.top - rest.top), entry)

    def _person(self, spread: NotebookSpread, entry: NotebookEntry, page: Area) -> None:
        paper, texts, page = self._paper, self._paper.texts, self._button(spread, page)
        top = page.below(6).head(_PHOTOGRAPH[1])
        self._portraits.photograph(entry.key, paper.column(top, 0, _PHOTOGRAPH[0]))
        beside = self._title(entry.title, paper.column(top, _PHOTOGRAPH[0] + MARGIN))
        beside = paper.paragraph(entry.words, 20, beside)
        paper.paragraph(texts["notebook.pin.news"] * entry.has_news, 17, beside, palette.ACCENT, bold=True)
        page = page.below(_PHOTOGRAPH[1] + MARGIN)
        if entry.notes:
            page = self._notes("notebook.notes", entry.notes, page)
        if entry.at and page.height > _LEAST_MAP:
            self._map.draw_the_way(spread, page, entry)

    def _notes(self, heading: str, notes: tuple[str, ...], room: Area) -> Area:
        """Returns the room that is left."""
        paper = self._paper
        room = paper.paragraph(paper.texts[heading], 15, room, palette.ACCENT, bold=True)
        return paper.paragraph("\n".join(f"•  {note}" for note in notes), 18, room.below(-6))

    def _mended(self, spread: NotebookSpread, entry: NotebookEntry, page: Area) -> None:
        paper, viewing = self._paper, spread.viewing
        foot = page.below(page.height - _BUTTON * paper.zoom)
        page = self._button(spread, page)
        rest = (
            self._notes("notebook.what_was_wrong", entry.notes, page.head(page.height * 0.3))
            if entry.notes
            else page
        )
        if entry.bench:
            self._thing.draw(entry.bench, entry.culprits, viewing, page.below(page.top - rest.top))
        track = paper.column(foot, 12, foot.width / 2 - 2 * MARGIN)
        knob = paper.column(track, track.width * viewing.apart, 0)
        paper.box(Area(track.x, track.y, track.width, 5), palette.PENCIL, 0.45)
        paper.canvas.disc((knob.x, knob.y), 11, palette.INK)
        paper.canvas.disc((knob.x, knob.y), 9, palette.USABLE)
        paper.hits.append(NotebookHit(Area(track.x, track.y, track.width + 24, track.height), "slider"))

    def _button(self, spread: NotebookSpread, page: Area, *, whole: bool = False) -> Area:
        """At the foot of a page: what choosing does, or else that it is followed. Returns the room above."""
        paper, height = self._paper, _BUTTON * self._paper.zoom
        foot = page.below(page.height - height)
        area = foot if whole else paper.column(foot, foot.width / 2)
        if spread.deed:
            paper.box(area, palette.USABLE)
            paper.hits.append(NotebookHit(area, "deed"))
        elif spread.entry == spread.followed:
            paper.box(area, palette.PENCIL, outline=1.5)
        else:
            return page
        words = StyledText(
            paper.texts[spread.deed or "notebook.followed"], round(18 * paper.zoom), palette.INK, True
        )
        paper.canvas.write(fitted(paper.canvas, words, area.width - 16), area.x, area.y, centred=True)
        return page.head(page.height - height - 10)
