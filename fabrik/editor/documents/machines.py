"""A machine as it is being written: its chart, and the game started at one of its states."""

from pathlib import Path

from fabrik.charts.chart import Chart, State
from fabrik.content.interactions import is_interaction
from fabrik.editor.documents.project import Project
from fabrik.game.content_folder import MISSIONS, PEOPLE, MachineFiles, runs_alone
from fabrik.game.narrative.missions import Mission
from fabrik.game.running_machines import STORY
from fabrik.paths import machines_in
from fabrik.problems import Problem
from fabrik.text_encoding import composed
from fabrik.textfiles import drafted


def read_machine(project: Project, file: Path) -> tuple[Chart | None, list[Problem]]:
    """Its chart, or else its problems."""
    machines = MachineFiles()
    with drafted(project.drafts(with_map=False)):
        chart = machines.read(file)
    return None if machines.problems else chart, machines.problems


def machine_for(project: Project, file: Path) -> Path:
    """The file itself or, for a template, the first machine that takes it in."""
    with drafted(project.drafts(with_map=False)):
        if is_interaction(file) or runs_alone(file) or not project.paths.content:
            return file
        charts = MachineFiles.of(project.paths.content).charts
    return next((each.file for each in charts if file.resolve() in map(Path.resolve, each.templates)), file)


def story_missions(project: Project) -> list[str]:
    stories = (file for file in project.machine_files() if file.stem == STORY)
    charts = (read_machine(project, file)[0] for file in stories)
    return list(dict.fromkeys(each.name for chart in charts if chart for each in chart.verbs(Mission)))


def state_at(chart: Chart, file: Path, line: int) -> State | None:
    """The last that begins at or above a line."""
    written = (state for state in chart.states.values() if state.parent and state.location.file == file)
    above = (state for state in written if state.location.line <= line)
    return max(above, key=lambda state: (state.location.line, _rank(chart, state)), default=None)


def _rank(chart: Chart, state: State) -> int:
    """On a device's line, its control comes before its stops and its screws."""
    return -state.order if chart.unfolded else state.order


def address_of(project: Project, chart: Chart, state: State) -> str | None:
    """As `--at` takes it. None for the menus, for a history, and for a file that the game does not run."""
    top = machines_in(project.paths.folder)
    if not state.parent or state.is_history:
        return None
    if is_interaction(chart.file) or chart.file.parent == top / "interactions":
        return f"{chart.name}[]:{state.path}"
    runs = (
        any(chart.file.is_relative_to(top / each) for each in (MISSIONS, PEOPLE))
        or composed(chart.file.stem) == STORY
    )
    return f"{chart.name}:{state.path}" if runs else None
