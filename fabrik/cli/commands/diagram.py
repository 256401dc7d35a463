"""`fabrik diagram`"""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import monotonic

from fabrik.authoring.check import Findings, timed
from fabrik.authoring.device_diagram import flow_diagram
from fabrik.authoring.error_marks import marks_of, problems_around
from fabrik.charts.chart import Chart
from fabrik.charts.drawing import export
from fabrik.charts.drawing.dot import Marks
from fabrik.charts.drawing.export import Diagram
from fabrik.charts.proof.verdict import prove
from fabrik.cli import CommandError, tell
from fabrik.cli.diagram_sources import DiagramSources
from fabrik.cli.overwrite_guard import OutputFile, add_force, check_outputs, hash_of, identity_of
from fabrik.paths import folded
from fabrik.text_encoding import composed
from fabrik.textfiles import read_text, remove, write_together

_PRINTED = Path("-")
_FORMATS = {suffix: kind for kind, suffix in export.SUFFIXES.items()}


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("names", metavar="MACHINE|FILE|DIR", nargs="*", help="by default all the game's, with an index page")
    add("--format", choices=list(export.SUFFIXES), help="by default svg, or as -o ends")
    about = "by default, diagrams. A file, or - for standard output, gets one machine whole"
    add("-o", "--output", default="diagrams", metavar="DIR|FILE", help=about)
    add("--whole", action="store_true", help="one diagram for each machine, however large")
    add("--own-verbs", action="store_true", help="draw any word as a verb, for another program's machine")
    add("--soft-lock", action="store_true", help="prove them, and draw the way into each error in red")
    add("--check", action="store_true", help="write nothing, and fail if a diagram is stale")
    add_force(parser)


def run(arguments: Namespace) -> int:
    sources, is_one_file = DiagramSources(arguments), _is_one_file(arguments.output)
    charts = sources.charts()
    marks = _error_marks(charts, arguments) if arguments.soft_lock else {}
    if is_one_file:
        return _as_one_file(charts, marks, arguments)
    kind, diagrams = arguments.format or "svg", list[Diagram]()
    for chart in charts:
        diagrams += export.diagrams_of(chart, kind, marks.get(chart), whole=arguments.whole)
        diagrams += [flow_diagram(sources.devices[chart], kind)] if chart in sources.devices else []
    if sources.is_a_set:
        diagrams.insert(0, export.overview_of(charts, kind, sources.performed, sources.started))
        diagrams.append(export.index_of(diagrams))
    folder, names = Path(arguments.output), [diagram.file_name for diagram in diagrams]
    if twice := [name for name in dict.fromkeys(names) if names.count(name) > 1]:
        fix = "Rename a machine, or draw them into two folders."
        raise CommandError(f"two diagrams would both be {twice[0]}. {fix}")
    files = {_output(folder / each.file_name, each, named=False): each for each in diagrams}
    return _finish(files, _left_over(list(files), charts, sources.is_a_set), charts, arguments)


def _is_one_file(written: str) -> bool:
    """A suffix makes it a file, unless it is a folder already, ends in a slash, or is only a number."""
    path = Path(written)
    if path == _PRINTED:
        return True
    if written.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112  # which never raises
        return False
    if path.suffix.lower() in _FORMATS:
        return True
    if any(map(str.isalpha, path.suffix)) or os.path.exists(path):  # noqa: PTH110
        fix = f"End a file's name in {', '.join(_FORMATS)}, or a new folder's in a slash."
        raise CommandError(f"-o {written} is neither a folder nor a format that can be drawn. {fix}", 2)
    return False


def _as_one_file(charts: list[Chart], marks: dict[Chart, Marks], arguments: Namespace) -> int:
    file, chart = Path(arguments.output), charts[0]
    kind = _FORMATS.get(file.suffix.lower(), arguments.format or "svg")
    if len(charts) > 1:
        fix = "Name one, or a folder for -o."
        raise CommandError(f"-o {file} holds one machine, not {len(charts)}. {fix}", 2)
    if arguments.format not in (None, kind):
        raise CommandError(f"{file} is no name for {arguments.format}. Change it, or leave out --format.", 2)
    (diagram,) = export.diagrams_of(chart, kind, marks.get(chart), whole=True)
    output = _output(file, diagram, named=True)
    if file != _PRINTED:
        return _finish({output: diagram}, [], charts, arguments)
    if arguments.check:
        raise CommandError("--check needs a file or a folder for -o.", 2)
    sys.stdout.buffer.write(output.stamped(diagram.data()))
    return 0


