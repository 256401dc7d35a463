"""Props that are seldom different from one tick to the next, and are made again only when they would be."""

from collections.abc import Callable
from typing import Any, TypeVar

from fabrik.content.caches import content_cache
from fabrik.game.device.layout import DeviceLayout

T = TypeVar("T")


@content_cache(16)
def _last_made(layout: DeviceLayout) -> dict[str, tuple[object, Any]]:
    return {}


def reused(layout: DeviceLayout, what: str, inputs: object, make: Callable[[], T]) -> T:
    """`inputs` is all that it is made from, besides the device's content."""
    last = _last_made(layout)
    if what not in last or last[what][0] != inputs:
        last[what] = inputs, make()
    made: T = last[what][1]
    return made
