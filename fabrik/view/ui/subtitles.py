"""The line that is being spoken, a page at a time, under its speaker's name, and the sign of a radio."""

import math

from attrs import frozen

from fabrik.content.assets import Assets
from fabrik.content.subtitles.timing import cue_progress
from fabrik.content.texts import Texts
from fabrik.shell.page_turner import PageTurner
from fabrik.shell.settings import Settings
from fabrik.shell.stage_fit import subtitle_band
from fabrik.typesetting.typesetter import TextPage, page_at
from fabrik.view import palette
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, StyledText, cached_drawing
from fabrik.view.ui.fitting import fitted
from fabrik.view.ui.page_marks import draw_page_marks

_SMALLEST = 15
_RADIO = 62  # the room that the indicator takes
_BESIDE = 220  # kept clear at each side of a subtitle, for a rider's map
_THREE_LINES = 140  # the largest subtitle size at which a page may have so many


@frozen(cache_hash=True)
class _Paged:
    name: StyledText
    style: StyledText
    pages: tuple[TextPage, ...]
    radio: bool


class Subtitles:
    def __init__(
        self, canvas: Canvas, assets: Assets, texts: Texts, settings: Settings, turner: PageTurner
    ) -> None:
        self._canvas, self._assets, self._texts, self._settings = canvas, assets, texts, settings
        self._turner = turner
        self._turned_by_hand = False  # in the last frame
        self.shown = ""  # its words
        self.audible = False  # whether a voice would reach the player now

    def is_waiting(self, picture: Picture) -> bool:
        """The next line, or this one's next page, waits for the player."""
        line = picture.line if self._settings.patient_lines else None
        return line is not None and (self._turned_by_hand or picture.line_seconds >= self._length(line.id))

    def draw(self, picture: Picture, beside: float = 0.0) -> list[Area]:
        """A line that waits for the player ends by showing all its cues. If they take pages, it starts so."""
        line, settings, sight = picture.line, self._settings, picture.sight
        cues = self._assets.cues(line, settings.language) if line and self._is_wanted(line.id) else []
        self._turned_by_hand, self.shown = False, ""
        if not (line and cues and settings.patient_lines):
            self._turner.close()
        if not (line and cues):
            return []
        foot = 5 if sight.at_a_device else 10 if sight.framing else MARGIN
        beside = max(beside, _BESIDE if sight.riding else 2 * MARGIN)
        tallest = subtitle_band(settings.subtitle_size) - 5 if sight.at_a_device else math.inf
        form = self._texts[line.voice.speaker], line.voice.radio, settings.subtitle_size, beside, tallest
        if settings.patient_lines:
            paged = _paged(self._canvas, " ".join(cue.text for cue in cues), *form)
            page = self._turner.shown(line.id, picture.line_seconds, paged.pages)
            self._turned_by_hand = len(paged.pages) > 1
        if not (waiting := self.is_waiting(picture)):
            cue, share = cue_progress(cues, self._length(line.id), picture.line_seconds)
            paged = _paged(self._canvas, cue.text, *form)
            page = page_at(paged.pages, share)
        self.shown = page.text
        area = _draw_plate(self._canvas, paged, page, foot, settings.subtitle_backing / 100)
        if line.voice.radio:
            seconds = 1.0 if waiting or settings.reduced_motion else picture.line_seconds
            with self._canvas.mirrored(area.x):
                _draw_radio(self._canvas, area.x - area.width / 2 + 30, area.y, seconds)
        return [area]

    def draw_sample(self) -> None:
        canvas, texts, settings = self._canvas, self._texts, self._settings
        paged = _paged(canvas, texts["menu.sample"], texts["Narrator"], False, settings.subtitle_size, MARGIN)
        _draw_plate(canvas, paged, paged.pages[0], 10, settings.subtitle_backing / 100)

    def _is_wanted(self, line: str) -> bool:
        """Turned off, they are still shown to a player who would be left with silence, or a foreign voice."""
        settings = self._settings
        if settings.subtitles or settings.patient_lines or not self.audible:
            return True
        return not self._assets.is_voiced_in(line, settings.language)

    def _length(self, line: str) -> float:
        return self._assets.length(line, self._settings.language) or 0.0


@cached_drawing
def _paged(
    canvas: Canvas,
    text: str,
    speaker: str,
    radio: bool,
    percent: int,
    beside: float,
    tallest: float = math.inf,
) -> _Paged:
    """The words are smaller than was asked for only if two lines would make it more than `tallest`."""
    size = percent / 100
    wrap = min(canvas.width - 2 * beside - _RADIO * radio, 860 * size)
    name = fitted(canvas, StyledText(speaker, 15 * max(size, 1) ** 0.7, palette.USABLE, bold=True), wrap)
    room = tallest - _height_of(canvas, name) - 15
    lines = 3 if percent <= _THREE_LINES and tallest == math.inf else 2
    style = StyledText("", 22 * size, wrap=wrap)
    while True:
        pages = canvas.typesetter.pages(text, canvas.ems(wrap, style.size), lines)
        heights = (canvas.measure(style._replace(text=page.text))[1] for page in pages)
        if style.size <= _SMALLEST or room == math.inf or max(heights) <= room:
            return _Paged(name, style, pages, radio)
        style = style._replace(size=style.size - 2)


def _height_of(canvas: Canvas, name: StyledText) -> float:
    return canvas.measure(name)[1] if name.text else 0


@cached_drawing
def _draw_plate(canvas: Canvas, paged: _Paged, page: TextPage, foot: float, backing: float) -> Area:
    name, words, aside = paged.name, paged.style._replace(text=page.text), _RADIO * paged.radio
    (width, height), name_height = canvas.measure(words), _height_of(canvas, name)
    width, whole = max(width, canvas.measure(name)[0]) + 36 + aside, max(height + name_height + 15, aside - 8)
    area = Area(canvas.width / 2, foot + whole / 2, width, whole)
    canvas.box((area.x, area.y), (area.width, area.height), opacity=backing)
    x, bottom = canvas.side(area.x + aside / 2, area.x), area.y - (height + name_height - 1) / 2
    for each, y in ((name, bottom + height + name_height / 2), (words, bottom + height / 2)):
        if backing < 0.5:  # a shadow keeps it readable
            canvas.write(each._replace(colour=palette.PLATE), x + 1.5, y - 1.5, centred=True)
        canvas.write(each, x, y, centred=True)
    if len(paged.pages) > 1:
        with canvas.mirrored(x):
            draw_page_marks(canvas, paged.pages, page, x, foot + 1.25, width - aside)
    return area


def _draw_radio(canvas: Canvas, x: float, y: float, seconds: float) -> None:
    """A walkie-talkie, and bars that dance beside it."""
    canvas.line((x - 6, y + 10), (x - 6, y + 21), palette.USABLE, 3)
    canvas.box((x, y - 6), (20, 32), palette.USABLE, corner=5)
    canvas.box((x, y + 2), (13, 8), palette.PLATE, corner=2)
    for row in range(3):
        canvas.line((x - 5, y - 8 - 4 * row), (x + 5, y - 8 - 4 * row), palette.PLATE, 1.5)
    for bar in range(3):
        high = 6 + 16 * abs(math.sin(seconds * (7 + 3 * bar) + bar) * math.sin(seconds * 2.3 + 2 * bar))
        canvas.box((x + 19 + 7 * bar, y - 5), (3.5, high), palette.REPAIRED, corner=2)
