"""Whether a saved state is one that play could have left this device in. A save may be edited by hand."""

from fabrik.game.device.clues import result_of, supposing
from fabrik.game.device.definition import Device
from fabrik.game.device.events import events_of
from fabrik.game.device.setup import dealt
from fabrik.game.device_state import EMPTY, OWN, UNSEEN, UNSEEN_STOP, Clue, DeviceState


def is_sound(device: Device, state: DeviceState) -> bool:
    return (
        state.digest == device.digest
        and is_a_deal(device, state.faults)
        and _has_the_names(device, state)
        and _has_the_controls(device, state)
        and all(can_hold(device, part, item) for part, item in state.sockets.items())
        and all(is_as_dealt(device, state, name) for name in state.unseen)
        and all(_is_true(device, state, clue) for clue in state.clues)
    )


def is_a_deal(device: Device, faults: list[str]) -> bool:
    is_known = len(device.faults.keys() & set(faults)) == len(faults)
    return is_known and 0 < len(faults) <= device.at_once and device.can_be_together(tuple(faults))


def can_hold(device: Device, part: str, item: str) -> bool:
    spares = [each.name for each in device.spares_for(part)]
    return item in (OWN, *spares) or (item == EMPTY and bool(spares))


def is_as_dealt(device: Device, state: DeviceState, name: str) -> bool:
    first = dealt(device, tuple(state.faults))
    if name in device.controls:
        return (
            state.controls[name].stop
            == device.controls[name].stops[first.stops[device.control_numbers[name]]]
        )
    return state.sockets[name] == first.sockets[device.part_numbers[name]]


def lying_on_the_mat(device: Device, state: DeviceState) -> list[str]:
    controls = device.controls.items()
    return [name for name, each in controls if each.comes_off and state.controls[name].stop != each.stops[0]]


def _has_the_names(device: Device, state: DeviceState) -> bool:
    probed = {name for name, part in device.parts.items() if part.probe}
    return (
        state.controls.keys() == device.controls.keys()
        and state.sockets.keys() == device.parts.keys()
        and set(state.blown) <= set(device.removable)
        and set(state.unseen) <= set(device.doubtful)
        and {state.probe, *state.readings} - {""} <= probed
        and "" not in state.readings
        and set(state.named) <= {*device.controls, *device.parts}
        and (not state.news or set(state.news) <= set(events_of(device)))
        and all(len(each) == 2 for each in state.spins.values())
        and min(state.hints, state.idle) >= 0
    )


def _has_the_controls(device: Device, state: DeviceState) -> bool:
    controls = [(device.controls[name], its) for name, its in state.controls.items()]
    return sorted(state.mat) == sorted(lying_on_the_mat(device, state)) and all(
        its.stop in each.stops and 0 <= its.value <= 1 and 0 <= its.aside <= each.comes_off
        for each, its in controls
    )


def _is_true(device: Device, state: DeviceState, clue: Clue) -> bool:
    shown, subjects = clue.shown, {"reading": device.parts, "damage": device.parts, "look": device.doubtful}
    if (len(shown.stops), len(shown.sockets)) != (len(device.controls), len(device.parts)):
        return False
    stops = zip(device.controls.values(), shown.stops, strict=True)
    sockets = zip(device.parts, shown.sockets, strict=True)
    return (
        clue.subject in subjects.get(clue.kind, [clue.subject])
        and all(UNSEEN_STOP <= stop <= control.last for control, stop in stops)
        and all(item == UNSEEN or can_hold(device, part, item) for part, item in sockets)
        and clue.result
        == result_of(device, supposing(device, tuple(state.faults), shown), clue.kind, clue.subject)
    )
