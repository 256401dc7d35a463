"""Where all the machines of a game are after each step of a trace."""

from collections.abc import Mapping

from attrs import frozen

from fabrik.charts.chart import Chart
from fabrik.charts.machine import Machine
from fabrik.charts.trace import StepLog, TraceEntry
from fabrik.charts.yaml.nodes import Value
from fabrik.game.dry_run import DryRun
from fabrik.game.narrative.missions import under_way
from fabrik.game.running_machines import STORY


@frozen
class MachineEntry:
    active: tuple[str, ...]
    vars: dict[str, Value]
    log: tuple[str, ...]
    paused: bool


@frozen
class GameEntry(TraceEntry):
    """The story's entry, with the rest of the game."""

    facts: dict[str, Value]
    machines: dict[str, MachineEntry]  # the missions and jobs that have moved or are under way


def trace_game(story_and_missions: Mapping[str, Chart], steps: list[str]) -> list[GameEntry]:
    heard = StepLog(story_and_missions[STORY])
    run, moved, traced = DryRun(story_and_missions, heard.add), set[str](), []

    def entry_of(machine: Machine) -> MachineEntry:
        paused = run.machines.is_paused(machine.name)
        return MachineEntry(machine.active, dict(machine.vars), heard.texts(machine.name), paused)

    for step in (None, *steps):
        if step is not None:
            run.take(step)
        moved |= {each.machine for each in heard.steps if each.kind != "ignored"}
        moved |= {machine.name for machine in under_way(run.machines)}
        others = {each.name: entry_of(each) for each in run.machines if each.name in moved}
        story, facts = others.pop(STORY), dict(run.facts.values)
        traced.append(GameEntry(step, story.active, facts | story.vars, story.log, facts, others))
        heard.steps.clear()
    return traced
