"""Running one machine alone, step by step."""

from contextlib import suppress

from attrs import Factory, define, frozen

from fabrik.charts import clock
from fabrik.charts.chart import Chart
from fabrik.charts.clock import MAX_SECONDS
from fabrik.charts.machine import Machine, Step
from fabrik.charts.yaml.nodes import Value
from fabrik.problems import ContentError
from fabrik.text_encoding import composed

MAX_STEPS = 100_000  # that one wait may cause


@frozen
class TraceEntry:
    step: str | None  # None for the start
    active: tuple[str, ...]
    vars: dict[str, Value]
    log: tuple[str, ...]


@define
class StepLog:
    """What has happened since the last step of a trace."""

    chart: Chart
    steps: list[Step] = Factory(list)

    def add(self, step: Step) -> None:
        self.steps.append(step)
        if len(self.steps) > MAX_STEPS:
            message = f"timers fire over {MAX_STEPS:,} times in one step. Wait for less at a time."
            raise ContentError([self.chart.root.location.problem("too-large", message)])

    def texts(self, machine: str) -> tuple[str, ...]:
        """What it wrote with `log`."""
        return tuple(
            each.event or "" for each in self.steps if (each.machine, each.kind) == (machine, "logged")
        )


def wait_step(flicks: int) -> str:
    """The `+SECONDS` step that waits for so long."""
    return "+" + f"{clock.seconds(flicks):.9f}".rstrip("0").rstrip(".")


def wait_of(step: str) -> float | None:
    """The seconds of a `+SECONDS` step, or None for an event. Raises `ValueError` for anything else."""
    if not step.startswith("+"):
        if step.split() != [step]:
            raise ValueError(f"'{step}' is not one event. Give each step as an argument of its own")
        return None
    with suppress(ValueError):
        if 0 <= (seconds := float(step[1:])) <= MAX_SECONDS:
            return seconds
    raise ValueError(f"'{step}' is not a wait. Write seconds from 0 to {MAX_SECONDS:,}, such as +2.5")


def take(machine: Machine, step: str | None) -> None:
    """None is the start."""
    if step is None:
        machine.start()
    elif (seconds := wait_of(step)) is None:
        machine.send(event := composed(step), machine.source_of(event))
    else:
        machine.advance(seconds)


def trace(chart: Chart, steps: list[str]) -> list[TraceEntry]:
    heard = StepLog(chart)
    machine = Machine(chart, None, listener=heard.add)
    traced = []
    for step in (None, *steps):
        take(machine, step)
        log = heard.texts(machine.name)
        traced.append(TraceEntry(step, machine.active, machine.facts.values | machine.vars, log))
        heard.steps.clear()
    return traced
