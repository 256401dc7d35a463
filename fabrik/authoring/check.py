"""Validating and proving a content folder, or single machines."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from attrs import Factory, define, evolve

from fabrik import defaults
from fabrik.authoring.blamed_proof import verdict_alone, verdict_on_game
from fabrik.authoring.covering import problems_of_covers
from fabrik.authoring.validation.assets import AssetCheck
from fabrik.authoring.validation.languages import problems_of_languages
from fabrik.authoring.validation.named_values import problems_of_named_values
from fabrik.authoring.validation.rigs import problems_beside, problems_of_interactions
from fabrik.authoring.validation.verbs import problems_of_verbs
from fabrik.charts.chart import Chart
from fabrik.charts.proof.search import Limit
from fabrik.content.assets import Assets, map_in
from fabrik.content.interactions import is_interaction, read_interaction
from fabrik.content.models.material_overrides import colour_of, faults_in
from fabrik.content.models.textures import faults_of_textures
from fabrik.game.content import assembled
from fabrik.game.content_folder import MachineFiles, content_around, machine_files, runs_alone
from fabrik.game.device.definition import Device
from fabrik.game.device.fairness import problems_of_device
from fabrik.game.device_references import deals_of
from fabrik.game.proof.verdict import GameVerdict
from fabrik.game.references import References
from fabrik.game.running_machines import STORY
from fabrik.game.verb import Activity
from fabrik.game.verb_registry import VERBS
from fabrik.paths import assets_in, find_path, folded, machines_in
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
    games: list[GameVerdict] = Factory(list)
    devices: list[Device] = Factory(list)
    every_line: bool = False  # even those that nothing speaks yet

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)

    def check_content(self, folder: Path, only: Path | None = None) -> None:
        """With `only`, just what concerns that file: itself or, for a template, those that use it."""
        machines = MachineFiles.of(folder)
        known = _files_of(*machines.charts) | {problem.file.resolve() for problem in machines.problems}
        known |= {file.resolve() for file in machines.device_files.values()}
        loose = [file for file in machine_files(machines_in(folder)) if file.resolve() not in known]
        charts = machines.charts + self._read(machines, loose)
        if only:
            charts = [chart for chart in charts if only.resolve() in _files_of(chart)]
        found, assets = _content_problems(
            machines, map_in(assets_in(folder)), charts, every_line=self.every_line
        )
        problems = machines.problems + found
        played = [
            each
            for each in machines.story_and_missions.values()
            if each.name == STORY or machines.started_by(each)
        ]
        verdict = self._prove_game(folder, machines, assets, problems) if assets else None
        problems += verdict.problems if verdict else ()
        is_sound = all(problem.severity != "error" for problem in problems)
        if only and not any(chart.name == STORY for chart in charts if chart in played):
            mine = _files_of(*charts) | {only.resolve()}
            problems = [p for p in problems if _concerns(p, mine) or not _is_machine(p.file, folder)]
        self.problems += problems
        self.devices += (
            it for it in machines.devices.values() if not only or it.file.resolve() == only.resolve()
        )
        if verdict and (is_sound or not only):
            self.games.append(verdict)
            self.situations |= {chart: verdict.situations[chart] for chart in played if chart in charts}
        alone = [chart for chart in charts if not verdict or chart not in played]
        self.prove_all(machines, alone, _answered_for(machines) if verdict else ())

    def _prove_game(
        self, folder: Path, machines: MachineFiles, assets: Assets, problems: list[Problem]
    ) -> GameVerdict | None:
        """None if the game cannot be played. The cause is then among the `problems`."""
        assets.warn = lambda _: None
        try:
            content = assembled(folder, machines, assets)
        except ContentError as error:
            known = {(each.file, each.line) for each in problems if each.severity == "error"}
            problems += [each for each in error.problems if (each.file, each.line) not in known]
            return None
        problems += problems_of_languages(
            content, {each.file for each in problems if each.severity == "error"}
        )
        return verdict_on_game(content, machines, self.new_limit)

    def check_assets(self, map_file: Path) -> None:
        """The folder of a map that has no machines."""
        self.problems += _content_problems(MachineFiles(), map_file, [], every_line=True)[0]

    def check_machines(self, files: list[Path]) -> None:
        """Files that belong to no game, so that what they refer to cannot be checked."""
        machines = MachineFiles()
        charts = self._read(machines, files)
        self.problems += machines.problems
        devices = machines.device_charts
        self.problems += (each for device in devices.values() for each in problems_of_device(device, []))
        self.devices += devices.values()
        self.prove_all(machines, [chart for chart in charts if chart not in devices])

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
            charts = (MachineFiles().read(other) for other in filter(runs_alone, around))
            users = [chart.file for chart in charts if chart and file.resolve() in _files_of(chart)]
            self.check_machines(users or [file])

    def prove_all(
        self, machines: MachineFiles, charts: list[Chart], harmless: Collection[Chart] = ()
    ) -> None:
        """That one of the `harmless` can get stuck is only a warning."""
        for chart in charts:
            shares = machines.top and chart.facts_used()  # so it cannot be proven alone
            if chart not in machines.faulty and not machines.is_built_in(chart) and not shares:
                problems, self.situations[chart] = verdict_alone(chart, machines, self.new_limit)
                self.problems += (
                    evolve(each, severity="warning")
                    if chart in harmless and each.code == "soft-lock"
                    else each
                    for each in problems
                )

    def _read(self, machines: MachineFiles, files: list[Path]) -> list[Chart]:
        """Each that runs alone. A template that none of them uses is read alone if its defaults allow."""
        charts = [chart for file in files if runs_alone(file) and (chart := machines.read(file))]
        used = {template.resolve() for chart in charts for template in chart.templates}
        built_in = [file.name for file in defaults.machines_in(Path())]  # a copy of the game has them all
        for file in files:
            if not runs_alone(file) and file.resolve() not in used:
                alone = MachineFiles()
                if chart := alone.read(file):
                    charts.append(chart)
                    machines.faulty |= alone.faulty
                    machines.problems += alone.problems
                elif not (machines.problems or file.name in built_in):  # a problem may be why nothing uses it
                    remark = "nothing uses this template, so it cannot be checked. Use it, or remove it."
                    self.problems.append(Problem("unreachable", file, 1, remark, "warning"))
        return [chart for chart in charts if chart.file.resolve() not in used]


def _answered_for(machines: MachineFiles) -> list[Chart]:
    """The interaction machines of which the game's proof has asked all that the player needs."""
    verbs = (verb.cls for verb in VERBS.verbs.values() if issubclass(verb.cls, Activity))
    names = (name for verb in verbs if not verb.relies_on_its_machines for name in verb.runs)
    return [machines.interactions[name] for name in names if name in machines.interactions]


