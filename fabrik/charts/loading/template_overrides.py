"""Laying a state's own keys over those of its template."""

from collections.abc import Hashable

from fabrik.charts.yaml.nodes import Mapping, Node, Scalar, is_blank, is_empty


def stacked(layers: list[Mapping], *, timers: bool = False) -> dict[Hashable, tuple[Scalar, list[Node]]]:
    """Each key's values, lowest layer first. Above the lowest, null removes a key and empty keeps it."""
    stacks: dict[Hashable, tuple[Scalar, list[Node]]] = {}
    for layer in layers:
        below = set(stacks)
        for key, value in layer.entries.values():
            # 6 and 6.0 are one timer. Within a layer they stay apart, for the loader to report.
            by_length = timers and (key.value in below or key.value not in stacks)
            name = key.value if by_length else key.text
            if layer is not layers[0] and is_blank(value) and not is_empty(value):
                stacks.pop(name, None)
            elif name not in stacks:
                stacks[name] = (key, [value])
            elif isinstance(value, Mapping) and isinstance(stacks[name][1][-1], Mapping):
                stacks[name][1].append(value)
            elif not is_blank(value):
                stacks[name] = (key, [value])
    return stacks


def mappings(values: list[Node]) -> list[Mapping]:
    return [value for value in values if isinstance(value, Mapping)]


def merged(values: list[Node], state_key: str = "") -> Node:
    """One key's stack as one value. `state_key` names the key when it is a state's own."""
    if len(values) == 1:
        return values[0]
    layers = mappings(values)
    stacks = stacked(layers, timers=state_key == "after")
    entries = {key.text: (key, merged(stack)) for key, stack in stacks.values()}
    if state_key == "on":
        order: dict[str, None] = {}
        for layer in layers:
            order = {name: None for name in layer.entries if name not in order} | order
        entries = {name: entries[name] for name in order if name in entries}
    return Mapping(layers[-1].location, entries)
