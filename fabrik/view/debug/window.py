"""The game's window under `--debug`: panels over it, and files that reload as they are saved."""

import math
from time import perf_counter

import pyglet
from imgui_bundle import imgui
from pyglet import gl
from pyglet.window import key

from fabrik.authoring.debugging.debugger import Debugger
from fabrik.game.input import TICK
from fabrik.shell.window_setup import WindowSetup
from fabrik.view import palette
from fabrik.view.camera import Camera
from fabrik.view.debug import theme
from fabrik.view.debug.collider_overlay import draw_outlines
from fabrik.view.debug.imgui_context import ImguiContext
from fabrik.view.debug.log_panel import LogPanel
from fabrik.view.debug.machine_panel import MachinePanel
from fabrik.view.platform.window import GameWindow

_POLL = 0.2  # seconds between looks at the files
_NOTICE = 2.5  # how long "Reloaded" stays up
_SIDE = 0.42  # the share of the window that the panels take


class DebugWindow(GameWindow):
    def __init__(self, window: pyglet.window.BaseWindow, setup: WindowSetup, debugger: Debugger) -> None:
        super().__init__(window, setup)
        self.debugger = debugger
        self._shown, self._pointing = True, False
        self._polled = perf_counter()
        self._reloaded = -_NOTICE
        self._laid_out_for = (0, 0)
        self._gui = ImguiContext(window)
        self._machines, self._log = MachinePanel(debugger, self._gui.fonts), LogPanel(debugger)
        self._follow_the_fonts()

    def _follow_the_fonts(self) -> None:
        self._gui.fallbacks.follow(self.game.content.assets.folder, self.shell.texts.language)

    def on_draw(self) -> None:
        now = perf_counter()
        if now - self._polled > _POLL:
            self._polled = now
            self._poll()
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
        gl.glClearColor(*palette.PLATE, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        super().on_draw()
        with self._gui.frame():
            if self._shown:
                self._panels()
            self._problems(now)
        self._gui.show()

    def _poll(self) -> None:
        before, reloader = self.game.content, self.debugger.reloader
        if not reloader.poll() or reloader.refused:
            return
        self._reloaded = perf_counter()
        self._follow_the_fonts()
        self.shell.session.recorder.restart()
        self._cut()
        content = self.game.content
        objects = [{bench.placement for bench in each.benches.values()} for each in (before, content)]
        if content.town is not before.town or objects[0] != objects[1]:
            self._screen = self._new_screen()

    def _catch_up(self, seconds: float) -> None:
        debugger, catch_up = self.debugger, super()._catch_up
        if debugger.paused:
            self._owed, seconds, debugger.steps = 0.0, (debugger.steps + 0.999) * TICK, 0
        else:
            seconds *= debugger.speed
        debugger.attempt(lambda: catch_up(seconds))
        if debugger.paused:  # so that a jump or an event shows at once
            self._cut()

    def _view_size(self) -> tuple[int, int]:
        """The game makes room for the panels."""
        width, height = super()._view_size()
        return round(width * (1 - _SIDE)) if self._shown else width, height

    def _hear(self) -> int | None:
        """At any speed but the clock's, lines last as long as their clips, in silence."""
        return super()._hear() if self._is_real_time() else self._sound_player.silently()

    def _is_audible(self) -> bool:
        return self._is_real_time() and super()._is_audible()

    def _sound(self) -> None:
        if self._is_real_time():
            super()._sound()

    def _is_real_time(self) -> bool:
        return self.debugger.speed == 1 and not self.debugger.paused

    def _panels(self) -> None:
        width, height = size = self._window.get_size()
        when = imgui.Cond_.always if size != self._laid_out_for else imgui.Cond_.first_use_ever
        self._laid_out_for, side, log_height = size, round(width * _SIDE), max(height * 0.27, 150)
        if self._log.outlines and (camera := self._screen.camera):
            field = math.radians(self.shell.settings.field_of_view)
            # In the window's units, which a dense screen's pixels are not.
            camera = Camera.at(camera.eye, camera.yaw, camera.pitch, (width - side, height), field)
            draw_outlines(self.game, camera)
        imgui.set_next_window_pos((width - side, 0), when)
        imgui.set_next_window_size((side, height - log_height), when)
        hint = "Tab: back to the game" if self._pointing else "Tab: use the panels"
        flags = imgui.WindowFlags_.no_scrollbar | imgui.WindowFlags_.no_scroll_with_mouse
        if imgui.begin(f"Machine      {hint}      F1: hide###machine", None, flags)[0]:
            self._machines.draw()
        imgui.end()
        imgui.set_next_window_pos((width - side, height - log_height), when)
        imgui.set_next_window_size((side, log_height), when)
        if imgui.begin("Events")[0]:
            self._log.draw(self._machines.name)
        imgui.end()
        if not self._is_real_time():
            self._sound_player.pause()

    def _problems(self, now: float) -> None:
        """Shown even while the panels are hidden."""
        reloader = self.debugger.reloader
        if not reloader.problems and now - self._reloaded > _NOTICE:
            return
        width, height = self._window.get_size()
        imgui.set_next_window_pos((24, height * 0.14))
        imgui.set_next_window_size_constraints((width * 0.5, 0), (width * 0.5, height * 0.6))
        flags = imgui.WindowFlags_.always_auto_resize | imgui.WindowFlags_.no_focus_on_appearing
        imgui.begin("problems", None, flags | imgui.WindowFlags_.no_title_bar)
        if reloader.refused:
            theme.write("Not reloaded. The last good machines are still running.", palette.BROKEN)
        else:
            theme.write("Running, with problems:" if reloader.problems else "Reloaded.", theme.LIT)
        for problem in reloader.problems[:20]:
            imgui.separator()
            theme.write(str(problem), palette.PAPER if problem.severity == "error" else palette.FADED)
        imgui.end()

    def _wants_the_mouse(self) -> bool:
        return super()._wants_the_mouse() and not self._pointing

    def _lose_focus(self) -> None:
        """The game runs on while its files are edited."""

    def _give_the_panels(self, pointing: bool) -> None:
        """Give the mouse and the keys to the panels, or back to the game. The game runs on either way."""
        self._pointing = pointing
        self.shell.let_go()
        if not pointing:
            imgui.get_io().add_mouse_pos_event(-1e6, -1e6)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.F1:
            self._shown = not self._shown
            self._give_the_panels(False)
        elif symbol == key.TAB or (symbol == key.ESCAPE and self._pointing):
            self._shown = True
            self._give_the_panels(not self._pointing)
        elif self._pointing and not (symbol == key.Q and modifiers & key.MOD_CTRL):
            self._gui.events.on_key_press(symbol, modifiers)
        else:
            return super().on_key_press(symbol, modifiers)
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._gui.events.on_key_release(symbol, modifiers)
        super().on_key_release(symbol, modifiers)

    def on_text(self, text: str) -> None:
        if self._pointing:
            self._gui.events.on_text(text)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if not self._pointing:
            super().on_mouse_press(x, y, button, modifiers)
            return
        self._gui.events.on_mouse_motion(x, y, 0, 0)
        self._gui.events.on_mouse_press(x, y, button, modifiers)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._gui.events.on_mouse_release(x, y, button, modifiers)
        super().on_mouse_release(x, y, button, modifiers)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self._pointing:
            self._gui.events.on_mouse_motion(x, y, dx, dy)
        else:
            super().on_mouse_motion(x, y, dx, dy)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if self._pointing:
            self._gui.events.on_mouse_scroll(x, y, scroll_x, scroll_y)
        else:
            super().on_mouse_scroll(x, y, scroll_x, scroll_y)
