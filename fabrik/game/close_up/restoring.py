"""The close-up as a save had it, after an edit of the device or of the save itself."""

from collections.abc import Collection

from fabrik.game.close_up import camera, stage
from fabrik.game.device.layout import DeviceLayout
from fabrik.game.device_state import OWN, CloseUp, HotspotId, InHand
from fabrik.game.input import SIDES


def fitted_close_up(saved: CloseUp, layout: DeviceLayout, tick: int) -> CloseUp:
    """It begins again if it makes no sense, and the hand lets go of what the device does not have."""
    if not _is_sound(saved, layout, tick):
        station = saved.station if 0 <= saved.station < len(layout.viewpoints) else 0
        close_up = camera.new_close_up(saved.mission, layout, station)
        close_up.held_at = min(saved.held_at, tick)
        return close_up
    if not (_can_be_taken(saved.grasped, layout) and _can_be_held(saved.in_hand, layout)):
        saved.let_go()
    tooled = layout.device.controls.get(saved.tooled)
    if not (tooled and (tooled.tool or tooled.body)):
        saved.tooled, saved.tool_out = "", 0.0
    if saved.measured not in layout.probe_station_of:
        saved.measured, saved.meter_out = "", 0.0
    saved.jolts = [it for it in saved.jolts if it.name in ("", *layout.station_of) and 0 <= it.share <= 1]
    return saved


def _is_sound(close_up: CloseUp, layout: DeviceLayout, tick: int) -> bool:
    pointer = complex(close_up.x, close_up.y)
    shares = close_up.share, close_up.tools, close_up.probed, close_up.tool_out, close_up.meter_out
    return (
        0 <= close_up.station < len(layout.viewpoints)
        and camera.is_within_limits(close_up)
        and all(0 <= each <= 1 for each in shares)
        and abs(stage.on_stage(pointer) - pointer) < 1
        and close_up.hand in ("", *SIDES)
        and close_up.held_at <= tick
        and close_up.rested >= 0
    )


def _can_be_taken(hotspot: HotspotId | None, layout: DeviceLayout) -> bool:
    device = layout.device
    names: dict[str, Collection[str]] = {"control": device.controls, "aside": device.controls}
    names |= {"close": ("", *device.controls), "switch": device.switches}
    names |= {"part": device.removable, "old": device.removable}
    names |= {"probe": layout.probe_station_of, "spare": device.spares}
    return hotspot is None or hotspot.name in names.get(hotspot.kind, ())


def _can_be_held(in_hand: InHand | None, layout: DeviceLayout) -> bool:
    if in_hand is None:
        return True
    device, source = layout.device, in_hand.source
    part = "" if source.kind == "spare" else source.name
    return (
        source.kind in ("part", "old", "spare")
        and _can_be_taken(source, layout)
        and in_hand.part == part
        and (bool(part) if in_hand.item == OWN else in_hand.item in device.spares)
        and in_hand.landing in ("", *device.removable)
        and all(0 <= each <= 1 for each in (in_hand.lifted, in_hand.landed, in_hand.shown))
    )
