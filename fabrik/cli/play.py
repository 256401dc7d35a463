"""`fabrik play`"""

import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress

from fabrik.cli import CommandError, crashes, starting
from fabrik.cli.troubles import source_named
from fabrik.cli.windowing import opened, shell_round
from fabrik.devices.outputs import open_output
from fabrik.devices.speakers import Speakers
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.run import Run
from fabrik.game.content import Content
from fabrik.game.debugging.debugger import Debugger
from fabrik.game.debugging.playground import Playground
from fabrik.game.debugging.reloading import Reloader
from fabrik.game.faults import NO_AUDIO, NO_CAMERA
from fabrik.game.manager import GameManager
from fabrik.shell.session import Session
from fabrik.shell.shelf import Shelf, folder_for
from fabrik.shell.showing import Showing


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--new", action="store_true", help="start a new game, with no title screen")
    starting.add_at(parser)
    parser.add_argument(
        "--jump",
        action="store_true",
        help="if autoplay never comes to --at, jump there from the nearest state",
    )
    starting.add_language(parser, None)
    starting.add_graphics(parser, None)
    starting.add_faults(parser)
    starting.add_record(parser)
    parser.add_argument(
        "--camera", metavar="N|VIDEO", help="turn hands on, with a camera or a video that stands in for one"
    )
    parser.add_argument("--watch", action="store_true", help="show autoplay in the window")
    parser.add_argument("--debug", action="store_true", help="show the live diagram, and reload saved files")
    parser.add_argument(
        "--playground", action="store_true", help="a flat scene with every mission side by side"
    )


def run(arguments: Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it ends the game as Ctrl-C does
    with suppress(KeyboardInterrupt):
        _play(arguments)
    return 0


def _play(arguments: Namespace) -> None:
    camera = source_named(arguments.camera)
    content = starting.content_of(arguments)
    adapt: Callable[[Content], Content] = Playground() if arguments.playground else lambda same: same
    game = GameManager(adapt(content))
    if arguments.jump and not (arguments.at and arguments.debug):
        raise CommandError("--jump goes with --at and --debug.", status=2)
    if arguments.at:
        starting.jump_to(game, arguments.at) if arguments.jump else starting.play_to(Run(game), arguments.at)
        game.listeners.clear()
    trying_out = arguments.watch or arguments.debug or arguments.playground
    session = Session(game, None if trying_out else Shelf(content, folder_for(content)), starting.tell)
    shell, recorder = shell_round(session, arguments), session.recorder
    recorder.playground, shell.tracking.unplugged = arguments.playground, NO_CAMERA in arguments.fault
    if camera is not None:
        shell.settings.hands, shell.tracking.stand_in = True, camera
    speakers = Speakers(game, starting.tell, (lambda: None) if NO_AUDIO in arguments.fault else open_output)
    bot = Autoplay(game.content.town) if arguments.watch else None
    debugger = Debugger(game, Reloader(game, content, adapt)) if arguments.debug else None
    run_window = opened(Showing(shell, speakers, starting.faults_of(arguments), bot), debugger)

    at_once = bool(trying_out or arguments.new or arguments.at)
    try:
        with crashes.reporting(recorder), starting.recorded(recorder, arguments.record):
            if at_once:
                session.replace_the_save()
            shell.start(at_once=at_once)
            run_window()
            session.save()
    finally:
        session.close()
