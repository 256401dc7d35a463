"""Where a cinematic has the camera at a moment."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from fabrik.content.cinematics import CinematicTimeline, Keyframe
from fabrik.game.geometry import Vec, clamp, ease_in_out
from fabrik.game.world import View


def view_at(cinematic: CinematicTimeline, seconds: float) -> View:
    """It eases from rest to rest between keyframes, but keeps its speed at one that is marked `through`."""
    eye = _along(cinematic.keyframes, seconds, lambda key: Vec(*key.position))
    ahead = _along(cinematic.keyframes, seconds, lambda key: Vec(*key.target)) - eye
    return View(eye, ahead.yaw, ahead.pitch)


def still_at(cinematic: CinematicTimeline, seconds: float) -> View:
    key = min(cinematic.keyframes, key=lambda key: abs(key.time - seconds))
    ahead = Vec(*key.target) - (eye := Vec(*key.position))
    return View(eye, ahead.yaw, ahead.pitch)


def _along(keys: Sequence[Keyframe], seconds: float, point: Callable[[Keyframe], Vec]) -> Vec:
    def velocity(at: int) -> Vec:
        if not keys[at].through or at in (0, len(keys) - 1):
            return Vec()
        return (point(keys[at + 1]) - point(keys[at - 1])) * (1 / (keys[at + 1].time - keys[at - 1].time))

    at = bisect_right(keys, seconds, 1, len(keys) - 1, key=lambda key: key.time) - 1
    span = keys[at + 1].time - keys[at].time
    share = clamp((seconds - keys[at].time) / span, 0, 1)
    bend = (velocity(at) * (1 - share) - velocity(at + 1) * share) * (span * share * (1 - share))
    return point(keys[at]).towards(point(keys[at + 1]), ease_in_out(share)) + bend
