"""The deeds that something takes: all that must be switched off, unscrewed and opened first, in order."""

from collections.abc import Iterable
from functools import lru_cache

from fabrik.game.device.building import needs_of
from fabrik.game.device.definition import Device
from fabrik.game.device.setup import Deed, after, hindrance, in_socket, stop_of
from fabrik.game.device_state import EMPTY, Setup

_LONGEST = 200  # deeds, beyond which two needs must be undoing each other


def procedure(device: Device, setup: Setup, aims: Iterable[Deed]) -> tuple[list[Deed], Setup] | None:
    """The deeds that do each of the `aims` in turn, and how they leave it. None if there is no way."""
    deeds: list[Deed] = []
    for aim in aims:
        waiting = [aim]
        while waiting:
            deed = waiting[-1]
            if len(deeds) + len(waiting) > _LONGEST:
                return None
            if _is_so(device, setup, deed):
                waiting.pop()
            elif deed.kind == "fit" and in_socket(device, setup, deed.name) != EMPTY:
                waiting.append(Deed("remove", deed.name))
            elif first := hindrance(device, setup, deed.name, touching=deed.kind not in ("probe", "look")):
                waiting.append(first.deed)
            else:
                deeds.append(waiting.pop())
                setup = after(device, setup, deed)
    return deeds, setup


def _is_so(device: Device, setup: Setup, deed: Deed) -> bool:
    if deed.kind == "set":
        return stop_of(device, setup, deed.name) == deed.stop
    return deed.kind == "remove" and in_socket(device, setup, deed.name) == EMPTY


def settings(device: Device, wanted: dict[str, int]) -> list[Deed]:
    """In an order in which none undoes an earlier one: from the inside out, and the switches last."""
    return [Deed("set", name, wanted[name]) for name in _inside_out(device) if name in wanted]


@lru_cache(maxsize=32)
def _inside_out(device: Device) -> list[str]:
    order: dict[str, None] = {}

    def add(name: str) -> None:
        if name not in order:
            for inner in (each for each in device.controls if name in needs_of(device, each)):
                add(inner)
            order[name] = None

    for name in sorted(device.controls, key=lambda it: (it in device.switches, device.controls[it].springs)):
        add(name)
    return list(order)
