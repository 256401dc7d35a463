"""The window's keys, mouse, gamepads and focus, handed on to the shell."""

import pyglet
from pyglet.window import key, mouse

from fabrik.game.close_up import stage
from fabrik.shell.shell import Shell
from fabrik.view.platform.gamepads import Gamepads
from fabrik.view.platform.keyboard_layout import layout_of
from fabrik.view.platform.notebook_mouse import NotebookMouse
from fabrik.view.screen import Screen
from fabrik.view.ui.menus import Hitbox

_BUTTONS = {mouse.LEFT: "left", mouse.RIGHT: "right", mouse.MIDDLE: "middle"}


class InputEvents:
    _screen: Screen

    def __init__(self, window: pyglet.window.BaseWindow, shell: Shell, *, watching: bool) -> None:
        self.shell = shell
        self.gamepads = Gamepads(shell.push, self.on_deactivate)
        self._window, self._watching = window, watching
        self._keyboard = layout_of(window)
        self._holds_the_mouse = False
        self._has_the_mouse = False  # held, or as the close-up's pointer
        self._hides_the_cursor = False
        self._settling = 0  # frames for which its movement is the jump that taking hold of it makes
        self._focus_left = False  # during play, since the last frame
        self._pointer: tuple[int, int] | None = None  # where it last was, while it is free
        self._dragged: Hitbox | None = None
        self._on_the_notebook = NotebookMouse(shell)
        shell.key_names.printed = self._keyboard.printed

    def quit(self) -> None:
        """Safe in a signal handler: the loop ends at its next frame."""
        self.shell.quit()

    def _listen(self) -> None:
        self._window.push_handlers(self)
        pyglet.clock.schedule_once(lambda _: self.gamepads.open(), 0.1)  # after the first frame

    def _wants_the_mouse(self) -> bool:
        return self.shell.playing and not self._watching

    def _hold_the_mouse(self) -> None:
        if self._focus_left:
            self._focus_left = False
            self._lose_focus()
        had, self._has_the_mouse = self._has_the_mouse, self._wants_the_mouse()
        self._settling = max(self._settling - 1, 0)
        if (self._has_the_mouse and not self.shell.pointing) != self._holds_the_mouse:
            self._holds_the_mouse, self._pointer = not self._holds_the_mouse, None
            self._settling = 1 if had and self._holds_the_mouse else 0
            self._hide_the_cursor(False)
            self._window.set_exclusive_mouse(self._holds_the_mouse)
            if self._is_pointing():
                self._put_the_mouse_on_the_pointer()
        if not self._is_pointing():
            self._hide_the_cursor(False)

    def _is_pointing(self) -> bool:
        return self._has_the_mouse and not self._holds_the_mouse and self.shell.playing

    def _hide_the_cursor(self, hidden: bool) -> None:
        if hidden != self._hides_the_cursor:
            self._hides_the_cursor = hidden
            self._window.set_mouse_visible(not hidden)

    def _put_the_mouse_on_the_pointer(self) -> None:
        close_up, put = (
            self.shell.session.game.sight.close_up,
            getattr(self._window, "set_mouse_position", None),
        )
        if close_up and put:
            x, y = self._screen.hud.close_up.layout.at(close_up.pointer)
            self._pointer = round(x / self._on_canvas(1)), round(y / self._on_canvas(1))
            put(*self._pointer)
            self._hide_the_cursor(True)

    def _point_on_stage(self, x: int, y: int) -> None:
        """The game draws its own pointer, which cannot leave the stage. Beyond that, the system's shows."""
        if self._is_pointing():
            at = self._screen.hud.close_up.layout.on_stage(self._on_canvas(x), self._on_canvas(y))
            self.shell.point(at)
            self._hide_the_cursor(stage.on_stage(at) == at)

    def _fit_the_screen(self) -> None:
        """Not from a key's handler: this makes the window anew."""
        if (full := self.shell.settings.full_screen) != self._window.fullscreen:
            self._window.set_fullscreen(full)
            self._forget_the_keys()

    def _forget_the_keys(self) -> None:
        """Their releases go to another window, and the next press would be taken for a repeat."""
        self.shell.let_go()
        getattr(self._window, "pressed_keys", set()).clear()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.Q and modifiers & (key.MOD_CTRL | key.MOD_COMMAND):
            self.quit()
        else:
            self.shell.push(f"key:{self._keyboard.place_of(symbol)}", 1.0)
        return True  # or pyglet would close the window on Esc

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.shell.push(f"key:{self._keyboard.place_of(symbol)}", 0.0)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        page = self.shell.menus.page
        self._point_on_stage(x, y)
        if self.shell.notebook.spread and button == mouse.LEFT:
            at = self._on_canvas(x), self._on_canvas(y)
            self._on_the_notebook.press(self._screen.notebook.hit_at(*at), complex(*at))
        elif not page or page.awaiting or button != mouse.LEFT:
            self.shell.push(_name_of(button), 1.0)
        elif (hit := self._point(x, y)) and page.chosen == hit.row:
            self._dragged = hit if hit.slides and page.rows[hit.row].kind == "slider" else None
            self.shell.menu_input.click(hit.share(self._on_canvas(x)) if hit.slides else None)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._dragged = None
        self._on_the_notebook.release()
        self._point_on_stage(x, y)
        self.shell.push(_name_of(button), 0.0)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        """A pointer that has just been freed reports where it lies, which must not choose a row."""
        if self._is_pointing():
            if self._pointer != (x, y):
                self._point_on_stage(x, y)
            self._pointer = x, y
        elif self.shell.playing:
            if not self._settling:
                self.shell.controls.look(dx, dy)
        elif self.shell.notebook.spread:
            self._on_the_notebook.move(complex(self._on_canvas(x), self._on_canvas(y)))
        elif self._dragged:
            self.shell.menu_input.click(self._dragged.share(self._on_canvas(x)))
        elif not self._holds_the_mouse:
            if self._pointer not in (None, (x, y)):
                self._point(x, y)
            self._pointer = x, y

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if scroll_y:
            self.shell.scroll(-1 if scroll_y > 0 else 1)

    def on_deactivate(self) -> None:
        self._forget_the_keys()
        self._focus_left = self._has_the_mouse

    def on_activate(self) -> None:
        """A window that takes the focus can be told first that it lost it, which must not pause the game."""
        self._focus_left = False

    def _lose_focus(self) -> None:
        self.shell.menus.send("unfocus")

    def on_close(self) -> bool:
        self.quit()
        return True

    def _point(self, x: int, y: int) -> Hitbox | None:
        if hit := self._screen.menu.hit_at(self._on_canvas(x), self._on_canvas(y)):
            self.shell.menu_input.point(hit.row, hit.slot)
        return hit

    def _on_canvas(self, pixels: int) -> float:
        density = self._window.get_framebuffer_size()[0] / max(self._window.get_size()[0], 1)
        return pixels * density / self._screen.canvas.scale


def _name_of(button: int) -> str:
    return f"mouse:{_BUTTONS.get(button, f'button_{button.bit_length()}')}"
