"""What is wrong with a file, said so that its author can fix it."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from attrs import frozen


@frozen
class Problem:
    code: str
    file: Path
    line: int
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return f"{shown(self.file)}:{self.line}: {self.severity}[{self.code}]: {self.message}"


class ContentError(Exception):
    """Files that cannot be used, with every problem that was found in them."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
        super().__init__("\n".join(map(str, self.problems)))


class DeviceError(Exception):
    """This computer lacks something that the job needs. The text says what to do."""


def refusal(code: str, file: Path, line: int, message: str) -> ContentError:
    return ContentError([Problem(code, file, line, message)])


def shown(file: Path) -> str:
    """A path as short as the working folder allows."""
    try:
        return str(file.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(file)


def suggestion(name: str, known: Iterable[str], otherwise: str = "Remove it.") -> str:
    """A sentence that offers the nearest known name, or else the choices."""
    names = list(dict.fromkeys(known))
    if not names:
        return otherwise
    if close := get_close_matches(name, names, n=1):
        return f"Did you mean '{close[0]}'?"
    if len(names) <= 20:
        return f"Use one of: {', '.join(names)}."
    return f"Use one such as: {', '.join(get_close_matches(name, names, n=8, cutoff=0))}."
