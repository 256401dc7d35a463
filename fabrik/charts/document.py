"""YAML text to nodes. ruamel.yaml only parses: no tag is ever constructed."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from attrs import Factory, define
from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from fabrik.charts.nodes import Items, Mapping, Node, Place, Report, Scalar
from fabrik.charts.syntax import NO_BREAK, STAR, explained
from fabrik.decoding import composed, is_whole_text
from fabrik.textfiles import read_text

MAX_BYTES = 8 * 2**20
MAX_DEPTH = 150
MAX_NODES = 1_000_000  # with aliases and templates expanded

_STRING_TAG = "tag:yaml.org,2002:str"


def read_document(file: Path, report: Report, text: str | None = None) -> Node:
    text = read_text(file, MAX_BYTES) if text is None else text
    # Parsing that many takes a minute, so they are first counted by the marks that stand between them.
    if len(text) > MAX_NODES and 2 * text.count(":") + sum(map(text.count, (",", "- ", "["))) > MAX_NODES:
        raise report.fatal("too-large", Place(file, 1), f"this holds over {MAX_NODES:,} values. Split it.")
    builder = _Builder(file, report)
    try:
        for event in _events(file, text):
            builder.take(event)
    except (
        YAMLError,
        AssertionError,
        ValueError,
        OverflowError,
    ) as error:  # a bad %YAML line, or a bad escape
        line, message = explained(error, text)
        raise report.fatal("syntax", Place(file, line), message) from None
    return builder.root or Scalar(Place(file, 1), "")


@lru_cache(maxsize=64)
def _last_parse(file: Path) -> dict[str, list[Any]]:
    """By its text. Parsing is most of the cost of loading, and every mission reads the same template."""
    return {}


def _events(file: Path, text: str) -> Iterator[Any]:
    """One by one, so that a refusal need not wait for the rest."""
    if text in (kept := _last_parse(file)):
        yield from kept[text]
        return
    so_far = []
    for event in YAML(typ="safe", pure=True).parse(text):
        so_far.append(event)
        yield event
    kept.clear()
    kept[text] = so_far


@define
class _Measured:
    """A node, with the size and depth that it has once its aliases are expanded."""

    node: Node
    anchor: str | None = None
    size: int = 1
    depth: int = 1
    key: Node | None = None  # in an open mapping, the key that awaits its value


@define
class _Builder:
    file: Path
    report: Report
    root: Node | None = None
    open: list[_Measured] = Factory(list)
    anchors: dict[str, _Measured] = Factory(dict)

    def take(self, event: Any) -> None:
        place = Place(self.file, event.start_mark.line + 1)
        tag = getattr(event, "tag", None)
        if tag not in (None, _STRING_TAG):
            self.report.add("bad-value", place, f"the tag '{tag}' means nothing here. Remove it.")
        match event:
            case events.ScalarEvent():
                quoted = bool(event.style) or tag == _STRING_TAG
                text = event.value if event.value.isascii() else self._whole(event.value, place)
                self._close(_Measured(Scalar(place, text, quoted), event.anchor), place)
            case events.AliasEvent():
                if event.anchor not in self.anchors:
                    message = f"*{event.anchor} refers to no finished &{event.anchor}. Define it above."
                    raise self.report.fatal("syntax", place, STAR if event.anchor == ":" else message)
                self._close(self.anchors[event.anchor], place)
            case events.SequenceStartEvent():
                self.open.append(_Measured(Items(place, []), event.anchor))
            case events.MappingStartEvent():
                self.open.append(_Measured(Mapping(place, {}), event.anchor))
            case events.CollectionEndEvent():
                self._close(self.open.pop(), place)
        self._check_depth(0, place)

    def _whole(self, text: str, place: Place) -> str:
        """Tools that write JSON into YAML spell some characters as two \\u escapes."""
        if not is_whole_text(text):
            try:
                text = text.encode("utf-16", "surrogatepass").decode("utf-16")
            except UnicodeDecodeError:
                message = "a \\u escape here is half a character. Write the character itself."
                raise self.report.fatal("syntax", place, message) from None
        return composed(text)

    def _check_depth(self, more: int, place: Place) -> None:
        if len(self.open) + more > MAX_DEPTH:
            raise self.report.fatal("too-large", place, f"this nests over {MAX_DEPTH} deep. Flatten it.")

    def _close(self, done: _Measured, place: Place) -> None:
        self._check_depth(done.depth, place)
        if done.anchor:
            self.anchors[done.anchor] = done
        if not self.open:
            if self.root is None:
                self.root = done.node
            elif not isinstance(done.node, Scalar) or done.node.text:
                message = "a second YAML document starts here. Keep one machine to a file."
                self.report.add("syntax", done.node.place, message)
            return
        parent = self.open[-1]
        parent.size += done.size
        parent.depth = max(parent.depth, done.depth + 1)
        if parent.size > MAX_NODES:
            message = f"this expands to over {MAX_NODES:,} values. Use fewer aliases, or split the machine."
            raise self.report.fatal("too-large", place, message)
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
        elif not key.quoted and key.text != key.text.strip("\xa0\u202f"):
            raise self.report.fatal("syntax", key.place, NO_BREAK)
        elif key.text == "<<" and not key.quoted and not isinstance(value, Scalar):
            message = "<< merged keys in YAML 1.1, and does not in 1.2. Share them with `use` and a template."
            self.report.add("syntax", key.place, message)
        elif key.text in mapping.entries:
            self.report.duplicate(key, mapping.entries[key.text][0])
        else:
            # The parser puts an empty value on the line of whatever follows it.
            empty = isinstance(value, Scalar) and not value.text and not value.quoted
            mapping.entries[key.text] = (key, Scalar(key.place, "") if empty else value)
