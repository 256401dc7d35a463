"""A YAML document as plain nodes, each of which knows where it was written."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import Factory, define, field, frozen

from fabrik.charts import names, suggestions
from fabrik.problems import ContentError, Problem, Severity, nearest, short_path, suggestion

Value = str | int | float | bool | None

_NULLS = ("", "~", "null", "Null", "NULL")
_BOOLEANS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,300}")
_PREFIXED = re.compile(r"0o[0-7]{1,200}|0x[0-9a-fA-F]{1,200}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


@frozen
class Location:
    file: Path
    line: int
    root: tuple[str, ...] = ()  # the state that is this file's root, where `/target` starts
    used_at: Location | None = None  # for a template, the `use` that brought it in

    @property
    def users(self) -> list[Location]:
        """Each `use` that led here, the innermost first."""
        return [self.used_at, *self.used_at.users] if self.used_at else []

    def problem(self, code: str, message: str, severity: Severity = "error") -> Problem:
        return Problem(code, self.file, self.line, message, severity, tuple(map(str, self.users)))

    def __str__(self) -> str:
        return f"{short_path(self.file)}:{self.line}"


@frozen
class Scalar:
    """Keeps its text, so that a state can be named `1.10` or `true`."""

    location: Location
    text: str
    quoted: bool = False
    span: tuple[int, int] = field(default=(0, 0), eq=False)  # in the file's text, with its quotes and anchor

    @property
    def value(self) -> Value:
        """The meaning under YAML 1.2's core schema."""
        text = self.text
        if self.quoted:
            return text
        if text in _NULLS:
            return None
        if _INTEGER.fullmatch(text):
            return int(text)
        if _PREFIXED.fullmatch(text):
            return int(text, 0)
        return float(text) if _FLOAT.fullmatch(text) else _BOOLEANS.get(text, text)


@frozen
class Items:
    location: Location
    items: list[Node]


@frozen
class Mapping:
    location: Location
    entries: dict[str, tuple[Scalar, Node]]

    def get(self, key: str) -> Node | None:
        """A key's value, unless it is missing, empty or null."""
        entry = self.entries.get(key)
        return None if entry is None or is_blank(entry[1]) else entry[1]


Node = Scalar | Items | Mapping


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.quoted and node.text in _NULLS


def is_empty(node: Node) -> bool:
    """Blank, and not by a written null."""
    return isinstance(node, Scalar) and not node.quoted and not node.text


def listed(node: Node | None) -> list[Node]:
    """A list's items. One thing alone is a list of one."""
    if node is None:
        return []
    return node.items if isinstance(node, Items) else [node]


def nodes_in(node: Node) -> Iterator[Node]:
    """Itself and every value within it."""
    yield node
    if not isinstance(node, Scalar):
        for inner in node.items if isinstance(node, Items) else (each for _, each in node.entries.values()):
            yield from nodes_in(inner)


def in_brackets(node: Node) -> str:
    """As YAML on one line."""
    if isinstance(node, Scalar):
        needs_quotes = node.quoted or re.search(r"[][{},]", node.text)
        return json.dumps(node.text, ensure_ascii=False) if needs_quotes else node.text
    if isinstance(node, Mapping):
        return f"{{{_pairs(node)}}}"
    items = (
        _pairs(n) if isinstance(n, Mapping) and len(n.entries) == 1 else in_brackets(n) for n in node.items
    )
    return f"[{', '.join(items)}]"


def _pairs(node: Mapping) -> str:
    return ", ".join(f"{in_brackets(key)}: {in_brackets(value)}" for key, value in node.entries.values())


def described(node: Node) -> str:
    if isinstance(node, Scalar):
        as_text = node.quoted and not isinstance(Scalar(node.location, node.text).value, str | None)
        return "nothing" if is_blank(node) else f"'{node.text[:200]}'{', in quotes,' * as_text}"
    return "a list" if isinstance(node, Items) else "a mapping"


@define
class ProblemReport:
    """Gathers problems while nodes are read, so that one run tells of them all."""

    problems: list[Problem] = Factory(list)
    explained: set[tuple[Path, int]] = Factory(set)  # lines whose further problems would be echoes

    def add(self, code: str, location: Location, message: str) -> None:
        if (location.file, location.line) not in self.explained:
            self.problems.append(location.problem(code, message + names.remark_on(message)))

    def suggestion(self, name: str, known: Iterable[str], otherwise: str) -> str:
        """Each costs a look at every known name, which a file with thousands of faults cannot afford."""
        return otherwise if self.is_long else suggestion(name, known, otherwise)

    @property
    def is_long(self) -> bool:
        return len(self.problems) >= 50

    def fatal(self, code: str, location: Location, message: str) -> ContentError:
        """The error to raise when reading cannot go on."""
        self.add(code, location, message)
        return ContentError(self.problems)

    def bad_value(self, node: Node, message: str) -> None:
        self.add("bad-value", node.location, message)

    def expected(self, node: Node, what: str) -> None:
        self.bad_value(node, f"found {described(node)} here. Write {what}.")

    def refuse_line(self, code: str, location: Location, message: str) -> None:
        """What else is wrong with the line would only follow from this."""
        self.add(code, location, message)
        self.explained.add((location.file, location.line))

    def duplicate(self, key: Scalar, first: Scalar) -> None:
        fix = "Merge the two, or rename one."
        message = f"'{key.text}' is already written on line {first.location.line}. {fix}"
        self.add("duplicate-key", key.location, message)

    def entries(self, node: Node | None, what: str) -> list[tuple[Scalar, Node]]:
        if isinstance(node, Mapping):
            return list(node.entries.values())
        if node is not None and not is_blank(node):
            self.expected(node, what)
        return []

    def text(self, node: Node, what: str) -> str | None:
        if isinstance(node, Scalar) and not is_blank(node):
            return node.text
        self.expected(node, what)
        return None

    def flag(self, node: Node | None) -> bool:
        if isinstance(node, Scalar) and isinstance(node.value, bool):
            return node.value
        if node is not None:
            self.expected(node, "true or false")
        return False

    def only_keys(self, mapping: Mapping, known: tuple[str, ...], of: str, likely: str = "") -> None:
        """`likely` is the fix for a key that is like no known one."""
        for index, (name, (key, value)) in enumerate(mapping.entries.items()):
            if name not in known:
                fix = suggestions.of_key(name, known) or nearest(name, known, 0.75 if likely else 0.6)
                if not fix and index and is_blank(value) and key.location.line == mapping.location.line:
                    fix = suggestions.cut_text(name)
                fix = fix or likely or suggestion(name, known)
                self.add("unknown-key", key.location, f"{of} has no key '{name}'. {fix}")
