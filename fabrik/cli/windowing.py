"""What `play` and `replay --watch` share: the shell round a game, and a window that closes cleanly."""

import gc
import signal
from argparse import Namespace
from collections.abc import Callable

from fabrik.cli import starting
from fabrik.game.debugging.debugger import Debugger
from fabrik.home import home
from fabrik.shell.session import Session
from fabrik.shell.settings import SettingsFile
from fabrik.shell.shell import Shell
from fabrik.shell.showing import Showing
from fabrik.view.display import open_window


def shell_round(session: Session, arguments: Namespace) -> Shell:
    file = SettingsFile(home() / "settings.json", starting.tell)
    file.settings.language = arguments.lang or file.settings.language
    file.settings.graphics = arguments.graphics or file.settings.graphics
    return Shell(session, file)


def opened(showing: Showing, debugger: Debugger | None = None) -> Callable[[], None]:
    """Returns what runs the window until it is closed. From now on, Ctrl-C and SIGTERM close it."""
    window = open_window(showing, debugger)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.quit())
    gc.freeze()  # or a collection would walk all that was loaded, in the middle of a frame
    gc.set_threshold(50_000)
    return window.run
