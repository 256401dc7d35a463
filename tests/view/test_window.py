"""The real window under Xvfb, played with real key and mouse events from xdotool."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from queue import Queue

import pytest

from fabrik.game.geometry import Vec, shortest_turn

RADIANS_PER_PIXEL = 0.0022
MOST_FRAMES = 3000


class Person:
    """Paced by the game's frames and never by the clock, so a slow machine only takes longer."""

    def __init__(self, display, *words):
        self.env = os.environ | {"DISPLAY": display}
        command = [sys.executable, Path(__file__).with_name("observed.py"), "play", *words]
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
        for _ in range(MOST_FRAMES):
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


@pytest.fixture
def person(display):
    people = []
    yield lambda *words: people.append(Person(display, *words)) or people[-1]
    for each in people:
        each.game.kill()
        each.game.wait()


def test_the_ebike_is_repaired_with_real_keys_and_mouse(person):
    player = person("--at", "ebike:waiting")
    player.walk_to_prompt("inspect")
    player.do("key", "e")
    player.until(lambda: player.is_in("ebike", "inspected"))
    player.walk_to_prompt("open_case")
    player.do("click", 1)
    player.until(lambda: player.is_in("ebike", "focused.scanning.diagnosing"))
    player.do("key", "Return")
    player.until(lambda: player.is_in("ebike", "focused.repairing"))
    player.walk_to_prompt("swap_core")
    player.do("key", "e")
    player.until(lambda: player.is_in("game", "to_pylon"))
    assert player.seen["active"]["ebike"] == ["complete"]

    player.game.terminate()
    assert player.game.wait(60) == 0
    assert "Traceback" not in player.game.stderr.read()


def test_a_part_is_dragged_to_the_case_with_the_mouse_and_esc_pauses(person):
    player = person("--at", "pylon:repairing")
    player.until(
        lambda: player.aim(player.seen["labels"]["pylon/relay"]) and player.seen["prompt"] == "pull_out"
    )
    player.do("mousedown", 1)
    player.until(lambda: player.aim(player.seen["labels"]["pylon/slot/placeholder_8"]))
    player.until(lambda: player.seen["prompt"] == "stow")
    player.do("mouseup", 1)
    player.until(lambda: player.is_in("part[relay]", "stowed"))

    height = player.seen["eye"][1]
    player.do("key", "space")
    player.until(lambda: player.seen["eye"][1] > height + 0.2, lambda: player.do("key", "space"))

    player.do("key", "Escape")
    player.until(lambda: player.seen["paused"])
    before = player.seen
    player.do("mousemove", 100, 100, "key", "w")
    pointer = subprocess.run(["xdotool", "getmouselocation"], env=player.env, capture_output=True, text=True)
    assert (player.seen, pointer.stdout.split()[:2]) == (before, ["x:100", "y:100"])
    player.do("key", "Escape")
    player.until(lambda: player.seen["tick"] > before["tick"])

    subprocess.run(["xdotool", "key", "ctrl+q"], env=player.env, check=True)
    assert player.game.wait(60) == 0


def test_watching_shows_autoplay(person):
    watcher = person("--watch", "--at", "ebike:repairing", "--lang", "fr")
    watcher.until(lambda: watcher.is_in("ebike", "focused.reassembling"))
    assert not watcher.seen["paused"]


@pytest.mark.parametrize("environment", [{}, {"DISPLAY": ":9876"}])
def test_a_missing_display_gets_a_sentence(fabrik, environment):
    done = fabrik(**environment)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_too_old_an_opengl_gets_a_sentence(fabrik, display):
    done = fabrik("play", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs OpenGL 3.3" in done.stderr
