"""Putting things under covers: as the designer says, or as the model's shape does."""

from fabrik.authoring.covering import Covering
from fabrik.editor.documents.devices.document import DeviceDocument
from fabrik.editor.documents.devices.outline import THINGS, DeviceOutline, names_in, positions_in
from fabrik.editor.documents.devices.values import set_items


def put_under(device: DeviceDocument, name: str, cover: str) -> None:
    """With no `cover`, it is in the open."""
    with device.editing(f"Put {name} under {cover or 'no cover'}") as outline:
        _put_under(outline, name, cover)


def follow_the_model(device: DeviceDocument, outline: DeviceOutline, node: str) -> None:
    """What a node has just become goes under the cover that hides it, and over all that it hides."""
    things = {address.name: outline.node_of(address) for address, _ in outline.entries(*THINGS)}
    over = {name: names_in(entry, "over") for name, entry in outline.controls.items()}
    covers = {name: things[name] for name in over if over[name] or name in outline.section("covers")}
    if not (covers and (model := device.reading.model) and (made := outline.owner_of(node))):
        return
    covering, name = Covering(model, covers), made.name
    outer = covering.cover_of(drawn) if (drawn := covering.drawn(node)) else ""
    for thing in things if name in covers else [name]:
        cover = covering.cover_of(drawn) if (drawn := covering.drawn(things[thing])) else ""
        is_free = all(thing not in over[each] for each in over if thing == name or each != outer)
        if cover and name in (thing, cover) and is_free and thing not in _in_the_way(outline, cover):
            _put_under(outline, thing, cover)


def _in_the_way(outline: DeviceOutline, control: str) -> list[str]:
    """All that must be moved before it can be."""
    found = [control]
    for name in found:
        above = (each for each, entry in outline.controls.items() if name in names_in(entry, "over"))
        holders = positions_in(outline.controls.get(name, {}), "held_by")
        found += [each for each in (*above, *holders) if each not in found]
    return found


def _put_under(outline: DeviceOutline, name: str, cover: str) -> None:
    for each, entry in outline.controls.items():
        if (name in (over := names_in(entry, "over"))) != (each == cover):
            set_items(entry, "over", [*over, name] if each == cover else [it for it in over if it != name])
