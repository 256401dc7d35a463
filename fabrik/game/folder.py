"""Where a content folder keeps its machines, and reading them all."""

from pathlib import Path

from attrs import Factory, define

from fabrik.charts.chart import Chart
from fabrik.charts.loader import read_chart
from fabrik.charts.templates import SUFFIXES, is_template
from fabrik.content.assets import model_folders_in
from fabrik.content.interactions import (
    SUFFIX,
    Interaction,
    interaction_files,
    is_interaction,
    name_of,
    read_interaction,
)
from fabrik.decoding import composed
from fabrik.game.steps import chart_of
from fabrik.game.verbs import vocabulary
from fabrik.game.verbs.menus import MENUS
from fabrik.game.verbs.story import UNLOCK, Mission
from fabrik.paths import assets_in, found, is_content, machines_in
from fabrik.problems import ContentError, Problem, shown
from fabrik.textfiles import files_in

STORY = "game"
INTERACTIONS = ("trigger", "part", "case")  # those that every game needs
GESTURES = ("hand", "fists")  # where a folder has none of its own, the shipped game's are used


def shipped_folder() -> Path:
    """Inside the installed package, or at the top of a checkout."""
    package = Path(__file__).parent.parent
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def content_around(path: Path) -> Path | None:
    return next((folder for folder in (path, *path.parents) if is_content(folder)), None)


def machine_files(folder: Path, *, deep: bool = True) -> list[Path]:
    files = files_in(folder, deep=deep)
    return [file for file in files if file.suffix.lower() in SUFFIXES and not file.name.startswith(".")]


def runs_alone(file: Path) -> bool:
    """A template is read through the files that use it."""
    try:
        return not is_template(file)
    except ContentError:
        return True  # reading it will say what is wrong


@define
class Machines:
    """A folder's machines, as far as each can be read."""

    story_and_missions: dict[str, Chart] = Factory(dict)
    interactions: dict[str, Chart] = Factory(dict)
    missions: list[str] = Factory(list)  # even those that cannot be read
    problems: list[Problem] = Factory(list)
    faulty: set[Chart] = Factory(set)
    offered: list[str] = Factory(list)  # the files of machines/interactions, even those that cannot be read
    menus: Chart | None = None
    performances: dict[tuple[str, str], Interaction] = Factory(dict)  # by model and name

    @classmethod
    def of(cls, folder: Path) -> "Machines":
        self, top = cls(), machines_in(folder)
        beside = self._named(machine_files(top, deep=False), [])
        story = beside.get(STORY, top / f"{STORY}.yaml")
        self.menus = self.read(beside[MENUS]) if MENUS in beside else None
        missions = self._named(machine_files(found(top, "missions")), [STORY])
        needed = {name: top / "interactions" / f"{name}.yaml" for name in INTERACTIONS}
        self.missions = list(missions)
        self.story_and_missions = self._read({STORY: story, **missions})
        offered = self._named(machine_files(found(top, "interactions"), deep=False), [])
        self.offered, self.interactions = list(offered), self._read(needed | offered)
        for model in model_folders_in(assets_in(folder)).values():
            for file in interaction_files(model):
                self.read(file)
        return self

    @property
    def charts(self) -> list[Chart]:
        return [*self.story_and_missions.values(), *self.interactions.values(), *filter(None, [self.menus])]

    def started_by(self, chart: Chart) -> str | None:
        """The event that starts a mission which some machine waits for."""
        calls = (call.value for each in self.charts for _, call in each.calls())
        awaited = any(
            isinstance(call, Mission) and self.story_and_missions.get(call.name) is chart for call in calls
        )
        return UNLOCK if awaited else None

    def read(self, file: Path) -> Chart | None:
        if is_interaction(file):
            return self._read_steps(file)
        chart, problems = read_chart(file, vocabulary())
        self.problems += problems
        if chart and problems:
            self.faulty.add(chart)
        return chart

    def _read_steps(self, file: Path) -> Chart | None:
        (model, name), title = name_of(file), file.name[: -len(SUFFIX)]
        try:
            interaction = read_interaction(file)
        except ContentError as error:
            self.problems += error.problems
            return None
        chart = chart_of(interaction)
        if not name:
            fix = f"Name it {model}.{title.rpartition('.')[2] or 'NAME'}{SUFFIX}."
            message = f"an interaction is named after the model that it stands beside. {fix}"
            self.problems.append(Problem("bad-value", file, 1, message))
        elif chart.name in self.interactions:
            self._clash(file, chart.name, shown(self.interactions[chart.name].file))
        else:
            self.interactions[chart.name], self.performances[model, name] = chart, interaction
        return chart

    def _clash(self, file: Path, name: str, other: str) -> None:
        message = f"{other} is named '{name}' too. Rename this file."
        self.problems.append(Problem("duplicate-key", file, 1, message))

    def _read(self, files: dict[str, Path]) -> dict[str, Chart]:
        return {name: chart for name, file in files.items() if (chart := self.read(file))}

    def _named(self, files: list[Path], taken: list[str]) -> dict[str, Path]:
        named: dict[str, Path] = {}
        for file in filter(runs_alone, files):
            name = composed(file.stem)
            if name in named or name in taken:
                self._clash(file, name, shown(named[name]) if name in named else "the story")
            else:
                named[name] = file
        return named
