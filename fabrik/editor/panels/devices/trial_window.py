"""The game's own window, laid over the editor's for as long as a device is being tried."""

from collections.abc import Callable

import pyglet
from pyglet.window import key

from fabrik.devices.sound.playback import SoundPlayer
from fabrik.game.manager import GameManager
from fabrik.shell.session import Session
from fabrik.shell.settings import SettingsFile
from fabrik.shell.shell import Shell
from fabrik.shell.window_setup import WindowSetup
from fabrik.user_folder import home
from fabrik.view import palette
from fabrik.view.platform.window import GameWindow
from fabrik.view.ui.canvas import StyledText

_MENUS = ("pause", "log", "hands")  # the actions that would open one


class TrialWindow(GameWindow):
    """It has the player's settings, and writes neither those nor a save."""

    def __init__(
        self,
        window: pyglet.window.BaseWindow,
        game: GameManager,
        graphics: str,
        tell: Callable[[object], None],
    ) -> None:
        file = SettingsFile(home() / "settings.json", tell)
        file.settings.graphics, file.settings.hands, file.settings.hands_offered = graphics, False, True
        shell = Shell(Session(game, None, tell), file)
        super().__init__(window, WindowSetup(shell, SoundPlayer(game, tell)))
        self._is_left = False
        shell.start(at_once=True)
        self._changed("volumes")
        self._sound_player.open()
        window.push_handlers(self)

    @property
    def is_over(self) -> bool:
        """The designer has left it, stepped back from the device, or mended that."""
        return self._is_left or self.game.world.close_up is None

    @property
    def is_mended(self) -> bool:
        return all(each.is_fixed for each in self.game.devices.values())

    def close(self) -> None:
        self._window.remove_handlers(self)
        self._hide_the_cursor(False)
        self._sound_player.close()
        self.shell.session.close()

    def quit(self) -> None:
        self._is_left = True

    def on_draw(self) -> None:
        super().on_draw()
        canvas, words = self._screen.canvas, StyledText("Esc: back to the editor", 18)
        width, height = canvas.measure(words)
        at = width / 2 + 28, height / 2 + 22
        canvas.box(at, (width + 28, height + 16), opacity=0.9)
        canvas.box(at, (width + 28, height + 16), palette.USABLE, outline=2)
        canvas.write(words, *at, centred=True)
        canvas.flush()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.ESCAPE:
            self.quit()
        elif symbol == key.Q and modifiers & (key.MOD_CTRL | key.MOD_COMMAND):
            self._window.dispatch_event("on_close")
        elif self.shell.controls.action_of(f"key:{self._keyboard.place_of(symbol)}") not in _MENUS:
            super().on_key_press(symbol, modifiers)
        return True

    def on_close(self) -> bool:
        """The editor is asked next."""
        self.quit()
        return False

    def _wants_the_mouse(self) -> bool:
        return self.shell.pointing

    def _lose_focus(self) -> None:
        """It has no pause."""
