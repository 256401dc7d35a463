"""What a deed tells the mission, and which of the device's lines it calls for."""

from collections.abc import Iterator

from fabrik.game.device.definition import Device
from fabrik.game.device.flow import flow_of, is_wrong, stalling, suits, works
from fabrik.game.device.setup import Deed, is_closed, is_switched_on
from fabrik.game.device_state import DeviceState, Setup


def events_after(
    device: Device, state: DeviceState, deed: Deed, before: Setup, setup: Setup
) -> Iterator[str]:
    name = deed.name
    if deed.kind == "probe":
        yield f"part.measured.{name}"
        return
    if deed.kind == "set":
        yield f"control.{name}.{device.controls[name].stops[deed.stop]}"
    else:
        yield f"part.{'fitted' if deed.kind == 'fit' else 'removed'}.{name}"
    yield from (f"part.blown.{each}" for each in setup.blown if each not in before.blown)
    if name in device.closures:
        if is_closed(device, setup):
            yield "device.closed"
        elif deed.stop or state.changed:
            yield "device.opened" if deed.stop else "device.closing"
    elif name not in device.switches:
        state.changed = True
    is_on, was_on = is_switched_on(device, setup), is_switched_on(device, before)
    if is_on and (not was_on or works(device, setup) != works(device, before)):
        state.changed = works(device, setup)
        yield "device.works" if works(device, setup) else "device.failed"
        yield from (f"part.stalled.{each}" for each in stalling(device, setup))
    if is_on and not works(device, setup):
        was = _working(device, before) if was_on else []
        yield from (f"part.works.{each}" for each in _working(device, setup) if each not in was)


def _working(device: Device, setup: Setup) -> list[str]:
    flow = flow_of(device, setup)
    return [name for name, part in device.parts.items() if part.working and flow.status(name) == "working"]


def explanations(
    device: Device, state: DeviceState, deed: Deed, before: Setup, setup: Setup
) -> Iterator[str]:
    """A fault's line comes as the player finds its cause, and a wrong spare's as it is seen to fail."""
    name = deed.name
    is_found = deed.kind == "remove" or (deed.kind == "set" and not is_wrong(device, setup, name))
    lines = {
        f"fault {each.name}": each.line
        for each in map(device.faults.__getitem__, setup.faults)
        if name in each.own and is_found and is_wrong(device, before, name)
    }
    for part, item in state.sockets.items():
        probe = deed.name if deed.kind == "probe" else state.probe
        is_shown = probe in device.downstream(part) or is_switched_on(device, setup)
        if item in device.spares and not suits(device, part, item) and part in flow_of(device, setup).fed:
            was_dealt = part in state.unseen
            lines |= {f"spare {item}": device.spares[item].line} if is_shown and not was_dealt else {}
    for key, line in lines.items():
        if key not in state.explained:
            state.explained.append(key)
            state.news += [f"fault.found.{key[6:]}"] * key.startswith("fault ")
            if line:
                yield line
