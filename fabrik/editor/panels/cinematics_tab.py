"""The cinematics: keyframes and cues on a timeline, under the town that they fly through."""

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.content.cinematics import CinematicTimeline
from fabrik.editor.documents.cinematics import CUES
from fabrik.editor.panels import cinematic_overlay, gizmo, icons, widgets
from fabrik.editor.panels.cinematic_panel import CinematicPanel
from fabrik.editor.panels.editor_state import EditorState, Playhead
from fabrik.editor.panels.projection import Projection
from fabrik.editor.panels.text_editor import BrokenFilePanel
from fabrik.editor.panels.timeline import ROW, RULER, Timeline
from fabrik.editor.panels.viewport import Viewport
from fabrik.game.geometry import Vec
from fabrik.view import palette
from fabrik.view.debug import theme

_NEAREST_TARGET = 10.0  # metres: a nearer one would swing the view about as the camera passes it
_TIMELINE = RULER + 2 * ROW + 10


class CinematicsTab:
    def __init__(self, editor: EditorState, viewport: Viewport) -> None:
        self.broken_file = BrokenFilePanel(editor, editor.project.cinematics.document)
        self.panel = CinematicPanel(editor, lambda: self._stop(0.0))
        self.playhead, self.timeline = Playhead(), Timeline()
        self._editor, self._viewport, self._cinematics = editor, viewport, editor.project.cinematics
        self._gizmo = gizmo.Gizmo()
        self._drag: tuple[object, Vec] | None = None  # its gesture, and where the keyframe was
        self._speaking: int | None = None  # the cue

    def draw(self) -> None:
        if self.broken_file.takes_over(self._cinematics.problems):
            return
        with widgets.pane("cinematics", 300, resizable=True), widgets.enabled(not self.playhead.is_running):
            self.panel.draw()
        with widgets.column():
            if cinematic := self.panel.cinematic:
                self._follow(cinematic)
                self._toolbar(cinematic)
            height = -_TIMELINE - 5 if cinematic else 0
            with self._viewport.open(0, height, steered=not self.playhead.is_running) as projection:
                if cinematic := self.panel.cinematic:
                    self._draw_viewport(projection, cinematic)
            if cinematic := self.panel.cinematic:
                self._timeline(cinematic)

    def leave(self) -> None:
        self._stop()
        self._gizmo.release()
        self._drag = None

    def delete(self) -> None:
        self.panel.delete()

    def go_to(self, line: int) -> None:
        """The cinematic, and the cue, that a line of the file is in."""
        self.broken_file.go_to(line)
        for cinematic in (self._cinematics.value or {}).values():
            if cinematic.source.line <= line:
                lines = [node.line for node in cinematic.source[CUES].items()]
                self.panel.show(cinematic)
                self.panel.choose(cue=lines.index(line) if line in lines else None)

    def frame(self) -> None:
        if cinematic := self.panel.cinematic:
            self._editor.camera.frame(cinematic_overlay.path_of(cinematic))

    def _stop(self, seconds: float | None = None) -> None:
        self.playhead.stop(seconds)
        self._speaking = None
        self._editor.previewer.stop()

    def _follow(self, cinematic: CinematicTimeline) -> None:
        editor = self._editor
        if self.playhead.is_running:
            editor.animated, now = True, self.playhead.seconds
            cinematic_overlay.look_through(editor, cinematic, now)
            spans = cinematic_overlay.spans_of(editor, cinematic)
            for index, (start, end, line) in enumerate(spans):
                if line and start <= now < end and self._speaking != index:
                    self._speaking = index
                    editor.speak(line, now - start if now - start > 0.3 else 0.0)
            if now > max([cinematic.seconds, *(end for _, end, _ in spans)]):
                self._stop(cinematic.seconds)

    def _toolbar(self, cinematic: CinematicTimeline) -> None:
        editor, running, now = self._editor, self.playhead.is_running, self.playhead.seconds
        title = f"{icons.STOP} Stop###play" if running else f"{icons.PLAY} Preview###play"
        spaced = (running or not self._viewport.flying) and editor.pressed(imgui.Key.space)
        escaped = running and editor.pressed(imgui.Key.escape)
        if widgets.button(title, "Space", lit=running) or spaced or escaped:
            self._stop() if running else self.playhead.run(now if now < cinematic.seconds else 0.0)
        with widgets.enabled(not running):
            hint = "A keyframe at the playhead, from the view as it is (K). It replaces one that is there."
            keyed = editor.pressed(imgui.Key.k) and not running
            if widgets.button(f"{icons.CAMERA} Keyframe from this view", hint, beside=True) or keyed:
                self._viewport.focus()
                editor.camera.distance = max(editor.camera.distance, _NEAREST_TARGET)
                eye, target = editor.camera.eye, editor.camera.target
                with editor.editing():
                    self.panel.choose(key=self._cinematics.keyframe_from_view(cinematic.id, now, eye, target))
            imgui.same_line()
            if line := widgets.choice("##cue", "+ Cue a line", editor.project.dialogue.playable, 130):
                with editor.editing():
                    self.panel.choose(cue=self._cinematics.add_cue(cinematic.id, now, line))
            self._viewport.draw_switches()
            if widgets.button(f"{icons.FRAME} Path", "See the whole path (F)", beside=True):
                self.frame()
        imgui.same_line(0, 14)
        if (typed := widgets.number("##playhead", now, 0.02, width=76)) is not None:
            self._scrub(cinematic, max(typed, 0.0))
        widgets.tip("The playhead. Past the last keyframe, the view stays as it is.")

    def _scrub(self, cinematic: CinematicTimeline, seconds: float) -> None:
        self._stop(seconds)
        if seconds <= cinematic.seconds:
            cinematic_overlay.look_through(self._editor, cinematic, seconds)

    def _draw_viewport(self, projection: Projection, cinematic: CinematicTimeline) -> None:
        editor, now, key = self._editor, self.playhead.seconds, self.panel.key
        for start, end, line in cinematic_overlay.spans_of(editor, cinematic):
            if line and start <= now < end:
                cinematic_overlay.draw_subtitle(editor, projection, line, now - start)
        if self.playhead.is_running:
            return
        pointed = cinematic_overlay.draw_cinematic_path(projection, cinematic, key, now)
        at = Vec(*cinematic.keyframes[key].position) if key is not None else None
        if key is not None and at and (self._drag or (at - projection.camera.eye).length > 1.5):
            self._gizmo.draw(projection, gizmo.MOVE, np.array(at.xyz), np.eye(3), snap=False)
            self._drag = (self._drag or (object(), at)) if self._gizmo.is_held else None
            if self._drag:
                self._viewport.release_mouse()
                with editor.editing(self._drag[0]):
                    moved = self._drag[1] + Vec(*self._gizmo.offset.tolist())
                    position = moved if self._gizmo.has_moved else list(at.xyz)
                    self._cinematics.set_keyframe(cinematic.id, key, "position", position)
        if self._viewport.clicked:
            self.panel.choose(key=pointed)

    def _timeline(self, cinematic: CinematicTimeline) -> None:
        editor, timeline, panel = self._editor, self.timeline, self.panel
        spans = cinematic_overlay.spans_of(editor, cinematic)
        last = max([cinematic.seconds, self.playhead.seconds, *(end for _, end, _ in spans)])
        timeline.begin(last + max(last * 0.15, 4), _TIMELINE)
        canvas, y = imgui.get_window_draw_list(), timeline.corner.y + RULER + ROW / 2
        ink = theme.packed(palette.SCANNER)
        canvas.add_line((timeline.x(0), y), (timeline.x(cinematic.seconds), y), ink, 2)
        for index, key in enumerate(cinematic.keyframes):
            x = timeline.x(key.time)
            ink = theme.packed(widgets.ACCENT if index == panel.key else palette.PAPER)
            canvas.add_circle_filled(ImVec2(x, y), 6.5 if key.through else 9, ink, 16 if key.through else 4)
            dragged = timeline.handle(f"key{index}", key.time, (x - 8, RULER, 16, ROW))
            if imgui.is_item_activated():
                panel.choose(key=index)
                self._scrub(cinematic, key.time)
            if dragged is not None:
                with editor.editing():
                    self._cinematics.slide_keyframe(cinematic.id, index, dragged)
                self._stop(self._cinematics.whole[cinematic.id].keyframes[index].time)
        for index, ((time, name), (start, end, line)) in enumerate(zip(cinematic.cues, spans, strict=True)):
            colour = widgets.BAD if not line or line.timecode is not None else palette.FADED
            top, left = RULER + ROW + 4, timeline.x(start)
            ink = theme.packed(widgets.ACCENT if index == panel.cue else colour)
            timeline.draw_bar(start, end, top, name, ink)
            dragged = timeline.handle(f"cue{index}", time, (left, top, timeline.x(end) - left, ROW))
            if imgui.is_item_activated():
                panel.choose(cue=index)
            if dragged is not None:
                with editor.editing():
                    self._cinematics.set_cue(cinematic.id, index, "time", dragged)
        if (scrubbed := timeline.end(self.playhead.seconds)) is not None:
            x, times = timeline.x(scrubbed), (key.time for key in cinematic.keyframes)
            snapped = round(scrubbed, 1) if cinematic.seconds > 10 else round(scrubbed * 20) / 20
            self._scrub(cinematic, next((time for time in times if abs(timeline.x(time) - x) < 6), snapped))
