"""How long `fabrik check` takes on whole games. Run by hand: make benchmarks"""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.large_games import pickups, side_jobs, some_of
from tests.places import PROJECT

GAMES = {
    "the shipped game": lambda _: PROJECT,
    **{
        f"12 of 30 {kind} jobs": partial(some_of, needed=12, count=30, kind=kind)
        for kind in ("timed", "pressed", "unlike", "gated")
    },
    "12 of 30, counted by the story": partial(some_of, needed=12, count=30, counted_by="the story"),
    "12 of 30, run by a state": partial(some_of, needed=12, count=30, run_by="a state"),
    "31 of 30": partial(some_of, needed=31, count=30),
    **{
        f"200 pickups, {wanted} wanted": partial(pickups, count=200, wanted=wanted)
        for wanted in ("none", "half", "all", "each")
    },
    **{f"{count} side jobs": partial(side_jobs, count=count) for count in (3, 30, 300)},
}


def check(folder):
    began = perf_counter()
    done = subprocess.run([sys.executable, "-m", "fabrik", "check", folder], capture_output=True, text=True)
    return perf_counter() - began, done.stdout.partition("\n")[0] or done.stderr


if __name__ == "__main__":
    for name, write in GAMES.items():
        with TemporaryDirectory() as top:
            folder = write(Path(top, "game"))
            runs = [check(folder) for _ in range(int(sys.argv[1]) if sys.argv[1:] else 5)]
            print(f"{name}: {median(seconds for seconds, _ in runs):.2f} s. {runs[0][1]}", flush=True)
