import pytest
from PIL import Image

from tests.cli.test_check import TRAP
from tests.places import PROJECT


def test_the_shipped_diagrams_are_current_and_the_index_shows_each(fabrik):
    assert fabrik("diagram", "--check", cwd=PROJECT).returncode == 0, "run `make generated`"
    index = (PROJECT / "diagrams/index.md").read_text("utf-8")
    assert all(f"({file.name})" in index for file in (PROJECT / "diagrams").glob("*.svg"))


@pytest.mark.parametrize(
    ("kind", "suffix"), [("svg", "svg"), ("png", "png"), ("dot", "dot"), ("mermaid", "mmd")]
)
def test_a_diagram_is_stale_once_its_machine_or_its_file_changes(fabrik, write, tmp_path, kind, suffix):
    words, file = ["diagram", write(TRAP), "--format", kind, "-o", "out"], tmp_path / f"out/machine.{suffix}"
    assert fabrik(*words, PATH="").stderr == ""
    write("# A comment changes nothing.\n" + TRAP)
    assert fabrik(*words, "--check").returncode == 0
    write(TRAP.replace("pit", "well"))
    assert "is stale" in fabrik(*words, "--check").stderr
    write(TRAP)
    file.write_bytes(file.read_bytes()[:40] + b"x" + file.read_bytes()[40:])
    assert fabrik(*words, "--check").returncode == 1
    if kind == "svg":
        file.unlink()
        assert fabrik(*words, "--check").returncode == 1


def test_what_was_drawn_for_a_machine_that_is_gone_is_removed_and_nothing_else(fabrik, copy):
    out = copy.folder / "diagrams"
    fabrik("diagram", "--format", "dot", cwd=copy.folder)
    (copy.folder / "mine.yaml").write_text(TRAP)
    fabrik("diagram", "mine.yaml", "--format", "dot", cwd=copy.folder)
    (copy.folder / "machines/missions/farm.yaml").unlink()
    assert "farm.dot is left over" in fabrik("diagram", "--format", "dot", "--check", cwd=copy.folder).stderr
    fabrik("diagram", "--format", "dot", cwd=copy.folder)
    assert ((out / "farm.dot").exists(), (out / "mine.dot").exists()) == (False, True)


def test_a_machine_is_named_or_else_suggested(fabrik):
    assert fabrik("diagram", "ebike", "--format", "dot").stdout.split() == [
        "diagrams/ebike.dot",
        "diagrams/ebike.focused.dot",
    ]
    assert "Did you mean 'pylon'?" in fabrik("diagram", "pilon").stderr


def test_the_way_into_a_soft_lock_is_red(fabrik, write, tmp_path):
    def red(*words):
        fabrik("diagram", write(TRAP), "--format", "png", *words)
        picture = Image.open(tmp_path / "diagrams/machine.png").convert("RGB")
        return sum(count for count, colour in picture.getcolors(1 << 20) if colour == (0xE0, 0x1E, 0x1E))

    assert (red(), red("--soft-lock") > 300) == (0, True)
