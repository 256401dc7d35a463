"""Whether the missions and jobs that machines name can be run. No asset is needed to tell."""

from collections.abc import Iterator
from pathlib import Path

from fabrik.charts.chart import Chart
from fabrik.charts.verbs import Call
from fabrik.game.content_folder import MISSIONS, PEOPLE, MachineFiles
from fabrik.game.narrative.following import OfferJob
from fabrik.game.narrative.jobs import Job, Person, SideMachine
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
    people = {each.name for chart in charts.values() for each in chart.verbs(Person)}
    for chart in charts.values():
        for each in chart.references("mission"):
            if each.name not in machines.missions:
                kind, folder = ("person", PEOPLE) if each.name in people else ("mission", MISSIONS)
                fix = suggestion(each.name, machines.missions, f"Write it in machines/{folder}.")
                yield each.location.problem("missing-content", f"there is no {kind} '{each.name}'. {fix}")
            elif chart.name in _started_by(each.name, charts):
                message = f"the mission '{each.name}' would start itself. Start it from the story instead."
                yield each.location.problem("missing-content", message)
    calls = [call for chart in charts.values() for _, call in chart.calls()]
    missions = {call.value.name for call in calls if isinstance(call.value, Mission)}
    for call in (call for call in calls if isinstance(call.value, Job) and call.value.name in missions):
        message = f"'{call.value.name}' is a `mission` too, which starts it afresh. Use only one verb."
        yield call.location.problem("bad-value", message)
    yield from _of_jobs_and_people(machines, calls)


def _of_jobs_and_people(machines: MachineFiles, calls: list[Call]) -> Iterator[Problem]:
    jobs = [call.value.name for call in calls if isinstance(call.value, Job)]
    for call in calls:
        verb = call.value
        if isinstance(verb, OfferJob) and verb.name not in jobs and not machines.faulty:
            fix = suggestion(verb.name, jobs, f"Run it with `job: {verb.name}` in the story.")
            yield call.location.problem("missing-content", f"there is no job '{verb.name}'. {fix}")
        chart = (
            machines.story_and_missions.get(verb.name) if isinstance(verb, Mission | SideMachine) else None
        )
        if chart and machines.is_a_person(chart) != isinstance(verb, Person):
            folder, other = (MISSIONS, "job") if isinstance(verb, Person) else (PEOPLE, "person")
            message = f"'{verb.name}' is in machines/{folder}. Run it with `{other}`, or move it."
            yield call.location.problem("bad-value", message)


def _started_by(mission: str, charts: dict[str, Chart]) -> list[str]:
    """A mission, and all that it starts, however indirectly."""
    found = [mission]
    for name in found:
        started = [each.name for each in charts[name].references("mission")] if name in charts else []
        found += [other for other in dict.fromkeys(started) if other not in found]
    return found
