"""The verbs of interactions/control.yaml, which runs for as long as a control is in the player's hand."""

import math
from typing import Annotated

from attrs import frozen

from fabrik.charts.arguments import Between, Seconds
from fabrik.charts.verbs import handed, progress
from fabrik.game.controls.control import GESTURES, Control
from fabrik.game.controls.track import Track, with_detents
from fabrik.game.geometry import Vec, blend, ease_in_out, nearer, shortest_turn
from fabrik.game.input import TICK
from fabrik.game.running_machines import RunningMachines
from fabrik.game.soundscape import Noise, SoundEffects
from fabrik.game.verb import Activity, Timed, activity
from fabrik.game.world import World

_STILL = 0.03  # of the view's half height: a pointer that strays less has only pressed
_GAP, _RUB_GAP = 5, 9  # the fewest ticks between two of its sounds, which would otherwise run into a buzz
_NOISE = 1e-6


@frozen
class Handle:
    """A control and the hand on it, at this moment."""

    track: Track
    value: float
    stop: int  # the last that it came to,
    rising: bool  # and whether from below
    pointer: complex
    down: bool
    at: Vec  # in the world
    roll: float = 0.0  # of a fist, anticlockwise


class ControlOwner(Activity):
    """A verb that has put a control in the player's hand, and started this machine for it."""

    def handle(self) -> Handle | None:
        """None if the control is gone."""
        raise NotImplementedError

    def move(self, value: float) -> None:
        raise NotImplementedError

    def arrive(self, stop: int) -> None:
        raise NotImplementedError


class _OfControl(Activity):
    needs = "control"
    hushed_until: int  # a tick
    world = handed(World)
    machines = handed(RunningMachines)
    effects = handed(SoundEffects)

    def _held(self) -> tuple[ControlOwner, Handle] | None:
        owner = next((v for v in self.machines.running(ControlOwner) if v.key == self.role.owner), None)
        return (owner, handle) if owner and (handle := owner.handle()) else None

    def _move(self, owner: ControlOwner, handle: Handle, value: float) -> None:
        """It sounds as it goes, and clicks into each stop that it comes to."""
        control, was = handle.track.control, handle.value
        owner.move(value)
        low, high = sorted((was, value))
        passed = [
            stop
            for stop in range(len(control.stops))
            if low - _NOISE <= control.value_of(stop) <= high + _NOISE
            and abs(control.value_of(stop) - was) > _NOISE
        ]
        ticks = GESTURES[control.gesture].ticks
        if passed:
            self.effects.append(Noise("sound", control.stop_sound, handle.at))
        elif int(was * ticks) != int(value * ticks) and self.world.tick >= self.hushed_until:
            self.hushed_until = self.world.tick + (_RUB_GAP if control.gesture == "rub" else _GAP)
            self.effects.append(
                Noise("sound", f"{control.gesture}_tick", handle.at, pitch=0.9 + 0.25 * value)
            )
        for stop in passed if value > was else reversed(passed):
            owner.arrive(stop)


@activity("follow_hand", outcomes=["control.tapped", "control.released"])
class FollowHand(_OfControl):
    """Move the control with the pointer, or with the turn of a fist, until it is let go.

    It is `tapped` if the hand has not moved it, and so is a button at once.
    """

    hushed_until: int = progress(0)
    began: bool = progress(False)
    first: float = progress(0.0)  # its value then
    raw: float = progress(0.0)  # where the hand is, which a detent does not hold back
    x: float = progress(0.0)
    y: float = progress(0.0)
    offset_x: float = progress(0.0)
    offset_y: float = progress(0.0)
    roll: float = progress(0.0)
    strayed: float = progress(0.0)

    def tick(self) -> str | None:
        if not (held := self._held()):
            return "control.released"
        owner, handle = held
        track, pointer = handle.track, handle.pointer
        if not self.began:
            offset = pointer - track.at(handle.value)
            self.began, self.first, self.raw, self.roll = True, handle.value, handle.value, handle.roll
            self.x, self.y, self.offset_x, self.offset_y = (
                pointer.real,
                pointer.imag,
                offset.real,
                offset.imag,
            )
        if not handle.down or track.control.gesture == "press":
            is_still = self.strayed < _STILL * (3 if handle.value == self.first else 1)
            return "control.tapped" if is_still else "control.released"
        before, roll = complex(self.x, self.y), shortest_turn(handle.roll - self.roll)
        self.strayed += abs(pointer - before) + abs(roll) / 10
        self.raw = track.followed(self.raw, before, pointer, complex(self.offset_x, self.offset_y), roll)
        self.x, self.y, self.roll = pointer.real, pointer.imag, handle.roll
        is_rubbed = track.control.gesture == "rub"
        self._move(owner, handle, self.raw if is_rubbed else with_detents(track.control, self.raw))
        return None


@activity("run_control", outcomes=["control.rests"])
class RunControl(_OfControl, Timed):
    """Take the control to its next stop, for a player who works it with one key. `pace` is how briskly."""

    pace: Annotated[float, Between(0.5, 10)] = 1.0
    hushed_until: int = progress(0)
    start_value: float = progress(0.0)
    end_value: float = progress(0.0)

    def tick(self) -> str | None:
        if not (held := self._held()):
            return "control.rests"
        owner, handle = held
        control = handle.track.control
        if not self.ticks:
            stop = control.next_stop(handle.stop, rising=handle.rising)
            self.start_value, self.end_value = handle.value, control.value_of(stop)
        way = abs(self.end_value - self.start_value)
        share = self.advance(GESTURES[control.gesture].seconds * math.sqrt(way) / self.pace)
        self._move(owner, handle, blend(self.start_value, self.end_value, ease_in_out(share)))
        return "control.rests" if share == 1 else None


@activity("settle_control", outcomes=["control.rests"])
class SettleControl(_OfControl):
    """Let the control fall into a stop, within `seconds`: the next, if it is over `past` of the way there.

    What is half rubbed stays so.
    """

    past: Annotated[float, Between(0, 1)] = 0.3
    seconds: Seconds = 0.3
    hushed_until: int = progress(0)
    stop_at: int = progress(-1)

    def tick(self) -> str | None:
        if not (held := self._held()):
            return "control.rests"
        owner, handle = held
        control = handle.track.control
        if control.gesture == "rub" and handle.value < 1 - self.past / 2:
            return "control.rests"
        if not 0 <= self.stop_at <= control.last:
            self.stop_at = self._stop_for(control, handle)
        wished = control.value_of(self.stop_at)
        value = nearer(handle.value, wished, TICK / max(self.seconds, TICK) / control.last)
        self._move(owner, handle, value)
        return "control.rests" if value == wished else None

    def _stop_for(self, control: Control, handle: Handle) -> int:
        gone = handle.value * control.last - handle.stop
        return handle.stop + int(math.copysign(1, gone)) * (abs(gone) > self.past)
