"""The line that is being spoken, under its speaker's name, and the sign that it comes by radio."""

import math

from fabrik.content.assets import Assets
from fabrik.content.texts import Texts
from fabrik.shell.settings import Settings
from fabrik.shell.stage_fit import subtitle_band
from fabrik.view import palette
from fabrik.view.scene.picture import Picture
from fabrik.view.ui.canvas import MARGIN, Area, Canvas, StyledText, cached_drawing

_SMALLEST = 15
_RADIO = 62  # the room that the indicator takes
_BESIDE = 220  # kept clear at each side of a subtitle, for a rider's map


class Subtitles:
    def __init__(self, canvas: Canvas, assets: Assets, texts: Texts, settings: Settings) -> None:
        self._canvas, self._assets, self._texts, self._settings = canvas, assets, texts, settings

    def is_waiting(self, picture: Picture) -> bool:
        """The line has been said, and the next waits for the player."""
        line = picture.line if self._settings.patient_lines else None
        return line is not None and picture.line_seconds >= (
            self._assets.length(line.id, self._settings.language) or 0
        )

    def draw(self, picture: Picture, beside: float = 0.0) -> list[Area]:
        """A line that waits for the player ends by showing all its cues."""
        line, language = picture.line, self._settings.language
        cue = self._assets.cue_at(line, language, picture.line_seconds) if line else None
        if not line or not cue:
            return []
        waiting = self.is_waiting(picture)
        text = " ".join(each.text for each in self._assets.cues(line, language)) if waiting else cue.text
        foot = 10 if picture.sight.framing else MARGIN
        beside, tallest = max(beside, _BESIDE if picture.sight.riding else 2 * MARGIN), math.inf
        if picture.sight.at_a_device:
            foot, tallest = 5, subtitle_band(self._settings.subtitle_size) - 5
        area = self._draw(line.voice.speaker, text, line.voice.radio, foot, beside, tallest)
        if line.voice.radio:
            seconds = 1.0 if waiting or self._settings.reduced_motion else picture.line_seconds
            _draw_radio(self._canvas, area.x - area.width / 2 + 30, area.y, seconds)
        return [area]

    def draw_sample(self) -> None:
        self._draw("Narrator", self._texts["menu.sample"], False, 10, MARGIN)

    def _draw(
        self, speaker: str, text: str, radio: bool, foot: float, beside: float, tallest: float = math.inf
    ) -> Area:
        """The words are smaller than was asked for only if they would make it more than `tallest`."""
        size, backing = self._settings.subtitle_size / 100, self._settings.subtitle_backing / 100
        aside = _RADIO * radio
        name = StyledText(self._texts[speaker], 15 * max(size, 1) ** 0.7, palette.USABLE, bold=True)
        words = StyledText(text, 22 * size, wrap=min(self._canvas.width - 2 * beside - aside, 860 * size))
        room = tallest - self._canvas.measure(name)[1] - 15
        while self._canvas.measure(words)[1] > room and words.size > _SMALLEST:
            words = words._replace(size=words.size - 2)
        return _draw_plate(self._canvas, name, words, foot, aside, backing)


@cached_drawing
def _draw_plate(
    canvas: Canvas, name: StyledText, words: StyledText, foot: float, aside: float, backing: float
) -> Area:
    (width, height), (name_width, name_height) = canvas.measure(words), canvas.measure(name)
    width, whole = max(width, name_width) + 36 + aside, height + name_height + 15
    area = Area(canvas.width / 2, foot + whole / 2, width, whole)
    canvas.box((area.x, area.y), (area.width, area.height), opacity=backing)
    for each, y in ((name, foot + height + 8 + name_height / 2), (words, foot + height / 2 + 8)):
        if backing < 0.5:  # a shadow keeps it readable
            canvas.write(each._replace(colour=palette.PLATE), area.x + aside / 2 + 1.5, y - 1.5, centred=True)
        canvas.write(each, area.x + aside / 2, y, centred=True)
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
