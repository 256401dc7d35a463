"""Which text says what a deed is."""

from fabrik.game.device.definition import Device
from fabrik.game.device.setup import Deed, Hindrance
from fabrik.game.device_state import OWN, HotspotId, Remark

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
    elif control.gesture == "turn" and control.comes_off and control.tool:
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


def remark_on(device: Device, hindrance: Hindrance, mat: list[str]) -> Remark:
    deed = hindrance.deed
    about = HotspotId("socket", deed.name) if deed.kind == "fit" else hotspot_id_of(deed, mat)
    reason = "needs_part" if deed.kind == "fit" else hindrance.reason
    return Remark(f"device.hindered.{reason}", device.label(deed.name), about)
