"""Reading a device's file, and refusing one whose names do not agree."""

import re
from collections.abc import Iterator
from pathlib import Path

from fabrik.charts.arguments import ArgumentReader
from fabrik.charts.verbs import Reference
from fabrik.charts.yaml.nodes import Location, Mapping, ProblemReport, Scalar
from fabrik.charts.yaml.parser import read_document
from fabrik.game.device.building import DeviceBuilder
from fabrik.game.device.definition import Device
from fabrik.game.device.entries import DeviceEntry
from fabrik.problems import ContentError
from fabrik.text_encoding import composed

FOLDER = "devices"
VERSION = 1

_MOST = {"stations": 6, "controls": 40, "covers": 10, "parts": 30, "spares": 8, "faults": 16}
_NAME = re.compile(r"\w[\w-]{0,59}")


def is_device(file: Path) -> bool:
    """One in `devices/` that has `states` or `use` is a machine like any other. Elsewhere, its keys tell."""
    try:
        document = read_document(file, ProblemReport())
    except ContentError:
        return is_among_devices(file)  # reading it will say what is wrong
    keys = document.entries.keys() if isinstance(document, Mapping) else set[str]()
    is_machine = bool(keys & {"states", "use", "params"})
    return not is_machine and (is_among_devices(file) or len(keys & {"model", *_MOST}) > 1)


def is_among_devices(file: Path) -> bool:
    return file.absolute().parent.name.lower() == FOLDER


def read_device(file: Path) -> Device:
    """Raises `ContentError`."""
    report = ProblemReport()
    document = read_document(file, report)
    if not isinstance(document, Mapping):
        message = "this is not a device. Write its `model`, `parts` and `faults`, each on a line of its own."
        raise report.fatal("bad-value", document.location, message)
    version = document.get("version")
    if isinstance(version, Scalar) and type(version.value) is int and version.value > VERSION:
        message = (
            f"this device is of version {version.value}, and this game reads {VERSION}. Update the game."
        )
        raise report.fatal("bad-value", version.location, message)
    if isinstance(version, Scalar) and version.value != VERSION:
        report.expected(version, str(VERSION))
        raise ContentError(report.problems)
    locations = dict(_locations(document, report))
    reader = ArgumentReader(report)
    entry = None if report.problems else reader.record(DeviceEntry, document, document.location, "a device")
    if entry:
        _check_names(entry, reader.references, locations, report)
    if report.problems:
        raise ContentError(report.problems)
    assert entry
    return DeviceBuilder(composed(file.stem), entry, locations, reader.references, report).device()


def _locations(document: Mapping, report: ProblemReport) -> Iterator[tuple[str, Location]]:
    yield "", document.location
    for section, (key, node) in document.entries.items():
        yield section, key.location
        entries = node.entries if isinstance(node, Mapping) and section in _MOST else {}
        if entries and len(entries) > _MOST[section]:
            message = f"this is over the limit of {_MOST[section]} {section}. Split the device in two."
            raise report.fatal("too-large", key.location, message)
        for name, (its_key, _) in entries.items():
            if not _NAME.fullmatch(name):
                report.expected(its_key, "a name of letters, digits, _ and -. Its `label` can be any text")
            yield f"{'controls' if section == 'covers' else section}.{name}", its_key.location


def _check_names(
    entry: DeviceEntry, references: list[Reference], locations: dict[str, Location], report: ProblemReport
) -> None:
    controls = entry.controls | entry.covers
    held = [*(each.held_by for each in controls.values()), *(each.held_by for each in entry.parts.values())]
    holders = (each.name for entries in held for each in entries)
    known = {"control": [*controls], "part": [*entry.parts], "spare": [*entry.spares]}
    known["thing"] = [*controls, *entry.parts, *holders]
    for each in references:
        if each.kind in known and each.name not in known[each.kind]:
            kind = "control or part" if each.kind == "thing" else each.kind
            fix = report.suggestion(each.name, known[each.kind], f"Add it under `{kind.split()[-1]}s`.")
            report.add("missing-content", each.location, f"this device has no {kind} '{each.name}'. {fix}")
    for name, control in controls.items():
        place = locations[f"controls.{name}"]
        if name in entry.parts or (name in entry.controls and name in entry.covers):
            report.add("duplicate-key", place, f"two things of this device are named '{name}'. Rename one.")
        elif complaint := control.complaint():
            report.add("bad-value", place, complaint)
    for section in ("parts", "faults"):
        if not getattr(entry, section):
            place = locations.get(section, locations[""])
            report.add("bad-value", place, f"this device has no `{section}`. Add at least one.")
