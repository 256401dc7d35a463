"""The figures of docs/performance.md. Run by hand: xvfb-run .venv/bin/python -m tests.benchmarks.speed"""

import subprocess
import sys
from statistics import median
from time import perf_counter

from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.input import TICK
from fabrik.game.manager import GameManager
from fabrik.view.display import open_offscreen
from fabrik.view.picture import Picture
from tests.places import PROJECT


def seconds(job):
    began = perf_counter()
    job()
    return perf_counter() - began


def command(*words):
    def run():
        subprocess.run([sys.executable, "-m", "fabrik", *words], cwd=PROJECT, check=True, capture_output=True)

    print(f"fabrik {' '.join(words)}: {median(seconds(run) for _ in range(9)):.2f} s")


def rules(content):
    def speed():
        run = Run(GameManager(content))
        return 1 / seconds(lambda: run.until(lambda: run.game.finished)) * run.game.world.tick * TICK

    print(f"rules and autoplay: {median(speed() for _ in range(5)):.0f} times real time")


def frames(content):
    from pyglet import gl

    screen, run, times = (
        open_offscreen(content, (1280, 720), "en", samples=0).screen,
        Run(GameManager(content)),
        [],
    )
    while not run.game.finished:
        run.tick()
        if run.game.world.tick % 30 == 0:
            times.append(seconds(lambda: (screen.draw(Picture.of(run.game), (1280, 720)), gl.glFinish())))
    slowest = sorted(times)[len(times) * 99 // 100]
    print(f"frame: {median(times) * 1000:.0f} ms, 99th percentile {slowest * 1000:.0f} ms")
    print(f"drawn by {gl.gl_info.get_renderer()}")


if __name__ == "__main__":
    command("trace", "machines/missions/pylon.yaml", "unlock")
    command("simulate", "--stop-at", "0")
    rules(load_content())
    frames(load_content())
