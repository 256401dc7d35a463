"""What a file changes in the templates that it uses."""

from __future__ import annotations

from typing import Literal

from attrs import field, frozen

from fabrik.charts.yaml.nodes import Location, Node, in_brackets, listed

INHERITED = "$inherited"  # in a list, it stands for the template's items
LISTS = ("entry", "exit", "while", "do", "inputs", "losable", "never")

Change = Literal["replaced", "removed", "added", "given"]


@frozen
class Trail:
    """The way to a key: a state's path, and then the keys that lead to it within that state."""

    state: tuple[str, ...]
    keys: tuple[str, ...] = ()

    @property
    def is_list(self) -> bool:
        """An event or a state may be named `exit` too."""
        if len(self.keys) == 1:
            return self.keys[0] in LISTS
        return self.keys[-1] == "do" and len(self.keys) == (3 if self.keys[0] in ("on", "after") else 2)

    def to(self, key: str) -> Trail:
        return Trail(self.state, (*self.keys, key))


@frozen
class Override:
    """A key that is laid over a template, or a value that is `given` to one of its parameters."""

    change: Change = field(eq=False)
    trail: Trail
    location: Location
    own: Node = field(eq=False)
    theirs: Node | None = field(eq=False)  # what the template has there, or the parameter's default

    @property
    def can_be_undone(self) -> bool:
        return self.change != "given" or self.theirs is not None

    @property
    def loses(self) -> bool:
        return self.change in ("replaced", "removed")

    @property
    def lost_items(self) -> list[Node]:
        """Those of the template's list that this one does not repeat."""
        own = set(map(in_brackets, listed(self.own)))
        return [item for item in listed(self.theirs) if in_brackets(item) not in own]


Undone = frozenset[Override]  # to be read as if they had not been written, to see what they are the cause of
