import os
import shutil
import subprocess

import pyglet
import pytest
from attrs import evolve

from fabrik.game.geometry import Vec
from fabrik.view.opengl_context import open_offscreen
from fabrik.view.scene.picture import Picture
from tests.view.person import Person

pyglet.options.headless = True  # for what is drawn in this process. It must come before pyglet.window.


@pytest.fixture
def shoot():
    """A game's picture from some place, as 64 × 64 pixels."""

    def shoot(game, graphics="low", eye=(0, 2, 3), target=(0, 2, 0), seconds=0.0):
        picture = evolve(Picture.of(game).seen_from(Vec(*eye), Vec(*target)), seconds=seconds)
        screen = open_offscreen(game.content, (64, 64), "en", graphics)
        pixels = screen.pixels(picture, hud=False).astype(int)
        assert pyglet.gl.glGetError() == 0
        screen.window.close()
        return pixels

    return shoot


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
def person(display, small):
    """Starts `fabrik play` on the small game, unless the words name other content."""
    people = []
    yield lambda *words: people.append(Person(display, "--content", small.folder, *words)) or people[-1]
    for each in people:
        each.kill()
