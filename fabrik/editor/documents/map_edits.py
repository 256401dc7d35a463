"""The map, and each edit of it."""

import json
import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from attrs import evolve

from fabrik.content.json_file import parse_json
from fabrik.content.map.reader import (
    EMPTY_MAP,
    MapNode,
    check_outline,
    composed_matrices,
    map_of,
    transforms_of,
)
from fabrik.content.map.transforms import PARTS
from fabrik.editor.documents import map_tree
from fabrik.editor.documents.files import Document
from fabrik.editor.documents.history import History, Undoable
from fabrik.editor.documents.json_text import INDENT, laid_out, put, rounded
from fabrik.editor.documents.map_tree import MapTree, Node, margin_in, walk
from fabrik.problems import ContentError, refusal
from fabrik.textfiles import read_text

_FLAG_VERBS = {"hidden": ("Show", "Hide"), "locked": ("Unlock", "Lock")}


class MapDocument(Document, Undoable[Node]):
    def __init__(self, file: Path, history: History) -> None:
        """Raises `ContentError` if the game could not read it."""
        super().__init__(file, history)
        self.tree = MapTree(file)
        if self.saved is None and not self.unreadable and not file.is_symlink():
            self.saved = EMPTY_MAP  # so that no file is made until something is placed
        self.state = self._parsed(read_text(file) if self.saved is None else self.saved)
        self.tree.set_alive([self.state], True)
        self._text = self.tree.revision, self.saved or ""

    @property
    def text(self) -> str:
        if self._text[0] != self.tree.revision:
            self._text = self.tree.revision, map_tree.text_of(self.state)
        return self._text[1]

    @property
    def roots(self) -> tuple[Node, ...]:
        return self.state.state.children

    @property
    def top(self) -> Node:
        """What holds the nodes of the top level: the map's list, or its one root."""
        return self.state if self.state.state.head.endswith("[") else self.roots[0]

    def become(self, state: Node) -> None:
        self.tree.set_alive([self.state], False)
        self.tree.set_alive([state], True)
        self.state = state

    def rewrite(self, label: str, text: str | None) -> None:
        if text is None:
            raise refusal("missing-content", self.file, 1, "the map has gone from the disk.")
        if text != self.text:
            with self.history.step(label):
                self.history.set(self, self._parsed(text))

    def _parsed(self, text: str) -> Node:
        document = parse_json(self.file, text)
        check_outline(document)
        try:
            return self.tree.parsed(text, document.value)
        except (ContentError, AttributeError, TypeError, ValueError):
            map_of(document)  # which knows the line
            raise document.expected("a list of nodes, or one node") from None

    def named(self, name: str) -> list[Node]:
        return [node for node in walk(self.roots) if node.placed and name in (node.placed.id, node.name)]

    def set(self, nodes: Sequence[Node], key: str, value: Any) -> None:
        """One key of each. None removes it."""
        if key == "name" and not value:
            raise self.refusal("a node needs a name. Type one.")
        others = (node.placed for node in walk(self.roots) if node.placed and node not in nodes)
        if key == "id" and value and (len(nodes) > 1 or any(each.id == value for each in others)):
            raise self.refusal(f"the id '{value}' would be used twice. Choose another.")
        with self.history.step(f"Set the {key} of {title_of(nodes)}"):
            for node in nodes:
                self.put_keys(node, {key: value})

    def override_material(self, nodes: Sequence[Node], material: str, key: str, value: Any) -> None:
        """One value of one of their materials. None gives it back to the model, and leaves nothing empty."""
        with self.history.step(f"Set the {key} of {material} on {title_of(nodes)}"):
            for node in nodes:
                materials = node.value.get("materials", {})
                if not isinstance(materials, dict):
                    raise self.refusal(f"{node.title} has another tool's 'materials'. Remove that key.")
                own = materials.get(material)
                own = (own if isinstance(own, dict) else {}) | {key: value}
                materials = materials | {material: {k: each for k, each in own.items() if each is not None}}
                self.put_keys(node, {"materials": {k: each for k, each in materials.items() if each} or None})

    def place(self, nodes: Sequence[Node], transforms: Iterable[Sequence[float]], verb: str = "Move") -> None:
        """Each row is a position, a rotation and a scale. Numbers that are the same are left as written."""
        with self.history.step(f"{verb} {title_of(nodes)}"):
            # Another tool's keys would go stale, and those of a node inside would become ambiguous.
            for node in walk(nodes):
                if node.placed and node.placed.foreign:
                    self.put_keys(node, in_own_keys(node.placed))
            for node, row in zip(nodes, transforms, strict=True):
                was = node.placed
                assert was
                values: dict[str, Any] = {}
                for at, key in enumerate(PARTS):
                    pairs = zip(getattr(was, key), row[3 * at : 3 * at + 3], strict=True)
                    new = [old if abs(old - now) < 5e-5 else rounded(now) for old, now in pairs]
                    if tuple(new) != getattr(was, key):
                        values[key] = [rounded(each, 17) for each in new]
                if values and was.points:
                    values["points"] = [list(map(rounded, each)) for each in road_points(was, row).tolist()]
                self.put_keys(node, values)

    def flag(self, nodes: Sequence[Node], **flags: Any) -> None:
        """Hide or lock nodes, and all below them."""
        verb = " and ".join(_FLAG_VERBS[key][on] for key, on in flags.items())
        with self.history.step(f"{verb} {title_of(nodes)}"):
            for node in walk(nodes):
                self.history.set(node, evolve(node.state, **flags))

    def add(self, value: dict[str, Any], near: Node | None = None) -> Node:
        """At the end of the group that `near` is or is in, or else of the map's."""
        groups = (each for each in near.lineage() if each.kind == "group") if near and near.alive else ()
        parent = next((each for each in groups if each.parent and not each.under_placement), self.top)
        with self.history.step(f"Add {value['name']}"):
            return self.create(value, parent, len(parent.state.children))

    def create(self, value: dict[str, Any], parent: Node, at: int) -> Node:
        """It is laid out like the last of the parent's children."""
        lead, last = self.lead_in(parent), parent.state.children[-1:]
        spread = "\n" in lead and any(each.state.head.count("\n") > 1 for each in last)
        node = self._made(parent, lead, laid_out(value, lead.rpartition("\n")[2], spread=spread))
        self.insert(parent, at, [node])
        return node

    def lead_in(self, parent: Node) -> str:
        """The space before a new child. A parent that has no list of children is given one."""
        if not parent.state.head.endswith("["):
            self.put_keys(parent, {"children": []})
        if parent.state.children:
            return parent.state.children[-1].lead
        indent = re.search(r"\n([ \t]+)\S", self.saved or "")
        return f"\n{margin_in('', parent)}{indent[1] if indent else INDENT}"

    def insert(self, parent: Node, at: int, nodes: Sequence[Node]) -> None:
        children, tail = parent.state.children, parent.state.tail
        if nodes and not children and "\n" in nodes[0].lead:
            tail = f"\n{margin_in('', parent)}{tail.lstrip()}"
        self.history.set(
            parent, evolve(parent.state, children=(*children[:at], *nodes, *children[at:]), tail=tail)
        )

    def duplicate(self, nodes: Sequence[Node]) -> list[Node]:
        """Each copy follows its original, and answers to a name of its own if that did."""
        counts = self._names()
        copies: list[Node] = []
        with self.history.step(f"Duplicate {title_of(nodes)}"):
            for parent, chosen in self.by_parent(nodes).items():
                children = []
                for child in parent.state.children:
                    children.append(child)
                    if child in chosen:
                        copies.append(self._made(parent, child.lead, map_tree.text_of(child)))
                        children.append(copies[-1])
                self.history.set(parent, evolve(parent.state, children=tuple(children)))
            for copy in walk(copies):
                if (placed := copy.placed) and (placed.id or placed.role or counts[placed.name] == 1):
                    counts[name := unique_name(placed.key, counts)] = 1
                    self.put_keys(copy, {"name" if placed.role and not placed.id else "id": name})
        return copies

    def delete(self, nodes: Sequence[Node]) -> None:
        with self.history.step(f"Delete {title_of(nodes)}"):
            for parent, chosen in self.by_parent(nodes).items():
                kept = tuple(child for child in parent.state.children if child not in chosen)
                self.history.set(parent, evolve(parent.state, children=kept))

    def new_name(self, wished: str) -> str:
        return unique_name(wished, self._names())

    def _names(self) -> Counter[str]:
        placed = (node.placed for node in walk(self.roots) if node.placed)
        return Counter(name for each in placed for name in (each.name, each.id))

    def by_parent(self, nodes: Sequence[Node]) -> dict[Node, frozenset[Node]]:
        """Without those that are inside another of them."""
        chosen, groups = frozenset(nodes), dict[Node, list[Node]]()
        for node in nodes:
            if node.parent is self.state and not self.state.state.head.endswith("["):
                raise self.refusal("a map has one root. Choose the nodes inside it.")
            if node.parent and chosen.isdisjoint(node.parent.lineage()):
                groups.setdefault(node.parent, []).append(node)
        return {parent: frozenset(children) for parent, children in groups.items()}

    def _made(self, parent: Node, lead: str, text: str) -> Node:
        self.tree.fill(node := Node(self.tree, parent, lead), text, 0, json.loads(text))
        return node

    def put_keys(self, node: Node, values: dict[str, Any]) -> None:
        own = node.own
        for key, value in values.items():
            own = put(own, (key,), value, before="children")
        self.history.set(node, node.state.reworded(own))

    def refusal(self, message: str) -> ContentError:
        return refusal("bad-value", self.file, 1, message)


