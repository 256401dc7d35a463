from fabrik.authoring.scaffold.new_game import copy_content


def test_a_copy_has_what_linked_folders_hold(write, tmp_path):
    write("states: {a: }", "real/door.yaml")
    (tmp_path / "assets").mkdir()
    (tmp_path / "machines/linked").symlink_to("real")
    (tmp_path / "machines/real/loop").symlink_to("..")
    copy_content(tmp_path, tmp_path / "copy")
    assert sorted(file.parent.name for file in (tmp_path / "copy").rglob("*.yaml")) == ["linked", "real"]
