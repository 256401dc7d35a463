"""A list of lines, in which each shows what it lacks."""

from imgui_bundle import imgui

from fabrik.content.assets import FALLBACK_SUBTITLES
from fabrik.content.dialogues import Line
from fabrik.editor.documents.outline import finds
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk
from fabrik.textfiles import exists

LANGUAGE_NAMES = {"fr": "French", "en": "English"}


class LineList:
    def __init__(self, desk: Desk) -> None:
        self.search = ""
        self._desk = desk
        self._known = ""  # a line that was chosen elsewhere is scrolled to

    def draw(self, lines: list[Line]) -> bool:
        """Returns whether one was clicked."""
        desk, clicked = self._desk, False
        self.search = widgets.search_field(self.search, "Search by id, voice or words")
        if lines and all(line.id != desk.line for line in lines):
            desk.line = lines[0].id
        if self.search.strip():
            lines = [line for line in lines if finds(self.search, self._words(line))]
        wanted = next((at for at, line in enumerate(lines) if line.id == desk.line != self._known), None)
        imgui.begin_child("list")
        for index in widgets.visible(len(lines), wanted):
            line = lines[index]
            if imgui.selectable(f"{widgets.plain(line.id)}##{index}", line.id == desk.line)[0]:
                desk.line, clicked = line.id, True
            if index == wanted and not imgui.is_item_visible():
                imgui.set_scroll_here_y()
            imgui.same_line(max(imgui.get_window_width() - 118, imgui.calc_text_size(line.id).x + 8))
            self._state_of(line)
        imgui.end_child()
        self._known = desk.line
        return clicked

    def _words(self, line: Line) -> str:
        cues = (
            cue.text for each in line.voice.subtitles for cue in self._desk.project.script.cues(line, each)
        )
        return " ".join([line.id, line.voice.id, *cues])

    def _state_of(self, line: Line) -> None:
        lacking = [each for each in line.voice.subtitles if self._desk.project.script.missing(line, each)]
        bad = FALLBACK_SUBTITLES in lacking or not exists(line.audio)
        imgui.text_disabled(line.voice.id)
        if bad or lacking:
            imgui.same_line()
            with widgets.coloured(widgets.BAD if bad else widgets.ACCENT):
                imgui.text(icons.ERROR if bad else icons.WARNING)
