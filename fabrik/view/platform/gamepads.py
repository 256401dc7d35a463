"""Every gamepad that is plugged in, as named buttons. Each way of a stick is one that can be half pushed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

_DEAD = 0.2  # of a stick's travel, and of a trigger's


class Gamepads:
    def __init__(self, push: Callable[[str, float], None], unplugged: Callable[[], None]) -> None:
        self._push, self._unplugged = push, unplugged
        self._pushed: dict[str, float] = {}
        self._manager: Any = None

    def open(self) -> None:
        """A computer that lists no input devices has no gamepad, and that is no fault."""
        with suppress(OSError, ImportError):
            from pyglet import input

            self._manager = input.ControllerManager()
            self._manager.push_handlers(self)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        from pyglet.input import DeviceException

        with suppress(DeviceException, OSError):
            pad.open()
            pad.push_handlers(self)

    def on_disconnect(self, pad: Any) -> None:
        for name in list(self._pushed):
            self._set(name, 0.0)
        self._unplugged()

    def on_button_press(self, pad: Any, button: str) -> None:
        self._set(button, 1.0)

    def on_button_release(self, pad: Any, button: str) -> None:
        self._set(button, 0.0)

    def on_trigger_motion(self, pad: Any, trigger: str, value: float) -> None:
        self._set(trigger, value)

    def on_stick_motion(self, pad: Any, stick: str, vector: Any) -> None:
        self._set_ways(f"{stick}_", vector)

    def on_dpad_motion(self, pad: Any, vector: Any) -> None:
        self._set_ways("dp", vector)

    def _set_ways(self, prefix: str, vector: Any) -> None:
        for way, value in (("right", vector.x), ("left", -vector.x), ("up", vector.y), ("down", -vector.y)):
            self._set(prefix + way, value)

    def _set(self, name: str, value: float) -> None:
        how_far = min(max((value - _DEAD) / (0.95 - _DEAD), 0.0), 1.0)
        if how_far != self._pushed.get(name, 0.0):
            self._pushed[name] = how_far
            self._push(f"pad:{name}", how_far)
