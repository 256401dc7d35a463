"""The one list of problems, along the bottom, with the editor's last words beside its title."""

from bisect import bisect_left
from time import monotonic

from imgui_bundle import imgui

from fabrik.editor.documents.checker import BackgroundChecker
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.problems import Problem
from fabrik.view import palette

_ROWS = 4
_STATUS_SECONDS = 8.0  # seconds for which the editor's words stay


class ProblemsPanel:
    def __init__(self, editor: EditorState, checker: BackgroundChecker) -> None:
        self.is_open: bool | None = None  # until the first check says whether there are any
        self._editor, self._checker = editor, checker

    @property
    def height(self) -> float:
        """After the first check it never changes by itself, since the town would move under the mouse."""
        return 30 + (21 * _ROWS + 18 if self.is_open else 0)

    def draw(self) -> Problem | None:
        """Returns one that was clicked."""
        problems, clicked = self._checker.problems, None
        if self.is_open is None and self._editor.project.history.done:
            self.is_open = False  # it would open in the middle of the work
        if self.is_open is None and self._checker.is_current:
            self.is_open = bool(problems)
        self._title(problems)
        if self.is_open:
            with widgets.pane("problems"):
                if not problems and self._checker.is_current:
                    proven = " The game can always be finished." * bool(self._editor.project.paths.content)
                    widgets.note(f"No problem was found.{proven}")
                for _, problem in widgets.rows(problems):
                    clicked = problem if self._row(problem) else clicked
        return clicked

    def _title(self, problems: list[Problem]) -> None:
        errors = bisect_left(problems, True, key=lambda each: each.severity != "error")  # they come first
        warnings = len(problems) - errors
        if widgets.button(f"{icons.OPEN if self.is_open else icons.SHUT} Problems###problems"):
            self.is_open = not self.is_open
        for count, (icon, colour) in zip((errors, warnings), widgets.SEVERITIES.values(), strict=True):
            imgui.same_line(0, 10)
            widgets.text(f"{icon} {count:,}", colour if count and self._checker.is_current else palette.FADED)
        imgui.same_line(0, 10)
        imgui.text_disabled("" if self._checker.is_current else "checking…")
        words, refusal, when = self._editor.status
        if monotonic() - when < _STATUS_SECONDS:
            imgui.same_line(290)
            widgets.text(words, widgets.BAD if refusal else palette.PAPER)

    def _row(self, problem: Problem) -> bool:
        (icon, colour), project = widgets.SEVERITIES[problem.severity], self._editor.project
        message = widgets.sentence(problem.message).replace(f"{project.paths.folder}/", "")
        clicked = widgets.row("")
        way = f"\nThe way there: {' '.join(problem.trace)}" if problem.trace else ""
        widgets.tip(f"{project.shown(problem.file)}:{problem.line}\n{message}{way}")
        imgui.same_line(10)
        is_current = self._checker.is_current
        widgets.text(icon, colour if is_current else palette.FADED)
        imgui.same_line()
        imgui.text_disabled(problem.address)
        imgui.same_line(max(imgui.get_item_rect_max().x, 180))
        if is_current:
            imgui.text_unformatted(widgets.plain(message))
        else:
            widgets.text(widgets.plain(f"Before the last change: {message}"), palette.FADED)
        return clicked
