"""Laying a state's own keys over those of its template, and keeping a record of what that changes."""

from collections.abc import Hashable

from attrs import Factory, define

from fabrik.charts.overrides import INHERITED, LISTS, Change, Override, Trail, Undone
from fabrik.charts.yaml.nodes import Items, Mapping, Node, Scalar, is_blank, is_empty, listed

Stacks = dict[Hashable, tuple[Scalar, list[Node]]]

_CAN_INHERIT = (*LISTS, "on", "after", "always", "done")


def mappings(values: list[Node]) -> list[Mapping]:
    return [value for value in values if isinstance(value, Mapping)]


def is_inherited(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text == INHERITED


def with_nothing_inherited(key: str, value: Node, found: list[Node]) -> Node:
    """A state's key without each `$inherited` for which no template had anything. Those are `found`."""
    if key not in _CAN_INHERIT:
        return value
    if isinstance(value, Mapping) and key not in LISTS:
        inner = {
            name: (each, with_nothing_inherited("always" if key in ("on", "after") else name, node, found))
            for name, (each, node) in value.entries.items()
        }
        return Mapping(value.location, inner)
    if marks := list(filter(is_inherited, listed(value))):
        found += marks
        return Items(value.location, [item for item in listed(value) if not is_inherited(item)])
    return value


@define
class Overlay:
    undone: Undone = frozenset()
    overrides: dict[Override, None] = Factory(dict)

    def stacked(self, layers: list[Mapping], trail: Trail) -> Stacks:
        """Each key's values, lowest layer first. Above the lowest, null removes a key and empty keeps it."""
        stacks: Stacks = {}
        for layer in layers:
            below = set(stacks)
            for key, value in layer.entries.values():
                # 6 and 6.0 are one timer. Within a layer they stay apart, for the loader to report.
                by_length = trail.keys == ("after",) and (key.value in below or key.value not in stacks)
                name = key.value if by_length else key.text
                stack = stacks[name][1] if name in stacks else []
                if layer is layers[0] or (is_empty(value) and not stack):
                    stacks[name] = (key, [value])
                elif isinstance(value, Mapping) and stack and isinstance(stack[-1], Mapping):
                    stack.append(value)
                elif not is_empty(value) and (stack or not is_blank(value)):
                    if laid := self._laid_over(stack, key, value, trail):
                        stacks[name] = (key, laid)
                    else:
                        stacks.pop(name, None)
        return stacks

    def merged(self, values: list[Node], trail: Trail) -> Node:
        """One key's stack as one value."""
        if len(values) == 1:
            return values[0]
        layers = mappings(values)
        stacks = self.stacked(layers, trail)
        entries = {key.text: (key, self.merged(each, trail.to(key.text))) for key, each in stacks.values()}
        if trail.keys == ("on",):
            order: dict[str, None] = {}
            for layer in layers:
                order = {name: None for name in layer.entries if name not in order} | order
            entries = {name: entries[name] for name in order if name in entries}
        return Mapping(layers[-1].location, entries)

    def keeps(self, override: Override) -> bool:
        """Records it, and says whether it is to count."""
        self.overrides[override] = None
        return override not in self.undone

    def _laid_over(self, stack: list[Node], key: Scalar, value: Node, trail: Trail) -> list[Node]:
        """What takes the place of a key's stack."""
        trail = trail.to(key.text)
        theirs = self.merged(stack, trail) if stack and not is_blank(stack[-1]) else None
        extends = trail.keys[0] in _CAN_INHERIT and any(map(is_inherited, listed(value)))
        change: Change = "removed" if is_blank(value) else "replaced" if theirs and not extends else "added"
        override = Override(change, trail, key.location, value, theirs)
        if not self.keeps(override):
            is_list = change == "replaced" and trail.is_list
            return [Items(value.location, [*override.lost_items, *listed(value)])] if is_list else stack
        if change == "removed":
            return []
        if extends:
            items = (listed(theirs) if is_inherited(item) else [item] for item in listed(value))
            return [Items(value.location, [item for each in items for item in each])]
        if trail.keys[0] not in _CAN_INHERIT:
            return [value]
        is_transition = len(trail.keys) == 2 and trail.keys[0] in ("on", "after")
        return [with_nothing_inherited("always" if is_transition else key.text, value, [])]
