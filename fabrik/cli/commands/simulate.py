"""`fabrik simulate`"""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from time import perf_counter

from fabrik.cli import CommandError, crash_report, game_options, tell
from fabrik.cli.overwrite_guard import OutputFile
from fabrik.cli.simulation import (
    check_files,
    play_out,
    print_steps,
    report_of,
    save_of,
    start_run,
    stuck_message,
)
from fabrik.game.autoplay.run import STYLES, Run
from fabrik.game.manager import GameManager


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, default=0, metavar="N", help="shuffles the case, and sets the bot's pace")
    add("--style", choices=list(STYLES), default="direct", help="how carefully the bot plays")
    game_options.add_faults(parser)
    game_options.add_at(parser)
    add("--stop-at", type=game_options.seconds, metavar="SECONDS", help="on the game's clock")
    add("--save", type=Path, metavar="FILE", help="write a snapshot where the run stops")
    add("--load", type=Path, metavar="FILE", help="go on from a snapshot")
    game_options.add_record(parser)
    add("--frames", type=Path, metavar="DIR", help="also draw a PNG of each step")
    add("--runs", type=_count, metavar="N", help="play this many seeds, from --seed on")
    add("--jobs", type=_count, metavar="N", help="runs at once; by default, one a core")
    game_options.add_language(parser)
    game_options.add_graphics(parser, "high")
    add("--json", action="store_true", help="print one JSON document")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"'{text}' is not a whole number, 1 or more")
    return int(text)


def run(arguments: Namespace) -> int:
    if arguments.runs:
        from fabrik.cli.many_runs import sweep

        if arguments.save or arguments.frames:
            raise CommandError("--save and --frames are for a single run. Leave out --runs.", 2)
        return sweep(arguments)
    save = OutputFile(arguments.save, "json", "simulate") if arguments.save else None
    outputs = list(filter(None, [save, arguments.record and game_options.recording_to(arguments.record)]))
    check_files(outputs, arguments)
    content = game_options.content_of(arguments)
    began = perf_counter()
    playing, recorder = start_run(content, arguments, arguments.seed)
    with crash_report.reporting(recorder), game_options.recorded(recorder, arguments):
        start = playing.game.snapshot() if arguments.frames else {}
        went_on = play_out(playing, arguments)
        wall_seconds, game = perf_counter() - began, playing.game
        if arguments.frames:
            from fabrik.cli.run_screenshots import choose_frames, draw_frames

            # Played again, so that choosing pictures does not count in the run's time.
            again = GameManager(game.content)
            again.restore(start)
            rerun = Run(again, game_options.faults_of(arguments, arguments.seed), arguments.style)
            frames = choose_frames(rerun, game.world.tick, arguments.frames)
            check_files([*outputs, *frames], arguments)

    if save:
        save.write(save_of(playing))
    if arguments.frames:
        draw_frames(game.content, frames, arguments.lang, arguments.graphics)
        tell(f"Drew {len(frames)} frames in {arguments.frames}.")
    if arguments.json:
        print(json.dumps(report_of(playing, wall_seconds)))
    else:
        print_steps(playing, wall_seconds)
    if not went_on:
        raise CommandError(stuck_message(game))
    return 0
