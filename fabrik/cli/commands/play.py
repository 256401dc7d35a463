"""`fabrik play`"""

import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.authoring.debugging.playground import Playground
from fabrik.authoring.hot_reload import Reloader
from fabrik.cli import CommandError, crash_report, game_options, tell
from fabrik.cli.open_window import opened, shell_for
from fabrik.cli.overwrite_guard import check_outputs
from fabrik.cli.watch_error import follower_for
from fabrik.cli.webcam_errors import camera_source
from fabrik.devices.sound.device import open_output
from fabrik.devices.sound.playback import SoundPlayer
from fabrik.game.actors.npc_walking import routes_across
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.faults import NO_AUDIO, NO_CAMERA
from fabrik.game.autoplay.trace_follower import TraceFollower
from fabrik.game.content import Content
from fabrik.game.manager import GameManager
from fabrik.shell.save_store import SaveStore
from fabrik.shell.session import Session
from fabrik.shell.shell import Shell
from fabrik.shell.window_setup import WindowSetup


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--new", action="store_true", help="start a new game, with no title screen")
    game_options.add_at(parser)
    about = "if autoplay never comes to --at, jump there from the nearest state"
    add("--jump", action="store_true", help=about)
    game_options.add_language(parser)
    game_options.add_graphics(parser, None)
    game_options.add_faults(parser)
    game_options.add_record(parser)
    add("--camera", metavar="N|VIDEO", help="turn hands on, with a camera or a video that stands in for one")
    add("--watch", action="store_true", help="show autoplay in the window")
    about = "watch an error of `fabrik check` come about; by default, the first"
    add("--error", nargs="?", const="", metavar="FILE:LINE", help=about)
    add("--debug", action="store_true", help="show the live diagram, and reload saved files")
    add("--playground", action="store_true", help="a flat scene with every mission side by side")


def run(arguments: Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it ends the game as Ctrl-C does
    with suppress(KeyboardInterrupt):
        _play(arguments)
    return 0


def _tell_of_the_end(follower: TraceFollower, shell: Shell) -> None:
    shell.menus.toasts.show("toast.trace_ended")
    tell(f"The trace ends here, in {game_options.whereabouts(shell.session.game)}.")
    if follower.missed:
        tell(f"Autoplay could not bring about: {', '.join(follower.missed)}. `fabrik trace` can.")


def _play(arguments: Namespace) -> None:
    if arguments.record:  # before a window opens
        check_outputs([game_options.recording_to(arguments.record)], force=arguments.force)
    camera = camera_source(arguments.camera)
    content = game_options.content_of(arguments)
    adapt: Callable[[Content], Content] = Playground() if arguments.playground else lambda same: same
    game = GameManager(adapt(content))
    if game.content.speakers:  # or the first who crosses the town would hold up a frame
        routes_across(game.content.town).learn()
    if arguments.jump and not (arguments.at and arguments.debug):
        raise CommandError("--jump goes with --at and --debug.", status=2)
    game_options.start_at(game, arguments.at, jump=arguments.jump)
    if arguments.error is not None and (arguments.at or arguments.playground):
        raise CommandError("--error plays from the start. Leave out --at and --playground.", status=2)
    follower = None if arguments.error is None else follower_for(game, arguments.error)
    trying_out = follower or arguments.at or arguments.watch or arguments.debug or arguments.playground
    session = Session(game, None if trying_out else SaveStore(content), tell)
    shell, recorder = shell_for(session, arguments), session.recorder
    recorder.playground, shell.tracking.unplugged = arguments.playground, NO_CAMERA in arguments.fault
    if camera is not None:
        shell.settings.hands, shell.tracking.stand_in = True, camera
    sound_player = SoundPlayer(game, tell, (lambda: None) if NO_AUDIO in arguments.fault else open_output)
    bot = follower or (Autoplay(game) if arguments.watch else None)
    if follower:
        follower.on_end = partial(_tell_of_the_end, follower, shell)
    debugger = Debugger(game, Reloader(game, content, adapt)) if arguments.debug else None
    run_window = opened(WindowSetup(shell, sound_player, game_options.faults_of(arguments), bot), debugger)

    at_once = bool(trying_out or arguments.new)
    try:
        with crash_report.reporting(recorder), game_options.recorded(recorder, arguments):
            if at_once:
                session.replace_the_save()
            shell.start(at_once=at_once)
            run_window()
            session.save()
    finally:
        session.close()
