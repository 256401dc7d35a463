"""The whole game in its window and in real time, with its rules, sound, interface and autosaves.

Autoplay stands in for the keys. It prints each frame's seconds, and the steps that began in it.
"""

import json
import resource
from itertools import pairwise
from time import perf_counter

from fabrik.cli import main
from fabrik.game.autoplay.bot import Autoplay
from fabrik.view.platform.window import GameWindow

draw, frames, steps, bots = GameWindow.on_draw, [], [], []


def listen(step):
    if step.kind == "moved":
        steps.append(f"{step.machine}:{step.active[0]}")


def draw_and_time(self):
    """A frame lasts until the next one begins."""
    if not bots:
        bots.append(Autoplay(self.game))
        self.game.listeners.append(listen)
    began = perf_counter()
    draw(self)
    frames.append((began, [*steps], self._sound_player._output is not None))
    steps.clear()
    if self.game.finished:
        self.quit()


if __name__ == "__main__":
    GameWindow.on_draw = draw_and_time
    GameWindow._players_input = lambda self: bots[0].choose(self.game.sight)
    main(["play", "--new", "--graphics", "low"])
    starts, begun, heard = zip(*frames[1:], strict=True)
    assert all(heard), "there was no sound"
    times = [end - start for start, end in pairwise(starts)]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps({"times": times, "steps": begun[:-1], "megabytes": megabytes}))
