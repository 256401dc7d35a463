"""Asking each verb whether the map and the models can do what it asks. Play goes on if they cannot."""

from collections.abc import Iterator

from fabrik.charts.chart import Chart
from fabrik.charts.event_index import matches
from fabrik.charts.verbs import Call
from fabrik.content.assets import Assets
from fabrik.content.interactions import Interaction
from fabrik.game.actors.interaction_steps import machine_name
from fabrik.game.actors.perform import STEP_EVENT, Perform
from fabrik.game.check_context import CheckContext
from fabrik.game.content_folder import MachineFiles
from fabrik.game.verb import GameVerb
from fabrik.problems import Problem, suggestion


def problems_of_verbs(machines: MachineFiles, assets: Assets, charts: list[Chart]) -> Iterator[Problem]:
    for chart in charts:
        uses = list(_uses(machines, assets, chart))
        for use in uses:
            for each in filter(None, use.call.value.check(use)):
                yield use.call.location.problem("missing-content", each) if isinstance(each, str) else each
        yield from _unknown_steps(chart, [each for use in uses for each in _played_by(use)])


def performed_by_verbs(machines: MachineFiles, assets: Assets) -> dict[Call, list[str]]:
    """The machines of the interactions that each verb may play."""
    uses = (use for chart in machines.charts for use in _uses(machines, assets, chart))
    return {use.call: [machine_name(each) for each in _played_by(use) if each] for use in uses}


def _uses(machines: MachineFiles, assets: Assets, chart: Chart) -> Iterator[CheckContext]:
    unreadable = {*(each.file for each in machines.problems), *(each.file for each in machines.faulty)}
    for state, call in chart.calls():
        if isinstance(call.value, GameVerb):
            yield CheckContext(assets, machines.performances, machines.charts, unreadable, chart, state, call)


def _played_by(use: CheckContext) -> list[Interaction | None]:
    if not isinstance(verb := use.call.value, Perform):
        return []
    return [use.performances.get((model, n)) for model in verb.apparatus_models(use) for n in verb.names]


def _unknown_steps(chart: Chart, played: list[Interaction | None]) -> Iterator[Problem]:
    if not played or not all(played):
        return
    events = [STEP_EVENT + step.name for each in played if each for step in each.steps]
    for state in chart.states.values():
        for pattern, choice in ((each, choice) for on, choice in state.on for each in on):
            if pattern.startswith(STEP_EVENT) and not any(matches((pattern,), event) for event in events):
                location = choice[0].location if choice else state.location
                message = f"nothing causes the event '{pattern}'. {suggestion(pattern, events)}"
                yield location.problem("never-sent", message, "warning")
