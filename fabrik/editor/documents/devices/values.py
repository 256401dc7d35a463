"""Changing one value of an entry, in the shape in which it is written."""

from typing import Any

from fabrik.editor.documents.devices.outline import Entry, items_in, positions_in, positions_of
from fabrik.editor.documents.yaml_source import Bare


def set_value(entry: Entry, key: str, value: Any) -> None:
    """An empty one takes the key out."""
    if value:
        entry[key] = value
    else:
        entry.pop(key, None)


def set_items(entry: Entry, key: str, items: list[Any]) -> None:
    """One item stands alone, unless it is in a list already."""
    set_value(entry, key, items[0] if len(items) == 1 and not isinstance(entry.get(key), list) else items)


def set_positions(entry: Entry, key: str, wanted: dict[str, str]) -> None:
    if wanted == (before := positions_in(entry, key)):
        return
    written = entry.get(key)
    is_one_mapping = isinstance(written, dict) and written.keys() == before.keys()
    if is_one_mapping and all(wanted.values()) and not wanted.keys() & {"name", "text"}:
        set_value(entry, key, dict(wanted))
        return
    kept, items = [(positions_of(item), item) for item in items_in(entry, key)], []
    pairs = list(wanted.items())
    while pairs:
        same = ((len(its), item) for its, item in kept if its and list(its.items()) == pairs[: len(its)])
        count, item = next(same, (1, _position(*pairs[0])))
        items.append(item)
        pairs = pairs[count:]
    set_items(entry, key, items)


def renamed(pairs: dict[str, Any], old: str, new: str | None) -> dict[str, Any]:
    """In the same order. With no new name, it is left out."""
    return {new if new and name == old else name: it for name, it in pairs.items() if new or name != old}


def number(value: float) -> Bare:
    return Bare(f"{value + 0.0:.4f}".rstrip("0").rstrip("."))


def _position(name: str, stop: str) -> Any:
    if not stop:
        return name
    return {"name": name, "text": stop} if name in ("name", "text") else {name: stop}
