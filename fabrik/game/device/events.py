"""What a device can tell its mission."""

from collections.abc import Iterator

from fabrik.game.device.definition import Device

NEWS = [f"device.{word}" for word in ("works", "failed", "opened", "closing", "closed", "stuck", "alive")]
OF_PARTS = [f"part.{word}" for word in ("removed", "fitted", "measured", "blown", "stalled", "works")]


def events_of(device: Device) -> Iterator[str]:
    yield from NEWS
    yield from (f"control.{name}.{stop}" for name, each in device.controls.items() for stop in each.stops)
    yield from (f"{kind}.{name}" for kind in OF_PARTS for name in device.parts)
    yield from (f"fault.found.{name}" for name in device.faults)
