"""A control as it lies on the screen, and how a moving pointer moves it.

A point of the screen is a complex number: right of the middle, and above it, in half heights of the view.
"""

import cmath
import math
from collections.abc import Callable
from itertools import accumulate, pairwise

from attrs import frozen

from fabrik.game.controls.control import Control
from fabrik.game.controls.mount import Mount
from fabrik.game.geometry import Vec, clamp

_POINTS = 13
_SHORTEST = 0.22  # a way that looks shorter, as one towards the eye does, is stretched to this
_HUB = 0.035  # within this of its middle, a pointer has less and less hold on what turns
_RUBBING = 2.2  # how far the pointer goes to clean something
_WRIST = 2.5  # a wrist turns less far than a screw must
_DETENT = 0.07  # of the way between two stops, over which it holds at one


@frozen
class Track:
    control: Control
    points: tuple[complex, ...]  # of its grip, evenly spaced over its values
    centre: complex
    sweep: float  # radians anticlockwise from end to end, for what turns
    reach: float  # how far from its centre it is still touched

    def at(self, value: float) -> complex:
        leg = min(int(value * (_POINTS - 1)), _POINTS - 2)
        start, end = self.points[leg : leg + 2]
        return start + (end - start) * (value * (_POINTS - 1) - leg)

    def nearest(self, point: complex) -> float:
        def on_leg(leg: int, start: complex, end: complex) -> tuple[float, float]:
            share = clamp(((point - start) / (end - start)).real, 0.0, 1.0) if end != start else 0.0
            return abs(start + (end - start) * share - point), (leg + share) / (_POINTS - 1)

        return min(on_leg(leg, *ends) for leg, ends in enumerate(pairwise(self.points)))[1]

    def followed(self, value: float, before: complex, now: complex, offset: complex, roll: float) -> float:
        """`offset` is from the grip to where it was taken, and `roll` how far a fist has just turned."""
        match self.control.gesture:
            case "turn":
                was, arm = before - self.centre, now - self.centre
                hold = min(abs(was), abs(arm), _HUB) / _HUB
                value += ((cmath.phase(arm / was) * hold if hold else 0.0) + roll * _WRIST) / self.sweep
            case "rub":
                value += abs(now - before) / _RUBBING if abs(now - self.centre) < self.reach else 0.0
            case _:
                value = self.nearest(now - offset)
        return clamp(value, 0.0, 1.0)


def track_of(control: Control, mount: Mount, project: Callable[[Vec], complex], reach: float) -> Track:
    """`project` takes a point of the control's model to the screen."""
    points = [project(mount.moved(mount.grip, step / (_POINTS - 1))) for step in range(_POINTS)]
    halves = 2 if control.swapped else 1  # a plug's two ways can look very unlike in length
    legs, count = [end - start for start, end in pairwise(points)], (_POINTS - 1) // halves
    least = _SHORTEST * min(control.last, 2) / halves
    legs = [leg for at in range(halves) for leg in _stretched(legs[at * count : (at + 1) * count], least)]
    points = list(accumulate(legs, initial=points[0]))
    hub = mount.pivot + mount.axis * (mount.grip - mount.pivot).dot(mount.axis)
    spoke = mount.axis.cross(Vec(0.36, 0.48, 0.8)) * 0.01
    one, other = (project(hub + each) - project(hub) for each in (spoke, mount.axis.cross(spoke)))
    sweep = math.copysign(mount.angle or math.tau, mount.angle * (one.conjugate() * other).imag)
    return Track(control, tuple(points), project(hub), sweep, reach + 0.1)


def _stretched(legs: list[complex], least: float) -> list[complex]:
    length = sum(map(abs, legs))
    if length < least / 20:
        return [-1j * least / len(legs)] * len(legs)
    return [leg * max(least / length, 1.0) for leg in legs]


def with_detents(control: Control, value: float) -> float:
    """Where a control is, when the hand is at `value`. It resists leaving a stop, and falls into the next."""
    stop, share = divmod(value * control.last, 1)
    return (stop + clamp((share - _DETENT) / (1 - 2 * _DETENT), 0.0, 1.0)) / control.last
