"""The remark on a thing that cannot move yet. It is about that thing, and lists what is in its way."""

from fabrik.game.close_up.wording import hotspot_id_of, reason_for
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.game.device.setup import Hindrance, hindrances
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import CloseUp, HotspotId, Remark

LOCKED = "device.hindered.several"


def locked(work: DeviceWork, name: str) -> Remark:
    """`name` is a control or a part."""
    return Remark(LOCKED, about=HotspotId("control" if name in work.device.controls else "part", name))


def still_in_the_way(work: DeviceWork, close_up: CloseUp) -> list[Hindrance]:
    remark = close_up.remark
    if not (
        remark and remark.text == LOCKED and remark.about and remark.about.name in work.layout.station_of
    ):
        return []
    return hindrances(work.device, work.setup, remark.about.name)


def stop_asked_of(work: DeviceWork, close_up: CloseUp, control: str) -> int | None:
    deeds = (each.deed for each in still_in_the_way(work, close_up))
    return next((each.stop for each in deeds if (each.kind, each.name) == ("set", control)), None)


def show_remark(sight: CloseUpSight, work: DeviceWork, close_up: CloseUp) -> None:
    """With a mark for each thing that it is about, or for the way to one that is out of view."""
    remark = close_up.remark
    marks = [remark.about] if remark else []
    if remark and remark.text == LOCKED:
        found = still_in_the_way(work, close_up)
        deeds = (each.deed for each in found)
        marks = [
            HotspotId("socket", it.name) if it.kind == "fit" else hotspot_id_of(it, work.state.mat)
            for it in deeds
        ]
        sight.reason = reason_for(work.device, found)
        remark = Remark(sight.reason.text, sight.reason.subject, marks[0]) if sight.reason else None
    sight.remark = remark
    sight.marked = list(dict.fromkeys(_in_view(sight, work, each) for each in marks if each))


def _in_view(sight: CloseUpSight, work: DeviceWork, thing: HotspotId) -> HotspotId:
    layout = work.layout
    if sight.hotspot(thing):
        return thing
    if thing.name == work.device.isolator and sight.hotspot(HotspotId("switch")):
        return HotspotId("switch")
    return HotspotId(
        "station", layout.viewpoints[layout.station_of.get(thing.name, sight.station)].station.name
    )
