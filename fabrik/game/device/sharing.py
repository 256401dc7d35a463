"""A flow that is shared among branches: what one of them takes, the others lack."""

from collections.abc import Collection

from fabrik.game.device.definition import Device, DevicePart
from fabrik.game.device.setup import stop_of
from fabrik.game.device_state import Setup

_LEAK = 3.0  # what a leak takes, where a sound branch takes 1


def opening(device: Device, setup: Setup, valve: str) -> float:
    """0 at its first stop, 1 at its right one, and more beyond."""
    return stop_of(device, setup, valve) / device.adjustments[valve]


def pressure(device: Device, setup: Setup, part: str, holed: Collection[str]) -> float:
    """Of a part that `shares`: 1 when all is well, and 2 when every branch is shut."""
    taken = [_taken(device, setup, each, is_holed=each.name in holed) for each in device.branches[part]]
    return 2 / (1 + sum(taken) / len(taken))


def _taken(device: Device, setup: Setup, branch: DevicePart, *, is_holed: bool) -> float:
    """A leak takes as much from a valve that is barely open, so only shutting the valve gives it away."""
    share = 1.0
    for valve in (name for name, _ in branch.through if name in device.valves):
        share *= opening(device, setup, valve)
    return share + _LEAK * (is_holed and share > 0)
