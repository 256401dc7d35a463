"""`fabrik simulate`"""

import json
import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from time import perf_counter

from fabrik.cli import CommandError, crashes, starting
from fabrik.cli.report import print_steps, report_of
from fabrik.game import saves
from fabrik.game.autoplay.run import PATIENCE, STYLES, Run
from fabrik.game.content import Content
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.game.replaying import Recorder


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="shuffles the case, and sets the bot's pace"
    )
    parser.add_argument("--style", choices=list(STYLES), default="direct", help="how carefully the bot plays")
    starting.add_faults(parser)
    starting.add_at(parser)
    parser.add_argument("--stop-at", type=starting.seconds, metavar="SECONDS", help="on the game's clock")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write a snapshot where the run stops")
    parser.add_argument("--load", type=Path, metavar="FILE", help="go on from a snapshot")
    starting.add_record(parser)
    parser.add_argument("--frames", type=Path, metavar="DIR", help="also draw a PNG of each step")
    parser.add_argument("--runs", type=_count, metavar="N", help="play this many seeds, from --seed on")
    parser.add_argument("--jobs", type=_count, metavar="N", help="runs at once; by default, one a core")
    starting.add_language(parser)
    starting.add_graphics(parser, "high")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"'{text}' is not a whole number, 1 or more")
    return int(text)


def run(arguments: Namespace) -> int:
    if arguments.runs:
        from fabrik.cli.sweeping import sweep

        if arguments.save or arguments.frames:
            raise CommandError("--save and --frames are for a single run. Leave out --runs.", 2)
        return sweep(arguments)
    content = starting.content_of(arguments)
    began = perf_counter()
    playing, recorder = begun(content, arguments, arguments.seed)
    with crashes.reporting(recorder), starting.recorded(recorder, arguments.record):
        went_on = play_out(playing, arguments)
        wall_seconds, game = perf_counter() - began, playing.game

    if arguments.save:
        saves.save(game, arguments.save)
    if arguments.frames:
        from fabrik.cli.frames import draw_steps

        # Played again, so that drawing does not count in the run's time, and the progress bar has an end.
        again = GameManager(game.content)
        again.restore(recorder.recording.start)
        rerun = Run(again, starting.faults_of(arguments, arguments.seed), arguments.style)
        draw_steps(rerun, game.world.tick, arguments.frames, arguments.lang, arguments.graphics)
    if arguments.json:
        print(json.dumps(report_of(playing, wall_seconds)))
    else:
        print_steps(playing, wall_seconds)
    if not went_on:
        raise CommandError(stuck(game))
    return 0


def begun(content: Content, arguments: Namespace, seed: int) -> tuple[Run, Recorder]:
    """A run that has come to where `--load` and `--at` say."""
    game = GameManager(content, 0 if arguments.at else seed)
    for detour in saves.load(game, arguments.load) if arguments.load else ():
        starting.tell(f"fabrik: {detour}")
    playing = Run(game, starting.faults_of(arguments, seed))
    starting.play_to(playing, arguments.at)
    playing.restyle(arguments.style, game.world.seed if arguments.load and not arguments.runs else seed)
    playing.recorder = Recorder(game)
    return playing, playing.recorder


def play_out(playing: Run, arguments: Namespace) -> bool:
    """Returns whether the run finished, or came to `--stop-at`."""
    last = math.inf if arguments.stop_at is None else arguments.stop_at * TICKS_PER_SECOND - 1e-6
    return playing.until(lambda: playing.game.world.tick >= last) or playing.game.finished


def stuck(game: GameManager) -> str:
    return (
        f"autoplay is stuck in {starting.whereabouts(game)}, with nothing new in {PATIENCE} s. "
        "Check that this step has a way out, and an objective or a prompt that shows it."
    )
