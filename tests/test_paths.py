"""Files are found alike on every system, and only inside their own content."""

import json
import os
import unicodedata

import pytest

from fabrik.authoring.inspection import inspect
from fabrik.content.assets import Assets
from fabrik.game.content import load_content
from fabrik.problems import ContentError
from tests.formats.oversize import model
from tests.gltf import Gltf, unlit
from tests.playing import Playing

MANIFEST = "assets/sounds/dialogue/dialogues.json"
OUTSIDE = [
    "../../../secret",
    "..\\..\\..\\secret",
    "C:\\secret",
    "file:///secret",
    "https://example.invalid/a",
]


def test_a_folder_from_another_system_plays_the_same(copy, content):
    for path in sorted(copy.folder.rglob("*"), reverse=True):
        if path.is_file():
            path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")
        if path.is_dir() or path.stem in ("model", "map", "dialogues", "cinematics", "fr", "narrator"):
            path.rename(path.with_name(path.name.upper()))
        else:
            path.rename(path.with_suffix(path.suffix.upper()))
    manifest = copy.folder / MANIFEST.upper()
    manifest.write_text(manifest.read_text("utf-8").replace("/", "\\\\"), "utf-8")
    other = load_content(copy.folder, lambda problem: pytest.fail(str(problem)))
    games = Playing(content), Playing(other)
    for game in games:
        game.play_until("game:under_way")
    assert games[0].digest() == games[1].digest()
    line = other.assets.dialogues.lines["welcome"]
    assert other.assets.cues(line, "fr")[0].text.startswith("Bienvenue")


def test_a_decomposed_file_name_answers_to_the_composed_one(copy, write):
    folder = copy.folder / "assets/models"
    (folder / "house").rename(folder / unicodedata.normalize("NFD", "Éolienne"))
    assert Assets(copy.folder / "assets", pytest.fail).model("éolienne").parts
    write("params: {a: b}\nstates: {là: }", unicodedata.normalize("NFD", "pièces/modèle.YML"))
    assert inspect(write("use: pièces\\modèle"))["states"] == ["là"]


@pytest.mark.parametrize("path", OUTSIDE)
def test_no_path_leads_out_of_the_content(tmp_path, write, path):
    (folder := tmp_path / "content/assets/models").mkdir(parents=True)
    for name in ("secret", "secret.yaml"):
        (tmp_path / name).write_text("states: {a: }".ljust(36))
    line = {"id": "a", "voice": "v", "audio": "a.ogg"}

    def textured():
        pane = Gltf(textures=[{"source": 0}], images=[{"uri": path}])
        pane.pane(unlit(surface={"baseColorTexture": {"index": 0}})).write(folder)
        return folder / "model.gltf"

    def manifest(voice, line):
        (folder / "d.json").write_text(json.dumps({"voices": [{"id": "v"} | voice], "dialogues": [line]}))
        return folder / "d.json"

    for make in (
        lambda: model(folder, buffers=[{"uri": path, "byteLength": 36}]),
        textured,
        lambda: manifest({}, line | {"audio": path}),
        lambda: manifest({"subtitles": {"fr": path}}, line),
        lambda: write(f"use: '{path}'", "../content/assets/models/m.yaml"),
    ):
        with pytest.raises(ContentError, match=r"outside|inside|no template"):
            inspect(make())


def test_a_placements_name_is_no_path(copy, tmp_path):
    (copy.folder / "assets/models/house").rename(tmp_path / "house")
    assets = Assets(copy.folder / "assets", lambda _: None)
    assert [assets.model(name) for name in ("../../../house", str(tmp_path / "house"))] == [None, None]


def test_a_link_is_followed_only_inside_the_content(copy, tmp_path):
    models, warnings = copy.folder / "assets/models", []
    (models / "seat").symlink_to("house")
    (models / "gate").rename(tmp_path / "gate")
    (models / "gate").symlink_to(tmp_path / "gate")
    assets = Assets(copy.folder / "assets", warnings.append)
    assert assets.model("seat") and not assets.model("gate")
    assert ["leads outside" in each.remark for each in warnings] == [True]


def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "map.json")
    with pytest.raises(ContentError, match="a pipe"):
        inspect(tmp_path / "map.json")
