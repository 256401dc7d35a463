"""`fabrik diagram`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import monotonic

from fabrik.charts.chart import Chart
from fabrik.charts.drawing import export
from fabrik.charts.drawing.dot import Marks
from fabrik.charts.drawing.export import Diagram
from fabrik.charts.templates import SUFFIXES
from fabrik.cli import CommandError
from fabrik.cli.places import content_folder
from fabrik.content.interactions import is_interaction, read_interaction
from fabrik.decoding import composed
from fabrik.game.checking import Findings, timed
from fabrik.game.folder import Machines, content_around, runs_alone
from fabrik.game.steps import chart_of
from fabrik.problems import ContentError, suggestion
from fabrik.textfiles import write_atomically


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("names", metavar="MACHINE|FILE", nargs="*", help="by default all, with an index page")
    parser.add_argument("--format", choices=list(export.SUFFIXES), default="svg")
    parser.add_argument(
        "-o", "--output", type=Path, default=Path("diagrams"), metavar="DIR", help="by default, diagrams"
    )
    parser.add_argument(
        "--soft-lock", action="store_true", help="prove each, and draw the way into a soft-lock in red"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if those in DIR are stale"
    )


def run(arguments: Namespace) -> int:
    charts, folder = _charts(arguments), arguments.output
    diagrams = [
        diagram
        for chart in charts
        for diagram in export.diagrams_of(
            chart, arguments.format, _soft_locks(chart) if arguments.soft_lock else None
        )
    ]
    if not arguments.names:
        diagrams.insert(0, export.overview_of(charts, arguments.format))
        diagrams.append(export.index_of(diagrams))
    names = [diagram.file_name for diagram in diagrams]
    if twice := [name for name in dict.fromkeys(names) if names.count(name) > 1]:
        raise CommandError(
            f"two diagrams would both be {twice[0]}. Rename a machine, or draw them into two folders."
        )
    # What was drawn for a state or a machine that is gone.
    ours = (
        file for file in sorted(folder.glob(f"*{export.SUFFIXES[arguments.format]}")) if export.is_ours(file)
    )
    machines = {chart.name for chart in charts} | (set() if arguments.names else export.indexed(folder))
    gone = [file for file in ours if composed(file.name) not in names and _machine_of(file) in machines]
    stale = [diagram for diagram in diagrams if not diagram.is_in(folder)]
    return _report(stale, gone, folder) if arguments.check else _write(diagrams, stale, gone, folder)


def _machine_of(file: Path) -> str:
    return composed(file.name).partition(".")[0]


def _report(stale: list[Diagram], gone: list[Path], folder: Path) -> int:
    for file in (*(folder / diagram.file_name for diagram in stale), *gone):
        state = "left over" if file in gone else "stale" if file.exists() else "missing"
        print(f"{file} is {state}. Run the same command without --check.", file=sys.stderr)
    if not stale and not gone:
        print(f"The diagrams in {folder} are current.")
    return 1 if stale or gone else 0


def _write(diagrams: list[Diagram], stale: list[Diagram], gone: list[Path], folder: Path) -> int:
    for file in (folder / diagram.file_name for diagram in stale):
        if file.name == export.INDEX and file.exists() and not export.is_ours(file):
            raise CommandError(
                f"{file} is not an index of diagrams. Move it, or choose another folder with -o."
            )
    for diagram in stale:
        write_atomically(folder / diagram.file_name, diagram.data())
    for file in gone:
        file.unlink()
    for diagram in diagrams:
        print(folder / diagram.file_name)
    return 0


def _soft_locks(chart: Chart) -> Marks | None:
    findings = Findings(timed(monotonic))
    findings.check_file(chart.file)
    mine = (
        each for each in findings.problems if each.machine and each.machine.resolve() == chart.file.resolve()
    )
    traces = [each.trace or () for each in mine if each.code == "soft-lock"]
    return export.marks_of(chart, traces) if traces else None


def _charts(arguments: Namespace) -> list[Chart]:
    """A template stands for the machines that use it."""
    alone, charts = Machines(), list[Chart]()
    for name in arguments.names or [None]:
        if name and is_interaction(Path(name)):
            charts.append(chart_of(read_interaction(Path(name))))
            continue
        file = Path(name) if name and Path(name).suffix.lower() in SUFFIXES else None
        folder = content_around(file.absolute().parent) if file else content_folder(arguments)
        if file and (runs_alone(file) or not folder):
            charts += filter(None, [alone.read(file)])
            continue
        machines = Machines.of(folder or content_folder(arguments))
        wanted = name and composed(file.stem if file else name)
        known = {
            chart: [chart.name, *(composed(each.stem) for each in chart.templates)]
            for chart in machines.charts
        }
        found = [chart for chart, names in known.items() if not wanted or wanted in names]
        if machines.problems and (not wanted or not found or machines.faulty.intersection(found)):
            raise ContentError(machines.problems)
        if not found:
            fix = suggestion(wanted or "", (each for names in known.values() for each in names))
            raise CommandError(f"there is no machine '{wanted}'. {fix}")
        charts += found
    if alone.problems:
        raise ContentError(alone.problems)
    return list({chart.file.resolve(): chart for chart in charts}.values())
