import json
import re
import shlex
import shutil
import subprocess
import sys
from textwrap import indent

import pytest

from fabrik.cli import COMMANDS, parser_of
from fabrik.game.bodies import check
from fabrik.game.content import load_content
from scripts.generate import generated
from tests.places import PROJECT
from tests.playing import Copy

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (PROJECT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def test_generated_files_are_current():
    for file, text in generated().items():
        assert file.read_text("utf-8") == text, "run `make generated`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in re.sub("[`()]", "", target.read_text("utf-8").lower())


def test_the_examples_of_the_language_print_what_the_page_says(command, tmp_path):
    for text in blocks("docs/machines.md", "yaml"):
        (file := tmp_path / text.split()[1]).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    for session in blocks("docs/machines.md", "console"):
        typed, _, printed = session.partition("\n")
        done = command(*shlex.split(typed)[2:])
        assert done.stderr + done.stdout == printed


def test_the_examples_of_lines_and_of_a_language_are_a_game(command, tmp_path):
    (tmp_path / "machines").mkdir()
    (tmp_path / "machines/game.yaml").write_text(blocks("docs/languages.md", "yaml")[0])
    (tmp_path / "assets/text").mkdir(parents=True)
    (tmp_path / "assets/text/de.json").write_text(blocks("docs/languages.md", "json")[0], encoding="utf-8")
    assert (command("check").stderr, command("simulate", "--lang", "de").returncode) == ("", 0)
    assets = load_content(tmp_path).assets
    name = re.search(r"`(mara_\w+)`", (PROJECT / "docs/languages.md").read_text("utf-8"))[1]
    assert assets.cues(assets.lines[name], "de")[0].text == "Ach, du bist es."


def test_the_python_example_runs():
    names = {}
    exec(blocks("docs/python.md", "python")[0], names)
    assert names["other"].is_in("ebike:repairing")


def test_the_examples_of_bodies_run():
    names = {}
    exec(blocks("docs/bodies.md", "python")[0], names)
    assert names["body"].motion.name == "ride"
    assert len(check(json.loads(blocks("docs/bodies.md", "json")[0]), "example").steps) == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_option_target_and_file_that_a_page_names_exists(page):
    text = page.read_text("utf-8")
    for name, rest in re.findall(r"(?:`|^)fabrik (\w+)([^`\n]*)", text, re.MULTILINE):
        assert name in COMMANDS
        assert set(re.findall(r"--[\w-]+", rest)) <= options_of(name)
    for target in re.findall(r"(?:`|^)make (\w+)", text, re.MULTILINE):
        assert f"\n{target}:" in (PROJECT / "Makefile").read_text("utf-8")
    for path in re.findall(r"`((?:fabrik|tests|scripts)/[\w./]+)`", text):
        assert (PROJECT / path).exists()


def options_of(name):
    return set(re.findall(r"--[\w-]+", parser_of(name).format_usage())) | {"--output"}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_of_a_command_is_in_the_manual(name):
    page = (PROJECT / "docs/commands.md").read_text("utf-8")
    assert f"`fabrik {name}" in page
    assert options_of(name) - {"--output"} <= set(re.findall(r"--[\w-]+", page))


def test_the_readme_quotes_its_device_as_it_is():
    device = iter((PROJECT / "machines/devices/farm.yaml").read_text("utf-8").splitlines())
    for line in blocks("README.md", "yaml")[0].splitlines():
        assert line.strip() == "# ..." or line in device


def test_the_examples_of_drawing_a_diagram_run(command, tmp_path):
    (session,) = blocks("docs/commands.md", "sh")
    done = [command(*shlex.split(line)[1:]) for line in session.splitlines()]
    assert [each.returncode for each in done] == [0, 0, 0]
    assert "lighting_up" in (tmp_path / "docs/pylon.svg").read_text("utf-8")
    assert "stateDiagram" in done[-1].stdout


@pytest.mark.parametrize(
    ("page", "rest"),
    [
        ("story", "states:\n{}  on_foot: {{final: true}}"),
        ("bodies", "states:\n{}  confirming: {{final: true}}"),
        ("town", "states:\n  lit:\n{}    after: {{1: over}}\n  over: {{final: true}}"),
    ],
)
def test_an_example_of_a_state_is_a_sound_story(page, rest, command, tmp_path):
    copy = Copy(tmp_path / "game", PROJECT)
    shutil.rmtree(copy.folder / "machines")  # the example is the whole story, in the shipped town
    examples = blocks(f"docs/{page}.md", "yaml")
    assert examples
    for example in examples:
        depth = 4 if example.startswith(("entry", "while")) else 2
        copy.write("machines/game.yaml", rest.format(indent(example, " " * depth)))
        done = command("check", copy.folder / "machines/game.yaml")
        assert done.returncode == 0, done.stderr


def test_the_examples_of_content_are_read(command, tmp_path):
    for name, example in zip(("dialogues", "cinematics"), blocks("docs/content.md", "json"), strict=True):
        (tmp_path / f"{name}.json").write_text(example)
        assert len(json.loads(command("inspect", f"{name}.json").stdout)[name]) == 1


@pytest.mark.slow
def test_a_verb_is_added_by_one_file_and_its_test(tmp_path):
    for folder in ("fabrik", "tests"):
        shutil.copytree(PROJECT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("fixtures"))
    for folder in ("machines", "assets"):
        (tmp_path / folder).symlink_to(PROJECT / folder)
    for example in blocks("docs/architecture.md", "python"):
        (file := tmp_path / example.split()[1]).write_text(example)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--basetemp", tmp_path / "inner", file],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert "1 passed" in done.stdout, done.stdout
