"""A content folder, loaded and checked: its machines, its assets, and what is derived from them."""

from collections.abc import Callable
from pathlib import Path

from attrs import frozen

from fabrik.charts.chart import Chart
from fabrik.charts.loader import load_chart
from fabrik.charts.templates import SUFFIXES, is_template
from fabrik.content.assets import Assets
from fabrik.game.bench import Bench
from fabrik.game.pieces import build_bench
from fabrik.game.references import References, workpieces_of
from fabrik.game.town import Town
from fabrik.game.verbs import vocabulary
from fabrik.problems import ContentError, Problem, shown
from fabrik.textfiles import composed

STORY = "game"
INTERACTIONS = ("trigger", "part", "case")  # those that verbs start


@frozen(eq=False)
class Content:
    folder: Path
    story_and_missions: dict[str, Chart]
    interactions: dict[str, Chart]
    assets: Assets
    town: Town
    benches: dict[str, Bench]  # by mission


def shipped_folder() -> Path:
    """Inside the installed package, or at the top of a checkout."""
    package = Path(__file__).parent.parent
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def load_content(folder: Path | None = None, warn: Callable[[Problem], None] = lambda _: None) -> Content:
    """Raises `ContentError` with every error. What the game can do without goes to `warn`, when it is met."""
    folder = folder or shipped_folder()
    problems: list[Problem] = []
    machines = folder / "machines"
    story = _files(machines, [], problems).get(STORY, machines / f"{STORY}.yaml")
    missions = _files(machines / "missions", [STORY], problems, deep=True)
    needed = {name: machines / "interactions" / f"{name}.yaml" for name in INTERACTIONS}
    story_and_missions = _charts({STORY: story, **missions}, problems)
    interactions = _charts(needed | _files(machines / "interactions", [], problems), problems)
    try:
        assets = Assets(folder / "assets", warn)
    except ContentError as error:
        raise ContentError(problems + error.problems) from None
    town = Town(assets)
    problems += References(assets, town, list(missions), story_and_missions).problems_in(interactions)
    if problems:
        raise ContentError(problems)
    benches = {
        name: build_bench(call.value, assets, town)
        for name, chart in story_and_missions.items()
        for _, call in workpieces_of(chart)
    }
    return Content(folder, story_and_missions, interactions, assets, town, benches)


def _files(folder: Path, taken: list[str], problems: list[Problem], *, deep: bool = False) -> dict[str, Path]:
    """The machines in a folder, by name. Templates are read through the files that use them."""
    files: dict[str, Path] = {}
    for file in sorted(folder.rglob("*") if deep else folder.glob("*")):
        name = composed(file.stem)
        if file.suffix.lower() not in SUFFIXES or name.startswith(".") or _is_template(file):
            continue
        if name in files or name in taken:
            other = shown(files[name]) if name in files else "the story"
            problems.append(
                Problem("duplicate-key", file, 1, f"{other} is named '{name}' too. Rename this file.")
            )
        else:
            files[name] = file
    return files


def _is_template(file: Path) -> bool:
    try:
        return is_template(file)
    except ContentError:
        return False  # loading it will say what is wrong


def _charts(files: dict[str, Path], problems: list[Problem]) -> dict[str, Chart]:
    charts = {}
    for name, file in files.items():
        try:
            charts[name] = load_chart(file, vocabulary())
        except ContentError as error:
            problems += error.problems
    return charts
