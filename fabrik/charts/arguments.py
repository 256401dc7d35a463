"""Reading a verb's arguments from nodes, guided by the annotations of its class."""

import math
import re
import unicodedata
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs
from attrs import Factory, define, evolve, frozen

from fabrik.charts.clock import MAX_SECONDS
from fabrik.charts.verbs import BaseVerb, Reference, Refers
from fabrik.charts.yaml.commas import decimal_comma
from fabrik.charts.yaml.nodes import Location, Mapping, Node, ProblemReport, Scalar, Value, is_blank, listed
from fabrik.problems import nearest


@frozen
class Between:
    low: float
    high: float


@frozen
class Spelt:
    pattern: str
    wanted: str


MAX_COUNT = 100_000

Seconds = Annotated[float, Between(0, MAX_SECONDS)]
EventName = Annotated[str, Spelt(r"[^\s*+.][^\s*]*", "an event's name, such as door.opened")]


@cache
def parameters(cls: type) -> dict[str, tuple[Any, Any]]:
    """The arguments that a designer may write, with the type and the default of each.

    A field whose name is a word of Python's has an underscore after it.
    """
    hints = get_type_hints(cls, include_extras=True)
    return {field.name: (hints[field.name], field.default) for field in attrs.fields(cls) if field.init}


def key_of(parameter: str) -> str:
    return parameter.removesuffix("_")


def is_named(hint: Any) -> bool:
    """Whether a list of these records may be written by their names, each with its other arguments."""
    return bool(getattr(hint, "named", False))


def inline_of(hint: Any) -> Refers | None:
    """The mark of an argument whose thing may be written in place."""
    if get_origin(hint) in (Union, UnionType):
        return inline_of(get_args(hint)[0])
    marks = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((mark for mark in marks if isinstance(mark, Refers) and mark.inline), None)


@cache
def spread(cls: type) -> tuple[str, type] | None:
    """A verb's argument whose thing's keys may stand among the verb's own, and the thing's class."""
    for name, (hint, _) in parameters(cls).items():
        if (mark := inline_of(hint)) and mark.inline and name == mark.kind and issubclass(cls, BaseVerb):
            return name, mark.inline
    return None


def required(cls: type) -> list[str]:
    return [name for name, (_, default) in parameters(cls).items() if default is attrs.NOTHING]


