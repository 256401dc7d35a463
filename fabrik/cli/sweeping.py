"""`simulate --runs`: many seeds, and what none of them came to."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing import Pool
from time import perf_counter
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from fabrik.cli import simulate, starting
from fabrik.cli.report import report_of
from fabrik.game.autoplay.coverage import Coverage
from fabrik.game.content import Content
from fabrik.game.recordings import SUFFIX
from fabrik.home import home, unused
from fabrik.problems import ContentError

Report = dict[str, Any]

_loaded: list[Content] = []  # once in each process


def sweep(arguments: Namespace) -> int:
    _loaded[:] = [starting.content_of(arguments)]
    simulate.begun(_loaded[0], arguments, arguments.seed)  # so that a wrong --at or --load is told once
    reports: list[Report] = []
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with _reports(arguments) as coming, Progress(*columns, console=Console(file=sys.__stderr__)) as progress:
        task = progress.add_task("Playing", total=arguments.runs)
        for report in coming:
            reports.append(report)
            if report["failure"]:
                where = f" Its recording is {report['recording']}." if report["recording"] else ""
                starting.tell(f"seed {report['seed']}: {report['failure']}{where}")
            progress.advance(task)
    reports.sort(key=lambda report: report["seed"])
    missed = [report.pop("unvisited") for report in reports]
    never = {
        kind: [name for name in names if all(name in each[kind] for each in missed)]
        for kind, names in missed[0].items()
    }
    finished = sum(report["finished"] for report in reports)
    if arguments.json:
        print(json.dumps({"finished": finished == len(reports), "runs": reports, "never_visited": never}))
    else:
        for kind, names in never.items():
            print(f"{len(names)} {kind} were never visited{':' if names else '.'}", *names, sep="\n  ")
        times = sorted(report["game_seconds"] for report in reports)
        print(
            f"{finished} of {len(reports)} runs finished, after {times[0]:.0f} to {times[-1]:.0f} s of play."
        )
    return int(any(report["failure"] for report in reports))


@contextmanager
def _reports(arguments: Namespace) -> Iterator[Iterator[Report]]:
    seeds, play = range(arguments.seed, arguments.seed + arguments.runs), partial(_play, arguments)
    jobs = min(arguments.jobs or os.cpu_count() or 1, arguments.runs)
    if jobs == 1:
        yield map(play, seeds)
        return
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:  # Ctrl-C is for this process
        yield pool.imap_unordered(play, seeds)


def _play(arguments: Namespace, seed: int) -> Report:
    _loaded[:] = _loaded or [starting.content_of(arguments)]
    began, crashed = perf_counter(), False
    playing, recorder = simulate.begun(_loaded[0], arguments, seed)
    coverage, file = Coverage(playing.game), None
    try:
        failure = None if simulate.play_out(playing, arguments) else simulate.stuck(playing.game)
    except Exception as error:  # one run's crash must not lose the others
        failure, crashed = f"{type(error).__name__}: {error}", True
    if arguments.record:
        file = arguments.record.with_stem(f"{arguments.record.stem}-{seed}")
    elif failure:
        file = unused(home() / "failures", f"seed-{seed}", SUFFIX)
    try:
        if file:
            recorder.write(file, crashed=crashed)
    except ContentError as error:
        failure, file = f"{failure or ''} {error}".strip(), None
    if crashed:
        playing.game.restore(recorder.checkpoint)
    extra = {
        "seed": seed,
        "failure": failure,
        "recording": file and str(file),
        "unvisited": coverage.unvisited(),
    }
    return report_of(playing, perf_counter() - began) | extra
