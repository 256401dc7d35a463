"""Runs menus.yaml, and gives each key to the page or to the game."""

from collections.abc import Callable

from fabrik.charts.loader import load_chart
from fabrik.charts.machine import Machine, Step
from fabrik.content.derived import derived
from fabrik.content.texts import Texts
from fabrik.devices.hands import cameras
from fabrik.game.content import Content
from fabrik.game.folder import shipped_folder
from fabrik.game.soundscape import Noise
from fabrik.game.verbs import menus, vocabulary
from fabrik.game.verbs.sounds import Music
from fabrik.shell import bindings
from fabrik.shell.controls import PRESSED, Controls
from fabrik.shell.cursor import Cursor, move_of
from fabrik.shell.naming import Naming
from fabrik.shell.pages import Page, Row, Writer
from fabrik.shell.session import Session
from fabrik.shell.settings import CHOICES, SettingsFile
from fabrik.shell.tracking import Tracking

_TOAST = 7.0  # seconds

_texts = derived(2)(Content.texts)


class Shell:
    def __init__(self, session: Session, file: SettingsFile) -> None:
        self.session, self.settings, self._file = session, file.settings, file
        self.controls, self.naming = Controls(self.settings), Naming(self.settings)
        self.tracking = Tracking(self.settings)
        self.page: Page | None = None
        self._offer_left, self._trouble = 0.0, ""
        self.toast, self._toast_left = "", 0.0
        self.quitting = False
        self.on_change: Callable[[str], None] = lambda _: None  # of a setting
        self._cursor = Cursor()
        self._answers: dict[str, str] = {}
        self._picked = ""  # the chapter or the action that was last chosen
        self._pushed: dict[str, float] = {}
        self._stale = True
        chart = session.game.content.menus or load_chart(
            shipped_folder() / "machines" / "menus.yaml", vocabulary()
        )
        self.machine: Machine[menus.Desk] = Machine(chart, self, listener=self._listen)

    def start(self, *, at_once: bool) -> None:
        """`at_once`, the game that the session has is played, with no title."""
        self.machine.start()
        self.send("direct" if at_once else "launch")
        self.advance(0)

    @property
    def texts(self) -> Texts:
        return _texts(self.session.game.content, self.settings.language)

    def runs(self, verb: type) -> bool:
        return bool(self.machine.activities.of(verb))

    @property
    def playing(self) -> bool:
        return self.runs(menus.Play)

    @property
    def loops(self) -> dict[str, Noise]:
        pieces = [each.call.value for each in self.machine.activities.of(Music)]
        return {"music": Noise("music", pieces[-1].name, volume=pieces[-1].volume)} if pieces else {}

    @property
    def offering(self) -> bool:
        """Hand tracking."""
        busy = self.settings.hands or self.session.game.sight.framing
        return self._offer_left > 0 and self.runs(menus.OfferHands) and not busy

    def advance(self, seconds: float) -> None:
        """Once a frame, on the wall clock."""
        self._toast_left -= seconds
        self.toast = self.toast if self._toast_left > 0 else ""
        if any(first or not self.playing for first in self.session.failures()):
            self._tell("toast.not_saved")
        if self.page and (move := self._cursor.repeated(seconds)):
            self._navigate(self.page, move)
        self.machine.advance(seconds)
        self._settle()
        self._mind_the_webcam(seconds)

    def send(self, event: str) -> None:
        self.machine.send(event)
        self._settle()

    def push(self, name: str, how_far: float) -> None:
        """A key, a button or one way of a stick, from 0 for let go to 1."""
        pressed = self._pushed.get(name, 0.0) < PRESSED <= how_far
        self._pushed[name] = how_far
        action = "pause" if name == bindings.ESCAPE else self.controls.action_of(name)
        if how_far < PRESSED:
            self._cursor.let_go(name)
        if pressed and self.naming.on_pad != name.startswith("pad:"):
            self.naming.on_pad, self._stale = name.startswith("pad:"), True
        if self.playing and pressed and action in ("pause", "log", "hands"):
            self.send(action)
        elif self.playing:
            self.controls.push(name, how_far)
        elif pressed and self.runs(menus.AwaitKey) and name != bindings.ESCAPE:
            self._bind(name)
        elif pressed and self.page and (move := move_of(name, action)):
            self._cursor.hold(name, move)
            self._navigate(self.page, move)
        self._settle()

    def point(self, index: int, slot: int = 0) -> None:
        """The mouse is over a row."""
        if self.page and not self.page.awaiting:
            self._cursor.put(self.page, index, slot)
            self._stale = True

    def click(self, share: float | None = None) -> None:
        """On the chosen row, so far along its slider or its choice."""
        row = self.page.rows[self.page.chosen] if self.page and self.page.rows else None
        if row and row.kind == "slider" and share is not None:
            choices = CHOICES[row.name]
            self.change(row.name, choices[round(share * (len(choices) - 1))])
        elif self.page and row and row.kind != "slider":
            self._navigate(
                self.page, "left" if row.kind == "choice" and share is not None and share < 0.3 else "choose"
            )
        self._settle()

    def scroll(self, rows: int) -> None:
        if self.page and not self.page.awaiting:
            self._cursor.put(self.page, self.page.chosen + rows, self._cursor.slot)
            self._stale = True

    def let_go(self) -> None:
        self._pushed.clear()
        self.controls.release_all()
        self._cursor.let_go()

    def change(self, name: str, value: object) -> None:
        if value != getattr(self.settings, name):
            if not self._file.change(name, value):
                self._tell("toast.settings_not_kept")
            self._stale = True
            self.on_change(name)

    def _mind_the_webcam(self, seconds: float) -> None:
        tracking, sight, settings = self.tracking, self.session.game.sight, self.settings
        tracking.follow(sight, seconds, playing=self.playing, previewing=self.runs(menus.CameraView))
        if tracking.trouble not in ("", self._trouble) and self.playing:
            self._tell(f"trouble.{tracking.trouble}")
        if tracking.trouble or tracking.webcam.report.is_open:  # so each is told once, until it is cured
            self._stale |= tracking.trouble != self._trouble
            self._trouble = tracking.trouble
        self._offer_left -= seconds * self.offering
        offers = self.machine.activities.of(menus.OfferHands)
        if offers and sight.webcam is not None and not (settings.hands_offered or tracking.watching):
            self._offer_left = offers[0].call.value.seconds * (not settings.hands)
            self._file.change("hands_offered", True)

    def _navigate(self, page: Page, move: str) -> None:
        row, self._stale = page.rows[page.chosen] if page.rows else Row("words", ""), True
        if move == "back":
            self.machine.send("back")
        elif row.kind == "choice" and row.name == "camera" and move in ("left", "right", "choose"):
            self.change("camera", cameras.next_to(self.settings.camera, -1 if move == "left" else 1))
            self.tracking.stand_in = None
        elif row.kind in ("slider", "choice") and move in ("left", "right", "choose"):
            self.change(row.name, _stepped(getattr(self.settings, row.name), row, move))
        elif move == "choose" and row.verb:
            verb = next(each for each in self.machine.activities.running if each.activity.key == row.verb)
            self._answers[row.verb], self._picked = (
                next(iter(verb.repeating)),
                self._picked if isinstance(verb.activity, menus.Button) else row.name,
            )
        else:
            self._cursor.move(page, move)

    def _bind(self, name: str) -> None:
        slot = self._cursor.slot
        if bindings.fits(name, slot) and self._picked in self.settings.bindings:
            if changed := bindings.rebound(self.settings.bindings, self._picked, slot, name):
                self.change("bindings", changed)
            else:
                self._tell("toast.key_needed")
            self._answers[self.machine.activities.of(menus.AwaitKey)[0].activity.key] = "binding.set"

    def _settle(self) -> None:
        self.machine.tick()
        self._answers.clear()
        if self._stale:
            self._stale = False
            verbs: list[object] = [each.activity for each in self.machine.activities.running]
            writer = Writer(self.session, self.settings, self.naming, self.texts, self.tracking.stand_in)
            self.page = page = writer.page(verbs)
            if page:
                self._cursor.settle_on(page, at_the_end=self.runs(menus.PastLines))
                page.awaiting = self.runs(menus.AwaitKey)
                page.hint = self.texts[
                    "menu.press_a_key"
                    if page.awaiting
                    else f"menu.hint_{'pad' if self.naming.on_pad else 'keys'}"
                ]
                page.help = (
                    self.texts.by_key.get(f"help.{page.rows[page.chosen].name}", "") if page.rows else ""
                )

    def _listen(self, step: Step) -> None:
        """It is told before the states' verbs change."""
        if step.kind == "moved":
            self._stale = True
            self.controls.release_all()
            self._cursor.let_go()
            if self.playing:
                self._cursor = Cursor()
                self.session.save()

    def _tell(self, text: str) -> None:
        self.toast, self._toast_left = self.texts[text], _TOAST

    # What the menus' verbs ask.

    def answer_to(self, key: str) -> str | None:
        return self._answers.pop(key, None)

    def find_save(self) -> str:
        return self.session.find_save()

    def begin(self, game: str) -> None:
        if not self.session.begin(self._picked if game == "chapter" else None):
            self._tell("toast.chapter_lost")

    def reset_keys(self) -> None:
        self.change("bindings", bindings.DEFAULTS)

    def quit(self) -> None:
        self.quitting = True


def _stepped(value: object, row: Row, move: str) -> object:
    """A choice goes round, and a slider stops at its ends."""
    choices, step = CHOICES[row.name], -1 if move == "left" else 1
    if row.kind == "choice":
        return choices[(choices.index(value) + step) % len(choices)]
    return next((each for each in choices[::step] if (each - value) * step > 0), value)
