"""`fabrik play`"""

import gc
import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from fabrik.cli import starting
from fabrik.devices.outputs import open_output
from fabrik.devices.speakers import Speakers
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.run import Run
from fabrik.game.content import Content
from fabrik.game.debugging.debugger import Debugger
from fabrik.game.debugging.playground import Playground
from fabrik.game.debugging.reloading import Reloader
from fabrik.game.faults import NO_AUDIO
from fabrik.game.manager import GameManager
from fabrik.view.display import open_window

if TYPE_CHECKING:
    from fabrik.view.window import GameWindow


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--new", action="store_true", help="start a new game, which is also the default")
    starting.add_at(parser)
    starting.add_language(parser)
    starting.add_graphics(parser, "auto")
    starting.add_faults(parser)
    parser.add_argument("--watch", action="store_true", help="show autoplay in the window")
    parser.add_argument("--debug", action="store_true", help="show the live diagram, and reload saved files")
    parser.add_argument(
        "--playground", action="store_true", help="a flat scene with every mission side by side"
    )


def run(arguments: Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it ends the game as Ctrl-C does
    try:
        window = _open(arguments)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: window.quit())
        gc.freeze()  # or a collection would walk all that was loaded, in the middle of a frame
        gc.set_threshold(50_000)
        window.run()
    except KeyboardInterrupt:
        pass
    return 0


def _open(arguments: Namespace) -> "GameWindow":
    content = starting.content_of(arguments)
    adapt: Callable[[Content], Content] = Playground() if arguments.playground else lambda same: same
    game = GameManager(adapt(content))
    if arguments.at:
        starting.play_to(Run(game), arguments.at)
        game.listeners.clear()
    debugger = Debugger(game, Reloader(game, content, adapt)) if arguments.debug else None
    bot = Autoplay(game.content.town) if arguments.watch else None
    speakers = Speakers(game, starting.tell, (lambda: None) if NO_AUDIO in arguments.fault else open_output)
    window = open_window(game, speakers, arguments.lang, arguments.graphics, bot, debugger)
    window.faults = starting.faults_of(arguments)
    return window
