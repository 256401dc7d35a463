"""The rows of the map's tree: those that are unfolded, or those that a search finds."""

import unicodedata
from functools import lru_cache

from fabrik.editor.documents.map_edits import MapDocument
from fabrik.editor.documents.map_tree import Node, walk


@lru_cache(maxsize=4096)
def searchable(text: str) -> str:
    """Without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))


def matches_search(search: str, text: str) -> bool:
    return all(word in searchable(text) for word in searchable(search).split())


class TreeRows:
    def __init__(self, document: MapDocument) -> None:
        self.search = ""
        self._document = document
        self._open = set[Node]()
        self._top: Node | None = None
        self._rows: tuple[object, list[Node]] = None, []
        self._by_words: tuple[int, dict[str, list[Node]]] = -1, {}

    @property
    def rows(self) -> list[Node]:
        tree, top = self._document.tree, self._document.state
        if top is not self._top and len(top.state.children) == 1:  # it has been read, or read again
            self._top, self._open = top, self._open | {*top.state.children}
        key = (self.search, tree.revision) if self.search.strip() else tree.shape
        if self._rows[0] != key:
            self._rows = key, self._found() if self.search.strip() else self._unfolded()
        return self._rows[1]

    def is_open(self, node: Node) -> bool:
        return node in self._open

    def toggle(self, node: Node) -> None:
        self._open ^= {node}
        self._rows = None, []

    def follow(self, moved: dict[Node, Node]) -> None:
        """Nodes that have been made again elsewhere stay unfolded."""
        self._open |= {moved[node] for node in self._open.intersection(moved)}

    def reveal(self, node: Node) -> int | None:
        """Its row, which a search may have left out."""
        if shut := set(node.lineage()) - {node} - self._open:
            self._open |= shut
            self._rows = None, []
        return self.rows.index(node) if node in self.rows else None

    def _unfolded(self) -> list[Node]:
        rows, waiting = [], list(self._document.roots[::-1])
        while waiting:
            rows.append(node := waiting.pop())
            if node in self._open:
                waiting += node.state.children[::-1]
        return rows

    def _found(self) -> list[Node]:
        """Pieces are left out, since each would only repeat its placement."""
        if self._by_words[0] != self._document.tree.revision:
            self._by_words = self._document.tree.revision, {}
            for node in walk(self._document.roots):
                if (kind := node.kind) != "piece":
                    words = f"{node.title} {'' if kind == 'placement' else kind}"
                    self._by_words[1].setdefault(searchable(words), []).append(node)
        wanted, found = searchable(self.search).split(), list(self._by_words[1])
        for word in wanted:
            found = [words for words in found if word in words]
        return [node for words in found for node in self._by_words[1][words]]
