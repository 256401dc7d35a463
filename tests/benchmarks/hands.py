"""The figures of hand tracking in docs/performance.md. Run by hand: make benchmarks

With a camera's path, it plays the pylon's repair in a real window, and prints what it measured.
"""

import json
import math
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from fabrik.devices.sound.playback import SoundPlayer
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.input import TICK
from fabrik.game.manager import GameManager
from fabrik.shell.hand_tracking import HandTracking
from fabrik.shell.session import Session
from fabrik.shell.settings import Settings, SettingsFile
from fabrik.shell.shell import Shell
from fabrik.shell.window_setup import WindowSetup
from fabrik.view.opengl_context import open_window
from tests.benchmarks.frames import NO_DRAWING
from tests.places import PROJECT

ROUNDS, FRAMES, SETTLING = 30, 18, 3


def play(camera):
    game = GameManager(load_content())
    Run(game).until(lambda: game.is_in("pylon:repairing"))
    shell = Shell(Session(game, None, print), SettingsFile(Path(camera).with_name("settings.json"), print))
    shell.settings.graphics, shell.settings.hands_offered, shell.tracking.stand_in = "low", True, camera
    window = open_window(WindowSetup(shell, SoundPlayer(game, print, lambda: None)))
    shell.start(at_once=True)
    tracking, tick, delays, spent = shell.tracking, shell.session.tick, {}, {False: [], True: []}

    def timed_tick(controls):
        if controls.hands:
            delays.setdefault(taken := tracking._report.taken, time.monotonic() - taken)
        tick(controls)

    def frame():
        began = time.thread_time()
        window.on_draw()
        window._window.flip()
        took = time.thread_time() - began
        time.sleep(TICK - time.monotonic() % TICK if os.environ.get("GALLIUM_NOOP") else 0)
        return took

    shell.session.tick, shell.settings.hands, idle = timed_tick, True, HandTracking(Settings())
    while not tracking.gloves:
        frame()
    reader = time.pthread_getcpuclockid(tracking.webcam._process.reader.ident)
    reading = time.clock_gettime(reader)
    # The tracker runs throughout, and the game heeds it by turns, so a drift in speed touches both alike.
    for _ in range(ROUNDS):
        for heeded, times in spent.items():
            shell.tracking = window._screen._webcam.tracking = tracking if heeded else idle
            times += [frame() for _ in range(FRAMES)][SETTLING:]
    reading = (time.clock_gettime(reader) - reading) / (2 * ROUNDS * FRAMES)
    tracking.webcam.close()
    print(
        json.dumps(
            {"delays": list(delays.values()), "off": spent[False], "on": spent[True], "reading": reading}
        )
    )


def main():
    from tests.devices.hands.film import PipedCamera, frame_of

    def waving(*sides):
        turns = np.linspace(0, math.tau, 60, endpoint=False)
        places = {"left": -0.6, "right": 0.6}
        return [
            frame_of(
                "drawn", **{side: (0, places[side] + 0.15 * math.cos(t), 0.3 * math.sin(t)) for side in sides}
            )
            for t in turns
        ]

    for sides in (["right"], ["left", "right"]):
        for title, environment in (("software rendering", {}), ("nothing drawn", NO_DRAWING)):
            with TemporaryDirectory() as folder:
                camera = PipedCamera(Path(folder, "camera"), waving(*sides))
                command = [sys.executable, "-m", "tests.benchmarks.hands", camera.path]
                printed = subprocess.check_output(command, cwd=PROJECT, env=os.environ | environment)
                camera.unplug()
            result = json.loads(printed.splitlines()[-1])
            middle, slowest = np.percentile(result["delays"], (50, 95)) * 1000
            print(f"{len(sides)} in view, {title}: delay {middle:.0f} ms, 95th percentile {slowest:.0f} ms")
            if environment:
                off, on = (np.median(result[name]) * 1000 for name in ("off", "on"))
                on += result["reading"] * 1000  # the thread that reads the reports
                print(f"  Python: {off:.2f} ms a frame without, {on:.2f} with, which adds {on - off:.2f}")


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command sets it
    play(sys.argv[1]) if sys.argv[1:] else main()
