"""Follows the tutorial: runs its commands, makes its edits, and looks for what it says they print."""

import re
import shlex

from tests.places import PROJECT


def test_the_tutorial_works_as_written(command, tmp_path):
    page = (PROJECT / "docs/first-mission.md").read_text("utf-8")
    folder, printed, failures, states = tmp_path, "", 0, []
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        lines = block.splitlines()
        if kind == "text":
            assert all(line in printed for line in lines), printed
        elif kind == "diff":
            file = folder / lines[0].removeprefix("--- ")
            old, new = ("".join(f"{line[1:]}\n" for line in lines[1:] if line[0] != sign) for sign in "+-")
            assert old in file.read_text("utf-8")
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        for program, *words in map(shlex.split, lines if kind == "sh" else ()):
            if program == "cd":
                folder /= words[0]
                continue
            if words[:3] == ["play", "--debug", "--at"]:  # the window has tests of its own
                states.append(words[3].replace(":", ": "))
                continue
            done = command(*words, cwd=folder)
            printed, failures = done.stdout + done.stderr, failures + done.returncode
    assert failures == 1, "only the check of the trap fails"
    assert all(state in printed for state in (*states, "windmill: complete")), "autoplay comes to each"