def new_node(name: str, position: Sequence[float], role: str = "") -> dict[str, Any]:
    place = [rounded(each, digits) for each, digits in zip(position, (2, 3, 2), strict=True)]
    value = {"name": name, "type": "Object3D", "position": place}
    value |= {"rotation": [0, 0, 0], "scale": [12, 12, 12] if role == "zone" else [1, 1, 1]}
    return value | ({"role": role} if role else {}) | ({"shape": "cylinder"} if role == "zone" else {})


def in_own_keys(node: MapNode) -> dict[str, Any]:
    """The changes that say its transform in the map's own keys, and in no others."""
    usual = dict(zip(PARTS, (None, (0, 0, 0), (1, 1, 1)), strict=True))
    lacking = (key for key in PARTS if not node.source[key] and getattr(node, key) != usual[key])
    own: dict[str, Any] = {key: [rounded(each, 6) for each in getattr(node, key)] for key in lacking}
    return own | dict.fromkeys(node.foreign)


def road_points(road: MapNode, row: Sequence[float]) -> Any:
    """Where its points are, once it has this transform."""
    was, now = composed_matrices(np.vstack([transforms_of([road]), row]))
    return (np.array(road.points) - was[:, 3]) @ (now[:, :3] @ np.linalg.pinv(was[:, :3])).T + now[:, 3]


def title_of(nodes: Sequence[Node]) -> str:
    return nodes[0].title if len(nodes) == 1 else f"{len(nodes):,} nodes"


def unique_name(name: str, taken: Container[str]) -> str:
    stem = re.sub(r"_\d+$", "", name)
    return name if name not in taken else next(each for n in count(2) if (each := f"{stem}_{n}") not in taken)
