"""Setting one key of a device, or of an entry, from what a designer has typed or chosen."""

import re
from typing import Any

from fabrik.editor.documents.devices import renaming
from fabrik.editor.documents.devices.document import DeviceDocument
from fabrik.editor.documents.devices.outline import CONTROLS, Address, Entry, NodeUse, pairs_in, word_in
from fabrik.editor.documents.devices.values import number, set_items, set_positions, set_value
from fabrik.editor.documents.yaml_source import Bare
from fabrik.text_encoding import composed

DEVICE = Address("", "")  # the file's own keys
NUMBERS = ("travel", "springs", "leaks", "size", "turn", "tilt", "at_once")

_OF_A_LINE = {"speaker", "text", "radio"}
_SPOKEN = re.compile(r"([^\W\d][^\s:：,]*(?: [^\s:：,]+){0,2}) ?(?:: +|：)(.+)")
_NUMBER = re.compile(r"[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)")


def value_of(device: DeviceDocument, address: Address, key: str) -> Any:
    """A symptom's keys are such as `working.glow`."""
    outline, (symptom, _, key) = device.reading.outline, key.rpartition(".")
    entry = outline.data if address == DEVICE else outline.entry(address)
    return (entry.get(symptom, {}) if symptom else entry).get(key)


def line_of(entry: Entry) -> tuple[str, str]:
    """The speaker and the words of one that is written in place."""
    line = pairs_in(entry, "line")
    if len(line) == 1 and not line.keys() & _OF_A_LINE:
        return next(iter(line.items()))
    return line.get("speaker", ""), line.get("text", "")


def spoken(typed: str, speaker: str) -> tuple[str, str]:
    """The speaker and the words of `Vera: Hello.` Once a line has a speaker, other colons are its own."""
    found = _SPOKEN.fullmatch(typed)
    return (found[1], found[2]) if found and speaker in ("", found[1]) else (speaker, typed)


def set_line(device: DeviceDocument, address: Address, speaker: str, text: str) -> None:
    with device.editing(f"Set the line of {address.name}") as outline:
        line = pairs_in(entry := outline.entry(address), "line")
        if len(line) == 1 and not line.keys() & _OF_A_LINE and speaker[:1].isupper():
            line = {speaker: text}
        else:
            line = {key: it for key, it in line.items() if key in _OF_A_LINE} | {"text": text}
            set_value(line, "speaker", speaker)
        set_value(entry, "line", line if text else None)


def set_field(device: DeviceDocument, address: Address, key: str, value: Any) -> None:
    """An empty value takes the key out. A list is of names, and a mapping is of positions."""
    value = Bare("true") if value is True else composed(value) if type(value) is str else value
    if value and key in NUMBERS and not (key == "turn" and address.section in CONTROLS):
        if not _NUMBER.fullmatch(value := value.replace("−", "-")):
            raise device.refusal(f"'{value}' is not a number. Write one such as 0.5, with no unit.")
        value = number(float(value.replace(",", ".")))
    label = f"Set the {key.replace('.', ' ').replace('_', ' ')} of {address.name or device.name}"
    with device.editing(label) as outline:
        entry, (symptom, _, inner) = outline.entry(address), key.rpartition(".")
        if address == DEVICE:
            outline.put(key, value) if value else set_value(outline.data, key, None)
        elif symptom:
            renaming.set_symptom(entry, symptom, inner, value)
        elif key == "stops":
            stops = [each.strip() for each in re.split("[,，]" if re.search("[,，]", value) else " ", value)]
            renaming.set_stops(
                outline, address.name, list(filter(None, stops)), outline.stops_of(address.name)
            )
        elif key == "swapped" and not value:
            renaming.drop_use(outline, NodeUse(address, key, word_in(entry, key)))
        elif isinstance(value, dict):
            set_positions(entry, key, value)
        elif isinstance(value, list):
            set_items(entry, key, value)
        else:
            set_value(entry, key, value)
