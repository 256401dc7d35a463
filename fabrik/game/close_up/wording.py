"""Which text says what a deed is."""

from collections import Counter

from attrs import evolve

from fabrik.game.close_up_sight import FirstStep, Reason
from fabrik.game.device.definition import Device
from fabrik.game.device.setup import Deed, Hindrance
from fabrik.game.device_state import OWN, HotspotId

_BY_KIND = {"remove": "take_out", "fit": "fit", "probe": "measure", "look": "look"}


def action_of(device: Device, deed: Deed) -> str:
    if deed.kind != "set":
        return f"device.deed.{_BY_KIND[deed.kind]}"
    control, name = device.controls[deed.name], deed.name
    if control.gesture == "rub":
        word = "clean"
    elif control.gesture == "plug":
        word = "unplug" if deed.stop == control.free else "plug_in"
    elif control.springs or (name in device.switches and len(control.stops) > 2):
        word = control.gesture
    elif name in device.switches and control.stops[control.last] != "open":
        word = "switch_on" if deed.stop else "switch_off"
    elif name in device.adjustments or (name not in device.closures and len(control.stops) > 2):
        word = "adjust"
    elif control.is_screw:
        word = "unscrew" if deed.stop else "screw_in"
    elif control.comes_off:
        word = "take_off" if deed.stop else "put_back"
    else:
        word = "open" if deed.stop else "close"
    return f"device.deed.{word}"


def label_of(device: Device, deed: Deed) -> str:
    return device.spares[deed.spare].label if deed.spare != OWN else device.label(deed.name)


def hotspot_id_of(deed: Deed, mat: list[str]) -> HotspotId | None:
    """What the pointer takes, to do it."""
    match deed.kind:
        case "set":
            return HotspotId("aside" if deed.name in mat else "control", deed.name)
        case "fit":
            return HotspotId("old", deed.name) if deed.spare == OWN else HotspotId("spare", deed.spare)
        case "look":
            return None
    return HotspotId("part" if deed.kind == "remove" else "probe", deed.name)


def reason_for(device: Device, found: list[Hindrance]) -> Reason | None:
    if not found:
        return None
    steps = Counter(_step(device, each.deed) for each in found)
    first, label = found[0], device.label(found[0].deed.name)
    if len(found) > 1 or next(iter(steps)).stop:
        return Reason("device.hindered.several", label, tuple(evolve(it, times=n) for it, n in steps.items()))
    return Reason(f"device.hindered.{'needs_part' if first.deed.kind == 'fit' else first.reason}", label)


def _step(device: Device, deed: Deed) -> FirstStep:
    control = device.controls.get(deed.name)
    stop = control.stops[deed.stop] if control and control.last > 1 and control.gesture != "plug" else ""
    return FirstStep(action_of(device, deed), device.label(deed.name), stop)
