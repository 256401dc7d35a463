"""What the commands that run the game share: their flags, loading the content, and playing up to `--at`."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fabrik.authoring.debugging.play_to_state import arrive, caller_on, goal_of_job
from fabrik.cli import CommandError, tell
from fabrik.cli.find_content import content_folder
from fabrik.cli.overwrite_guard import RECORDING, OutputFile, OverwriteError, add_force
from fabrik.game.autoplay import faults
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.run import Run
from fabrik.game.content import Content, load_content
from fabrik.game.manager import GameManager
from fabrik.game.narrative.missions import under_way
from fabrik.game.recording.recording_file import write_recording
from fabrik.game.recording.replay import Recorder
from fabrik.game.state_address import split_state
from fabrik.language_tags import is_tag, nearest_language
from fabrik.shell.settings import CHOICES
from fabrik.user_folder import unused


def add_at(parser: ArgumentParser) -> None:
    parser.add_argument("--at", metavar="STATE", help="let autoplay play until MACHINE:STATE is active")


def add_language(parser: ArgumentParser) -> None:
    about = "one of the game's languages, such as fr"
    parser.add_argument("--lang", default="", metavar="LANG", help=about)


def add_graphics(parser: ArgumentParser, default: str | None) -> None:
    about = f"the preset, by default {default or 'as in the settings'}"
    parser.add_argument("--graphics", choices=CHOICES["graphics"], default=default, help=about)


def add_record(parser: ArgumentParser) -> None:
    parser.add_argument("--record", type=Path, metavar="FILE", help="write a recording, for `fabrik replay`")
    add_force(parser)


def recording_to(file: Path) -> OutputFile:
    return OutputFile(file, RECORDING, "play")


@contextmanager
def recorded(recorder: Recorder, arguments: Namespace) -> Iterator[None]:
    """Write `--record`, which the caller has checked, at the end, even of a game that fails."""
    file = arguments.record
    if file:
        recorder.only_the_last = False
    crashed = True
    try:
        yield
        crashed = False
    except OverwriteError:
        file = None
        raise
    finally:
        if file and not arguments.force and (objection := recording_to(file).objection()):
            file = unused(file.parent, file.stem, file.suffix)  # something was put there during play
            tell(f"fabrik: {arguments.record} {objection}, so the recording is in {file}.")
        if file:
            recorder.write(file, crashed=crashed)
            for earlier in recorder.earlier:
                other = unused(file.parent, file.stem, file.suffix)
                write_recording(earlier, other, recorder.game.content.folder)
                tell(f"fabrik: the recording of an earlier game of this run is in {other}.")


def add_faults(parser: ArgumentParser) -> None:
    names = faults.NAMES
    about = f"make something fail on purpose: {', '.join(names)}"
    parser.add_argument("--fault", action="append", default=[], choices=names, metavar="NAME", help=about)


def faults_of(arguments: Namespace, seed: int = 0) -> faults.Faults:
    return faults.Faults(frozenset(arguments.fault), seed)


def seconds(text: str) -> float:
    value = float(text)
    if not 0 <= value < math.inf:
        raise ArgumentTypeError(f"'{text}' is not a number of seconds, 0 or more")
    return value


def content_of(arguments: Namespace) -> Content:
    no_models = faults.NO_MODELS in getattr(arguments, "fault", ())
    content = load_content(content_folder(arguments), tell, no_models=no_models)
    check_language(content, getattr(arguments, "lang", ""))
    return content


def check_language(content: Content, wish: str) -> None:
    if wish and not nearest_language(wish, languages := content.assets.languages):
        fix = f", or add it with `fabrik translate {wish} -o {wish}.po`" if is_tag(wish) else ""
        raise CommandError(
            f"--lang: this game is not in '{wish}'. Use {' or '.join(languages)}{fix}.", status=2
        )


def heading_for(run: Run, state: str | None) -> Run:
    """For a job's state, autoplay does that job first. For a person's, it goes and talks to them."""
    if state and (caller := caller_on(run.game, _machine_of(run.game, state))):
        return run.led_by(caller)
    goal = goal_of_job(run.game, _machine_of(run.game, state)) if state else None
    return run.led_by(Autoplay(run.game, run.game.world.seed, goal)) if goal else run


def play_to(run: Run, state: str | None) -> None:
    if state is not None and not heading_for(run, state).until(lambda: run.game.is_in(state)):
        raise CommandError(f"autoplay never came to {state}. It stopped in {whereabouts(run.game)}.")


def start_at(game: GameManager, state: str | None, *, jump: bool = False) -> None:
    """For a player, or a picture of what they would see."""
    if state is None:
        return
    _machine_of(game, state)
    if arrive(game, state, jump=jump):
        return
    if jump:
        raise CommandError(f"autoplay never came to {state}, since nothing on its way starts that machine.")
    fix = "`fabrik play --debug --jump` can jump there."
    raise CommandError(f"autoplay never came to {state}. It stopped in {whereabouts(game)}. {fix}")


def _machine_of(game: GameManager, state: str) -> str:
    try:
        return split_state(game.content, state)[0]
    except ValueError as error:
        raise CommandError(f"--at: {error}") from None


def whereabouts(game: GameManager) -> str:
    states = (f"{machine.name}:{path}" for machine in under_way(game.machines) for path in machine.active)
    return ", ".join(states)
