import os
import shutil
import subprocess

import pytest

import fabrik.view  # noqa: F401  # sets the options with which pyglet.window imports without a display
from tests.view.person import Person


@pytest.fixture
def display():
    """A real X server of this test's own."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Xvfb and xdotool are not installed")
    read, write = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(write),
        "-screen",
        "0",
        "1280x720x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    with os.fdopen(read) as answer:
        yield f":{answer.readline().strip()}"
    server.terminate()
    server.wait()


@pytest.fixture
def person(display):
    people = []
    yield lambda *words: people.append(Person(display, *words)) or people[-1]
    for each in people:
        each.game.kill()
        each.game.wait()
