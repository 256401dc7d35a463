"""A list of lines, in which each shows what it lacks."""

from bisect import bisect_right
from collections.abc import Sequence

from imgui_bundle import imgui, imgui_ctx

from fabrik.content.dialogues import Line
from fabrik.content.script import AnyLine
from fabrik.editor.documents.tree_rows import matches_search
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.view import palette


def _shortened(text: str, width: float) -> str:
    if imgui.calc_text_size(text).x <= width:
        return text
    kept = bisect_right(range(1, len(text)), width, key=lambda end: imgui.calc_text_size(f"{text[:end]}…").x)
    return f"{text[:kept].rstrip()}…"


class LineList:
    def __init__(self, editor: EditorState) -> None:
        self.search = ""
        self._editor = editor
        self._known = ""  # a line that was chosen elsewhere is scrolled to
        self._found: tuple[object, Sequence[AnyLine]] = None, []

    def draw(self, lines: Sequence[AnyLine]) -> None:
        editor = self._editor
        self.search = widgets.search_field(self.search, "Search by id, speaker or words")
        if lines and all(line.id != editor.line for line in lines):
            editor.line = lines[0].id
        if self.search.strip():
            if self._found[0] != (key := (self.search, lines, editor.project.history.revision)):
                self._found = key, [line for line in lines if matches_search(self.search, self._words(line))]
            lines = self._found[1]
        wanted = next((at for at, line in enumerate(lines) if line.id == editor.line != self._known), None)
        with imgui_ctx.begin_child("list"):
            for _, line in widgets.rows(lines, wanted):
                self._manifest_row(line) if isinstance(line, Line) else self._written_row(line)
        self._known = editor.line

    def _words(self, line: AnyLine) -> str:
        script = self._editor.project.script
        cues = (cue.text for each in script.languages for cue in script.cues(line, each))
        return " ".join([line.id, line.voice.id, line.voice.speaker, *cues])

    def _written_row(self, line: AnyLine) -> None:
        editor, corner = self._editor, imgui.get_cursor_screen_pos()
        right = corner.x + imgui.get_content_region_avail().x - 20
        if widgets.row("", line.id == editor.line):
            editor.line = line.id
        widgets.tip(str(line))
        imgui.same_line(1)
        imgui.text_unformatted(_shortened(str(line)[:200].replace("\n", " "), right - corner.x - 3))
        if any(editor.project.recordings.file_of(line.id, each) for each in editor.project.script.languages):
            imgui.same_line(right - corner.x)
            widgets.text(icons.SOUND, palette.FADED)

    def _manifest_row(self, line: Line) -> None:
        editor, dialogue, script = self._editor, self._editor.project.dialogue, self._editor.project.script
        if widgets.row(line.id, line.id == editor.line):
            editor.line = line.id
        imgui.same_line(max(imgui.get_window_width() - 118, imgui.calc_text_size(line.id).x + 8))
        if line.id not in dialogue.lines:
            imgui.text_disabled("built in")
            return
        imgui.text_disabled(line.voice.id)
        is_silent = not script.clip_length(script.clip_file(line.id) or line.audio)
        if is_silent or any(dialogue.missing(line, each) for each in line.voice.subtitles):
            imgui.same_line()
            widgets.text(*widgets.SEVERITIES["error" if is_silent else dialogue.severity_of(line)])
