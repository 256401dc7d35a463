"""A device's faults: those that could be added, and what a player would find with one."""

from collections.abc import Iterator
from typing import NamedTuple

from fabrik.authoring.scaffold.from_model.node_names import fault_name, role_of
from fabrik.editor.documents.devices.document import DeviceDocument
from fabrik.editor.documents.devices.missions import DeviceMission
from fabrik.editor.documents.devices.outline import (
    Address,
    DeviceOutline,
    Entry,
    gesture_of,
    names_in,
    pairs_in,
    positions_in,
    word_in,
)
from fabrik.editor.documents.devices.roles import add_entry
from fabrik.editor.documents.devices.values import set_items, set_value
from fabrik.game.device.definition import Deal, Device
from fabrik.game.device.flow import Status, flow_of, reading, settled
from fabrik.game.device.procedure import settings
from fabrik.game.device.setup import after, dealt
from fabrik.game.device_references import why_impossible


class Cause(NamedTuple):
    key: str  # of a fault's entry
    name: str  # of a part or a control
    value: str = ""  # a stop or a spare

    def __str__(self) -> str:
        words = {"misadjusted": f"at {self.value}", "wrong": f"swapped for {self.value}"}
        words |= {"blows": "blown by it", "stalls": "stalled by it"}
        return f"{self.name} is {words.get(self.key, self.key)}"


class Finding(NamedTuple):
    """At one part, with every switch on."""

    status: Status
    reading: str  # empty if it has no test point
    symptom: str  # empty if it shows nothing


def causes_in(fault: Entry) -> list[Cause]:
    listed = ("dead", "unplugged", "reversed", "clogged", "blows", "stalls")
    paired = (Cause(key, *pair) for key in ("misadjusted", "wrong") for pair in pairs_in(fault, key).items())
    return [*paired, *(Cause(key, name) for key in listed for name in names_in(fault, key))]


def possible_causes(device: DeviceDocument) -> Iterator[Cause]:
    """A part must have a node, to be taken out."""
    outline, model = device.reading.outline, device.reading.model
    parts = outline.section("parts")
    for name in parts:
        if not model or model.node(outline.node_of(Address("parts", name))):
            yield Cause("dead", name)
    needed = {name: stop for part in parts.values() for name, stop in positions_in(part, "through").items()}
    for name, entry in outline.controls.items():
        if (gesture := gesture_of(entry)) == "plug":
            yield from (
                Cause(key, name) for key in ("unplugged", "reversed")[: 1 + bool(entry.get("swapped"))]
            )
        elif gesture == "rub":
            yield Cause("clogged", name)
        elif needed.get(name):
            yield from (Cause("misadjusted", name, it) for it in outline.stops_of(name) if it != needed[name])
    for name, spare in outline.section("spares").items():
        for part in (each for each in names_in(spare, "fits") if each in parts and spare.get("rating")):
            if spare["rating"] != (word_in(parts[part], "rating") or word_in(parts[part], "gives")):
                yield Cause("wrong", part, name)


def add_fault(device: DeviceDocument, cause: Cause) -> Address:
    with device.editing(f"Add a fault: {cause}") as outline:
        name = fault_name(cause.name, cause.key, role_of(cause.name))
        address = add_entry(outline, "faults", name, {})
        _add_cause(outline, outline.entry(address), cause)
    return address


def add_cause(device: DeviceDocument, fault: str, cause: Cause) -> None:
    with device.editing(f"Add to {fault}: {cause}") as outline:
        _add_cause(outline, outline.section("faults")[fault], cause)


def remove_cause(device: DeviceDocument, fault: str, cause: Cause) -> None:
    with device.editing(f"Take from {fault}: {cause}") as outline:
        entry = outline.section("faults")[fault]
        if isinstance(pairs := entry.get(cause.key), dict):
            set_value(entry, cause.key, {name: it for name, it in pairs.items() if name != cause.name})
        else:
            set_items(entry, cause.key, [each for each in names_in(entry, cause.key) if each != cause.name])


def set_deals(device: DeviceDocument, mission: DeviceMission, deals: list[Deal]) -> None:
    loaded = device.reading.device
    for deal in (each for each in deals if each not in mission.deals):
        if loaded and loaded.faults.keys() >= set(deal) and (why := why_impossible(loaded, deal)):
            raise device.refusal(why)
    with device.project.history.step(f"Change the faults that {mission.file.stem} deals"):
        mission.deal(deals)


def findings_of(device: Device, deal: Deal) -> dict[str, Finding]:
    setup = dealt(device, deal)
    for deed in settings(device, device.switches):
        setup = after(device, setup, deed)
    flow, findings = flow_of(device, setup := settled(device, setup)), {}
    for name, part in device.parts.items():
        status, level = flow.status(name), flow.levels[name]
        measured = f"{reading(device, setup, name):g} {device.nominal(name).unit}" if part.probe else ""
        weak = "runs backwards" if level < 0 else f"works at {level:.0%}"
        words = [{"working": "works", "weak": weak, "off": "is off"}[status]] * bool(part.working)
        for shown in flow.complaints(part):
            signs = {
                "a glow": shown.glow,
                "a judder": shown.spin,
                "particles": shown.emit,
                "a sound": shown.sound,
            }
            named = [*(sign for sign, what in signs.items() if what), *[f"“{shown.text}”"] * bool(shown.text)]
            words.append(f"fails with {' and '.join(named)}")
        findings[name] = Finding(status, measured, ", ".join(words))
    return findings


def _add_cause(outline: DeviceOutline, fault: Entry, cause: Cause) -> None:
    """A part that must be replaced is given a spare, if no good one fits it."""
    if cause.value:
        fault[cause.key] = pairs_in(fault, cause.key) | {cause.name: cause.value}
    else:
        set_items(fault, cause.key, [*names_in(fault, cause.key), cause.name])
    if (part := outline.section("parts").get(cause.name)) is not None:
        rating = word_in(part, "rating") or word_in(part, "gives")
        fitting = (
            each for each in outline.section("spares").values() if cause.name in names_in(each, "fits")
        )
        if not any(word_in(each, "rating") in ("", rating) for each in fitting):
            add_entry(outline, "spares", cause.name, {"fits": cause.name})
