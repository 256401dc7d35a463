import gc
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings

from fabrik.cli import main
from fabrik.game.content import load_content
from tests.places import PROJECT
from tests.playing import Copy, Playing
from tests.sitting import Sitting

gc.set_threshold(50_000)  # as the command does
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the saves or the settings of whoever runs it."""
    monkeypatch.setenv("FABRIK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture
def write(tmp_path):
    """Writes a file under a fresh `machines` folder, and returns its path."""

    def write(text: str, name: str = "machine.yaml") -> Path:
        file = tmp_path / "machines" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    return write


@pytest.fixture(scope="session")
def content():
    return load_content(warn=lambda problem: pytest.fail(str(problem)))


@pytest.fixture(scope="session")
def whole_run(content):
    """One run of autoplay, with a snapshot and a digest at each tick on which a machine changed state."""
    game, moments = Playing(content), []
    while not game.finished:
        changes = len(game.run.changes)
        game.run.tick()
        assert game.world.tick < 40_000
        if len(game.run.changes) > changes:
            moments.append((game.snapshot(), game.digest(), game.active))
    return game, moments


@cache
def opening(content):
    return Playing(content).skip_cinematics().snapshot()


@pytest.fixture
def game(content):
    """As the opening flight leaves it."""
    game = Playing(content)
    game.restore(opening(content))
    return game


@pytest.fixture
def at(content, whole_run):
    """The game as autoplay finds it when a state first becomes active."""

    def at(state, other_content=None):
        machine, _, name = state.partition(":")
        for snapshot, _, active in whole_run[1]:
            if any(name in path.split(".") for path in active.get(machine, [])):
                game = Playing(other_content or content)
                game.restore(snapshot)
                return game
        raise AssertionError(f"autoplay never comes to {state}")

    return at


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path / "contenu é")


@pytest.fixture
def fabrik(tmp_path):
    """Runs the command in a process of its own, with no display unless one is given."""

    def fabrik(*words, cwd=tmp_path, **environment):
        env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | environment
        command = [sys.executable, "-m", "fabrik", *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=env, timeout=240)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return fabrik


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, which is quicker, for those that open no device."""

    def command(*words, cwd=tmp_path):
        monkeypatch.chdir(cwd)
        streams, thresholds = (sys.stdout, sys.stderr), gc.get_threshold()
        try:
            status = main(list(map(str, words)))
        except SystemExit as leaving:
            status = leaving.code
        finally:
            sys.stdout, sys.stderr = streams
            gc.set_threshold(*thresholds)
        return subprocess.CompletedProcess(words, status, *capsys.readouterr())

    return command


@pytest.fixture
def scene(tmp_path_factory):
    """A game on a map and models of the test's own. What it was warned of is in its `warnings`."""

    def scene(nodes, story="states: {free: }", files=(), **models):
        folder = tmp_path_factory.mktemp("scene")
        for kept in (
            "machines/interactions",
            "assets/sounds/effects",
            "assets/sounds/ambience",
            "assets/text",
        ):
            shutil.copytree(PROJECT / kept, folder / kept)
        (folder / "machines/game.yaml").write_text(dedent(story))
        (folder / "assets/map.json").write_text(json.dumps(nodes))
        for name, model in models.items():
            model.write(folder / "assets/models" / name)
        for name, data in dict(files).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(data)
        warnings = []
        game = Playing(load_content(folder, warnings.append))
        game.warnings = warnings
        return game

    return scene


@pytest.fixture
def sit(content, home):
    sittings = []
    yield lambda start=None, content=content: sittings.append(Sitting(content, home, start)) or sittings[-1]
    for each in sittings:
        each.tracking.webcam.close()
        each.session.close()
