"""Joins the menus to the game, the settings and the webcam, and gives each key to the page or to the game."""

from collections.abc import Callable
from pathlib import Path

from fabrik.content.texts import Texts
from fabrik.game.input import Input
from fabrik.game.menu_verbs import CameraView, OfferHands, Play
from fabrik.game.notebook_verbs import TeachNotebook
from fabrik.shell import bindings
from fabrik.shell.choice_keys import ChoiceKeys
from fabrik.shell.choosing import Choosing
from fabrik.shell.controls import PRESSED, Controls
from fabrik.shell.hand_tracking import HandTracking
from fabrik.shell.key_names import KeyNames
from fabrik.shell.menu_cursor import MenuCursor
from fabrik.shell.menu_input import MenuInput
from fabrik.shell.menu_pages import PageBuilder
from fabrik.shell.menus import Menus
from fabrik.shell.notebook.reading import Notebook
from fabrik.shell.notebook.teaching import NotebookLesson
from fabrik.shell.page_turner import PageTurner
from fabrik.shell.session import Session
from fabrik.shell.settings import SettingsFile

_FOR_THE_MENUS = ("pause", "log", "notebook", "hands")  # the actions that are their events, in play
_LOOKS = {"look_up": 1j, "look_down": -1j, "look_left": -1 + 0j, "look_right": 1 + 0j}
_POINTING = ("follow", "previous", *_LOOKS)


