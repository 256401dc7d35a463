"""What to draw in red on each machine's diagram, to show how the proof's errors come about."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from attrs import Factory, define

from fabrik.authoring.check import Findings
from fabrik.charts.chart import Chart, Rule, State, Transition
from fabrik.charts.drawing.dot import Marks
from fabrik.charts.machine import Machine, Step
from fabrik.charts.trace import take
from fabrik.game.content_folder import content_around
from fabrik.game.dry_run import DryRun
from fabrik.game.mission_references import load_story_and_missions
from fabrik.game.narrative.missions import under_way
from fabrik.game.running_machines import STORY
from fabrik.paths import assets_in, machines_in
from fabrik.problems import ContentError, Problem

DRAWN = {"soft-lock": "a soft-lock", "broken-rule": "a broken rule", "endless-loop": "an endless loop"}


def problems_around(charts: list[Chart], findings: Findings) -> list[Problem]:
    """A content folder is proven once, however many of its machines there are among these."""
    folders = {chart: _folder_of(chart.file) for chart in charts}
    for folder in dict.fromkeys(filter(None, folders.values())):
        findings.check_content(folder)
    for chart in (chart for chart, folder in folders.items() if not folder):
        findings.check_file(chart.file)
    return findings.problems


def marks_of(charts: list[Chart], problems: Iterable[Problem]) -> dict[Chart, Marks]:
    """For those of the charts that take part in some error."""
    drawn, ways = {chart.file.resolve(): chart for chart in charts}, dict[Chart, _Ways]()
    games: dict[Path, dict[str, Chart]] = {}
    for problem in problems:
        if problem.code not in DRAWN or problem.trace is None or problem.machine is None:
            continue
        file = problem.machine.resolve()
        if (folder := _folder_of(problem.machine)) and folder not in games:
            games[folder] = _machines_of(folder, drawn)
        game = games[folder] if folder else {}
        if STORY in game and (problem.game_trace is not None or game[STORY].file.resolve() == file):
            steps, ends = _in_the_game(game, problem.game_trace or problem.trace)
        elif file in drawn:
            game = {drawn[file].name: drawn[file]}
            steps, ends = _alone(drawn[file], problem.trace)
        else:
            continue
        for name, chart in game.items():
            taken = [transition for step in steps if step.machine == name for transition in step.transitions]
            if taken or name in ends:
                ways.setdefault(chart, _Ways()).add(chart, problem, taken, ends.get(name, ()))
    return {chart: ways[chart].marks() for chart in charts if chart in ways}


@define
class _Ways:
    errors: set[str] = Factory(set)
    taken: set[Transition] = Factory(set)
    ends: set[State] = Factory(set)
    rules: set[Rule] = Factory(set)

    def add(self, chart: Chart, problem: Problem, taken: list[Transition], ends: Iterable[str]) -> None:
        self.errors.add(problem.code)
        self.taken.update(taken)
        self.ends.update(chart.states[path] for path in ends)
        if problem.code == "broken-rule":
            where = problem.file.resolve(), problem.line
            self.rules.update(r for r in chart.never if (r.location.file.resolve(), r.location.line) == where)

    def marks(self) -> Marks:
        error = " or ".join(words for code, words in DRAWN.items() if code in self.errors)
        return Marks(frozenset(self.ends), frozenset(self.taken), frozenset(self.rules), error)


_Replay = tuple[list[Step], dict[str, tuple[str, ...]]]  # with where it leaves each machine that is running


def _in_the_game(game: Mapping[str, Chart], trace: tuple[str, ...]) -> _Replay:
    steps: list[Step] = []
    with suppress(ContentError):
        run = DryRun(game, steps.append)
        for step in trace:
            run.take(step)
        running = under_way(run.machines, with_paused=True)
        return steps, {each.name: each.active for each in running if each.name == STORY or not each.finished}
    return _until_the_loop(steps)


def _alone(chart: Chart, trace: tuple[str, ...]) -> _Replay:
    steps: list[Step] = []
    with suppress(ContentError):
        machine = Machine(chart, None, listener=steps.append)
        for step in (None, *trace):
            take(machine, step)
        return steps, {machine.name: machine.active}
    return _until_the_loop(steps)


def _until_the_loop(steps: list[Step]) -> _Replay:
    """The latter half of the steps are the loop's own, since it is stopped only after very many."""
    return steps, {step.machine: step.active for step in steps[len(steps) // 2 :]}


def _folder_of(file: Path) -> Path | None:
    folder = content_around(file.absolute().parent)
    parts = (machines_in(folder), assets_in(folder)) if folder else ()
    return folder if any(map(file.absolute().is_relative_to, parts)) else None


def _machines_of(folder: Path, drawn: dict[Path, Chart]) -> dict[str, Chart]:
    """Marks are made of a chart's own states, so the charts that will be drawn stand in for their files."""
    with suppress(ContentError):
        charts = load_story_and_missions(folder)
        return {name: drawn.get(chart.file.resolve(), chart) for name, chart in charts.items()}
    return {}
