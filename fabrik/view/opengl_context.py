"""Getting an OpenGL context, or a sentence that says why there is none.

pyglet chooses its platform when its window module is first imported, so that waits until the choice is made.
"""

from __future__ import annotations

import ctypes
import ctypes.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

import pyglet

from fabrik.problems import DeviceError
from fabrik.shell.settings import Settings

if TYPE_CHECKING:
    from fabrik.authoring.debugging.debugger import Debugger
    from fabrik.game.content import Content
    from fabrik.shell.window_setup import WindowSetup
    from fabrik.view.platform.offscreen import Offscreen
    from fabrik.view.platform.window import GameWindow

WINDOW_SIZE = (1280, 720)
NO_DISPLAY = (
    "there is no display to open a window on. Run this from a desktop (over SSH, with `ssh -X`), "
    "or draw the game into a folder with `fabrik simulate --frames frames`."
)
_PACKAGES = " On Debian or Ubuntu: `sudo apt install libgl1 libegl1 libgl1-mesa-dri libfontconfig1`."


def has_display() -> bool:
    if sys.platform != "linux":
        return True
    if not os.environ.get("DISPLAY"):
        return False
    try:
        x11 = ctypes.CDLL(ctypes.util.find_library("X11") or "libX11.so.6")
    except OSError:
        return False
    x11.XInitThreads()  # must come before any other call, and pyglet makes it too
    x11.XOpenDisplay.restype = ctypes.c_void_p
    # It stays open: a server that loses its last client resets, and would refuse pyglet's connection.
    return bool(x11.XOpenDisplay(None))


def require_panels() -> None:
    if find_spec("imgui_bundle") is None:
        raise DeviceError(
            "the editor and the debug panels need imgui-bundle, which an Intel Mac must compile. "
            "Run `xcode-select --install` there, then `pip install imgui-bundle`."
        )


def open_window(setup: WindowSetup, debugger: Debugger | None = None) -> GameWindow:
    if debugger:
        require_panels()
    window = open_visible(WINDOW_SIZE)
    with _explaining():
        from fabrik.view.platform.window import GameWindow
    if debugger is None:
        return GameWindow(window, setup)
    from fabrik.view.debug.window import DebugWindow

    return DebugWindow(window, setup, debugger)


def open_visible(size: tuple[int, int], no_display: str = NO_DISPLAY) -> pyglet.window.BaseWindow:
    if not has_display():
        raise DeviceError(no_display)
    with _explaining():
        return open_context(size, visible=True)


def open_offscreen(
    content: Content, size: tuple[int, int], language: str, graphics: str = "high"
) -> Offscreen:
    with _explaining():
        window = _hidden_context()
        from fabrik.view.gpu.textures import Framebuffer
        from fabrik.view.platform.offscreen import Offscreen
        from fabrik.view.screen import Screen
    return Offscreen(
        window, Screen(content, Settings(language=language, graphics=graphics)), Framebuffer(size)
    )


def describe_graphics() -> tuple[str, str]:
    """OpenGL's version, and what draws."""
    with _explaining():
        window = _hidden_context()
        info = window.context.get_info()
        found = "{}.{}".format(*info.get_version()), info.get_renderer()
    window.close()
    return found


def _hidden_context() -> pyglet.window.BaseWindow:
    if "pyglet.window" not in sys.modules:
        pyglet.options.headless = not has_display()
    return open_context((64, 64), visible=False)


def open_context(size: tuple[int, int], *, visible: bool) -> pyglet.window.BaseWindow:
    from pyglet import gl, window  # a missing system library fails here, with the rest

    config = gl.Config(
        major_version=3, minor_version=3, forward_compatible=True, double_buffer=True, depth_size=24
    )  # type: ignore[abstract]
    made: window.BaseWindow = window.Window(
        *size, "La Fabrik", resizable=True, visible=visible, config=config
    )
    if not gl.gl_info.have_version(3, 3):
        raise gl.ContextException(f"found {gl.gl_info.get_version_string()}")
    return made


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each platform and driver fails with a class of its own
        raise DeviceError(
            f"La Fabrik needs OpenGL 3.3, which did not start here ({error or type(error).__name__}). "
            f"Update the graphics driver.{_PACKAGES if sys.platform == 'linux' else ''}"
        ) from None