class Shell:
    def __init__(self, session: Session, file: SettingsFile) -> None:
        self.session, self.settings, self._file = session, file.settings, file
        self.controls, self.key_names = Controls(self.settings), KeyNames(self.settings)
        self.tracking = HandTracking(self.settings)
        self.choosing = Choosing(ChoiceKeys(self.controls))
        self.turner = PageTurner()
        self.menus = Menus(session.game.content.menus, self, self._page_builder)
        self.menu_input = MenuInput(self.menus, self.settings, self.change)
        self.notebook, self.notebook_lesson = Notebook(self.menus, session.game), NotebookLesson(session.game)
        self.quitting = False
        self.on_change: Callable[[str], None] = lambda _: None  # of a setting
        self._pushed: dict[str, float] = {}
        self._offer_left = 0.0  # seconds

    def start(self, *, at_once: bool) -> None:
        """`at_once`, the game that the session has is played, with no title."""
        self.menus.machine.start()
        self.menus.send("direct" if at_once else "launch")
        self.advance(0)

    @property
    def texts(self) -> Texts:
        return self.session.game.content.assets.texts(self.settings.language)

    @property
    def playing(self) -> bool:
        return bool(self.menus.running(Play))

    @property
    def pointing(self) -> bool:
        """The game is played with a free pointer."""
        return self.playing and self.session.game.sight.at_a_device is not None

    @property
    def offering(self) -> bool:
        """Hand tracking."""
        busy = self.settings.hands or self.session.game.sight.framing
        return self._offer_left > 0 and bool(self.menus.running(OfferHands)) and not busy

    def advance(self, seconds: float) -> None:
        """Once a frame, on the wall clock."""
        self.menu_input.repeat(seconds)
        self.menus.advance(seconds)
        for trouble in self.session.news():
            self.menus.report(trouble)
        self._follow_the_webcam(seconds)
        self._offer_hands(seconds)
        self._read_the_notebook(seconds)

    def settle(self) -> None:
        """After the player has done something to a page."""
        self.menus.settle()
        self.notebook.settle(self.texts)

    def push(self, name: str, how_far: float) -> None:
        """A key, a button or one way of a stick, from 0 for let go to 1."""
        pressed = self._pushed.get(name, 0.0) < PRESSED <= how_far
        self._pushed[name] = how_far
        action = "pause" if name == bindings.ESCAPE else self.controls.action_of(name)
        if how_far < PRESSED:
            self.menus.cursor.let_go(name)
            self.choosing.keys.let_go(name)
        if pressed and self.key_names.on_pad != name.startswith("pad:"):
            self.key_names.on_pad, self.menus.stale = name.startswith("pad:"), True
        if pressed and (name.startswith(("pad:", "mouse:")) or action in _POINTING):
            self.key_names.on_mouse = name.startswith("mouse:")
        if self.playing and pressed and action in _FOR_THE_MENUS:
            self.menus.send(action)
        elif self.playing:
            if not self.choosing.keys.takes(name, self.session.game.sight, pressed=pressed):
                self.controls.push(name, how_far)
        elif pressed:
            (self.notebook if self.notebook.spread else self.menu_input).press(name, action)
        self.settle()

    def point(self, at: complex) -> None:
        """The mouse is at a point of the close-up's stage."""
        self.key_names.on_pad, self.key_names.on_mouse = False, True
        self.controls.mouse.move(at)

    def scroll(self, rows: int) -> None:
        """The mouse's wheel."""
        if self.playing:
            self.key_names.on_pad = False
            self.choosing.keys.scroll(rows, sight := self.session.game.sight)
            if sight.at_a_device and not sight.choice:
                self.controls.mouse.scroll(rows)
        else:
            (self.notebook if self.notebook.spread else self.menu_input).scroll(rows)

    def take_input(self, shape: float) -> Input:
        """Once a tick, from every device. `shape` is the view's width over its height."""
        sight = self.session.game.sight
        controls = self.tracking.added(self.turner.taken_from(self.controls.take(sight)), sight, shape)
        return self.choosing.added(self.notebook.added(controls), sight, self.tracking.gloves)

    def let_go(self) -> None:
        self._pushed.clear()
        self._release_all()
        self.menus.cursor.let_go()

    def change(self, name: str, value: object) -> None:
        """A setting."""
        if name == "camera":
            self.tracking.stand_in = None
        if value != getattr(self.settings, name):
            if not self._file.change(name, value):
                self.menus.report("toast.settings_not_kept")
            self.menus.stale = True
            self.on_change(name)

    def _release_all(self) -> None:
        self.controls.release_all()
        self.choosing.keys.release_all()

    def _page_builder(self) -> PageBuilder:
        return PageBuilder(self.session, self.settings, self.key_names, self.texts, self.tracking.stand_in)

    def _follow_the_webcam(self, seconds: float) -> None:
        tracking, previewing = self.tracking, bool(self.menus.running(CameraView))
        tracking.follow(self.session.game.sight, seconds, playing=self.playing, previewing=previewing)
        if tracking.has_news():
            self.menus.stale = True
            if tracking.trouble and self.playing:  # a page that shows the camera tells of it there
                self.menus.report(f"trouble.{tracking.trouble}")

    def _offer_hands(self, seconds: float) -> None:
        self._offer_left -= seconds * self.offering
        wanted = self.session.game.sight.webcam is not None and not self.tracking.watching
        if wanted and not self.settings.hands_offered and (offers := self.menus.running(OfferHands)):
            self._offer_left = 0.0 if self.settings.hands else offers[0].seconds
            self._file.change("hands_offered", True)

    def _read_the_notebook(self, seconds: float) -> None:
        self.notebook.settle(self.texts)
        pushed = (
            (self.controls.action_of(name), how_far) for name, how_far in self._pushed.items() if how_far
        )
        look = (
            sum(_LOOKS.get(action or "", 0j) * how_far for action, how_far in pushed)
            if self.notebook.spread
            else 0j
        )
        self.notebook.advance(seconds, look, still=self.settings.reduced_motion)
        verb, learnt = next(iter(self.menus.running(TeachNotebook)), None), self.settings.notebook_taught
        if (
            self.notebook_lesson.advance(seconds, verb, learnt=learnt) or self.notebook.spread
        ) and not learnt:
            self._file.change("notebook_taught", True)

    # As the MenuHost.

    def start_play(self) -> None:
        self._release_all()

    def stop_play(self) -> None:
        self._release_all()
        self.menus.cursor = MenuCursor()
        self.session.save()

    def find_save(self) -> str:
        return self.session.find_save()

    def begin(self, game: str) -> None:
        picked = self.menu_input.picked
        self.notebook.forget_the_wish()
        self.session.begin(Path(picked) if game == "chapter" and picked else None)

    def reset_keys(self) -> None:
        self.change("bindings", bindings.DEFAULTS)

    def quit(self) -> None:
        self.quitting = True
