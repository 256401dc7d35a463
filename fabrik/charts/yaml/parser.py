"""YAML text to nodes. ruamel.yaml only parses: no tag is ever constructed."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from attrs import Factory, define
from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from fabrik.charts import names, suggestions
from fabrik.charts.yaml import commas
from fabrik.charts.yaml.errors import STAR, explained
from fabrik.charts.yaml.nodes import Items, Location, Mapping, Node, ProblemReport, Scalar, described
from fabrik.text_encoding import composed, is_whole_text
from fabrik.textfiles import read_text

VERSION = 1
MAX_BYTES = 8 * 2**20
MAX_DEPTH = 150
MAX_NODES = 1_000_000  # with aliases and templates expanded

_KEPT, _KEPT_TEXT = 4, 50_000  # parses of one file name, unless a text is longer than this
_STRING_TAG = "tag:yaml.org,2002:str"
_UNPARSABLE = YAMLError, AssertionError, ValueError, OverflowError  # a bad %YAML line, or a bad escape too
_NO_COLON = re.compile(r"\s*[,}]")
_COLOUR = re.compile(r": +(#[0-9a-fA-F]{6}) *$", re.MULTILINE)


def read_document(file: Path, report: ProblemReport, text: str | None = None) -> Node:
    text = read_text(file, MAX_BYTES) if text is None else text
    if known := (kept := _last_read(file)).get(text):
        return known
    # Parsing that many takes a minute, so they are first counted by the marks that stand between them.
    if len(text) > MAX_NODES and 2 * text.count(":") + sum(map(text.count, (",", "- ", "["))) > MAX_NODES:
        raise report.fatal("too-large", Location(file, 1), f"this holds over {MAX_NODES:,} values. Split it.")
    builder = _Builder(file, text, report)
    try:
        for event in events_in(file, text):
            builder.take(event)
    except _UNPARSABLE as error:
        line, message = explained(error, text)
        raise report.fatal("syntax", Location(file, line), message) from None
    document = builder.root or Scalar(Location(file, 1), "")
    kept.clear()
    if len(text) <= _KEPT_TEXT and not (report.problems or report.explained):
        kept[text] = document
    return document


@lru_cache(maxsize=256)
def _last_read(file: Path) -> dict[str, Node]:
    """By its text, if that had no problem. A template is read for each file that uses it."""
    return {}


def read_machine(file: Path, report: ProblemReport, text: str | None = None) -> Mapping:
    """A document that is a mapping, in a version of the format that this game reads."""
    node = read_document(file, report, text)
    if not isinstance(node, Mapping):
        message = f"the file holds {described(node)}, not a machine. Start it with `states:`."
        raise report.fatal("bad-value", node.location, message)
    if written := node.get("version"):
        version = Scalar(written.location, written.text).value if isinstance(written, Scalar) else None
        if not isinstance(version, int | float) or isinstance(version, bool) or version < 1:
            report.expected(written, f"the format's version, {VERSION}")
        elif version > VERSION:
            message = f"this is version {version} of the format, and this game reads {VERSION}."
            raise report.fatal("bad-value", written.location, f"{message} Update La Fabrik.")
    return node


@lru_cache(maxsize=256)
def _last_parse(name: str) -> dict[str, list[Any]]:
    """By their text, for files of that name, which a mission and its device share. Parsing is slow."""
    return {}


def events_in(file: Path, text: str) -> Iterator[Any]:
    """One by one, so that a refusal need not wait for the rest."""
    if text in (kept := _last_parse(file.name)):
        yield from kept[text]
        return
    so_far = []
    for event in YAML(typ="safe", pure=True).parse(text):
        so_far.append(event)
        yield event
    for older in list(kept)[: None if len(text) > _KEPT_TEXT else 1 - _KEPT]:
        del kept[older]
    kept[text] = so_far


@define
class _Measured:
    """A node, with the size and depth that it has once its aliases are expanded."""

    node: Node
    anchor: str | None = None
    size: int = 1
    depth: int = 1
    key: Node | None = None  # in an open mapping, the key that awaits its value
    in_brackets: bool = False
    lone_keys: list[Scalar] = Factory(list)  # those with no colon


@define
class _Builder:
    file: Path
    source: str
    report: ProblemReport
    root: Node | None = None
    open: list[_Measured] = Factory(list)
    anchors: dict[str, _Measured] = Factory(dict)

    def take(self, event: Any) -> None:
        location = Location(self.file, event.start_mark.line + 1)
        tag = getattr(event, "tag", None)
        if tag not in (None, _STRING_TAG):
            message = f"the tag '{tag}' means nothing here. {suggestions.of_tag(tag)}"
            self.report.refuse_line("bad-value", location, message)
        match event:
            case events.ScalarEvent():
                self._close(_Measured(self._scalar(event, location), event.anchor), location)
            case events.AliasEvent():
                if event.anchor not in self.anchors:
                    message = f"*{event.anchor} refers to no finished &{event.anchor}. Define it above."
                    raise self.report.fatal("syntax", location, STAR if event.anchor == ":" else message)
                self._close(self.anchors[event.anchor], location)
            case events.SequenceStartEvent():
                self.open.append(_Measured(Items(location, []), event.anchor, in_brackets=event.flow_style))
            case events.MappingStartEvent():
                self.open.append(_Measured(Mapping(location, {}), event.anchor, in_brackets=event.flow_style))
            case events.CollectionEndEvent():
                self._check_lone_keys()
                self._close(self.open.pop(), location)
        self._check_depth(0, location)

    def _scalar(self, event: Any, location: Location) -> Scalar:
        text, quoted = event.value, bool(event.style) or event.tag == _STRING_TAG
        parent = self.open[-1] if self.open else None
        key = parent.key if parent else None
        is_key = parent is not None and key is None and isinstance(parent.node, Mapping)
        if not text.isascii():
            text = self._whole(text, location)
            follows_key = key is not None and key.location.line == location.line
            if not quoted and (fault := names.fault_in_scalar(text, is_key=is_key, follows_key=follows_key)):
                raise self.report.fatal("syntax", location, fault)
            text = names.as_seen(text, quoted=quoted, is_key=is_key)
        end = event.end_mark.index
        scalar = Scalar(location, text, quoted, (event.start_mark.index, end))
        if parent is None or quoted:
            return scalar
        is_field = is_key and self._holder != "states"  # a state's name may stand alone
        if is_field and (colour := _COLOUR.match(self.source, end)):
            message = f'to YAML, a # starts a comment. Write the colour in quotes: "{colour[1]}".'
            self.report.refuse_line("bad-value", location, message)
        is_lone = is_field and parent.in_brackets and _NO_COLON.match(self.source, end)
        if is_lone:
            parent.lone_keys.append(scalar)
        if parent.in_brackets and (is_lone or not is_key):
            role = "key" if is_key else "value" if key else "item"
            if fault := commas.split_number(text, self.source, end, role):
                self.report.refuse_line("bad-value", location, fault)
        return scalar

    @property
    def _holder(self) -> str:
        """The key whose value is the innermost open collection."""
        key = self.open[-2].key if len(self.open) > 1 else None
        return key.text if isinstance(key, Scalar) else ""

    def _check_lone_keys(self) -> None:
        """`{a, b}` can only be two names, but `{a, b: c}` and `{a:b}` are not what they seem."""
        done = self.open[-1]
        if isinstance(done.node, Mapping) and self._holder in commas.PAIRS:
            for key in done.lone_keys:
                if len(done.lone_keys) < len(done.node.entries) or re.search(r"[:：\s]", key.text):
                    fault = commas.lone_key(key.text[:200], self._holder)
                    self.report.refuse_line("bad-value", key.location, fault)

    def _whole(self, text: str, location: Location) -> str:
        """Tools that write JSON into YAML spell some characters as two \\u escapes."""
        if not is_whole_text(text):
            try:
                text = text.encode("utf-16", "surrogatepass").decode("utf-16")
            except UnicodeDecodeError:
                message = "a \\u escape here is half a character. Write the character itself."
                raise self.report.fatal("syntax", location, message) from None
        return composed(text)

    def _check_depth(self, more: int, location: Location) -> None:
        if len(self.open) + more > MAX_DEPTH:
            raise self.report.fatal("too-large", location, f"this nests over {MAX_DEPTH} deep. Flatten it.")

    def _close(self, done: _Measured, location: Location) -> None:
        self._check_depth(done.depth, location)
        if done.anchor:
            self.anchors[done.anchor] = done
        if not self.open:
            if self.root is None:
                self.root = done.node
            elif not isinstance(done.node, Scalar) or done.node.text:
                message = "a second YAML document starts here. Keep one machine to a file."
                self.report.add("syntax", done.node.location, message)
            return
        parent = self.open[-1]
        parent.size += done.size
        parent.depth = max(parent.depth, done.depth + 1)
        if parent.size > MAX_NODES:
            message = f"this expands to over {MAX_NODES:,} values. Use fewer aliases, or split the machine."
            raise self.report.fatal("too-large", location, message)
        if isinstance(parent.node, Items):
            parent.node.items.append(done.node)
        elif parent.key is None:
            parent.key = done.node
        elif isinstance(parent.node, Mapping):
            self._put(parent.node, parent.key, done.node)
            parent.key = None

    def _put(self, mapping: Mapping, key: Node, value: Node) -> None:
        if not isinstance(key, Scalar):
            self.report.expected(key, "a plain name as the key")
        elif key.text == "<<" and not key.quoted and not isinstance(value, Scalar):
            message = "<< merged keys in YAML 1.1, and does not in 1.2. Share them with `use` and a template."
            self.report.add("syntax", key.location, message)
        elif key.text in mapping.entries:
            self.report.duplicate(key, mapping.entries[key.text][0])
        else:
            # The parser puts an empty value on the line of whatever follows it.
            empty = isinstance(value, Scalar) and not value.text and not value.quoted
            mapping.entries[key.text] = (key, Scalar(key.location, "") if empty else value)
