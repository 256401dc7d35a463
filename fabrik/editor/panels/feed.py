"""The window's events, handed to ImGui one press at a time.

Its own queue may take a key and the release of Ctrl in one frame, and so turn a quick Ctrl+S into S.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

from imgui_bundle import imgui
from pyglet.window import key

_MODIFIERS = {
    imgui.Key.mod_ctrl: (key.MOD_CTRL, (key.LCTRL, key.RCTRL)),
    imgui.Key.mod_shift: (key.MOD_SHIFT, (key.LSHIFT, key.RSHIFT)),
    imgui.Key.mod_alt: (key.MOD_ALT, (key.LALT, key.RALT)),
    imgui.Key.mod_super: (
        key.MOD_COMMAND | key.MOD_WINDOWS,
        (key.LCOMMAND, key.RCOMMAND, key.LWINDOWS, key.RWINDOWS),
    ),
}


class _Event(NamedTuple):
    kind: str
    give: Callable[[], object]


class Feed:
    def __init__(self, backend: Any) -> None:
        self.stirred = monotonic()  # by the last event
        self.echoes = 0  # frames in which its effects have yet to show
        self._backend = backend
        self._down: set[int] = set()
        self._waiting: deque[_Event] = deque()
        imgui.get_io().config_input_trickle_event_queue = False
        backend.key_map |= {key.LWINDOWS: imgui.Key.left_super, key.RWINDOWS: imgui.Key.right_super}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def give(self) -> None:
        """One frame's: a key with its text, or a button, or any number of moves, or of other texts."""
        self.echoes = max(self.echoes - 1, 0)
        first = self._waiting[0].kind if self._waiting else ""
        alike = {"key": "text", "text": "text", "move": "move"}.get(first)
        for at, event in enumerate(list(self._waiting)):
            if at and event.kind != alike:
                break
            self._waiting.popleft().give()
            self.stir()

    @property
    def has_keys_down(self) -> bool:
        return bool(self._down)

    def _key(self, symbol: int, down: bool) -> None:
        self._down = self._down | {symbol} if down else self._down - {symbol}
        self._backend._on_key(symbol, down)

    def stir(self) -> None:
        self.stirred, self.echoes = monotonic(), 2

    def _add(self, kind: str, job: Callable[..., object], *values: object) -> None:
        self._waiting.append(_Event(kind, partial(job, *values)))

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
        self._add(
            "button", self._press, partial(self._backend.on_mouse_press, x, y, button, modifiers), modifiers
        )

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._add("button", self._backend.on_mouse_release, x, y, button, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._add("move", self._backend.on_mouse_scroll, x, y, scroll_x, scroll_y)

    def on_deactivate(self) -> None:
        """Keys that are let go in another window would stay down."""
        self._add("focus", imgui.get_io().clear_input_keys)

    def on_expose(self) -> None:
        self.stir()

    def on_resize(self, width: int, height: int) -> None:
        self.stir()
