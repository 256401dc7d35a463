"""A YAML text as plain data, with the place where each value is written, and data as YAML."""

import json
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from attrs import Factory, define, frozen
from ruamel.yaml import events

from fabrik.authoring.scaffold.splicing import in_flow
from fabrik.charts.names import as_seen
from fabrik.charts.yaml.nodes import Location, ProblemReport, Scalar, is_blank
from fabrik.charts.yaml.parser import events_in, read_document
from fabrik.problems import ContentError

COMMENT = "\v"  # white space that is no space

_NOWHERE = Location(Path(), 1)
_OLD_BOOLEANS = ("on", "off", "yes", "no")  # to text editors that read YAML 1.1


class Bare(str):
    """Written with no quotes, even if that makes it a number, or true."""

    __slots__ = ()


@define(eq=False)
class Written:
    """Its data is a dict, a list, a text or None. Numbers are texts too."""

    kind: Literal["scalar", "list", "mapping", "alias"]
    data: Any
    start: int
    end: int
    in_brackets: bool = False
    keys: list["Written"] = Factory(list)
    values: list["Written"] = Factory(list)
    aliases: list["Written"] = Factory(list)  # of it

    def walk(self) -> list["Written"]:
        return [self, *(node for child in (*self.keys, *self.values) for node in child.walk())]

    def at(self, key: str) -> "Written":
        return self.values[list(self.data).index(key)]


@frozen
class YamlSource:
    text: str
    root: Written
    signs: str  # the text, with x for each letter of a scalar, and COMMENT for each of a comment


@lru_cache(maxsize=64)
def source_of(file: Path, text: str) -> YamlSource:
    """Raises `ContentError` if the game would not take it for YAML. Its data must not be changed."""
    read_document(file, report := ProblemReport(), text)
    if report.problems:
        raise ContentError(report.problems)
    top = Written("list", [], 0, 0)
    opened, anchors, signs = [top], dict[str, Written](), list(text)
    for event in events_in(file, text):
        start, end, parent = event.start_mark.index, event.end_mark.index, opened[-1]
        is_key = parent.kind == "mapping" and len(parent.keys) == len(parent.values)
        if isinstance(event, events.CollectionEndEvent):
            _close(opened.pop(), end if end > start else None)
            continue
        if isinstance(event, events.ScalarEvent):
            end = start + len(text[start:end].rstrip())
            node = Written("scalar", _scalar(event, is_key=is_key), start, end)
            signs[start:end] = re.sub(".", "x", text[start:end])
        elif isinstance(event, events.AliasEvent):
            node = Written("alias", anchors[event.anchor].data, start, end)
            anchors[event.anchor].aliases.append(node)
        elif isinstance(event, events.CollectionStartEvent):
            is_list = isinstance(event, events.SequenceStartEvent)
            node = Written("list" if is_list else "mapping", None, start, end, bool(event.flow_style))
            opened.append(node)
        else:
            continue
        if node.kind != "alias" and event.anchor:
            anchors[event.anchor] = node
        if node.start == node.end and node.kind == "scalar" and len(parent.keys) > len(parent.values):
            colon = re.compile(" *:|").match(text, parent.keys[-1].end)  # the parser puts it further on
            node.start = node.end = colon.end() if colon else start
        (parent.keys if is_key else parent.values).append(node)
    root = top.values[0] if top.values else Written("scalar", None, len(text), len(text))
    return YamlSource(text, root, re.sub("#.*", lambda found: COMMENT * len(found[0]), "".join(signs)))


def _scalar(event: Any, *, is_key: bool) -> str | None:
    text, quoted = event.value, bool(event.style)
    text = text if text.isascii() else as_seen(text, quoted=quoted, is_key=is_key)
    if quoted:
        return str(text)
    return None if is_blank(Scalar(_NOWHERE, text)) and not is_key else Bare(text)


def _close(node: Written, bracket_end: int | None) -> None:
    node.end = bracket_end or node.values[-1].end
    values = [each.data for each in node.values]
    node.data = values if node.kind == "list" else dict(zip((k.data for k in node.keys), values, strict=True))


def as_yaml(data: Any, quote: str = "") -> str:
    """On one line. A text is in quotes if it needs them, or if a `quote` is given."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return f"[{', '.join(map(as_yaml, data))}]"
    if data is None:
        return "null"
    if isinstance(data, Bare):
        if re.fullmatch(r"[-+$.\w]*\w", data) or in_flow(data) == data:
            return str(data)
    elif not quote and in_flow(data) == data and data.lower() not in _OLD_BOOLEANS:
        return str(data)
    if quote == "'" and data.isprintable():
        return "'" + str(data).replace("'", "''") + "'"
    escaped = json.dumps(data, ensure_ascii=False)
    return "".join(c if c.isprintable() or c > "\uffff" else f"\\u{ord(c):04x}" for c in escaped)
