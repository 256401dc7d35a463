"""The frame figures of docs/performance.md. Run by hand: make benchmarks"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from fabrik.game.content import load_content
from tests.devices.sound.sound_server import pulseaudio
from tests.places import PROJECT
from tests.playing import Copy

# Mesa's driver that accepts every call and draws nothing, which leaves Python's share of a frame.
NO_DRAWING = {"GALLIUM_NOOP": "1"}


def measured(title, module, *words, **environment):
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, words)]
    done = subprocess.run(
        command, cwd=PROJECT, env=os.environ | environment, stdout=subprocess.PIPE, check=True
    )
    result = json.loads(done.stdout.splitlines()[-1])
    middle, slowest = np.percentile(result["times"], (50, 99))
    rate = (
        f", mean {np.mean(result['times']) * 1000:.2f} ms" if environment else f" ({1 / middle:.1f} a second)"
    )
    print(
        f"{title}: median {middle * 1000:.2f} ms{rate}, 99th percentile {slowest * 1000:.2f} ms", flush=True
    )
    return result | {"median": middle}


def whole_game():
    game = measured("The whole game in real time, low preset", "played")
    frames = sorted(zip(game["times"], game["steps"], strict=True), reverse=True)
    beginnings = [(seconds, steps) for seconds, steps in frames if steps]
    over = sum(seconds > 3 * game["median"] for seconds, _ in beginnings)
    print(f"  in {game['megabytes']:.0f} MB; longest of {len(frames)} frames {frames[0][0] * 1000:.0f} ms")
    print(f"  a step begins in {len(beginnings)}, of which {over} are over three times the median:")
    for seconds, steps in beginnings[:5]:
        print(f"  {seconds * 1000:.0f} ms, or {seconds / game['median']:.1f} times: {', '.join(steps)}")


def ten_towns(folder):
    """The town, and nine more that touch it. The terrain, and what machines name, are not repeated."""
    content, copy = load_content(), Copy(folder)
    alone = {
        "terrain",
        "feeder_cables",
        "gate",
        *content.town.people,
        *(bench.placement.name for bench in content.benches.values()),
    }
    width, _, depth = next(zone.scale for zone in content.assets.map.markers if zone.confines)
    offsets = [(x * width, 0, z * depth) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z] + [
        (2 * width, 0, 0)
    ]
    more = [
        node.source.value | {"position": np.add(node.position, offset).tolist()}
        for offset in offsets
        for node in content.assets.map.placements
        if node.name not in alone
    ]
    file = copy.folder / "assets/map.json"
    file.write_text(json.dumps([json.loads(file.read_text("utf-8")), *more]))
    return copy.folder


def start_up(**environment):
    """Seconds from starting `fabrik play` until its first frame has been drawn, and its peak megabytes."""
    began = perf_counter()
    command = [sys.executable, "-m", "tests.view.observed", "play"]
    with subprocess.Popen(
        command, cwd=PROJECT, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as game:
        game.stdout.readline()
        game.stdout.readline()  # the second frame, so that the first is on the screen
        seconds = perf_counter() - began
        for _ in range(60):
            game.stdout.readline()
        status = Path(f"/proc/{game.pid}/status").read_text()
        game.terminate()
        game.stdout.read()
    return seconds, int(status.partition("VmHWM:")[2].split()[0]) / 1024


def main():
    print(f"{len(load_content().assets.map.placements)} placements")
    ours = measured("Low preset", "ours", PROJECT, "low")
    print(f"  drawn by {ours['renderer']}, in {ours['megabytes']:.0f} MB")
    for way, title in (
        ("plain", "plain"),
        ("cells", "flattened by cell"),
        ("levels", "with our levels of detail"),
    ):
        theirs = measured(f"Panda3D, {title}", "panda", way)
        print(f"  La Fabrik is {theirs['median'] / ours['median']:.1f} times as fast")
    measured("Low preset, during a repair", "ours", PROJECT, "low", "farm:focused")
    measured("Low preset, riding to the pylon", "ours", PROJECT, "low", "game:to_pylon")
    measured("Low preset, the opening flight", "ours", PROJECT, "low", "game:flight")
    measured("Low preset, the busy square", "ours", PROJECT, "low", "square")
    one = measured("Python, high preset", "ours", PROJECT, "high", **NO_DRAWING)
    with TemporaryDirectory() as folder:
        ten = measured("Python, ten towns", "ours", ten_towns(Path(folder)), "high", **NO_DRAWING)
    print(f"  {ten['median'] / one['median']:.2f} times as long")
    measured("Python, during a repair", "ours", PROJECT, "high", "farm:focused", **NO_DRAWING)
    measured("Python, hauling the pylon", "ours", PROJECT, "high", "game:raising", **NO_DRAWING)
    measured("Python, the busy square", "ours", PROJECT, "high", "square", **NO_DRAWING)
    seconds, megabytes = map(median, zip(*(start_up() for _ in range(7)), strict=True))
    print(f"Start to first frame: {seconds:.2f} s, in {megabytes:.0f} MB")
    print(f"  with no shader compiled before: {start_up(MESA_SHADER_CACHE_DISABLE='true')[0]:.2f} s")
    whole_game()


if __name__ == "__main__":
    with TemporaryDirectory() as home, pulseaudio(Path(home)) as (heard, _):
        # One thread, as the command sets it. Mesa keeps its shaders where it did, though the home has moved.
        os.environ.setdefault("XDG_CACHE_HOME", str(Path.home() / ".cache"))
        os.environ.update(heard, FABRIK_HOME=home, OPENBLAS_NUM_THREADS="1")
        whole_game() if sys.argv[1:] == ["played"] else main()
