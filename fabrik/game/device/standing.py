"""What follows from a device's state. Every tick asks, and only a deed changes it, so it is remembered."""

from operator import attrgetter

from fabrik.content.caches import content_cache
from fabrik.game.device.clues import Knowledge
from fabrik.game.device.definition import Deal, Device
from fabrik.game.device.flow import works
from fabrik.game.device.setup import in_socket, is_closed, is_switched_on
from fabrik.game.device_state import OWN, UNSEEN, UNSEEN_STOP, Clue, DeviceState, Setup

_Names = tuple[str, ...]

_stop_of = attrgetter("stop")


def setup_of(device: Device, state: DeviceState) -> Setup:
    controls = tuple(state.controls), tuple(map(_stop_of, state.controls.values()))
    parts = tuple(state.sockets), tuple(state.sockets.values())
    return _setup(device, tuple(state.faults), controls, parts, tuple(state.blown))


@content_cache(256)
def _setup(
    device: Device, faults: Deal, controls: tuple[_Names, _Names], parts: tuple[_Names, _Names], blown: _Names
) -> Setup:
    at, inside = dict(zip(*controls, strict=True)), dict(zip(*parts, strict=True))
    stops = tuple(each.stops.index(at[name]) for name, each in device.controls.items())
    return Setup(faults, stops, tuple(inside[name] for name in device.parts), blown)


@content_cache(8)
def knowledge_of(device: Device, setup: Setup, unseen: _Names, clues: tuple[Clue, ...]) -> Knowledge:
    stops = (UNSEEN_STOP if n in unseen else at for n, at in zip(device.controls, setup.stops, strict=True))
    sockets = (UNSEEN if n in unseen else it for n, it in zip(device.parts, setup.sockets, strict=True))
    return Knowledge(device, Setup((), tuple(stops), tuple(sockets), setup.blown), clues)


@content_cache(64)
def is_fixed(device: Device, setup: Setup) -> bool:
    return is_switched_on(device, setup) and is_closed(device, setup) and works(device, setup)


@content_cache(8)
def old_parts(device: Device, setup: Setup) -> _Names:
    """The device's own that have been taken out."""
    replaced = {part for name in setup.faults for part, _ in device.faults[name].wrong}
    return tuple(n for n in device.removable if in_socket(device, setup, n) != OWN and n not in replaced)
