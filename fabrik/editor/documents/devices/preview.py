"""How a device's nodes move, by the game's own layout, for as many of its controls as can be read."""

from pathlib import Path

from attrs import evolve

from fabrik.charts.arguments import ArgumentReader
from fabrik.charts.yaml.nodes import Location, Mapping, ProblemReport
from fabrik.charts.yaml.parser import read_document
from fabrik.content.models.model import Model
from fabrik.editor.documents.devices.document import DeviceReading
from fabrik.editor.documents.devices.outline import CONTROLS, DeviceOutline, names_in
from fabrik.game.controls.control import Control
from fabrik.game.controls.mount import Mount, mount_of
from fabrik.game.device.building import SCREW
from fabrik.game.device.definition import Device, Station
from fabrik.game.device.entries import ControlEntry, StationEntry
from fabrik.game.device.layout import DeviceLayout, layout_alone


def preview_layout(file: Path, reading: DeviceReading) -> DeviceLayout | None:
    if not (reading.source and (model := reading.model)):
        return None
    device = reading.device or _controls_alone(file, reading.source.text, reading.outline, model)
    return layout_alone(device, model)


def mount_with(layout: DeviceLayout, model: Model, control: Control) -> Mount:
    """Of a control that is being changed."""
    outward = layout.viewpoints[layout.station_of[control.name]].outward
    return mount_of(control, model, layout.movers[control.node].extent, outward)


def _controls_alone(file: Path, text: str, outline: DeviceOutline, model: Model) -> Device:
    document, place = read_document(file, ProblemReport(), text), Location(file, 1)
    assert isinstance(document, Mapping)
    controls = {name: evolve(SCREW, name=name, node=name) for name in outline.screws}
    stations = []
    for section in (*CONTROLS, "stations"):
        for key, node in ProblemReport().entries(document.get(section), ""):
            kind, name = StationEntry if section == "stations" else ControlEntry, key.text
            entry = ArgumentReader(ProblemReport()).record(kind, node, place, "")
            if isinstance(entry, StationEntry):
                stations.append(
                    Station(name, name, entry.at, entry.size, entry.turn, entry.tilt, shows=entry.shows)
                )
            elif entry and not entry.complaint():
                controls[name] = entry.control(name, comes_off=entry.comes_off)
    controls = {name: control for name, control in controls.items() if model.node(control.node)}
    above = {
        hidden: name
        for name in reversed(controls)
        for thing in names_in(outline.controls.get(name, {}), "over")
        for hidden in (thing, *(screw for screw, held in outline.screws.items() if thing in held))
    }
    covers = {name: _covers_of(name, above) for name in controls}
    return Device(
        "", file, "", model.name, controls, {}, {}, {}, tuple(stations), {}, {}, "", covers, {}, 1, {}, ()
    )


def _covers_of(name: str, above: dict[str, str]) -> tuple[str, ...]:
    covers: tuple[str, ...] = ()
    while name in above and above[name] not in covers:
        covers = (name := above[name], *covers)
    return covers
