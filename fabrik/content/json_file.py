"""JSON values that know their file, and can find their line when something is wrong."""

from __future__ import annotations

import json
import re
from bisect import bisect_left
from collections.abc import Container
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from attrs import define

from fabrik.content.json_parsing import MAX_BYTES, data_of
from fabrik.invisible_characters import without_marks
from fabrik.problems import ContentError, Problem, Severity
from fabrik.text_encoding import composed, is_whole_text
from fabrik.textfiles import read_text

Triple = tuple[float, float, float]

_GAP = re.compile(r"[\s,:]*")
_decode = json.JSONDecoder().raw_decode


class Member(NamedTuple):
    """Where one entry of an object, or one item of a list, is in a text."""

    begin: int  # of its key, if it has one
    start: int  # of its value
    end: int


def skip(source: str, at: int) -> int:
    """Past spaces, commas and colons."""
    gap = _GAP.match(source, at)
    return gap.end() if gap else at


@lru_cache(maxsize=16)  # or the line of each of a long list's problems would cost a reading of that list
def members(source: str, start: int) -> dict[str | int, Member]:
    """Of the value at `start` in valid JSON, by key or by index."""
    found: dict[str | int, Member] = {}
    at = skip(source, start + 1)
    while source[start] in "[{" and source[at] not in "]}":
        begin, key = at, len(found)
        if source[start] == "{":
            key, at = _decode(source, at)
            at = skip(source, at)
        found[key] = Member(begin, at, _decode(source, at)[1])
        at = skip(source, found[key].end)
    return found


@define  # never changed, but a frozen class takes twice as long to make, and a map makes many
class Json:
    file: Path
    source: str
    value: Any
    path: tuple[str | int, ...] = ()

    def __getitem__(self, key: str) -> Json:
        if not isinstance(self.value, dict):
            raise self.expected("an object in { }")
        return Json(self.file, self.source, self.value.get(key), (*self.path, key))

    def __bool__(self) -> bool:
        return self.value is not None

    def items(self) -> list[Json]:
        """A list's items. A missing list is empty."""
        if not isinstance(self.value, list | None):
            raise self.expected("a list in [ ]")
        numbered = enumerate(self.value or [])
        return [Json(self.file, self.source, item, (*self.path, at)) for at, item in numbered]

    def entries(self) -> dict[str, Json]:
        if not isinstance(self.value, dict | None):
            raise self.expected("an object in { }")
        return {_as_seen(key): self[key] for key in self.value or {}}

    def text(self, default: str | None = None) -> str:
        value = default if self.value is None else self.value
        if not isinstance(value, str):
            raise self.expected("text in quotes")
        if not is_whole_text(value):
            raise self.expected("both halves of the \\u pair, or the character itself")
        return _as_seen(value)

    def whole(self) -> int:
        if not _is_number(self.value) or self.value % 1:
            raise self.expected("a whole number")
        return int(self.value)

    def number(self) -> float:
        if not _is_number(self.value):
            raise self.expected("a number")
        return float(self.value)

    def flag(self) -> bool:
        """A missing one is false."""
        if not isinstance(self.value, bool | None):
            raise self.expected("true or false")
        return bool(self.value)

    def moment(self) -> float | None:
        """A missing one is None."""
        if self and self.number() < 0:
            raise self.expected("a number of seconds, 0 or more")
        return self.number() if self else None

    def new_id(self, taken: Container[str]) -> str:
        if self.text() in taken:
            raise self.refusal("duplicate-key", f"the id '{self.text()}' is used twice. Rename one.")
        return self.text()

    def triple(self) -> Triple:
        if not is_triple(value := self.value):
            raise self.expected("three numbers, as [x, y, z]")
        return float(value[0]), float(value[1]), float(value[2])

    def check_version(self, supported: int) -> None:
        if self["version"] and self["version"].whole() > supported:
            newer = f"this is version {self['version'].value} of the format, and this game reads {supported}."
            raise self["version"].refusal("bad-value", f"{newer} Update La Fabrik.")

    def expected(self, what: str) -> ContentError:
        name = next((f"'{key}'" for key in reversed(self.path) if isinstance(key, str)), "the file")
        shown = _opening(self.value)
        found = "is missing" if self.value is None else f"holds {shown}"
        if "number" in what and re.search(r'"-?\d', shown):
            what += ", with no quotes"
        elif "number" in what and re.search(r"NaN|Infinity|\de\+|\d{10}", shown):
            what += ", finite and under a thousand million"
        return self.refusal("bad-value", f"{name} {found}. Write {what}.")

    def refusal(self, code: str, message: str) -> ContentError:
        return ContentError([self.problem(code, message)])

    def problem(self, code: str, message: str, severity: Severity = "error") -> Problem:
        return Problem(code, self.file, self.line, message, severity)

    @property
    def line(self) -> int:
        return bisect_left(_line_ends(self.source), self.start) + 1

    @property
    def start(self) -> int:
        """Found on demand, by reading the source again. A missing key starts where its object does."""
        start = skip(self.source, 0)
        for step in self.path:
            if member := members(self.source, start).get(step):
                start = member.start
        return start


@lru_cache(maxsize=2)
def _line_ends(source: str) -> list[int]:
    return [found.start() for found in re.finditer("\n", source)]


def _as_seen(text: str) -> str:
    """An invisible mark that was pasted with a name is no part of it."""
    return bare if (bare := without_marks(text)).isascii() else composed(text)


def _opening(value: Any) -> str:
    """How it starts when it is written, however large or deep it is."""
    return "".join(islice(json.JSONEncoder(ensure_ascii=False).iterencode(value), 40))[:40]


def is_triple(value: Any) -> bool:
    return isinstance(value, (list, tuple)) and len(value) == 3 and all(map(_is_number, value))


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and -1e9 < value < 1e9  # which NaN is not


def read_json(file: Path) -> Json:
    return parse_json(file, read_text(file, MAX_BYTES))


def parse_json(file: Path, source: str) -> Json:
    return Json(file, source, data_of(file, source))
