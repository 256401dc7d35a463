"""`fabrik replay`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import perf_counter

from fabrik.authoring.debugging.playground import Playground
from fabrik.cli import CommandError, crash_report, game_options, tell
from fabrik.cli.find_content import content_folder
from fabrik.cli.simulation import print_steps, report_of
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.game.recording.recording_file import fingerprint, read_recording
from fabrik.game.recording.replay import Replay


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a recording that --record wrote")
    parser.add_argument("--watch", action="store_true", help="show it in the window")
    game_options.add_language(parser)
    game_options.add_graphics(parser, None)
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: Namespace) -> int:
    recording, folder = read_recording(arguments.file), content_folder(arguments)
    content = load_content(folder, tell, no_models=recording.no_models)
    game_options.check_language(content, arguments.lang)
    same_content = fingerprint(folder) == recording.content
    if not same_content:
        tell(
            f"fabrik: {arguments.file} was recorded with other content ({recording.content}, in a folder "
            f"'{recording.content_name}'), so it may not replay alike. --content names a folder."
        )
    game = GameManager(Playground()(content) if recording.playground else content)
    replay, following, began = Replay(game, recording, arguments.file), Run(game).timed(), perf_counter()
    with crash_report.reporting(replay.again):
        if arguments.watch:
            _watch(replay, arguments)
        while not (arguments.watch or replay.ended):
            replay.tick()
    wall_seconds = perf_counter() - began

    if arguments.json:
        extra = {"same_content": same_content, "differs_at": replay.differs_at}
        print(json.dumps(report_of(following, wall_seconds) | extra))
    else:
        print_steps(following, wall_seconds)
    if replay.differs_at is not None:
        why = " The content has changed since. Name a copy of it as it was with --content." * (
            not same_content
        )
        raise CommandError(f"the replay first differs from the recording at tick {replay.differs_at}.{why}")
    return 0


def _watch(replay: Replay, arguments: Namespace) -> None:
    from fabrik.cli.open_window import opened, shell_for
    from fabrik.devices.sound.playback import SoundPlayer
    from fabrik.shell.session import Session
    from fabrik.shell.window_setup import WindowSetup

    game = replay.again.game
    shell = shell_for(Session(game, None, tell), arguments)
    run_window = opened(WindowSetup(shell, SoundPlayer(game, tell), replay=replay))
    shell.start(at_once=True)
    run_window()
