"""How a part answers the hand: it swings as it is carried, and jolts and flashes as it is seated."""

import math

from attrs import evolve

from fabrik.game.geometry import Vec
from fabrik.game.repair.bench import Pose
from fabrik.game.world import Part

_SWING, _WIDEST = 0.09, 0.55  # radians for each metre a second, and at most
_JOLT = 0.22  # of its size


def pose_with_feedback(pose: Pose, part: Part) -> Pose:
    """It hangs from the hand, so its foot trails."""
    if part.seat is None:
        swing = (Vec(part.velocity.z, 0.0, -part.velocity.x) * _SWING).at_most(_WIDEST)
        return evolve(pose, tilt=swing.turned(-pose.yaw)) if swing.length > 1e-3 else pose
    return evolve(pose, size=pose.size * (1 + _JOLT * flash_of(part))) if part.settled < 1 else pose


def flash_of(part: Part) -> float:
    """From 0 to 1 and back, as it settles into a seat."""
    return math.sin(math.pi * part.settled**2) if part.seat and part.settled < 1 else 0.0
