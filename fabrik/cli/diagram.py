"""`fabrik diagram`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import monotonic

from fabrik.charts.chart import Chart
from fabrik.charts.drawing import export
from fabrik.charts.drawing.dot import Marks
from fabrik.charts.drawing.export import Diagram
from fabrik.charts.proof.verdict import prove
from fabrik.cli import CommandError
from fabrik.cli.drawn import Drawn
from fabrik.decoding import composed
from fabrik.game.checking import Findings, timed
from fabrik.textfiles import write_atomically

_PRINTED = Path("-")
_FORMATS = {suffix: kind for kind, suffix in export.SUFFIXES.items()}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "names", metavar="MACHINE|FILE|DIR", nargs="*", help="by default all the game's, with an index page"
    )
    parser.add_argument("--format", choices=list(export.SUFFIXES), help="by default svg, or as -o ends")
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("diagrams"),
        metavar="DIR|FILE",
        help="by default, diagrams. A file, or - for standard output, gets one machine whole",
    )
    parser.add_argument("--whole", action="store_true", help="one diagram for each machine, however large")
    parser.add_argument(
        "--own-verbs", action="store_true", help="draw any word as a verb, for another program's machine"
    )
    parser.add_argument(
        "--soft-lock", action="store_true", help="prove each, and draw the way into a soft-lock in red"
    )
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a diagram is stale")


def run(arguments: Namespace) -> int:
    drawn, output = Drawn(arguments), arguments.output
    charts = drawn.charts()
    marks = {chart: _soft_locks(chart, arguments) for chart in charts} if arguments.soft_lock else {}
    if output == _PRINTED or (output.suffix.lower() in _FORMATS and not output.is_dir()):
        return _as_one_file(charts, marks, arguments)
    kind = arguments.format or "svg"
    diagrams = [
        diagram
        for chart in charts
        for diagram in export.diagrams_of(chart, kind, marks.get(chart), whole=arguments.whole)
    ]
    if drawn.is_a_set:
        diagrams.insert(0, export.overview_of(charts, kind, drawn.performed))
        diagrams.append(export.index_of(diagrams))
    return _as_a_folder(diagrams, charts, drawn.is_a_set, arguments)


def _as_one_file(charts: list[Chart], marks: dict[Chart, Marks | None], arguments: Namespace) -> int:
    file, chart = arguments.output, charts[0]
    kind = _FORMATS.get(file.suffix.lower(), arguments.format or "svg")
    if len(charts) > 1:
        raise CommandError(
            f"-o {file} holds one machine, not {len(charts)}. Name one, or a folder for -o.", 2
        )
    if arguments.format not in (None, kind):
        raise CommandError(f"{file} is no name for {arguments.format}. Change it, or leave out --format.", 2)
    (diagram,) = export.diagrams_of(chart, kind, marks.get(chart), whole=True)
    if file != _PRINTED:
        return _report({file: diagram}, [], file) if arguments.check else _write({file: diagram}, [])
    if arguments.check:
        raise CommandError("--check needs a file or a folder for -o.", 2)
    sys.stdout.buffer.write(diagram.data())
    return 0


def _as_a_folder(diagrams: list[Diagram], charts: list[Chart], is_a_set: bool, arguments: Namespace) -> int:
    folder, suffix = arguments.output, export.SUFFIXES[diagrams[0].kind]
    names = [diagram.file_name for diagram in diagrams]
    if twice := [name for name in dict.fromkeys(names) if names.count(name) > 1]:
        raise CommandError(
            f"two diagrams would both be {twice[0]}. Rename a machine, or draw them into two folders."
        )
    # What was drawn for a state or a machine that is gone.
    ours = filter(export.is_ours, sorted(folder.glob(f"*{suffix}")))
    machines = {chart.name for chart in charts} | (export.indexed(folder) if is_a_set else set())
    gone = [file for file in ours if composed(file.name) not in names and _machine_of(file) in machines]
    files = {folder / diagram.file_name: diagram for diagram in diagrams}
    return _report(files, gone, folder) if arguments.check else _write(files, gone)


def _machine_of(file: Path) -> str:
    return composed(file.name).partition(".")[0]


def _report(files: dict[Path, Diagram], gone: list[Path], output: Path) -> int:
    stale = [file for file, diagram in files.items() if not diagram.is_at(file)]
    for file in (*stale, *gone):
        state = "left over" if file in gone else "stale" if file.exists() else "missing"
        print(f"{file} is {state}. Run the same command without --check.", file=sys.stderr)
    if not stale and not gone:
        print(f"{output} is current." if output in files else f"The diagrams in {output} are current.")
    return 1 if stale or gone else 0


def _write(files: dict[Path, Diagram], gone: list[Path]) -> int:
    for file in files:
        if file.name == export.INDEX and file.exists() and not export.is_ours(file):
            raise CommandError(
                f"{file} is not an index of diagrams. Move it, or choose another folder with -o."
            )
    for file, diagram in files.items():
        if not diagram.is_at(file):
            write_atomically(file, diagram.data())
    for file in gone:
        file.unlink()
    for file in files:
        print(file)
    return 0


def _soft_locks(chart: Chart, arguments: Namespace) -> Marks | None:
    findings = Findings(timed(monotonic))
    if arguments.own_verbs:
        findings.problems += prove(chart, findings.new_limit()).problems
    else:
        findings.check_file(chart.file)
    mine = (
        each for each in findings.problems if each.machine and each.machine.resolve() == chart.file.resolve()
    )
    traces = [each.trace or () for each in mine if each.code == "soft-lock"]
    if not traces:
        print(f"No soft-lock was found in {chart.name}.", file=sys.stderr)
        return None
    marks = export.marks_of(chart, traces)
    ends = ", ".join(sorted(state.path for state in marks.states))
    print(f"In {chart.name}, the red way ends in {ends}.", file=sys.stderr)
    return marks
