"""What the story tells in writing: subtitles, the radio's indicator, sounds, notices and titles."""

import math

from fabrik.content.assets import Assets
from fabrik.content.texts import Texts
from fabrik.game.geometry import clamp, ease_out
from fabrik.game.input import TICK
from fabrik.game.sight import Title
from fabrik.game.soundscape import Noise
from fabrik.game.world import Notice
from fabrik.shell.settings import Settings
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.canvas import MARGIN, Canvas, Words
from fabrik.view.picture import Picture
from fabrik.view.tags import Area

_HEARD = 3.5  # seconds for which a sound's caption stays
_BAR = 84  # each black bar's height
_RADIO = 62  # the room that the indicator takes
_BESIDE = 220  # kept clear at each side of a subtitle, for a rider's map


class Captions:
    def __init__(self, canvas: Canvas, assets: Assets, texts: Texts, settings: Settings) -> None:
        self._canvas, self._assets, self._texts, self._settings = canvas, assets, texts, settings
        self._heard: dict[str, tuple[float, Noise]] = {}  # by name, with when

    def letterbox(self, share: float) -> None:
        canvas = self._canvas
        for y in (0, canvas.height):
            canvas.box((canvas.width / 2, y), (canvas.width + 2, 2 * _BAR * share), (0, 0, 0), corner=0)

    def has_been_said(self, picture: Picture) -> bool:
        return picture.line is not None and picture.line_seconds >= (
            self._assets.length(picture.line.id) or 0
        )

    def subtitle(self, picture: Picture) -> list[Area]:
        """A line that waits for the player ends by showing all its cues."""
        line, language = picture.line, self._settings.language
        cue = self._assets.cue_at(line, language, picture.line_seconds) if line else None
        if not line or not cue:
            return []
        waiting = self._settings.patient_lines and self.has_been_said(picture)
        text = " ".join(each.text for each in self._assets.cues(line, language)) if waiting else cue.text
        foot, beside = (
            10 if picture.sight.framing else MARGIN,
            _BESIDE if picture.sight.riding else 2 * MARGIN,
        )
        area = self._shown(line.voice.speaker, text, line.voice.radio, foot, beside)
        if line.voice.radio:
            still = waiting or self._settings.reduced_motion
            self._radio(area.x - area.width / 2 + 30, area.y, 1.0 if still else picture.line_seconds)
        return [area]

    def sample(self) -> None:
        self._shown("Narrator", self._texts["menu.sample"], False, 10, MARGIN)

    def _shown(self, name: str, text: str, radio: bool, foot: float, beside: float) -> Area:
        size, backing = self._settings.subtitle_size / 100, self._settings.subtitle_backing / 100
        what = name, text, radio, foot, beside, size, backing
        return self._canvas.panel(("subtitle", what), lambda: self._plate(*what))

    def _plate(
        self, name: str, text: str, radio: bool, foot: float, beside: float, size: float, backing: float
    ) -> Area:
        canvas, aside = self._canvas, _RADIO * radio
        speaker = Words(self._texts[name], 15 * max(size, 1) ** 0.7, palette.USABLE, bold=True)
        words = Words(text, 22 * size, wrap=min(canvas.width - 2 * beside - aside, 860 * size))
        (width, height), (name_width, name_height) = canvas.measure(words), canvas.measure(speaker)
        width, whole = max(width, name_width) + 36 + aside, height + name_height + 15
        area = Area(canvas.width / 2, foot + whole / 2, width, whole)
        canvas.box((area.x, area.y), (area.width, area.height), opacity=backing)
        for each, y in ((speaker, foot + height + 8 + name_height / 2), (words, foot + height / 2 + 8)):
            if backing < 0.5:  # a shadow keeps it readable
                canvas.write(
                    each._replace(colour=palette.PLATE), area.x + aside / 2 + 1.5, y - 1.5, centred=True
                )
            canvas.write(each, area.x + aside / 2, y, centred=True)
        return area

    def hear(self, noises: list[Noise], seconds: float) -> None:
        """A sound matters if it has the text `sound.NAME`."""
        for noise in noises if self._settings.captions else ():
            if f"sound.{noise.name}" in self._texts.by_key:
                self._heard[noise.name] = seconds, noise

    def sounds(self, seconds: float, camera: Camera) -> list[Area]:
        canvas, areas = self._canvas, list[Area]()
        self._heard = {name: each for name, each in self._heard.items() if -1 < seconds - each[0] < _HEARD}
        for row, (_, noise) in enumerate(self._heard.values()):
            words = Words(f"[{self._texts[f'sound.{noise.name}']}]", 18)
            width = canvas.measure(words)[0] + (52 if noise.at else 24)
            areas.append(area := Area(MARGIN + width / 2, canvas.height - 124 - 36 * row, width, 30))
            canvas.box((area.x, area.y), (width, 30), opacity=0.85)
            canvas.write(words, MARGIN + 12, area.y)
            if noise.at:
                self._arrow(
                    MARGIN + width - 20, area.y, math.pi / 2 + (noise.at - camera.eye).yaw - camera.yaw
                )
        return areas

    def _arrow(self, x: float, y: float, angle: float) -> None:
        tip = x + 8 * math.cos(angle), y + 8 * math.sin(angle)
        for turn, length in ((2.5, 8), (-2.5, 8), (math.pi, 16)):
            end = tip[0] + length * math.cos(angle + turn), tip[1] + length * math.sin(angle + turn)
            self._canvas.line(tip, end, palette.USABLE, 2.5)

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
        x, y = canvas.width / 2, canvas.height - 122 - 20 * (1 if self._settings.reduced_motion else shown)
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
