"""Validating and proving a content folder, or single machines."""

from collections.abc import Callable, Iterator
from pathlib import Path

from attrs import Factory, define, evolve

from fabrik.charts.chart import Chart
from fabrik.charts.proof.verdict import prove
from fabrik.charts.proof.walk import Limit
from fabrik.content.assets import Assets, map_in
from fabrik.content.finishes import colour_of, faults_in
from fabrik.content.images import faults_of_textures
from fabrik.content.interactions import is_interaction, read_interaction
from fabrik.game.casting import Casting
from fabrik.game.folder import Machines, content_around, machine_files, runs_alone
from fabrik.game.inventory import Inventory
from fabrik.game.references import References
from fabrik.game.rigging import problems_beside
from fabrik.game.verbs.story import UNLOCK
from fabrik.paths import assets_in, entries_of, folded, found, machines_in
from fabrik.problems import ContentError, Problem
from fabrik.textfiles import exists

SECONDS = 13.0  # for one machine's walk, which leaves as long again to work out the result


def timed(clock: Callable[[], float]) -> Callable[[], Limit]:
    def limit() -> Limit:
        end = clock() + SECONDS
        return Limit(expired=lambda: clock() > end)

    return limit


@define
class Findings:
    new_limit: Callable[[], Limit] = Limit  # one for each machine
    problems: list[Problem] = Factory(list)
    situations: dict[Chart, int] = Factory(dict)
    every_line: bool = False  # even those that nothing speaks yet

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def check_content(self, folder: Path, only: Path | None = None) -> None:
        """With `only`, just what concerns that file: itself or, for a template, those that use it."""
        machines = Machines.of(folder)
        used = {file.resolve() for chart in machines.charts for file in (chart.file, *chart.templates)}
        told = {problem.file.resolve() for problem in machines.problems}
        loose = [file for file in machine_files(machines_in(folder)) if file.resolve() not in used | told]
        charts = machines.charts + self._read(machines, loose)
        if only:
            charts = [chart for chart in charts if _takes_in(chart, only)]
        problems = machines.problems + _content_problems(
            machines, map_in(assets_in(folder)), charts, every_line=self.every_line
        )
        if only:
            mine = {
                only.resolve(),
                *(file.resolve() for chart in charts for file in (chart.file, *chart.templates)),
            }
            problems = [
                each for each in problems if each.file.resolve() in mine or not _is_machine(each.file, folder)
            ]
        self.problems += problems
        self.prove_all(machines, charts)

    def check_assets(self, map_file: Path) -> None:
        """The folder of a map that has no machines."""
        self.problems += _content_problems(Machines(), map_file, [], every_line=True)

    def check_machines(self, files: list[Path]) -> None:
        """Files that belong to no game, so that what they refer to cannot be checked."""
        machines = Machines()
        charts = self._read(machines, files)
        self.problems += machines.problems
        self.prove_all(machines, charts)

    def check_file(self, file: Path) -> None:
        folder = content_around(file.absolute().parent)
        if folder and file.exists() and _is_machine(file, folder):
            self.check_content(folder, only=file)
        elif is_interaction(file):
            try:
                self.problems += problems_beside(read_interaction(file))
            except ContentError as error:
                self.problems += error.problems
        elif runs_alone(file):
            self.check_machines([file])
        else:
            top = next((each for each in file.absolute().parents if folded(each.name) == "machines"), None)
            around = machine_files(top) if top else machine_files(file.parent, deep=False)
            charts = (Machines().read(other) for other in filter(runs_alone, around))
            self.check_machines(
                [chart.file for chart in charts if chart and _takes_in(chart, file)] or [file]
            )

    def prove_all(self, machines: Machines, charts: list[Chart]) -> None:
        for chart in charts:
            if chart not in machines.faulty:
                verdict = prove(chart, self.new_limit(), started_by=machines.started_by(chart))
                self.situations[chart] = verdict.situations
                self.problems += verdict.problems
            never = [event for event in chart.inputs if event != UNLOCK]
            if never and chart in machines.story_and_missions.values():
                remark = f"the game never sends {', '.join(never)}, though the proof counts on `inputs`."
                fix = "List it under `losable`, or run a verb that causes it."
                self.problems.append(chart.root.place.problem("never-sent", f"{remark} {fix}", "warning"))

    def _read(self, machines: Machines, files: list[Path]) -> list[Chart]:
        """Each that runs alone. A template that none of them uses is read alone if its defaults allow."""
        charts = [chart for file in files if runs_alone(file) and (chart := machines.read(file))]
        used = {template.resolve() for chart in charts for template in chart.templates}
        for file in files:
            if not runs_alone(file) and file.resolve() not in used:
                alone = Machines()
                if chart := alone.read(file):
                    charts.append(chart)
                    machines.faulty |= alone.faulty
                    machines.problems += alone.problems
                elif not machines.problems:  # or one of those may be why nothing uses it
                    remark = "nothing uses this template, so it cannot be checked. Use it, or remove it."
                    self.problems.append(Problem("unreachable", file, 1, remark, "warning"))
        return [chart for chart in charts if chart.file.resolve() not in used]


def _takes_in(chart: Chart, file: Path) -> bool:
    return file.resolve() in (each.resolve() for each in (chart.file, *chart.templates))


def _is_machine(file: Path, folder: Path) -> bool:
    file, folder = file.absolute(), folder.absolute()
    if is_interaction(file):
        return file.parent.parent == found(folder, "assets", "models")
    return file.is_relative_to(machines_in(folder))


def _content_problems(
    machines: Machines, map_file: Path, charts: list[Chart], *, every_line: bool
) -> list[Problem]:
    problems: list[Problem] = []
    folder = map_file.parent
    try:
        assets = Assets(
            folder, lambda problem: problems.append(evolve(problem, severity="error")), map_file.name
        )
    except ContentError as error:
        return error.problems
    problems += References(machines, assets).problems()
    for chart in charts:
        problems += list(Inventory(assets).problems_in(chart))
    problems += Inventory(assets).problems_of_timed_lines()
    if every_line:
        problems += Inventory(assets).problems_of_every_line(charts)
    problems += Casting(machines, assets).problems()
    for file in entries_of(found(folder, "text")):
        if folded(file.suffix) == ".json":
            assets.words(file.stem, folder)
    assets.warn = problems.append  # no machine needs what is read from here on
    problems += list(_placement_problems(assets, map_file))
    return problems


def _placement_problems(assets: Assets, file: Path) -> Iterator[Problem]:
    """Each is told once, at the first placement that has it."""
    last_first = assets.map.placements[::-1]
    for name, node in {node.name: node for node in last_first}.items():
        if not exists(assets.model_file(name)):
            remark = (
                f"there is no model '{name}', so a cube stands in. Put it in assets/models/{name}/model.glb."
            )
            yield Problem("missing-content", file, node.source.line, remark, "warning")
        else:
            assets.model(name)
    for model in assets.models_read():
        yield from faults_of_textures(model)
    refinished = [node for node in assets.map.placements if "materials" in node.source.value]
    for node in refinished:
        assets.model_of(node)
    if fault := next((each for node in refinished for each in faults_in(node.source["materials"])), None):
        yield evolve(fault, severity="warning")
    tints = (node.source["tint"] for node in assets.map.placements if "tint" in node.source.value)
    if odd := next((tint for tint in tints if tint and not colour_of(tint.value)), None):
        yield evolve(
            odd.expected('a colour such as "#E0A060", or it is ignored').problems[0], severity="warning"
        )