def _files_of(*charts: Chart) -> set[Path]:
    return {file.resolve() for chart in charts for file in (chart.file, *chart.templates)}


def _concerns(problem: Problem, files: set[Path]) -> bool:
    return any(file.resolve() in files for file in (problem.file, problem.machine) if file)


def _is_machine(file: Path, folder: Path) -> bool:
    file, folder = file.absolute(), folder.absolute()
    if is_interaction(file):
        return file.parent.parent == find_path(folder, "assets", "models")
    return file.is_relative_to(machines_in(folder))


def _content_problems(
    machines: MachineFiles, file: Path, charts: list[Chart], *, every_line: bool
) -> tuple[list[Problem], Assets | None]:
    """Of the assets whose map is `file`, and of what the machines ask of them."""
    problems: list[Problem] = []
    try:
        assets = Assets(file.parent, lambda each: problems.append(evolve(each, severity="error")), file.name)
    except ContentError as error:
        return error.problems, None
    check = AssetCheck(assets)

    def of_machines(these: MachineFiles) -> list[Problem]:
        these.add_to(assets)
        by_file = {chart.file: chart for chart in these.charts}
        asked = [by_file.get(chart.file, chart) for chart in charts]
        found = References(these, assets).unmet()
        found += (each for chart in asked for each in check.problems_in(chart))
        return [*found, *problems_of_verbs(these, assets, asked)]

    problems.extend(machines.blamed(of_machines(machines), of_machines))
    for device in machines.devices.values():
        problems += check.problems_of_references(device.references)
        problems += problems_of_device(device, deals_of(device, machines))
        if exists(assets.model_file(device.model)) and (model := assets.model(device.model)):
            problems += problems_of_covers(device, model)
    problems += check.problems_of_timed_lines()
    if every_line:
        problems += check.problems_of_every_line(charts)
    problems += problems_of_interactions(machines.performances, assets)
    for language in assets.languages:
        assets.texts(language)
    assets.warn = problems.append  # no machine needs what is read from here on
    problems += list(_placement_problems(assets))
    if not machines.problems:  # or what sets a value may be what could not be read
        problems += problems_of_named_values(machines.charts, assets)
    return problems, assets


def _placement_problems(assets: Assets) -> Iterator[Problem]:
    """Each is told once, at the first placement that has it."""
    last_first = assets.map.placements[::-1]
    for name, node in {node.name: node for node in last_first}.items():
        if not exists(assets.model_file(name)):
            fix = f"Put it in assets/models/{name}/model.glb."
            remark = f"there is no model '{name}', so a cube stands in. {fix}"
            yield node.source.problem("missing-content", remark, "warning")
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
        (fault,) = odd.expected('a colour such as "#E0A060", or it is ignored').problems
        yield evolve(fault, severity="warning")
