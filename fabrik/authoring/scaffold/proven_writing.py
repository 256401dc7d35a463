"""Writing what a scaffold has made, once the game is proven with it."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from fabrik.authoring.check import Findings
from fabrik.paths import is_installed
from fabrik.problems import ContentError, Problem, refusal
from fabrik.text_encoding import written_like
from fabrik.textfiles import drafted, exists, read_bytes, write_together


def check_is_ones_own(folder: Path) -> None:
    if is_installed(folder):
        message = "this is the installed game, which is never changed. Copy it with `fabrik new content DIR`."
        raise refusal("bad-value", folder, 1, message)


def encoded(texts: Mapping[Path, str]) -> dict[Path, bytes]:
    """Each with the line ends of the file that it replaces."""
    return {file: written_like(text, _now(file) or b"") for file, text in texts.items()}


def prove_and_write(folder: Path, files: Mapping[Path, bytes], what: str) -> bool:
    """Returns whether the game is proven. If the files bring an error, none is written.

    The story should be the last of them, so that the folder is a working game after each.
    """
    before = {file: _now(file) for file in files}
    with drafted(files):
        errors = _errors(folder)
    earlier = _errors(folder) if errors else []
    known = Counter((each.code, each.file) for each in earlier)
    more = Counter((each.code, each.file) for each in errors) - known
    # A file that named something missing could not be proven, so any other error in it was there before.
    unproven = {each.file for each in earlier if each.code == "missing-content"} - set(files)
    if new := [each for each in errors if (each.code, each.file) in more and each.file not in unproven]:
        message = f"the new {what} did not fit, so nothing was written."
        raise ContentError([*new, *refusal("bad-value", list(files)[-1], 1, message).problems])
    for file, data in before.items():
        if data != _now(file):
            message = "this file changed during the proof, so nothing was written. Run the command again."
            raise refusal("bad-value", file, 1, message)
    write_together(files)
    return not errors


def _now(file: Path) -> bytes | None:
    return read_bytes(file) if exists(file) else None


def _errors(folder: Path) -> list[Problem]:
    findings = Findings()
    findings.check_content(folder)
    return [each for each in findings.problems if each.severity == "error"]
