"""The figures of docs/performance.md that draw nothing. Run by hand: make benchmarks"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from fabrik.authoring.hot_reload import Reloader
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.input import TICK
from fabrik.game.manager import GameManager
from tests.places import PROJECT
from tests.playing import Copy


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


def proofs():
    def ring(region, size, key):
        causes = f"e{region}" if key == "on" else 1
        return {"states": {f"s{at}": {key: {causes: f"s{(at + 1) % size}"}} for at in range(size)}}

    with TemporaryDirectory() as folder:
        for count, size, key in (
            (5, 10, "on"),
            (17, 2, "on"),
            (5, 10, "after"),
            (40, 2, "on"),
            (40, 2, "after"),
        ):
            regions = {f"r{region}": ring(region, size, key) for region in range(count)}
            inputs = [f"e{region}" for region in range(count)] * (key == "on")
            file = Path(folder, "regions.yaml")
            file.write_text(json.dumps({"parallel": True, "inputs": inputs, "states": regions}))
            began = perf_counter()
            done = subprocess.run(
                [sys.executable, "-m", "fabrik", "check", file], capture_output=True, text=True
            )
            print(f"{count} × {size} by `{key}`: {perf_counter() - began:.1f} s. {done.stdout.strip()}")


def reloads():
    with TemporaryDirectory() as folder:
        copy = Copy(Path(folder))
        game = GameManager(load_content(copy.folder))
        Run(game).until(lambda: game.is_in("pylon:repairing"))
        reloader, times = Reloader(game, game.content), []
        for number in range(40, 49):
            copy.edit("machines/device_repair.yaml", f"patience: {number}", f"patience: {number + 1}")
            times.append(seconds(reloader.poll))
        print(f"hot reload: {median(times):.2f} s")


if __name__ == "__main__":
    command("trace", "machines/missions/pylon.yaml", "unlock")
    command("simulate", "--stop-at", "0")
    command("check")
    proofs()
    reloads()
    rules(load_content())
