"""What `check` says of a content folder, and what autoplay makes of it."""

from fabrik.authoring.check import Findings
from fabrik.game.autoplay.run import Run
from fabrik.game.content import load_content
from fabrik.game.manager import GameManager
from fabrik.problems import merged_problems


def errors_in(folder):
    findings = Findings()
    findings.check_content(folder)
    return [each for each in merged_problems(findings.problems) if each.severity == "error"]


def assert_proven_and_finished(folder, style="direct"):
    assert not (errors := errors_in(folder)), str(errors[0])
    run = Run(GameManager(load_content(folder)), style=style, patience=120)
    assert run.until(lambda: run.done), (run.game.active, run.game.world.player.feet)
    return run.game


def assert_refused(folder, words, at):
    """`at` is some words on the line that the error names."""
    errors = errors_in(folder)
    error = next((each for each in errors if words in each.message), None)
    assert error, list(map(str, errors))
    assert at in error.file.read_text("utf-8").splitlines()[error.line - 1], str(error)
