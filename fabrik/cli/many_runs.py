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
from pathlib import Path
from time import perf_counter
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from fabrik.cli import game_options, simulation, tell
from fabrik.game.autoplay.coverage import Coverage
from fabrik.game.autoplay.stopwatch import in_words, summed
from fabrik.game.content import Content
from fabrik.game.recording.recording_file import SUFFIX
from fabrik.problems import ContentError
from fabrik.user_folder import home, unused

RunReport = dict[str, Any]

_loaded: list[Content] = []  # once in each process


def sweep(arguments: Namespace) -> int:
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    if arguments.record:
        files = (_recording_of(arguments.record, seed) for seed in seeds)
        simulation.check_files(list(map(game_options.recording_to, files)), arguments)
    _loaded[:] = [game_options.content_of(arguments)]
    simulation.start_run(_loaded[0], arguments, arguments.seed)  # so that a wrong --at or --load is told once
    reports: list[RunReport] = []
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    progress = Progress(*columns, console=Console(file=sys.__stderr__))
    with _reports(arguments, seeds) as coming, progress:
        for report in progress.track(coming, arguments.runs, description="Playing"):
            reports.append(report)
            if report["failure"]:
                where = f" Its recording is {report['recording']}." if report["recording"] else ""
                tell(f"seed {report['seed']}: {report['failure']}{where}")

    reports.sort(key=lambda report: report["seed"])
    missed = [report.pop("unvisited") for report in reports]
    never = {
        kind: [name for name in names if all(name in each[kind] for each in missed)]
        for kind, names in missed[0].items()
    }
    finished = sum(report["finished"] for report in reports)
    if arguments.json:
        whole = {"finished": finished == len(reports), "runs": reports, "never_visited": never}
        print(json.dumps(whole | summed(reports)))
    else:
        for kind, names in never.items():
            print(f"{len(names)} {kind} were never visited{':' if names else '.'}", *names, sep="\n  ")
        print(f"On average, {in_words(summed(reports), len(reports))}")
        times = sorted(report["game_seconds"] for report in reports)
        span = f"{times[0]:.0f} to {times[-1]:.0f} s"
        print(f"{finished} of {len(reports)} runs finished, after {span} of play.")
    return int(any(report["failure"] for report in reports))


def _recording_of(file: Path, seed: int) -> Path:
    return file.parent / f"{file.stem}-{seed}{file.suffix}"


@contextmanager
def _reports(arguments: Namespace, seeds: range) -> Iterator[Iterator[RunReport]]:
    play = partial(_play, arguments)
    jobs = min(arguments.jobs or os.cpu_count() or 1, arguments.runs)
    if jobs == 1:
        yield map(play, seeds)
        return
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:  # Ctrl-C is for this process
        yield pool.imap_unordered(play, seeds)


def _play(arguments: Namespace, seed: int) -> RunReport:
    _loaded[:] = _loaded or [game_options.content_of(arguments)]
    began, crashed = perf_counter(), False
    playing, recorder = simulation.start_run(_loaded[0], arguments, seed)
    coverage, file = Coverage(playing.game), None
    try:
        failure = None if simulation.play_out(playing, arguments) else simulation.stuck_message(playing.game)
    except Exception as error:  # one run's crash must not lose the others
        failure, crashed = f"{type(error).__name__}: {error}", True
    if arguments.record:
        file = _recording_of(arguments.record, seed)
    elif failure:
        file = unused(home() / "failures", f"seed-{seed}", SUFFIX)
    try:
        if file:
            recorder.write(file, crashed=crashed)
    except ContentError as error:
        failure, file = f"{failure or ''} {error}".strip(), None
    if crashed:
        playing.game.restore(recorder.checkpoint)
        playing.timed()  # afresh, since the ticks after the checkpoint are no longer the game's
    report = simulation.report_of(playing, perf_counter() - began)
    extra = {"seed": seed, "failure": failure, "recording": file and str(file)}
    return report | extra | {"unvisited": coverage.unvisited()}
