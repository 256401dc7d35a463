"""Answering a question with keys, the mouse or a gamepad, which all go on working the game meanwhile."""

from fabrik.game.affordances import Question
from fabrik.game.sight import Sight
from fabrik.shell.controls import Controls

DIGITS = "1234567890"  # of the first ten options

# As in the menus, these cannot be changed.
_STEPS = {"key:up": -1, "key:down": 1, "pad:dpup": -1, "pad:dpdown": 1}
_CONFIRM = ("key:enter", "key:num_enter", "pad:a", "mouse:right", "mouse:middle")
_NUMBERS = {f"key:{pad}{digit}": at for at, digit in enumerate(DIGITS) for pad in ("", "num_")}
_WALKS = ("forward", "back", "left", "right")
_TAP = 18  # ticks, after which an arrow that is still down does its usual work
_GLANCE = 12  # ticks for which a list must have been up, so that a number is not meant for the one before


def use_is_taken(sight: Sight) -> bool:
    """By a prompt, a part or a vehicle."""
    return bool(sight.aim.aimed or sight.aim.held or sight.riding)


class ChoiceKeys:
    """No option is marked until the player marks one, so a key that is hit for another reason picks none."""

    def __init__(self, controls: Controls) -> None:
        self.marked = ""  # an option's name
        self.by_wheel = False
        self._controls = controls
        self._question: Question | None = None
        self._listed = 0  # for how many ticks, as it is now
        self._picked = ""
        self._down: dict[str, int] = {}  # the keys that it has taken, and for how many ticks

    def takes(self, name: str, sight: Sight, *, pressed: bool) -> bool:
        """Whether a key is the list's and not the game's. A trigger stays so all the way down."""
        if pressed and self._press(name, sight):
            self._down[name] = 0
        return name in self._down

    def scroll(self, rows: int, sight: Sight) -> None:
        self._see(sight.choice)
        if sight.choice:
            self._step(sight.choice, rows)
            self.by_wheel = True

    def let_go(self, name: str) -> None:
        self._down.pop(name, None)

    def release_all(self) -> None:
        self.marked = self._picked = ""
        self._down.clear()

    def take(self, sight: Sight) -> str:
        """Once a tick: the name of the option that has been picked, if one has."""
        self._see(sight.choice)
        self._listed += 1
        for name in self._down.keys() & _STEPS.keys():
            self._down[name] += 1
            if self._down[name] == _TAP and self._controls.action_of(name):
                self.marked = ""
                self._controls.push(name, 1.0)
        if picked := self._picked:
            self.marked, self._picked, self._listed = "", "", 0  # the same question may come straight back
        return picked

    def _press(self, name: str, sight: Sight) -> bool:
        self._see(sight.choice)
        if not sight.choice:
            return False
        action, options = self._controls.action_of(name), sight.choice.options
        if name in _STEPS:
            self._step(sight.choice, _STEPS[name])
            self.by_wheel = False
        elif not action and _NUMBERS.get(name, len(options)) < len(options):
            self._picked = options[_NUMBERS[name]].name if self._listed >= _GLANCE else ""
        elif action in _WALKS or (action == "use" and use_is_taken(sight)):
            self.marked = ""
            return False
        elif self.marked and (action == "use" or name in _CONFIRM):
            self._picked = self.marked
        else:
            return False
        return True

    def _see(self, question: Question | None) -> None:
        if question == self._question:
            return
        goes_on = question and self._question and question.key == self._question.key
        names = [option.name for option in question.options] if question and goes_on else []
        self.marked, self._picked = (each if each in names else "" for each in (self.marked, self._picked))
        self._question, self._listed = question, 0

    def _step(self, question: Question, rows: int) -> None:
        names = [option.name for option in question.options]
        at = names.index(self.marked) if self.marked else -1 if rows > 0 else 0
        self.marked = names[(at + rows) % len(names)]
