"""Reading a device's file, and refusing one whose names do not agree."""

import re
from collections.abc import Iterator
from pathlib import Path

from fabrik.charts.arguments import ArgumentReader
from fabrik.charts.yaml.nodes import Location, Mapping, Node, ProblemReport, Scalar, is_blank, listed
from fabrik.charts.yaml.parser import MAX_BYTES, read_document
from fabrik.content.caches import content_cache
from fabrik.game.device.building import DeviceBuilder
from fabrik.game.device.definition import SYMPTOMS, Device
from fabrik.game.device.entries import DeviceEntry
from fabrik.game.device.name_check import check_names
from fabrik.problems import ContentError
from fabrik.text_encoding import composed
from fabrik.textfiles import read_text

FOLDER = "devices"
VERSION = 1

MOST = {"stations": 6, "controls": 40, "covers": 10, "parts": 30, "spares": 8, "faults": 16}
_LONGEST_LIST = 100
_EXAMPLES = {"controls": "{turn: NODE}", "parts": "{from: PART} or {gives: 9 V}"}
# Words that a designer would try, and that are like no key.
_INSTEAD = {
    ("parts", "plays"): "Say what it does, as in `working: {sound: music}` and `failing: {sound: hiss}`, "
    "and give the stop that it needs as `through: {DIAL: STOP}`.",
    ("controls", "probe"): "A test point belongs to a part. Give the `probe` to the part that is measured.",
    ("controls", "push"): "Write `press`.",
    ("faults", "broken"): "Write `dead`.",
    ("faults", "loose"): "Write `unplugged`.",
}
NAME = re.compile(r"\w[\w-]{0,59}")


def is_device(file: Path) -> bool:
    """One in `devices/` that has `states` or `use` is a machine like any other. Elsewhere, its keys tell."""
    try:
        document = read_document(file, ProblemReport())
    except ContentError:
        return is_among_devices(file)  # reading it will say what is wrong
    keys = document.entries.keys() if isinstance(document, Mapping) else set[str]()
    is_machine = bool(keys & {"states", "use", "params"})
    return not is_machine and (is_among_devices(file) or len(keys & {"model", *MOST}) > 1)


def is_among_devices(file: Path) -> bool:
    return file.absolute().parent.name.lower() == FOLDER


def read_device(file: Path) -> Device:
    """Raises `ContentError`. An unchanged file gives the same device, so what is known of it is kept."""
    return _device_in(file, read_text(file, MAX_BYTES))


@content_cache(64)
def _device_in(file: Path, text: str) -> Device:
    report = ProblemReport()
    document = read_document(file, report, text)
    if not isinstance(document, Mapping):
        message = "this is not a device. Write its `model`, `parts` and `faults`, each on a line of its own."
        raise report.fatal("bad-value", document.location, message)
    version = document.get("version")
    if isinstance(version, Scalar) and type(version.value) is int and version.value > VERSION:
        message = (
            f"this device is of version {version.value}, and this game reads {VERSION}. Update the game."
        )
        raise report.fatal("bad-value", version.location, message)
    if version and not (isinstance(version, Scalar) and version.value == VERSION):
        report.expected(version, str(VERSION))
        raise ContentError(report.problems)
    locations = dict(_locations(document, report))
    reader = ArgumentReader(report)
    entry = None if report.problems else reader.record(DeviceEntry, document, document.location, "a device")
    if entry:
        check_names(entry, reader.references, locations, report)
    if report.problems:
        raise ContentError(report.problems)
    assert entry
    return DeviceBuilder(composed(file.stem), entry, locations, reader.references, report).device()


def _locations(document: Mapping, report: ProblemReport) -> Iterator[tuple[str, Location]]:
    """It refuses what is too large, or of the wrong shape, on the way."""
    yield "", document.location
    for section, (key, node) in document.entries.items():
        yield section, key.location
        entries = node.entries if isinstance(node, Mapping) and section in MOST else {}
        if entries and len(entries) > MOST[section]:
            message = f"this is over the limit of {MOST[section]} {section}. Split the device in two."
            raise report.fatal("too-large", key.location, message)
        kind = "controls" if section == "covers" else section
        for name, (its_key, entry) in entries.items():
            if not NAME.fullmatch(name):
                report.expected(its_key, "a name of letters, digits, _ and -. Its `label` can be any text")
            if kind in _EXAMPLES and not isinstance(entry, Mapping):
                report.expected(entry, f"what '{name}' is between braces, such as {_EXAMPLES[kind]}")
            yield from ((f"{each}.{name}", its_key.location) for each in (kind, section))
            for word, (field, value) in entry.entries.items() if isinstance(entry, Mapping) else ():
                yield f"{kind}.{name}.{word}", field.location
                if len(listed(value)) > _LONGEST_LIST:
                    message = f"this list is over the limit of {_LONGEST_LIST}. Shorten it."
                    raise report.fatal("too-large", field.location, message)
                if fix := _INSTEAD.get((kind, word)):
                    report.add("unknown-key", field.location, f"'{name}' has no key '{word}'. {fix}")
                if word in SYMPTOMS and not is_blank(value) and not _shows_something(value):
                    report.expected(value, "what the player sees or hears, such as {glow: lamp, text: Music}")


def _shows_something(symptom: Node) -> bool:
    """Words alone are its `text`."""
    if isinstance(symptom, Mapping):
        return any(symptom.get(key) for key in symptom.entries if key != "axis")
    return not (isinstance(symptom, Scalar) and isinstance(symptom.value, bool))
