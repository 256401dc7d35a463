"""The sounds that matter, in writing, each with an arrow towards where it came from."""

import math
from collections.abc import Iterable
from functools import partial

from fabrik.content.texts import Texts
from fabrik.game.geometry import Vec
from fabrik.game.soundscape import Noise
from fabrik.view.camera import Camera
from fabrik.view.ui.area import Area
from fabrik.view.ui.canvas import MARGIN, Canvas, StyledText
from fabrik.view.ui.fitting import fitted
from fabrik.view.ui.indicators import draw_bearing
from fabrik.view.ui.screen_layout import ScreenLayout

_HEARD = 3.5  # seconds for which a caption stays
_FAINT, _EARSHOT = 0.3, 0.6  # a loop's volume, and a share of its range


class SoundCaptions:
    def __init__(self, canvas: Canvas, texts: Texts) -> None:
        self._canvas, self._texts = canvas, texts
        self._heard: dict[str, tuple[float, Noise]] = {}  # by name, with when
        self._looping: set[str] = set()

    def hear(self, noises: list[Noise], seconds: float) -> None:
        """A sound matters if it has the text `sound.NAME`."""
        for noise in noises:
            if f"sound.{noise.name}" in self._texts.by_key:
                self._heard[noise.name] = seconds, noise

    def hear_loops(self, loops: Iterable[Noise], ear: Vec, seconds: float) -> None:
        """A loop has its caption as it comes into earshot."""
        near = {
            each.name: each
            for each in loops
            if each.kind == "ambience"
            and each.volume > _FAINT
            and not (each.at and (each.at - ear).length > each.range * _EARSHOT)
        }
        self.hear([noise for name, noise in near.items() if name not in self._looping], seconds)
        self._looping = set(near)

    def recent(self, seconds: float) -> list[str]:
        heard = sorted(
            (when, name) for name, (when, _) in self._heard.items() if -1 < seconds - when < _HEARD
        )
        return [f"[{self._texts[f'sound.{name}']}]" for _, name in heard]

    def draw(self, layout: ScreenLayout, seconds: float, camera: Camera, top: float) -> None:
        self._heard = {name: each for name, each in self._heard.items() if -1 < seconds - each[0] < _HEARD}
        for row, (_, noise) in enumerate(self._heard.values()):
            layout.place(f"sound/{noise.name}", partial(self._caption, noise, camera, top - 15 - 36 * row))

    def _caption(self, noise: Noise, camera: Camera, y: float) -> list[Area]:
        canvas = self._canvas
        words = fitted(canvas, StyledText(f"[{self._texts[f'sound.{noise.name}']}]", 18), canvas.width * 0.4)
        width = canvas.measure(words)[0] + (52 if noise.at else 24)
        canvas.box((MARGIN + width / 2, y), (width, 30), opacity=0.85)
        canvas.write(words, MARGIN + 12, y)
        if noise.at:
            angle = math.pi / 2 + (noise.at - camera.eye).yaw - camera.yaw
            strokes = (2.5, 8), (-2.5, 8), (math.pi, 16)
            draw_bearing(canvas, (MARGIN + width - 20, y), angle, 8, strokes, 2.5)
        return [Area(MARGIN + width / 2, y, width, 30)]
