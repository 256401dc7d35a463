"""Keys by their places, and what the player's layout prints on each. pyglet tells only the second."""

import ctypes
import ctypes.util
import sys
from typing import Any

from pyglet.window import key

# By PC scan code, which X11 has plus 8. Keys whose symbols depend on neither layout nor Shift go by those.
_ROWS = {
    2: "1 2 3 4 5 6 7 8 9 0 minus equal",
    15: "tab q w e r t y u i o p bracketleft bracketright",
    30: "a s d f g h j k l semicolon apostrophe grave",
    43: "backslash z x c v b n m comma period slash",
    86: "less",
}
_PLACES = {first + at: name for first, row in _ROWS.items() for at, name in enumerate(row.split())}
_CODES = {name: code for code, name in _PLACES.items()}
_KEY_RELEASE = 3  # X11's type of event
_ALIASES = {"return": "enter", "quoteleft": "grave", "motion_backspace": "backspace"}


class KeyboardLayout:
    """On macOS pyglet's symbols are places already, and the labels are those of a US keyboard."""

    def place_of(self, symbol: int) -> str:
        name = key.symbol_string(symbol).lower().lstrip("_")
        return _ALIASES.get(name, name) if name.replace("_", "").isalnum() else f"code_{symbol}"

    def printed(self, place: str) -> str | None:
        return None


class _X11(KeyboardLayout):
    def __init__(self, window: Any) -> None:
        self._code = self._group = 0
        self._display = window._x_display
        self._lookup = ctypes.CDLL(ctypes.util.find_library("X11") or "libX11.so.6").XkbKeycodeToKeysym
        self._lookup.restype = ctypes.c_ulong
        translate, symbols = window._event_text_symbol, dict[int, int]()  # of each key that is down

        def noting_the_code(event: Any) -> Any:  # it is called just before each press or release is told
            self._code, self._group = event.xkey.keycode - 8, event.xkey.state >> 13 & 3
            text, symbol = translate(event)
            # If Shift changes while a key is down, pyglet misses its release and ignores its next press.
            symbol = symbols.setdefault(self._code, symbol)
            if event.type == _KEY_RELEASE or not symbol:
                del symbols[self._code]
            return text, symbol

        window._event_text_symbol = noting_the_code

    def place_of(self, symbol: int) -> str:
        return _PLACES.get(self._code) or super().place_of(symbol)

    def printed(self, place: str) -> str | None:
        symbol = self._lookup(self._display, _CODES[place] + 8, self._group, 0) if place in _CODES else 0
        latin_1, unicode = symbol < 0x100, symbol >> 24 == 1
        return _label(symbol & 0xFFFFFF) if latin_1 or unicode else None


class _Windows(KeyboardLayout):
    def __init__(self, user32: Any) -> None:
        self._user32 = user32

    def place_of(self, symbol: int) -> str:
        """pyglet gives a character, or for one that it has no name for, the virtual key moved up 32 bits."""
        virtual = symbol >> 32 or (self._user32.VkKeyScanW(symbol) & 0xFF if 32 < symbol < 0x100 else 0)
        return _PLACES.get(self._user32.MapVirtualKeyW(virtual, 0)) or super().place_of(symbol)

    def printed(self, place: str) -> str | None:
        translate = self._user32.MapVirtualKeyW
        return _label(translate(translate(_CODES[place], 1), 2) & 0xFFFF) if place in _CODES else None


def _label(code: int) -> str | None:
    letter = chr(code) if 32 < code < 0x250 else None  # what the typeface has
    return letter.upper() if letter and letter.isascii() else letter


def layout_of(window: Any) -> KeyboardLayout:
    if hasattr(window, "_x_display"):
        return _X11(window)
    if sys.platform == "win32":
        return _Windows(ctypes.windll.user32)
    return KeyboardLayout()
