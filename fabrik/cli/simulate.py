"""`fabrik simulate`"""

import json
import math
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import perf_counter

from attrs import asdict

from fabrik.cli import starting
from fabrik.game import saves
from fabrik.game.autoplay.run import PATIENCE, Run
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="shuffles the case, and sets the bot's pace"
    )
    starting.add_faults(parser)
    starting.add_at(parser)
    parser.add_argument("--stop-at", type=starting.seconds, metavar="SECONDS", help="on the game's clock")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write a snapshot where the run stops")
    parser.add_argument("--load", type=Path, metavar="FILE", help="go on from a snapshot")
    parser.add_argument("--frames", type=Path, metavar="DIR", help="also draw a PNG of each step")
    starting.add_language(parser)
    starting.add_graphics(parser, "high")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: Namespace) -> int:
    game = GameManager(starting.content_of(arguments), 0 if arguments.at else arguments.seed)
    if arguments.load:
        saves.load(game, arguments.load)
    playing, began = Run(game, starting.faults_of(arguments, arguments.seed)), perf_counter()
    starting.play_to(playing, arguments.at)
    if arguments.at and not arguments.load:
        playing.reseed(arguments.seed)
    start = game.snapshot()
    last = math.inf if arguments.stop_at is None else arguments.stop_at * TICKS_PER_SECOND - 1e-6
    stopped = playing.until(lambda: game.world.tick >= last)
    wall_seconds = perf_counter() - began

    if arguments.save:
        saves.save(game, arguments.save)
    if arguments.frames:
        from fabrik.cli.frames import draw_steps

        # Played again, so that drawing does not count in the run's time, and the progress bar has an end.
        again = GameManager(game.content)
        again.restore(start)
        draw_steps(
            Run(again, starting.faults_of(arguments, arguments.seed)),
            game.world.tick,
            arguments.frames,
            arguments.lang,
            arguments.graphics,
        )
    _report(playing, wall_seconds, as_json=arguments.json)
    if game.finished or stopped:
        return 0
    starting.tell(
        f"fabrik: autoplay is stuck in {starting.whereabouts(game)}, with nothing new in {PATIENCE} s. "
        "Check that this step has a way out, and an objective or a prompt that shows it."
    )
    return 1


def _report(playing: Run, wall_seconds: float, *, as_json: bool) -> None:
    game = playing.game
    game_seconds = game.world.tick / TICKS_PER_SECOND
    if as_json:
        report = {
            "finished": game.finished,
            "ticks": game.world.tick,
            "game_seconds": game_seconds,
            "wall_seconds": round(wall_seconds, 3),
            "digest": game.digest(),
            "active": game.active,
            "transitions": [asdict(change) for change in playing.changes],
        }
        print(json.dumps(report))
        return
    last: dict[str, tuple[str, ...]] = {}
    for change in playing.changes:
        if change.machine in game.content.story_and_missions and change.active != last.get(change.machine):
            last[change.machine] = change.active
            print(f"{change.tick / TICKS_PER_SECOND:7.1f} s  {change.machine}: {_short(change.active)}")
    ending = "Finished" if game.finished else "Stopped"
    print(f"{ending} after {game_seconds:.1f} s of play, run in {wall_seconds:.1f} s.")


def _short(paths: tuple[str, ...]) -> str:
    """`a.b.c` and `a.b.d` as `a.b (c, d)`."""
    if len(paths) < 2:
        return "".join(paths)
    steps = [path.split(".") for path in paths]
    shared = next(at for at, names in enumerate(zip(*steps, strict=False)) if len(set(names)) > 1)
    return (
        f"{'.'.join(steps[0][:shared])} ({', '.join('.'.join(names[shared:]) for names in steps)})".lstrip()
    )
