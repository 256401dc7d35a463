"""Changing a YAML text so that it holds other data. Comments, order, quotes and layout stay as they are."""

from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from fabrik.editor.documents.yaml_source import COMMENT, Written, as_yaml, source_of
from fabrik.editor.documents.yaml_splices import Splice, Splicer
from fabrik.problems import ContentError, refusal

_MOST_PASSES = 100


def rewritten(file: Path, text: str, data: Any) -> str:
    """None stands for any empty value. Raises `ContentError` unless the result is read back as `data`."""
    with suppress(ContentError):
        for _ in range(_MOST_PASSES):
            source = source_of(file, text)
            if _same(source.root.data, data):
                return text
            text = _spliced(text, _Changes(Splicer(source), data).splices())
    raise refusal(
        "bad-value", file, 1, "the way that this is written cannot be changed here. Edit it as text."
    )


def with_entry_moved(file: Path, text: str, name: str, old: str, new: str, data: Any) -> str:
    """As `rewritten`, for an entry that goes from one section to another. Its lines go with it."""
    before = Splicer(source_of(file, text))
    start, end, indent = before.lines_of(section := before.source.root.at(old), name)
    if not section.in_brackets:
        with suppress(ContentError):
            without = rewritten(file, _spliced(text, [(start, end, f"{indent}{as_yaml(name)}: {{}}")]), data)
            after = Splicer(source_of(file, without))
            if not (section := after.source.root.at(new)).in_brackets:
                first, last, margin = after.lines_of(section, name)
                lines = (line and margin + line.removeprefix(indent) for line in text[start:end].split("\n"))
                return rewritten(file, _spliced(without, [(first, last, "\n".join(lines))]), data)
    return rewritten(file, text, data)


def _same(written: Any, wanted: Any) -> bool:
    if isinstance(written, dict) and isinstance(wanted, dict):
        return written.keys() == wanted.keys() and all(_same(written[key], wanted[key]) for key in wanted)
    if isinstance(written, list) and isinstance(wanted, list):
        return len(written) == len(wanted) and all(map(_same, written, wanted))
    return bool(written == wanted or (wanted is None and written in ({}, [])))


def _spliced(text: str, splices: list[Splice]) -> str:
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class _Changes:
    """One pass. A list or a mapping gains or loses one member in it, so that no splices overlap."""

    def __init__(self, splicer: Splicer, wanted: Any) -> None:
        self._splicer, self._source, self._wanted = splicer, splicer.source, wanted
        self._of_aliases: list[Splice] = []

    def splices(self) -> list[Splice]:
        """An alias is written out if its anchor is about to go, or if the two must differ in the end."""
        found = self._of(self._source.root, self._wanted, None)
        anchors = (node for node in self._source.root.walk() if node.aliases)
        going = (node for node in anchors if any(start <= node.start < end for start, end, _ in found))
        orphans = [(alias.start, alias.end, as_yaml(alias.data)) for node in going for alias in node.aliases]
        return orphans or found or self._of_aliases

    def _of(self, node: Written, wanted: Any, parent: Written | None) -> list[Splice]:
        if _same(node.data, wanted):
            return []
        if node.kind == "alias":
            self._of_aliases.append((node.start, node.end, as_yaml(wanted)))
            return []
        if node.kind == "mapping" and node.data and (wanted is None or isinstance(wanted, dict)):
            if found := self._of_mapping(node, wanted or {}):
                return found
            if (wanted or {}).keys() == node.data.keys():
                return []  # only an alias differs
        elif node.kind == "list" and node.data and isinstance(wanted, list) and wanted:
            return self._of_list(node, wanted)
        return self._splicer.replace(node, wanted, parent)

    def _of_mapping(self, node: Written, wanted: dict[str, Any]) -> list[Splice]:
        """A key that goes where a new one comes is renamed."""
        old, new, splicer = list(node.data), list(wanted), self._splicer
        for key, name in zip(node.keys, new if len(new) == len(old) else (), strict=False):
            if key.data not in wanted and name not in old:
                return splicer.replace(key, name, node)
        signs = self._source.signs[node.start : node.keys[0].start].replace(COMMENT, "")
        if node.in_brackets and "{" not in signs and set(old) != set(new):  # a lone pair in a list
            return []
        for at, name in enumerate(new):
            if name not in old:
                before = old.index(new[at - 1]) + 1 if at else len(old)
                return splicer.insert(node, before, name, wanted[name])
        for at, name in enumerate(old):
            if name not in wanted:
                return splicer.remove(node, at)
        return [each for name in old for each in self._of(node.at(name), wanted[name], node)]

    def _of_list(self, node: Written, wanted: list[Any]) -> list[Splice]:
        if len(node.values) == len(wanted):
            pairs = zip(node.values, wanted, strict=True)
            return [each for item, its in pairs for each in self._of(item, its, node)]
        matcher = SequenceMatcher(None, list(map(repr, node.data)), list(map(repr, wanted)), autojunk=False)
        for _, start, end, first, last in matcher.get_opcodes():
            if end - start > last - first and len(node.values) > len(wanted):
                return self._splicer.remove(node, end - 1)
            if end - start < last - first and len(node.values) < len(wanted):
                return self._splicer.insert(node, end, None, wanted[first + end - start])
        return []
