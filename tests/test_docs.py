import json
import re
import shlex

import pytest

from fabrik.game.bodies import check
from scripts.generate import generated
from tests.places import PROJECT

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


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


def test_the_examples_of_the_language_print_what_the_page_says(fabrik, tmp_path):
    for text in blocks("docs/machines.md", "yaml"):
        (tmp_path / text.split()[1]).write_text(text)
    for session in blocks("docs/machines.md", "console"):
        command, _, printed = session.partition("\n")
        done = fabrik(*shlex.split(command)[2:])
        assert done.stderr + done.stdout == printed


def test_the_python_example_runs():
    names = {}
    exec(blocks("docs/python.md", "python")[0], names)
    assert names["other"].is_in("ebike:repairing")


def test_the_examples_of_bodies_run():
    names = {}
    exec(blocks("docs/bodies.md", "python")[0], names)
    assert names["body"].motion.name == "ride"
    assert len(check(json.loads(blocks("docs/bodies.md", "json")[0]), "example").steps) == 2
