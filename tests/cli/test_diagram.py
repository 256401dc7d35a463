import re
import shutil
from functools import partial

import pytest
from PIL import Image

from tests.cli.test_check import TRAP


@pytest.mark.parametrize(
    ("kind", "suffix"), [("svg", "svg"), ("png", "png"), ("dot", "dot"), ("mermaid", "mmd")]
)
def test_a_diagram_is_stale_once_its_machine_or_its_file_changes(command, write, tmp_path, kind, suffix):
    words, file = ["diagram", write(TRAP), "--format", kind, "-o", "out"], tmp_path / f"out/machine.{suffix}"
    assert command(*words).stderr == ""
    write("# A comment changes nothing.\n" + TRAP)
    assert command(*words, "--check").returncode == 0
    write(TRAP.replace("pit", "well"))
    assert "is stale" in command(*words, "--check").stderr
    write(TRAP)
    file.write_bytes(file.read_bytes()[:40] + b"x" + file.read_bytes()[40:])
    assert command(*words, "--check").returncode == 1
    if kind == "svg":
        file.unlink()
        assert command(*words, "--check").returncode == 1


def test_graphviz_need_not_be_installed(fabrik, write, tmp_path):
    assert fabrik("diagram", write(TRAP), "-o", "a.png", PATH="").stderr == ""
    assert min(Image.open(tmp_path / "a.png").size) > 100


def test_what_was_drawn_for_a_machine_that_is_gone_is_removed_and_nothing_else(command, copy):
    out = copy.folder / "diagrams"
    copy.write("machines/missions/farm.yaml", TRAP)
    command("diagram", "--format", "dot", cwd=copy.folder)
    copy.write("mine.yaml", TRAP)
    command("diagram", "mine.yaml", "--format", "dot", cwd=copy.folder)
    (copy.folder / "machines/missions/farm.yaml").unlink()
    assert "farm.dot is left over" in command("diagram", "--format", "dot", "--check", cwd=copy.folder).stderr
    command("diagram", "--format", "dot", cwd=copy.folder)
    assert ((out / "farm.dot").exists(), (out / "mine.dot").exists()) == (False, True)


def test_a_machine_is_named_or_else_suggested(command, small):
    command = partial(command, "--content", small.folder)
    assert command("diagram", "ebike", "--format", "dot").stdout.split() == [
        "diagrams/ebike.dot",
        "diagrams/ebike.focused.dot",
    ]
    assert "Did you mean 'pylon'?" in command("diagram", "pilon").stderr


def test_the_way_into_a_soft_lock_is_red(command, write, tmp_path):
    def red(*words):
        command("diagram", write(TRAP), "--format", "png", *words)
        picture = Image.open(tmp_path / "diagrams/machine.png").convert("RGB")
        return sum(count for count, colour in picture.getcolors(1 << 20) if colour == (0xE0, 0x1E, 0x1E))

    assert (red(), red("--soft-lock") > 300) == (0, True)


def test_a_soft_lock_is_named_for_whoever_must_find_it_among_the_diagrams(command, write):
    assert "the red way ends in pit" in command("diagram", write(TRAP), "-o", "a.dot", "--soft-lock").stderr


def test_a_file_gets_the_whole_machine_in_the_format_of_its_name(command, small, tmp_path):
    command = partial(command, "--content", small.folder)
    assert command("diagram", "pylon", "-o", "docs/a.mmd").stdout == "docs/a.mmd\n"
    text = (tmp_path / "docs/a.mmd").read_text("utf-8")
    assert ('"sweeping"' in text, "See " in text) == (True, False)
    assert command("diagram", "pylon", "-o", "-", "--format", "mermaid").stdout == text
    assert command("diagram", "pylon", "-o", "docs/a.mmd", "--check").returncode == 0
    assert "is stale" in command("diagram", "ebike", "-o", "docs/a.mmd", "--check").stderr
    assert command("diagram", "pylon", "--whole", "--format", "dot").stdout == "diagrams/pylon.dot\n"


@pytest.mark.parametrize(
    "words", ["pylon ebike -o a.svg", "pylon -o a.svg --format png", "pylon -o - --check"]
)
def test_what_cannot_go_in_one_file_is_wrong_usage(command, small, tmp_path, words):
    done = command("diagram", *words.split(), "--content", small.folder)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])


def test_another_programs_verbs_are_drawn_when_asked(command, write):
    file = write("states: {a: {entry: [charge: card, say: {to: all}], while: [poll]}}")
    assert "--own-verbs" in command("diagram", file).stderr
    drawn = command("diagram", file, "--own-verbs", "--soft-lock", "-o", "-", "--format", "dot").stdout
    assert all(words in drawn for words in ("entry: charge card", "say ...", "while: poll"))


def test_a_folder_of_machines_gets_an_index_and_a_file_needs_its_suffix(command, write, small, tmp_path):
    shutil.copy(write(TRAP, "door.yaml"), tmp_path)
    written = command("diagram", "machines", "--format", "dot").stdout.split()
    assert written == ["diagrams/overview.dot", "diagrams/door.dot", "diagrams/index.md"]
    assert "Did you mean 'door.yaml'?" in command("diagram", "door", "--content", small.folder).stderr


def test_the_overview_links_a_perform_to_its_own_apparatus_alone(command, copy):
    models = copy.folder / "assets/models"
    shutil.copy(models / "pylon/pylon.haul.interaction.json", models / "ebike/ebike.haul.interaction.json")
    command("diagram", copy.folder, "--format", "mermaid")
    text = (copy.folder.parent / "diagrams/overview.mmd").read_text("utf-8").replace("#45;", "-")
    ids = {name: id for id, name in re.findall(r'(m\d+)\("(.*)"\)', text)}
    assert [f"| {ids[name]}\n" in text for name in ("pylon-haul", "ebike-haul")] == [True, False]
