"""The one list of problems, along the bottom, with the editor's last words beside its title."""

from time import monotonic

from imgui_bundle import imgui

from fabrik.editor.documents.checker import Checker
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.desk import Desk
from fabrik.problems import Problem
from fabrik.view import palette

_ROWS = 4
_HEARD = 8.0  # seconds for which the editor's words stay


class ProblemsPanel:
    def __init__(self, desk: Desk, checker: Checker) -> None:
        self.is_open: bool | None = None  # until the first check says whether there are any
        self._desk, self._checker = desk, checker
        self._counted: tuple[list[Problem], int] = [], 0

    @property
    def height(self) -> float:
        """After the first check it never changes by itself, since the town would move under the mouse."""
        return 30 + (21 * _ROWS + 18 if self.is_open else 0)

    def draw(self) -> Problem | None:
        """Returns one that was clicked."""
        problems, clicked = self._checker.problems, None
        if self.is_open is None and self._checker.is_current:
            self.is_open = bool(problems)
        self._title(problems)
        if self.is_open:
            with widgets.pane("problems"):
                if not problems and self._checker.is_current:
                    proven = " The game can always be finished." * bool(self._desk.project.where.content)
                    widgets.note(f"No problem was found.{proven}")
                for index in widgets.visible(len(problems)):
                    clicked = problems[index] if self._row(problems[index], index) else clicked
        return clicked

    def _title(self, problems: list[Problem]) -> None:
        if self._counted[0] is not problems:
            self._counted = problems, sum(problem.severity == "error" for problem in problems)
        errors, warnings = self._counted[1], len(problems) - self._counted[1]
        if widgets.button(f"{icons.OPEN if self.is_open else icons.SHUT} Problems###problems"):
            self.is_open = not self.is_open
        for count, icon, colour in (
            (errors, icons.ERROR, widgets.BAD),
            (warnings, icons.WARNING, widgets.ACCENT),
        ):
            imgui.same_line(0, 10)
            with widgets.coloured(colour if count else palette.FADED):
                imgui.text(f"{icon} {count:,}")
        imgui.same_line(0, 10)
        imgui.text_disabled("" if self._checker.is_current else "checking…")
        words, refusal, when = self._desk.said
        if monotonic() - when < _HEARD:
            imgui.same_line(290)
            with widgets.coloured(widgets.BAD if refusal else palette.PAPER):
                imgui.text_unformatted(words)

    def _row(self, problem: Problem, index: int) -> bool:
        (icon, colour), project = widgets.look_of(problem), self._desk.project
        message = widgets.sentence(problem.message).replace(f"{project.where.folder}/", "")
        clicked = imgui.selectable(f"##{index}", False)[0]
        widgets.tip(f"{project.shown(problem.file)}:{problem.line}\n{message}")
        imgui.same_line(10)
        with widgets.coloured(colour):
            imgui.text(icon)
        imgui.same_line()
        imgui.text_disabled(f"{problem.file.name}:{problem.line}")
        imgui.same_line(max(imgui.get_item_rect_max().x, 180))
        imgui.text_unformatted(widgets.plain(message))
        return clicked
