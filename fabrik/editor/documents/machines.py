"""A machine as it is being written: its chart, and the game started at one of its states."""

from pathlib import Path

from attrs import frozen

from fabrik.charts.chart import Chart, State
from fabrik.content.interactions import is_interaction
from fabrik.decoding import composed
from fabrik.editor.documents.errands import Errand
from fabrik.editor.documents.project import Project
from fabrik.game.folder import STORY, Machines, runs_alone
from fabrik.game.references import references_of
from fabrik.paths import machines_in
from fabrik.problems import Problem
from fabrik.textfiles import drafted


@frozen
class Drafted:
    chart: Chart | None  # only one with no problems
    problems: list[Problem]


def read_machine(project: Project, file: Path) -> Drafted:
    machines = Machines()
    with drafted(project.drafts(with_map=False)):
        chart = machines.read(file)
    return Drafted(None if machines.problems else chart, machines.problems)


def machine_for(project: Project, file: Path) -> Path:
    """The file itself or, for a template, the first machine that takes it in."""
    with drafted(project.drafts(with_map=False)):
        if is_interaction(file) or runs_alone(file) or not project.where.content:
            return file
        charts = Machines.of(project.where.content).charts
    return next((each.file for each in charts if file.resolve() in map(Path.resolve, each.templates)), file)


def missions_of_the_story(project: Project) -> list[str]:
    stories = (file for file in project.machine_files() if file.stem == STORY)
    charts = (read_machine(project, file).chart for file in stories)
    return list(
        dict.fromkeys(each.name for chart in charts if chart for each in references_of(chart, "mission"))
    )


def state_at(chart: Chart, file: Path, line: int) -> State | None:
    """The last that begins at or above a line."""
    above = (s for s in chart.states.values() if s.parent and s.place.file == file and s.place.line <= line)
    return max(above, key=lambda state: (state.place.line, state.order), default=None)


def address_of(project: Project, chart: Chart, state: State) -> str | None:
    """As `--at` takes it. None for the menus, for a history, and for a file that the game does not run."""
    top = machines_in(project.where.folder)
    if not state.parent or state.is_history:
        return None
    if is_interaction(chart.file) or chart.file.parent == top / "interactions":
        return f"{chart.name}[]:{state.path}"
    runs = chart.file.is_relative_to(top / "missions") or composed(chart.file.stem) == STORY
    return f"{chart.name}:{state.path}" if runs else None


def play(project: Project, address: str | None) -> Errand:
    """With the live diagram, which follows each save, and never touches a player's saved game."""
    at = [f"--at={address}", "--jump"] if address else []
    return Errand(["fabrik", "play", "--debug", f"--content={project.where.content}", *at])
