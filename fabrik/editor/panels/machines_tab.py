"""A machine's YAML beside its diagram, which is drawn again at each pause in the typing."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic

from imgui_bundle import imgui

from fabrik.charts.chart import Chart, State
from fabrik.charts.drawing.sheets import Sheet, sheets_of
from fabrik.editor.documents import machines
from fabrik.editor.panels import icons, widgets
from fabrik.editor.panels.code import CodePanel
from fabrik.editor.panels.desk import Desk
from fabrik.problems import Problem
from fabrik.view.debug.live_diagram import LiveDiagram

_PAUSE = 0.25  # seconds


class MachinesTab:
    def __init__(self, desk: Desk, play: Callable[[str | None], None]) -> None:
        self.code: CodePanel | None = None  # of the machine, or of a template that it takes in
        self.chart: Chart | None = None  # the last that could be read
        self.diagram: LiveDiagram | None = None
        self.state: State | None = None
        self._desk, self._project, self._play = desk, desk.project, play
        self._machine: Path | None = None
        self._problems: list[Problem] = []
        self._sheets: dict[State, Sheet] = {}
        self._codes: dict[Path, CodePanel] = {}
        self._read_at = -1  # the history's revision
        self._cursor: object = None

    def draw(self, checked: list[Problem]) -> None:
        if not self.code and (files := self._project.machine_files()):
            self.open(next((file for file in files if file.stem == "game"), files[0]))
        if not (code := self.code):
            widgets.note(
                "This folder has no machines. A content folder has them in machines/, beside assets/."
            )
            return
        self._read(code)
        imgui.push_style_var(imgui.StyleVar_.window_padding, (0, 0))
        with widgets.pane("text", imgui.get_content_region_avail().x * 0.5, resizable=True):
            imgui.pop_style_var()
            self._choose_a_file(code)
            code.draw(self._problems or checked)
        imgui.same_line()
        imgui.begin_group()
        self._follow_the_cursor(code)
        self._toolbar()
        self._draw_the_diagram()
        imgui.end_group()

    def open(self, file: Path, line: int | None = None) -> None:
        """A template keeps the diagram of the machine that is shown, if that takes it in."""
        if file not in self._codes:
            self._codes[file] = CodePanel(self._desk, self._project.text(file))
        self.code = self._codes[file]
        if line:
            self.code.go_to(line)
        if not (self.chart and file in (self.chart.file, *self.chart.templates)):
            self._machine = (
                machines.machine_for(self._project, file) if file in self._project.machine_files() else None
            )
            self.chart, self.diagram, self.state, self._problems, self._read_at = None, None, None, [], -1

    @property
    def address(self) -> str | None:
        return (
            machines.address_of(self._project, self.chart, self.state) if self.chart and self.state else None
        )

    def _choose_a_file(self, code: CodePanel) -> None:
        project = self._project
        imgui.set_next_item_width(-1)
        title = project.shown(code.document.file) + " •" * code.document.is_unsaved
        if imgui.begin_combo("##file", widgets.plain(title), imgui.ComboFlags_.height_largest):
            for file in project.machine_files():
                if imgui.selectable(widgets.plain(project.shown(file)), file == code.document.file)[0]:
                    self.open(file)
            imgui.end_combo()

    def _read(self, code: CodePanel) -> None:
        if not self._machine or self._read_at == self._project.history.revision:
            return
        if monotonic() - code.typed_at < _PAUSE:
            self._desk.animated = True
            return
        self._read_at, read = (
            self._project.history.revision,
            machines.read_machine(self._project, self._machine),
        )
        self._problems = read.problems
        if read.chart:
            scope = self.diagram.sheet.scope.path if self.diagram else ""
            self.chart, self._sheets = read.chart, {sheet.scope: sheet for sheet in sheets_of(read.chart)}
            self.state = read.chart.states.get(self.state.path) if self.state else None
            self._show(read.chart.states.get(scope, read.chart.root))
            self._cursor = None if code.typed_at else self._cursor

    def _show(self, state: State) -> None:
        """The innermost sheet that is of it, or of a state round it."""
        sheet = next(self._sheets[each] for each in state.lineage if each in self._sheets)
        if not (self.diagram and self.diagram.sheet is sheet):
            with self._desk.trying():
                self.diagram = LiveDiagram(sheet, self._desk.fonts, self.diagram)

    def _follow_the_cursor(self, code: CodePanel) -> None:
        if self.chart and not self._problems and self._cursor != (code, code.line):
            self._cursor, self.state = (
                (code, code.line),
                machines.state_at(self.chart, code.document.file, code.line),
            )
            if (
                self.state
                and self.state.parent
                and not (self.diagram and self.diagram.sheet.shows(self.state))
            ):
                self._show(self.state.parent)

    def _toolbar(self) -> None:
        hint = (
            "Save, and start the game at the selected state (F5)"
            if self.address
            else "Select a state that the game runs."
        )
        if widgets.button(f"{icons.PLAY} Play from here", hint, usable=self.address and not self._problems):
            self._play(self.address)
        scope = self.diagram.sheet.scope if self.diagram else None
        for state in [each for each in reversed(scope.lineage[1:]) if each in self._sheets] if scope else ():
            imgui.same_line()
            if widgets.button(f"‹ {state.name}##{state.path}"):
                self._show(state)
        if self.state and self.state in self._sheets and self.state is not scope:
            imgui.same_line()
            if widgets.button(f"Look inside {self.state.name} ›"):
                self._show(self.state)
        imgui.same_line()
        imgui.text_disabled(f"{self.chart.name}:{self.state.path}" if self.chart and self.state else "")

    def _draw_the_diagram(self) -> None:
        room = imgui.get_content_region_avail().y - (62 if self._problems else 0)
        lit = self.state.lineage if self.state else ()
        if self.diagram and (clicked := self.diagram.draw(lit, room)):
            twice = clicked is self.state and imgui.get_io().mouse_clicked_last_count[0] > 1
            self.open(clicked.place.file, clicked.place.line)
            self.state, self._cursor = clicked, (self.code, clicked.place.line)
            if twice:
                self._show(clicked)
        if self._problems:
            with widgets.pane("problem"):
                problem = self._problems[0]
                widgets.remark_on(problem)
                widgets.note(
                    f"{problem.file.name}:{problem.line}"
                    + ". The diagram is the last good one." * bool(self.diagram)
                )
            if imgui.is_item_clicked():
                self.open(problem.file, problem.line)