@define
class ArgumentReader:
    """Each method reports what is wrong and then returns None, so callers look at the report."""

    report: ProblemReport
    references: list[Reference] = Factory(list)
    guard: Callable[[Node], object] | None = None  # reads an argument named `if`
    guards: list[object] = Factory(list)

    def record(self, cls: type, node: Node | None, location: Location, title: str) -> Any:
        """An instance of an attrs class. A value that is no mapping of arguments is its first argument."""
        known, before = parameters(cls), len(self.report.problems)
        first = next(iter(known), None)
        written: dict[str, Node] = {}
        if isinstance(node, Mapping) and (first is None or get_origin(known[first][0]) is not dict):
            node = self._gathered(cls, node)
            if first and get_origin(known[first][0]) is tuple and _lacks_dashes(known[first][0], node):
                self.report.expected(node, "a list, with a dash before each of its lines")
                return None
            self.report.only_keys(node, (*map(key_of, known), *_spread_keys(cls)), title)
            written = {name: value for name in known if (value := node.get(key_of(name))) is not None}
        elif node is not None and not is_blank(node):
            if first is None:
                self.report.bad_value(node, f"{title} takes no arguments. Write its name alone.")
            else:
                written = {first: node}
        misspelt, needed = len(self.report.problems) > before, required(cls)
        if (missing := [name for name in needed if name not in written]) and not misspelt:
            names, whole = " and ".join(f"'{name}'" for name in missing), ": ..., ".join(needed)
            fix = f"Write {{{whole}: ...}}." if len(needed) > 1 else "Add it."
            self.report.add("bad-value", location, f"{title} needs {names}. {fix}")
        values = {
            name: self.guard(value)
            if name == "if_" and self.guard
            else self.value(known[name][0], value, f"'{key_of(name)}'")
            for name, value in written.items()
        }
        self.guards += [values["if_"]] if "if_" in values else []
        return cls(**values) if len(self.report.problems) == before else None

    def _gathered(self, cls: type, node: Mapping) -> Mapping:
        """With the keys of a thing that is spread among a verb's arguments put under that argument."""
        if not (found := spread(cls)):
            return node
        name, keys = found[0], _spread_keys(cls)
        if not next(iter(node.entries), name).islower():  # no argument is spelt so
            node = _spelt_out(node, keys)
        its = {key: entry for key, entry in node.entries.items() if key in keys}
        if not its:
            return node
        key = next(iter(its.values()))[0]
        its = its | {
            word: entry for word, entry in node.entries.items() if nearest(word, keys, likeness=0.75)
        }
        if name in node.entries:
            self.report.bad_value(key, f"`{name}` and `{key.text}` each give the {name}. Keep one.")
            return node
        rest = {key: entry for key, entry in node.entries.items() if key not in its}
        return Mapping(node.location, {name: (evolve(key, text=name), Mapping(key.location, its))} | rest)

    def _inline(self, mark: Refers, node: Mapping) -> str | None:
        assert mark.inline
        keys, word = tuple(parameters(mark.inline)), next(iter(node.entries), "")
        if word and not (word.islower() and nearest(word, keys, likeness=0.75)):
            node = _spelt_out(node, keys)
        if (thing := self.record(mark.inline, node, node.location, f"a {mark.kind}")) is None:
            return None
        self.references.append(Reference(mark.kind, thing.id, node.entries[keys[0]][1].location, thing))
        return str(thing.id)

    def value(self, hint: Any, node: Node, title: str) -> Any:
        origin, parts = get_origin(hint), get_args(hint)
        if hint == Value:
            return self.literal(node)
        if isinstance(node, Mapping) and (mark := inline_of(hint)):
            return self._inline(mark, node)
        if origin is tuple and is_named(parts[0]):
            return self._named(parts[0], node, title)
        if hint == EventName and isinstance(node, Scalar) and re.search("[,，]", node.text):
            self.report.expected(node, "one event, or a list such as [first, second]")
            return None
        if origin is Annotated and isinstance(parts[-1], Spelt) and not isinstance(node, Scalar):
            self.report.expected(node, parts[-1].wanted)
            return None
        if origin is Annotated:
            return self._checked(self.value(parts[0], node, title), parts[1:], node, title)
        if origin in (Union, UnionType):  # `X | None`, and None is never written
            return self.value(parts[0], node, title)
        if origin is tuple:
            return tuple(self.value(parts[0], item, f"an item of {title}") for item in listed(node))
        if origin is dict:
            (keys, items), pairs = parts, self.report.entries(node, "`name: value` pairs")
            return {
                self.value(keys, key, title): self.value(
                    items, item, f"'{key.text}'" if attrs.has(items) else title
                )
                for key, item in pairs
            }
        if attrs.has(hint):
            return self.record(hint, node, node.location, title)
        if hint is bool:
            return self.report.flag(node)
        if hint is str:
            return self.report.text(node, f"text for {title}")
        written = node.value if isinstance(node, Scalar) else None
        if origin is Literal and written in parts:
            return written
        if hint is int:
            return self.whole_number(node, title)
        if hint is float and type(written) in (int, float) and math.isfinite(float(written or 0)):
            return float(written or 0)
        if hint is float and isinstance(node, Scalar) and (fault := decimal_comma(node.text)):
            self.report.bad_value(node, fault)
        else:
            wanted = f"one of {', '.join(map(str, parts))}" if origin is Literal else "a number"
            self.report.expected(node, f"{wanted} for {title}")
        return None

    def _named(self, cls: type, node: Node, title: str) -> tuple[Any, ...]:
        keys, items = set(map(key_of, parameters(cls))), list[Node]()
        for item in listed(node):
            if not isinstance(item, Mapping):
                items.append(item)
            elif item.entries.keys() & keys:
                # With only a text, that is its name too.
                stand_in = {"name": item.entries["text"]} if "text" in item.entries else {}
                items.append(Mapping(item.location, stand_in | item.entries))
            else:
                for key, rest in item.entries.values():
                    given: dict[str, tuple[Scalar, Node]] = (
                        rest.entries
                        if isinstance(rest, Mapping)
                        else {}
                        if is_blank(rest)
                        else {"text": (key, rest)}
                    )
                    items.append(Mapping(key.location, {"name": (key, key)} | given))
        return tuple(self.record(cls, item, item.location, f"an item of {title}") for item in items)

    def whole_number(self, node: Node, title: str) -> int | None:
        number = Scalar(node.location, node.text).value if isinstance(node, Scalar) else None
        if (
            isinstance(number, int | float)
            and not isinstance(number, bool)
            and abs(number) <= MAX_COUNT
            and number == int(number)
        ):
            return int(number)
        self.report.expected(node, f"a whole number from {-MAX_COUNT:,} to {MAX_COUNT:,} for {title}")
        return None

    def literal(self, node: Node) -> Value:
        if isinstance(node, Scalar) and node.value not in (math.inf, -math.inf):
            if not node.quoted and (fault := _mistyped(node)):
                self.report.bad_value(node, f"{fault} If it is only text, put it in quotes.")
            return node.value
        self.report.expected(node, "one word, number, true or false")
        return None

    def _checked(self, value: Any, marks: tuple[Any, ...], node: Node, title: str) -> Any:
        for mark in marks if value is not None else ():
            if isinstance(mark, Refers):
                self.references.append(Reference(mark.kind, value, node.location))
            elif isinstance(mark, Between) and not mark.low <= value <= mark.high:
                self.report.expected(node, f"a number from {mark.low:,} to {mark.high:,} for {title}")
                return None
            elif isinstance(mark, Spelt) and not re.fullmatch(mark.pattern, value):
                self.report.expected(node, mark.wanted)
                return None
        return value


def _spelt_out(node: Mapping, keys: tuple[str, ...]) -> Mapping:
    """With its first entry, such as `Mara: Hello`, as the first two of some keys."""
    (_, (key, value)), *others = node.entries.items()
    pair = {keys[0]: (evolve(key, text=keys[0]), value), keys[1]: (evolve(key, text=keys[1]), key)}
    return Mapping(node.location, pair | dict(others))


def _lacks_dashes(hint: Any, node: Mapping) -> bool:
    """Whether things that are each written in place as `Name: words` have run together into one mapping."""
    return bool(inline_of(get_args(hint)[0])) and not any(map(str.islower, node.entries))


def _spread_keys(cls: type) -> tuple[str, ...]:
    return tuple(parameters(found[1])) if (found := spread(cls)) else ()


def _mistyped(node: Scalar) -> str:
    """What is wrong with a literal that looks like a number or like quoted text, and is not one."""
    if (fault := decimal_comma(node.text)) or node.text.isascii():
        return fault
    plain = re.sub("^[−–]", "-", unicodedata.normalize("NFKC", node.text))
    if node.text[-1].isdecimal() and isinstance(Scalar(node.location, plain).value, int | float):
        return f"{node.text} is not a number to YAML, which knows only plain digits and signs. Write {plain}."
    if found := re.fullmatch("[“„‘](.{0,200})[”“’]", node.text):
        return f'curly quotes are letters to YAML, and would be part of the value. Write "{found[1]}".'
    return ""
