"""The window: it runs the rules at their fixed rate, and draws as often as it can."""

from time import perf_counter

import pyglet
from attrs import evolve
from pyglet.window import key

from fabrik.devices.speakers import Speakers
from fabrik.game.autoplay.bot import Autoplay
from fabrik.game.faults import Faults
from fabrik.game.geometry import clamp
from fabrik.game.input import TICK
from fabrik.game.manager import GameManager
from fabrik.game.walking import MAX_PITCH
from fabrik.view.controls import Controls
from fabrik.view.gpu.textures import Target
from fabrik.view.picture import Picture
from fabrik.view.screen import Screen

_LONGEST_FRAME = 0.25  # after a longer stall, the game slows down rather than jumps
_FASTEST_FRAME = 1 / 240


class GameWindow:
    def __init__(
        self,
        window: pyglet.window.BaseWindow,
        game: GameManager,
        speakers: Speakers,
        language: str,
        graphics: str,
        bot: Autoplay | None,
    ) -> None:
        self.game = game
        self.paused = False
        self.faults = Faults()
        self._window = window
        self._speakers = speakers
        self._bot = bot
        self._controls = Controls()
        self._language, self._graphics = language, graphics
        self._screen = self._new_screen()
        self._pictures = Picture.of(game), Picture.of(game)  # after the last two ticks
        self.shown = self._pictures[1]  # in the last frame
        self._owed = 0.0  # seconds that the rules have yet to run
        self._last_frame: float | None = None
        self._quitting = False

    def run(self) -> None:
        self._window.set_minimum_size(480, 270)
        self._window.push_handlers(self)
        self._speakers.open()
        self._set_paused(False)
        try:
            pyglet.app.run(_FASTEST_FRAME)
        finally:
            self._speakers.close()
            self._window.close()

    def quit(self) -> None:
        """Safe in a signal handler: the loop ends at its next frame."""
        self._quitting = True

    def on_draw(self) -> None:
        if self._quitting:
            pyglet.app.exit()
        now = perf_counter()
        if not self.paused and self._last_frame is not None:
            self._catch_up(min(now - self._last_frame, _LONGEST_FRAME))
        self._last_frame = now
        before, latest = self._pictures
        picture = latest.after(before, self._owed / TICK)
        if (
            not self._bot and not latest.sight.framing
        ):  # the view follows the mouse at once, without waiting for a tick
            pitch = clamp(latest.sight.pitch + self._controls.pitch, -MAX_PITCH, MAX_PITCH)
            yaw = latest.sight.yaw + self._controls.yaw - latest.swung * (1 - self._owed / TICK)
            picture = evolve(picture, sight=evolve(picture.sight, yaw=yaw, pitch=pitch))
        self.shown, size = picture, self._view_size()
        if min(size) > 0:
            self._screen.draw(picture, Target(size), paused=self.paused)

    def _catch_up(self, seconds: float) -> None:
        game = self.game
        ticks, self._owed = divmod(self._owed + seconds, TICK)
        for left in reversed(range(int(ticks))):
            controls = self._bot.choose(game.sight) if self._bot else self._controls.take()
            game.tick(self.faults.spoil(evolve(controls, audio_ended=self._hear()), game.world.tick))
            self._sound()
            if left < 2:
                self._pictures = self._pictures[1], Picture.of(game)

    def _view_size(self) -> tuple[int, int]:
        return self._window.get_framebuffer_size()

    def _hear(self) -> int | None:
        return self._speakers.ended()

    def _sound(self) -> None:
        self._speakers.follow()

    def _new_screen(self) -> Screen:
        return Screen(self.game.content, self._language, self._graphics)

    def _set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._controls.release_all()
        self._window.set_exclusive_mouse(not paused and not self._bot)
        if paused:
            self._speakers.pause()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.Q and modifiers & (key.MOD_CTRL | key.MOD_COMMAND):
            self.quit()
        elif symbol == key.ESCAPE:
            self._set_paused(not self.paused)
        elif not self.paused:
            self._controls.press(symbol)
        return True  # or pyglet would close the window on Esc

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._controls.release(symbol)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self.paused:
            self._set_paused(False)
        else:
            self._controls.click(button, down=True)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._controls.click(button, down=False)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if not self.paused:
            self._controls.look(dx, dy)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_deactivate(self) -> None:
        self._controls.release_all()  # their releases will go to another window

    def on_close(self) -> bool:
        self.quit()
        return True
