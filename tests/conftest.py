import gc
import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings

from fabrik.cli import main
from fabrik.content.caches import clear_content_caches
from fabrik.game.content import load_content
from tests.caching import read_once
from tests.game.townsfolk.village import after_a_first_talk
from tests.places import PROJECT
from tests.playing import Copy, Playing, SharedGame
from tests.quests import Quests
from tests.sitting import Sitting
from tests.small_game import write_radio_game, write_small_game
from tests.small_game.translated import add_translations

# Tests that want a window start Xvfb. On a desktop, the rest would open GLX after Graphviz, which crashes.
os.environ.pop("DISPLAY", None)
gc.set_threshold(500_000)  # loading makes many objects and little garbage
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes all the tests of the shipped game, so that it is played through only once."""
    for item in items:
        if "shipped" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("shipped"))


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk every module and every test


def pytest_sessionfinish():
    """pymunk cannot free a space once Python has begun to shut down."""
    gc.unfreeze()
    clear_content_caches()
    gc.collect()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the saves or the settings of whoever runs it."""
    monkeypatch.setenv("FABRIK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def cached(request, monkeypatch):
    if request.path.relative_to(PROJECT).parts[1] not in ("content", "formats"):  # whose subject is reading
        read_once(monkeypatch)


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
def small(tmp_path_factory):
    """The game in tests/small_game, which every test of the engine plays."""
    return SharedGame(write_small_game(tmp_path_factory.mktemp("small")))


@pytest.fixture(scope="session")
def radio(tmp_path_factory):
    """The small game's other story, in which a device is mended."""
    return SharedGame(write_radio_game(tmp_path_factory.mktemp("radio")))


@pytest.fixture(scope="session")
def translated_radio(radio, tmp_path_factory):
    """With fonts, and a line and a choice in five more languages."""
    return SharedGame(
        add_translations(Copy(tmp_path_factory.mktemp("translated") / "game", radio.folder).folder)
    )


@pytest.fixture(scope="session")
def acquainted(small, tmp_path_factory):
    """A game in which someone has been met. It is to be copied, and not played."""
    return after_a_first_talk(Copy(tmp_path_factory.mktemp("acquainted") / "game", small.folder))


@pytest.fixture
def radio_copy(radio, tmp_path):
    return Copy(tmp_path / "atelier é", radio.folder)


@pytest.fixture(scope="session")
def shipped():
    """The shipped game, for tests/story and the tests of released data alone."""
    return SharedGame(PROJECT)


@pytest.fixture(scope="session")
def content(small):
    return small.content


@pytest.fixture(scope="session")
def whole_run(small):
    return small.whole_run


@pytest.fixture
def game(small):
    """As the opening flight leaves it."""
    return small.after_the_opening()


@pytest.fixture
def at(small):
    return small.at


@pytest.fixture
def copy(small, tmp_path):
    return Copy(tmp_path / "contenu é", small.folder)


@pytest.fixture
def quests(tmp_path):
    return Quests(tmp_path / "quests")


@pytest.fixture
def fabrik(tmp_path):
    """Runs the command in a process of its own, with no display unless one is given."""

    def fabrik(*words, cwd=tmp_path, **environment):
        env = os.environ | environment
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
        for name in ("machines", "assets"):
            (folder / name).mkdir()
        (folder / "machines/game.yaml").write_text(dedent(story))
        (folder / "assets/map.json").write_text(json.dumps(nodes))
        for name, model in models.items():
            model.write(folder / "assets/models" / name)
        for name, data in dict(files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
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
