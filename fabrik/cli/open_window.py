"""What `play` and `replay --watch` share: the shell round a game, and a window that closes cleanly."""

import gc
import signal
from argparse import Namespace
from collections.abc import Callable

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.cli import tell
from fabrik.shell.session import Session
from fabrik.shell.settings import SettingsFile
from fabrik.shell.shell import Shell
from fabrik.shell.window_setup import WindowSetup
from fabrik.user_folder import home
from fabrik.view.opengl_context import open_window


def shell_for(session: Session, arguments: Namespace) -> Shell:
    file = SettingsFile(home() / "settings.json", tell)
    file.settings.language = arguments.lang or file.settings.language
    file.settings.graphics = arguments.graphics or file.settings.graphics
    return Shell(session, file)


def opened(setup: WindowSetup, debugger: Debugger | None = None) -> Callable[[], None]:
    """Returns what runs the window until it is closed. From now on, Ctrl-C and SIGTERM close it."""
    window = open_window(setup, debugger)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.quit())
    gc.freeze()  # or a collection would walk all that was loaded, in the middle of a frame
    gc.set_threshold(50_000)
    return window.run
