"""A machine's YAML beside its diagram, which is drawn again at each pause in the typing."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from time import monotonic

from imgui_bundle import imgui

from fabrik.charts.chart import Chart, State
from fabrik.charts.drawing.sheets import Sheet, sheets_of
from fabrik.editor.documents import machines
from fabrik.editor.documents.checker import BackgroundChecker
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.editor.panels.text_editor import CodePanel
from fabrik.problems import Problem
from fabrik.view.debug.live_diagram import LiveDiagram

_PAUSE = 0.25  # seconds


class MachinesTab:
    def __init__(
        self, editor: EditorState, checker: BackgroundChecker, play: Callable[[str | None], None]
    ) -> None:
        self.code: CodePanel | None = None  # of the machine, or of a template that it takes in
        self.chart: Chart | None = None  # the last that could be read
        self.diagram: LiveDiagram | None = None
        self.state: State | None = None
        self._editor, self._project, self._checker, self._play = editor, editor.project, checker, play
        self._machine: Path | None = None
        self._problems: list[Problem] = []
        self._sheets: dict[State, Sheet] = {}
        self._code_of = cache(partial(CodePanel, editor))
        self._read_at = -1  # the history's revision
        self._cursor: object = None

    def draw(self) -> None:
        if not self.code and (files := self._project.machine_files()):
            self.open(next((file for file in files if file.stem == "game"), files[0]))
        if not (code := self.code):
            widgets.note("This folder has no machines. A content folder has them in machines/.")
            return
        self._read(code)
        imgui.push_style_var(imgui.StyleVar_.window_padding, (0, 0))
        with widgets.pane("text", imgui.get_content_region_avail().x * 0.5, resizable=True):
            imgui.pop_style_var()
            self._draw_file_chooser(code)
            code.draw(self._problems or (self._checker.problems if self._checker.is_current else []))
        with widgets.column():
            self._follow_cursor(code)
            self._toolbar()
            self._draw_diagram()

    def leave(self) -> None:
        """It has no drag or playback to end."""

    def open(self, file: Path, line: int | None = None) -> None:
        """A template keeps the diagram of the machine that is shown, if that takes it in."""
        self.code = self._code_of(self._project.text(file))
        if line:
            self.code.go_to(line)
        if not (self.chart and file in (self.chart.file, *self.chart.templates)):
            is_machine = file in self._project.machine_files()
            self._machine = machines.machine_for(self._project, file) if is_machine else None
            self.chart, self.diagram, self.state, self._problems, self._read_at = None, None, None, [], -1

    @property
    def address(self) -> str | None:
        chart, state = self.chart, self.state
        return machines.address_of(self._project, chart, state) if chart and state else None

    def _draw_file_chooser(self, code: CodePanel) -> None:
        project = self._project
        title = project.shown(code.document.file) + " •" * code.document.is_unsaved
        if imgui.begin_combo(widgets.label("##file"), widgets.plain(title), imgui.ComboFlags_.height_largest):
            for file in project.machine_files():
                if widgets.row(project.shown(file), file == code.document.file):
                    self.open(file)
            imgui.end_combo()

    def _read(self, code: CodePanel) -> None:
        if not self._machine or self._read_at == self._project.history.revision:
            return
        if monotonic() - code.typed_at < _PAUSE:
            self._editor.animated = True
            return
        self._read_at = self._project.history.revision
        chart, self._problems = machines.read_machine(self._project, self._machine)
        if chart:
            scope = self.diagram.sheet.scope.path if self.diagram else ""
            self.chart, self._sheets = chart, {sheet.scope: sheet for sheet in sheets_of(chart)}
            self.state = chart.states.get(self.state.path) if self.state else None
            self._show(chart.states.get(scope, chart.root))
            self._cursor = None if code.typed_at else self._cursor

    def _show(self, state: State) -> None:
        """The innermost sheet that is of it, or of a state round it."""
        sheet = next(self._sheets[each] for each in state.lineage if each in self._sheets)
        if not (self.diagram and self.diagram.sheet is sheet):
            with self._editor.editing():
                self.diagram = LiveDiagram(sheet, self._editor.fonts, self.diagram)

    def _follow_cursor(self, code: CodePanel) -> None:
        if self.chart and not self._problems and self._cursor != (code, code.line):
            self._cursor = (code, code.line)
            state = self.state = machines.state_at(self.chart, code.document.file, code.line)
            if state and state.parent and not (self.diagram and self.diagram.sheet.shows(state)):
                self._show(state.parent)

    def _toolbar(self) -> None:
        hint = "Save, and start the game at the selected state (F5)"
        hint = hint if self.address else "Select a state that the game runs."
        if widgets.button(f"{icons.PLAY} Play from here", hint, usable=self.address and not self._problems):
            self._play(self.address)
        scope = self.diagram.sheet.scope if self.diagram else None
        for state in [each for each in reversed(scope.lineage[1:]) if each in self._sheets] if scope else ():
            if widgets.button(f"‹ {state.name}##{state.path}", beside=True):
                self._show(state)
        inner = self.state if self.state in self._sheets and self.state is not scope else None
        if inner and widgets.button(f"Look inside {inner.name} ›", beside=True):
            self._show(inner)
        imgui.same_line()
        imgui.text_disabled(f"{self.chart.name}:{self.state.path}" if self.chart and self.state else "")

    def _draw_diagram(self) -> None:
        room = imgui.get_content_region_avail().y - (62 if self._problems else 0)
        lit = self.state.lineage if self.state else ()
        if self.diagram and (clicked := self.diagram.draw(lit, room)):
            twice = clicked is self.state and imgui.get_io().mouse_clicked_last_count[0] > 1
            self.open(clicked.location.file, clicked.location.line)
            self.state, self._cursor = clicked, (self.code, clicked.location.line)
            if twice:
                self._show(clicked)
        if self._problems:
            with widgets.pane("problem"):
                problem = self._problems[0]
                widgets.show_problem(problem.severity, problem.message)
                stale = ". The diagram is the last good one." if self.diagram else ""
                widgets.note(f"{problem.address}{stale}")
            if imgui.is_item_clicked():
                self.open(problem.file, problem.line)
