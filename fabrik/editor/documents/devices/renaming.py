"""Renaming or removing an entry of a device, and all that refers to it."""

from fabrik.editor.documents.devices.outline import (
    CONTROLS,
    SECTIONS,
    THINGS,
    Address,
    DeviceOutline,
    Entry,
    NodeUse,
    names_in,
    pairs_in,
    positions_in,
    word_in,
)
from fabrik.editor.documents.devices.values import renamed, set_items, set_positions, set_value
from fabrik.game.device.definition import SYMPTOMS

CAUSES = ("dead", "unplugged", "reversed", "clogged", "misadjusted", "wrong")

_LISTS = ("over", "shows", "from", "fits", "carries", *CAUSES[:4], "blows", "stalls")


def rename(outline: DeviceOutline, address: Address, name: str) -> None:
    section, old = address
    outline.data[section] = renamed(outline.section(section), old, name)
    _follow(outline, address, name)


def remove(outline: DeviceOutline, address: Address) -> None:
    """The flow closes over a part. A spare that then fits nothing goes too, as does a fault with no cause."""
    entry, whole, screws = outline.entry(address), _whole_entries(outline), outline.screws
    for part in outline.section("parts").values() if address.section == "parts" else ():
        if address.name in (sources := names_in(part, "from")):
            bridged = (names_in(entry, "from") if each == address.name else [each] for each in sources)
            set_items(part, "from", list(dict.fromkeys(name for names in bridged for name in names)))
    outline.section(address.section).pop(address.name, None)
    _follow(outline, address, None)
    for name in screws.keys() - outline.screws.keys():
        _follow(outline, Address("screws", name), None)
    for each in (each for each in whole if outline.has(each) and each not in _whole_entries(outline)):
        remove(outline, each)


def drop_use(outline: DeviceOutline, use: NodeUse) -> None:
    entry, (symptom, _, key) = outline.entry(use.address), use.key.rpartition(".")
    if use.address.section == "stations":
        remove(outline, use.address)
    elif symptom:
        set_symptom(entry, symptom, key, "")
    elif key == "swapped":
        stops = outline.stops_of(use.address.name)
        drop_causes(outline, use.address.name, "reversed")
        set_value(entry, key, "")
        set_stops(outline, use.address.name, stops[:2] * ("stops" in entry), stops)
    else:
        for each in ("moves", "to") if key in ("moves", "to") else (key,):
            set_value(entry, each, "")


def drop_causes(outline: DeviceOutline, name: str, *keys: str) -> None:
    """Those that a control can no longer have."""
    whole = _whole_entries(outline)
    for fault in outline.section("faults").values():
        _follow_in(fault, keys, name, None)
    for each in (each for each in whole if each not in _whole_entries(outline)):
        remove(outline, each)


def set_symptom(part: Entry, symptom: str, key: str, value: object) -> None:
    """One that shows nothing is taken out."""
    assert symptom in SYMPTOMS
    set_value(shown := part.get(symptom, {}), key, value)
    for each in ("axis", "pivot", "speed", "sweep", "hours", "needle") if key == "spin" and not value else ():
        shown.pop(each, None)
    set_value(part, symptom, shown if shown.keys() - {"axis", "needs_flow", "fades"} else None)


def set_stops(outline: DeviceOutline, control: str, stops: list[str], before: list[str]) -> None:
    """What named a stop that has gone names the one in its place."""
    entry = outline.controls[control]
    set_value(entry, "stops", stops)
    now = outline.stops_of(control)
    if not now:
        return
    places = {stop: round(at * (len(now) - 1) / max(len(before) - 1, 1)) for at, stop in enumerate(before)}
    moved = {stop: now[at] for stop, at in places.items() if stop not in now}
    if (start := word_in(entry, "starts")) in moved:
        entry["starts"] = moved[start]
    for _, thing in outline.entries(*THINGS):
        for key in ("through", "held_by"):
            if (stop := positions_in(thing, key).get(control, "")) in moved:
                set_positions(thing, key, positions_in(thing, key) | {control: moved[stop]})
    for fault in outline.section("faults").values():
        if (stop := pairs_in(fault, "misadjusted").get(control, "")) in moved:
            fault["misadjusted"][control] = moved[stop]


def _whole_entries(outline: DeviceOutline) -> list[Address]:
    spares = (address for address, entry in outline.entries("spares") if entry.get("fits"))
    return [*spares, *(at for at, entry in outline.entries("faults") if any(map(entry.get, CAUSES)))]


def _follow(outline: DeviceOutline, address: Address, new: str | None) -> None:
    section, old = address
    if section == "spares":
        for fault in outline.section("faults").values():
            if old in (wrong := pairs_in(fault, "wrong")).values():
                fitted = {part: new if spare == old else spare for part, spare in wrong.items()}
                set_value(fault, "wrong", {part: spare for part, spare in fitted.items() if spare})
    elif section in (*THINGS, "screws"):
        if section in CONTROLS and outline.data.get("isolator") == old:
            set_value(outline.data, "isolator", new)
        for _, entry in outline.entries(*SECTIONS):
            _follow_in(entry, (*_LISTS, "through", "held_by", "misadjusted", "wrong"), old, new)


def _follow_in(entry: Entry, keys: tuple[str, ...], old: str, new: str | None) -> None:
    for key in keys:
        if key in _LISTS and old in (names := names_in(entry, key)):
            set_items(entry, key, list(renamed(dict.fromkeys(names), old, new)))
        elif key in ("through", "held_by"):
            set_positions(entry, key, renamed(positions_in(entry, key), old, new))
        elif key not in _LISTS and old in pairs_in(entry, key):
            set_value(entry, key, renamed(entry[key], old, new))
