"""Whether the missions and jobs that machines name can be run. No asset is needed to tell."""

from collections.abc import Iterator
from pathlib import Path

from fabrik.charts.chart import Chart
from fabrik.game.content_folder import MachineFiles
from fabrik.game.narrative.jobs import Job
from fabrik.game.narrative.missions import Mission
from fabrik.problems import ContentError, Problem, suggestion


def load_story_and_missions(folder: Path) -> dict[str, Chart]:
    """Raises `ContentError` with every error in the folder's machines, apart from what they ask of assets."""
    machines = MachineFiles.of(folder)
    if problems := [*machines.problems, *problems_of_missions(machines)]:
        raise ContentError(problems)
    return machines.story_and_missions


def problems_of_missions(machines: MachineFiles) -> Iterator[Problem]:
    charts = machines.story_and_missions
    for chart in charts.values():
        for each in chart.references("mission"):
            if each.name not in machines.missions:
                fix = suggestion(each.name, machines.missions, "Write it in machines/missions.")
                yield each.location.problem("missing-content", f"there is no mission '{each.name}'. {fix}")
            elif chart.name in _started_by(each.name, charts):
                message = f"the mission '{each.name}' would start itself. Start it from the story instead."
                yield each.location.problem("missing-content", message)
    calls = [call for chart in charts.values() for _, call in chart.calls()]
    missions = {call.value.name for call in calls if isinstance(call.value, Mission)}
    for call in (call for call in calls if isinstance(call.value, Job) and call.value.name in missions):
        message = f"'{call.value.name}' is a `mission` too, which starts it afresh. Use only one verb."
        yield call.location.problem("bad-value", message)


def _started_by(mission: str, charts: dict[str, Chart]) -> list[str]:
    """A mission, and all that it starts, however indirectly."""
    found = [mission]
    for name in found:
        started = [each.name for each in charts[name].references("mission")] if name in charts else []
        found += [other for other in dict.fromkeys(started) if other not in found]
    return found
