"""A line's clip, with its cues over it: to hear, and to time."""

from functools import lru_cache

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.content.assets import cue_among
from fabrik.content.clips import Clip
from fabrik.content.dialogues import Line
from fabrik.content.subtitles import Cue
from fabrik.editor.documents.cues import Subtitles
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk, Playhead
from fabrik.editor.panels.timeline import RULER, Timeline
from fabrik.view import palette
from fabrik.view.debug import look

HEIGHT = 202.0

_WAVE, _BAR, _GRIP = 70.0, 26.0, 7.0  # pixels
_NUDGE = 0.05  # seconds


class Waveform:
    def __init__(self, desk: Desk) -> None:
        self.playhead, self.timeline = Playhead(), Timeline()
        self.cue = 0  # the number of the one that is nudged
        self._desk = desk
        self._line = ""

    def draw(self, line: Line) -> None:
        desk, clip = self._desk, self._desk.clip(line)
        if line.id != self._line:
            self._line = line.id
            self.stop(0.0)
        subtitles = (
            desk.project.script.subtitles(line.voice, desk.language)
            if desk.language in line.voice.subtitles
            else None
        )
        cues = subtitles.cues(tuple(dict.fromkeys(line.cues))) if subtitles else []
        self.cue = self.cue if any(cue.index == self.cue for cue in cues) else cues[0].index if cues else 0
        length = clip.seconds if clip else max((cue.end for cue in cues), default=0.0)
        if self.playhead.is_running and self.playhead.seconds > length:
            self.playhead.stop(0.0)
        desk.animated |= self.playhead.is_running
        active = cue_among(
            desk.project.script.cues(line, desk.language), length if clip else None, self.playhead.seconds
        )

        self._transport(line, length, clip)
        self.timeline.begin(max([length, *(cue.end for cue in cues)]) * 1.04, RULER + _WAVE + _BAR + 8)
        if clip:
            self._draw_wave(clip)
        else:
            words = f"{icons.ERROR}  No clip can be played. In Dialogue, choose a sound file or record one."
            corner = self.timeline.corner + ImVec2(24, RULER + _WAVE / 2 - 8)
            imgui.get_window_draw_list().add_text(corner, look.packed(widgets.BAD), words)
        if subtitles:
            self._cues(subtitles, cues, active)
        if (scrubbed := self.timeline.end(self.playhead.seconds)) is not None:
            self.stop(scrubbed)
        draw_caption(f"{line.voice.speaker}: {active.text}" if active else "", desk)
        if subtitles and cues:
            self._nudges(subtitles, cues)

    def stop(self, seconds: float | None = None) -> None:
        self.playhead.stop(seconds)
        self._desk.booth.stop()

    def _transport(self, line: Line, length: float, clip: Clip | None) -> None:
        desk, running = self._desk, self.playhead.is_running
        self._top = imgui.get_cursor_pos_y()
        title = f"{icons.STOP} Stop###play" if running else f"{icons.PLAY} Play###play"
        if widgets.button(title, "Space", lit=running) or desk.pressed(imgui.Key.space):
            if running:
                self.stop()
            else:
                desk.speak(line, start := self.playhead.seconds if self.playhead.seconds < length else 0.0)
                self.playhead.run(start)
        imgui.same_line()
        imgui.text_disabled(
            f"{self.playhead.seconds:.2f} of {length:.2f} s" + ("" if clip else ", with no clip")
        )

    def _draw_wave(self, clip: Clip) -> None:
        timeline, draw = self.timeline, imgui.get_window_draw_list().add_rect_filled
        left, middle, ink = (
            timeline.x(0),
            timeline.corner.y + RULER + _WAVE / 2,
            look.packed(palette.SCANNER, 0.85),
        )
        for column, peak in enumerate(_peaks(clip, max(int((timeline.x(clip.seconds) - left) / 3), 1))):
            x, reach = left + 3 * column, 0.5 + peak * (_WAVE / 2 - 3)
            draw(ImVec2(x, middle - reach), ImVec2(x + 2, middle + reach), ink)

    def _cues(self, subtitles: Subtitles, cues: list[Cue], active: Cue | None) -> None:
        timeline, top = self.timeline, RULER + _WAVE + 2
        for cue in cues:
            ink = look.packed(
                widgets.ACCENT if cue == active else palette.FADED, 1 if cue.index == self.cue else 0.7
            )
            timeline.draw_bar(cue.start, cue.end, top, _BAR, f"{cue.index}   {cue.text}", ink)
            left, right = timeline.x(cue.start), timeline.x(cue.end)
            for part, time, x, width in (
                ("start", cue.start, left, _GRIP),
                ("end", cue.end, right - _GRIP, _GRIP),
                ("both", cue.start, left, right - left),
            ):
                dragged = timeline.handle(f"{part}{cue.index}", time, (x, top, width, _BAR))
                if part != "both" and (imgui.is_item_hovered() or imgui.is_item_active()):
                    imgui.set_mouse_cursor(imgui.MouseCursor_.resize_ew)
                if imgui.is_item_activated():
                    self.cue = cue.index
                if dragged is not None:
                    self._retime(subtitles, cues, cue, part, dragged)

    def _nudges(self, subtitles: Subtitles, cues: list[Cue]) -> None:
        """On the row of the Play button."""
        cue, below = next(each for each in cues if each.index == self.cue), imgui.get_cursor_pos()
        imgui.set_cursor_pos((max(imgui.get_window_width() - 490, 230), self._top))
        imgui.align_text_to_frame_padding()
        imgui.text_disabled(f"Cue {cue.index}")
        for part, time in (("start", cue.start), ("end", cue.end)):
            imgui.same_line(0, 14)
            imgui.text_disabled(f"{part}s")
            imgui.same_line()
            earlier = widgets.button(f"‹##{part}", f"{_NUDGE} s earlier")
            imgui.same_line(0, 2)
            imgui.set_next_item_width(78)
            typed = widgets.number(part, time, 0.005, "%.3f s")
            imgui.same_line(0, 2)
            later = widgets.button(f"›##{part}", f"{_NUDGE} s later")
            if earlier or later or typed is not None:
                self._retime(
                    subtitles, cues, cue, part, time + _NUDGE * (later - earlier) if typed is None else typed
                )
        for key, way in ((imgui.Key.left_arrow, -1), (imgui.Key.right_arrow, 1)):
            if self._desk.pressed(key, repeat=True):
                self._retime(subtitles, cues, cue, "both", cue.start + way * _NUDGE)
        imgui.set_cursor_pos(below)
        imgui.dummy((0, 0))

    def _retime(self, subtitles: Subtitles, cues: list[Cue], cue: Cue, part: str, time: float) -> None:
        with self._desk.trying():
            subtitles.slide(cues, cue, part, time)


def draw_caption(text: str, desk: Desk) -> None:
    imgui.push_font(desk.fonts.bold, look.TEXT_SIZE + 3)
    text = text.replace("\n", " ")
    imgui.set_cursor_pos_x(max((imgui.get_window_width() - imgui.calc_text_size(text).x) / 2, 8))
    look.write(text)
    imgui.pop_font()


@lru_cache(maxsize=4)
def _peaks(clip: Clip, columns: int) -> list[float]:
    levels = np.abs(np.frombuffer(clip.samples, np.int16).astype(np.float32))
    peaks = np.maximum.reduceat(levels, np.linspace(0, len(levels), columns, endpoint=False).astype(int))
    return list((peaks / max(peaks.max(), 1)).tolist())
