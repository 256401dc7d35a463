"""Moving the selection about in the tree: by a drag, by the inspector's Parent, or by a command."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import NamedTuple

from imgui_bundle import ImVec2, imgui

from fabrik.editor.documents import reparenting
from fabrik.editor.documents.map_edits import title_of, unique_name
from fabrik.editor.documents.map_tree import Node, walk
from fabrik.editor.documents.reparenting import Moved
from fabrik.editor.documents.tree_rows import TreeRows
from fabrik.editor.panels import widgets
from fabrik.editor.panels.editor_state import EditorState
from fabrik.view.debug import theme

_TOP_LEVEL = "(the top level)"
_UNFOLD = 0.7  # seconds for which a drag rests on a folded row
_EDGE, _SCROLL = 24.0, 500.0  # pixels from the list's end at which a drag scrolls it, and pixels a second


class DropPlace(NamedTuple):
    parent: Node
    before: Node | None = None


class TreeMoves:
    def __init__(self, editor: EditorState, tree_rows: TreeRows) -> None:
        self.dragged: list[Node] = []
        self._editor, self._rows, self._map = editor, tree_rows, editor.project.map
        self._place: DropPlace | None = None
        self._resting: tuple[Node | None, float] = None, 0.0
        self._cancelled = False
        self._parent: tuple[object, list[Node]] = None, []  # a selection, and those that hold it
        self._parents: tuple[int, dict[str, Node]] = -1, {}

    @property
    def is_dragging(self) -> bool:
        """Until the button is let go, even after Esc."""
        return bool(self.dragged) or self._cancelled

    def move(self, nodes: list[Node], place: DropPlace) -> None:
        self._apply(nodes, partial(reparenting.reparent, self._map, nodes, *place))

    def shift(self, step: int) -> None:
        nodes = self._editor.whole_nodes()
        self._apply(nodes, partial(reparenting.shift, self._map, nodes, step))

    def group(self) -> None:
        with self._editor.editing():
            made, moved = reparenting.group(self._map, self._editor.whole_nodes())
            self._rows.follow(moved)
            self._rows.toggle(made)
            self._editor.selection = [made]
            self._editor.notify("Made a group. Type its name on the right.")

    def ungroup(self) -> None:
        groups = [node for node in self._editor.selection if node.kind == "group"]
        inside = [child for node in groups for child in node.state.children]
        self._apply(inside, partial(reparenting.ungroup, self._map, groups))

    def draw_parent_field(self) -> None:
        if self._parent[0] is not self._editor.selection:  # which may be the whole map
            parents, top = {node.parent for node in self._editor.whole_nodes()}, self._map.top
            self._parent = (
                self._editor.selection,
                [] if top.parent in parents else list(filter(None, parents)),
            )
        if not (held_by := self._parent[1]):
            return
        shown = (
            "(several)" if held_by[1:] else _TOP_LEVEL if held_by[0] is self._map.top else held_by[0].title
        )
        if title := widgets.choice("Parent", shown, self._possible_parents):
            self.move(self._editor.whole_nodes(), DropPlace(self._possible_parents()[title]))

    def cancel(self) -> None:
        self.dragged, self._cancelled = [], self.is_dragging

    def offer_top_level(self, box: tuple[ImVec2, ImVec2]) -> None:
        if self.dragged and imgui.is_mouse_hovering_rect(*box):
            self._offer(DropPlace(self._map.top), box)

    def offer_row(self, node: Node, left: float) -> None:
        """After each row is drawn. Its middle is the node itself, and its edges the gaps beside it."""
        if not self.is_dragging and imgui.is_item_active() and imgui.is_mouse_dragging(0, 6):
            if node not in self._editor.selection:
                self._editor.selection = [node]
            self.dragged = self._editor.whole_nodes()
        low, high = imgui.get_item_rect_min(), imgui.get_item_rect_max()
        if not (self.dragged and node.parent and imgui.is_mouse_hovering_rect(low, high)):
            return
        share, siblings = (imgui.get_mouse_pos().y - low.y) / (high.y - low.y), node.parent.state.children
        low = ImVec2(left, low.y)
        if self._rows.search.strip() or node is self._map.top or 0.27 < share < 0.73:
            self._rest_on(node)
            self._offer(DropPlace(node), (low, high))
        elif share < 0.5:
            self._offer(DropPlace(node.parent, node), (low, ImVec2(high.x, low.y + 2)))
        elif self._rows.is_open(node) and node.state.children:
            self._offer(DropPlace(node, node.state.children[0]), (ImVec2(left + 12, high.y - 2), high))
        else:
            following = next(iter(siblings[siblings.index(node) + 1 :]), None)
            self._offer(DropPlace(node.parent, following), (ImVec2(left, high.y - 2), high))

    def finish_frame(self) -> None:
        """Inside the list, after its rows."""
        place, self._place = self._place, None
        if not imgui.is_mouse_down(0):
            if self.dragged and place:
                self.move(self.dragged, place)
            self.dragged, self._cancelled, self._resting = [], False, (None, 0.0)
        if not self.dragged:
            return
        self._editor.animated = True
        reason = reparenting.obstacle(self.dragged, place.parent) if place else ""
        where = (
            ""
            if not place
            else " to the top level"
            if place.parent is self._map.top
            else f" into {place.parent.title}"
        )
        imgui.set_tooltip(widgets.plain(reason or f"Move {title_of(self.dragged)}{where}"))
        y, height = imgui.get_mouse_pos().y - imgui.get_window_pos().y, imgui.get_window_height()
        push = (y > height - _EDGE) - (0 < y < _EDGE)
        imgui.set_scroll_y(imgui.get_scroll_y() + push * _SCROLL * min(imgui.get_io().delta_time, 0.1))

    def _offer(self, place: DropPlace, box: tuple[ImVec2, ImVec2]) -> None:
        self._place = place
        ink = widgets.BAD if reparenting.obstacle(self.dragged, place.parent) else widgets.ACCENT
        imgui.get_foreground_draw_list().add_rect(*box, theme.packed(ink), 2)

    def _rest_on(self, node: Node) -> None:
        if self._resting[0] is not node:
            self._resting = node, monotonic()
        elif (
            monotonic() - self._resting[1] > _UNFOLD and node.kind == "group" and not self._rows.is_open(node)
        ):
            self._rows.toggle(node)

    def _apply(self, nodes: list[Node], edit: Callable[[], Moved]) -> None:
        with self._editor.editing():
            if moved := edit():
                self._rows.follow(moved)
                self._editor.selection = [moved.get(node, node) for node in nodes]

    def _possible_parents(self) -> dict[str, Node]:
        """The groups by their paths, and whatever else has an id or holds more than pieces."""
        if self._parents[0] != self._map.tree.revision:
            top = self._map.top
            self._parents = self._map.tree.revision, (found := {_TOP_LEVEL: top})
            for node in walk(top.state.children):
                holds = any(child.kind != "piece" for child in node.state.children)
                if node.kind == "group" or (node.placed and (node.placed.id or holds)):
                    path = [each.title for each in node.lineage() if each.depth > top.depth]
                    found[unique_name(" / ".join(reversed(path)), found)] = node
        return self._parents[1]
