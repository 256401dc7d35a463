"""One run of `simulate`, alone or among many, and what it and `replay` print."""

import math
from argparse import Namespace
from os.path import commonprefix
from typing import Any

from attrs import asdict

from fabrik.cli import game_options, tell
from fabrik.cli.overwrite_guard import OutputFile, check_outputs, identity_of
from fabrik.game import save_file
from fabrik.game.autoplay.run import PATIENCE, Run
from fabrik.game.autoplay.stopwatch import in_words
from fabrik.game.content import Content
from fabrik.game.input import TICKS_PER_SECOND
from fabrik.game.manager import GameManager
from fabrik.game.narrative.jobs import Job
from fabrik.game.narrative.missions import is_done
from fabrik.game.recording.replay import Recorder


def check_files(outputs: list[OutputFile], arguments: Namespace) -> None:
    """A run may go on from its own earlier `--save`, and replace that."""
    goes_on = arguments.load and arguments.save and identity_of(arguments.load) == identity_of(arguments.save)
    inputs = [arguments.load] if arguments.load and not goes_on else []
    check_outputs(outputs, force=arguments.force, inputs=inputs)


def start_run(content: Content, arguments: Namespace, seed: int) -> tuple[Run, Recorder]:
    """A run that has come to where `--load` and `--at` say."""
    game = GameManager(content, 0 if arguments.at else seed)
    for detour in save_file.load(game, arguments.load) if arguments.load else ():
        tell(f"fabrik: {detour}")
    playing = Run(game, game_options.faults_of(arguments, seed)).timed()
    game_options.play_to(playing, arguments.at)
    playing.restyle(arguments.style, game.world.seed if arguments.load and not arguments.runs else seed)
    playing.recorder = Recorder(game)
    return playing, playing.recorder


def play_out(playing: Run, arguments: Namespace) -> bool:
    """Returns whether the run finished, or came to `--stop-at`."""
    last = math.inf if arguments.stop_at is None else arguments.stop_at * TICKS_PER_SECOND - 1e-6
    return playing.until(lambda: playing.game.world.tick >= last) or playing.done


def stuck_message(game: GameManager) -> str:
    fix = "Check that this step has a way out, and an objective or a prompt that shows it."
    return f"autoplay is stuck in {game_options.whereabouts(game)}, with nothing new in {PATIENCE} s. {fix}"


def report_of(playing: Run, wall_seconds: float) -> dict[str, Any]:
    game = playing.game
    assert playing.stopwatch
    return {
        "finished": playing.finished,
        "jobs": {name: is_done(game.machines[name]) for name in jobs_in(game.content)},
        "ticks": game.world.tick,
        "game_seconds": game.world.tick / TICKS_PER_SECOND,
        **playing.stopwatch.report(),
        "wall_seconds": round(wall_seconds, 3),
        "digest": game.digest(),
        "active": game.active,
        "transitions": [asdict(change) for change in playing.changes],
    }


def save_of(playing: Run) -> bytes:
    assert playing.stopwatch
    return save_file.encoded(playing.game.snapshot() | playing.stopwatch.saved())


def jobs_in(content: Content) -> list[str]:
    return list(
        dict.fromkeys(job.name for chart in content.story_and_missions.values() for job in chart.verbs(Job))
    )


def print_steps(playing: Run, wall_seconds: float) -> None:
    game = playing.game
    last: dict[str, tuple[str, ...]] = {}
    for change in playing.changes:
        if change.machine in game.content.story_and_missions and change.active != last.get(change.machine):
            last[change.machine] = change.active
            print(f"{change.tick / TICKS_PER_SECOND:7.1f} s  {change.machine}: {_short(change.active)}")
    assert playing.stopwatch
    print(in_words(playing.stopwatch.report()))
    ending = "Finished" if playing.finished else "Stopped"
    print(f"{ending} after {game.world.seconds:.1f} s of play, run in {wall_seconds:.1f} s.")


def _short(paths: tuple[str, ...]) -> str:
    """`a.b.c` and `a.b.d` as `a.b (c, d)`."""
    if len(paths) < 2:
        return "".join(paths)
    steps = [path.split(".") for path in paths]
    shared = commonprefix(steps)  # noqa: RUF071
    return f"{'.'.join(shared)} ({', '.join('.'.join(names[len(shared) :]) for names in steps)})".lstrip()
