"""A line's clip, with its cues over it: to hear, and to time."""

from functools import lru_cache

import numpy as np
from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.content.dialogues import Line
from fabrik.content.script import AnyLine
from fabrik.content.sound.clips import Clip
from fabrik.content.subtitles.reader import Cue
from fabrik.editor.documents.cues import SubtitlesDocument
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState, Playhead
from fabrik.editor.panels.timeline import ROW, RULER, Timeline
from fabrik.view import palette
from fabrik.view.debug import theme

HEIGHT = 202.0

_WAVE, _GRIP = 70.0, 7.0  # pixels
_NUDGE = 0.05  # seconds
_UNVOICED = "With no clip, it is shown for as long as it takes to read."


class Waveform:
    def __init__(self, editor: EditorState) -> None:
        self.playhead, self.timeline = Playhead(), Timeline()
        self.cue = 0  # the number of the one that is nudged
        self._editor = editor
        self._line = ""
        self._top = 0.0  # of the row of the Play button

    def draw(self, line: AnyLine) -> None:
        editor, clip = self._editor, self._editor.clip(line)
        if line.id != self._line:
            self._line = line.id
            self.stop(0.0)
        is_subtitled = editor.language in line.voice.subtitles and line.id in editor.project.dialogue.lines
        subtitles = editor.project.dialogue.subtitles(line.voice, editor.language) if is_subtitled else None
        cues = subtitles.cues(tuple(dict.fromkeys(line.cues))) if subtitles and isinstance(line, Line) else []
        self.cue = self.cue if any(cue.index == self.cue for cue in cues) else cues[0].index if cues else 0
        shown = editor.project.script.cues(line, editor.language)
        length = clip.seconds if clip else max((cue.end for cue in cues or shown), default=0.0)
        if self.playhead.is_running and self.playhead.seconds > length:
            self.playhead.stop(0.0)
        editor.animated |= self.playhead.is_running
        active = editor.cue_at(line, self.playhead.seconds)

        self._transport(line, length, clip)
        self.timeline.begin(max([length, *(cue.end for cue in cues)]) * 1.04, RULER + _WAVE + ROW + 8)
        if clip:
            self._draw_wave(clip)
        else:
            words = f"{icons.ERROR}  No clip can be played. In Dialogue, choose a sound file or record one."
            words, ink = (words, widgets.BAD) if isinstance(line, Line) else (_UNVOICED, palette.FADED)
            corner = self.timeline.corner + ImVec2(24, RULER + _WAVE / 2 - 8)
            imgui.get_window_draw_list().add_text(corner, theme.packed(ink), words)
        if subtitles:
            self._cues(subtitles, cues, active)
        if (scrubbed := self.timeline.end(self.playhead.seconds)) is not None:
            self.stop(scrubbed)
        draw_caption(": ".join(filter(None, [line.voice.speaker, active.text])) if active else "", editor)
        if subtitles and cues:
            self._nudges(subtitles, cues)

    def stop(self, seconds: float | None = None) -> None:
        self.playhead.stop(seconds)
        self._editor.previewer.stop()

    def _transport(self, line: AnyLine, length: float, clip: Clip | None) -> None:
        editor, running = self._editor, self.playhead.is_running
        self._top = imgui.get_cursor_pos_y()
        title = f"{icons.STOP} Stop###play" if running else f"{icons.PLAY} Play###play"
        if widgets.button(title, "Space", lit=running) or editor.pressed(imgui.Key.space):
            if running:
                self.stop()
            else:
                editor.speak(line, start := self.playhead.seconds if self.playhead.seconds < length else 0.0)
                self.playhead.run(start)
        imgui.same_line()
        lack = "" if clip else ", with no clip"
        imgui.text_disabled(f"{self.playhead.seconds:.2f} of {length:.2f} s{lack}")

    def _draw_wave(self, clip: Clip) -> None:
        timeline, draw = self.timeline, imgui.get_window_draw_list().add_rect_filled
        left = timeline.x(0)
        middle = timeline.corner.y + RULER + _WAVE / 2
        ink = theme.packed(palette.SCANNER, 0.85)
        for column, peak in enumerate(_peaks(clip, max(int((timeline.x(clip.seconds) - left) / 3), 1))):
            x, reach = left + 3 * column, 0.5 + peak * (_WAVE / 2 - 3)
            draw(ImVec2(x, middle - reach), ImVec2(x + 2, middle + reach), ink)

    def _cues(self, subtitles: SubtitlesDocument, cues: list[Cue], active: Cue | None) -> None:
        timeline, top = self.timeline, RULER + _WAVE + 2
        for cue in cues:
            colour = widgets.ACCENT if cue == active else palette.FADED
            ink = theme.packed(colour, 1 if cue.index == self.cue else 0.7)
            timeline.draw_bar(cue.start, cue.end, top, f"{cue.index}   {cue.text}", ink)
            left, right = timeline.x(cue.start), timeline.x(cue.end)
            for part, time, x, width in (
                ("start", cue.start, left, _GRIP),
                ("end", cue.end, right - _GRIP, _GRIP),
                ("both", cue.start, left, right - left),
            ):
                dragged = timeline.handle(f"{part}{cue.index}", time, (x, top, width, ROW))
                if part != "both" and (imgui.is_item_hovered() or imgui.is_item_active()):
                    imgui.set_mouse_cursor(imgui.MouseCursor_.resize_ew)
                if imgui.is_item_activated():
                    self.cue = cue.index
                if dragged is not None:
                    self._retime(subtitles, cues, cue, part, dragged)

    def _nudges(self, subtitles: SubtitlesDocument, cues: list[Cue]) -> None:
        """On the row of the Play button."""
        cue, below = next(each for each in cues if each.index == self.cue), imgui.get_cursor_pos()
        imgui.set_cursor_pos((max(imgui.get_window_width() - 490, 230), self._top))
        imgui.align_text_to_frame_padding()
        imgui.text_disabled(f"Cue {cue.index}")
        for part, time in (("start", cue.start), ("end", cue.end)):
            imgui.same_line(0, 14)
            imgui.text_disabled(f"{part}s")
            earlier = widgets.button(f"‹##{part}", f"{_NUDGE} s earlier", beside=True)
            imgui.same_line(0, 2)
            typed = widgets.number(f"##{part}", time, 0.005, "%.3f s", 78)
            imgui.same_line(0, 2)
            later = widgets.button(f"›##{part}", f"{_NUDGE} s later")
            if earlier or later or typed is not None:
                wished = time + _NUDGE * (later - earlier) if typed is None else typed
                self._retime(subtitles, cues, cue, part, wished)
        for key, way in ((imgui.Key.left_arrow, -1), (imgui.Key.right_arrow, 1)):
            if self._editor.pressed(key, repeat=True):
                self._retime(subtitles, cues, cue, "both", cue.start + way * _NUDGE)
        imgui.set_cursor_pos(below)
        imgui.dummy((0, 0))

    def _retime(self, subtitles: SubtitlesDocument, cues: list[Cue], cue: Cue, part: str, to: float) -> None:
        with self._editor.editing():
            subtitles.slide(cues, cue, part, to)


def draw_caption(text: str, editor: EditorState) -> None:
    text = text.replace("\n", " ")
    with imgui_ctx.push_font(editor.fonts.bold, theme.TEXT_SIZE + 3):
        imgui.set_cursor_pos_x(max((imgui.get_window_width() - imgui.calc_text_size(text).x) / 2, 8))
        theme.write(text)


@lru_cache(maxsize=4)
def _peaks(clip: Clip, columns: int) -> list[float]:
    levels = np.abs(np.frombuffer(clip.samples, np.int16).astype(np.float32))
    peaks = np.maximum.reduceat(levels, np.linspace(0, len(levels), columns, endpoint=False).astype(int))
    return list((peaks / max(peaks.max(), 1)).tolist())
