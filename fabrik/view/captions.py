"""What the story tells in writing: subtitles, the radio's indicator, notices, and a cinematic's titles."""

import math

from fabrik.content.assets import Assets
from fabrik.game.geometry import clamp, ease_out
from fabrik.game.input import TICK
from fabrik.game.sight import Title
from fabrik.game.world import Notice
from fabrik.view import palette
from fabrik.view.canvas import MARGIN, Canvas, Words
from fabrik.view.picture import Picture
from fabrik.view.tags import Area

_BAR = 84  # each black bar's height
_RADIO = 62  # the room that the indicator takes
_BESIDE = 220  # kept clear at each side of a subtitle, for the map


class Captions:
    def __init__(self, canvas: Canvas, assets: Assets, language: str) -> None:
        self._canvas, self._assets, self._language = canvas, assets, language
        self._texts = assets.texts(language)

    def letterbox(self, share: float) -> None:
        canvas = self._canvas
        for y in (0, canvas.height):
            canvas.box((canvas.width / 2, y), (canvas.width + 2, 2 * _BAR * share), (0, 0, 0), corner=0)

    def subtitle(self, picture: Picture) -> list[Area]:
        line, canvas = picture.line, self._canvas
        cue = self._assets.cue_at(line, self._language, picture.line_seconds) if line else None
        if not line or not cue:
            return []
        what = line.voice.speaker, cue.text, line.voice.radio, bool(picture.sight.framing)
        area = canvas.panel(("subtitle", what), lambda: self._plate(*what))
        if line.voice.radio:
            self._radio(area.x - area.width / 2 + 30, area.y, picture.line_seconds)
        return [area]

    def _plate(self, name: str, text: str, radio: bool, in_the_bar: bool) -> Area:
        canvas, aside = self._canvas, _RADIO * radio
        speaker = Words(self._texts[name], 15, palette.USABLE, bold=True)
        words = Words(text, 22, wrap=min(canvas.width - 2 * _BESIDE - aside, 860))
        width, height = canvas.measure(words)
        width, foot = max(width, canvas.measure(speaker)[0]) + 36 + aside, 10 if in_the_bar else MARGIN
        area = Area(canvas.width / 2, foot + height / 2 + 17, width, height + 34)
        canvas.box((area.x, area.y), (area.width, area.height), opacity=0.85)
        canvas.write(speaker, area.x + aside / 2, foot + height + 18, centred=True)
        canvas.write(words, area.x + aside / 2, foot + height / 2 + 8, centred=True)
        return area

    def _radio(self, x: float, y: float, seconds: float) -> None:
        """A walkie-talkie, and bars that dance beside it."""
        canvas = self._canvas
        canvas.line((x - 6, y + 10), (x - 6, y + 21), palette.USABLE, 3)
        canvas.box((x, y - 6), (20, 32), palette.USABLE, corner=5)
        canvas.box((x, y + 2), (13, 8), palette.PLATE, corner=2)
        for row in range(3):
            canvas.line((x - 5, y - 8 - 4 * row), (x + 5, y - 8 - 4 * row), palette.PLATE, 1.5)
        for bar in range(3):
            high = 6 + 16 * abs(math.sin(seconds * (7 + 3 * bar) + bar) * math.sin(seconds * 2.3 + 2 * bar))
            canvas.box((x + 19 + 7 * bar, y - 5), (3.5, high), palette.REPAIRED, corner=2)

    def notice(self, notice: Notice | None) -> list[Area]:
        if notice is None:
            return []
        canvas, seconds = self._canvas, notice.ticks * TICK
        shown = ease_out(clamp(min(seconds, notice.seconds - seconds) / 0.5, 0, 1))
        heading = Words(self._texts[notice.heading], 15, palette.USABLE, bold=True)
        words = Words(self._texts[notice.text], 32, bold=True)
        width = max(canvas.measure(heading)[0], canvas.measure(words)[0]) + 64
        x, y = canvas.width / 2, canvas.height - 122 - 20 * shown
        canvas.box((x, y), (width, 84), opacity=0.85 * shown, corner=12)
        canvas.box((x, y), (width, 84), palette.USABLE, shown, corner=12, outline=2)
        canvas.write(heading, x, y + 22, centred=True, opacity=shown)
        canvas.write(words, x, y - 10, centred=True, opacity=shown)
        return [Area(x, y, width, 84)]

    def title(self, title: Title | None) -> list[Area]:
        if title is None:
            return []
        canvas = self._canvas
        first, _, rest = self._texts[title.text].partition("\n")
        heading = Words(first, 56, bold=True, wrap=canvas.width - 4 * MARGIN)
        body = Words(rest, 24, wrap=min(canvas.width - 4 * MARGIN, 860))
        above, below = canvas.measure(heading), canvas.measure(body) if rest else (0.0, 0.0)
        area = Area(
            canvas.width / 2, canvas.height * 0.64, max(above[0], below[0]) + 90, above[1] + below[1] + 44
        )
        top = area.y + area.height / 2 - 16
        canvas.box((area.x, area.y), (area.width, area.height), opacity=0.5 * title.opacity, corner=18)
        canvas.write(heading, area.x, top - above[1] / 2, centred=True, opacity=title.opacity)
        canvas.write(body, area.x, top - above[1] - below[1] / 2, centred=True, opacity=title.opacity)
        return [area]
