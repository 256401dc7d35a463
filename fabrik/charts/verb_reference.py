"""The verb reference, written from the verbs' own classes."""

import inspect
import re
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import attrs

from fabrik.charts.arguments import key_of, parameters
from fabrik.charts.builtins import BUILTINS
from fabrik.charts.chart import Guard
from fabrik.charts.verbs import Event, Refers, Verb, Vocabulary
from fabrik.charts.yaml.nodes import Value

_PLAIN = {str: "text", float: "number", int: "whole number", bool: "true or false"}


def summary(cls: type) -> str:
    """A class's docstring, with each paragraph on one line."""
    return "\n\n".join(" ".join(part.split()) for part in inspect.cleandoc(cls.__doc__ or "").split("\n\n"))


def reference(vocabulary: Vocabulary, headings: dict[str, str]) -> str:
    """Markdown. `headings` has a title for each value of the verbs' `needs`, in order."""
    verbs = [*BUILTINS.verbs.values(), *sorted(vocabulary.verbs.values(), key=lambda verb: verb.name)]
    lines = []
    for title in dict.fromkeys(headings.values()):
        lines += [f"## {title}", ""]
        for verb in verbs:
            if headings[getattr(verb.cls, "needs", "")] == title:
                lines += _section(verb)
    return "\n".join(lines)


def _section(verb: Verb) -> list[str]:
    kinds = ["action"] * verb.is_action + ["activity"] * verb.is_activity
    lines = [f"### `{verb.name}` ({' or '.join(kinds)})", "", summary(verb.cls), "", *_table(verb.cls)]
    for title, events in (("Outcome", verb.outcomes), ("Repeating", verb.repeating)):
        if events:
            lines += [f"{title}: {', '.join(map(_event, events))}.", ""]
    return lines


def _event(event: Event) -> str:
    name = re.sub(r"\{(\w+)\}", lambda match: match[1].upper().removesuffix("S"), event.name)
    return f"`{name}`{' (losable)' if event.losable else ''}"


def _table(cls: type) -> list[str]:
    rows, records = [], []
    for name, (hint, default) in parameters(cls).items():
        shown = "required" if default is attrs.NOTHING else f"`{str(default).lower()}`"
        empty = default in (None, "", ()) or attrs.has(type(default))
        rows.append(f"| `{key_of(name)}` | {_type(hint)} | {'' if empty else shown} |")
        for inner in (hint, *get_args(hint)) if hint != Guard | None else ():
            if isinstance(inner, type) and attrs.has(inner):
                records += [f"`{name}`: {summary(inner)}", "", *_table(inner)]
    return ["| argument | value | default |", "| --- | --- | --- |", *rows, "", *records] if rows else []


def _type(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if hint == Value:
        return "value"
    if hint == Guard | None:
        return "guard"
    if origin is Annotated:
        return next((mark.kind for mark in parts if isinstance(mark, Refers)), _type(parts[0]))
    if origin in (Union, UnionType):
        return _type(parts[0])
    if origin is Literal:
        return " or ".join(f"`{part}`" for part in parts)
    if origin is dict:
        return f"`{_type(parts[0])}: {_type(parts[1])}` pairs, written directly"
    return "a list, see below" if origin is tuple else _PLAIN.get(hint, "see below")
