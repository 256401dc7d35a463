"""From a source package to a wheel, to a clean environment, as a user with no compiler would."""

import json
import os
import subprocess
import sys
import tarfile
import zipfile

import pytest

from fabrik.problems import DeviceError
from fabrik.view.display import require_panels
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


def test_the_installed_game_is_finished_from_another_folder_and_never_written_to(tmp_path):
    with tarfile.open(built("sdist", PROJECT, tmp_path / "sdist")) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path / "source")
    wheel = built("wheel", *(tmp_path / "source").iterdir(), tmp_path / "wheel")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if "recipes" in name]
    assert wheel.stat().st_size < 30e6

    venv, elsewhere = tmp_path / "jeux d'été", tmp_path / "ailleurs"
    elsewhere.mkdir()
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=elsewhere)
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--no-compile"]
    run(*pip, "--only-binary", ":all:", "--constraint", PROJECT / "constraints.txt", wheel, cwd=elsewhere)
    fabrik, (shipped,) = venv / "bin/fabrik", venv.glob("lib/*/site-packages/fabrik/shipped")
    before = bytes_in(shipped)

    assert json.loads(run(fabrik, "simulate", "--json", cwd=elsewhere).stdout)["finished"]
    adding = [fabrik, "new", "mission", "mast", "--after", "farm"]
    assert "fabrik new content" in run(*adding, cwd=shipped, status=1).stderr
    run(fabrik, "new", "content", "mine", cwd=elsewhere)
    assert bytes_in(elsewhere / "mine").items() >= before.items()
    assert bytes_in(shipped) == before


def test_without_imgui_the_editor_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "imgui_bundle", None)
    with pytest.raises(DeviceError, match="pip install imgui-bundle"):
        require_panels()
