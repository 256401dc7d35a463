"""Choose… and Record: the two ways in which a line gets a clip."""

from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from fabrik.content.sound import clips
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.dialogs import FileDialog
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.waveform import Waveform


class ClipButtons:
    def __init__(self, editor: EditorState, wave: Waveform) -> None:
        self._editor, self._wave = editor, wave
        self._folder = editor.project.paths.folder  # where a clip was last chosen
        self._recording: tuple[object, Callable[[bytes], None]] | None = None  # whose take, and its keeper

    def draw(self, owner: object, use: Callable[[Path], None], keep: Callable[[bytes], None]) -> None:
        """`use` is given a file that is chosen, and `keep` a take, as WAV."""
        editor = self._editor

        def chosen(file: Path) -> None:
            editor.project.history.place = editor.tab
            use(file)
            self._folder = file.parent

        if widgets.button(f"{icons.FOLDER} Choose…", "A sound file. One from elsewhere is copied in."):
            editor.open_dialog(FileDialog("Choose a clip", self._folder, "Use it", chosen, clips.SUFFIXES))
        imgui.same_line()
        if self._recording and self._recording[0] == owner:
            editor.animated, title = True, f"{icons.STOP} {editor.previewer.recorded or 0:.1f} s###record"
            if widgets.button(title, "Stop, and keep the take", lit=True):
                self.finish()
        elif widgets.button(f"{icons.RECORD} Record###record", "From the microphone"):
            self._wave.stop()
            self.finish()
            with editor.editing():
                editor.previewer.record()
                self._recording = owner, keep

    def finish(self) -> None:
        if recording := self._recording:
            self._recording = None
            with self._editor.editing():
                recording[1](self._editor.previewer.finish())
