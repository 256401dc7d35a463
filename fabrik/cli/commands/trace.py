"""`fabrik trace`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import asdict

from fabrik.charts import load_chart
from fabrik.charts.chart import Chart
from fabrik.charts.loading.loader import is_story, read_chart
from fabrik.charts.trace import TraceEntry, trace, wait_of
from fabrik.charts.yaml.nodes import Value
from fabrik.cli import CommandError, tell
from fabrik.game.verb_registry import verb_modules, vocabulary
from fabrik.paths import is_content, machines_in
from fabrik.problems import ContentError, escape_controls

if TYPE_CHECKING:
    from fabrik.authoring.game_trace import GameEntry


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a machine or a device, or a content folder")
    add("steps", metavar="STEP", nargs="*", default=[], help="an event, MISSION:EVENT, or +SECONDS")
    add("--json", action="store_true", help="print one JSON document")


def run(arguments: Namespace) -> int:
    try:
        for step in arguments.steps:
            wait_of(step)
    except ValueError as error:
        raise CommandError(f"{error}.", status=2) from None
    file = arguments.file
    if arguments.content and not file.exists():
        file = Path(arguments.content, file)
    game = _of_the_game(file, arguments.steps)
    steps: Sequence[TraceEntry] = game or trace(_chart_alone(file), arguments.steps)
    if arguments.json:
        print(json.dumps({"steps": [asdict(step) for step in steps]}))
    else:
        _print(steps, _lines_of_missions(game) if game else [[] for _ in steps])
    return 0


def _of_the_game(file: Path, steps: list[str]) -> list["GameEntry"]:
    """Nothing for a machine that runs alone, which is spared the time that the game takes to import."""
    is_folder = is_content(file)
    folder = file if is_folder else file.absolute().parent.parent
    if not is_folder and not (is_story(file) and machines_in(folder) == file.absolute().parent):
        return []
    from fabrik.authoring.game_trace import trace_game
    from fabrik.game.mission_references import load_story_and_missions

    try:
        charts = load_story_and_missions(folder)
    except ContentError:
        if is_folder:
            raise
        _chart_alone(file)  # whose own problems need no note
        tell("The story runs alone, because the game's machines have errors. `fabrik check` lists them.")
        return []
    return trace_game(charts, steps)


def _chart_alone(file: Path) -> Chart:
    """Verbs are known by name only, unless there are regions, between which outcomes must be told apart."""
    try:
        chart = load_chart(file, idle=verb_modules())
    except ContentError:
        from fabrik.game.device.reader import is_device, read_device
        from fabrik.game.device.statechart import device_chart

        if not is_device(file):
            raise
        return device_chart(read_device(file)).chart
    regions = [state for state in chart.states.values() if state.kind == "parallel"]
    if any(state.activities and any(map(state.is_inside, regions)) for state in chart.states.values()):
        return read_chart(file, vocabulary())[0] or chart
    return chart


def _lines_of_missions(entries: list["GameEntry"]) -> list[list[str]]:
    """For each step, the missions that it changed. The last step has them all."""
    lines, shown = list[list[str]](), dict[str, str]()
    for entry in entries:
        lines.append([])
        for name, each in entry.machines.items():
            line = f"{name}: {', '.join(each.active)}{' (paused)' * each.paused}{_values(each.vars)}"
            if line != shown.get(name) or each.log or entry is entries[-1]:
                lines[-1] += [line, *(f"  log: {text}" for text in each.log)]
            shown[name] = line
    return lines


def _values(values: dict[str, Value]) -> str:
    return "".join(f"  {name}={json.dumps(value, ensure_ascii=False)}" for name, value in values.items())


def _print(steps: Sequence[TraceEntry], below: list[list[str]]) -> None:
    width = max(len(step.step or "(start)") for step in steps)
    for step, lines in zip(steps, below, strict=True):
        print(f"{step.step or '(start)':{width}}  {', '.join(step.active)}{_values(step.vars)}")
        for line in (*(f"log: {text}" for text in step.log), *lines):
            print(f"{'':{width}}    {escape_controls(line)}")
