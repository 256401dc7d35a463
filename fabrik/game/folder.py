"""Where a content folder keeps its machines, and reading them all."""

from pathlib import Path

from attrs import Factory, define

from fabrik.charts.chart import Chart
from fabrik.charts.loader import read_chart
from fabrik.charts.templates import SUFFIXES, is_template
from fabrik.game.verbs import vocabulary
from fabrik.game.verbs.story import UNLOCK, Mission
from fabrik.problems import ContentError, Problem, shown
from fabrik.textfiles import composed

STORY = "game"
INTERACTIONS = ("trigger", "part", "case")  # those that verbs start


def shipped_folder() -> Path:
    """Inside the installed package, or at the top of a checkout."""
    package = Path(__file__).parent.parent
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def is_content(folder: Path) -> bool:
    return (folder / "machines").is_dir() and (folder / "assets").is_dir()


def content_around(path: Path) -> Path | None:
    return next((folder for folder in (path, *path.parents) if is_content(folder)), None)


def machine_files(folder: Path, *, deep: bool = True) -> list[Path]:
    files = sorted(folder.rglob("*") if deep else folder.glob("*"))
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

    @classmethod
    def of(cls, folder: Path) -> "Machines":
        self, top = cls(), folder / "machines"
        story = self._named(machine_files(top, deep=False), []).get(STORY, top / f"{STORY}.yaml")
        missions = self._named(machine_files(top / "missions"), [STORY])
        needed = {name: top / "interactions" / f"{name}.yaml" for name in INTERACTIONS}
        self.missions = list(missions)
        self.story_and_missions = self._read({STORY: story, **missions})
        self.interactions = self._read(
            needed | self._named(machine_files(top / "interactions", deep=False), [])
        )
        return self

    @property
    def charts(self) -> list[Chart]:
        return [*self.story_and_missions.values(), *self.interactions.values()]

    def started_by(self, chart: Chart) -> str | None:
        """The event that starts a mission which some machine waits for."""
        calls = (call.value for each in self.charts for _, call in each.calls())
        awaited = any(
            isinstance(call, Mission) and self.story_and_missions.get(call.name) is chart for call in calls
        )
        return UNLOCK if awaited else None

    def read(self, file: Path) -> Chart | None:
        chart, problems = read_chart(file, vocabulary())
        self.problems += problems
        if chart and problems:
            self.faulty.add(chart)
        return chart

    def _read(self, files: dict[str, Path]) -> dict[str, Chart]:
        return {name: chart for name, file in files.items() if (chart := self.read(file))}

    def _named(self, files: list[Path], taken: list[str]) -> dict[str, Path]:
        named: dict[str, Path] = {}
        for file in filter(runs_alone, files):
            name = composed(file.stem)
            if name in named or name in taken:
                message = f"{shown(named[name]) if name in named else 'the story'} is named '{name}' too."
                self.problems.append(Problem("duplicate-key", file, 1, f"{message} Rename this file."))
            else:
                named[name] = file
        return named
