"""Whether memory or OpenGL objects pile up in one process. Run by hand: make benchmarks"""

import ctypes
import gc
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.authoring.hot_reload import Reloader
from fabrik.devices.sound.playback import SoundPlayer
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.shell.session import Session
from fabrik.shell.settings import SettingsFile
from fabrik.shell.shell import Shell
from fabrik.shell.window_setup import WindowSetup
from fabrik.view.opengl_context import open_window
from tests.playing import Copy
from tests.view.census import gl_objects

PLAYTHROUGHS, RELOADS = 10, 100
BETWEEN_FRAMES = 2.0  # seconds of play


def window_on(folder, *, debug):
    game = GameManager(load_content(folder))
    shell = Shell(Session(game, None, print), SettingsFile(folder / "settings.json", print))
    shell.settings.graphics = "low"
    setup = WindowSetup(shell, SoundPlayer(game, print, lambda: None), bot=Autoplay(game))
    window = open_window(setup, Debugger(game, Reloader(game, game.content)) if debug else None)
    shell.start(at_once=True)
    return window


def frame(window):
    window._window.switch_to()
    window.on_draw()
    window._window.flip()


def report(title, window):
    gc.collect()
    window._window.switch_to()  # which deletes the OpenGL objects whose owners have gone
    ctypes.CDLL(None).malloc_trim(0)
    resident = int(Path("/proc/self/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024
    objects = f"{len(gc.get_objects())} Python objects, {sum(gl_objects().values())} OpenGL objects"
    print(f"{title}: {resident:.1f} MB, {objects}", flush=True)


def playthroughs(folder):
    window = window_on(folder, debug=False)
    for number in range(1, PLAYTHROUGHS + 1):
        window.shell.session.begin(None)
        while not window.game.finished:
            frame(window)
            window._catch_up(BETWEEN_FRAMES)
        report(f"after playthrough {number}", window)
    window._window.close()


def reloads(copy):
    """Of each five, four are of a machine, and one of the map, which loads every model again."""
    window = window_on(copy.folder, debug=True)
    while not window.game.is_in("ebike:repairing"):
        window._catch_up(0.5)
    window.debugger.paused = True
    for number in range(1, RELOADS + 1):
        if number % 5:
            copy.edit("machines/device_repair.yaml", "\n", f"\n# {number}\n")
        else:
            os.utime(copy.folder / "assets/map.json")
        before = window.game.content
        window._poll()
        assert window.game.content is not before
        del before
        frame(window)
        if number % 10 == 0:
            report(f"after reload {number}", window)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["FABRIK_HOME"] = home
        content = Copy(Path(home))
        playthroughs(content.folder)
        reloads(content)
