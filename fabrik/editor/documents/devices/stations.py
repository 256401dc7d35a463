"""Adding a place from which the close-up looks at a device."""

from collections.abc import Iterator

from fabrik.authoring.scaffold.from_model.node_names import label_of, name_of
from fabrik.editor.documents.devices.document import DeviceDocument
from fabrik.editor.documents.devices.outline import Address, Entry, names_in
from fabrik.editor.documents.devices.preview import preview_layout
from fabrik.editor.documents.devices.roles import add_entry
from fabrik.editor.documents.devices.values import number, set_items
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.geometry import clamp


def add_station(device: DeviceDocument, node: str, size: float, turn: float, tilt: float) -> Address:
    """What the node is, is worked from there. With the first, the game's own sides are written out."""
    layout, label = preview_layout(device.file, device.reading), label_of(node, "station")
    with device.editing(f"Add a station at {node}") as outline:
        own = [owner.name] if (owner := outline.owner_of(node)) else []
        for _, entry in outline.entries("stations"):
            if set(own) & set(shows := names_in(entry, "shows")):
                set_items(entry, "shows", [each for each in shows if each not in own])
        if layout and not outline.section("stations"):
            for side, entry in _sides(layout, own):
                add_entry(outline, "stations", side, entry)
        entry = _entry(node, size, turn, tilt, own, label)
        return add_entry(outline, "stations", name_of(label), entry)


def _sides(layout: DeviceLayout, without: list[str]) -> Iterator[tuple[str, Entry]]:
    for at, view in enumerate(layout.viewpoints):
        if names := [name for name, its in layout.station_of.items() if its == at and name not in without]:
            nodes, side = map(layout.node_of, names), view.station
            away, node = min(((layout.movers[it].extent.centre - view.centre).length, it) for it in nodes)
            yield side.name, _entry(node, side.size + away, side.turn, side.tilt, names, side.label)


def _entry(node: str, size: float, turn: float, tilt: float, shows: list[str], label: str) -> Entry:
    numbers = {
        "size": round(clamp(size, 0.1, 30), 2),
        "turn": round((turn + 180) % 360 - 180),
        "tilt": round(clamp(tilt, -60, 80)),
    }
    entry: Entry = {"at": node} | {key: number(value) for key, value in numbers.items()}
    return entry | ({"shows": shows} if shows else {}) | {"label": label}
