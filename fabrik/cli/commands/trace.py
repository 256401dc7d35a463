"""`fabrik trace`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from attrs import asdict

from fabrik.charts import load_chart
from fabrik.charts.trace import TraceEntry, trace, wait_of
from fabrik.cli import CommandError
from fabrik.game.verb_registry import verb_modules
from fabrik.problems import escape_controls


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a machine's YAML file")
    parser.add_argument("steps", metavar="STEP", nargs="*", default=[], help="an event, or +SECONDS")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: Namespace) -> int:
    try:
        for step in arguments.steps:
            wait_of(step)
    except ValueError as error:
        raise CommandError(f"{error}.", status=2) from None
    file = arguments.file
    if arguments.content and not file.exists():
        file = Path(arguments.content, file)
    steps = trace(load_chart(file, idle=verb_modules()), arguments.steps)
    if arguments.json:
        print(json.dumps({"steps": [asdict(step) for step in steps]}))
    else:
        _print(steps)
    return 0


def _print(steps: list[TraceEntry]) -> None:
    width = max(len(step.step or "(start)") for step in steps)
    for step in steps:
        values = (f"  {name}={json.dumps(value, ensure_ascii=False)}" for name, value in step.vars.items())
        print(f"{step.step or '(start)':{width}}  {', '.join(step.active)}{''.join(values)}")
        for text in step.log:
            print(f"{'':{width}}    log: {escape_controls(text)}")
