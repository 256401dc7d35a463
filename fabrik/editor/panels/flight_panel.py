"""The list of cinematics, and the values of the one that is chosen, and of its keyframe or cue."""

from imgui_bundle import imgui

from fabrik.content.cinematics import Cinematic
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk
from fabrik.editor.panels.filming import path_of
from fabrik.view.debug import look


class FlightPanel:
    def __init__(self, desk: Desk) -> None:
        self.name = ""
        self.is_fresh = False  # another has just been chosen, so the playhead should go back
        self._desk, self._flights = desk, desk.project.flights
        self._key: int | None = None
        self._cue: int | None = None

    @property
    def cinematic(self) -> Cinematic | None:
        cinematics = self._flights.value or {}
        return cinematics.get(self.name) or next(iter(cinematics.values()), None)

    @property
    def key(self) -> int | None:
        cinematic = self.cinematic
        return self._key if cinematic and self._key in range(len(cinematic.keyframes)) else None

    @property
    def cue(self) -> int | None:
        cinematic = self.cinematic
        return self._cue if cinematic and self._cue in range(len(cinematic.cues)) else None

    def choose(self, *, key: int | None = None, cue: int | None = None) -> None:
        self._key, self._cue = key, cue

    def show(self, cinematic: Cinematic) -> None:
        self.name, self.is_fresh = cinematic.id, True
        self.choose()
        self._desk.viewpoint.frame(path_of(cinematic))

    def draw(self) -> None:
        self._list()
        if cinematic := self.cinematic:
            imgui.push_id(list(self._flights.whole).index(cinematic.id))
            self._identity(cinematic)
            imgui.pop_id()
        if cinematic := self.cinematic:
            imgui.push_id(f"{self.key} {self.cue}")
            if (key := self.key) is not None:
                self._keyframe(cinematic, key)
            elif (cue := self.cue) is not None:
                self._dialogue_cue(cinematic, cue)
            else:
                widgets.note("Put the playhead at a time, move the camera, and press K.")
            imgui.pop_id()
            self._warnings(cinematic)

    def delete(self) -> None:
        """The keyframe or the cue."""
        with self._desk.trying():
            if self.cinematic and self.key is not None:
                self._flights.delete_keyframe(self.cinematic.id, self.key)
            elif self.cinematic and self.cue is not None:
                self._flights.delete_cue(self.cinematic.id, self.cue)
            self.choose()

    def _list(self) -> None:
        desk, flights, chosen = self._desk, self._flights, self.cinematic
        if widgets.button("+ Add a cinematic", "It starts from the view as it is"):
            with desk.trying():
                self.name, self.is_fresh = flights.add(desk.viewpoint.eye, desk.viewpoint.target), True
            self.choose(key=0)
        imgui.same_line()
        if widgets.button(f"{icons.TRASH} Delete", usable=chosen) and chosen:
            with desk.trying():
                flights.delete(chosen.id)
        imgui.begin_child("list", (0, 21 * min(len(flights.whole), 7) + 4))
        for index, (name, cinematic) in enumerate(flights.whole.items()):
            if imgui.selectable(f"{widgets.plain(name)}##{index}", cinematic is self.cinematic)[0]:
                self.show(cinematic)
            imgui.same_line(imgui.get_window_width() - 60)
            imgui.text_disabled(f"{cinematic.seconds:g} s")
        imgui.end_child()
        imgui.separator()

    def _identity(self, cinematic: Cinematic) -> None:
        flights, at = self._flights, list(self._flights.whole).index(cinematic.id)
        name, (timed, timecode) = (
            widgets.text_field("Id", cinematic.id),
            widgets.timecode_field(cinematic.timecode),
        )
        if name is not None or timed:
            with self._desk.trying():
                flights.set(cinematic.id, *(("timecode", timecode) if timed else ("id", name)))
                self.name = list(flights.whole)[at]

    def _keyframe(self, cinematic: Cinematic, index: int) -> None:
        key, changes = cinematic.keyframes[index], dict[str, object]()
        imgui.separator_text(f"Keyframe {index + 1} of {len(cinematic.keyframes)}")
        widgets.label("Time")
        if (time := widgets.number("time", key.time, 0.02, "%.2f s")) is not None:
            changes["time"] = time
        for name, values in (("position", key.position), ("target", key.target)):
            if typed := widgets.triple(name.capitalize(), values, 0.05):
                changes[name] = [
                    round(typed[1], 2) if axis == typed[0] else each for axis, each in enumerate(values)
                ]
        widgets.label("")
        if imgui.checkbox("Pass through, without stopping", key.through)[0]:
            changes["through"] = not key.through or None
        for name, value in changes.items():
            with self._desk.trying():
                self._flights.set_keyframe(cinematic.id, index, name, value)
        if widgets.button(f"{icons.TRASH} Delete the keyframe"):
            self.delete()

    def _dialogue_cue(self, cinematic: Cinematic, index: int) -> None:
        (time, name), desk = cinematic.cues[index], self._desk
        imgui.separator_text("Dialogue cue")
        widgets.label("Time")
        typed = widgets.number("time", time, 0.02, "%.2f s")
        widgets.label("Line")
        line = widgets.choice("line", name, desk.project.script.lines)
        if line or typed is not None:
            with desk.trying():
                self._flights.set_cue(
                    cinematic.id, index, *(("dialogueId", line) if line else ("time", typed))
                )
        if widgets.button(f"{icons.TRASH} Delete the cue"):
            self.delete()

    def _warnings(self, cinematic: Cinematic) -> None:
        lines = self._desk.project.script.lines
        for name in dict.fromkeys(name for _, name in cinematic.cues):
            if name not in lines:
                look.write(f"{icons.ERROR}  There is no line '{name}'.", widgets.BAD)
            elif lines[name].timecode is not None:
                warning = f"The line '{name}' has a timecode too, so it is spoken twice. Remove one."
                look.write(f"{icons.WARNING}  {warning}", widgets.ACCENT)
