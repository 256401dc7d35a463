"""Making a node a control, a cover, a screw, a part, a test point, or nothing again. Each is one step."""

from fabrik.authoring.scaffold.from_model.node_names import label_of, name_of
from fabrik.editor.documents.devices import renaming
from fabrik.editor.documents.devices.covers import follow_the_model
from fabrik.editor.documents.devices.document import DeviceDocument, free_name
from fabrik.editor.documents.devices.missions import missions_of
from fabrik.editor.documents.devices.outline import (
    CONTROLS,
    Address,
    DeviceOutline,
    Entry,
    gesture_of,
    positions_in,
    word_in,
)
from fabrik.editor.documents.devices.values import renamed, set_positions
from fabrik.editor.documents.yaml_text import with_entry_moved
from fabrik.game.device.building import MOST_SCREWS
from fabrik.text_encoding import composed

SOURCE = {"gives": "9 V"}  # the first part

_TURNING = ("turn", "swing")


def make_control(device: DeviceDocument, node: str, gesture: str, section: str = "controls") -> None:
    """A control or a cover that it is already keeps its name, and all that suits the new gesture."""
    label = f"Make {node} a {'cover' if section == 'covers' else 'control'}"
    with device.project.history.step(label):
        with device.editing(label) as outline:
            owner = outline.owner_of(node)
            if owner and owner.section in CONTROLS:
                _set_gesture(outline, owner, gesture, node)
            else:
                _clear(outline, node)
                _add_node(outline, section, node, {gesture: node})
        if owner and owner.section in CONTROLS and owner.section != section:
            _move(device, owner, section, label)
        if not owner or owner.section != section:
            with device.editing(label) as outline:
                follow_the_model(device, outline, node)


def set_gesture(device: DeviceDocument, address: Address, gesture: str) -> None:
    with device.editing(f"Set the gesture of {address.name}") as outline:
        _set_gesture(outline, address, gesture, outline.node_of(address) or address.name)


def make_part(device: DeviceDocument, node: str) -> None:
    """It is measured just beside itself. The first gives the flow, and any other waits to be fed."""
    with device.editing(f"Make {node} a part") as outline:
        if not ((owner := outline.owner_of(node)) and owner.section == "parts"):
            _clear(outline, node)
            _take_probe(outline, node)
            entry = {"node": node, "probe": node} | ({} if outline.section("parts") else SOURCE)
            _add_node(outline, "parts", node, entry)
            follow_the_model(device, outline, node)


def make_screw(device: DeviceDocument, node: str, held: str) -> None:
    """A screw is named by its node, in what it holds."""
    with device.editing(f"Make {node} a screw of {held}") as outline:
        if outline.owner_of(node) == outline.address_of(held):
            raise device.refusal("nothing holds itself. Choose another.")
        _clear(outline, node)
        if outline.address_of(node):
            raise device.refusal(f"a screw has its node's name, and '{node}' is taken. Rename that first.")
        if sum(held in each for each in outline.screws.values()) >= MOST_SCREWS:
            raise device.refusal(f"'{held}' has {MOST_SCREWS} screws already, and more would be a chore.")
        entry = (outline.controls | outline.section("parts"))[held]
        set_positions(entry, "held_by", positions_in(entry, "held_by") | {node: ""})


def make_probe(device: DeviceDocument, node: str, part: str) -> None:
    with device.editing(f"Make {node} the test point of {part}") as outline:
        _take_probe(outline, node)
        outline.section("parts")[part]["probe"] = node


def make_nothing(device: DeviceDocument, node: str) -> None:
    with device.editing(f"Make {node} nothing") as outline:
        _clear(outline, node)
        for use in [each for each in outline.other_uses() if each.node == node]:
            renaming.drop_use(outline, use)


def add(device: DeviceDocument, section: str, wished: str, entry: Entry) -> Address:
    with device.editing(f"Add the {section[:-1]} {wished}") as outline:
        return add_entry(outline, section, wished, entry)


def add_entry(outline: DeviceOutline, section: str, wished: str, entry: Entry) -> Address:
    name = free_name(outline, section, wished)
    outline.put(section, outline.section(section) | {name: dict(entry)})
    if section == "parts" and entry.get("node") == name:
        del outline.section(section)[name]["node"]
    return Address(section, name)


def remove(device: DeviceDocument, address: Address) -> None:
    with device.editing(f"Remove {address.name}") as outline:
        renaming.remove(outline, address)


def rename(device: DeviceDocument, address: Address, name: str) -> Address:
    """Its missions follow: the faults that they deal, and the events that they wait for."""
    (section, old), name = address, composed(name.strip())
    if name == old:
        return address
    device.check_name(section, name)
    with device.editing(f"Rename {old} to {name}") as outline:
        entry, model = outline.entry(address), device.reading.model
        if section == "parts" and not entry.get("node") and (not model or model.node(old)):
            entry["node"] = old
        renaming.rename(outline, address, name)
        for mission in missions_of(device.project, device.name):
            mission.follow_faults({old: name} if section == "faults" else {})
            mission.follow_events(section, old, name)
    return Address(section, name)


def _add_node(outline: DeviceOutline, section: str, node: str, entry: Entry) -> None:
    label = label_of(node, section[:-1])
    add_entry(outline, section, name_of(label), entry | {"label": label})


def _clear(outline: DeviceOutline, node: str) -> None:
    while owner := outline.owner_of(node):
        renaming.remove(outline, owner)


def _take_probe(outline: DeviceOutline, node: str) -> None:
    for entry in outline.section("parts").values():
        if word_in(entry, "probe") == node:
            del entry["probe"]


def _set_gesture(outline: DeviceOutline, address: Address, gesture: str, node: str) -> None:
    entry, name = outline.entry(address), address.name
    old, stops = gesture_of(entry), outline.stops_of(name)
    if old == gesture:
        return
    dropped = ["loose", "swapped", "lead", *["travel"] * ((old in _TURNING) != (gesture in _TURNING))]
    dropped += ["axis", "travel"] * (gesture == "rub")
    kept = {key: value for key, value in renamed(entry, old, gesture).items() if key not in dropped}
    outline.section(address.section)[name] = kept | {gesture: node}
    has_two = gesture in ("press", "plug", "rub")
    named = "stops" in entry and (len(stops) == 2 or not has_two)
    renaming.set_stops(outline, name, stops * named, stops)
    renaming.drop_causes(outline, name, "unplugged", "reversed", "clogged", *["misadjusted"] * has_two)
    if gesture in ("plug", "rub"):
        for part in outline.section("parts").values():
            if name in (through := positions_in(part, "through")):
                set_positions(part, "through", through | {name: ""})
        if outline.data.get("isolator") == name:
            del outline.data["isolator"]


def _move(device: DeviceDocument, address: Address, section: str, label: str) -> None:
    source = device.reading.source
    assert source
    outline = DeviceOutline(source.root.data)
    entry = outline.section(address.section).pop(address.name)
    outline.put(section, outline.section(section) | {address.name: entry})
    if section == "controls":
        entry.pop("over", None)
    text = with_entry_moved(
        device.file, source.text, address.name, address.section, section, outline.as_written()
    )
    device.document.rewrite(label, text)
