"""One device's file as it stands: what it says, what the game makes of it, and its edits as steps."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from attrs import define

from fabrik.authoring.covering import problems_of_covers
from fabrik.content.models.model import Model
from fabrik.editor.documents.devices.missions import DeviceMission, missions_of
from fabrik.editor.documents.devices.outline import SECTIONS, THINGS, Address, DeviceOutline, word_in
from fabrik.editor.documents.project import Project
from fabrik.editor.documents.yaml_source import YamlSource, source_of
from fabrik.editor.documents.yaml_text import rewritten
from fabrik.game.device.definition import Deal, Device
from fabrik.game.device.fairness import problems_of_device, why_unfair
from fabrik.game.device.model_check import problems_of_nodes
from fabrik.game.device.reader import MOST, NAME, is_among_devices, is_device, read_device
from fabrik.game.device_references import why_impossible
from fabrik.problems import ContentError, Problem, refusal
from fabrik.text_encoding import composed
from fabrik.textfiles import drafted


def device_files(project: Project) -> list[Path]:
    with drafted(project.drafts(with_map=False)):
        return [file for file in project.machine_files() if is_among_devices(file) and is_device(file)]


@define(slots=False, eq=False)
class DeviceReading:
    """Of one text. With no `source` it is not even an outline, and can only be mended as text."""

    source: YamlSource | None
    outline: DeviceOutline
    model: Model | None
    device: Device | None  # if it loads, and fits its model
    errors: list[Problem]  # that keep it from loading
    missions: list[DeviceMission]

    @cached_property
    def deals(self) -> list[Deal]:
        """Those of its missions that can be made, each in the order of its faults."""
        if not (device := self.device):
            return []
        written = (deal for each in self.missions for deal in each.deals if device.faults.keys() >= set(deal))
        possible = (deal for deal in written if not why_impossible(device, deal))
        return [tuple(name for name in device.faults if name in deal) for deal in possible]

    @cached_property
    def problems(self) -> list[Problem]:
        if not self.device:
            return self.errors
        hidden = problems_of_covers(self.device, self.model) if self.model else ()
        return [*problems_of_device(self.device, self.deals), *hidden]

    @cached_property
    def unfair(self) -> dict[str, str]:
        """The faults that are, each with the reason."""
        if not (self.device and self.problems):
            return {}
        reasons = {name: why_unfair(self.device, (name,), self.deals) for name in self.device.faults}
        return {name: why for name, why in reasons.items() if why}

    @cached_property
    def lines(self) -> dict[Address, range]:
        """Those on which each entry is written."""
        lines: dict[Address, range] = {}
        if source := self.source:
            for section in (each for each in SECTIONS if each in source.root.data):
                for key, value in zip(
                    source.root.at(section).keys, source.root.at(section).values, strict=True
                ):
                    first, last = (source.text.count("\n", 0, at) + 1 for at in (key.start, value.end))
                    lines[Address(section, key.data)] = range(first, last + 1)
        return lines

    def address_at(self, line: int) -> Address | None:
        return next((address for address, lines in self.lines.items() if line in lines), None)


class DeviceDocument:
    def __init__(self, project: Project, file: Path) -> None:
        self.project, self.file, self.name = project, file, composed(file.stem)
        self.document = project.text(file)
        self._reading: tuple[int, DeviceReading] | None = None

    @property
    def reading(self) -> DeviceReading:
        revision = self.project.history.revision
        kept = self._reading[1] if self._reading and self._reading[0] == revision else None
        if not kept or kept.model is not self._model_of(kept.outline):
            self._reading = revision, (kept := self._read())
        return kept

    def forget(self) -> None:
        """Its missions may have changed."""
        self._reading = None

    @contextmanager
    def editing(self, label: str) -> Iterator[DeviceOutline]:
        """One step, in which the missions stop dealing any fault that goes."""
        reading = self.reading
        if not reading.source:
            raise ContentError(reading.errors)
        outline = DeviceOutline(reading.source.root.data)
        with self.project.history.step(label):
            yield outline
            for section in (each for each in SECTIONS if len(outline.section(each)) > MOST[each]):
                if len(outline.section(section)) > len(reading.outline.section(section)):
                    raise self.refusal(f"a device has at most {MOST[section]} {section}. Remove one first.")
            self.document.rewrite(label, rewritten(self.file, self.document.text or "", outline.as_written()))
            if gone := reading.outline.section("faults").keys() - outline.section("faults").keys():
                for mission in missions_of(self.project, self.name):
                    mission.follow_faults(dict.fromkeys(gone))

    def check_name(self, section: str, name: str) -> None:
        if not NAME.fullmatch(name):
            raise self.refusal("a name is letters, digits, _ and -, and 60 at most. A label can be any text.")
        if _is_taken(self.reading.outline, section, name):
            raise self.refusal(f"something of this device is already named '{name}'. Choose another name.")

    def refusal(self, message: str) -> ContentError:
        return refusal("bad-value", self.file, 1, message)

    def _model_of(self, outline: DeviceOutline) -> Model | None:
        name, cache = word_in(outline.data, "model"), self.project.model_cache
        model = cache.model(name) if name in cache.names else None
        return None if not model or model.stand_in else model

    def _read(self) -> DeviceReading:
        text, source, outline = self.document.text or "", None, DeviceOutline({})
        try:
            if self.document.unreadable:
                raise self.document.unreadable
            found = source_of(self.file, text)
            data = found.root.data
            if (
                isinstance(data, dict)
                and data
                and all(isinstance(data.get(it), dict | None) for it in SECTIONS)
            ):
                source, outline = found, DeviceOutline(data)
            with drafted({self.file: text.encode(errors="replace")}):
                device, errors = read_device(self.file), []
        except ContentError as error:
            device, errors = None, error.problems
        model = self._model_of(outline)
        errors = list(problems_of_nodes(device, model)) if device and model else errors
        return DeviceReading(
            source, outline, model, None if errors else device, errors, missions_of(self.project, self.name)
        )


def free_name(outline: DeviceOutline, section: str, wished: str) -> str:
    """As like a node's name as an entry's may be."""
    name = re.sub(r"[^\w-]+", "_", wished).strip("_-")[:54] or "unnamed"
    names = (f"{name}_{number}" if number > 1 else name for number in range(1, 1000))
    return next(each for each in names if not _is_taken(outline, section, each))


def _is_taken(outline: DeviceOutline, section: str, name: str) -> bool:
    return bool(outline.address_of(name)) if section in THINGS else name in outline.section(section)
