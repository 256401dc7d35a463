"""A device's state as it is dealt, and as a save had it."""

import random

from fabrik.game.device.definition import Deal, Device
from fabrik.game.device.setup import dealt
from fabrik.game.device.soundness import is_a_deal, is_as_dealt, is_sound, lying_on_the_mat
from fabrik.game.device_state import ControlState, DeviceState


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
    state = DeviceState(device.digest, list(setup.faults), controls, sockets, unseen=list(device.doubtful))
    state.mat = lying_on_the_mat(device, state)
    return state


def fitted_state(device: Device, saved: DeviceState | None, deal: Deal) -> DeviceState:
    """After an edit of the device, what was mended stays mended, and the rest is closed up as it began."""
    if saved is None:
        return fresh_state(device, deal)
    if is_sound(device, saved):
        saved.controls = {name: saved.controls[name] for name in device.controls}  # JSON need keep no order
        return saved
    state = fresh_state(device, tuple(saved.faults) if is_a_deal(device, saved.faults) else deal)
    for name in device.adjustments.keys() & saved.controls.keys():
        control, stop = device.controls[name], device.adjustments[name]
        if saved.controls[name].stop == control.stops[stop]:
            state.controls[name] = ControlState(control.stops[stop], value=control.value_of(stop))
    for name, item in saved.sockets.items():
        if name in device.parts and item in (spare.name for spare in device.spares_for(name)):
            state.sockets[name] = item
            state.blown += [name] * (name in saved.blown)
    unseen = (name for name in state.unseen if name in saved.unseen or name not in _names_in(saved))
    state.unseen = [name for name in unseen if is_as_dealt(device, state, name)]
    state.mat = lying_on_the_mat(device, state)
    state.explained, state.pointed_to, state.station = saved.explained, saved.pointed_to, saved.station
    return state


def _names_in(state: DeviceState) -> set[str]:
    return {*state.controls, *state.sockets}
