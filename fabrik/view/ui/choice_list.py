"""A question's options, as a list at the right of the screen."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from fabrik.content.assets import Assets
from fabrik.content.texts import Texts
from fabrik.content.written_lines import reading_time
from fabrik.game.affordances import Question
from fabrik.game.input import TICK
from fabrik.game.narrative.jobs import job_title
from fabrik.game.sight import Sight
from fabrik.shell.choice_hands import OptionBox
from fabrik.shell.choice_keys import DIGITS, use_is_taken
from fabrik.shell.choosing import Choosing
from fabrik.shell.key_names import KeyNames
from fabrik.shell.settings import Settings
from fabrik.typesetting.typesetter import TextPage
from fabrik.view import palette
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import Canvas, StyledText, cached_drawing
from fabrik.view.ui.choice_layout import CAP, FOOT, PADDING, TURNING, ChoiceLayout, ListedText, lay_out_choice
from fabrik.view.ui.fitting import boxed
from fabrik.view.ui.indicators import draw_ring
from fabrik.view.ui.page_marks import draw_page_marks

_SCROLLS_EVERY = 24  # ticks, while a hand is on the first or the last row that is shown
_SLOWLY = 1.5  # times its reading time, for a question whose pages turn by themselves

_laid_out = cached_drawing(lay_out_choice)


@lru_cache(4)
def _ends(pages: tuple[TextPage, ...]) -> list[float]:
    """The seconds at which each is turned."""
    return list(accumulate(_SLOWLY * reading_time(page.text) for page in pages))


class ChoiceList:
    def __init__(
        self,
        canvas: Canvas,
        assets: Assets,
        texts: Texts,
        settings: Settings,
        key_names: KeyNames,
        choosing: Choosing,
    ) -> None:
        self._canvas, self._assets, self._texts = canvas, assets, texts
        self._settings, self._key_names, self._choosing = settings, key_names, choosing
        self._key, self._first = "", 0  # the question, and its first row that is shown
        self._scrolled_at = self._asked_at = 0

    def lay_out(self, question: Question, bottom: float, top: float) -> ChoiceLayout:
        """It repeats the end of the line that asked, for a player who comes back to it later."""
        texts, line = self._texts, self._assets.lines.get(question.line)
        cues = self._assets.cues(line, self._settings.language) if line else []
        heading = job_title(question.job, texts) if question.job else texts["hud.choice"]
        if line and line.voice.speaker:
            heading = f"{heading}  ·  {texts[line.voice.speaker]}"
        options = tuple(texts[option.text] for option in question.options)
        size = self._settings.subtitle_size / 100
        return _laid_out(self._canvas, heading, cues[-1].text if cues else "", options, size, (bottom, top))

    def draw(self, sight: Sight, question: Question, layout: ChoiceLayout) -> None:
        canvas, area, hands = self._canvas, layout.area, self._choosing.hands
        canvas.box((area.x, area.y), (area.width, area.height), opacity=0.9, corner=12)
        shown, hands.boxes = self._shown(sight, question, layout), []
        with canvas.mirrored(area.x):
            y = self._head(sight, layout) - PADDING / 2
            if layout.scrolls:
                self._scroll_bar(area.x + area.width / 2 - 5, y, layout, shown)
            for index in shown:
                row, name = layout.rows[index], question.options[index].name
                place = Area(area.x, y - row.height / 2, area.width - 2 * PADDING + 4, row.height)
                self._row(index, name, row, place)
                hands.boxes.append(self._box(name, place))
                y -= row.height
        self._foot(sight, area)
        self._hands()

    def _head(self, sight: Sight, layout: ChoiceLayout) -> float:
        """Returns the height of its foot. A long question's pages go round, from the last, which asks."""
        canvas, area, pages = self._canvas, layout.area, layout.pages
        left, y = area.x - area.width / 2 + 2 * PADDING - 4, area.y + area.height / 2 - PADDING
        canvas.write(layout.heading.words, left, y - layout.heading.height / 2)
        y -= layout.heading.height
        page = pages[-1]
        if len(pages) > 1:
            ends = _ends(pages)
            page = pages[bisect(ends, (ends[-2] + (sight.tick - self._asked_at) * TICK) % ends[-1])]
            draw_page_marks(canvas, pages, page, area.x, y - layout.question.height - TURNING / 2, area.width)
        words = layout.question.words._replace(text=page.text)
        canvas.write(words, left, y - canvas.measure(words)[1] / 2 - 2)
        return y - layout.question.height - TURNING * (len(pages) > 1)

    def _shown(self, sight: Sight, question: Question, layout: ChoiceLayout) -> range:
        """It scrolls as little as keeps the marked row in view."""
        if question.key != self._key:
            self._key, self._first, self._asked_at = question.key, 0, sight.tick
        names, shown = [option.name for option in question.options], layout.shown_from(self._first)
        pointed = [hand.option for hand in self._choosing.hands.pointing.values() if not hand.glove.seen.fist]
        step = (names[shown[-1]] in pointed) - (names[shown[0]] in pointed)
        if not step:
            self._scrolled_at = sight.tick
        elif abs(sight.tick - self._scrolled_at) >= _SCROLLS_EVERY:
            self._scrolled_at, shown = sight.tick, layout.shown_from(shown.start + step)
        if self._choosing.keys.marked in names and not pointed:
            marked = names.index(self._choosing.keys.marked)
            while marked not in shown:
                shown = layout.shown_from(min(marked, shown.start + 1))
        self._first = shown.start
        return shown

    def _row(self, index: int, name: str, row: ListedText, place: Area) -> None:
        canvas, left = self._canvas, place.x - place.width / 2
        pointed = any(hand.option == name for hand in self._choosing.hands.pointing.values())
        if lit := pointed or name == self._choosing.keys.marked:
            canvas.box((place.x, place.y), (place.width, place.height - 2), palette.USABLE)
        ink, cap = palette.PLATE if lit else palette.USABLE, (left + CAP / 2 + 1, place.y)
        if digit := self._digit(index):
            canvas.box(cap, (22, 22), ink, corner=5, outline=1.5)
            canvas.write(StyledText(digit, 15, ink, bold=True), *cap, centred=True)
        else:
            canvas.disc(cap, 3.5, ink)
        canvas.write(row.words._replace(colour=palette.PLATE) if lit else row.words, left + CAP + 2, place.y)

    def _digit(self, index: int) -> str:
        """Nothing where that key would not pick it."""
        digit = DIGITS[index : index + 1]
        bound = any(f"key:{digit}" in names for names in self._settings.bindings.values())
        return "" if bound or self._key_names.on_pad else digit

    def _scroll_bar(self, x: float, top: float, layout: ChoiceLayout, shown: range) -> None:
        start, end = (layout.room * at / len(layout.rows) for at in (shown.start, shown.stop))
        self._canvas.box((x, top - layout.room / 2), (4, layout.room), palette.FADED, 0.2, corner=2)
        self._canvas.box((x, top - (start + end) / 2), (4, end - start), palette.FADED, corner=2)

    def _foot(self, sight: Sight, area: Area) -> None:
        canvas, y = self._canvas, area.y - area.height / 2 + FOOT
        canvas.box((area.x, y), (area.width - 2 * PADDING, 1), palette.FADED, 0.25, corner=0)
        words = boxed(
            canvas, StyledText(self._hint(sight), 15, palette.FADED), area.width - PADDING, FOOT - 2
        )
        canvas.write(words, area.x, y - FOOT / 2, centred=True)

    def _hint(self, sight: Sight) -> str:
        """What to do next, on the device that the player last touched."""
        keys, names, texts = self._choosing.keys, self._key_names, self._texts
        if not keys.marked:
            return texts[
                f"hud.choice_{'hands' if self._choosing.hands.gloves else 'pad' if names.on_pad else 'keys'}"
            ]
        if names.on_pad:
            key = "pad:a"
        elif keys.by_wheel:
            clicks = "mouse:left" in self._settings.bindings["use"] and not use_is_taken(sight)
            key = "mouse:left" if clicks else "mouse:right"
        else:
            key = "key:enter"
        return texts["hud.choice_confirm"].replace("{}", names.of_key(key, texts))

    def _hands(self) -> None:
        """The list covers the gloves, so each hand on it gets a dot of its own."""
        canvas = self._canvas
        for hand in self._choosing.hands.pointing.values():
            canvas.flush()
            at = (hand.glove.x + 1) * canvas.width / 2, (hand.glove.y + 1) * canvas.height / 2
            canvas.disc(at, 7, palette.PLATE)
            canvas.disc(at, 4, palette.PAPER)
            if hand.ring:
                draw_ring(canvas, at, 22, hand.ring, palette.REPAIRED)

    def _box(self, name: str, place: Area) -> OptionBox:
        """It reaches the edge of the screen, where a hand that overshoots comes to rest."""
        across, up = self._canvas.width / 2, self._canvas.height / 2
        low, high = ((place.y + side * place.height / 2) / up - 1 for side in (-1, 1))
        return OptionBox(name, (place.x - place.width / 2) / across - 1, low, 1.0, high)
