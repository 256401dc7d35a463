"""The limits in docs/performance.md: `fabrik inspect` under a 2 GB cap. Run by hand: make benchmarks"""

import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.formats.oversize import PAST, SIZED


def inspected(make, *size):
    """Its seconds, and the first thing that it complained of."""
    with TemporaryDirectory() as folder, Path(folder, "said").open("w+") as said:
        command = [sys.executable, "-m", "fabrik", "inspect", make(Path(folder), *size)]
        began = perf_counter()
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=said, preexec_fn=capped)
        child.wait()
        seconds, _ = perf_counter() - began, said.seek(0)
        return seconds, said.readline().strip().replace(f"{folder}/", "")[:110]


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30, 2 * 2**30))


def main():
    for name, make in PAST.items():
        seconds, said = inspected(make)
        print(f"{name}: {seconds:.1f} s, {said}", flush=True)
    for name, (make, count) in SIZED.items():
        idle, small, large = (inspected(make, size)[0] for size in (2, count, 10 * count))
        costs = f"{small - idle:.2f} s, and ten times as many {large - idle:.1f} s"
        print(f"{count:,} {name}: {costs}, or {(large - idle) / (small - idle):.0f} times", flush=True)


if __name__ == "__main__":
    main()
