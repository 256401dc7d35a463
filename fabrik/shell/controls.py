"""From keys, the mouse and a gamepad to one Input a tick."""

from collections import deque

from fabrik.game.input import TICK, Input
from fabrik.game.sight import Sight
from fabrik.shell.settings import Settings

PRESSED = 0.5  # how far a trigger or a stick goes to count as a button

_PER_PIXEL = 0.0022  # radians
_PER_SECOND = 2.4
# A key turns the view slowly at first, for aiming, and fully after so many seconds.
_GENTLY, _WINDS_UP = 0.15, 0.6


class Controls:
    """Nothing is lost between ticks: a tap that falls inside one slow frame still reaches the rules."""

    def __init__(self, settings: Settings) -> None:
        self.yaw = self.pitch = 0.0  # turned since the last tick
        self._settings = settings
        self._down: dict[str, tuple[str, float]] = {}  # each key's action, and how far it is pushed
        self._tapped: set[str] = set()
        self._uses: deque[bool] = deque()  # each change of the use button, one a tick
        self._use = False
        self._latched = False  # a part is carried with the button up
        self._cruising = False
        self._looking, self._looked = 0, (0.0, 0.0)  # for how many ticks, and which way

    def action_of(self, name: str) -> str | None:
        return next((action for action, names in self._settings.bindings.items() if name in names), None)

    def push(self, name: str, how_far: float) -> None:
        was = self._down.pop(name, ("", 0.0))[1]
        if how_far and (action := self.action_of(name)):
            self._down[name] = action, how_far
            if was < PRESSED <= how_far:
                self._tapped.add(action)
                if action in ("forward", "back"):
                    self._cruising = action == "forward" and self._settings.toggle_walk and not self._cruising
        down = self._amount("use") >= PRESSED
        if down != (self._uses[-1] if self._uses else self._use):
            self._uses.append(down)

    def look(self, dx: float, dy: float) -> None:
        self._turn(-dx * _PER_PIXEL, dy * _PER_PIXEL)

    def release_all(self) -> None:
        """A part that is being carried stays in the hand until the next press."""
        self._down.clear()
        self._tapped.clear()
        self._uses.clear()
        self._use, self._latched, self._cruising, self.yaw, self.pitch = False, True, False, 0.0, 0.0

    def take(self, sight: Sight) -> Input:
        self._look_by_keys()
        controls = Input(
            forward=1.0 if self._cruising else self._axis("forward", "back"),
            right=self._axis("right", "left"),
            yaw=self.yaw,
            pitch=self.pitch,
            jump="jump" in self._tapped or self._amount("jump") >= PRESSED,
            use=self._next_use(carrying=bool(sight.aim.held)),
            turn=self._axis("turn_right", "turn_left"),
            skip="skip" in self._tapped,
            view="view" in self._tapped,
            patient=self._settings.patient_lines,
            calm=self._settings.reduced_motion,
            follow="follow" in self._tapped,
        )
        self.yaw = self.pitch = 0.0
        self._tapped.clear()
        return controls

    def _next_use(self, *, carrying: bool) -> bool:
        """A latched part is let go at the end of the next press, so that press takes nothing else."""
        was, self._use = self._use, self._uses.popleft() if self._uses else self._use
        if not carrying:
            self._latched = self._settings.toggle_carry
        elif self._use and not was:
            self._latched = False
        return self._use or (carrying and self._latched)

    def _look_by_keys(self) -> None:
        across, up = self._axis("look_left", "look_right"), self._axis("look_up", "look_down")
        turned_back = across * self._looked[0] < 0 or up * self._looked[1] < 0  # to correct an overshoot
        self._looking = self._looking + 1 if (across or up) and not turned_back else 0
        self._looked = across, up
        step = _PER_SECOND * TICK * min(_GENTLY + (self._looking * TICK / _WINDS_UP) ** 2, 1.0)
        self._turn(across * abs(across) * step, up * abs(up) * step * 0.7)

    def _turn(self, yaw: float, pitch: float) -> None:
        scale = self._settings.sensitivity / 100
        self.yaw += yaw * scale
        self.pitch += pitch * (-scale if self._settings.invert else scale)

    def _axis(self, one: str, other: str) -> float:
        more, less = (self._amount(action) or float(action in self._tapped) for action in (one, other))
        return more - less

    def _amount(self, action: str) -> float:
        return max((how_far for its, how_far in self._down.values() if its == action), default=0.0)
