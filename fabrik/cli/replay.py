"""`fabrik replay`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import perf_counter

from fabrik.cli import CommandError, crashes, starting
from fabrik.cli.places import content_folder
from fabrik.cli.report import print_steps, report_of
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.debugging.playground import Playground
from fabrik.game.manager import GameManager
from fabrik.game.recordings import fingerprint, read_recording
from fabrik.game.replaying import Replay


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a recording that --record wrote")
    parser.add_argument("--watch", action="store_true", help="show it in the window")
    starting.add_language(parser, None)
    starting.add_graphics(parser, None)
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: Namespace) -> int:
    recording, folder = read_recording(arguments.file), content_folder(arguments)
    content = load_content(folder, starting.tell, no_models=recording.no_models)
    same_content = fingerprint(folder) == recording.content
    if not same_content:
        starting.tell(
            f"fabrik: {arguments.file} was recorded with other content ({recording.content}, in a folder "
            f"'{recording.content_name}'), so it may not replay alike. --content names a folder."
        )
    game = GameManager(Playground()(content) if recording.playground else content)
    replay, following, began = Replay(game, recording, arguments.file), Run(game), perf_counter()
    with crashes.reporting(replay.again):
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
        raise CommandError(f"the replay first differs from the recording at tick {replay.differs_at}.")
    return 0


def _watch(replay: Replay, arguments: Namespace) -> None:
    from fabrik.cli.windowing import opened, shell_round
    from fabrik.devices.speakers import Speakers
    from fabrik.shell.session import Session
    from fabrik.shell.showing import Showing

    game = replay.again.game
    shell = shell_round(Session(game, None, starting.tell), arguments)
    run_window = opened(Showing(shell, Speakers(game, starting.tell), replay=replay))
    shell.start(at_once=True)
    run_window()
