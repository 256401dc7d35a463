"""Someone at the real window under Xvfb, with real key and mouse events from xdotool."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from queue import Queue

from fabrik.game.geometry import Vec, shortest_turn

RADIANS_PER_PIXEL = 0.0022
MOST_LOOKS = 1500


class Person:
    """Paced by the game's frames and never by the clock, so a slow machine only takes longer."""

    observed = Path(__file__).with_name("observed.py"), "play"

    def __init__(self, display, *words):
        self.env = os.environ | {"DISPLAY": display}
        command = [sys.executable, *self.observed, *words]
        self.game = subprocess.Popen(
            command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.frames = Queue()
        threading.Thread(target=self._read, daemon=True).start()
        self.watch()

    def _read(self):
        for line in self.game.stdout:
            self.frames.put(json.loads(line))
        self.frames.put(None)

    def watch(self, frames=3):
        """Let frames go by, and keep the newest."""
        for _ in range(self.frames.qsize() + frames):
            self.seen = self.frames.get(timeout=120)
            assert self.seen, self.game.stderr.read()

    def do(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)
        self.watch()

    def until(self, condition, meanwhile=None):
        for _ in range(MOST_LOOKS):
            if condition():
                return
            (meanwhile or self.watch)()
        raise AssertionError(self.seen)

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
