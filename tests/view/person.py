"""Someone at the real window under Xvfb, with real key and mouse events from xdotool."""

import json
import os
import select
import subprocess
import sys
import time
from pathlib import Path

from fabrik.game.geometry import Vec, shortest_turn

RADIANS_PER_PIXEL = 0.0022
PATIENCE = 90  # seconds


class Person:
    """The window draws a frame only when it is asked for one, so a slow machine only takes longer."""

    observed = Path(__file__).with_name("observed.py"), "play"

    def __init__(self, display, *words):
        # Mesa takes every call but fills no pixel. Those are tested off screen, and here no one reads them.
        self.env, pipe = os.environ | {"DISPLAY": display, "LP_NO_RAST": "1"}, subprocess.PIPE
        command = [sys.executable, *self.observed, *map(str, words)]
        self.game = subprocess.Popen(command, env=self.env, stdin=pipe, stdout=pipe, stderr=pipe, text=True)
        self._read()
        self.watch(2)

    def _read(self):
        assert select.select([self.game.stdout], [], [], PATIENCE)[0], "the window draws nothing"
        line = self.game.stdout.readline()
        assert line, self.game.stderr.read()
        self.seen = json.loads(line)

    def watch(self, frames=1, seconds=0.1):
        """Let frames go by, each of which takes `seconds` of the game's time."""
        for _ in range(frames):
            print(seconds, file=self.game.stdin, flush=True)
            self._read()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, check=True, stdout=subprocess.PIPE, text=True).stdout

    def do(self, *words):
        self.xdotool(*words)
        self.watch(2, 0.05)

    def until(self, condition, meanwhile=None):
        limit = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < limit, self.seen
            meanwhile() if meanwhile else self.watch(1, 0.25)

    def let_it_end(self):
        """Let the window run by itself until it closes. Returns the status, and the standard error."""
        errors = self.game.communicate(timeout=PATIENCE)[1]
        return self.game.returncode, errors

    def kill(self):
        with self.game:
            self.game.kill()

    def is_in(self, machine, path):
        return any(leaf.startswith(path) for leaf in self.seen["active"].get(machine, []))

    def aim(self, point):
        """One move of the mouse towards a point. Returns whether it was aimed there already."""
        offset = Vec(*point) - Vec(*self.seen["eye"])
        turns = -shortest_turn(offset.yaw - self.seen["yaw"]), self.seen["pitch"] - offset.pitch
        dx, dy = (max(-300, min(300, round(turn / RADIANS_PER_PIXEL))) for turn in turns)
        self.do("mousemove_relative", "--", dx, dy)
        return max(abs(dx), abs(dy)) < 4

    def walk_to_prompt(self, text):
        self.until(lambda: self.aim(self.seen["marker"]))
        if self.seen["prompt"] != text:
            self.do("keydown", "w")
            self.until(lambda: self.seen["prompt"] == text, lambda: self.aim(self.seen["marker"]))
            self.do("keyup", "w")
            self.until(lambda: self.aim(self.seen["marker"]) and self.seen["prompt"] == text)
