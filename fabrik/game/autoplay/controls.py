"""Autoplay with a control in its hand, outside the close-up."""

import cmath

from fabrik.game.control_sight import ControlSight
from fabrik.game.control_state import HALF_VIEW
from fabrik.game.geometry import clamp
from fabrik.game.input import TICK, Input

BETWEEN = 0.45  # seconds between two gestures

_DRAG = 1.2  # seconds from end to end
_ARM = 0.1  # how far from a thing's middle it circles


def working(control: ControlSight, stop: str) -> Input:
    """One press works it, unless that would take it away from the `stop` that is wanted."""
    if control.ready:
        return Input(use=control.rested >= BETWEEN)
    motion = control.motion
    if control.pointer is None or stop not in control.stops:
        return Input()
    way = control.stops.index(stop) / (len(control.stops) - 1) - motion.value
    if way * (motion.towards - motion.value) >= 0:
        return Input()
    step = (1 if way > 0 else -1) * TICK / _DRAG
    if motion.gesture == "turn":
        arm = (control.pointer - motion.centre) or _ARM
        arm *= max(_ARM / abs(arm), 1.0) * cmath.rect(1, step * motion.sweep)
        move = motion.centre + arm - control.pointer
    else:
        legs = len(motion.path) - 1
        leg = int(clamp(motion.value * legs, 0, legs - 1))
        move = (motion.path[leg + 1] - motion.path[leg]) * legs * step
    return Input(yaw=-move.real * HALF_VIEW, pitch=move.imag * HALF_VIEW, use=True)
