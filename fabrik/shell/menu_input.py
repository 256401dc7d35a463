"""What keys, a gamepad and the mouse do to the page that is open."""

from collections.abc import Callable
from typing import Any

from fabrik.devices.hands import cameras
from fabrik.game.menu_verbs import AwaitKey, Button
from fabrik.shell import bindings
from fabrik.shell.menu_cursor import move_of
from fabrik.shell.menu_pages import MenuPage, MenuRow
from fabrik.shell.menus import Menus
from fabrik.shell.settings import CHOICES, Settings

_OPPOSITES = {"left": "right", "right": "left"}


class MenuInput:
    def __init__(self, menus: Menus, settings: Settings, change: Callable[[str, object], None]) -> None:
        self._menus, self._settings, self._change = menus, settings, change
        self.picked = ""  # the chapter's file or the action that was last chosen

    def press(self, name: str, action: str | None) -> None:
        menus = self._menus
        if (awaiting := menus.running(AwaitKey)) and name != bindings.ESCAPE:
            self._bind(name, awaiting[0])
        elif menus.page and (move := move_of(name, action)):
            move = _OPPOSITES.get(move, move) if menus.page.mirrored else move
            menus.cursor.hold(name, move)
            self._navigate(menus.page, move)

    def repeat(self, seconds: float) -> None:
        """The key that is held down."""
        if (page := self._menus.page) and (move := self._menus.cursor.repeated(seconds)):
            self._navigate(page, move)

    def point(self, index: int, slot: int = 0) -> None:
        """The mouse is over a row."""
        if (page := self._menus.page) and not page.awaiting:
            self._menus.cursor.put(page, index, slot)
            self._menus.stale = True

    def scroll(self, rows: int) -> None:
        if page := self._menus.page:
            self.point(page.chosen + rows, page.slot)

    def click(self, share: float | None = None) -> None:
        """On the chosen row, so far along its slider or its choice."""
        if not ((page := self._menus.page) and page.rows):
            return
        row = page.rows[page.chosen]
        if row.kind != "slider":
            backwards = row.kind == "choice" and share is not None and share < 0.3
            self._navigate(page, "left" if backwards else "choose")
        elif share is not None:
            choices = CHOICES[row.name]
            self._change(row.name, choices[round(share * (len(choices) - 1))])
        self._menus.settle()

    def _navigate(self, page: MenuPage, move: str) -> None:
        menus, row = self._menus, page.rows[page.chosen] if page.rows else MenuRow("words", "")
        menus.stale = True
        if move == "back":
            menus.machine.send("back")
        elif row.kind in ("slider", "choice") and move in ("left", "right", "choose"):
            self._change(row.name, _stepped(getattr(self._settings, row.name), row, move))
        elif move == "choose" and row.verb:
            verb = next(each for each in menus.machine.activities.running if each.activity.key == row.verb)
            menus.answers[row.verb] = next(iter(verb.repeating))
            if not isinstance(verb.activity, Button):
                self.picked = row.name
        else:
            menus.cursor.move(page, move)

    def _bind(self, name: str, awaiting: AwaitKey) -> None:
        slot, bound = self._menus.cursor.slot, self._settings.bindings
        if bindings.fits(name, slot) and self.picked in bound:
            if changed := bindings.rebound(bound, self.picked, slot, name):
                self._change("bindings", changed)
            else:
                self._menus.report("toast.key_needed")
            self._menus.answers[awaiting.key] = "binding.set"


def _stepped(value: Any, row: MenuRow, move: str) -> object:
    """A choice goes round, and a slider stops at its ends."""
    step = -1 if move == "left" else 1
    if row.choices:
        return row.choices[step % len(row.choices)]
    choices = CHOICES[row.name]
    if row.name == "camera":
        return cameras.next_camera(value, step)
    if row.kind == "choice":
        return choices[(choices.index(value) + step) % len(choices)]
    return next((each for each in choices[::step] if (each - value) * step > 0), value)
