"""What the commands that run the game share: their flags, loading the content, and playing up to `--at`."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fabrik.cli import CommandError
from fabrik.cli.places import content_folder
from fabrik.game import faults
from fabrik.game.autoplay.run import Run
from fabrik.game.content import Content, load_content
from fabrik.game.debugging.arriving import arrive
from fabrik.game.manager import GameManager
from fabrik.game.replaying import Recorder
from fabrik.game.states import split_state
from fabrik.shell.settings import CHOICES


def add_at(parser: ArgumentParser) -> None:
    parser.add_argument("--at", metavar="STATE", help="let autoplay play until MACHINE:STATE is active")


def add_language(parser: ArgumentParser, default: str | None = "en") -> None:
    parser.add_argument(
        "--lang", choices=CHOICES["language"], default=default, help="of the subtitles and the interface"
    )


def add_graphics(parser: ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--graphics",
        choices=CHOICES["graphics"],
        default=default,
        help=f"the preset, by default {default or 'as in the settings'}",
    )


def add_record(parser: ArgumentParser) -> None:
    parser.add_argument("--record", type=Path, metavar="FILE", help="write a recording, for `fabrik replay`")


@contextmanager
def recorded(recorder: Recorder, file: Path | None) -> Iterator[None]:
    """Write the recording at the end, even of a game that fails."""
    crashed = True
    try:
        yield
        crashed = False
    finally:
        if file:
            recorder.write(file, crashed=crashed)


def add_faults(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--fault",
        action="append",
        default=[],
        choices=faults.NAMES,
        metavar="NAME",
        help=f"make something fail on purpose: {', '.join(faults.NAMES)}",
    )


def faults_of(arguments: Namespace, seed: int = 0) -> faults.Faults:
    return faults.Faults(frozenset(arguments.fault), seed)


def seconds(text: str) -> float:
    value = float(text)
    if not 0 <= value < math.inf:
        raise ArgumentTypeError(f"'{text}' is not a number of seconds, 0 or more")
    return value


def tell(message: object) -> None:
    print(message, file=sys.stderr)


def content_of(arguments: Namespace) -> Content:
    return load_content(
        content_folder(arguments), tell, no_models=faults.NO_MODELS in getattr(arguments, "fault", ())
    )


def play_to(run: Run, state: str | None) -> None:
    if state is None:
        return
    _check_state(run.game, state)
    if not run.until(lambda: run.game.is_in(state)):
        raise CommandError(f"autoplay never came to {state}. It stopped in {whereabouts(run.game)}.")


def jump_to(game: GameManager, state: str) -> None:
    _check_state(game, state)
    if not arrive(game, state):
        raise CommandError(f"autoplay never came to {state}, since nothing on its way starts that machine.")


def _check_state(game: GameManager, state: str) -> None:
    try:
        split_state(game.content, state)
    except ValueError as error:
        raise CommandError(f"--at: {error}") from None


def whereabouts(game: GameManager) -> str:
    return ", ".join(
        f"{machine.name}:{path}" for machine in game.machines.under_way() for path in machine.active
    )
