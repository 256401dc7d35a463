"""The window: it runs the rules at their fixed rate, and draws as often as it can."""

from time import perf_counter

import pyglet
from attrs import evolve

from fabrik.game.actors.player import MAX_PITCH
from fabrik.game.geometry import clamp
from fabrik.game.input import TICK, Input
from fabrik.game.menu_verbs import Backdrop
from fabrik.shell.window_setup import WindowSetup
from fabrik.view.gpu.textures import RenderTarget
from fabrik.view.platform.key_and_mouse_events import InputEvents
from fabrik.view.scene.camera_modes import title_flyover
from fabrik.view.scene.picture import Picture
from fabrik.view.screen import Screen

_LONGEST_FRAME = 0.25  # after a longer stall, the game slows down rather than jumps
_FASTEST_FRAME = 1 / 240


class GameWindow(InputEvents):
    def __init__(self, window: pyglet.window.BaseWindow, setup: WindowSetup) -> None:
        super().__init__(window, setup.shell, watching=bool(setup.bot or setup.replay))
        self.game = setup.shell.session.game
        self._setup, self._sound_player = setup, setup.sound_player
        self._screen = self._new_screen()
        self._cut()
        self.shown = self._pictures[1]  # in the last frame
        self._owed = 0.0  # seconds that the rules have yet to run
        self._began = perf_counter()
        self._last_frame: float | None = None
        self.shell.on_change = self._changed
        self.shell.tracking.watching = self._watching

    def run(self) -> None:
        self._window.set_minimum_size(640, 480)
        self._listen()
        for name in ("full_screen", "vsync", "volumes", "language"):
            self._changed(name)
        self._sound_player.open()
        try:
            pyglet.app.run(_FASTEST_FRAME)
        finally:
            self.shell.tracking.webcam.close()
            self._sound_player.close()
            self._window.close()

    def on_draw(self) -> None:
        shell, now = self.shell, perf_counter()
        if shell.quitting:
            pyglet.app.exit()
        seconds, self._last_frame = min(now - (self._last_frame or now), _LONGEST_FRAME), now
        shell.advance(seconds)
        self._hold_the_mouse()
        if self._pictures[1].sight is not self.game.sight:  # a save was loaded
            self._cut()
        if shell.playing:
            self._catch_up(seconds)
        else:
            self._sound_player.pause(shell.menus.loops)
        self.shown, size = self._picture(now), self._view_size()
        self._screen.hud.subtitles.audible = self._is_audible()
        if min(size) > 0:
            target, toast = RenderTarget(size), shell.menus.toasts.text
            if spread := shell.notebook.spread:
                self._screen.draw_notebook(spread, self.shown, target)
            else:
                hints = {"offer": shell.offering, "notebook_key": shell.notebook_lesson.is_shown}
                self._screen.draw(self.shown, target, hud=shell.playing, toast=toast, **hints)
            self._screen.draw_over(shell.menus.page, toast)

    def _cut(self) -> None:
        """The next frame blends with nothing that came before."""
        picture = Picture.of(self.game)
        self._pictures = picture, picture  # after the last two ticks

    def _picture(self, now: float) -> Picture:
        (before, latest), shell = self._pictures, self.shell
        if shell.menus.running(Backdrop):
            return title_flyover(
                latest, self.game.content.town, now - self._began, still=shell.settings.reduced_motion
            )
        picture = latest.after(before, self._owed / TICK)
        in_hand = latest.sight.control and latest.sight.control.in_hand
        if self._watching or latest.sight.framing or latest.sight.close_up or in_hand:
            return picture
        # The view follows the mouse at once, without waiting for a tick.
        pitch = clamp(latest.sight.pitch + shell.controls.pitch, -MAX_PITCH, MAX_PITCH)
        yaw = latest.sight.yaw + shell.controls.yaw - latest.swung * (1 - self._owed / TICK)
        return evolve(picture, sight=evolve(picture.sight, yaw=yaw, pitch=pitch))

    def _catch_up(self, seconds: float) -> None:
        ticks, self._owed = divmod(self._owed + seconds, TICK)
        for left in reversed(range(int(ticks))):
            self._tick()
            self._sound()
            if self.shell.settings.captions:
                captions, game = self._screen.hud.sound_captions, self.game
                captions.hear(game.sounds, game.world.seconds)
                captions.hear_loops(game.loops.values(), game.sight.camera.eye, game.world.seconds)
            if left < 2:
                self._pictures = self._pictures[1], Picture.of(self.game)

    def _tick(self) -> None:
        game, setup = self.game, self._setup
        if setup.replay and setup.replay.ended:
            self.quit()
        elif setup.replay:
            setup.replay.tick()
        else:
            controls = setup.bot.choose(game.sight) if setup.bot else self._players_input()
            self.shell.session.tick(
                setup.faults.spoil(evolve(controls, audio_ended=self._hear()), game.world.tick)
            )

    def _players_input(self) -> Input:
        width, height = self._screen.canvas.pixels
        return self.shell.take_input(width / max(height, 1))

    def _changed(self, name: str) -> None:
        """The screen and the controls read the other settings as they go."""
        settings, volumes = self.shell.settings, self._sound_player.volumes
        volumes.music, volumes.effects, volumes.voice = (
            each / 100 for each in (settings.music, settings.effects, settings.voice)
        )
        self._sound_player.language = settings.language
        if name == "full_screen":
            pyglet.clock.schedule_once(lambda _: self._fit_the_screen(), 0)
        elif name == "vsync":
            self._window.set_vsync(settings.vsync)
        elif name == "language":
            self._window.set_caption(self._screen.hud.texts["menu.title"])
        elif name in ("effects", "voice"):
            self._sound_player.sample(name)

    def _view_size(self) -> tuple[int, int]:
        return self._window.get_framebuffer_size()

    def _hear(self) -> int | None:
        return self._sound_player.ended()

    def _is_audible(self) -> bool:
        return self._sound_player.is_audible

    def _sound(self) -> None:
        self._sound_player.follow()

    def _new_screen(self) -> Screen:
        shell = self.shell
        return Screen(
            self.game.content,
            shell.settings,
            shell.key_names,
            shell.tracking,
            shell.choosing,
            turner=shell.turner,
            live=True,
        )
