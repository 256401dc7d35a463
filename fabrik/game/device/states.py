"""A device's state as it is dealt, and as a save had it."""

import random

from fabrik.game.device.definition import Deal, Device
from fabrik.game.device.setup import dealt
from fabrik.game.device_state import EMPTY, OWN, ControlState, DeviceState


def deal_for(device: Device, choices: tuple[Deal, ...], seed: int) -> Deal:
    """With no choices, it is any one of the device's faults."""
    return random.Random(f"{seed} {device.name}").choice(choices or [(name,) for name in device.faults])


def fresh_state(device: Device, deal: Deal) -> DeviceState:
    setup = dealt(device, tuple(name for name in device.faults if name in deal))
    controls = {
        name: ControlState(control.stops[stop], value=control.value_of(stop))
        for (name, control), stop in zip(device.controls.items(), setup.stops, strict=True)
    }
    sockets = dict(zip(device.parts, setup.sockets, strict=True))
    return DeviceState(device.digest, list(setup.faults), controls, sockets, unseen=list(device.doubtful))


def fitted_state(device: Device, saved: DeviceState | None, deal: Deal) -> DeviceState:
    """After an edit of the device, what was mended stays mended, and the rest is closed up as it began."""
    if saved is None:
        return fresh_state(device, deal)
    if saved.digest == device.digest and _has_the_names(device, saved):
        return saved
    kept = tuple(name for name in saved.faults if name in device.faults)
    is_possible = len(kept) == len(saved.faults) <= device.at_once and device.can_be_together(kept)
    state = fresh_state(device, kept if is_possible else deal)
    for name in device.adjustments.keys() & saved.controls.keys():
        control, stop = device.controls[name], device.adjustments[name]
        if saved.controls[name].stop == control.stops[stop]:
            state.controls[name] = ControlState(control.stops[stop], value=control.value_of(stop))
    for name, item in saved.sockets.items():
        if name in device.parts and item in (spare.name for spare in device.spares_for(name)):
            state.sockets[name] = item
            state.blown += [name] * (name in saved.blown)
    state.unseen = [name for name in state.unseen if name in saved.unseen or name not in _names_in(saved)]
    state.explained = saved.explained
    return state


def _names_in(state: DeviceState) -> set[str]:
    return {*state.controls, *state.sockets}


def _has_the_names(device: Device, state: DeviceState) -> bool:
    """A save may have been edited by hand."""
    return (
        state.controls.keys() == device.controls.keys()
        and state.sockets.keys() == device.parts.keys()
        and all(each.stop in device.controls[name].stops for name, each in state.controls.items())
        and all(item in (OWN, EMPTY, *device.spares) for item in state.sockets.values())
        and device.faults.keys() >= set(state.faults)
    )
