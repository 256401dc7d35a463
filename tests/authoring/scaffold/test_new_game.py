import json

import jsonschema
from ruamel.yaml import YAML

from fabrik.authoring.scaffold.new_game import copy_content
from tests.editor.folders import bytes_in
from tests.places import PROJECT


def test_a_copy_has_what_linked_folders_hold(write, tmp_path):
    write("states: {a: }", "real/door.yaml")
    (tmp_path / "assets").mkdir()
    (tmp_path / "machines/linked").symlink_to("real")
    (tmp_path / "machines/real/loop").symlink_to("..")
    copy_content(tmp_path, tmp_path / "copy")
    assert sorted(file.parent.name for file in (tmp_path / "copy").rglob("*.yaml")) == ["linked", "real"]


def test_a_new_game_is_small_and_its_own_and_has_the_schemas_that_its_files_name(command, tmp_path):
    assert "cd 'Mon île'" in command("new", "game", "Mon île").stdout
    files = bytes_in(folder := tmp_path / "Mon île")
    assert sum(map(len, files.values())) < 1_800_000
    assert not {*files.values()} & {*bytes_in(PROJECT / "assets").values()}
    assert len(files["machines/game.yaml"].splitlines()) <= 52
    for file in folder.rglob("*.yaml"):
        text = file.read_text("utf-8")
        schema = json.loads((file.parent / text.split("\n")[0].partition("$schema=")[2]).read_text("utf-8"))
        assert jsonschema.Draft7Validator(schema).is_valid(YAML(typ="safe", pure=True).load(text)), file


def test_a_new_game_is_never_written_over_anything(command, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for name in (".", "notes.txt", "notes.txt/game"):
        assert command("new", "game", name).returncode == 1
    assert bytes_in(tmp_path) == {"notes.txt": b"mine"}
