"""Moving nodes about in the map's tree. Transforms are in world space, so nothing moves in the town.

A node is made again in its new place, and is read there as the game would read it.
"""

import json
from collections.abc import Sequence

from attrs import evolve

from fabrik.content.map.reader import MAX_DEPTH
from fabrik.editor.documents.json_text import put
from fabrik.editor.documents.map_edits import MapDocument, in_own_keys, title_of, unique_name
from fabrik.editor.documents.map_tree import Node, margin_in, walk
from fabrik.problems import ContentError

Moved = dict[Node, Node]  # from each node as it was, those inside too, to itself in its new place


def obstacle(nodes: Sequence[Node], parent: Node) -> str:
    """Why they cannot go there, if they cannot."""
    if inside := set(nodes).intersection(parent.lineage()):
        return f"{inside.pop().title} cannot go inside itself."
    if parent.kind == "piece":
        return f"{parent.title} is a piece of a model, and holds nothing. Choose another parent."
    return ""


def reparent(document: MapDocument, nodes: Sequence[Node], parent: Node, before: Node | None = None) -> Moved:
    """In the map's order, `before` one of the parent's children or else last."""
    if reason := nodes and obstacle(nodes, parent):
        raise document.refusal(reason)
    tops, children = _outermost(document, nodes), parent.state.children
    leaving = set(tops)
    staying = [child for child in children if child not in leaving]
    at = len(set(staying).intersection(children[: children.index(before)] if before else children))
    moved: Moved = {}
    if (*staying[:at], *tops, *staying[at:]) == children:
        return moved
    is_reordering = all(node.parent is parent for node in tops)
    where = "the top level" if parent is document.top else parent.title
    with document.history.step(
        f"Reorder {title_of(tops)}" if is_reordering else f"Put {title_of(tops)} in {where}"
    ):
        lead = document.lead_in(parent)
        made = [_made_again(document, node, parent, lead, moved) for node in tops]
        document.delete(tops)
        document.insert(parent, at, made)
    return moved


def shift(document: MapDocument, nodes: Sequence[Node], step: int) -> Moved:
    """One place up (-1) or down (1) among their siblings."""
    moved: Moved = {}
    with document.history.step(f"Reorder {title_of(nodes)}"):
        for parent, chosen in document.by_parent(nodes).items():
            children = parent.state.children
            places = [at for at, child in enumerate(children) if child in chosen]
            at = max(places[0] - 1, 0) if step < 0 else places[-1] + 2
            moved |= reparent(document, list(chosen), parent, children[at] if at < len(children) else None)
    return moved


def group(document: MapDocument, nodes: Sequence[Node]) -> tuple[Node, Moved]:
    """Under a new group, which takes the place of the first of them."""
    first, *_ = tops = _outermost(document, nodes)
    assert first.parent
    with document.history.step(f"Group {title_of(tops)}"):
        taken = {node.name for node in walk(document.roots)}
        value = {"name": unique_name("group", taken), "role": "group"}
        made = document.create(value, first.parent, first.parent.state.children.index(first))
        return made, reparent(document, tops, made)


def ungroup(document: MapDocument, groups: Sequence[Node]) -> Moved:
    """What is in each takes its place."""
    moved: Moved = {}
    with document.history.step(f"Ungroup {title_of(groups)}"):
        for node in _outermost(document, groups):
            assert node.parent
            moved |= reparent(document, node.state.children, node.parent, node)
            document.delete([node])
    return moved


def _outermost(document: MapDocument, nodes: Sequence[Node]) -> list[Node]:
    """Without those that are inside another of them, and in the order of the text."""
    tops = frozenset[Node]().union(*document.by_parent(nodes).values())
    return [node for node in walk(document.roots) if node in tops]


def _made_again(document: MapDocument, top: Node, parent: Node, lead: str, moved: Moved) -> Node:
    """With its lines indented for its new depth."""
    margins = f"\n{margin_in(top.lead, top.parent)}", f"\n{margin_in(lead, parent)}"

    def made(old: Node, parent: Node, lead: str) -> Node:
        node = moved[old] = Node(document.tree, parent, lead)
        if node.depth > MAX_DEPTH:
            raise document.refusal(f"the map would nest over the limit of {MAX_DEPTH} deep.")
        own, children = _read_again(document, old, node, old.own.replace(*margins)), []
        for child in old.state.children:
            children.append(made(child, node, child.lead.replace(*margins)))
            children[-1].trail = child.trail.replace(*margins)
        node.state = evolve(old.state.reworded(own), children=tuple(children))
        return node

    return made(top, parent, lead)


def _read_again(document: MapDocument, old: Node, node: Node, own: str) -> str:
    """Returns its text, which is changed only if it would mean something else in its new place."""
    if old.kind == "piece" and not node.under_placement:
        owner = next(each for each in old.lineage() if each.is_placement)
        raise document.refusal(f"{old.title} is a piece of the model of {owner.title}. Move that instead.")
    if old.is_placement and node.under_placement and old.value.get("type") == "Mesh":
        own = put(own, ("type",), "Object3D")  # or it would be taken for a piece, and not be drawn
    try:
        node.read(json.loads(own), own)
    except ContentError:  # its place could now be meant to count from its parent's
        assert old.placed
        for key, value in in_own_keys(old.placed).items():
            own = put(own, (key,), value, before="children")
        node.read(json.loads(own), own)
    return own
