"""The lines: who speaks each, in which clip, and with which words."""

import re
from pathlib import Path

from imgui_bundle import imgui, imgui_ctx

from fabrik.content.dialogues import Line
from fabrik.content.sound import clips
from fabrik.content.subtitles.reader import UNWRITTEN
from fabrik.editor.documents.dialogue import severity_in
from fabrik.editor.panels import icons, waveform, widgets
from fabrik.editor.panels.dialogs import FileDialog, NameDialog
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.line_list import LineList, name_of
from fabrik.editor.panels.text_editor import BrokenFilePanel

_NEW_VOICE = "A new voice…"


class DialogueTab:
    def __init__(self, editor: EditorState, wave: waveform.Waveform) -> None:
        self.broken_file = BrokenFilePanel(editor, editor.project.dialogue.document)
        self._editor, self._dialogue, self._wave = editor, editor.project.dialogue, wave
        self._list = LineList(editor)
        self._recording = ""  # the line
        self._folder = editor.project.dialogue.document.file.parent  # where a clip was last chosen

    def draw(self) -> None:
        editor, dialogue = self._editor, self._dialogue
        if self.broken_file.takes_over(dialogue.problems):
            return
        with widgets.pane("lines", 330, resizable=True):
            self._adding(dialogue.lines.get(editor.line))
            self._list.draw(list(dialogue.lines.values()))
        with widgets.column():
            if line := dialogue.lines.get(editor.line):
                at = list(dialogue.lines).index(line.id)
                with widgets.pane("line", 0, -waveform.HEIGHT - 5), imgui_ctx.push_id(str(at)):
                    for part in (self._identity, self._clip, self._timing, self._words):
                        part(dialogue.lines[editor.line])
                with widgets.pane("wave"):
                    self._wave.draw(dialogue.lines[editor.line])

    def leave(self) -> None:
        self._wave.stop()
        self._finish_recording()

    def delete(self) -> None:
        editor, names = self._editor, list(self._dialogue.lines)
        if editor.line in names:
            with editor.editing():
                editor.project.delete_line(editor.line)
                editor.notify(f"Deleted {editor.line}, with its cues. Its clip stays on disk.")
                at = names.index(editor.line)
                editor.line = (names[at + 1 :] or names[:at][::-1] or [""])[0]

    def _adding(self, line: Line | None) -> None:
        editor, dialogue = self._editor, self._dialogue
        voice = line.voice if line else next(iter(dialogue.voices.values()), None)
        if widgets.button("+ Add a line", "With the next free cue of this voice"):
            with editor.editing(), editor.project.history.step("Add a line"):
                if not voice:
                    dialogue.add_voice("narrator")
                editor.line = dialogue.add(voice or dialogue.voices["narrator"])
            self._list.search = ""
        if widgets.button(f"{icons.TRASH} Delete", "With its cues (Delete)", usable=line, beside=True):
            self.delete()

    def _identity(self, line: Line) -> None:
        editor, dialogue = self._editor, self._dialogue
        if (name := widgets.text_field("Id", line.id, width=320)) is not None:
            with editor.editing():
                at = list(dialogue.lines).index(line.id)
                editor.project.rename_line(line.id, name)
                editor.line = list(dialogue.lines)[at]
        voice = widgets.choice("Voice", line.voice.id, [*dialogue.voices, _NEW_VOICE], 320)
        if voice in dialogue.voices:
            with editor.editing():
                dialogue.change_voice(editor.line, dialogue.voices[voice])
        elif voice:
            editor.open_dialog(NameDialog("A new voice", "Its id", self._new_voice))

    def _new_voice(self, name: str) -> None:
        with self._editor.project.history.step(f"Add the voice {name}"):
            self._dialogue.add_voice(name)
            self._dialogue.change_voice(self._editor.line, list(self._dialogue.voices.values())[-1])

    def _clip(self, line: Line) -> None:
        editor = self._editor
        if (audio := widgets.text_field("Audio", line.written_audio, width=-210)) is not None:
            with editor.editing():
                self._dialogue.set(line.id, "audio", audio)
        hint = "A sound file. One from elsewhere is copied in."
        if widgets.button(f"{icons.FOLDER} Choose…", hint, beside=True):
            editor.open_dialog(FileDialog("Choose a clip", self._folder, "Use it", self._use, clips.SUFFIXES))
        imgui.same_line()
        if (seconds := editor.previewer.recorded) is not None:
            editor.animated = True
            if widgets.button(f"{icons.STOP} {seconds:.1f} s###record", "Stop, and keep the take", lit=True):
                self._finish_recording()
        elif widgets.button(f"{icons.RECORD} Record###record", "From the microphone"):
            self._wave.stop()
            with editor.editing():
                editor.previewer.record()
                self._recording = line.id

    def _use(self, file: Path) -> None:
        self._dialogue.use_clip(self._editor.line, file)
        self._folder = file.parent

    def _finish_recording(self) -> None:
        if self._editor.previewer.recorded is not None:
            with self._editor.editing():
                take = self._editor.previewer.finish()
                if self._recording in self._dialogue.lines:
                    self._dialogue.keep_clip(self._recording, take, ".wav")

    def _timing(self, line: Line) -> None:
        editor, dialogue = self._editor, self._dialogue
        changed, timecode = widgets.timecode_field(line.timecode)
        if changed:
            with editor.editing():
                dialogue.set(line.id, "timecode", timecode)
        if line.timecode is not None and (cued_by := editor.project.cinematics.cinematics_with_line(line.id)):
            warning = f"The cinematic '{cued_by[0]}' cues it too, so it is spoken twice. Remove one."
            widgets.show_problem("warning", warning)
        cues = widgets.text_field("Cues", ", ".join(map(str, line.cues)), "their numbers", 160)
        if cues is not None:
            with editor.editing():
                dialogue.set_cues(line.id, [int(each) for each in re.findall(r"[0-9]{1,9}", cues)])
        title = f"+ Add cue {dialogue.next_cue(line.voice)}###cue"
        if widgets.button(title, "The next free number of this voice", beside=True):
            with editor.editing():
                dialogue.add_cue(line.id)

    def _words(self, line: Line) -> None:
        editor, dialogue = self._editor, self._dialogue
        for language in line.voice.subtitles:
            imgui.push_id(language)
            imgui.spacing()
            if imgui.radio_button(name_of(language), editor.language == language):
                editor.language = language
            subtitles = dialogue.subtitles(line.voice, language)
            for problem in subtitles.problems:
                widgets.show_problem(problem.severity, problem.message)
            for cue in subtitles.cues(tuple(dict.fromkeys(line.cues))):
                words = "" if cue.text == UNWRITTEN else subtitles.words(cue.index).replace("\n", " | ")
                hint = "Its words. A | between spaces breaks the line."
                changed, words = imgui.input_text_with_hint(widgets.label(f"Cue {cue.index}"), hint, words)
                if imgui.is_item_activated():
                    editor.language, self._wave.cue = language, cue.index
                if changed:
                    with editor.editing():
                        subtitles.reword(cue.index, words.replace(" | ", "\n") or UNWRITTEN)
            if missing := dialogue.missing(line, language):
                if widgets.button("Create it" if len(missing) == 1 else "Create them"):
                    with editor.editing():
                        dialogue.create_cues(line.id, language)
                imgui.same_line()
                message = f"There is no cue {', '.join(map(str, missing))}."
                widgets.show_problem(severity_in(language), message)
            imgui.pop_id()
