"""`fabrik play`"""

import signal
from argparse import ArgumentParser, Namespace

from fabrik.cli import starting
from fabrik.devices.speakers import Speakers
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.autoplay.run import Run
from fabrik.game.manager import GameManager
from fabrik.view.display import open_window


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--new", action="store_true", help="start a new game, which is also the default")
    starting.add_at(parser)
    starting.add_language(parser)
    parser.add_argument("--watch", action="store_true", help="show autoplay in the window")


def run(arguments: Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it ends the game as Ctrl-C does
    try:
        game = GameManager(starting.content_of(arguments))
        if arguments.at:
            starting.play_to(Run(game), arguments.at)
            game.listeners.clear()
        bot = Autoplay(game.content.town) if arguments.watch else None
        window = open_window(game, Speakers(game.content.assets, starting.tell), arguments.lang, bot)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: window.quit())
        window.run()
    except KeyboardInterrupt:
        pass
    return 0