def _output(file: Path, diagram: Diagram, *, named: bool) -> OutputFile:
    name, source = _hash_of_name(diagram.file_name), hash_of(diagram.source.encode())
    return OutputFile(file, diagram.kind, "diagram", name, source, named)


def _hash_of_name(name: str) -> str:
    return hash_of(folded(name).encode(errors="replace"))


def _left_over(outputs: list[OutputFile], charts: list[Chart], is_a_set: bool) -> list[OutputFile]:
    """What was drawn for a state or a machine that is gone, and still has the name that it was given."""
    folder, kind = outputs[0].file.parent, outputs[0].kind
    index = OutputFile(folder / export.INDEX, "index", "diagram")
    listed = export.indexed(read_text(index.file)) if index.found()[1] else []
    machines = {name.partition(".")[0] for name in [chart.name for chart in charts] + listed * is_a_set}
    current, left = {identity_of(each.file) for each in outputs}, []
    for file in sorted(folder.glob(f"*{export.SUFFIXES[kind]}")):
        name = composed(file.stem)
        if name.partition(".")[0] not in machines or file.is_symlink() or identity_of(file) in current:
            continue
        output = OutputFile(file, kind, "diagram", _hash_of_name(file.name), named=False)
        found, _ = output.found()
        if found and (found.name == output.name if found.name else name in listed):
            left.append(output)
    return left


def _finish(
    files: dict[OutputFile, Diagram], gone: list[OutputFile], charts: list[Chart], arguments: Namespace
) -> int:
    if arguments.check:
        return _report(list(files), gone, Path(arguments.output))
    inputs = [file for chart in charts for file in (chart.file, *chart.templates)]
    drawn = {output: output.stamped(diagram.data()) for output, diagram in files.items()}
    changed = {output: data for output, data in drawn.items() if not _holds(output.file, data)}
    check_outputs([*changed, *gone], force=arguments.force, inputs=inputs)
    write_together({output.file: data for output, data in changed.items()})
    for output in gone:
        remove(output.file)
    print(*(output.file for output in files), sep="\n")
    return 0


def _holds(file: Path, data: bytes) -> bool:
    """With either line end, so that a checkout on Windows is left as it is."""
    sizes = len(data), len(data) + data.count(b"\n")
    if not file.is_file() or file.stat().st_size not in sizes:
        return False
    return file.read_bytes() in (data, data.replace(b"\n", b"\r\n"))


def _report(outputs: list[OutputFile], gone: list[OutputFile], place: Path) -> int:
    def is_current(output: OutputFile) -> bool:
        found, unchanged = output.found()
        return bool(found and unchanged and found.source == output.source)

    faulty = [*(each for each in outputs if not is_current(each)), *gone]
    for output in faulty:
        state = "left over" if output in gone else "stale" if output.file.exists() else "missing"
        fix = "Run the same command without --check."
        if objection := output.objection():
            fix = f"It {objection}. Move it, or give it up with --force in place of --check."
        tell(f"{output.file} is {state}. {fix}")
    if not faulty:
        print(f"{place} is current." if outputs[0].named else f"The diagrams in {place} are current.")
    return 1 if faulty else 0


def _error_marks(charts: list[Chart], arguments: Namespace) -> dict[Chart, Marks]:
    findings = Findings(timed(monotonic))
    if arguments.own_verbs:
        problems = [each for chart in charts for each in prove(chart, findings.new_limit()).problems]
    else:
        problems = problems_around(charts, findings)
    marks = marks_of(charts, problems)
    for chart, each in marks.items():
        ends = ", ".join(sorted(state.path for state in each.states))
        tell(
            f"In {chart.name}, the red way ends in {ends}."
            if ends
            else f"The red way passes through {chart.name}."
        )
    if not marks:
        where = f"in {charts[0].name}" if len(charts) == 1 else "in these machines"
        tell(f"No soft-lock was found {where}, nor a broken rule or an endless loop.")
        if any(each.severity == "error" for each in problems):
            tell("There are other errors, which `fabrik check` lists.")
    return marks
