"""From a source package to a wheel, to a clean environment, as a user with no compiler would."""

import json
import os
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import PathDistribution, distribution

import pytest
from packaging.requirements import Requirement

from fabrik.problems import DeviceError
from fabrik.view.opengl_context import require_panels
from tests.editor.folders import bytes_in
from tests.places import PROJECT


def run(*command, cwd, status=0):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("DISPLAY", "PYTHON"))}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == status, done.stderr[-2000:]
    return done


def built(target, source, folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", folder, cwd=source)
    (file,) = folder.iterdir()
    return file


def link_dependencies(requirements, site):
    """Only those that are asked for, from this environment, so that nothing is downloaded."""
    for each in map(Requirement, requirements or ()):
        if each.marker and not each.marker.evaluate({"extra": ""}):
            continue
        found = distribution(each.name)
        assert "-linux_" not in found.read_text("WHEEL"), f"{each.name} had to be compiled"
        for name in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(found.locate_file(name))
        link_dependencies(found.requires, site)


def test_the_installed_game_plays_from_another_folder_and_is_never_written_to(small, tmp_path):
    with tarfile.open(built("sdist", PROJECT, tmp_path / "sdist")) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path / "source")
    wheel = built("wheel", *(tmp_path / "source").iterdir(), tmp_path / "wheel")
    assert wheel.stat().st_size < 60e6

    venv, elsewhere = tmp_path / "jeux d'été", tmp_path / "ailleurs"
    elsewhere.mkdir()
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=elsewhere)
    (site,) = venv.glob("lib/*/site-packages")
    (metadata,) = (each for each in zipfile.Path(wheel).iterdir() if each.name.endswith(".dist-info"))
    link_dependencies(PathDistribution(metadata).requires, site)
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--no-compile"]
    run(*pip, "--no-index", wheel, cwd=elsewhere)
    fabrik, shipped = venv / "bin/fabrik", site / "fabrik/shipped"
    before = bytes_in(shipped)
    assert before == {
        f"{folder}/{name}": data
        for folder in ("machines", "assets", "starter")
        for name, data in bytes_in(PROJECT / folder).items()
        if not name.startswith("recipes/")
    }

    assert run(fabrik, "simulate", "--stop-at", "1", cwd=elsewhere).stderr == ""
    assert json.loads(run(fabrik, "simulate", "--json", cwd=small.folder).stdout)["finished"]
    adding = [fabrik, "new", "mission", "mast", "--after", "ebike"]
    assert "fabrik new content" in run(*adding, cwd=shipped, status=1).stderr
    run(fabrik, "new", "content", "mine", cwd=elsewhere)
    assert bytes_in(elsewhere / "mine") == {k: v for k, v in before.items() if not k.startswith("starter/")}
    run(fabrik, "new", "game", "own", cwd=elsewhere)
    assert bytes_in(elsewhere / "own").items() > bytes_in(PROJECT / "starter").items()
    (elsewhere / "bare/machines").mkdir(parents=True)
    (elsewhere / "bare/machines/game.yaml").write_text("states: {end: {final: true}}")
    assert "0 errors, 0 warnings" in run(fabrik, "check", cwd=elsewhere / "bare").stdout
    assert bytes_in(shipped) == before


def test_without_imgui_the_editor_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "imgui_bundle", None)
    with pytest.raises(DeviceError, match="pip install imgui-bundle"):
        require_panels()
