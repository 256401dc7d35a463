"""The missions and jobs that hand a device to the player: the faults that they deal, and its events."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from attrs import frozen

from fabrik.editor.documents.devices.outline import Entry, items_in, names_in
from fabrik.editor.documents.devices.values import set_value
from fabrik.editor.documents.files import TextDocument
from fabrik.editor.documents.project import Project
from fabrik.editor.documents.yaml_source import source_of
from fabrik.editor.documents.yaml_text import rewritten
from fabrik.game.device.definition import Deal
from fabrik.problems import ContentError

_EVENTS = {
    "controls": r"control",
    "covers": r"control",
    "parts": r"part\.(?:removed|fitted|measured|blown|stalled|works)",
    "spares": r"part\.fitted\.[\w-]+",
    "faults": r"fault\.found",
}


@frozen
class DeviceMission:
    document: TextDocument
    device: str
    object: str  # empty where it is one of several `devices`
    deals: tuple[Deal, ...]  # with none, the seed deals any one fault

    @property
    def file(self) -> Path:
        return self.document.file

    def deal(self, deals: list[Deal]) -> None:
        data = self._data()
        entry = next(_uses_in(data, self.device))
        written = {_deal_of(item): item for item in items_in(entry, "faults")}
        items = [written.get(deal, list(deal) if len(deal) > 1 else deal[0]) for deal in dict.fromkeys(deals)]
        stands_alone = isinstance(entry.get("faults"), str) and len(items) == 1 and isinstance(items[0], str)
        set_value(entry, "faults", items[0] if stands_alone else items)
        self._write(data)

    def follow_faults(self, names: dict[str, str | None]) -> None:
        """Each has a new name, or none if it has gone."""
        deals = [tuple(filter(None, (names.get(name, name) for name in deal))) for deal in self.deals]
        if tuple(deals) != self.deals:
            self.deal([deal for deal in deals if deal])

    def follow_events(self, section: str, old: str, new: str) -> None:
        pattern = re.compile(rf"(?<!\S)({_EVENTS.get(section, '(?!)')}\.){re.escape(old)}(?![\w-])")

        def followed(data: Any, holder: str) -> Any:
            if isinstance(data, list):
                return [followed(each, holder) for each in data]
            if not isinstance(data, dict):
                return data
            keys = (pattern.sub(rf"\g<1>{new}", key) if holder == "on" else key for key in data)
            return dict(zip(keys, (followed(value, key) for key, value in data.items()), strict=True))

        self._write(followed(self._data(), ""))

    def _data(self) -> Any:
        return deepcopy(source_of(self.file, self.document.text or "").root.data)

    def _write(self, data: Any) -> None:
        self.document.rewrite(
            f"Change {self.file.name}", rewritten(self.file, self.document.text or "", data)
        )


def missions_of(project: Project, device: str) -> list[DeviceMission]:
    """One that cannot be read is left out."""
    missions = []
    for document in map(project.text, project.machine_files()):
        if document.text and device in document.text and "device" in document.text:
            with suppress(ContentError):
                data = deepcopy(source_of(document.file, document.text).root.data)
                for entry in list(_uses_in(data, device))[:1]:
                    deals = tuple(filter(None, map(_deal_of, items_in(entry, "faults"))))
                    missions.append(
                        DeviceMission(document, device, "".join(names_in(entry, "object")), deals)
                    )
    return missions


def _uses_in(data: Any, device: str) -> Iterator[Entry]:
    """Its bare name in a list of `devices` is made an entry, so that it can be given `faults`."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(items_in({"": data}, "")):
        if key in ("with", "workpiece") and isinstance(value, dict) and value.get("device") == device:
            yield value
        elif key == "devices" and isinstance(value, list):
            value[:] = [{"device": device} if each == device else each for each in value]
            yield from (each for each in value if isinstance(each, dict) and each.get("device") == device)
        elif isinstance(value, dict | list):
            yield from _uses_in(value, device)


def _deal_of(item: Any) -> Deal:
    return tuple(names_in({"": item}, ""))
