"""The list of cinematics, and the values of the one that is chosen, and of its keyframe or cue."""

from collections.abc import Callable

from imgui_bundle import ImVec2, imgui, imgui_ctx

from fabrik.content.cinematics import CinematicTimeline
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.cinematic_overlay import path_of
from fabrik.editor.panels.editor_state import EditorState


class CinematicPanel:
    def __init__(self, editor: EditorState, rewind: Callable[[], None]) -> None:
        self.name = ""
        self._editor, self._cinematics, self._rewind = editor, editor.project.cinematics, rewind
        self._key: int | None = None
        self._cue: int | None = None

    @property
    def cinematic(self) -> CinematicTimeline | None:
        by_id = self._cinematics.value or {}
        return by_id.get(self.name) or next(iter(by_id.values()), None)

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

    def show(self, cinematic: CinematicTimeline) -> None:
        self.name = cinematic.id
        self._rewind()
        self.choose()
        self._editor.camera.frame(path_of(cinematic))

    def draw(self) -> None:
        self._list()
        if cinematic := self.cinematic:
            self._identity(cinematic)
        if cinematic := self.cinematic:
            with imgui_ctx.push_id(f"{self.key} {self.cue}"):
                if (key := self.key) is not None:
                    self._keyframe(cinematic, key)
                elif (cue := self.cue) is not None:
                    self._dialogue_cue(cinematic, cue)
                else:
                    widgets.note("Put the playhead at a time, move the camera, and press K.")
            self._warnings(cinematic)

    def delete(self) -> None:
        """The keyframe or the cue."""
        with self._editor.editing():
            if self.cinematic and self.key is not None:
                self._cinematics.delete_keyframe(self.cinematic.id, self.key)
            elif self.cinematic and self.cue is not None:
                self._cinematics.delete_cue(self.cinematic.id, self.cue)
            self.choose()

    def _list(self) -> None:
        editor, cinematics, chosen = self._editor, self._cinematics, self.cinematic
        if widgets.button("+ Add a cinematic", "It starts from the view as it is"):
            with editor.editing():
                self.name = cinematics.add(editor.camera.eye, editor.camera.target)
                self._rewind()
            self.choose(key=0)
        if widgets.button(f"{icons.TRASH} Delete", usable=chosen, beside=True) and chosen:
            with editor.editing():
                cinematics.delete(chosen.id)
        with imgui_ctx.begin_child("list", ImVec2(0, 21 * min(len(cinematics.whole), 7) + 4)):
            for _, cinematic in widgets.rows(list(cinematics.whole.values())):
                if widgets.row(cinematic.id, cinematic is self.cinematic):
                    self.show(cinematic)
                imgui.same_line(imgui.get_window_width() - 60)
                imgui.text_disabled(f"{cinematic.seconds:g} s")
        imgui.separator()

    def _identity(self, cinematic: CinematicTimeline) -> None:
        cinematics, at = self._cinematics, list(self._cinematics.whole).index(cinematic.id)
        with imgui_ctx.push_id(str(at)):
            name = widgets.text_field("Id", cinematic.id)
            timed, timecode = widgets.timecode_field(cinematic.timecode)
        if name is not None or timed:
            with self._editor.editing():
                cinematics.set(cinematic.id, *(("timecode", timecode) if timed else ("id", name)))
                self.name = list(cinematics.whole)[at]

    def _keyframe(self, cinematic: CinematicTimeline, index: int) -> None:
        key, changes = cinematic.keyframes[index], dict[str, object]()
        imgui.separator_text(f"Keyframe {index + 1} of {len(cinematic.keyframes)}")
        if (time := widgets.number("Time", key.time, 0.02)) is not None:
            changes["time"] = time
        for name, values in (("position", key.position), ("target", key.target)):
            if typed := widgets.triple(name.capitalize(), values, 0.05):
                axis, number = typed
                changes[name] = [*values[:axis], round(number, 2), *values[axis + 1 :]]
        if widgets.tick("Pass through, without stopping", key.through):
            changes["through"] = not key.through or None
        for name, value in changes.items():
            with self._editor.editing():
                self._cinematics.set_keyframe(cinematic.id, index, name, value)
        if widgets.button(f"{icons.TRASH} Delete the keyframe"):
            self.delete()

    def _dialogue_cue(self, cinematic: CinematicTimeline, index: int) -> None:
        (time, name), editor = cinematic.cues[index], self._editor
        imgui.separator_text("Dialogue cue")
        typed = widgets.number("Time", time, 0.02)
        line = widgets.choice("Line", name, editor.project.dialogue.playable)
        if line or typed is not None:
            key, value = ("dialogueId", line) if line else ("time", typed)
            with editor.editing():
                self._cinematics.set_cue(cinematic.id, index, key, value)
        if widgets.button(f"{icons.TRASH} Delete the cue"):
            self.delete()

    def _warnings(self, cinematic: CinematicTimeline) -> None:
        lines = self._editor.project.dialogue.playable
        for name in dict.fromkeys(name for _, name in cinematic.cues):
            if name not in lines:
                widgets.show_problem("error", f"There is no line '{name}'.")
            elif lines[name].timecode is not None:
                warning = f"The line '{name}' has a timecode too, so it is spoken twice. Remove one."
                widgets.show_problem("warning", warning)
