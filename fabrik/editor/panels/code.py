"""A document's text, with line numbers and its problems marked. Each burst of typing is one step."""

from time import monotonic

from imgui_bundle import imgui
from imgui_bundle.imgui_color_text_edit import TextEditor

from fabrik.decoding import alike
from fabrik.editor.documents.files import TextDocument
from fabrik.editor.panels import widgets
from fabrik.editor.panels.desk import Desk
from fabrik.problems import Problem
from fabrik.view.debug import look

_PAUSE = 1.0  # seconds without typing that end a step


class CodePanel:
    def __init__(self, desk: Desk, document: TextDocument) -> None:
        self.document, self._desk = document, desk
        self.typed_at = 0.0
        self._editor = editor = TextEditor()
        editor.set_tab_size(2)
        editor.set_word_wrap_enabled(True)
        editor.set_show_whitespaces_enabled(False)
        editor.set_complete_paired_glyphs(False)
        editor.set_show_scrollbar_mini_map_enabled(False)
        if document.file.suffix.lower() != ".srt":
            # It has no YAML, and each of its other languages takes an apostrophe for a quote.
            editor.set_language(TextEditor.Language.json())
        self._text: str | None = None
        self._edits = 0  # its own count, by which a change is noticed
        self._burst: object = None
        self._line = 0  # of the cursor, in the last frame
        self._marked: list[Problem] | None = None
        self._wanted: int | None = None

    @property
    def line(self) -> int:
        return self._wanted or self._editor.get_main_cursor_position().line + 1

    def go_to(self, line: int) -> None:
        self._wanted = line

    def draw(self, problems: list[Problem], width: float = 0, height: float = 0) -> None:
        editor, desk = self._editor, self._desk
        self._follow_the_document()
        if self._wanted:
            line, self._wanted = min(self._wanted, editor.get_line_count()) - 1, None
            editor.set_cursor(TextEditor.DocPos(line, 0))
            editor.scroll_to_line(line, TextEditor.Scroll.align_middle)
        self._mark([problem for problem in problems if problem.file == self.document.file])
        editor.set_read_only_enabled(desk.held_back or self.document.unreadable is not None)  # Ctrl+Z is ours
        imgui.push_font(desk.fonts.mono, look.TEXT_SIZE - 1)
        editor.render(f"##{self.document.file}", (width, height))
        imgui.pop_font()
        line, self._line = self._line, self.line
        if editor.get_undo_index() == self._edits:
            self._burst = self._burst if line == self._line else None
        else:
            if not self._burst or monotonic() - self.typed_at > _PAUSE:
                self._burst = object()
            self._edits, self.typed_at = editor.get_undo_index(), monotonic()
            ended = not editor.get_line_text(editor.get_line_count() - 1)  # it gives every last line an end
            with desk.trying(self._burst):
                self.document.rewrite(
                    f"Type in {self.document.file.name}",
                    editor.get_text().removesuffix("" if ended else "\n"),
                )
            self._text, self._marked = self.document.text or "", None

    def _follow_the_document(self) -> None:
        """After an undo, the cursor is where the text has changed."""
        editor, old, new = self._editor, self._text, self.document.text or ""
        if new == old:
            return
        editor.set_insert_spaces_on_tabs(False)  # or it would replace the tabs that the file has
        if old is None:
            editor.set_text(new)
        else:  # only the part that differs, or it would scroll back to the top
            first = alike(old, new)
            last = alike(old[first:][::-1], new[first:][::-1])
            editor.set_read_only_enabled(False)
            editor.replace_section_text(
                _place(old, first), _place(old, len(old) - last), new[first : len(new) - last]
            )
            editor.set_cursor(_place(new, len(new) - last))
        editor.set_insert_spaces_on_tabs(True)
        self._text, self._edits, self._marked = new, editor.get_undo_index(), None

    def _mark(self, problems: list[Problem]) -> None:
        if problems != self._marked:
            self._marked = problems
            self._editor.clear_markers()
            for problem in reversed(problems):
                colour, remark = widgets.look_of(problem)[1], widgets.sentence(problem.message)
                line = min(problem.line, self._editor.get_line_count()) - 1
                self._editor.add_marker(
                    line, look.packed(colour, 0.5), look.packed(colour, 0.2), remark, remark
                )


def _place(text: str, at: int) -> TextEditor.DocPos:
    return TextEditor.DocPos(text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1)


class Mender:
    """In place of a panel whose file cannot be read: the reason, and the text to mend."""

    def __init__(self, desk: Desk, document: TextDocument) -> None:
        self.code = CodePanel(desk, document)
        self._open = False

    def draw(self, problems: list[Problem]) -> bool:
        """Returns whether it has taken the panel's place. It stays until it is dismissed."""
        self._open = self._open or bool(problems)
        if self._open:
            if problems:
                widgets.remark_on(problems[0])
            elif widgets.button(f"{self.code.document.file.name} can be read again. Go on", lit=True):
                self._open = False
            self.code.draw(problems)
        return self._open
