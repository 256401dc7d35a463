"""A device's file as plain data, whatever is wrong with it, and what that says of each node of its model."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fabrik.editor.documents.yaml_source import Bare
from fabrik.game.controls.control import GESTURES
from fabrik.game.device.definition import SYMPTOMS

Entry = dict[str, Any]

CONTROLS = ("controls", "covers")
THINGS = (*CONTROLS, "parts")
POINTS = ("pivot", "grip", "loose", "swapped", "lead", "moves", "to")
# In a file's usual order, each with the key that a value stands for when it is written alone.
SECTIONS = {
    "stations": "at",
    "controls": "turn",
    "covers": "turn",
    "parts": "from",
    "spares": "fits",
    "faults": "dead",
}
_ORDER = ("version", "description", "model", "isolator", "at_once", *SECTIONS)


class Address(NamedTuple):
    """A screw, which has no entry, is in the section `screws`."""

    section: str
    name: str


class NodeUse(NamedTuple):
    address: Address
    key: str  # such as `turn`, `probe` or `working.glow`
    node: str


class DeviceOutline:
    """Every entry and every symptom in it is a mapping, even one that the file writes as a single word."""

    def __init__(self, written: Entry) -> None:
        self._written = written
        self.data: Entry = _copied(written)
        for section, first in SECTIONS.items():
            for name, entry in self.section(section).items():
                self.data[section][name] = _spread(entry, first)
        for part in self.section("parts").values():
            part.update({key: _spread(part[key], "text") for key in SYMPTOMS if key in part})

    def as_written(self) -> Entry:
        """What was a single word, and can still be one, is."""
        data = _copied(self.data)
        for section, first in SECTIONS.items():
            before, entries = self._written.get(section) or {}, data.get(section) or {}
            renamed = dict(zip(entries, before, strict=False)) if len(entries) == len(before) else {}
            for name, entry in entries.items():
                was = before.get(name if name in before else renamed.get(name), {})
                for key in (key for key in SYMPTOMS if key in entry and isinstance(was, dict) and key in was):
                    entry[key] = _like(entry[key], was[key], "text") if section == "parts" else entry[key]
                entries[name] = _like(entry, was, first)
            if section in data and not entries:
                data[section] = None
        return dict(data)

    def section(self, section: str) -> dict[str, Entry]:
        return self.data.get(section) or {}

    def entry(self, address: Address) -> Entry:
        return self.section(address.section).get(address.name, {})

    def entries(self, *sections: str) -> Iterator[tuple[Address, Entry]]:
        for section in sections:
            yield from ((Address(section, name), entry) for name, entry in self.section(section).items())

    def put(self, key: str, value: Any) -> None:
        """A key of the file itself. A new one comes where it usually does."""
        earlier = [at for at, each in enumerate(self.data) if each in _ORDER[: _ORDER.index(key)]]
        pairs = list(self.data.items())
        pairs.insert(max(earlier, default=len(pairs)) + 1, (key, value))
        self.data = self.data | {key: value} if key in self.data else dict(pairs)

    @property
    def controls(self) -> dict[str, Entry]:
        return self.section("controls") | self.section("covers")

    @property
    def screws(self) -> dict[str, list[str]]:
        """Each with what it holds."""
        screws: dict[str, list[str]] = {}
        known = self.controls.keys() | self.section("parts").keys()
        for address, entry in self.entries(*THINGS):
            for name in (name for name in positions_in(entry, "held_by") if name not in known):
                screws.setdefault(name, []).append(address.name)
        return screws

    def has(self, address: Address) -> bool:
        return address.name in (self.screws if address.section == "screws" else self.section(address.section))

    def address_of(self, name: str) -> Address | None:
        """Of a control, a part or a screw."""
        found = (Address(section, name) for section in (*THINGS, "screws"))
        return next(filter(self.has, found), None)

    def node_of(self, address: Address) -> str:
        entry = self.entry(address)
        if address.section in CONTROLS:
            return word_in(entry, gesture_of(entry))
        if address.section in ("parts", "screws"):
            return word_in(entry, "node") or address.name
        return word_in(entry, "at") if address.section == "stations" else ""

    def owner_of(self, node: str) -> Address | None:
        """The control, the part or the screw that a node is."""
        things = (
            *(each for each, _ in self.entries(*THINGS)),
            *(Address("screws", it) for it in self.screws),
        )
        return next((each for each in things if node and self.node_of(each) == node), None)

    def other_uses(self) -> Iterator[NodeUse]:
        """Of nodes as test points, pivots, lamps and the like."""
        for address, entry in self.entries(*THINGS, "stations"):
            keys = {"parts": ("probe", "damage"), "stations": ("at",)}.get(address.section, POINTS)
            yield from (NodeUse(address, key, node) for key in keys if (node := word_in(entry, key)))
            for symptom in SYMPTOMS if address.section == "parts" else ():
                for key in ("glow", "spin", "pivot", "emit"):
                    if node := word_in(entry.get(symptom, {}), key):
                        yield NodeUse(address, f"{symptom}.{key}", node)

    def stops_of(self, control: str) -> list[str]:
        entry = self.controls.get(control, {})
        usual = GESTURES[gesture].stops if (gesture := gesture_of(entry)) in GESTURES else ()
        return names_in(entry, "stops") or [*map(Bare, usual), *["reversed"] * bool(entry.get("swapped"))]


def gesture_of(entry: Entry) -> Any:
    return next((gesture for gesture in GESTURES if gesture in entry), "")


def word_in(entry: Entry, key: str) -> str:
    return value if isinstance(value := entry.get(key), str) else ""


def items_in(entry: Entry, key: str) -> list[Any]:
    """One thing alone is a list of one."""
    return value if isinstance(value := entry.get(key), list) else [] if value is None else [value]


def names_in(entry: Entry, key: str) -> list[str]:
    return [each for each in items_in(entry, key) if isinstance(each, str)]


def pairs_in(entry: Entry, key: str) -> dict[str, str]:
    pairs = value if isinstance(value := entry.get(key), dict) else {}
    return {name: word_in(pairs, name) for name in pairs}


def positions_in(entry: Entry, key: str) -> dict[str, str]:
    """Each control, with its stop if one is named."""
    return {name: stop for item in items_in(entry, key) for name, stop in positions_of(item).items()}


def positions_of(item: Any) -> dict[str, str]:
    if not isinstance(item, dict):
        return {item: ""} if isinstance(item, str) else {}
    if item.keys() & {"name", "text"}:
        return {word_in(item, "name") or word_in(item, "text"): word_in(item, "text")}
    return {name: word_in(item, name) for name in item}


def _spread(value: Any, first: str) -> Entry:
    return value if isinstance(value, dict) else {} if value is None else {first: value}


def _like(entry: Entry, was: Any, first: str) -> Any:
    is_short = not isinstance(was, dict) and entry.keys() == _spread(was, first).keys()
    return entry.get(first) if is_short else entry


def _copied(data: Any) -> Any:
    """Unlike `deepcopy`, it parts an alias from its anchor."""
    if isinstance(data, dict):
        return {key: _copied(value) for key, value in data.items()}
    return list(map(_copied, data)) if isinstance(data, list) else data
