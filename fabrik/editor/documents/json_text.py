"""Editing JSON as text, so that its layout, its order and the keys that we do not know all stay."""

import json
from typing import Any

from fabrik.content.json_file import members, skip

Keys = tuple[str | int, ...]

INDENT = "  "


def put(text: str, path: Keys, value: Any, *, before: str = "") -> str:
    """With a value at a path, or with None nothing there. A new key goes last, or `before` another."""
    start = _start(text, path[:-1])
    member = members(text, start).get(path[-1])
    if member is None:
        keys = list(members(text, start))
        at = keys.index(before) if before in keys else len(keys)
        return text if value is None else _inserted(text, start, at, value, f"{json.dumps(path[-1])}: ")
    if value is None:
        return _removed(text, start, path[-1])
    old = json.loads(text[member.start : member.end])
    if old == value and isinstance(old, bool) == isinstance(value, bool):
        return text
    if isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
        for index, (was, now) in enumerate(zip(old, value, strict=True)):
            text = text if was == now else put(text, (*path, index), now)
        return text
    return text[: member.start] + laid_out(value, margin_at(text, member.begin)) + text[member.end :]


def inserted(text: str, path: Keys, index: int, value: Any) -> str:
    """With one more item in the list at a path, which is made if it is missing."""
    holder = members(text, _start(text, path[:-1])).get(path[-1])
    if holder is None or text[holder.start] != "[" or not members(text, holder.start):
        return put(text, path, [value])
    return _inserted(text, holder.start, index, value)


def laid_out(value: Any, margin: str | None, *, spread: bool = False) -> str:
    """With no margin, on one line. Or else each object of a list has a line and, if `spread`, each key."""
    if margin is not None and isinstance(value, list) and value and isinstance(value[0], dict):
        items = [laid_out(item, margin + INDENT, spread=spread or _holds_objects(item)) for item in value]
    elif margin is not None and isinstance(value, dict) and value and (spread or _holds_objects(value)):
        items = [f"{json.dumps(key)}: {laid_out(item, margin + INDENT)}" for key, item in value.items()]
    else:
        return json.dumps(value, ensure_ascii=False)
    opening, closing = "[]" if isinstance(value, list) else "{}"
    return opening + ",".join(f"\n{margin}{INDENT}{item}" for item in items) + f"\n{margin}{closing}"


def margin_at(text: str, at: int) -> str | None:
    """The indentation of what begins a line there."""
    _, newline, margin = text[max(at - 400, 0) : at].rpartition("\n")
    return margin if newline and not margin.strip() else None


def rounded(number: float, places: int = 4) -> float:
    """As a person would write it: no noise, no -0 and no .0."""
    near = round(float(number), places)
    return int(near) if near.is_integer() else near


def _holds_objects(value: Any) -> bool:
    inner = value.values() if isinstance(value, dict) else ()
    return any(isinstance(each, list) and each and isinstance(each[0], dict) for each in inner)


def _start(text: str, path: Keys) -> int:
    start = skip(text, 0)
    for key in path:
        start = members(text, start)[key].start
    return start


def _inserted(text: str, start: int, index: int, value: Any, key: str = "") -> str:
    """It is laid out like its neighbour."""
    there = list(members(text, start).values())
    if not there:
        return text[: start + 1] + key + laid_out(value, None) + text[start + 1 :]
    near = there[min(index, len(there) - 1)]
    margin, spread = margin_at(text, near.begin), "\n" in text[near.start : near.end] and not key
    new, comma = key + laid_out(value, margin, spread=spread), ", " if margin is None else f",\n{margin}"
    if index < len(there):
        return text[: near.begin] + new + comma + text[near.begin :]
    return text[: near.end] + comma + new + text[near.end :]


def _removed(text: str, start: int, key: str | int) -> str:
    by_key = members(text, start)
    member = by_key[key]
    if text[after := skip(text, member.end)] not in "]}":
        return text[: member.begin] + text[after:]
    head = text[: member.begin].rstrip()
    return head[:-1].rstrip() + text[member.end :] if head.endswith(",") else head + text[after:]
