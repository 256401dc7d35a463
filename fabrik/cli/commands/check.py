"""`fabrik check`"""

import json
import re
import shlex
import textwrap
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from time import monotonic

from fabrik.authoring.check import Findings, timed
from fabrik.charts.loading.templates import SUFFIXES
from fabrik.charts.proof.search import Limit
from fabrik.cli import CommandError, tell
from fabrik.cli.find_content import content_folder
from fabrik.content.assets import map_in
from fabrik.content.interactions import is_interaction
from fabrik.game.content_folder import content_around, machine_files
from fabrik.game.proof.verdict import GameVerdict
from fabrik.paths import folded, is_content
from fabrik.problems import ContentError, Problem, escape_controls, merged_problems, short_path
from fabrik.textfiles import read_text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="*", type=Path, help="a content folder, or files")
    parser.add_argument("--limit", type=int, metavar="N", help="walk up to N situations, for however long")
    parser.add_argument("--every-line", action="store_true", help="check lines that nothing speaks yet, too")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: Namespace) -> int:
    findings = Findings(timed(monotonic) if arguments.limit is None else lambda: Limit(arguments.limit))
    findings.every_line = arguments.every_line
    for path in arguments.paths or [content_folder(arguments)]:
        _check(path, findings)
    problems = merged_problems(findings.problems)
    machines = {chart.file.resolve(): (chart, count) for chart, count in findings.situations.items()}.values()
    if arguments.json:
        each = [{"name": c.name, "file": short_path(c.file), "situations": count} for c, count in machines]
        proven = [
            {"goal": game.goal, "jobs": game.jobs, "rules": game.rules}
            for game in findings.games
            if findings.ok
        ]
        found = {"ok": findings.ok, "problems": list(map(_as_json, problems))}
        fair = {device.name: list(device.faults) for device in findings.devices if findings.ok}
        print(json.dumps(found | {"machines": each, "proven": proven} | ({"devices": fair} if fair else {})))
    else:
        for problem in problems:
            tell(explained(problem))
        errors = sum(problem.severity == "error" for problem in problems)
        counts = f"{_counted(errors, 'error')}, {_counted(len(problems) - errors, 'warning')}"
        situations = sum(count for _, count in machines)
        walked = f"{_counted(len(machines), 'machine')} and {_counted(situations, 'situation')}"
        if findings.devices and not machines:
            walked = _counted(len(findings.devices), "device")
        is_proven = findings.ok and (machines or findings.devices)
        print(f"{'Proven' if is_proven else 'Checked'}: {walked}, with {counts}.")
        for game in findings.games if findings.ok else ():
            print(_claim(game))
        for device in findings.devices if findings.ok else ():
            claim = f"Each fault of the device {device.name} can be told and mended, of {len(device.faults)}."
            print(escape_controls(claim))
    return 0 if findings.ok else 1


def _claim(game: GameVerdict) -> str:
    jobs = f", and finish each job that is open, of {len(game.jobs):,}" * bool(game.jobs)
    rules = f" No rule is ever broken, of {game.rules:,}." * bool(game.rules)
    return escape_controls(
        f"From wherever the whole game can get to, a player can reach {game.goal}{jobs}.{rules}"
    )


def _check(path: Path, findings: Findings) -> None:
    if is_content(path):
        findings.check_content(path)
    elif folded(path.absolute().name) == "machines" and is_content(path.absolute().parent):
        findings.check_content(path.absolute().parent)
    elif path.is_dir() and (files := machine_files(path)):
        findings.check_machines(files)
    elif map_in(path).is_file():
        findings.check_assets(map_in(path))
    elif path.is_dir():
        raise CommandError(f"{path} holds no machine and no map.json. Name a content folder, or YAML files.")
    elif path.suffix.lower() in SUFFIXES or is_interaction(path):
        findings.check_file(path)
    else:
        from fabrik.authoring.inspection import inspect

        try:
            inspect(path, findings.problems.append)
        except ContentError as error:
            findings.problems += error.problems


def _as_json(problem: Problem) -> dict[str, object]:
    return {
        "severity": problem.severity,
        "code": problem.code,
        "file": short_path(problem.file),
        "line": problem.line,
        "message": problem.message,
        "trace": problem.trace,
        "game_trace": problem.game_trace,
        "machine_file": problem.machine and short_path(problem.machine),
    }


def explained(problem: Problem) -> str:
    """A problem, with its line of the file and the command that shows it."""
    text = str(problem)
    unquoted = re.sub(r"(?<= )'.{0,80}?'(?!\w)", lambda words: "_" * len(words[0]), text)
    first = text[: len(unquoted.partition(". ")[0])]
    rest = text[len(first) + 2 :]
    lines = [f"{first}." if rest else first]
    lines += textwrap.wrap(rest, 108, break_long_words=False, break_on_hyphens=False)
    with suppress(ContentError, IndexError):
        written = read_text(problem.file).split("\n")[problem.line - 1].rstrip()
        if problem.file.suffix.lower() in (*SUFFIXES, ".json", ".srt", ".vtt") and written:
            shown = "".join(c if c.isprintable() else " " for c in written[:160])
            lines.append(f"{problem.line:>4} | {shown}")
    if problem.trace is not None and problem.machine:
        dashes = ["--"] * any(step.startswith("-") for step in problem.trace)
        command = ["fabrik", "trace", short_path(problem.machine), *dashes, *problem.trace]
        lines.append(f"To see it: {shlex.join(command)}")
    if (
        problem.game_trace
        and problem.machine
        and (folder := content_around(problem.machine.absolute().parent))
    ):
        command = [
            "fabrik",
            "play",
            "--content",
            short_path(folder),
            "--error",
            problem.address,
        ]
        lines.append(f"To watch it: {shlex.join(command)}")
    return "\n  ".join(lines)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
