"""One voice's subtitles in one language: their text, checked as it is typed, over the clip of a line."""

from pathlib import Path

from imgui_bundle import imgui

from fabrik.content.dialogues import Line, Voice
from fabrik.editor.documents.script import LANGUAGES
from fabrik.editor.panels import icons, waveform, widgets
from fabrik.editor.panels.code import CodePanel
from fabrik.editor.panels.desk import Desk
from fabrik.editor.panels.lines import LANGUAGE_NAMES, LineList
from fabrik.problems import Problem
from fabrik.view import palette
from fabrik.view.debug import look

_FAULTS = 62.0  # pixels high


class SubtitlesTab:
    def __init__(self, desk: Desk, wave: waveform.Waveform) -> None:
        self._desk, self._script, self._wave = desk, desk.project.script, wave
        self._list = LineList(desk)
        self._voice = ""
        self._codes: dict[Path, CodePanel] = {}
        self._shown: object = None  # the line and the language whose cue the cursor was put on
        self._cursor = 0

    def draw(self) -> None:
        desk, script = self._desk, self._script
        if line := script.lines.get(desk.line):
            self._voice = line.voice.id
        voice = script.voices.get(self._voice) or next(iter(script.voices.values()), None)
        if not voice:
            widgets.note("There is no voice to subtitle. The Dialogue tab adds one with the first line.")
            return
        with widgets.pane("lines", 330, resizable=True):
            voice = self._choose(voice)
            self._list.draw([each for each in script.lines.values() if each.voice.id == voice.id])
        imgui.same_line()
        imgui.begin_group()
        if desk.language in voice.subtitles:
            self._text(voice)
        elif widgets.button(f"Subtitle {widgets.plain(voice.id)} in {LANGUAGE_NAMES.get(desk.language)}"):
            with desk.trying():
                script.add_language(voice, desk.language)
        if line := script.lines.get(desk.line):
            with widgets.pane("wave"):
                self._wave.draw(line)
        imgui.end_group()

    def leave(self) -> None:
        self._wave.stop()

    def go_to(self, voice: Voice, language: str, line: int) -> None:
        self._desk.line, self._desk.language, self._voice = "", language, voice.id
        self._code(voice).go_to(line)
        self._follow_the_cursor(voice, line)

    def _choose(self, voice: Voice) -> Voice:
        desk = self._desk
        widgets.label("Voice")
        if name := widgets.choice("voice", voice.id, self._script.voices):
            self._voice, desk.line, voice = name, "", self._script.voices[name]
        widgets.label("Language")
        for language in dict.fromkeys([*LANGUAGES, *voice.subtitles]):
            if widgets.button(
                widgets.plain(LANGUAGE_NAMES.get(language, language)), lit=desk.language == language
            ):
                desk.language = language
            imgui.same_line(0, 2)
        imgui.new_line()
        return voice

    def _code(self, voice: Voice) -> CodePanel:
        document = self._script.subtitles(voice, self._desk.language).document
        if document.file not in self._codes:
            self._codes[document.file] = CodePanel(self._desk, document)
        return self._codes[document.file]

    def _text(self, voice: Voice) -> None:
        desk, code = self._desk, self._code(voice)
        faults, blocks = (
            self._script.faults(voice, desk.language),
            self._script.subtitles(voice, desk.language).value or {},
        )
        line: Line | None = self._script.lines.get(desk.line)
        if line and self._shown != (line.id, desk.language):
            self._shown = line.id, desk.language
            for index in [each for each in line.cues if each in blocks][:1]:
                code.go_to(blocks[index].times + 2)
        code.draw(faults, 0, max(imgui.get_content_region_avail().y - waveform.HEIGHT - _FAULTS - 10, 60))
        if code.line != self._cursor:
            self._follow_the_cursor(voice, code.line)
        with widgets.pane("faults", 0, _FAULTS):
            self._faults(voice, faults, code)

    def _follow_the_cursor(self, voice: Voice, cursor: int) -> None:
        """The clip that is shown is that of the cue that it is in."""
        desk, self._cursor = self._desk, cursor
        blocks = (self._script.subtitles(voice, desk.language).value or {}).values()
        index = next((block.cue.index for block in blocks if block.first < cursor <= block.end), None)
        lines = [
            each.id for each in self._script.lines.values() if each.voice == voice and index in each.cues
        ]
        if lines and index is not None:
            desk.line, self._wave.cue = desk.line if desk.line in lines else lines[0], index
        self._shown = desk.line, desk.language

    def _faults(self, voice: Voice, faults: list[Problem], code: CodePanel) -> None:
        desk, script = self._desk, self._script
        if not faults:
            look.write(
                f"{icons.GOOD}  {desk.project.shown(code.document.file)} has every cue.", palette.REPAIRED
            )
        lacking = [
            each.id
            for each in script.lines.values()
            if each.voice == voice and script.missing(each, desk.language)
        ]
        if lacking and imgui.small_button("Create the missing cues"):
            with desk.trying(), desk.project.history.step("Create the missing cues"):
                for name in lacking:
                    script.create_cues(name, desk.language)
        for index, fault in enumerate(faults):
            icon, colour = widgets.look_of(fault)
            with widgets.coloured(colour):
                if imgui.selectable(
                    f"{icon}  {fault.line}: {widgets.plain(widgets.sentence(fault.message))}##{index}", False
                )[0]:
                    code.go_to(fault.line)
