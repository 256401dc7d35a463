"""Runs of deeds in which there is nothing to decide, so that one press may do them all."""

from functools import lru_cache

from fabrik.game.device.definition import Device
from fabrik.game.device.procedure import procedure, settings
from fabrik.game.device.setup import Deed, after, dealt, hindrance, is_closed, is_there, stop_of
from fabrik.game.device_state import EMPTY, Setup


@lru_cache(maxsize=16)
def closing(device: Device, setup: Setup) -> list[Deed]:
    """Those that put back the covers, clips and screws, and the plugs that no fault has to do with."""
    if EMPTY in setup.sockets or is_closed(device, setup):
        return []
    plugs = [name for name in device.adjustments if device.controls[name].gesture == "plug"]
    if any(name in device.doubtful and _was_pulled(device, setup, name) for name in plugs):
        return []  # which way it goes back is for the player to say
    wanted = {
        n: device.adjustments[n] for n in plugs if n not in device.doubtful and is_there(device, setup, n)
    }
    wanted |= dict.fromkeys(device.inert, 0)
    deeds = found[0] if (found := procedure(device, setup, settings(device, wanted))) else []
    choices = (it for it in deeds if it.name not in wanted and it != Deed("set", device.isolator, 0))
    return deeds[: deeds.index(choice)] if (choice := next(choices, None)) else deeds


def _was_pulled(device: Device, setup: Setup, plug: str) -> bool:
    out = device.controls[plug].free
    return stop_of(device, setup, plug) == out != stop_of(device, dealt(device, setup.faults), plug)


def unscrewing(device: Device, setup: Setup, name: str) -> list[Deed]:
    """Those that take out a thing's screws, or a screw and its fellows. A cover that is then free opens."""
    deeds = []
    for screw in sorted(_screws_of(device, name), key=lambda it: it != name):
        if not stop_of(device, setup, screw) and not hindrance(device, setup, screw):
            deeds.append(Deed("set", screw, device.controls[screw].free))
            setup = after(device, setup, deeds[-1])
    if name in device.closures and not stop_of(device, setup, name) and not hindrance(device, setup, name):
        deeds.append(Deed("set", name, device.controls[name].free))
    return deeds


def takes_out_the_rest(device: Device, setup: Setup, name: str) -> bool:
    """Whether a press on it does, as it does once one of its screws is out."""
    screws = _screws_of(device, name)
    if not any(stop_of(device, setup, each) for each in screws):
        return False
    left = [each.name for each in unscrewing(device, setup, name) if each.name in screws]
    if name in screws:
        return name in left and len(left) > 1
    return (first := hindrance(device, setup, name)) is not None and first.deed.name in left


def _screws_of(device: Device, name: str) -> list[str]:
    is_screw = name in device.held_by and device.controls[name].is_screw
    holders = device.holders.get(device.held_by[name][0][0] if is_screw else name, ())
    return [each for each, stop in holders if stop and device.controls[each].is_screw]
