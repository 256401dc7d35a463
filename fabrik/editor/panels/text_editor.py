"""A document's text, with line numbers and its problems marked. Each burst of typing is one step."""

from time import monotonic

from imgui_bundle import imgui_ctx
from imgui_bundle.imgui_color_text_edit import TextEditor

from fabrik.content.subtitles.reader import SUFFIXES
from fabrik.editor.documents.files import TextDocument
from fabrik.editor.panels import widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.problems import Problem
from fabrik.text_encoding import common_prefix_length
from fabrik.view.debug import theme

_PAUSE = 1.0  # seconds without typing that end a step


class CodePanel:
    def __init__(self, editor: EditorState, document: TextDocument) -> None:
        self.document, self._editor = document, editor
        self.typed_at = 0.0
        self._widget = widget = TextEditor()
        widget.set_tab_size(2)
        widget.set_word_wrap_enabled(True)
        widget.set_show_whitespaces_enabled(False)
        widget.set_complete_paired_glyphs(False)
        widget.set_show_scrollbar_mini_map_enabled(False)
        if document.file.suffix.lower() not in SUFFIXES:
            # It has no YAML, and each of its other languages takes an apostrophe for a quote.
            widget.set_language(TextEditor.Language.json())
        self._text: str | None = None
        self._edits = 0  # its own count, by which a change is noticed
        self._burst: object = None
        self._line = 0  # of the cursor, in the last frame
        self._marked: list[Problem] | None = None
        self._wanted: int | None = None

    @property
    def line(self) -> int:
        return self._wanted or self._widget.get_main_cursor_position().line + 1

    def go_to(self, line: int) -> None:
        self._wanted = line

    def draw(self, problems: list[Problem], height: float = 0) -> None:
        widget, editor = self._widget, self._editor
        self._follow_document()
        if self._wanted:
            line, self._wanted = min(self._wanted, widget.get_line_count()) - 1, None
            widget.set_cursor(TextEditor.DocPos(line, 0))
            widget.scroll_to_line(line, TextEditor.Scroll.align_middle)
        self._mark([problem for problem in problems if problem.file == self.document.file])
        locked = editor.command_pending or self.document.unreadable is not None  # Ctrl+Z is ours
        widget.set_read_only_enabled(locked)
        with imgui_ctx.push_font(editor.fonts.mono, theme.TEXT_SIZE - 1):
            widget.render(f"##{self.document.file}", (0, height))
        line, self._line = self._line, self.line
        if widget.get_undo_index() == self._edits:
            self._burst = self._burst if line == self._line else None
        else:
            if not self._burst or monotonic() - self.typed_at > _PAUSE:
                self._burst = object()
            self._edits, self.typed_at = widget.get_undo_index(), monotonic()
            ended = not widget.get_line_text(widget.get_line_count() - 1)  # it gives every last line an end
            text = widget.get_text().removesuffix("" if ended else "\n")
            with editor.editing(self._burst):
                self.document.rewrite(f"Type in {self.document.file.name}", text)
            self._text, self._marked = self.document.text or "", None

    def _follow_document(self) -> None:
        """After an undo, the cursor is where the text has changed."""
        widget, old, new = self._widget, self._text, self.document.text or ""
        if new == old:
            return
        widget.set_insert_spaces_on_tabs(False)  # or it would replace the tabs that the file has
        if old is None:
            widget.set_text(new)
        else:  # only the part that differs, or it would scroll back to the top
            first = common_prefix_length(old, new)
            last = common_prefix_length(old[first:][::-1], new[first:][::-1])
            widget.set_read_only_enabled(False)
            part = new[first : len(new) - last]
            widget.replace_section_text(_place(old, first), _place(old, len(old) - last), part)
            widget.set_cursor(_place(new, len(new) - last))
        widget.set_insert_spaces_on_tabs(True)
        self._text, self._edits, self._marked = new, widget.get_undo_index(), None

    def _mark(self, problems: list[Problem]) -> None:
        if problems != self._marked:
            self._marked = problems
            self._widget.clear_markers()
            for problem in reversed(problems):
                colour, remark = widgets.SEVERITIES[problem.severity][1], widgets.sentence(problem.message)
                line = min(problem.line, self._widget.get_line_count()) - 1
                inks = theme.packed(colour, 0.5), theme.packed(colour, 0.2)
                self._widget.add_marker(line, *inks, remark, remark)


def _place(text: str, at: int) -> TextEditor.DocPos:
    return TextEditor.DocPos(text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1)


class BrokenFilePanel(CodePanel):
    """In place of a panel whose file cannot be read: the reason, and the text to mend."""

    _open = False

    def takes_over(self, problems: list[Problem]) -> bool:
        """Returns whether it has taken the panel's place. It stays until it is dismissed."""
        self._open = self._open or bool(problems)
        if self._open:
            if problems:
                widgets.show_problem(problems[0].severity, problems[0].message)
            elif widgets.button(f"{self.document.file.name} can be read again. Go on", lit=True):
                self._open = False
            self.draw(problems)
        return self._open
