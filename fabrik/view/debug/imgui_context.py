"""Dear ImGui in a pyglet window."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

import pyglet
from imgui_bundle import ImVec2, imgui
from imgui_bundle.python_backends.pyglet_backend import create_renderer  # type: ignore[attr-defined]

from fabrik.view.debug import theme
from fabrik.view.debug.fallback_fonts import FallbackFonts
from fabrik.view.debug.imgui_renderer import render


class ImguiContext:
    def __init__(self, window: pyglet.window.BaseWindow) -> None:
        imgui.create_context()
        imgui.get_io().set_ini_filename(None)
        imgui.get_io().config_flags |= imgui.ConfigFlags_.no_mouse_cursor_change
        self.events: Any = create_renderer(window, attach_callbacks=False)  # it has pyglet's handlers
        self.fonts = theme.apply()
        self.fallbacks = FallbackFonts(self.fonts)
        self._window, self._drawn = window, perf_counter()
        _keep_dead_keys(window)

    @contextmanager
    def frame(self) -> Iterator[None]:
        io, size, now = imgui.get_io(), self._window.get_size(), perf_counter()
        io.delta_time, self._drawn = max(now - self._drawn, 1e-4), now
        io.display_size = ImVec2(*size)
        io.display_framebuffer_scale = ImVec2(*[self._window.get_framebuffer_size()[0] / max(size[0], 1)] * 2)
        imgui.new_frame()
        yield
        imgui.render()

    def show(self) -> None:
        """The last frame, over whatever the window holds."""
        render(self.events, imgui.get_draw_data())


def _keep_dead_keys(window: Any) -> None:
    """On X11, keys that go to pyglet's inner window miss the input method, which is on the outer one."""
    if hasattr(window, "_x_display"):
        from pyglet.libs.x11 import xlib

        keys = xlib.KeyPressMask | xlib.KeyReleaseMask
        xlib.XSelectInput(window._x_display, window._view, window._default_event_mask & ~keys)
