"""A game whose story was written first, and names missions and things that are still to be made."""

from pathlib import Path

from fabrik.content.assets import Assets
from fabrik.game.content import Content, built
from fabrik.game.content_folder import MachineFiles
from fabrik.game.references import References
from fabrik.game.running_machines import STORY
from fabrik.paths import assets_in
from fabrik.problems import ContentError


def load_unfinished(folder: Path) -> Content:
    """Raises `ContentError` with any error but a name that is missing. It cannot be played."""
    machines, assets = MachineFiles.of(folder), Assets(assets_in(folder), lambda _: None)
    story = machines.story_and_missions.get(STORY)
    problems = machines.problems + [
        each
        for each in References(machines, assets).problems()
        if not (story and (each.code, each.file) == ("missing-content", story.file))
    ]
    if problems:
        raise ContentError(problems)
    return built(folder, machines, assets)


def is_run(content: Content, name: str) -> bool:
    """Whether some machine has a `mission` or a `job` of that name."""
    charts = content.story_and_missions.values()
    return any(each.name == name for chart in charts for each in chart.references("mission"))
