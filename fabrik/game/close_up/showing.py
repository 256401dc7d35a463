"""Filling in what the player is shown in the close-up."""

from collections.abc import Iterator
from functools import lru_cache

from fabrik.game.close_up import camera
from fabrik.game.close_up.dropping import drop_at
from fabrik.game.close_up.hints import hint_of, idle_hint
from fabrik.game.close_up.hotspots import aimed_at, outline_of, verdict_on
from fabrik.game.close_up.in_the_way import show_remark
from fabrik.game.close_up.stage import MIDDLE, SLOT_REACH, Lens
from fabrik.game.close_up_sight import CloseUpSight, FlowStep, GesturePath, Hotspot, Measurement
from fabrik.game.controls.track import Track, track_of
from fabrik.game.device.layout import DeviceLayout, Values
from fabrik.game.device.setup import stop_of
from fabrik.game.device.work import DeviceWork
from fabrik.game.device_state import OWN, CloseUp, InHand
from fabrik.game.input import TICK

_PRESSURES = ("bar", "pa", "psi", "atm")


def track_for(work: DeviceWork, close_up: CloseUp, name: str) -> Track:
    layout, lens, control = work.layout, Lens.of(close_up), work.device.controls[name]
    carrier, values = layout.movers[control.node].parent, work.values
    reach = abs(outline_of(layout, lens, name, values)[1]) if control.gesture == "rub" else 0.0
    return _track(layout, lens, name, layout.bearing_on(carrier, values), reach)


@lru_cache(maxsize=4)
def _track(layout: DeviceLayout, lens: Lens, name: str, values: Values, reach: float) -> Track:
    control = layout.device.controls[name]
    carrier, moved = layout.movers[control.node].parent, dict(values)
    return track_of(
        control, layout.mounts[name], lambda at: lens.project(layout.in_world(at, carrier, moved)), reach
    )


def describe(sight: CloseUpSight, work: DeviceWork, close_up: CloseUp, hotspots: list[Hotspot]) -> None:
    known, grasped = work.known, close_up.grasped
    sight.pointer, sight.down, sight.grasped = complex(close_up.x, close_up.y), close_up.down, grasped
    sight.hotspots, sight.station = hotspots, close_up.station
    sight.aimed = sight.hotspot(grasped) if grasped else aimed_at(hotspots, close_up)
    sight.rested, sight.dwelt = close_up.rested * TICK, close_up.dwelt * TICK
    sight.shown, sight.clues = known.shown, known.clues
    if (moved := grasped or (sight.aimed and sight.aimed.id)) and moved.kind == "control":
        sight.motion = _path_of(work, close_up, moved.name)
    if in_hand := close_up.in_hand:
        sight.carrying, sight.aimed = _carried(work, in_hand, sight.pointer), None
    if sight.inside and work.state.readings:
        sight.readings = list(_readings(work, sight))


def annotate(sight: CloseUpSight, work: DeviceWork, close_up: CloseUp, towards: str) -> None:
    """Add what only a person needs to what has been described: hints, remarks, jolts and the flow."""
    state, hotspots = work.state, sight.hotspots
    show_remark(sight, work, close_up)
    sight.steady, isolator = camera.is_steady(close_up, work.layout), work.device.isolator
    sight.switched_on = bool(isolator and stop_of(work.device, work.setup, isolator))
    names = [each.station.name for each in work.layout.viewpoints]
    sight.pointed_to = names.index(state.pointed_to) if state.pointed_to in names else None
    sight.hint, sight.hints = hint_of(work, close_up, hotspots, towards) if hotspots else None, state.hints
    sight.hint = sight.hint or idle_hint(sight)
    if in_hand := close_up.in_hand:
        sight.drop = "" if in_hand.landed or not close_up.down else drop_at(work, close_up, hotspots).text
        sight.held_up = in_hand.shown > 0
    for each in close_up.jolts:
        is_known = each.name in work.layout.station_of
        sight.jolts.append(
            (each, Lens.of(close_up).project(work.centre_of(each.name)) if is_known else MIDDLE)
        )
    if sight.inside:
        sight.metering = close_up.meter_out == close_up.probed == close_up.tools == 1
        parts = work.device.parts.values()
        sight.flow = [
            FlowStep(it.name, it.label, it.sources, _is_named(work, it.name), bool(it.probe)) for it in parts
        ]


def _is_named(work: DeviceWork, part: str) -> bool:
    return any(
        name in work.state.named for name in (part, *(it for it, _ in work.device.parts[part].through))
    )


def _path_of(work: DeviceWork, close_up: CloseUp, name: str) -> GesturePath:
    control, its, track = (
        work.device.controls[name],
        work.state.controls[name],
        track_for(work, close_up, name),
    )
    towards = control.value_of(control.next_stop(control.stops.index(its.stop), rising=its.rising))
    shape = track.points, track.centre, track.sweep
    return GesturePath(control.gesture, its.value, len(control.stops), *shape, towards)


def _carried(work: DeviceWork, in_hand: InHand, pointer: complex) -> Hotspot:
    if in_hand.item == OWN:
        words = work.device.label(in_hand.part), "", verdict_on(work.layout, work.setup, in_hand.part)
    else:
        spare = work.device.spares[in_hand.item]
        words = (
            spare.label,
            "",
            "device.ruined" if in_hand.blown else spare.rating.text if spare.rating else "",
        )
    return Hotspot(in_hand.source, pointer, SLOT_REACH, *words)


def instrument_for(unit: str) -> str:
    return "gauge" if unit.lower() in _PRESSURES else "meter"


def _is_switched_off(work: DeviceWork, part: str) -> bool:
    device, upstream = work.device, [part]
    for name in upstream:
        upstream += [each for each in device.parts[name].sources if each not in upstream]
    switches = (it for name in upstream for it, _ in device.parts[name].through if it in device.switches)
    return any(work.state.controls[it].stop == device.controls[it].stops[0] for it in switches)


def _readings(work: DeviceWork, sight: CloseUpSight) -> Iterator[Measurement]:
    points = {each.id.name: each.centre for each in sight.hotspots if each.id.kind == "probe"}
    for name, amount in work.state.readings.items():
        usual = work.device.nominal(name)
        yield Measurement(
            name,
            work.device.label(name),
            f"{amount:g} {usual.unit}".strip(),
            f"{usual.amount:g} {usual.unit}".strip(),
            amount / (usual.amount or 1.0),
            "gauge" if instrument_for(usual.unit) == "gauge" else "meter",
            points.get(name),
            name == work.state.probe,
            not amount and _is_switched_off(work, name),
            work.is_blamed(name),
        )
