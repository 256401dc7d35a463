"""From keys, the mouse and a gamepad to one Input a tick."""

from collections import deque

from attrs import evolve

from fabrik.game.close_up.stage import on_stage
from fabrik.game.close_up_sight import CloseUpSight
from fabrik.game.geometry import clamp
from fabrik.game.input import TICK, Input
from fabrik.game.sight import Sight
from fabrik.shell.free_mouse import FreeMouse
from fabrik.shell.settings import Settings

PRESSED = 0.5  # how far a trigger or a stick goes to count as a button

_PER_PIXEL = 0.0022  # radians
_PER_SECOND = 2.4
# A key turns the view slowly at first, for aiming, and fully after so many seconds.
_GENTLY, _WINDS_UP = 0.15, 0.6
_POINTING = 0.75  # of that speed, for the close-up's pointer
_THERE = 0.01  # of the stage
_SHIFTS = ("key:lshift", "key:rshift")


class Controls:
    """Nothing is lost between ticks: a tap that falls inside one slow frame still reaches the rules."""

    def __init__(self, settings: Settings) -> None:
        self.yaw = self.pitch = 0.0  # turned since the last tick
        self.mouse = FreeMouse()
        self._settings = settings
        self._down: dict[str, tuple[str, float]] = {}  # each key's action, and how far it is pushed
        self._tapped: set[str] = set()
        self._uses: deque[tuple[bool, complex | None]] = deque()  # each change of use, and where if by mouse
        self._shifts: set[str] = set()
        self._hops = 0  # that the pointer has yet to make, one a tick
        self._in_close_up = False
        self._use = False
        self._latched = False  # a part is carried with the button up
        self._cruising = False
        self._looking, self._looked = 0, (0.0, 0.0)  # for how many ticks, and which way

    def action_of(self, name: str) -> str | None:
        return next((action for action, names in self._settings.bindings.items() if name in names), None)

    def push(self, name: str, how_far: float) -> None:
        was = self._down.pop(name, ("", 0.0))[1]
        if name in _SHIFTS:
            (self._shifts.add if how_far else self._shifts.discard)(name)
        if name == "mouse:right":
            self.mouse.turns_the_view = bool(how_far) and not self.action_of(name)
        if how_far and (action := self.action_of(name)):
            self._down[name] = action, how_far
            if was < PRESSED <= how_far:
                self._tapped.add(action)
                if action in ("follow", "previous") and self._in_close_up:
                    self._hops += -1 if action == "previous" or self._shifts - {name} else 1
                if action in ("forward", "back") and not self._in_close_up:
                    self._cruising = action == "forward" and self._settings.toggle_walk and not self._cruising
        down = self._amount("use") >= PRESSED
        if down != (self._uses[-1][0] if self._uses else self._use):
            self._uses.append((down, self.mouse.at if name.startswith("mouse:") else None))

    def look(self, dx: float, dy: float) -> None:
        self._turn(-dx * _PER_PIXEL, dy * _PER_PIXEL)

    def release_all(self) -> None:
        """A part that is being carried stays in the hand until the next press."""
        self._down.clear()
        self._tapped.clear()
        self._uses.clear()
        self._shifts.clear()
        self.mouse, self._hops = FreeMouse(), 0
        self._use, self._latched, self._cruising, self.yaw, self.pitch = False, True, False, 0.0, 0.0

    def take(self, sight: Sight) -> Input:
        close_up = sight.at_a_device
        if bool(close_up) != self._in_close_up:
            self._change_over()
        by_keys = self._look_by_keys()
        self._turn(by_keys.real, by_keys.imag * 0.7)
        controls = Input(
            forward=1.0 if self._cruising else self._axis("forward", "back"),
            right=self._axis("right", "left"),
            yaw=self.yaw,
            pitch=self.pitch,
            jump="jump" in self._tapped or self._amount("jump") >= PRESSED,
            use=not close_up and self._next_use(carrying=bool(sight.aim.held)),
            turn=self._axis("turn_right", "turn_left"),
            skip="skip" in self._tapped,
            view="view" in self._tapped,
            patient=self._settings.patient_lines,
            calm=self._settings.reduced_motion,
            follow="follow" in self._tapped,
            name_faults=self._settings.name_faults,
        )
        if close_up:
            controls = self._pointing(controls, close_up, -by_keys.conjugate() * _POINTING)
        self.yaw = self.pitch = 0.0
        self._tapped.clear()
        return controls

    def _change_over(self) -> None:
        """A key that is held on the way into the close-up or out of it was pressed for something else."""
        self._in_close_up, self._cruising, self.yaw, self.pitch = not self._in_close_up, False, 0.0, 0.0
        self._down = {name: each for name, each in self._down.items() if each[0] == "use"}
        self.mouse = self.mouse if self._in_close_up else FreeMouse()

    def _pointing(self, controls: Input, close_up: CloseUpSight, by_keys: complex) -> Input:
        """The pointer goes to where each click was made, and a drag ends there before it is let go."""
        down, clicked_at = self._uses[0] if self._uses else (self._use, None)
        wished = self.mouse.take_place() if clicked_at is None else clicked_at
        step = by_keys if wished is None else on_stage(wished) - close_up.pointer
        is_arriving = clicked_at is not None and not down and abs(step) > _THERE
        if is_arriving:
            self._uses[0] = False, None
        (zoom, orbit), hop = self.mouse.take_pushes(), (self._hops > 0) - (self._hops < 0)
        self._hops -= hop
        return evolve(
            controls,
            yaw=-step.real,
            pitch=step.imag,
            use=is_arriving or self._next_use(carrying=bool(close_up.carrying) and close_up.down),
            forward=clamp(controls.forward + zoom, -1, 1),
            right=clamp(controls.right + orbit, -1, 1),
            follow=False,
            hop=hop,
            hint="hint" in self._tapped,
            close="close" in self._tapped,
        )

    def _next_use(self, *, carrying: bool) -> bool:
        """A latched part is let go at the end of the next press, so that press takes nothing else."""
        was, self._use = self._use, self._uses.popleft()[0] if self._uses else self._use
        if not carrying:
            self._latched = self._settings.toggle_carry
        elif self._use and not was:
            self._latched = False
        return self._use or (carrying and self._latched)

    def _look_by_keys(self) -> complex:
        """How far to the left, and how far up."""
        across, up = self._axis("look_left", "look_right"), self._axis("look_up", "look_down")
        turned_back = across * self._looked[0] < 0 or up * self._looked[1] < 0  # to correct an overshoot
        self._looking = self._looking + 1 if (across or up) and not turned_back else 0
        self._looked = across, up
        step = _PER_SECOND * TICK * min(_GENTLY + (self._looking * TICK / _WINDS_UP) ** 2, 1.0)
        return complex(across * abs(across), up * abs(up)) * step

    def _turn(self, yaw: float, pitch: float) -> None:
        scale = self._settings.sensitivity / 100
        self.yaw += yaw * scale
        self.pitch += pitch * (-scale if self._settings.invert else scale)

    def _axis(self, one: str, other: str) -> float:
        more, less = (self._amount(action) or float(action in self._tapped) for action in (one, other))
        return more - less

    def _amount(self, action: str) -> float:
        return max((how_far for its, how_far in self._down.values() if its == action), default=0.0)
