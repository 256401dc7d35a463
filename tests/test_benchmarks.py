"""The benchmarks are run by hand, so a rename could break them unseen."""

import subprocess
import sys

from tests.places import PROJECT

NEED_OTHER_ENGINES = {"panda", "peers", "events"}


def test_each_benchmark_can_be_imported():
    names = {file.stem for file in (PROJECT / "tests/benchmarks").glob("*.py")} - NEED_OTHER_ENGINES
    modules = ", ".join(f"tests.benchmarks.{name}" for name in sorted(names))
    script = f"import pyglet; pyglet.options.headless = True; import {modules}"
    done = subprocess.run([sys.executable, "-c", script], cwd=PROJECT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
