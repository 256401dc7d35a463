"""A list of lines, in which each shows what it lacks."""

from imgui_bundle import imgui, imgui_ctx

from fabrik.content.dialogues import Line
from fabrik.editor.documents.dialogue import FALLBACK_SUBTITLES
from fabrik.editor.documents.tree_rows import matches_search
from fabrik.editor.panels import widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.textfiles import exists


def name_of(language: str) -> str:
    return widgets.plain({"fr": "French", "en": "English"}.get(language, language))


class LineList:
    def __init__(self, editor: EditorState) -> None:
        self.search = ""
        self._editor = editor
        self._known = ""  # a line that was chosen elsewhere is scrolled to

    def draw(self, lines: list[Line]) -> None:
        editor = self._editor
        self.search = widgets.search_field(self.search, "Search by id, voice or words")
        if lines and all(line.id != editor.line for line in lines):
            editor.line = lines[0].id
        if self.search.strip():
            lines = [line for line in lines if matches_search(self.search, self._words(line))]
        wanted = next((at for at, line in enumerate(lines) if line.id == editor.line != self._known), None)
        with imgui_ctx.begin_child("list"):
            for _, line in widgets.rows(lines, wanted):
                if widgets.row(line.id, line.id == editor.line):
                    editor.line = line.id
                imgui.same_line(max(imgui.get_window_width() - 118, imgui.calc_text_size(line.id).x + 8))
                self._state_of(line)
        self._known = editor.line

    def _words(self, line: Line) -> str:
        dialogue = self._editor.project.dialogue
        cues = (cue.text for each in line.voice.subtitles for cue in dialogue.cues(line, each))
        return " ".join([line.id, line.voice.id, *cues])

    def _state_of(self, line: Line) -> None:
        lacking = [each for each in line.voice.subtitles if self._editor.project.dialogue.missing(line, each)]
        bad = FALLBACK_SUBTITLES in lacking or not exists(line.audio)
        imgui.text_disabled(line.voice.id)
        if bad or lacking:
            imgui.same_line()
            widgets.text(*widgets.SEVERITIES["error" if bad else "warning"])
