"""How a device is at one moment, and what is in the way of changing that."""

from functools import lru_cache
from typing import Literal, NamedTuple

from fabrik.game.device.definition import Deal, Device
from fabrik.game.device_state import EMPTY, OWN, Setup


class Deed(NamedTuple):
    """One thing that a player does."""

    kind: Literal["set", "remove", "fit", "probe", "look"]
    name: str  # of a control or a part
    stop: int = 0
    spare: str = OWN
    is_blown: bool = False  # of a spare that is put back


class Hindrance(NamedTuple):
    reason: Literal["live", "covered", "held", "holds"]
    deed: Deed  # that removes it


@lru_cache(maxsize=1024)
def dealt(device: Device, deal: Deal) -> Setup:
    faults = [device.faults[name] for name in deal]
    stops = device.starts | {name: stop for fault in faults for name, stop in fault.positions}
    fitted = {part: spare for fault in faults for part, spare in fault.wrong}
    return Setup(deal, tuple(stops.values()), tuple(fitted.get(name, OWN) for name in device.parts))


def stop_of(device: Device, setup: Setup, control: str) -> int:
    return setup.stops[device.control_numbers[control]]


def in_socket(device: Device, setup: Setup, part: str) -> str:
    return setup.sockets[device.part_numbers[part]]


def is_there(device: Device, setup: Setup, name: str) -> bool:
    """A control that a part carries has gone while that part is out, or replaced."""
    return name not in device.carriers or in_socket(device, setup, device.carriers[name]) == OWN


def after(device: Device, setup: Setup, deed: Deed) -> Setup:
    if deed.kind == "set":
        at = device.control_numbers[deed.name]
        return Setup(
            setup.faults, (*setup.stops[:at], deed.stop, *setup.stops[at + 1 :]), setup.sockets, setup.blown
        )
    if deed.kind in ("remove", "fit"):
        at, item = device.part_numbers[deed.name], deed.spare if deed.kind == "fit" else EMPTY
        blown = tuple(sorted({*setup.blown} - {deed.name} | ({deed.name} if deed.is_blown else set())))
        return Setup(setup.faults, setup.stops, (*setup.sockets[:at], item, *setup.sockets[at + 1 :]), blown)
    return setup


def cover_over(device: Device, setup: Setup, name: str) -> str:
    """The outermost that is not open, if any is."""
    for each in device.covers.get(name, ()):
        if stop_of(device, setup, each) != device.controls[each].free:
            return each
    return ""


@lru_cache(maxsize=4096)
def closed_up(device: Device, setup: Setup) -> Setup:
    """Covers and screws change no flow, so what is worked out for this holds however they stand."""
    stops = zip(device.controls, setup.stops, strict=True)
    closed = tuple([0 if name in device.inert else stop for name, stop in stops])
    return Setup(setup.faults, closed, setup.sockets, setup.blown)


def hindrance(device: Device, setup: Setup, name: str, *, touching: bool = True) -> Hindrance | None:
    """What keeps a control from leaving its stop, or a part from going in or out.

    Each has a way back, so that no order of deeds is a trap. Only a cover is in the way of a look or a probe.
    """
    if touching and device.is_live(name) and stop_of(device, setup, device.isolator):
        return Hindrance("live", Deed("set", device.isolator, 0))
    if cover := cover_over(device, setup, name):
        return Hindrance("covered", Deed("set", cover, device.controls[cover].free))
    if not touching:
        return None
    if not is_there(device, setup, name):
        return Hindrance("holds", Deed("fit", device.carriers[name]))
    for holder, stop in device.holders.get(name, ()):
        if stop_of(device, setup, holder) != stop:
            return Hindrance("live" if holder == device.isolator else "held", Deed("set", holder, stop))
    for held, stop in device.held_by.get(name, ()):
        if stop_of(device, setup, name) == stop and not _is_home(device, setup, held):
            home = Deed("set", held, home_of(device, held)) if held in device.controls else Deed("fit", held)
            return Hindrance("holds", home)
    return None


def hindrances(device: Device, setup: Setup, name: str) -> list[Hindrance]:
    """The first, and each that would be met after it."""
    found: list[Hindrance] = []
    while (first := hindrance(device, setup, name)) and first not in found:
        found.append(first)
        setup = after(device, setup, first.deed)
    return found


def home_of(device: Device, control: str) -> int:
    """Where it is on a device that is closed up and switched off."""
    return device.adjustments.get(control, 0)


def _is_home(device: Device, setup: Setup, name: str) -> bool:
    if name in device.parts:
        return in_socket(device, setup, name) != EMPTY
    return name not in device.closures or stop_of(device, setup, name) == 0


def is_closed(device: Device, setup: Setup) -> bool:
    return not any(stop_of(device, setup, name) for name in device.closures)


def is_switched_on(device: Device, setup: Setup) -> bool:
    return all(stop_of(device, setup, name) == stop for name, stop in device.switches.items())
