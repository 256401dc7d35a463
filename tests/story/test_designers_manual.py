"""Follows each page for designers: runs its commands, makes its edits, and looks for what they print."""

import re
import shlex

import pytest

from fabrik.content.written_lines import WrittenLine
from fabrik.game.content import load_content
from fabrik.game.state_address import split_state
from tests.places import PROJECT

PAGES = [PROJECT / "docs/first-game.md", *sorted((PROJECT / "docs/recipes").glob("*.md"))]
NELL = WrittenLine("Nine years ago my brother Ivo took the boat, to fetch some milk.", "Nell")


def edit(folder, diff):
    for name, *lines in (hunk.splitlines() for hunk in re.split(r"^--- ", diff, flags=re.MULTILINE)[1:]):
        old, new = ("".join(f"{line[1:]}\n" for line in lines if line[0] != sign) for sign in "+-")
        text = (folder / name).read_text("utf-8")
        assert text.count(old) == 1, old
        (folder / name).write_text(text.replace(old, new), "utf-8")


def follow(page, folder, command):
    """Returns the last report of each command."""
    reports, printed = {}, ""
    blocks = re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    for before, kind, block in blocks:
        lines = block.splitlines()
        if kind == "text":
            assert all(line in printed for line in lines), printed
        elif kind == "diff":
            edit(folder, block)
        elif kind == "json":
            (folder / before.split("`")[1]).write_text(block, "utf-8")
        elif kind == "yaml" and block.startswith("# "):
            (folder / lines[0][2:]).write_text(block.partition("\n")[2], "utf-8")
        elif kind == "yaml":
            assert all(line in (folder / "machines/game.yaml").read_text("utf-8") for line in lines)
        else:
            printed = ""
        for program, *words in map(shlex.split, lines if kind == "sh" else ()):
            if program == "cd":
                folder /= words[0]
            elif program == "rm":
                for name in words:
                    (folder / name).unlink()
            elif words[0] != "play":
                done = reports[words[0]] = command(*words, cwd=folder)
                assert done.returncode == 0 or words == ["check"], done.stderr
                printed += done.stdout + done.stderr
            elif "--at" in words:  # the window has tests of its own
                assert split_state(load_content(folder), words[-1])
    return reports


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_works_as_it_is_printed(page, command, radio, tmp_path):
    (tmp_path / "radio.glb").symlink_to(radio.content.assets.model_file("radio"))
    reports = follow(page, tmp_path, command)
    warnings = int("translate" in reports)  # of the texts that the page leaves untranslated
    assert f"0 errors, {warnings} warning" in reports["check"].stdout, reports["check"].stderr
    assert "Finished after" in reports["simulate"].stdout
    if "translate" in reports:
        assets = load_content(tmp_path / "my-game").assets
        assert assets.texts("de")["menu.new_game"] == "Neues Spiel"
        assert assets.texts("de")[str(NELL)].startswith("Vor neun Jahren")
