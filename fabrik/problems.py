"""What is wrong with a file, said so that its author can fix it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from attrs import evolve, frozen

Severity = Literal["error", "warning"]

_CONTROL = re.compile(r"[\x00-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_LONGEST_NAME = 100  # comparing two names takes the square of their length


@frozen
class Problem:
    code: str
    file: Path
    line: int
    remark: str
    severity: Severity = "error"
    users: tuple[str, ...] = ()  # in a template: each `file:line` that uses it
    trace: tuple[str, ...] | None = None  # steps that show it,
    machine: Path | None = None  # when `fabrik trace` runs them on this file
    game_trace: tuple[str, ...] | None = None  # and those of the whole game, from its start

    @property
    def message(self) -> str:
        return f"{self.remark} (Used from {', '.join(self.users)}.)" if self.users else self.remark

    @property
    def address(self) -> str:
        """As `fabrik play --error` takes it."""
        return f"{self.file.name}:{self.line}"

    def __str__(self) -> str:
        where = f"{short_path(self.file)}:{self.line}"
        return escape_controls(f"{where}: {self.severity}[{self.code}]: {self.message}")


def merged_problems(problems: Iterable[Problem]) -> list[Problem]:
    """By file and line. A template's problem is told once, with all its users."""
    users: dict[Problem, dict[str, None]] = {}
    for problem in problems:
        users.setdefault(evolve(problem, users=()), {}).update(dict.fromkeys(problem.users))
    merged = (evolve(problem, users=tuple(names)) for problem, names in users.items())
    return sorted(merged, key=lambda problem: (problem.file, problem.line))


class ContentError(Exception):
    """Files that cannot be used, with every problem that was found in them."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = merged_problems(problems)
        super().__init__("\n".join(map(str, self.problems)))


class DeviceError(Exception):
    """This computer lacks something that the job needs. The text says what to do."""


def refusal(code: str, file: Path, line: int, message: str) -> ContentError:
    return ContentError([Problem(code, file, line, message)])


def escape_controls(text: str) -> str:
    """On one line, with whatever a terminal would obey written as an escape."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def short_path(file: Path) -> str:
    """A path as short as the working folder allows."""
    try:
        return str(file.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(file)


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A sentence that offers a known name, if one is near. Otherwise nothing."""
    close = get_close_matches(name[:_LONGEST_NAME], known, n=1, cutoff=likeness)
    return f"Did you mean '{close[0]}'?" if close else ""


def suggestion(name: str, known: Iterable[str], otherwise: str = "Remove it.") -> str:
    """A sentence that offers the nearest known name, or else the choices."""
    names = list(dict.fromkeys(known))
    if not names:
        return otherwise
    if close := nearest(name, names):
        return close
    if len(names) <= 20:
        return f"Use one of: {', '.join(names)}."
    some = get_close_matches(name[:_LONGEST_NAME], names[:2000], n=8, cutoff=0)
    return f"Use one such as: {', '.join(some)}."
