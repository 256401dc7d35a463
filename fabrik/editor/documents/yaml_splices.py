"""The letters to change, to put one value into a YAML text or take it out, in the style of its neighbours."""

import re
from typing import Any

from fabrik.editor.documents.yaml_source import COMMENT, Written, YamlSource, as_yaml

Splice = tuple[int, int, str]  # from, to, and what goes there

_COMMA = re.compile(r"\s*(, *)")


class Splicer:
    """A comment on a line of its own always stays. One at the end of a line goes only with what it is on."""

    def __init__(self, source: YamlSource) -> None:
        self.source, self._text, self._signs = source, source.text, source.signs

    def replace(self, node: Written, data: Any, parent: Written | None) -> list[Splice]:
        text, root = self._text, self.source.root
        if parent is root and not root.in_brackets and _is_a_section(data) and not node.data:
            key, end = root.keys[root.values.index(node)], self._line_end(node.end)
            lines = self._nested(data, self._indent(key.start))
            return [(self._colon_after(key), node.end, ""), (end, end, lines)]
        if node.kind in ("list", "mapping") and not node.in_brackets and parent and parent.keys:
            colon = self._colon_after(parent.keys[parent.values.index(node)])
            first = node.keys[0].start if node.keys else self._dash_before(node.values[0].start)
            return [(colon, colon, f" {as_yaml(data)}"), *self._cut_lines(first, node.end, keep=bool(data))]
        if node.start == node.end:
            return [(node.start, node.end, ":" * (text[node.start - 1] not in ":- ") + f" {as_yaml(data)}")]
        anchor = re.compile(r"&\S+\s+|").match(text, node.start)
        start = anchor.end() if anchor else node.start
        written = text[start : node.end]
        if node.kind == "scalar" and isinstance(data, list) and data[:1] == [node.data]:
            is_safe = written[0] in "'\"" or not re.search(r"[,\[\]{}\n]", written)
            first_item = written if is_safe else as_yaml(node.data)
            return [(start, node.end, f"[{', '.join([first_item, *map(as_yaml, data[1:])])}]")]
        return [(start, node.end, as_yaml(data, written[0] if written[:1] in ("'", '"') else ""))]

    def insert(self, node: Written, at: int, key: str | None, data: Any) -> list[Splice]:
        """So that it is the member numbered `at`. Only a list can have a new first one."""
        start, end = self._span(node, max(at - 1, 0))
        new = as_yaml(data) if key is None else f"{as_yaml(key)}: {as_yaml(data)}"
        indent, line_end = self._indent(start), self._line_end(end)
        if node.in_brackets and not self._has_its_lines(start, end):
            return [(end, end, f", {new}")] if at else [(start, start, f"{new}, ")]
        if not at:
            return [(start, start, f"{new},\n{indent}" if node.in_brackets else f"- {new}\n{indent}")]
        if node.in_brackets:
            if "," in self._signs[end:line_end]:
                return [(line_end, line_end, f"\n{indent}{new},")]
            return [(end, line_end, f",{self._text[end:line_end]}\n{indent}{new}")]
        if key is None:
            return [(line_end, line_end, f"\n{indent}- {new}")]
        mappings = [each for each in node.values if each.kind == "mapping"]
        if node is self.source.root and _is_a_section(data):
            gap = "\n" * ("\n\n" in self._text[node.start : node.end] or not mappings)
            new = f"{gap}\n{indent}{as_yaml(key)}:{self._nested(data, indent)}"
            return [(line_end, line_end, new)]
        if data and isinstance(data, dict) and mappings and not any(each.in_brackets for each in mappings):
            new = f"{as_yaml(key)}:{self._nested(data, indent)}"
        return [(line_end, line_end, f"\n{indent}{new}")]

    def remove(self, node: Written, at: int) -> list[Splice]:
        start, end = self._span(node, at)
        if self._has_its_lines(start, end):
            return self._cut_lines(start, end)
        if not node.in_brackets:  # it follows a dash
            if len(node.values) == 1:
                return [(start, end, "{}" if node.keys else "[]")]
            return [(start, self._span(node, at + 1)[0], "")]
        if comma := _COMMA.match(self._signs, end):
            return [(start, end, ""), (*comma.span(1), "")]
        before = _COMMA.match(self._signs, self._span(node, at - 1)[1]) if at else None
        return [(start, end, ""), *([(*before.span(1), "")] if before else [])]

    def lines_of(self, node: Written, key: str) -> tuple[int, int, str]:
        """Where the lines of a block's entry begin and end, and its indentation."""
        start, end = self._span(node, list(node.data).index(key))
        return self._line_start(start), self._line_end(end), self._indent(start)

    def _span(self, node: Written, at: int) -> tuple[int, int]:
        """With its key or its dash."""
        value = node.values[at]
        if node.keys:
            return node.keys[at].start, value.end
        return value.start if node.in_brackets else self._dash_before(value.start), value.end

    def _cut_lines(self, start: int, end: int, *, keep: bool = False) -> list[Splice]:
        """With `keep`, a comment at the end of one of them stays too."""
        indent, start, end, kept = self._indent(start), self._line_start(start), self._line_end(end), ""
        for line, signs in zip(
            self._text[start:end].split("\n"), self._signs[start:end].split("\n"), strict=True
        ):
            if signs.lstrip(" ").startswith(COMMENT):
                kept += f"\n{line}"
            elif keep and COMMENT in signs:
                kept += f"\n{indent}{line[signs.index(COMMENT) :]}"
        return [(start - 1, end, kept)] if start else [(start, end + 1, kept[1:] + "\n" * bool(kept))]

    def _nested(self, data: dict[str, Any], indent: str) -> str:
        """One step further in, by the step of the other sections."""
        blocks = (each for each in self.source.root.values if each.keys and not each.in_brackets)
        margin = len(self._indent(self.source.root.keys[0].start))
        step = next((self._indent(each.keys[0].start)[margin:] for each in blocks), "  ")
        return "".join(f"\n{indent}{step}{as_yaml(key)}: {as_yaml(value)}" for key, value in data.items())

    def _has_its_lines(self, start: int, end: int) -> bool:
        before, after = self._signs[self._line_start(start) : start], self._signs[end : self._line_end(end)]
        return not before.strip() and after.strip() in ("", ",")

    def _colon_after(self, key: Written) -> int:
        return self._signs.index(":", key.end) + 1

    def _dash_before(self, at: int) -> int:
        return self._signs.rindex("-", 0, at)

    def _indent(self, at: int) -> str:
        return " " * (at - self._line_start(at))

    def _line_start(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return (self._text + "\n").index("\n", at)


def _is_a_section(data: Any) -> bool:
    return bool(data) and isinstance(data, dict) and all(isinstance(each, dict) for each in data.values())
