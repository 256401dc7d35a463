"""Setting one key of a device, or of an entry, from what a designer has typed or chosen."""

import re
from typing import Any

from fabrik.editor.documents.devices import renaming
from fabrik.editor.documents.devices.document import DeviceDocument
from fabrik.editor.documents.devices.outline import CONTROLS, Address, NodeUse, word_in
from fabrik.editor.documents.devices.values import number, set_items, set_positions, set_value
from fabrik.editor.documents.yaml_source import Bare
from fabrik.text_encoding import composed

DEVICE = Address("", "")  # the file's own keys
NUMBERS = ("travel", "springs", "leaks", "size", "turn", "tilt", "at_once")

_NUMBER = re.compile(r"[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)")


def value_of(device: DeviceDocument, address: Address, key: str) -> Any:
    """A symptom's keys are such as `working.glow`."""
    outline, (symptom, _, key) = device.reading.outline, key.rpartition(".")
    entry = outline.data if address == DEVICE else outline.entry(address)
    return (entry.get(symptom, {}) if symptom else entry).get(key)


def set_field(device: DeviceDocument, address: Address, key: str, value: Any) -> None:
    """An empty value takes the key out. A list is of names, and a mapping is of positions."""
    value = Bare("true") if value is True else composed(value.strip()) if type(value) is str else value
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
        elif key == "line" and value:
            entry[key] = value
        elif isinstance(value, dict):
            set_positions(entry, key, value)
        elif isinstance(value, list):
            set_items(entry, key, value)
        else:
            set_value(entry, key, value)
