"""The lines: who speaks each, in which clip, and with which words."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from imgui_bundle import imgui, imgui_ctx

from fabrik.content.dialogues import Line
from fabrik.content.languages import english_name
from fabrik.content.script import AnyLine
from fabrik.content.subtitles.reader import UNWRITTEN
from fabrik.content.written_lines import WrittenLine
from fabrik.editor.panels import icons, waveform, widgets
from fabrik.editor.panels.clip_buttons import ClipButtons
from fabrik.editor.panels.dialogs import NameDialog
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.line_list import LineList
from fabrik.editor.panels.line_voices import LineVoices
from fabrik.editor.panels.text_editor import BrokenFilePanel
from fabrik.view.debug import theme

_NEW_VOICE = "A new voice…"
_NO_LINES = "There are no lines yet. Write one in a machine, as `say: {speaker: Mara, text: Hello.}`."
_PLACES = 6  # links to where a line is written


class DialogueTab:
    def __init__(
        self, editor: EditorState, wave: waveform.Waveform, go_to: Callable[[Path, int], None]
    ) -> None:
        self.broken_file = BrokenFilePanel(editor, editor.project.dialogue.document)
        self._editor, self._dialogue, self._wave = editor, editor.project.dialogue, wave
        self._list, self._buttons, self._go_to = LineList(editor), ClipButtons(editor, wave), go_to
        self._voices = LineVoices(editor, wave, self._buttons)

    def draw(self) -> None:
        editor, dialogue, before = self._editor, self._dialogue, self._editor.line
        if self.broken_file.takes_over(dialogue.problems):
            return
        with widgets.pane("lines", 330, resizable=True):
            self._adding(dialogue.lines.get(editor.line))
            self._notices()
            self._list.draw(editor.project.script.listed)
        if editor.line != before:
            self._buttons.finish()
        listed = [line.id for line in editor.project.script.listed]
        if editor.line not in listed:
            return
        with widgets.column():
            with (
                widgets.pane("line", 0, -waveform.HEIGHT - 5),
                imgui_ctx.push_id(str(listed.index(editor.line))),
            ):
                if is_own := editor.line in dialogue.lines:
                    for part in (self._identity, self._clip, self._timing, self._words):
                        part(dialogue.lines[editor.line])
                else:
                    self._source(editor.project.script.lines[editor.line])
                self._voices.draw(editor.project.script.lines[editor.line], with_words=not is_own)
            with widgets.pane("wave"):
                self._wave.draw(editor.project.script.lines[editor.line])

    def leave(self) -> None:
        self._wave.stop()
        self._buttons.finish()

    def _notices(self) -> None:
        project = self._editor.project
        if not project.script.is_whole:
            widgets.show_problem("warning", "a machine has an error, so some lines may be missing here.")
        elif lost := sum(not clip.is_set_aside for clip in project.recordings.loose):
            count = "A clip has lost its line" if lost == 1 else f"{lost:,} clips have lost their lines"
            widgets.show_problem("warning", f"{count}. Choose the new wording, and attach it.")
        if not project.script.listed:
            widgets.note(_NO_LINES)

    def _source(self, line: AnyLine) -> None:
        """Of one that is written in a machine, or is built in."""
        editor, project = self._editor, self._editor.project
        with imgui_ctx.push_font(editor.fonts.bold, theme.TEXT_SIZE + 2):
            theme.write(str(line) if isinstance(line, WrittenLine) else f"{line.id}, which is built in")
        for place in [each for each in project.script.places[line.id] if project.holds(each.file)][:_PLACES]:
            if imgui.text_link(widgets.plain(f"{project.shown(place.file)}:{place.line}")):
                self._go_to(place.file, place.line)

    def delete(self) -> None:
        editor, names = self._editor, list(self._dialogue.lines)
        if editor.line in names:
            with editor.editing():
                editor.project.delete_line(editor.line)
                editor.notify(f"Deleted {editor.line}, with its cues. Its clip stays on disk.")
                at = names.index(editor.line)
                editor.line = (names[at + 1 :] or names[:at][::-1] or [""])[0]
        elif editor.line:
            editor.refuse("A machine has this line. Remove it there.")

    def _adding(self, line: Line | None) -> None:
        editor, dialogue = self._editor, self._dialogue
        voice = line.voice if line else next(iter(dialogue.voices.values()), None)
        if widgets.button("+ Add a line", "To dialogues.json: a line with a clip and timed cues"):
            with editor.editing(), editor.project.history.step("Add a line"):
                if not voice:
                    dialogue.add_voice("narrator", editor.project.script.subtitled_languages)
                editor.line = dialogue.add(voice or dialogue.voices["narrator"])
            self._list.search = ""
        if widgets.button(f"{icons.TRASH} Delete", "With its cues (Delete)", usable=line, beside=True):
            self.delete()

    def _identity(self, line: Line) -> None:
        editor, dialogue = self._editor, self._dialogue
        if (name := widgets.text_field("Id", line.id, width=320)) is not None:
            self._buttons.finish()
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
            self._dialogue.add_voice(name, self._editor.project.script.subtitled_languages)
            self._dialogue.change_voice(self._editor.line, list(self._dialogue.voices.values())[-1])

    def _clip(self, line: Line) -> None:
        editor = self._editor
        if (audio := widgets.text_field("Audio", line.written_audio, width=-210)) is not None:
            with editor.editing():
                self._dialogue.set(line.id, "audio", audio)
        imgui.same_line()
        self._buttons.draw(line.id, partial(self._dialogue.use_clip, line.id), partial(self._keep, line.id))

    def _keep(self, line: str, take: bytes) -> None:
        if line in self._dialogue.lines:  # it may have been deleted during the take
            self._dialogue.keep_clip(line, take, ".wav")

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
            if imgui.radio_button(widgets.plain(english_name(language)), editor.language == language):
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
                widgets.show_problem(dialogue.severity_of(line), message)
            imgui.pop_id()
