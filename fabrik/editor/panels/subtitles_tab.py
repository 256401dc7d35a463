"""One voice's subtitles in one language: their text, checked as it is typed, over the clip of a line."""

from functools import cache, partial

from imgui_bundle import ImVec4, imgui, imgui_ctx

from fabrik.content.dialogues import Voice
from fabrik.content.languages import english_name
from fabrik.editor.panels import icons, waveform, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.line_list import LineList
from fabrik.editor.panels.text_editor import CodePanel
from fabrik.problems import Problem
from fabrik.view import palette
from fabrik.view.debug import theme

_FAULTS = 62.0  # pixels high
_NO_VOICE = (
    "No line has a subtitle file. A line that is written in a machine needs none, and `fabrik translate` "
    "gives it other languages. For a long clip with timed cues, add a line in the Dialogue tab."
)


class SubtitlesTab:
    def __init__(self, editor: EditorState, wave: waveform.Waveform) -> None:
        self._editor, self._dialogue, self._wave = editor, editor.project.dialogue, wave
        self._list = LineList(editor)
        self._voice = ""
        self._code_of = cache(partial(CodePanel, editor))
        self._shown: object = None  # the line and the language whose cue the cursor was put on
        self._cursor = 0

    def draw(self) -> None:
        editor, dialogue = self._editor, self._dialogue
        if line := dialogue.lines.get(editor.line):
            self._voice = line.voice.id
        voice = dialogue.voices.get(self._voice) or next(iter(dialogue.voices.values()), None)
        if not voice:
            widgets.note(_NO_VOICE)
            return
        if not editor.chosen_language and editor.language not in voice.subtitles:
            editor.language = next(iter(voice.subtitles), "")
        with widgets.pane("lines", 330, resizable=True):
            voice = self._choose(voice)
            self._list.draw(dialogue.lines_of(voice))
        with widgets.column():
            if editor.language in voice.subtitles:
                self._text(voice)
            elif widgets.button(f"Subtitle {widgets.plain(voice.id)} in {english_name(editor.language)}"):
                with editor.editing():
                    dialogue.add_language(voice, editor.language)
            if line := dialogue.lines.get(editor.line):
                with widgets.pane("wave"):
                    self._wave.draw(line)

    def leave(self) -> None:
        self._wave.stop()

    def go_to(self, voice: Voice, language: str, line: int) -> None:
        self._editor.line, self._editor.language, self._voice = "", language, voice.id
        self._code(voice).go_to(line)
        self._follow_cursor(voice, line)

    def _choose(self, voice: Voice) -> Voice:
        editor = self._editor
        if name := widgets.choice("Voice", voice.id, self._dialogue.voices):
            self._voice, editor.line, voice = name, "", self._dialogue.voices[name]
        languages = dict.fromkeys([*editor.project.script.languages, *voice.subtitles])
        titles = {f"{english_name(each)} ({each})": each for each in languages}
        if title := widgets.choice(
            "Language", f"{english_name(editor.language)} ({editor.language})", titles
        ):
            editor.language = titles[title]
        return voice

    def _code(self, voice: Voice) -> CodePanel:
        return self._code_of(self._dialogue.subtitles(voice, self._editor.language).document)

    def _text(self, voice: Voice) -> None:
        editor, code = self._editor, self._code(voice)
        faults = self._dialogue.faults(voice, editor.language)
        blocks = self._dialogue.subtitles(voice, editor.language).value or {}
        line = self._dialogue.lines.get(editor.line)
        if line and self._shown != (line.id, editor.language):
            self._shown = line.id, editor.language
            for index in [each for each in line.cues if each in blocks][:1]:
                code.go_to(blocks[index].times + 2)
        code.draw(faults, max(imgui.get_content_region_avail().y - waveform.HEIGHT - _FAULTS - 10, 60))
        if code.line != self._cursor:
            self._follow_cursor(voice, code.line)
        with widgets.pane("faults", 0, _FAULTS):
            self._faults(voice, faults, code)

    def _follow_cursor(self, voice: Voice, cursor: int) -> None:
        """The clip that is shown is that of the cue that it is in."""
        editor, self._cursor = self._editor, cursor
        blocks = (self._dialogue.subtitles(voice, editor.language).value or {}).values()
        index = next((block.cue.index for block in blocks if block.first < cursor <= block.end), None)
        lines = [each.id for each in self._dialogue.lines_of(voice) if index in each.cues]
        if lines and index is not None:
            editor.line, self._wave.cue = editor.line if editor.line in lines else lines[0], index
        self._shown = editor.line, editor.language

    def _faults(self, voice: Voice, faults: list[Problem], code: CodePanel) -> None:
        editor, dialogue = self._editor, self._dialogue
        if not faults:
            name = editor.project.shown(code.document.file)
            theme.write(f"{icons.GOOD}  {name} has every cue.", palette.REPAIRED)
        lacking = [each.id for each in dialogue.lines_of(voice) if dialogue.missing(each, editor.language)]
        if lacking and imgui.small_button("Create the missing cues"):
            with editor.editing(), editor.project.history.step("Create the missing cues"):
                for name in lacking:
                    dialogue.create_cues(name, editor.language)
        for _, fault in widgets.rows(faults):
            icon, colour = widgets.SEVERITIES[fault.severity]
            with imgui_ctx.push_style_color(imgui.Col_.text, ImVec4(*colour, 1.0)):
                if widgets.row(f"{icon}  {fault.line}: {widgets.sentence(fault.message)}"):
                    code.go_to(fault.line)
