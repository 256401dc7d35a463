"""The cinematics: keyframes and cues on a timeline, under the town that they fly through."""

import numpy as np
from imgui_bundle import ImVec2, imgui

from fabrik.content.cinematics import Cinematic
from fabrik.editor.documents.flights import CUES
from fabrik.editor.panels import filming, gizmo, icons, widgets
from fabrik.editor.panels.code import Mender
from fabrik.editor.panels.desk import Desk, Playhead
from fabrik.editor.panels.flight_panel import FlightPanel
from fabrik.editor.panels.lens import Lens
from fabrik.editor.panels.timeline import RULER, Timeline
from fabrik.editor.panels.viewport import Viewport
from fabrik.game.geometry import Vec
from fabrik.view import palette
from fabrik.view.debug import look

_NEAREST_TARGET = 10.0  # metres: a nearer one would swing the view about as the camera passes it
_ROW = 26.0  # pixels
_TIMELINE = RULER + 2 * _ROW + 10


class CinematicsTab:
    def __init__(self, desk: Desk, viewport: Viewport) -> None:
        self.mender = Mender(desk, desk.project.flights.document)
        self.panel, self.playhead, self.timeline = FlightPanel(desk), Playhead(), Timeline()
        self._desk, self._viewport, self._flights = desk, viewport, desk.project.flights
        self._gizmo = gizmo.Gizmo()
        self._drag: tuple[object, Vec] | None = None  # its gesture, and where the keyframe was
        self._speaking: int | None = None  # the cue

    def draw(self) -> None:
        if self.mender.draw(self._flights.problems):
            return
        with widgets.pane("flight", 300, resizable=True), widgets.enabled(not self.playhead.is_running):
            self.panel.draw()
        imgui.same_line()
        imgui.begin_group()
        if cinematic := self.panel.cinematic:
            self._follow(cinematic)
            self._toolbar(cinematic)
        height = -_TIMELINE - 5 if cinematic else 0
        with self._viewport.open(0, height, steered=not self.playhead.is_running) as lens:
            if cinematic := self.panel.cinematic:
                self._town(lens, cinematic)
        if cinematic := self.panel.cinematic:
            self._timeline(cinematic)
        imgui.end_group()

    def leave(self) -> None:
        self._stop()
        self._gizmo.release()
        self._drag = None

    def delete(self) -> None:
        self.panel.delete()

    def go_to(self, line: int) -> None:
        """The cinematic, and the cue, that a line of the file is in."""
        self.mender.code.go_to(line)
        for cinematic in (self._flights.value or {}).values():
            if cinematic.source.line <= line:
                lines = [node.line for node in cinematic.source[CUES].items()]
                self.panel.show(cinematic)
                self.panel.choose(cue=lines.index(line) if line in lines else None)

    def frame(self) -> None:
        if cinematic := self.panel.cinematic:
            self._desk.viewpoint.frame(filming.path_of(cinematic))

    def _stop(self, seconds: float | None = None) -> None:
        self.playhead.stop(seconds)
        self._speaking = None
        self._desk.booth.stop()

    def _follow(self, cinematic: Cinematic) -> None:
        desk = self._desk
        if self.panel.is_fresh:
            self.panel.is_fresh = False
            self._stop(0.0)
        if self.playhead.is_running:
            desk.animated, now = True, self.playhead.seconds
            filming.look_through(desk, cinematic, now)
            spans = filming.spans_of(desk, cinematic)
            for index, (start, end, line) in enumerate(spans):
                if line and start <= now < end and self._speaking != index:
                    self._speaking = index
                    desk.speak(line, now - start if now - start > 0.3 else 0.0)
            if now > max([cinematic.seconds, *(end for _, end, _ in spans)]):
                self._stop(cinematic.seconds)

    def _toolbar(self, cinematic: Cinematic) -> None:
        desk, running, now = self._desk, self.playhead.is_running, self.playhead.seconds
        title = f"{icons.STOP} Stop###play" if running else f"{icons.PLAY} Preview###play"
        spaced = (running or not self._viewport.flying) and desk.pressed(imgui.Key.space)
        if (
            widgets.button(title, "Space", lit=running)
            or spaced
            or (running and desk.pressed(imgui.Key.escape))
        ):
            self._stop() if running else self.playhead.run(now if now < cinematic.seconds else 0.0)
        with widgets.enabled(not running):
            imgui.same_line()
            hint = "A keyframe at the playhead, from the view as it is (K). It replaces one that is there."
            if widgets.button(f"{icons.CAMERA} Keyframe from this view", hint) or (
                desk.pressed(imgui.Key.k) and not running
            ):
                self._viewport.focus()
                desk.viewpoint.distance = max(desk.viewpoint.distance, _NEAREST_TARGET)
                with desk.trying():
                    self.panel.choose(
                        key=self._flights.film(cinematic.id, now, desk.viewpoint.eye, desk.viewpoint.target)
                    )
            imgui.same_line()
            imgui.set_next_item_width(130)
            if line := widgets.choice("cue", "+ Cue a line", desk.project.script.lines):
                with desk.trying():
                    self.panel.choose(cue=self._flights.add_cue(cinematic.id, now, line))
            imgui.same_line(0, 14)
            self._viewport.draw_switches()
            imgui.same_line()
            if widgets.button(f"{icons.FRAME} Path", "See the whole path (F)"):
                self.frame()
        imgui.same_line(0, 14)
        imgui.set_next_item_width(76)
        if (typed := widgets.number("playhead", now, 0.02, "%.2f s")) is not None:
            self._scrub(cinematic, max(typed, 0.0))
        widgets.tip("The playhead. Past the last keyframe, the view stays as it is.")

    def _scrub(self, cinematic: Cinematic, seconds: float) -> None:
        self._stop(seconds)
        if seconds <= cinematic.seconds:
            filming.look_through(self._desk, cinematic, seconds)

    def _town(self, lens: Lens, cinematic: Cinematic) -> None:
        desk, now, key = self._desk, self.playhead.seconds, self.panel.key
        for start, end, line in filming.spans_of(desk, cinematic):
            if line and start <= now < end:
                filming.draw_subtitle(desk, lens, line, now - start)
        if self.playhead.is_running:
            return
        pointed = filming.draw_flight(lens, cinematic, key, now)
        at = Vec(*cinematic.keyframes[key].position) if key is not None else None
        if key is not None and at and (self._drag or (at - lens.camera.eye).length > 1.5):
            self._gizmo.draw(lens, gizmo.MOVE, np.array(at.xyz), np.eye(3), snap=False)
            self._drag = (self._drag or (object(), at)) if self._gizmo.is_held else None
            if self._drag:
                self._viewport.yield_the_mouse()
                with desk.trying(self._drag[0]):
                    moved = self._drag[1] + Vec(*self._gizmo.offset.tolist())
                    self._flights.set_keyframe(
                        cinematic.id, key, "position", moved if self._gizmo.has_moved else list(at.xyz)
                    )
        if self._viewport.clicked:
            self.panel.choose(key=pointed)

    def _timeline(self, cinematic: Cinematic) -> None:
        desk, timeline, panel = self._desk, self.timeline, self.panel
        spans = filming.spans_of(desk, cinematic)
        last = max([cinematic.seconds, self.playhead.seconds, *(end for _, end, _ in spans)])
        timeline.begin(last + max(last * 0.15, 4), _TIMELINE)
        canvas, y = imgui.get_window_draw_list(), timeline.corner.y + RULER + _ROW / 2
        canvas.add_line(
            (timeline.x(0), y), (timeline.x(cinematic.seconds), y), look.packed(palette.SCANNER), 2
        )
        for index, key in enumerate(cinematic.keyframes):
            x, ink = (
                timeline.x(key.time),
                look.packed(widgets.ACCENT if index == panel.key else palette.PAPER),
            )
            canvas.add_circle_filled(ImVec2(x, y), 6.5 if key.through else 9, ink, 16 if key.through else 4)
            dragged = timeline.handle(f"key{index}", key.time, (x - 8, RULER, 16, _ROW))
            if imgui.is_item_activated():
                panel.choose(key=index)
                self._scrub(cinematic, key.time)
            if dragged is not None:
                with desk.trying():
                    self._flights.slide_keyframe(cinematic.id, index, dragged)
                self._stop(self._flights.whole[cinematic.id].keyframes[index].time)
        for index, ((time, name), (start, end, line)) in enumerate(zip(cinematic.cues, spans, strict=True)):
            colour = widgets.BAD if not line or line.timecode is not None else palette.FADED
            top, left = RULER + _ROW + 4, timeline.x(start)
            timeline.draw_bar(
                start, end, top, _ROW, name, look.packed(widgets.ACCENT if index == panel.cue else colour)
            )
            dragged = timeline.handle(f"cue{index}", time, (left, top, timeline.x(end) - left, _ROW))
            if imgui.is_item_activated():
                panel.choose(cue=index)
            if dragged is not None:
                with desk.trying():
                    self._flights.set_cue(cinematic.id, index, "time", dragged)
        if (scrubbed := timeline.end(self.playhead.seconds)) is not None:
            near = (
                key.time
                for key in cinematic.keyframes
                if abs(timeline.x(key.time) - timeline.x(scrubbed)) < 6
            )
            self._scrub(
                cinematic,
                next(near, round(scrubbed, 1) if cinematic.seconds > 10 else round(scrubbed * 20) / 20),
            )
