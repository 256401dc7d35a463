"""A map as a tree whose nodes each hold their own piece of its text, so that an edit costs only that."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from fabrik.content.json_file import Json, members, skip
from fabrik.content.map.reader import MapNode, read_node
from fabrik.editor.documents.history import Undoable
from fabrik.game.level.town import TERRAIN
from fabrik.text_encoding import composed

_decode = json.JSONDecoder().raw_decode


@frozen
class NodeText:
    head: str  # as far as the [ of its children, or all of it if it has no such list
    children: tuple[Node, ...] = ()
    tail: str = ""
    hidden: bool = False  # these two are the editor's, and are not saved
    locked: bool = False

    def reworded(self, own: str) -> NodeText:
        """`own` is a node's text with an empty list for its children."""
        member = members(own, 0).get("children")
        cut = member.start + 1 if member and own[member.start] == "[" else len(own)
        return evolve(self, head=own[:cut], tail=own[cut:])


class Node(Undoable[NodeText]):
    def __init__(self, tree: MapTree, parent: Node | None, lead: str = "") -> None:
        self.tree, self.parent, self.number = tree, parent, len(tree.nodes)
        self.depth: int = parent.depth + 1 if parent else 0
        self.lead, self.trail = lead, ""  # the space on each side of it
        self.alive = False  # in the map as it stands
        self.under_placement: bool = bool(parent and (parent.under_placement or parent.is_placement))
        self.placed: MapNode | None = None  # as the game reads it. A group or a piece has none
        self.value: dict[str, Any] = {}
        tree.nodes.append(self)

    @property
    def own(self) -> str:
        return self.state.head + self.state.tail

    @property
    def name(self) -> str:
        return composed(str(self.value.get("name", "")))

    @property
    def title(self) -> str:
        placed = self.placed
        return f"{placed.id} ({placed.name})" if placed and placed.id else self.name or "(no name)"

    @property
    def kind(self) -> str:
        """A marker's role, or placement, group or piece."""
        if self.placed:
            return self.placed.role or "placement"
        return "group" if self.value.get("role") == "group" or not self.parent else "piece"

    @property
    def is_placement(self) -> bool:
        return self.placed is not None and not self.placed.role

    def lineage(self) -> Iterator[Node]:
        """Itself, then outward."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def read(self, value: dict[str, Any], source: str = "{}") -> None:
        above = (each.value for each in self.lineage() if each is not self)
        written = Json(self.tree.file, source, value)
        self.placed = read_node(written, above, under_placement=self.under_placement)
        self.value = value

    def become(self, state: NodeText) -> None:
        was = self.state
        if self.parent and (state.head, state.tail) != (was.head, was.tail):
            self.read(json.loads(own := state.head + state.tail), own)
        self.state, tree = state, self.tree
        tree.touched.add(self)
        tree.revision += 1
        if state.children is not was.children and self.alive:
            before, after = set(was.children), set(state.children)
            tree.set_alive(before - after, False)
            tree.set_alive(after - before, True)


class MapTree:
    """Every node that a map has had, by its number."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.nodes: list[Node] = []
        self.touched: set[Node] = set()  # for whoever follows the map, to empty
        self.revision = 0
        self.shape = 0  # rises when nodes come or go

    def set_alive(self, tops: Iterable[Node], alive: bool) -> None:
        self.shape, self.revision = self.shape + 1, self.revision + 1
        for node in walk(tops):
            node.alive = alive
            self.touched.add(node)

    def parsed(self, text: str, value: Any) -> Node:
        """The top of a whole map, which is no node of it, and holds its root or its list."""
        top, start = Node(self, None), skip(text, 0)
        if isinstance(value, list):
            children, end = self._children(text, start + 1, value, top)
            top.state = NodeText(text[: start + 1], children, text[end:])
        else:
            root = Node(self, top)
            top.state = NodeText(text[:start], (root,), text[self.fill(root, text, start, value) :])
        return top

    def fill(self, node: Node, text: str, start: int, value: dict[str, Any]) -> int:
        """From the object at `start`. Returns where that ends."""
        node.read(value)
        locked = node.is_placement and node.name == TERRAIN  # or every click that missed would select it
        if not isinstance(value.get("children"), list):
            end: int = _decode(text, start)[1]
            node.state = NodeText(text[start:end], locked=locked)
            return end
        at, cut = skip(text, start + 1), start
        while text[at] != "}":
            key, at = _decode(text, at)
            begin = skip(text, at)
            cut, at = begin + 1 if key == "children" else cut, skip(text, _decode(text, begin)[1])
        children, end = self._children(text, cut, value["children"], node)
        node.state = NodeText(text[start:cut], children, text[end : at + 1], locked=locked)
        return at + 1

    def _children(self, text: str, at: int, values: list[Any], parent: Node) -> tuple[tuple[Node, ...], int]:
        children: list[Node] = []
        for value in values:
            start = skip(text, at)
            trail, _, lead = text[at:start].rpartition(",")
            if children:
                children[-1].trail = trail
            children.append(Node(self, parent, lead))
            at = self.fill(children[-1], text, start, value)
        return tuple(children), at


def walk(tops: Iterable[Node]) -> Iterator[Node]:
    """In the order of the text."""
    waiting = list(tops)[::-1]
    while waiting:
        yield (node := waiting.pop())
        waiting += node.state.children[::-1]


def margin_in(lead: str, parent: Node | None) -> str:
    """The indentation of the line on which a child of `parent` would begin, after that space."""
    for node in parent.lineage() if parent else ():
        if "\n" not in lead:
            lead = node.lead + node.state.head
    line = lead.rpartition("\n")[2] if "\n" in lead else ""
    return line[: len(line) - len(line.lstrip())]


def text_of(node: Node) -> str:
    inside = []
    for child in node.state.children:
        state = child.state
        inside.append(f"{child.lead}{text_of(child) if state.tail else state.head}{child.trail}")
    return node.state.head + ",".join(inside) + node.state.tail


def node_at(top: Node, line: int) -> Node | None:
    """The innermost that has a line of the text."""
    found, reached = None, 1
    while True:
        reached += top.state.head.count("\n")
        for child in top.state.children:
            reached += child.lead.count("\n")
            last = reached + text_of(child).count("\n")
            if reached <= line <= last:
                found = top = child
                break
            reached = last + child.trail.count("\n")
        else:
            return found
