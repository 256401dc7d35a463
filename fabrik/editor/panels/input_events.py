"""The window's events, handed to ImGui one press at a time.

Its own queue may take a key and the release of Ctrl in one frame, and so turn a quick Ctrl+S into S.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from imgui_bundle import imgui
from pyglet.window import key

_SUPER_KEYS = key.LCOMMAND, key.RCOMMAND, key.LWINDOWS, key.RWINDOWS
_MODIFIERS = {
    imgui.Key.mod_ctrl: (key.MOD_CTRL, (key.LCTRL, key.RCTRL)),
    imgui.Key.mod_shift: (key.MOD_SHIFT, (key.LSHIFT, key.RSHIFT)),
    imgui.Key.mod_alt: (key.MOD_ALT, (key.LALT, key.RALT)),
    imgui.Key.mod_super: (key.MOD_COMMAND | key.MOD_WINDOWS, _SUPER_KEYS),
}


class InputQueue:
    def __init__(self, backend: Any) -> None:
        self.woken_at = monotonic()  # by the last event
        self.frames_owed = 0  # frames in which its effects have yet to show
        self._backend = backend
        self._down: set[int] = set()
        self._waiting: deque[tuple[str, Callable[[], object]]] = deque()  # each with its kind
        imgui.get_io().config_input_trickle_event_queue = False
        backend.key_map |= {key.LWINDOWS: imgui.Key.left_super, key.RWINDOWS: imgui.Key.right_super}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def deliver(self) -> None:
        """One frame's: a key with its text, or a button, or any number of moves, or of other texts."""
        self.frames_owed = max(self.frames_owed - 1, 0)
        first = self._waiting[0][0] if self._waiting else ""
        alike = {"key": "text", "text": "text", "move": "move"}.get(first)
        for at, (kind, deliver) in enumerate(list(self._waiting)):
            if at and kind != alike:
                break
            self._waiting.popleft()
            deliver()
            self.wake()

    @property
    def has_keys_down(self) -> bool:
        return bool(self._down)

    def _key(self, symbol: int, down: bool) -> None:
        self._down = self._down | {symbol} if down else self._down - {symbol}
        self._backend._on_key(symbol, down)

    def wake(self) -> None:
        self.woken_at, self.frames_owed = monotonic(), 2

    def _add(self, kind: str, job: Callable[..., object], *values: object) -> None:
        self._waiting.append((kind, partial(job, *values)))

    def _press(self, job: Callable[[], object], modifiers: int, symbol: int = 0) -> None:
        """The modifiers are as the system has them, since one may have changed in another window."""
        for modifier, (bits, symbols) in _MODIFIERS.items():
            if symbol not in symbols:
                imgui.get_io().add_key_event(modifier, bool(modifiers & bits))
        job()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._add("key", self._press, partial(self._key, symbol, True), modifiers, symbol)
        return True  # or Esc would close the window

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._add("key", self._key, symbol, False)

    def on_text(self, text: str) -> None:
        self._add("text", self._backend.on_text, text.replace("\r", ""))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._add("move", self._backend.on_mouse_motion, x, y, dx, dy)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        press = partial(self._backend.on_mouse_press, x, y, button, modifiers)
        self._add("button", self._press, press, modifiers)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._add("button", self._backend.on_mouse_release, x, y, button, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._add("move", self._backend.on_mouse_scroll, x, y, scroll_x, scroll_y)

    def on_deactivate(self) -> None:
        """Keys that are let go in another window would stay down."""
        self._add("focus", imgui.get_io().clear_input_keys)

    def on_expose(self) -> None:
        self.wake()

    def on_resize(self, width: int, height: int) -> None:
        self.wake()
